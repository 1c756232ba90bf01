#include <fmt/format.h>

#include <algorithm>
#include <set>

#include <ranges>
#include "world/base/words.hpp"
#include "world/base/work.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/engine/rules/awaiting.hpp"
#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/conjuring.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/destinations.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/rules/moving.hpp"
#include "world/engine/rules/spawning.hpp"
#include "world/engine/rules/speaking.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/places.hpp"
#include "world/engine/state/sanctions.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/vaults.hpp"
#include "world/language/nouns.hpp"
#include "world/play/commands/afar.hpp"
#include "world/play/commands/dispatch.hpp"
#include "world/play/commands/rights.hpp"
#include "world/play/commands/spawn_names.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/gathering.hpp"
#include "world/play/view/quest_view.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kMostListed = 200;

/// Enough of those who are away, and who have something of that name, to fill a list.
void unpack_owners_of(World& world, const std::vector<std::string>& words) {
  std::set<const ItemKind*> named;
  for (const auto& [key, kind] : world.catalog) {
    if (fit_of(words, kind.def->keywords) != Fit::none ||
        fit_of(words, keywords_of(kind.def->disguise)) != Fit::none)
      named.insert(&kind);
  }
  if (fit_of(words, {"gold", "coins"}) != Fit::none) named.insert(nullptr);
  if (named.empty() || world.packed_things == 0) return;

  std::size_t owners = 0;
  count_work(cost::kGlance, world.packed_things);
  for (const auto& [name, player] : world.names) {
    const auto is_named = [&](const PackedThing& packed) { return named.contains(packed.kind); };
    if (std::ranges::none_of(player->character->packed_inventory, is_named)) continue;
    unpack(world, *player);
    if (++owners == kMostListed) return;
  }
}

void where(const Order& order) {
  std::vector<std::string> lines;
  const std::vector<std::string> words = keywords_of(order.args);
  unpack_owners_of(order.world, words);
  for (const Thing* thing : order.world.things.all()) {
    if (lines.size() == kMostListed) break;
    if (order.args.empty() ? !is_online(*thing) : fit_of(words, keywords_for(*thing)) == Fit::none) continue;
    if (is_vault(*thing)) continue;
    lines.push_back(fmt::format("  {:<28}{}", name_of(*thing) + " ", location_of(order.world, *thing)));
  }
  if (lines.empty()) return order.refuse("Nothing of that name is in the world.");
  order.report(std::move(lines));
}

std::vector<std::string> facts_about(const World& world, const Thing& thing) {
  const std::string if_undefined = thing.is_player() ? "a player" : "no definition";
  std::vector<std::string> lines{fmt::format(
      "{}: {}", name_of(thing), thing.appearance() != nullptr ? thing.appearance()->key : if_undefined)};
  if (const Place place = whereabouts(thing)) lines.push_back("  At " + address_of(place));
  if (!thing.is_player())
    lines.push_back(fmt::format("  Serial {}, heft {}, spawned by: {}", thing.serial.value, heft(thing),
                                thing.state->origin.empty() ? "nothing" : thing.state->origin));
  if (thing.is_player()) {
    const Character& character = *thing.character;
    lines.push_back(fmt::format("  Role {}, level {}, experience {}{}", enum_name(character.record->role),
                                experience_level(thing), character.record->experience,
                                mute_on(world, thing) ? ", muted" : ""));
    if (freeze_on(world, thing) != nullptr) lines.back() += ", frozen";
    if (!character.record->class_id.empty()) lines.push_back("  Class " + character.record->class_id);
    for (const QuestLog::Entry& quest : quest_log(world, thing).quests)
      lines.push_back(fmt::format("  Quest {}: {}", quest.id, quest.is_finished ? "finished" : quest.step));
  }
  if (thing.creature)
    lines.push_back(fmt::format("  Health {}/{}, hittability {}, gold {}", thing.creature->body->health,
                                max_health(thing), hittability(world, thing), thing.amount()));
  if (!thing.contents().empty()) lines.push_back("  Holds " + list_names(thing.contents()));
  return lines;
}

/// Carried, or in sight.
std::vector<Thing*> things_about(const Thing& builder) {
  std::vector<Thing*> things = builder.contents();
  std::ranges::copy(things_in_sight(builder), std::back_inserter(things));
  return things;
}

void stat(const Order& order) {
  if (const Objection objection =
          check_rights(order.by, order.by != nullptr ? order.by->place().level->key.zone : ""))
    return order.refuse(objection->why);
  if (order.by != nullptr && (order.args.empty() || lowercase(order.args) == "here")) {
    const Level& level = *order.by->place().level;
    std::vector<std::string> lines{
        address_of(order.by->place()),
        fmt::format("  File {}, seed {}", level.zone->file, level.state->seed.value)};
    for (const Way& way : level.ways_from(order.by->place().spot))
      lines.push_back(fmt::format("  {} leads to {}", way.name,
                                  way.to ? level.layout->name_of(*way.to) : way.away->written));
    lines.push_back("  Holds " + list_names(level.things.at(order.by->place().spot)));
    return order.report(std::move(lines));
  }
  if (order.args.empty()) return order.refuse_usage();
  Chosen chosen = order.by != nullptr ? choose(order.args, things_about(*order.by)) : Chosen{};
  if (!chosen && !is_zone_builder(order.by)) chosen = choose_player(order.world, order.args, true);
  if (!chosen) return order.refuse(chosen.why_not);
  if (chosen.one().is_player()) unpack(order.world, chosen.one());
  order.report(facts_about(order.world, chosen.one()));
}

