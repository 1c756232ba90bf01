#include "world/scripting/lua/bind_links.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/engine/state/places.hpp"
#include "world/language/directions.hpp"
#include "world/scripting/lua/commanding.hpp"
#include "world/scripting/lua/names.hpp"
#include "world/scripting/lua/reserved_exits.hpp"
#include "world/scripting/lua/zone_script.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kLongestRoomTitle = 200;
constexpr std::size_t kLongestRoomDescription = 8000;
constexpr std::size_t kLongestLinkName = 60;
constexpr std::size_t kMostLinksOfARoom = 100;

Place room_to_alter(const ScriptCall& call) {
  const Place room = call.place();
  if (room.level->grid() != nullptr)
    throw ScriptError("a cell of a grid has no title, description or exits of its own");
  return room;
}

void check_room_for_alteration(const World& world, Place room) {
  const int limit = world.settings.scripts.made_rooms;
  if (place_state_of(room) != nullptr || !room.level->places) return;
  if (std::cmp_greater_equal(room.level->places->altered.size(), limit))
    throw ScriptError(fmt::format("scripts have altered {} rooms of the zone {} already (limits.made_rooms)",
                                  limit, room.level->key.zone));
}

/// As a zone file would have it.
std::string link_name_at(const ScriptCall& call) {
  const std::string line = call.line(2);
  const std::string name = fmt::format("{}", fmt::join(split_words(line), " "));
  if (name.empty() || name.size() > kLongestLinkName)
    call.refuse(2, fmt::format("an exit's name of 1 to {} bytes", kLongestLinkName));
  const std::optional<Direction> side = parse_direction(lowercase(name));
  return side ? std::string{facts(*side).name} : name;
}

std::optional<Text> id_of_destination(const PlaceRef* place) {
  return place != nullptr ? std::optional<Text>{place->zone + ":" + place->spot} : std::nullopt;
}

/// Returns whether anything has changed.
bool change_link(const ScriptCall& call, Place room, const std::string& exit,
                 const std::optional<PlaceRef>& to) {
  const RoomLink* old = link_named(room, exit);
  change::Room change{saved_form(room), RoomAspect::link, exit,
                      id_of_destination(old != nullptr ? &old->to : nullptr),
                      id_of_destination(to ? &*to : nullptr)};
  if (change.before == change.written) return false;
  call.journal().note({std::move(change)});
  call.journal().note_delivery();
  set_link(call.world(), room, exit, to);
  return true;
}

int link_room(ScriptCall& call) {
  const Place room = room_to_alter(call);
  const std::string exit = link_name_at(call);
  check_word_of_command(folded(first_word(exit).first));
  const PlaceRef to = call.place_name(3);
  const ZoneDef* zone = find_in(call.defs().zones, to.zone);
  if (zone == nullptr || (to.spot.empty() && !zone->has_places()))
    throw ScriptError(fmt::format("the zone {} has no entrance to link to", to.zone));
  const Level* level = find_level(call.run(), {.zone = to.zone});
  if (zone->pattern_of(to.spot) != nullptr && (level == nullptr || lacks_made_room(*level, to.spot)))
    throw ScriptError(fmt::format("the room {}:{} has not been made", to.zone, to.spot));

  check_room_for_alteration(call.world(), room);
  const PlaceState* state = place_state_of(room);
  if (state != nullptr && state->links.size() >= kMostLinksOfARoom && link_named(room, exit) == nullptr)
    throw ScriptError(fmt::format("a room can have at most {} links", kMostLinksOfARoom));
  change_link(call, room, exit, to);
  return 0;
}

int unlink_room(ScriptCall& call) {
  const Place room = room_to_alter(call);
  return call.give_truth(change_link(call, room, link_name_at(call), std::nullopt));
}

int reserve_link(ScriptCall& call) {
  // `riffle check` loads a script outside any game, where no language is being spoken.
  const Speaking speaking{call.defs().language};
  ZoneScript& script = call.script();
  const Handle self = call.handle();
  std::string exit = link_name_at(call);
  check_word_of_command(folded(first_word(exit).first));
  if (const std::optional<Direction> side = read_direction(exit); side && !parse_direction(exit))
    exit = facts(*side).name;
  std::optional<PlaceRef> to;
  if (call.has(3)) to = place_of(call.defs(), script.zone, call.raw_text(3));
  const PlaceRef room = self.kind == HandleKind::world
                            ? script.home()
                            : PlaceRef{.zone = std::string{self.zone}, .spot = std::string{self.name}};
  return call.give_truth(reserve_exit(script, room, exit, to));
}

