#include "world/play/turns/keyboard.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "world/base/words.hpp"
#include "world/engine/rules/runs.hpp"
#include "world/language/language.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/secrets.hpp"
#include "world/play/shows/shows.hpp"
#include "world/play/turns/menus.hpp"
#include "world/play/turns/scheduler.hpp"
#include "world/play/view/presenting.hpp"
#include "world/play/view/room_view.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr std::ptrdiff_t kMostQueuedKeys = 2;
constexpr std::size_t kLongestTyped = 500;

/// Each command goes by its English name. One that ends with a blank is left for the player to finish.
constexpr auto kBindings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"h", "go west"},      {"j", "go south"},     {"k", "go north"},     {"l", "go east"},
    {"y", "go northwest"}, {"u", "go northeast"}, {"b", "go southwest"}, {"n", "go southeast"},
    {"<", "go <"},         {">", "go >"},         {".", "wait"},         {"x", "explore"},
    {"s", "search"},       {"r", "rest"},         {"f", "fight"},        {"t", "talk"},
    {"g", "get all"},      {",", "get all"},      {"i", "inventory"},    {"e", "equipment"},
    {"v", "scan"},         {"G", "goal"},         {"c", "look closer"},  {"w", "wear "},
    {"d", "drop "},        {"a", "use "},         {"z", "cast "},        {"'", "say "},
    {"T", "travel "},      {"F", "throw "},       {"R", "remove "},      {"X", "examine "},
    {"C", "cards"},        {"S", "score"},        {"Y", "yes"},
});

bool is_removed_command(std::string_view name) { return language().removed_commands.contains(name); }

struct KeyLabel {
  std::string_view key;
  std::string_view command;
  std::size_t width = 0;  ///< With the key. The last of a row has none.
  Wording label;          ///< If it is left out, the label is the command's word.
};

std::string row_of_key_help(std::string_view margin, std::initializer_list<KeyLabel> keys) {
  std::string row{margin};
  for (const KeyLabel& one : keys) {
    std::string cell = fmt::format("{}  {} ", one.key, one.label ? one.label() : line_for(one.command));
    if (is_removed_command(one.command)) cell.clear();
    row += fmt::format("{:<{}}", cell, one.width);
  }
  return row.erase(row.find_last_not_of(' ') + 1);
}

std::string key_help() {
  const std::array<std::string, 9> rows{
      "  y k u    " + worded<"keys.move", "Move, or use the arrows. Walk into a monster to attack it.">(),
      row_of_key_help("  h @ l    ", {{".", "wait", 15},
                                      {"x", "explore", 16},
                                      {"T", "travel", 16},
                                      {"< >", "go", 0, wording<"keys.stairs", "stairs">}}),
      row_of_key_help("  b j n    ", {{"r", "rest", 15},
                                      {"s", "search", 16},
                                      {"f", "fight", 16, wording<"keys.fight", "{!fight}/{!shoot}">},
                                      {"t", "talk"}}),
      "",
      row_of_key_help("  ", {{"g", "get", 15, wording<"keys.get_all", "{!get} all">},
                             {"i", "inventory", 15},
                             {"w", "wear", 19, wording<"keys.wear", "{!wear} or {!wield}">},
                             {"a", "use", 11},
                             {"c", "look", 0, wording<"keys.look_closer", "{!look} closer">}}),
      row_of_key_help(
          "  ",
          {{"d", "drop", 15}, {"e", "equipment", 15}, {"R", "remove", 19}, {"z", "cast", 11}, {"G", "goal"}}),
      row_of_key_help(
          "  ",
          {{"F", "throw", 15}, {"v", "scan", 15}, {"X", "examine", 19}, {"S", "score", 11}, {"C", "cards"}}),
      "",
      row_of_key_help("  ", {{"'", "say", 15},
                             {":", "", 34, wording<"keys.any_command", "any command">},
                             {"q", "", 0, wording<"keys.line_mode", "back to line mode">}})};
  return fmt::format("{}", fmt::join(rows, "\n"));
}

using AnyKey = decltype(Pressed::key);

