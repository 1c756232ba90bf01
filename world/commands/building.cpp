#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "world/base/words.hpp"
#include "world/commands/command.hpp"
#include "world/commands/finding.hpp"
#include "world/documents/diagnostic.hpp"
#include "world/rules/carrying.hpp"
#include "world/rules/effects.hpp"
#include "world/rules/goals.hpp"
#include "world/rules/moving.hpp"
#include "world/rules/resets.hpp"
#include "world/rules/spawning.hpp"
#include "world/sight/sight.hpp"
#include "world/state/stats.hpp"
#include "world/view/naming.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

std::string address_of(Place place) {
  const LevelKey& key = place.level->key;
  return fmt::format("{}:{}{}", key.zone, place.level->layout->name_of(place.spot),
                     key.instance == InstanceId{} ? "" : fmt::format(" (instance {})", key.instance.value));
}

void reset(const Order& order) {
  World& world = order.world;
  const std::string args = lowercase(replaced(order.args, "--seed=", "--seed "));
  const auto [name, number] = split_at(args, {"--seed"}, false);
  std::optional<Seed> seed;
  if (name.size() != args.size()) {
    const auto [end, error] = std::from_chars(number.begin(), number.end(), seed.emplace().value);
    if (error != std::errc{} || end != number.end()) return order.refuse("A seed is a whole number from 0.");
  }
  Level* here = order.by != nullptr ? order.by->place.level : nullptr;
  if (name.empty() && here == nullptr) return order.refuse_usage();
  if (here != nullptr && (name.empty() || name == here->key.zone))
    return reset_level(world, *here, seed, order.asker);
  const auto zone = world.atlas->zone(name);
  if (!zone)
    return order.refuse(fmt::format(
        "There is no zone {}{}", in_quotes(name),
        nearest(name, world.atlas->zone_ids()) ? suggestion(name, world.atlas->zone_ids()) : "."));
  std::vector<Level*> levels;
  for (const auto& [key, level] : world.levels) {
    if (key.zone == name) levels.push_back(level.get());
  }
  if (levels.empty())
    return order.report({fmt::format("Nobody is in {}, so there is nothing to reset.", name)});
  for (Level* level : levels) {
    if (world.level(level->key) == level)
      reset_level(world, *level, seed, level == levels.back() ? order.asker : Asker{});
  }
}

void list_zones(const Order& order) {
  const World& world = order.world;
  std::map<std::string_view, std::pair<std::size_t, std::size_t>> live;
  for (const auto& [key, level] : world.levels) {
    ++live[key.zone].first;
    live[key.zone].second += level->players.size();
  }
  std::vector<std::string> lines{
      fmt::format("{:<16}{:<28}{:>8}  {}", "Zone", "Name", "Players", "Next reset")};
  for (const auto& [id, zone] : world.atlas->zones) {
    const Level* level = world.level({InstanceId{}, id});
    std::string next = zone->is_private
                           ? "private: " + counted(static_cast<std::int64_t>(live[id].first), "instance")
                           : "never";
    if (level != nullptr && level->next_reset)
      next = *level->next_reset > world.now ? "in " + spelled(*level->next_reset - world.now) : "when empty";
    lines.push_back(fmt::format("{:<16}{:<28}{:>8}  {}", id + " ", zone->name, live[id].second, next));
  }
  order.report(std::move(lines));
}

void where(const Order& order) {
  constexpr std::size_t kMostListed = 200;
  std::vector<std::string> lines;
  for (const Thing* thing : order.world.things.all()) {
    if (lines.size() == kMostListed) break;
    if (order.args.empty() ? !is_seated(*thing) : !fits(order.args, keywords_for(*thing))) continue;
    const Thing& root = outermost(*thing);
    const std::string place = root.place ? address_of(root.place)
                                         : fmt::format("{}:{} (away)", root.character->away_at.level.zone,
                                                       root.character->away_at.spot);
    lines.push_back(fmt::format("  {:<28}{}{}", name_of(*thing) + " ", place,
                                &root == thing ? "" : ", with " + name_of(root)));
  }
  if (lines.empty()) return order.refuse("Nothing of that name is in the world.");
  order.report(std::move(lines));
}

std::vector<std::string> facts_about(const World& world, const Thing& thing) {
  std::vector<std::string> lines{fmt::format("{}: {}", name_of(thing),
                                             thing.appearance() != nullptr ? thing.appearance()->key
                                             : thing.is_player()           ? "a player"
                                                                           : "no definition")};
  if (const Place place = whereabouts(thing)) lines.push_back("  At " + address_of(place));
  if (!thing.is_player())
    lines.push_back(fmt::format("  Serial {}, heft {}, spawned by: {}", thing.serial.value, heft(thing),
                                thing.origin.empty() ? "nothing" : thing.origin));
  if (thing.is_player()) {
    const Character& character = *thing.character;
    lines.push_back(fmt::format("  Role {}, level {}, experience {}{}",
                                kRoleNames.at(static_cast<std::size_t>(character.role)), level_of(character),
                                character.experience, character.muted ? ", muted" : ""));
  }
  if (thing.creature)
    lines.push_back(fmt::format("  Health {}/{}, hittability {}, gold {}", thing.creature->health,
                                max_health(thing), hittability(world, thing), thing.amount));
  if (!thing.contents.empty()) lines.push_back("  Holds " + list_names(thing.contents));
  return lines;
}

