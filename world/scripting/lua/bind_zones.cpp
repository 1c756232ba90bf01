#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/footing.hpp"
#include "world/engine/rules/resets.hpp"
#include "world/engine/state/time_of_day.hpp"
#include "world/play/view/telling.hpp"
#include "world/scripting/lua/confinement.hpp"
#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/names.hpp"
#include "world/scripting/lua/picking.hpp"
#include "world/scripting/lua/zone_script.hpp"

// A zone as a whole, and the world.

namespace riffle::world {
namespace {

const ZoneDef& definition_of(const ScriptCall& call) {
  const ZoneDef* zone = find_in(call.defs().zones, call.handle().zone);
  if (zone == nullptr) throw ScriptError(fmt::format("the zone {} is gone", call.handle().zone));
  return *zone;
}

const Level* level_to_look_into(const ScriptCall& call) {
  check_reach(call, PlaceRef{std::string{call.handle().zone}});
  return find_level(call.run(), call.handle());
}

std::vector<Thing*> things_of_zone(const ScriptCall& call) {
  const Level* level = level_to_look_into(call);
  return level != nullptr ? level->things.all_with_kept_that(std::not_fn(&Thing::is_kept))
                          : std::vector<Thing*>{};
}

std::vector<Thing*> creatures_of_zone(const ScriptCall& call) {
  const Level* level = level_to_look_into(call);
  if (level == nullptr) return {};
  return level->things.all_that([](const Thing& thing) { return thing.creature != nullptr; });
}

std::vector<Thing*> players_of_zone(const ScriptCall& call) {
  const Level* level = level_to_look_into(call);
  return level != nullptr ? level->players : std::vector<Thing*>{};
}

int place_of_zone(ScriptCall& call) {
  Level& level = call.level();
  const std::string_view name = call.has(2) ? call.raw_text(2) : "";
  if (name.empty())
    return call.give(level.zone->has_places() ? Place{&level, level.layout->entrance()} : Place{});
  if (name == PlaceRef::kAnywhere) return call.give(any_safe_place(level));
  const std::optional<Spot> spot = spot_named(*level.layout, name);
  return call.give(spot ? Place{&level, *spot} : Place{});
}

int echo_in_zone(ScriptCall& call) {
  send_to_all(call.world(), players_of_zone(call), call.prose(2));
  return 0;
}

template <bool kRestocks>
int shuffle_zone(ScriptCall& call) {
  World& world = call.world();
  Level& level = call.level();
  const auto seed = call.has(2) ? std::optional{Seed{static_cast<std::uint64_t>(
                                      call.whole(2, 0, std::numeric_limits<std::int64_t>::max()))}}
                                : std::nullopt;
  if (!kRestocks && !level.zone->maze)
    throw ScriptError(fmt::format("the zone {} has no maze to deal", level.key.zone));
  // During a reload, the level has yet to be fitted to its new definition.
  if (is_being_dealt(world, level) || level.zone != world.defs->zone(level.key.zone))
    return call.give_truth(false);
  if (kRestocks) {
    reset_level(world, level, seed);
  } else {
    redeal_level(world, level, seed);
  }
  return call.give_truth(true);
}

int depth_of_zone(ScriptCall& call) {
  const Level* level = call.script().run != nullptr ? find_level(call.run(), call.handle()) : nullptr;
  return call.give_number(level != nullptr ? level->depth() : definition_of(call).depth);
}

int instance_number(ScriptCall& call) {
  const Level* level = find_level(call.run(), call.handle());
  if (level == nullptr || level->key.instance == InstanceId{}) return call.give_nil();
  return call.give_number(static_cast<std::int64_t>(level->key.instance.value));
}

int all_players(ScriptCall& call) {
  std::vector<Thing*> players;
  for (const auto& [name, player] : call.world().online) {
    if (player->place() && reaches(call.script(), player->place())) players.push_back(player);
  }
  return call.give_all(players_among(std::move(players)));
}

int player_named(ScriptCall& call) {
  const auto found = call.world().online.find(lowercase(call.raw_text(2)));
  if (found == call.world().online.end() || !found->second->place() || is_unseen_staff(*found->second))
    return call.give_nil();
  return call.give(reaches(call.script(), found->second->place()) ? found->second : nullptr);
}

int zone_handle(ScriptCall& call) {
  const std::string id = lowercase(call.raw_text(2));
  if (!call.defs().zones.contains(id))
    throw ScriptError(fmt::format("no zone {}{}", in_quotes(id), suggestion(id, call.defs().zone_ids())));
  push_handle(call.thread, {.kind = HandleKind::zone, .zone = id});
  return 1;
}

int echo_to_all(ScriptCall& call) {
  tell_everyone(call.world(), call.prose(2));
  return 0;
}

int seconds_played(ScriptCall& call) {
  lua_pushnumber(call.thread, static_cast<double>(call.world().now.count) / kTicksPerSecond);
  return 1;
}

}  // namespace

std::vector<Member> zone_members() {
  using Form = Member::Form;
  constexpr HandleKinds kZones{HandleKind::zone};
  constexpr HandleKinds kWorld{HandleKind::world};
  return {
      {kZones, Form::property, "id", "", "string", "Its file's name.",
       [](ScriptCall& call) { return call.give_text(call.handle().zone); }},
      {kZones, Form::property, "name", "", "string", "As players read it.",
       [](ScriptCall& call) { return call.give_text(definition_of(call).name); }},
      {kZones, Form::property, "depth", "", "integer", "Its level in its adventure, or in its run.",
       depth_of_zone},
      {kZones, Form::property, "instance", "", "integer?", "The number of a private copy.", instance_number},
      {kZones, Form::property, "exists", "", "boolean",
       "Whether it has places now. A private zone has none outside its instances.",
       [](ScriptCall& call) { return call.give_truth(find_level(call.run(), call.handle()) != nullptr); }},
      {kZones, Form::query, "place", "name?: string", "Place?",
       "By its name; `*` for any that is safe; or else the entrance.", place_of_zone},
      {kZones, Form::query, "players", "", "Creature[]", "Those inside.",
       [](ScriptCall& call) { return call.give_all(players_among(players_of_zone(call))); }},
      {kZones, Form::query, "monsters", "id?: MonsterId", "Creature[]",
       "The monsters that are in it, or only those of one kind.",
       [](ScriptCall& call) { return call.give_all(monsters_among(call, creatures_of_zone(call), 2)); }},
      {kZones, Form::query, "items", "id?: ItemId", "Item[]",
       "The items that lie about in it, or only those of one kind.",
       [](ScriptCall& call) { return call.give_all(items_among(call, things_of_zone(call), 2)); }},
      {kZones, Form::telling, "echo", "text: Text", "", "Tells all who are inside.", echo_in_zone},
      {kZones, Form::operation, "deal", "seed?: integer", "boolean",
       "Deals its maze anew around whatever is in it. A big one follows a moment later; false if one is "
       "under way.",
       shuffle_zone<false>},
      {kZones, Form::operation, "reset", "seed?: integer", "boolean", "The same, and resets it.",
       shuffle_zone<true>},

      {kWorld, Form::property, "hour", "", "integer", "Of the game's day, from 0 to 23.",
       [](ScriptCall& call) { return call.give_number(hour_of_day(call.world())); }},
      {kWorld, Form::property, "day", "", "integer", "From 1.",
       [](ScriptCall& call) { return call.give_number(day_number(call.world())); }},
      {kWorld, Form::property, "is_night", "", "boolean", "From 20:00 until 6:00.",
       [](ScriptCall& call) { return call.give_truth(is_now(call.world(), kNighttime)); }},
      {kWorld, Form::property, "time", "", "number", "Seconds of game time since the world began.",
       seconds_played},
      {kWorld, Form::query, "players", "", "Creature[]", "All who are in the game, by name.", all_players},
      {kWorld, Form::query, "player", "name: string", "Creature?", "One of them.", player_named},
      {kWorld, Form::query, "zone", "id: string", "Zone", "Another zone, as `zone` is this one.",
       zone_handle},
      {kWorld, Form::telling, "echo", "text: Text", "", "Tells them all.", echo_to_all},
  };
}

}  // namespace riffle::world