/// The value is on top of the stack. It gives nothing for `false`.
std::optional<Text> room_text_on_top(const ScriptCall& call, RoomAspect aspect) {
  const int top = lua_gettop(call.thread);
  if (lua_isboolean(call.thread, top) && !call.truth(top)) return std::nullopt;
  Text text = call.prose(top);
  const bool is_title = aspect == RoomAspect::title;
  const std::size_t longest = is_title ? kLongestRoomTitle : kLongestRoomDescription;
  if (text.chars.size() > longest)
    throw ScriptError(fmt::format("a room's {} can have at most {} bytes", enum_name(aspect), longest));
  if (is_title && text.chars.find('\n') != std::string::npos) throw ScriptError("a room's title is one line");
  return text;
}

std::map<RoomAspect, std::optional<Text>> room_texts_at(const ScriptCall& call) {
  if (!lua_istable(call.thread, 2)) call.refuse(2, "a table with a title or a description");
  std::map<RoomAspect, std::optional<Text>> texts;
  std::set<std::string> unknown;
  lua_settop(call.thread, 2);
  for (lua_pushnil(call.thread); lua_next(call.thread, 2) != 0; lua_pop(call.thread, 1)) {
    const std::string_view key =
        lua_type(call.thread, 3) == LUA_TSTRING ? call.raw_text(3) : luaL_typename(call.thread, 3);
    if (key != "title" && key != "description") unknown.emplace(key);
  }
  if (!unknown.empty())
    throw ScriptError(
        fmt::format("a room has a title and a description to set, and no {}", in_quotes(*unknown.begin())));
  for (const RoomAspect aspect : {RoomAspect::title, RoomAspect::description}) {
    call.give_text(enum_name(aspect));
    if (lua_rawget(call.thread, 2) != LUA_TNIL) texts[aspect] = room_text_on_top(call, aspect);
    lua_pop(call.thread, 1);
  }
  return texts;
}

int set_room_texts(ScriptCall& call) {
  World& world = call.world();
  const Place room = room_to_alter(call);
  for (const auto& [aspect, text] : room_texts_at(call)) {
    change::Room change{
        .place = saved_form(room), .aspect = aspect, .before = text_set_in(room, aspect), .written = text};
    if (change.before == text) continue;
    check_room_for_alteration(world, room);
    call.journal().note({std::move(change)});
    call.journal().note_delivery();
    set_room_text(world, room, aspect, text);
    if (is_made(room.spot)) world.ledger.commit_before_telling();
  }
  return 0;
}

}  // namespace

std::vector<Member> link_members() {
  using Form = Member::Form;
  constexpr HandleKinds kPlaces{HandleKind::place};
  return {
      {kPlaces, Form::property, "description", "", "string", "A room's. It is empty on a grid.",
       [](ScriptCall& call) {
         const Place place = call.place();
         return call.give_text(room_of(place) != nullptr ? room_description(place).chars : "");
       }},
      {kPlaces, Form::taking, "set", "texts: table", "",
       "Gives a room another `title` or `description`, which is saved. `false` brings back the written one.",
       set_room_texts},
      {kPlaces, Form::taking, "link", "exit: string, to: PlaceId", "",
       "Gives a room an exit, which leads one way and is saved. It hides a written exit of that name.",
       link_room},
      {kPlaces, Form::taking, "unlink", "exit: string", "boolean", "Removes a link. False if there was none.",
       unlink_room},
      {{HandleKind::place, HandleKind::world},
       Form::attaching,
       "reserve_exit",
       "exit: string, to?: PlaceId",
       "boolean",
       "Says that the script will link this exit, so that a clash stops the load. The world's is in the "
       "game's "
       "home. False for a cell of a grid, which can have no link.",
       reserve_link},
  };
}

}  // namespace riffle::world
