#include "world/content/loading/shipped_languages.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "world/base/words.hpp"
#include "world/content/documents/toml_values.hpp"
#include "world/content/loading/loader.hpp"
#include "world/language/entry.hpp"

namespace riffle::world {
namespace {

constexpr std::string_view kCatalogHeading =
    R"(# Every message of the server's. In a game's zones folder, this file takes the place of the built-in ones.
# Keep only those that you change, and the rest will follow new releases. The manual's page "Words" has the syntax.
)";

}  // namespace

LanguageSource shipped_language(std::string_view tag) {
  LanguageSource source{.tag = std::string{tag}};
  // A language may come in several files, such as es.toml and es.commands.toml.
  const std::string start_of_name = fmt::format("{}.", tag.substr(0, tag.find('-')));
  for (const EmbeddedFile& file : language_files()) {
    if (!file.name.starts_with(start_of_name)) continue;
    const ParsedZone parsed = parse_zone({std::string{file.name}, std::string{file.bytes}});
    if (!parsed.diagnostics.empty()) throw std::logic_error(to_string(parsed.diagnostics.front()));
    for (const auto& [id, text] : parsed.zone->words->messages) source.messages.emplace(id, text.value);
    for (const auto& [name, inflection] : parsed.zone->words->nouns)
      source.nouns.emplace(name, inflection.value);
  }
  return source;
}

std::string catalog_as_toml(std::string_view tag) {
  const LanguageSource shipped = shipped_language(tag);
  const bool is_english = tag == LanguageSource{}.tag;
  std::string file{kCatalogHeading};
  if (!shipped.messages.empty())
    file += "# This translation is model-translated. No native speaker has reviewed it.\n";
  if (!is_english) file += fmt::format("\n[words]\nlanguage = {}\n", string_literal(tag));

  std::vector<const CatalogEntry*> entries = all_entries();
  std::ranges::sort(entries, {}, &CatalogEntry::id);
  std::string_view group;
  for (const CatalogEntry* entry : entries) {
    const std::string_view id = entry->id;
    if (const std::string_view own_group = id.substr(0, id.find('.')); own_group != group) {
      group = own_group;
      file += fmt::format("\n[messages.{}]\n", group);
    }
    const auto translation = shipped.messages.find(id);
    const bool is_translated = translation != shipped.messages.end();
    if (is_translated) file += fmt::format("# {}\n", string_literal(entry->english));
    file += fmt::format("{} = {}{}\n", key_literal(id.substr(group.size() + 1)),
                        string_literal(is_translated ? translation->second : entry->english),
                        entry->kind == CatalogEntry::Kind::word_list ? " # a list of words" : "");
  }
  return file;
}

}  // namespace riffle::world
