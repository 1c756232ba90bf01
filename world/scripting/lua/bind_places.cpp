#include <fmt/format.h>

#include "world/base/enum_names.hpp"
#include "world/base/words.hpp"
#include "world/engine/rules/doors.hpp"
#include "world/engine/rules/spawning.hpp"
#include "world/engine/rules/walls.hpp"
#include "world/engine/sight/light.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/places.hpp"
#include "world/scripting/lua/confinement.hpp"
#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/names.hpp"
#include "world/scripting/lua/picking.hpp"
#include "world/scripting/lua/zone_script.hpp"

namespace riffle::world {
namespace {

constexpr int kWidestRadius = 40;

/// In the place, or on a grid within the radius that the call may give.
std::vector<Thing*> things_in(const ScriptCall& call, int radius_argument) {
  const int radius =
      call.has(radius_argument) ? static_cast<int>(call.whole(radius_argument, 0, kWidestRadius)) : 0;
  check_reach(call, ScriptStateOwner{saved_form(call.place())});
  return things_around(call.place(), radius);
}

std::string exit_name_at(const ScriptCall& call) {
  const std::string name = call.has(2) ? call.line(2) : "";
  const std::optional<Direction> side = parse_direction(lowercase(name));
  return side ? std::string{facts(*side).name} : name;
}

int exit_names(ScriptCall& call) {
  std::vector<std::string_view> names;
  for (const Way& way : call.place().level->ways_from(call.place().spot)) names.push_back(way.name);
  return call.give_all(names);
}

int place_past(ScriptCall& call) {
  const Place here = call.place();
  const std::optional<Way> way = way_named(here, exit_name_at(call));
  if (!way) return call.give_nil();
  if (way->to) return call.give(Place{here.level, *way->to});
  Level* level = find_level(call.run(), {.instance = here.level->key.instance, .zone = way->away->zone});
  if (level == nullptr) level = find_level(call.run(), {.instance = InstanceId{}, .zone = way->away->zone});
  if (level == nullptr || lacks_made_room(*level, way->away->spot)) return call.give_nil();
  return call.give(place_named(*level, way->away->spot));
}

Way doorway_of(const ScriptCall& call) {
  const std::string exit = exit_name_at(call);
  if (const std::optional<Way> way = doorway_at(call.place(), exit)) return *way;
  throw ScriptError(exit.empty() ? "this place is no doorway; name the exit that has the door"
                                 : fmt::format("there is no door across {} here", in_quotes(exit)));
}

template <DoorState kState>
int set_door_to(ScriptCall& call) {
  return call.give_truth(work_door(call.world(), call.place(), doorway_of(call), kState));
}

int state_of_door(ScriptCall& call) {
  const Place here = call.place();
  const std::optional<Way> way = doorway_at(here, exit_name_at(call));
  return way ? call.give_text(enum_name(here.level->door_state(here.spot, *way))) : call.give_nil();
}

template <bool kOpens>
int set_wall(ScriptCall& call) {
  const Objection objection = move_wall(call.world(), call.place(), exit_name_at(call), kOpens);
  call.give_truth(!objection);
  return objection ? 1 + call.give_text(objection->why) : 1;
}

int spawn_in_place(ScriptCall& call) {
  const Place place = open_place_at(call.place());
  const std::optional<Handle> given = handle_at(call.thread, 2);
  const bool is_definition = given && given->kind == HandleKind::definition;
  const auto [kind, key] =
      spawn_of(call.defs(), call.script().zone, is_definition ? given->name : call.raw_text(2));
  check_definition(call, key);
  SpawnDef spawn;
  (kind == DefinitionKind::monster ? spawn.monster : spawn.item) = DefinitionRef{key};

  const Thing* made = spawn_within_bounds(call.world(), std::move(spawn), place);
  if (made == nullptr) return call.give_nil();
  call.world().emit(Spawned{made->id, call.truth(3) ? Spawned::By::stealth : Spawned::By::effect});
  if (made->item) call.journal().note_award(nullptr, *made, made->amount());
  return call.give(made);
}

int echo_in_place(ScriptCall& call) {
  const Thing* but = call.has(3) ? &call.creature(3) : nullptr;
  send_to_all(call.world(), witnesses(call.place()), call.prose(2), but);
  return 0;
}

int id_of_place(ScriptCall& call) {
  const Handle handle = call.handle();
  if (call.script().run == nullptr) return call.give_text(fmt::format("{}:{}", handle.zone, handle.name));
  const SavedPlace saved = saved_form(call.place());
  return call.give_text(saved.level.zone + ":" + saved.spot);
}

int zone_of_place(ScriptCall& call) {
  push_handle(call.thread, *call.place().level);
  return 1;
}

template <int Point::* kAxis>
int coordinate(ScriptCall& call) {
  const Place place = call.place();
  return place.level->grid() != nullptr ? call.give_number(point_of(place).*kAxis) : call.give_nil();
}

int distance_to(ScriptCall& call) {
  const int steps = distance(call.place(), call.place(2));
  return steps == std::numeric_limits<int>::max() ? call.give_nil() : call.give_number(steps);
}

}  // namespace

std::vector<Member> place_members() {
  using Form = Member::Form;
  constexpr HandleKinds kPlaces{HandleKind::place};
  return {
      {kPlaces, Form::property, "exists", "", "boolean",
       "False once its instance has closed, an edit has removed it, or it is unmade.",
       [](ScriptCall& call) {
         return call.give_truth(static_cast<bool>(find_place(call.run(), call.handle())));
       }},
      {kPlaces, Form::property, "id", "", "string",
       "`zone:room`, `zone:x3y4`, or for a made room `zone:pattern/key`.", id_of_place},
      {kPlaces, Form::property, "name", "", "string", "A room's title, or the zone's name.",
       [](ScriptCall& call) { return call.give_text(title_of(call.place()).chars); }},
      {kPlaces, Form::property, "zone", "", "Zone", "The one that it is in.", zone_of_place},
      {kPlaces, Form::property, "x", "", "integer?", "On a grid, from 0 in the west.", coordinate<&Point::x>},
      {kPlaces, Form::property, "y", "", "integer?", "From 0 in the north.", coordinate<&Point::y>},
      {kPlaces, Form::property, "is_wall", "", "boolean", "Of a cell that nobody can stand in.",
       [](ScriptCall& call) { return call.give_truth(open_place_at(call.place()) != call.place()); }},
      {kPlaces, Form::property, "is_dark", "", "boolean", "Of a room that needs a light, and has none.",
       [](ScriptCall& call) {
         return call.give_truth(room_of(call.place()) != nullptr && is_dark(call.place()));
       }},
      {kPlaces, Form::query, "players", "radius?: integer", "Creature[]",
       "Those who are there, or on a grid within so many cells.",
       [](ScriptCall& call) { return call.give_all(players_among(things_in(call, 2))); }},
      {kPlaces, Form::query, "monsters", "id?: MonsterId, radius?: integer", "Creature[]",
       "The monsters that are there, or only those of one kind.",
       [](ScriptCall& call) { return call.give_all(monsters_among(call, things_in(call, 3), 2)); }},
      {kPlaces, Form::query, "items", "id?: ItemId, radius?: integer", "Item[]",
       "The items, gold and corpses that are there, or only those of one kind.",
       [](ScriptCall& call) { return call.give_all(items_among(call, things_in(call, 3), 2)); }},
      {kPlaces, Form::query, "exits", "", "string[]", "The names of its ways out.", exit_names},
      {kPlaces, Form::query, "beyond", "exit: string", "Place?", "Where one leads.", place_past},
      {kPlaces, Form::query, "distance", "other: Place", "integer?",
       "In cells, walls aside. In rooms it is 0, 1 for the next, or else nil.", distance_to},
      {kPlaces, Form::query, "door", "exit?: string", "string?",
       "`open`, `closed` or `locked`. With no exit, it is the door that fills this cell.", state_of_door},

      {kPlaces, Form::telling, "echo", "text: Text, but?: Creature", "",
       "Tells those who are there, or on a grid who can see it.", echo_in_place},
      {kPlaces, Form::operation, "spawn", "id: SpawnId, quietly?: boolean", "Creature|Item|nil",
       "Brings a monster or an item, until the next reset. Nil if the zone has 200 such, or a made room has.",
       spawn_in_place},
      {kPlaces, Form::operation, "open_door", "exit?: string", "boolean",
       "Unlocks and opens it, from both sides.", set_door_to<DoorState::open>},
      {kPlaces, Form::operation, "close_door", "exit?: string", "boolean", "False if something stands in it.",
       set_door_to<DoorState::closed>},
      {kPlaces, Form::operation, "lock_door", "exit?: string", "boolean",
       "False if something stands in it. It needs no keyhole.", set_door_to<DoorState::locked>},
      {kPlaces, Form::operation, "open_wall", "side?: string", "boolean, string?",
       "Makes a way to the next room of a maze, or brings back a written exit. On a grid it digs out this "
       "cell, or the one on that side. It lasts until the next deal or reset.",
       set_wall<true>},
      {kPlaces, Form::operation, "close_wall", "side?: string", "boolean, string?",
       "The opposite. False, and why, for a cell that has anything in it.", set_wall<false>},
  };
}

}  // namespace riffle::world
