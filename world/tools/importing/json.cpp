#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/tools/importing/json_adventure.hpp"

namespace riffle::world {
namespace adventure {
namespace {

std::string toml_key(std::string_view name) {
  constexpr std::string_view kBare = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
  const bool is_bare = name.find_first_not_of(kBare) == std::string_view::npos;
  return is_bare ? std::string{name} : string_literal(name);
}

/// A line of TOML, or nothing for empty text.
std::string prose_line(std::string_view key, std::string_view text) {
  if (text.empty()) return {};
  return fmt::format("{} = {}\n", key, prose_literal(text));
}

/// Our names go into sentences as they are, where other games put an article before them.
std::string with_article(const std::string& name) {
  const std::string lower = lowercase(name);
  const std::string_view first = first_word(lower).first;
  const bool has_article = first == "a" || first == "an" || first == "the" || first == "some";
  const bool has_count = first.front() >= '0' && first.front() <= '9';
  if (has_article || has_count) return name;
  // The noun of "bag of coins" is "bag".
  const std::string_view noun = std::string_view{lower}.substr(0, lower.find(" of "));
  if (noun.ends_with('s') && !noun.ends_with("ss")) return "some " + name;
  const bool has_vowel = std::string_view{"aeiou"}.find(first.front()) != std::string_view::npos;
  return (has_vowel ? "an " : "a ") + name;
}

std::string exit_as_toml(const Exit& exit) {
  std::string more;
  if (exit.key) {
    more += fmt::format(R"(, door = {{ state = "{}", key = {} }})", exit.is_locked ? "locked" : "closed",
                        string_literal(exit.key->text));
  }
  if (!exit.description.empty()) more += ", description = " + prose_literal(exit.description);
  std::string value = string_literal(exit.to.text);
  if (!more.empty()) value = fmt::format("{{ to = {}{} }}", value, more);
  return fmt::format("exits.{} = {}\n", toml_key(exit.name), value);
}

std::string room_as_toml(const Room& room) {
  std::string toml = fmt::format("\n[rooms.{}]\n", toml_key(room.id));
  toml += prose_line("title", room.title) + prose_line("description", room.description);
  if (room.is_dark) toml += "dark = true\n";
  const bool leads_on =
      std::ranges::any_of(room.exits, [&](const Exit& exit) { return exit.to.text != room.id; });
  if (!leads_on) toml += "ending = true\n";
  for (const Exit& exit : room.exits) toml += exit_as_toml(exit);
  return toml;
}

std::string item_as_toml(const Item& item) {
  std::string toml =
      fmt::format("\n[items.{}]\nname = {}\n", toml_key(item.id), string_literal(with_article(item.name)));
  toml += prose_line("description", item.description);
  if (item.is_fixed) toml += "fixed = true\n";
  return toml;
}

std::string zone_as_toml(const Adventure& adventure) {
  std::string toml = fmt::format("name = {}\n", string_literal(adventure.name));
  toml += prose_line("description", adventure.description);
  if (adventure.start) toml += fmt::format("entrance = {}\n", string_literal(adventure.start->text));
  for (const Room& room : adventure.rooms) toml += room_as_toml(room);
  for (const Item& item : adventure.items) toml += item_as_toml(item);
  for (const Room& room : adventure.rooms) {
    for (const Reference& item : room.items)
      toml += fmt::format("\n[[spawn]]\nitem = {}\nat = {}\n", string_literal(item.text),
                          string_literal(room.id));
  }
  return toml;
}

std::string summary_of(const Adventure& adventure) {
  std::int64_t exits = 0;
  for (const Room& room : adventure.rooms) exits += std::ssize(room.exits);
  return fmt::format("Imported {}, {} and {}.", counted(std::ssize(adventure.rooms), "room"),
                     counted(exits, "exit"), counted(std::ssize(adventure.items), "item"));
}

}  // namespace
}  // namespace adventure

Imported import_json(const std::string& file, std::string_view bytes, const std::string& encoding) {
  SourceFile source{file, bytes, encoding};
  std::vector<Diagnostic> mistakes;
  Findings findings{file, mistakes};
  const std::optional<Node> root = parse_json(source.text(), findings);
  if (!mistakes.empty()) throw ImportError(mistakes.front());

  adventure::Adventure game = adventure::read_adventure(*root, source);
  adventure::link_adventure(game, source);
  if (game.name.empty()) game.name = capitalized(source.zone_id());
  return {{{source.zone_id() + ".toml", adventure::zone_as_toml(game)}},
          source.report(adventure::summary_of(game))};
}

}  // namespace riffle::world