void erase_character(std::string& text) {
  while (!text.empty() && (static_cast<unsigned char>(text.back()) & 0xC0U) == 0x80) text.pop_back();
  if (!text.empty()) text.pop_back();
}

void move_mark(Menu& menu, SpecialKey key) {
  const std::size_t count = menu.entries.size();
  if (key == SpecialKey::down) menu.marked = (menu.marked + 1) % count;
  if (key == SpecialKey::up) menu.marked = (menu.marked + count - 1) % count;
}

void end_line(World& world, const CommandSet& commands, Thing& player) {
  KeysScreen& screen = *screen_of(player).keys;
  const Typing typed = *std::exchange(screen.typing, std::nullopt);
  if (typed.has_lost_its_secret)
    return tell(world, player,
                worded<"keys.password_lost",
                       "The upgrade came in the middle of that password. Please type the line again.">());
  const std::string& line = typed.shown;
  const std::optional<Menu> menu = std::exchange(screen.menu, std::nullopt);
  const std::optional<std::string> picked = menu ? picked_from(*menu, line) : std::nullopt;
  submit(world, commands, player, {picked.value_or(line), picked.has_value()});
}

void edit_line(World& world, const CommandSet& commands, Thing& player, const Pressed& pressed) {
  KeysScreen& screen = *screen_of(player).keys;
  std::optional<Typing>& typing = screen.typing;
  if (const auto* character = std::get_if<std::string>(&pressed.key)) {
    if (typing->shown.size() >= kLongestTyped) return;
    typing->shown += *character;
    typing->unmasked += pressed.secret.empty() ? *character : pressed.secret;
    return;
  }
  const SpecialKey key = std::get<SpecialKey>(pressed.key);
  if (key == SpecialKey::enter) {
    end_line(world, commands, player);
  } else if (key == SpecialKey::erase && !typing->shown.empty()) {
    erase_character(typing->shown);
    erase_character(typing->unmasked);
  } else if (key >= SpecialKey::erase) {
    typing.reset();
  } else if (screen.menu) {
    move_mark(*screen.menu, key);
  }
}

Typing begun_with(std::string_view text) { return {std::string{text}, std::string{text}}; }

/// Any key starts what is being watched. Once it runs, keys type a command.
void press_while_watching(World& world, Thing& player, const AnyKey& key) {
  Level* show = visit_of(player).watching;
  const auto* character = std::get_if<std::string>(&key);
  if (character != nullptr && (show == nullptr || show->was_started || *character == "s"))
    screen_of(player).keys->typing = begun_with(*character == ":" ? "" : *character);
  if (show != nullptr) start_show(world, *show);
}

std::string_view command_for(const Thing& player, const AnyKey& key) {
  constexpr std::array<std::string_view, 4> kArrows{"go north", "go south", "go west", "go east"};
  if (const auto* special = std::get_if<SpecialKey>(&key))
    return *special <= SpecialKey::right ? kArrows.at(static_cast<std::size_t>(*special)) : "";
  const auto& name = std::get<std::string>(key);
  const Tile tile = player.place().level->grid()->tiles[player.place().spot.value];
  if (name == "c" && screen_of(player).close_up) return "back";
  if (name == "<" && tile != Tile::stairs_back) return "travel <";
  if (name == ">" && tile != Tile::stairs_on && player.place().level->layout->open_spots().size() > 1)
    return "travel >";
  const auto* binding = std::ranges::find(kBindings, name, [](const auto& entry) { return entry.first; });
  return binding == kBindings.end() ? "" : binding->second;
}

