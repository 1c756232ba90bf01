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

Translations translations_in(const WorldDefs& game) {
  Translations translations;
  for (const auto& [name, zone] : game.zones) {
    if (!zone->words) continue;
    for (const auto& [tag, messages] : zone->words->translations) {
      for (const auto& [id, text] : messages) translations[tag].emplace(id, text.value);
    }
  }
  return translations;
}

}  // namespace

LanguageSource shipped_language(std::string_view tag) {
  LanguageSource source{.tag = std::string{tag}};
  // A language may come in several files, such as es.toml and es.commands.toml.
  const std::string start_of_name = fmt::format("{}.", without_region(tag));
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

std::string_view without_region(std::string_view tag) { return tag.substr(0, tag.find('-')); }

void add_translations(ByName<std::string>& messages, const Translations& translations, std::string_view tag) {
  for (const std::string_view code : {tag, without_region(tag)}) {
    if (const auto found = translations.find(code); found != translations.end())
      messages.insert(found->second.begin(), found->second.end());
  }
}

std::string catalog_as_toml(std::string_view tag, const WorldDefs& game) {
  LanguageSource shipped = shipped_language(tag);
  const bool is_english = tag == LanguageSource{}.tag;
  std::string file{kCatalogHeading};
  if (!shipped.messages.empty())
    file += "# This translation is model-translated. No native speaker has reviewed it.\n";
  if (!is_english) file += fmt::format("\n[words]\nlanguage = {}\n", string_literal(tag));

  ByName<std::string> translated;
  add_translations(translated, translations_in(game), tag);
  translated.merge(shipped.messages);
  std::map<std::string_view, std::string_view> english_by_id;
  for (const CatalogEntry* entry : all_entries()) english_by_id.emplace(entry->id, entry->english);
  for (const auto& [id, message] : game.language->declared) english_by_id.emplace(id, message.english);

  std::string_view group;
  for (const auto& [id, in_english] : english_by_id) {
    if (const std::string_view own_group = id.substr(0, id.find('.')); own_group != group) {
      group = own_group;
      file += fmt::format("\n[messages.{}]\n", group);
    }
    const auto translation = translated.find(id);
    const bool is_translated = translation != translated.end();
    const CatalogEntry* entry = entry_named(id);
    const bool is_list = entry != nullptr && entry->kind == CatalogEntry::Kind::word_list;
    if (is_translated) file += fmt::format("# {}\n", string_literal(in_english));
    file += fmt::format("{} = {}{}\n", key_literal(id.substr(group.size() + 1)),
                        string_literal(is_translated ? translation->second : in_english),
                        is_list ? " # a list of words" : "");
  }
  return file;
}

}  // namespace riffle::world
