#include "world/turns/keyboard.hpp"

#include <algorithm>
#include <utility>

#include "world/rules/shows.hpp"
#include "world/turns/scheduler.hpp"
#include "world/view/presenting.hpp"
#include "world/view/room_view.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr std::ptrdiff_t kMostQueuedKeys = 2;
constexpr std::size_t kLongestTyped = 500;

/// A command that ends with a blank is left for the player to finish.
constexpr std::array<std::pair<std::string_view, std::string_view>, 29> kBindings{{
    {"h", "go w"},  {"j", "go s"},    {"k", "go n"},        {"l", "go e"},      {"y", "go nw"},
    {"u", "go ne"}, {"b", "go sw"},   {"n", "go se"},       {"<", "go <"},      {">", "go >"},
    {".", "wait"},  {"x", "explore"}, {"s", "search"},      {"r", "rest"},      {"f", "fight"},
    {"t", "talk"},  {"g", "get all"}, {",", "get all"},     {"i", "inventory"}, {"e", "equipment"},
    {"v", "scan"},  {"G", "goal"},    {"c", "look closer"}, {"w", "wear "},     {"d", "drop "},
    {"a", "use "},  {"z", "cast "},   {"'", "say "},        {"T", "travel "},
}};

constexpr const char* kKeyHelp = R"(  y k u    Move, or use the arrows. Walk into a monster to attack it.
  h @ l    .  wait        x  explore      T  travel       < >  stairs
  b j n    r  rest        s  search       f  fight/shoot  t  talk

  g  get all     i  inventory   w  wear or wield   a  use     c  look closer
  d  drop        e  equipment   v  scan            z  cast    G  goal

  '  say         :  any command                    q  back to line mode)";

using AnyKey = decltype(Pressed::key);

void edit_line(World& world, const CommandSet& commands, Thing& player, const AnyKey& key) {
  std::optional<std::string>& typing = seat_of(player).keys->typing;
  if (const auto* character = std::get_if<std::string>(&key)) {
    if (typing->size() < kLongestTyped) *typing += *character;
  } else if (key == AnyKey{SpecialKey::enter}) {
    submit(world, commands, player, {*std::exchange(typing, std::nullopt)});
  } else if (key == AnyKey{SpecialKey::erase} && !typing->empty()) {
    while ((static_cast<unsigned char>(typing->back()) & 0xC0U) == 0x80 && typing->size() > 1)
      typing->pop_back();
    typing->pop_back();
  } else if (std::get<SpecialKey>(key) >= SpecialKey::erase) {
    typing.reset();
  }
}

std::string_view command_for(const Thing& player, const AnyKey& key) {
  constexpr std::array<std::string_view, 4> kArrows{"go n", "go s", "go w", "go e"};
  if (const auto* special = std::get_if<SpecialKey>(&key))
    return *special <= SpecialKey::right ? kArrows.at(static_cast<std::size_t>(*special)) : "";
  const auto& name = std::get<std::string>(key);
  const Tile tile = player.place.level->grid()->tiles[player.place.spot.value];
  if (name == "c" && seat_of(player).close_up) return "back";
  if (name == "<" && tile != Tile::stairs_back) return "travel <";
  if (name == ">" && tile != Tile::stairs_on && player.place.level->layout->open_spots().size() > 1)
    return "travel >";
  const auto* binding = std::ranges::find(kBindings, name, [](const auto& entry) { return entry.first; });
  return binding == kBindings.end() ? "" : binding->second;
}

/// Returns whether the key belonged to the screen itself, and so is no command.
bool press_on_screen(World& world, const CommandSet& commands, Thing& player, const AnyKey& key) {
  Seat& seat = seat_of(player);
  KeysScreen& screen = *seat.keys;
  const auto is = [&](const char* name) { return key == AnyKey{name}; };
  const bool leaves = is("q") || key == AnyKey{SpecialKey::interrupt};
  seat.view_changed = true;
  touch(world, player);
  screen.top.clear();
  if (screen.typing) {
    edit_line(world, commands, player, key);
  } else if (leaves && seat.watching != nullptr) {
    submit(world, commands, player, {"stop", true});
  } else if (leaves) {
    seat.walk.reset();
    leave_keys_mode(world, player);
    show_surroundings(world, player);
  } else if (!seat.more.empty() && (is(" ") || key == AnyKey{SpecialKey::enter})) {
    submit(world, commands, player, {"more", true});
  } else if (seat.watching != nullptr) {
    if (const auto* character = std::get_if<std::string>(&key);
        character != nullptr && seat.watching->show_is_on)
      screen.typing = is(":") ? "" : *character;
    if (is("s") && !seat.watching->show_is_on) screen.typing = "s";
    start_show(world, *seat.watching);
  } else if (is("?")) {
    screen.top = {kKeyHelp};
  } else if (is(":")) {
    screen.typing = "";
  } else {
    return false;
  }
  return true;
}

}  // namespace

void press(World& world, const CommandSet& commands, Thing& player, const Pressed& pressed) {
  Seat& seat = seat_of(player);
  if (seat.keys && press_on_screen(world, commands, player, pressed.key)) return;
  if (seat.watching != nullptr) return start_show(world, *seat.watching);
  if (player.place.level->grid() == nullptr) return;
  if (seat.walk) {
    seat.walk.reset();
    touch(world, player);
  }
  const std::string_view command = command_for(player, pressed.key);
  if (command.ends_with(' ')) {
    if (seat.keys) seat.keys->typing = command;
  } else if (!command.empty() &&
             std::ranges::count(seat.queue, true, &QueuedLine::from_key) < kMostQueuedKeys) {
    submit(world, commands, player, {.text = std::string{command}, .expanded = true, .from_key = true});
  }
}

void settle_keys(World& world, Thing& player, const KeysSettled& settled) {
  Seat& seat = seat_of(player);
  const bool was_asked = std::exchange(seat.awaits_keys, false);
  if (settled.on && was_asked) {
    seat.keys.emplace();
    seat.camera.reset();
  } else if (!settled.on) {
    seat.keys.reset();
    if (seat.watching == nullptr && !settled.why_not.empty()) tell(world, player, settled.why_not);
  }
  seat.owes_prompt = true;
  if (seat.watching != nullptr || player.place.level->grid() != nullptr) show_surroundings(world, player);
  touch(world, player);
  rouse(world, player, world.now);
}

}  // namespace riffle::world