void stat(const Order& order) {
  if (order.by != nullptr && (order.args.empty() || lowercase(order.args) == "here")) {
    const Level& level = *order.by->place.level;
    std::vector<std::string> lines{address_of(order.by->place),
                                   fmt::format("  File {}, seed {}", level.zone->file, level.seed.value)};
    for (const Way& way : level.ways_from(order.by->place.spot))
      lines.push_back(fmt::format("  {} leads to {}", way.name,
                                  way.to ? level.layout->name_of(*way.to) : way.away->written));
    lines.push_back("  Holds " + list_names(level.things.at(order.by->place.spot)));
    return order.report(std::move(lines));
  }
  if (order.args.empty()) return order.refuse_usage();
  Choices chosen = order.by != nullptr ? choose_nearby(*order.by, order.args) : Choices{};
  if (!chosen && order.by != nullptr) chosen = choose(order.args, things_in_sight(*order.by), "");
  if (!chosen) chosen = choose_player(order.world, order.args, true);
  if (!chosen) return order.refuse(chosen.why_not);
  order.report(facts_about(order.world, chosen.one()));
}

Outcome go_to(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  World& world = call.world;
  if (const Objection objection = check_storage(world)) return refused(objection->why);
  Place to;
  if (const auto spot = call.level().layout->find(call.args);
      spot && (!call.on_grid() || is_open(call.level().grid()->tiles[spot->value]))) {
    to = {&call.level(), *spot};
  } else if (const auto place = world.atlas->place(call.args)) {
    if (const Objection objection = check_entry(world, call.actor, *place)) return refused(objection->why);
    to = resolve(world, call.actor, *place);
  } else if (const Choices player = choose_player(world, call.args)) {
    to = player.one().place;
  }
  if (!to)
    return refused(fmt::format(
        "There is no place or player {}{}", in_quotes(call.args),
        nearest(call.args, world.atlas->zone_ids()) ? suggestion(call.args, world.atlas->zone_ids()) : "."));
  narrate(world, {.pattern = "$n vanishes.", .actor = &call.actor, .tells_actor = false});
  transport(world, call.actor, to, "$n appears out of nowhere.");
  return done();
}

Outcome spawn(const Call& call) {
  World& world = call.world;
  auto [kind, name] = first_word(call.args);
  if (name.empty()) std::swap(kind, name);
  if (name.empty()) return wrong_usage();
  const bool local = name.find(':') == std::string_view::npos;
  std::vector<std::string> keys{local ? fmt::format("{}:{}", call.level().key.zone, name)
                                      : std::string{name}};
  for (const auto& [id, zone] : world.atlas->zones) {
    if (local) keys.push_back(fmt::format("{}:{}", id, name));
  }
  SpawnDef wanted{.id = effect_origin(call.level())};
  for (const std::string& key : keys) {
    if (wanted.monster || wanted.item) break;
    if (kind != "item" && world.atlas->monster(key)) wanted.monster = DefinitionRef{key};
    if (kind != "monster" && !wanted.monster && world.atlas->item(key)) wanted.item = DefinitionRef{key};
  }
  Thing* made = spawn_one(world, wanted, call.actor.place, call.level().luck);
  if (made == nullptr) return refused(fmt::format("There is no monster or item {}.", in_quotes(name)));
  narrate(world, {"$n $(conjure|conjures) $o.", &call.actor, nullptr, made});
  return done();
}

Outcome purge(const Call& call) {
  std::vector<Thing*> things = call.level().things.at(call.actor.place.spot);
  if (call.on_grid() && !call.args.empty())
    std::ranges::copy(things_in_sight(call.actor), std::back_inserter(things));
  std::erase_if(things, [](const Thing* thing) {
    return thing->is_player() || (thing->kind == ThingKind::corpse && thing->claim);
  });
  const Choices chosen =
      choose(call.args.empty() ? "all" : call.args, things, "There is no {} here to purge.");
  if (!chosen) return refused(chosen.why_not);
  if (const Objection objection = check_storage(call.world)) return refused(objection->why);
  for (Thing* thing : chosen.things) {
    if (thing->gone) continue;
    narrate(call.world, {"$n $(unmake|unmakes) $o.", &call.actor, nullptr, thing});
    call.world.ledger.note_precious(*thing);
    dissolve(call.world, *thing);
  }
  check_cleared(call.world, call.level());
  return done();
}

}  // namespace

std::vector<Command> building_commands() {
  constexpr Role kBuilder = Role::builder;
  return {
      {.name = "reset",
       .role = kBuilder,
       .in_full = true,
       .usage = "reset ZONE [--seed N]",
       .help = "Reset a zone at once, and deal its maze anew.",
       .order = reset},
      {.name = "zones",
       .role = kBuilder,
       .help = "List the zones, with the time to each next reset.",
       .order = list_zones},
      {.name = "where",
       .role = kBuilder,
       .usage = "where [NAME]",
       .help = "Find the players, or anything of that name.",
       .order = where},
      {.name = "stat",
       .role = kBuilder,
       .usage = "stat [THING | PLAYER]",
       .help = "See the facts about this place, something near, or any player.",
       .order = stat},
      {.name = "goto",
       .role = kBuilder,
       .usage = "goto PLACE | PLAYER",
       .help = "Go straight to a zone, zone:room or player.",
       .run = go_to},
      {.name = "spawn",
       .role = kBuilder,
       .usage = "spawn [monster | item] [ZONE:]ID",
       .help = "Make a monster or an item here. Unless it is taken, it lasts until the next reset.",
       .run = spawn},
      {.name = "purge",
       .role = kBuilder,
       .in_full = true,
       .usage = "purge [THING]",
       .help = "Destroy one thing, or all that is here but players and their corpses.",
       .run = purge},
  };
}

}  // namespace riffle::world
