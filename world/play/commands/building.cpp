// Making things in the world, and destroying them.

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/conjuring.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/spawning.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/gear.hpp"
#include "world/play/commands/afar.hpp"
#include "world/play/commands/finding/entries.hpp"
#include "world/play/commands/rights.hpp"
#include "world/play/commands/spawn_names.hpp"
#include "world/play/view/gathering.hpp"

namespace riffle::world {
namespace {

Objection check_conjuring(const Call& call) {
  constexpr std::ptrdiff_t kMostConjured = 500;
  const std::string& zone = call.level().key.zone;
  if (Objection objection = check_rights(&call.actor, zone); objection || !is_zone_builder(&call.actor))
    return objection;
  if (std::ranges::count(call.world.conjured | std::views::values, zone) >= kMostConjured)
    return Refusal{fmt::format("This zone has {} conjured things. Purge some first.", kMostConjured)};
  return std::nullopt;
}

/// Another zone's shopkeeper or potion would give what that zone gives, and nothing could keep that in.
Objection check_gains_stay(const Call& call, const SpawnDef& wanted) {
  if (!is_zone_builder(&call.actor)) return std::nullopt;
  if (const std::optional<DefinitionRef>& named = wanted.monster ? wanted.monster : wanted.item) {
    const std::string zone = named->key.substr(0, named->key.find(':'));
    if (is_closed(*call.world.defs, zone) && !may_build(call.actor, zone))
      return Refusal{fmt::format("The zone {} is closed, and is not yours.", zone)};
  }
  if (call.level().is_closed) return std::nullopt;
  if (wanted.gold)
    return Refusal{"Gold could leave this zone, so you can conjure it only while the zone is closed."};
  const std::string key = wanted.monster ? wanted.monster->key : wanted.item->key;
  if (key.starts_with(call.level().key.zone + ":")) return std::nullopt;
  return Refusal{
      fmt::format("{} is another zone's, so you can conjure it only while this zone is closed.", key)};
}

enum class Conjuring : std::uint8_t {
  until_reset,
  to_keep,  ///< An item comes into the builder's hands. What a zone's builder makes still goes at a reset.
};

void take_conjured(const Call& call, const std::vector<ThingId>& made) {
  for (const ThingId id : made) {
    Thing* item = call.world.things.find(id);
    const bool can_be_taken = item != nullptr && item->is_portable() && item->place() == call.actor.place() &&
                              !barrier_between(call.world, *item, &call.actor);
    if (can_be_taken && can_carry(call.world, call.actor, heft(*item))) stow(call.world, *item, &call.actor);
  }
}

Result conjure(const Call& call, const SpawnDef& wanted, std::int64_t count, Conjuring how) {
  constexpr std::int64_t kMostAtOnce = 100;
  if (count > kMostAtOnce) return refused(fmt::format("You can make at most {} at once.", kMostAtOnce));
  if (const Objection objection = check_gains_stay(call, wanted)) return refused(objection->why);
  if (const Objection objection = how == Conjuring::to_keep ? check_storage(call.world) : std::nullopt)
    return refused(objection->why);

  const bool is_confined = is_zone_builder(&call.actor);
  const Place here = call.actor.place();
  std::vector<ThingId> made;
  while (std::ssize(made) < count) {
    Thing& thing = how == Conjuring::to_keep && !is_confined
                       ? *spawn_one(call.world, wanted, here, here.level->combat_rng)
                       : *spawn_until_reset(call.world, wanted, here);
    if (is_confined) bind_to_zone(call.world, thing);
    call.world.emit(Spawned{thing.id, Spawned::By::builder, call.actor.id});
    made.push_back(thing.id);
  }
  tell_together(call.world, made.size(), [&] { narrate_news(call.world); });
  if (how == Conjuring::to_keep) take_conjured(call, made);
  return done();
}

Result spawn(const Call& call) {
  if (const Objection objection = check_conjuring(call)) return refused(objection->why);
  std::vector<std::string_view> words = split_words(call.args);
  std::optional<std::int64_t> count;
  const auto take_count = [&](std::string_view word) {
    return !count && (count = parse_count(word, kMostGold)).has_value();
  };
  if (words.size() > 1 && take_count(words.front())) words.erase(words.begin());
  std::string_view kind;
  if (words.size() > 1 && (words.front() == "monster" || words.front() == "item")) {
    kind = words.front();
    words.erase(words.begin());
  }
  if (words.size() > 1 && take_count(words.back())) words.pop_back();
  if (words.size() != 1 || count == 0) return wrong_usage();

  SpawnDef wanted = spawn_named(*call.world.defs, call.level().key.zone, kind, words.front());
  if (lowercase(words.front()) == "gold" && kind.empty() && count)
    wanted = {.gold = exactly(*std::exchange(count, 1))};
  if (!wanted.monster && !wanted.item && !wanted.gold) {
    if (lowercase(words.front()) == "gold") return refused("Say how much: spawn gold AMOUNT");
    return refused(fmt::format("There is no monster or item {}.", in_quotes(words.front())));
  }
  return conjure(call, wanted, count.value_or(1), Conjuring::until_reset);
}

Result load_definition(const Call& call) {
  if (const Objection objection = check_conjuring(call)) return refused(objection->why);
  const std::vector<std::string_view> words = split_words(call.args);
  if (words.size() != 2 && words.size() != 3) return wrong_usage();
  const std::optional<Category> category = category_called(words[0]);
  const std::optional<std::int64_t> count = words.size() == 3 ? parse_count(words[2], kMostGold) : 1;
  if ((category != Category::monster && category != Category::item) || count < 1) return wrong_usage();

  const WorldDefs& defs = *call.world.defs;
  const std::string_view kind = enum_name(*category);
  const std::string numbered = key_for_number(defs, *category, words[1]);
  const SpawnDef wanted =
      spawn_named(defs, call.level().key.zone, kind, numbered.empty() ? words[1] : numbered);
  if (!wanted.monster && !wanted.item)
    return refused(
        fmt::format("There is no {0} {1}. To look for one: vnum {0} WORD", kind, in_quotes(words[1])));
  return conjure(call, wanted, *count, Conjuring::to_keep);
}

Result purge(const Call& call) {
  if (const Objection objection = check_rights(&call.actor, call.level().key.zone))
    return refused(objection->why);
  std::vector<Thing*> things = call.level().things.at(call.actor.place().spot);
  if (call.on_grid() && !call.args.empty()) {
    const auto is_elsewhere = [&](const Thing& thing) { return thing.place() != call.actor.place(); };
    std::ranges::copy(only(things_in_sight(call.actor), is_elsewhere), std::back_inserter(things));
  }
  std::erase_if(things, [](const Thing* thing) {
    return thing->is_player() || (thing->kind == ThingKind::corpse && thing->claim());
  });
  const Chosen chosen =
      choose(call.args.empty() ? "all" : call.args, things,
             {{wording<"missing.to_purge", "There is no {words|empty=such thing|{words}} here to purge.">,
               Stakes::costly, Number::several}});
  if (!chosen) return refused(chosen.why_not);
  if (const Objection objection = check_storage(call.world)) return refused(objection->why);
  for (const auto& [thing, portion] : chosen.picks) {
    if (thing->gone) continue;
    Thing& doomed = portion_of(call.world, *thing, thing->is_portable() ? portion : std::nullopt);
    remove_from_play(call.world, doomed, Removed::By::builder, &call.actor);
  }
  tell_together(call.world, chosen.picks.size(), [&] { narrate_news(call.world); });
  return done();
}

/// What is a player's stays: what they have held, their pets, and all in a room that keeps its items.
bool is_swept_by_zpurge(const World& world, const Thing& thing) {
  if (thing.is_player() || thing.claim()) return false;
  if (!thing.monster) return !keeps_items(thing.place());
  const Thing* leader = world.things.find(body_of(thing).leader);
  return leader == nullptr || !leader->is_player();
}

std::int64_t purge_level(World& world, Level& level) {
  const std::vector<Thing*> doomed =
      level.things.all_that([&](const Thing& thing) { return is_swept_by_zpurge(world, thing); });
  for (Thing* thing : doomed) remove_from_play(world, *thing, Removed::By::effect);
  return std::ssize(doomed);
}

void purge_zone(const Order& order) {
  World& world = order.world;
  const bool is_of_all = order.args == "*";
  const FoundZone found = is_of_all ? FoundZone{} : find_zone(world, order.by, order.args);
  if (!is_of_all && found.zone == nullptr) return order.refuse(found.why_not);
  if (const Objection objection = check_rights(order.by, is_of_all ? "*" : found.zone->id))
    return order.refuse(objection->why);
  if (const Objection objection = check_storage(world)) return order.refuse(objection->why);

  std::int64_t purged = 0;
  if (is_of_all) {
    for (const auto& [key, level] : world.levels) {
      if (key.instance == InstanceId{}) purged += purge_level(world, *level);
    }
  } else if (Level* level = level_at_hand(world, order.by, found.zone->id)) {
    purged = purge_level(world, *level);
  }
  order.report({fmt::format("Purged {} from {}.", counted(purged, "thing"),
                            is_of_all ? "the shared world" : found.zone->name)});
}

}  // namespace

std::vector<Command> building_commands() {
  constexpr Role kInOwnZones = Role::zone_builder;
  return {
      {.name = "spawn",
       .role = kInOwnZones,
       .usage = "spawn [COUNT] [monster | item] [ZONE:]ID | gold AMOUNT",
       .help = "Make a monster, an item or gold here. Unless it is taken, it lasts until the next reset.",
       .run = spawn},
      {.name = "purge",
       .role = kInOwnZones,
       .in_full = true,
       .usage = "purge [THING]",
       .help = "Destroy one thing, or all that is here but players and their corpses.",
       .run = purge},
      {.name = "load",
       .role = kInOwnZones,
       .in_full = true,
       .gives_way = true,
       .usage = "load mob | obj NUMBER | [ZONE:]ID [COUNT]",
       .help = "Make a monster here, or an item in your hands. Unlike what you spawn, it outlasts a reset.",
       .run = load_definition},
      {.name = "zpurge",
       .role = kInOwnZones,
       .in_full = true,
       .usage = "zpurge [ZONE | *]",
       .help = "Destroy a zone's monsters and items, but for pets and what players have left.",
       .order = purge_zone},
  };
}

}  // namespace riffle::world