Result go_straight_to(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  World& world = call.world;
  if (const Objection objection = check_storage(world)) return refused(objection->why);
  if (!may_build(call.actor, call.level().key.zone) && in_fight(world, call.actor))
    return refused("Outside your own zones you have to finish your fights.");
  Place to;
  if (const auto spot = call.level().layout->find(call.args);
      spot && may_build(call.actor, call.level().key.zone) &&
      (!call.on_grid() || is_open(call.level().grid()->tiles[spot->value]))) {
    to = {&call.level(), *spot};
  } else if (const auto place = place_or_made_room(*world.defs, call.args)) {
    if (const Objection objection = check_rights(&call.actor, place->zone)) return refused(objection->why);
    if (const Objection objection = check_entry(world, call.actor, *place)) return refused(objection->why);
    if (await_instance(world, call.actor, *place, Travel::teleport)) return done();
    to = resolve(world, call.actor, *place);
  } else if (const Chosen player = choose_player(world, call.args)) {
    to = player.one().place();
    if (const Objection objection = check_rights(&call.actor, to.level->key.zone))
      return refused(objection->why);
  }
  if (!to)
    return refused(fmt::format(
        "There is no place or player {}{}", in_quotes(call.args),
        nearest(call.args, world.defs->zone_ids()) ? suggestion(call.args, world.defs->zone_ids()) : "."));
  move(world, call.actor, to, Travel::teleport);
  return done();
}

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
  const std::string& key = wanted.monster ? wanted.monster->key : wanted.item->key;
  if (key.starts_with(call.level().key.zone + ":")) return std::nullopt;
  return Refusal{
      fmt::format("{} is another zone's, so you can conjure it only while this zone is closed.", key)};
}

Result spawn(const Call& call) {
  constexpr std::int64_t kMostAtOnce = 100;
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
  if (count > kMostAtOnce) return refused(fmt::format("You can make at most {} at once.", kMostAtOnce));
  if (const Objection objection = check_gains_stay(call, wanted)) return refused(objection->why);

  for (std::int64_t made = 0; made < count.value_or(1); ++made) {
    Thing& thing = *spawn_until_reset(call.world, wanted, call.actor.place());
    if (is_zone_builder(&call.actor)) bind_to_zone(call.world, thing);
    call.world.emit(Spawned{thing.id, Spawned::By::builder, call.actor.id});
  }
  tell_together(call.world, static_cast<std::size_t>(count.value_or(1)), [&] { narrate_news(call.world); });
  return done();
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

Result force(const Call& call) {
  const std::vector<Split> splits = all_splits(call.args, {});
  if (splits.empty()) return wrong_usage();
  // Or else a monster could do their talking.
  if (const Objection objection = check_voice(call.world, call.actor)) return refused(objection->why);
  const std::vector<Thing*> monsters =
      only(things_in_sight(call.actor), [](const Thing& thing) { return thing.monster != nullptr; });
  const auto named_by = [&](const Split& split) {
    return choose(
        split.first, monsters,
        {{wording<"missing.monster", "You see no monster {words|empty=such thing|{words}} here.">}});
  };
  // The longest name that fits, or else the first word.
  const Split split = *std::find_if(splits.begin(), splits.end() - 1, named_by);
  const std::string_view line = split.second;
  const Chosen chosen = named_by(split);
  if (!chosen) return refused(chosen.why_not);
  const std::string who = capitalized(definite(chosen.one()));
  const Result result = run_command(call.world, call.commands, chosen.one(), line);
  return result.kind == Result::Kind::refused ? refused(fmt::format("{} is told: {}", who, result.why))
                                              : done();
}

}  // namespace

std::vector<Command> building_commands() {
  constexpr Role kBuilder = Role::builder;
  constexpr Role kInOwnZones = Role::zone_builder;
  return {
      {.name = "where",
       .role = kBuilder,
       .usage = "where [NAME]",
       .help = "Find the players, or anything of that name.",
       .order = where},
      {.name = "stat",
       .role = kInOwnZones,
       .usage = "stat [THING | PLAYER]",
       .help = "See the facts about this place, something near, or any player.",
       .order = stat},
      {.name = "goto",
       .role = kInOwnZones,
       .usage = "goto PLACE | PLAYER",
       .help = "Go straight to a zone, zone:room or player.",
       .run = go_straight_to},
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
      {.name = "force",
       .role = kBuilder,
       .quotes_commands = true,
       .usage = "force MONSTER COMMAND",
       .help = "Have a monster in sight give a command, as a player would: force cat say Hello.",
       .run = force},
  };
}

}  // namespace riffle::world
