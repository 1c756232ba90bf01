#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/engine/rules/homes.hpp"
#include "world/engine/rules/unmaking.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/authors.hpp"
#include "world/engine/state/places.hpp"
#include "world/engine/state/uids.hpp"
#include "world/scripting/lua/bind_links.hpp"
#include "world/scripting/lua/confinement.hpp"
#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/names.hpp"
#include "world/scripting/lua/zone_script.hpp"

// Making and unmaking rooms, and finding them. `bind_links.cpp` alters them.

namespace riffle::world {
namespace {

constexpr std::size_t kLongestRoomKey = 100;

/// By its id, or by the handle that `room` gives.
const RoomDef& pattern_at(const ScriptCall& call, const Level& level) {
  const std::optional<Handle> given = handle_at(call.thread, 2);
  const bool is_handle = given && given->kind == HandleKind::place && given->zone == level.key.zone;
  return pattern_named(level.layout->zone(), is_handle ? given->name : call.raw_text(2));
}

/// A zone with neither places nor patterns has no level, and the missing pattern is the better explanation.
Level& level_with_patterns(const ScriptCall& call) {
  const ZoneDef* zone = find_in(call.defs().zones, call.handle().zone);
  if (zone != nullptr && !zone->has_level()) pattern_named(*zone, call.raw_text(2));
  check_reach(call, PlaceRef{std::string{call.handle().zone}});
  return call.level();
}

std::string room_key_at(const ScriptCall& call, int argument) {
  constexpr std::int64_t kMost = std::numeric_limits<std::int64_t>::max();
  if (lua_type(call.thread, argument) == LUA_TNUMBER)
    return std::to_string(call.whole(argument, -kMost, kMost));
  const bool is_text = lua_type(call.thread, argument) == LUA_TSTRING;
  const std::string_view key = is_text ? call.raw_text(argument) : "";
  if (key.empty() || key.size() > kLongestRoomKey || printable(key) != key)
    call.refuse(argument,
                fmt::format("a key: a whole number, or one line of 1 to {} bytes", kLongestRoomKey));
  return std::string{key};
}

/// The player who set the handler off, or whose pet did.
const Thing* maker_in(const HandlerRun& run) {
  const Thing* actor = run.world.things.find(run.actor);
  if (actor == nullptr || actor->is_player()) return actor;
  const Thing* master = master_of(run.world, *actor);
  return master != nullptr && master->is_player() ? master : nullptr;
}

/// The character whose uid the key is, or begins with.
CharacterId owner_in_key(const World& world, std::string_view key) {
  const auto end = std::ranges::find_if(key, [](unsigned char letter) { return std::isalnum(letter) == 0; });
  const CharacterId id = id_in_uid({key.begin(), end});
  return world.player(id) != nullptr ? id : CharacterId{};
}

/// The instances of a private zone share its limits.
void check_room_for_room(const World& world, const Level& level, const Thing* maker) {
  std::int64_t in_zone = 0;
  std::int64_t of_maker = 0;
  const auto add = [&](const Level* part) {
    if (part == nullptr || !part->places) return;
    in_zone += std::ssize(part->places->made) - std::ssize(part->places->being_unmade);
    const auto own = part->places->counts.find(maker != nullptr ? maker->character->id : CharacterId{});
    if (own != part->places->counts.end()) of_maker += own->second;
  };
  if (level.key.instance == InstanceId{}) {
    add(&level);
  } else {
    count_work(cost::kLookup, world.instances.size());
    for (const auto& [id, instance] : world.instances) add(world.level({id, level.key.zone}));
  }
  const ScriptLimits& limits = world.settings.scripts;
  if (in_zone >= limits.made_rooms)
    throw ScriptError(fmt::format("the zone {} has {} made rooms already (limits.made_rooms)", level.key.zone,
                                  limits.made_rooms));
  if (maker != nullptr && of_maker >= limits.made_rooms_per_player)
    throw ScriptError(
        fmt::format("{} has made {} rooms in the zone {} already (limits.made_rooms_per_player)",
                    maker->character->name, limits.made_rooms_per_player, level.key.zone));
}

int make_room_from_pattern(ScriptCall& call) {
  World& world = call.world();
  Level& level = level_with_patterns(call);
  const RoomDef& pattern = pattern_at(call, level);
  const std::string key = room_key_at(call, 3);
  const std::string name = pattern.id.str() + kBeforeRoomKey + key;
  if (const std::optional<Spot> spot = level.layout->find(name)) return call.give(Place{&level, *spot});
  if (const PlaceState* state = world.places.find({level.key, name}); state != nullptr && state->is_made())
    throw ScriptError(
        fmt::format("the room {} is being unmade; wait before making it again", in_quotes(name)));

  const Thing* maker = maker_in(call.run());
  check_room_for_room(world, level, maker);
  const Place room = add_made_room(world, level, name,
                                   {.has_integer_key = lua_type(call.thread, 3) == LUA_TNUMBER,
                                    .is_made_by_guest = maker != nullptr && maker->character->guest,
                                    .maker = maker != nullptr ? maker->character->id : CharacterId{},
                                    .owner = owner_in_key(world, key)});
  world.ledger.commit_before_telling();
  call.journal().note({change::Room{saved_form(room), RoomAspect::made}});
  call.journal().note_delivery();
  return call.give(room);
}

int find_made_room(ScriptCall& call) {
  Level& level = level_with_patterns(call);
  const std::string pattern = pattern_at(call, level).id;
  const std::optional<Spot> spot = level.layout->find(pattern + kBeforeRoomKey + room_key_at(call, 3));
  return call.give(spot ? Place{&level, *spot} : Place{});
}

/// With none, there is no bound.
std::size_t count_at(const ScriptCall& call, int argument) {
  constexpr std::int64_t kMost = std::numeric_limits<std::int32_t>::max();
  return static_cast<std::size_t>(call.has(argument) ? call.whole(argument, 0, kMost) : kMost);
}

int list_made_rooms(ScriptCall& call) {
  Level& level = level_with_patterns(call);
  const std::string last_key = call.has(3) ? room_key_at(call, 3) : "";
  return call.give_all(rooms_made_from(level, pattern_at(call, level), last_key, count_at(call, 4)));
}

int list_places(ScriptCall& call) {
  check_reach(call, PlaceRef{std::string{call.handle().zone}});
  Level* level = find_level(call.run(), call.handle());
  std::vector<Place> places;
  if (level == nullptr) return call.give_all(places);
  const std::span<const Spot> all = level->layout->open_spots();
  const auto first =
      static_cast<std::size_t>(call.has(2) ? call.whole(2, 1, std::numeric_limits<std::int32_t>::max()) : 1);
  const std::span<const Spot> rest = all.subspan(std::min(first - 1, all.size()));
  const std::span<const Spot> page = rest.first(std::min(count_at(call, 3), rest.size()));
  spend(call.thread, std::ssize(page));
  places.reserve(page.size());
  for (const Spot spot : page) places.push_back({level, spot});
  return call.give_all(places);
}

int place_with_id(ScriptCall& call) {
  const std::string_view id = call.raw_text(2);
  const std::size_t colon = id.find(':');
  if (colon == std::string_view::npos) call.refuse(2, R"(a place's id, such as "town:square")");
  const std::string zone = lowercase(id.substr(0, colon));
  check_reach(call, PlaceRef{zone});
  return call.give(
      find_place(call.run(), {.kind = HandleKind::place, .zone = zone, .name = id.substr(colon + 1)}));
}

int home_of_world(ScriptCall& call) {
  const PlaceRef home = home_of(call.world());
  Level* level = find_level(call.run(), {.zone = home.zone});
  return call.give(level != nullptr ? place_named(*level, home.spot) : Place{});
}

/// Null unless the place is a made room.
const PlaceEntry* made_room_at(const ScriptCall& call) {
  const Place place = call.place();
  return is_made(place.spot) ? place.level->places->made_at(place.spot) : nullptr;
}

int key_of_place(ScriptCall& call) {
  const PlaceEntry* room = made_room_at(call);
  if (room == nullptr) return call.give_nil();
  const std::string key{key_of_room(*room)};
  if (!room->second.has_integer_key || lua_stringtonumber(call.thread, key.c_str()) == 0) call.give_text(key);
  return 1;
}

Place refuge_at(const ScriptCall& call) {
  if (!call.has(2)) return {};
  const std::optional<Handle> given = handle_at(call.thread, 2);
  if (given && given->kind == HandleKind::place) return call.place(2);
  const PlaceRef name = call.place_name(2);
  Level* level = find_level(call.run(), {.zone = name.zone});
  if (level == nullptr || lacks_made_room(*level, name.spot)) call.refuse(2, "a refuge that exists");
  return place_named(*level, name.spot);
}

int unmake_place(ScriptCall& call) {
  const Place room = call.place();
  if (!is_made(room.spot)) throw ScriptError("only a room that make_room has made can be unmade");
  const Place refuge = refuge_at(call);
  if (refuge == room) throw ScriptError("a room cannot be its own refuge");
  call.journal().note({change::Room{saved_form(room), RoomAspect::unmade}});
  unmake_room(call.world(), room, refuge);
  return 0;
}

}  // namespace

std::vector<Member> room_members() {
  using Form = Member::Form;
  constexpr HandleKinds kPlaces{HandleKind::place};
  constexpr HandleKinds kZones{HandleKind::zone};
  constexpr HandleKinds kWorld{HandleKind::world};
  std::vector<Member> members{
      {kZones, Form::taking, "make_room", "pattern: PatternId, key: Key", "Place",
       "A room like the pattern, which is saved with all that is in it. The same key gives the same room.",
       make_room_from_pattern},
      {kZones, Form::query, "made_room", "pattern: PatternId, key: Key", "Place?",
       "That room, if it has been made.", find_made_room},
      {kZones, Form::query, "made_rooms", "pattern: PatternId, after?: Key, count?: integer", "Place[]",
       "Those made from it, in the order of their ids. For the next page, give the last key that you had.",
       list_made_rooms},
      {kZones, Form::query, "places", "first?: integer, count?: integer", "Place[]",
       "Its rooms or open cells, nearest to the entrance first. Made rooms are not among them.", list_places},
      {kWorld, Form::query, "place", "id: string", "Place?", "The place that has this `id`.", place_with_id},
      {kWorld, Form::property, "home", "", "Place", "Where `recall` leads, and lost property waits.",
       home_of_world},
      {kPlaces, Form::property, "pattern", "", "string?", "Of a made room.",
       [](ScriptCall& call) {
         return made_room_at(call) != nullptr ? call.give_text(room_of(call.place())->id) : call.give_nil();
       }},
      {kPlaces, Form::property, "key", "", "Key?", "Of a made room.", key_of_place},
      {kPlaces, Form::operation, "unmake", "refuge?: PlaceId", "",
       "Ends a made room. Players go to the refuge or home, and what they left there waits for them at home.",
       unmake_place},
  };
  std::ranges::copy(link_members(), std::back_inserter(members));
  return members;
}

}  // namespace riffle::world