/// Returns whether the key belonged to the screen itself, and so is no command.
bool press_on_screen(World& world, const CommandSet& commands, Thing& player, const Pressed& pressed) {
  const AnyKey& key = pressed.key;
  Visit& visit = visit_of(player);
  KeysScreen& screen = *visit.screen.keys;
  const auto is = [&](const char* name) { return key == AnyKey{name}; };
  const bool leaves = is("q") || key == AnyKey{SpecialKey::interrupt};
  visit.screen.view_changed = true;
  mark_for_presenting(world, player);
  screen.top.clear();
  if (!screen.typing) screen.menu.reset();
  if (screen.typing) {
    edit_line(world, commands, player, pressed);
  } else if (is("q") && !visit.screen.more.empty()) {
    visit.screen.more.clear();
  } else if (leaves && visit.is_watching()) {
    submit(world, commands, player, {line_for("stop"), true});
  } else if (leaves) {
    visit.connection.walk.reset();
    leave_keys_mode(world, player);
    show_surroundings(world, player);
  } else if (!visit.screen.more.empty() && (is(" ") || key == AnyKey{SpecialKey::enter})) {
    submit(world, commands, player, {line_for("more"), true});
  } else if (visit.is_watching()) {
    press_while_watching(world, player, key);
  } else if (is("?")) {
    screen.top = {key_help()};
  } else if (is(":")) {
    screen.typing = Typing{};
  } else {
    return false;
  }
  return true;
}

}  // namespace

void press(World& world, const CommandSet& commands, Thing& player, const Pressed& pressed) {
  Visit& visit = visit_of(player);
  if (visit.screen.keys && press_on_screen(world, commands, player, pressed)) return;
  if (visit.watching != nullptr) return start_show(world, *visit.watching);
  if (visit.is_watching() || player.place().level->grid() == nullptr) return;
  if (const auto* digit = std::get_if<std::string>(&pressed.key);
      digit != nullptr && parse_count(*digit, kMostGold) && !runs().hand_of(world, player).empty())
    return submit(world, commands, player, {.text = line_for("keep", *digit), .expanded = true});
  if (visit.connection.walk) {
    visit.connection.walk.reset();
    mark_for_presenting(world, player);
  }
  const std::string_view command = command_for(player, pressed.key);
  const auto [name, args] = first_word(command);
  if (is_removed_command(name)) return;
  if (command.ends_with(' ')) {
    if (!visit.screen.keys) return;
    visit.screen.keys->typing = begun_with(line_for(name) + " ");
    visit.screen.keys->menu = menu_for(world, player, name);
  } else if (!command.empty() &&
             std::ranges::count(visit.connection.queue, true, &QueuedLine::from_key) < kMostQueuedKeys) {
    submit(world, commands, player, {.text = line_for(name, args), .expanded = true, .from_key = true});
  }
}

std::optional<Input> masked(const World& world, const CommandSet& commands, const Thing& player,
                            const Pressed& pressed) {
  const Boxed<KeysScreen>& keys = screen_of(player).keys;
  if (!keys || !keys->typing) return std::nullopt;
  if (keys->typing->has_lost_its_secret)
    return std::holds_alternative<std::string>(pressed.key) ? std::optional<Input>{Pressed{pressed.who, "*"}}
                                                            : std::nullopt;
  const std::string& so_far = keys->typing->unmasked;
  if (const auto* character = std::get_if<std::string>(&pressed.key)) {
    const auto concealed = conceal(world, commands, &player, so_far + *character);
    const bool is_secret =
        concealed && (concealed->secrecy == Secrecy::withheld || !concealed->secret.empty());
    return is_secret ? std::optional<Input>{Pressed{pressed.who, "*", *character}} : std::nullopt;
  }
  auto concealed =
      pressed.key == AnyKey{SpecialKey::enter} ? conceal(world, commands, &player, so_far) : std::nullopt;
  if (!concealed || concealed->secrecy == Secrecy::none) return std::nullopt;
  return Typed{pressed.who, std::move(concealed->line), concealed->secrecy, std::move(concealed->secret)};
}

void settle_keys(World& world, Thing& player, const KeysSettled& settled) {
  Visit& visit = visit_of(player);
  const bool was_asked = std::exchange(visit.connection.awaits_keys, false);
  if (settled.on && was_asked) {
    visit.screen.keys.emplace();
    visit.screen.camera.reset();
  } else if (!settled.on) {
    visit.screen.keys.reset();
    if (!visit.is_watching() && !settled.why_not.empty()) tell(world, player, settled.why_not);
  }
  visit.screen.owes_prompt = true;
  if (visit.is_watching() || player.place().level->grid() != nullptr) show_surroundings(world, player);
  mark_for_presenting(world, player);
  schedule(world, player, world.now);
}

}  // namespace riffle::world
