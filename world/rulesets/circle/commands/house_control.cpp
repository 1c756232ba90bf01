#include "world/rulesets/circle/commands/house_control.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/houses.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/rulesets/circle/mechanics/exits.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"

namespace riffle::world::circle {
namespace {

std::string name_on_house_list(const World& world, CharacterId id) {
  const Thing* player = world.player(id);
  return player != nullptr ? player->character->name : "(deleted)";
}

/// A room's number, or else its id.
std::string house_number_of(const World& world, const SavedPlace& address) {
  const Place room = written_room_at(world, address);
  if (!room) return address.spot;
  if (vnum_of(room) == kNoVnum) return address.level.zone + ":" + address.spot;
  return std::to_string(vnum_of(room).value);
}

/// By its number, or by `.` for the one that the actor is in.
Place room_for_house(const Order& order, std::string_view word) {
  if (word == "." && order.by != nullptr) return order.by->place();
  const std::optional<std::int64_t> number = parse_count(word, std::numeric_limits<std::int32_t>::max());
  return number ? room_at(order.world, {static_cast<std::int32_t>(*number)}) : Place{};
}

/// It also finds a house whose room has been removed.
std::optional<SavedPlace> house_named(const Order& order, std::string_view word) {
  if (const Place room = room_for_house(order, word); house_in(room) != nullptr) return saved_form(room);
  for (const SavedPlace& address : addresses_of_houses(order.world)) {
    if (house_number_of(order.world, address) == word) return address;
  }
  return std::nullopt;
}

/// The exit may be abbreviated, as when it is walked.
std::optional<Way> house_exit_named(Place room, const std::string& word) {
  if (std::optional<Way> way = way_named(room, word)) return way;
  const auto* side =
      std::ranges::find_if(kExitNames, [&](std::string_view name) { return name.starts_with(word); });
  return side != kExitNames.end() ? way_named(room, *side) : std::nullopt;
}

bool leads_back_to(const World& world, Place atrium, Place room) {
  return std::ranges::any_of(atrium.level->ways_from(atrium.spot),
                             [&](const Way& way) { return beyond(world, atrium, way) == room; });
}

void build_house(const Order& order, std::string_view words) {
  World& world = order.world;
  const auto [number, after_number] = first_word(words);
  const auto [exit, after_exit] = first_word(after_number);
  const auto [name, too_much] = first_word(after_exit);
  if (name.empty() || !too_much.empty()) return order.refuse_usage();

  const Place room = room_for_house(order, number);
  if (!room) return order.refuse(fmt::format("There is no room {} in the shared world.", in_quotes(number)));
  if (const House* house = house_in(room))
    return order.refuse(
        fmt::format("That room is {}'s house already.", name_on_house_list(world, house->owner)));
  if (const Objection objection = check_house_site(world, room)) return order.refuse(objection->why);
  const std::optional<Way> way = house_exit_named(room, lowercase(exit));
  if (!way) return order.refuse(fmt::format("That room has no exit {}.", in_quotes(exit)));
  const Place atrium = beyond(world, room, *way);
  if (!atrium || atrium == room || !leads_back_to(world, atrium, room))
    return order.refuse(
        fmt::format("The exit {} has to lead to another room, from which one leads back.", way->name));
  const Chosen owner = choose_player(world, name, true);
  if (!owner) return order.refuse(owner.why_not);
  const Character& character = *owner.one().character;
  if (character.guest)
    return order.refuse(fmt::format("{} is not saved, and so can own no house.", character.name));

  const SavedPlace address = saved_form(room);
  put_house(world, address, {.owner = character.id, .atrium = saved_form(atrium), .built = world.today});
  order.report(
      {fmt::format("Room {} is now {}'s house, and its atrium is {}.", house_number_of(world, address),
                   character.name, house_number_of(world, saved_form(atrium)))});
}

void destroy_house(const Order& order, const SavedPlace& address) {
  end_house(order.world, address);
  order.report(
      {fmt::format("Room {} is a house no more. What players had left in it waits for them where they wake.",
                   house_number_of(order.world, address))});
}

void note_house_payment(const Order& order, const SavedPlace& address) {
  House house = *house_at(order.world, address);
  house.last_paid = order.world.today;
  put_house(order.world, address, std::move(house));
  order.report({fmt::format("A payment for house {} is noted, as of {}.",
                            house_number_of(order.world, address), spelled(order.world.today))});
}

void list_stored_thing(const Thing& thing, std::size_t depth, std::vector<std::string>& lines) {
  count_work(cost::kName);
  const std::string number = vnum_of(thing) != kNoVnum ? std::to_string(vnum_of(thing).value) : "";
  lines.push_back(fmt::format("{:>7}  {:{}}{}", number, "", 2 * depth, name_of(thing)));
  for (const Thing* inner : thing.contents()) list_stored_thing(*inner, depth + 1, lines);
}

void show_house_contents(const Order& order, const SavedPlace& address) {
  std::vector<std::string> lines;
  for (const Thing* thing : items_in(written_room_at(order.world, address)))
    list_stored_thing(*thing, 0, lines);
  const std::string heading =
      fmt::format("House {}, of {}, holds {}", house_number_of(order.world, address),
                  name_on_house_list(order.world, house_at(order.world, address)->owner),
                  counted(std::ssize(lines), "thing"));
  lines.insert(lines.begin(), heading + (lines.empty() ? "." : ":"));
  order.report(std::move(lines));
}

std::vector<std::string> list_of_houses(const World& world) {
  constexpr std::string_view kRow = "{:>7}  {:>7}  {:<10}  {:<10}  {}";
  std::vector<SavedPlace> addresses = addresses_of_houses(world);
  if (addresses.empty()) return {"There are no houses."};
  std::ranges::stable_sort(
      addresses, {}, [&](const SavedPlace& address) { return vnum_of(written_room_at(world, address)); });
  std::vector<std::string> lines{fmt::format(kRow, "House", "Atrium", "Built", "Last paid", "Owner")};
  for (const SavedPlace& address : addresses) {
    const House& house = *house_at(world, address);
    lines.push_back(fmt::format(kRow, house_number_of(world, address), house_number_of(world, house.atrium),
                                house.built ? spelled(*house.built) : "unknown",
                                house.last_paid ? spelled(*house.last_paid) : "never",
                                name_on_house_list(world, house.owner)));
    if (!written_room_at(world, address)) lines.back() += " (the room is missing)";
    if (!house.guests.empty()) lines.push_back("         Guests: " + listed(names_of_guests(world, house)));
  }
  return lines;
}

std::string no_such_house(std::string_view word) {
  return fmt::format("There is no house {}. For a list: hlist", in_quotes(word));
}

void show_houses(const Order& order, std::string_view word) {
  if (word.empty()) return order.report(list_of_houses(order.world));
  const std::optional<SavedPlace> address = house_named(order, word);
  if (!address) return order.refuse(no_such_house(word));
  show_house_contents(order, *address);
}

void control_houses(const Order& order) {
  const auto [verb, rest] = first_word(order.args);
  const auto is_verb = [typed = lowercase(verb)](std::string_view word) {
    return !typed.empty() && word.starts_with(typed);
  };
  if (is_verb("show")) return show_houses(order, rest);
  if (rest.empty() || !(is_verb("build") || is_verb("destroy") || is_verb("pay")))
    return order.refuse_usage();
  if (const Objection objection = check_storage(order.world)) return order.refuse(objection->why);
  if (is_verb("build")) return build_house(order, rest);

  const std::optional<SavedPlace> address = house_named(order, rest);
  if (!address) return order.refuse(no_such_house(rest));
  if (is_verb("pay")) return note_house_payment(order, *address);
  destroy_house(order, *address);
}

}  // namespace

std::vector<std::string> names_of_guests(const World& world, const House& house) {
  std::vector<std::string> names;
  for (const CharacterId guest : house.guests) names.push_back(name_on_house_list(world, guest));
  return names;
}

std::vector<Command> house_control_commands() {
  return {{.name = "hcontrol",
           .role = Role::admin,
           .usage = "hcontrol build ROOM EXIT PLAYER | destroy ROOM | pay ROOM | show [ROOM]",
           .help = "Make a room a player's house, end that, note a payment, or list the houses or what one "
                   "holds. ROOM is a number, or . for this room, and EXIT leads from it to its atrium.",
           .order = control_houses},
          {.name = "hlist",
           .role = Role::guide,
           .usage = "hlist [ROOM]",
           .help = "List the houses with their owners and guests, or what one of them holds.",
           .order = [](const Order& order) { show_houses(order, order.args); }}};
}

}  // namespace riffle::world::circle
