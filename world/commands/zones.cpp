#include <fmt/format.h>

#include <charconv>

#include "world/base/words.hpp"
#include "world/commands/command.hpp"
#include "world/documents/diagnostic.hpp"
#include "world/rules/resets.hpp"
#include "world/saving/sleeping.hpp"
#include "world/sight/naming.hpp"

// Commands about whole zones.

namespace riffle::world {
namespace {

std::string no_such_zone(std::string_view name, const std::vector<std::string_view>& ids) {
  return fmt::format("There is no zone {}{}", in_quotes(name),
                     nearest(name, ids) ? suggestion(name, ids) : ".");
}

void reset(const Order& order) {
  constexpr std::string_view kSeedFlag = "--seed";
  World& world = order.world;
  const std::string args = lowercase(replaced(order.args, "--seed=", "--seed "));
  const std::size_t flag = args.find(kSeedFlag);
  const std::string_view name = trimmed(std::string_view{args}.substr(0, flag));
  std::optional<Seed> seed;
  if (flag != std::string::npos) {
    const std::string_view number = trimmed(std::string_view{args}.substr(flag + kSeedFlag.size()));
    const auto [end, error] = std::from_chars(number.begin(), number.end(), seed.emplace().value);
    if (error != std::errc{} || end != number.end()) return order.refuse("A seed is a whole number from 0.");
  }
  Level* here = order.by != nullptr ? order.by->place().level : nullptr;
  if (name.empty() && here == nullptr) return order.refuse_usage();
  if (here != nullptr && (name.empty() || name == here->key.zone))
    return reset_level(world, *here, seed, order.asker);
  if (!world.atlas->zone(name)) return order.refuse(no_such_zone(name, world.atlas->zone_ids()));

  std::vector<Level*> levels;
  for (const auto& [key, level] : world.levels) {
    if (key.zone == name) levels.push_back(level.get());
  }
  if (levels.empty())
    return order.report({fmt::format("Nobody is in {}, so there is nothing to reset.", name)});
  for (Level* level : levels)
    reset_level(world, *level, seed, level == levels.back() ? order.asker : Asker{});
}

std::string next_reset_of(const World& world, const ZoneDef& zone, std::int64_t instances) {
  if (zone.is_private) return "private: " + counted(instances, "instance");
  const Level* level = world.level({InstanceId{}, zone.id});
  if (level != nullptr && level->stocking) return "under way";
  if (level == nullptr || !level->state->next_reset) return "never";
  const Tick next = *level->state->next_reset;
  return next > world.now ? "in " + spelled(next - world.now) : "when empty";
}

std::string what_is_kept(const MissingZone& zone) {
  return fmt::format("{}, {} ({} of them players') and {}", counted(zone.levels, "level"),
                     counted(zone.things, "thing"), zone.owned_things, counted(zone.scores, "high score"));
}

void list_zones(const Order& order) {
  struct Use {
    std::int64_t instances = 0;
    std::size_t players = 0;
  };
  const World& world = order.world;
  std::map<std::string_view, Use> uses;
  for (const auto& [key, level] : world.levels) {
    ++uses[key.zone].instances;
    uses[key.zone].players += level->players.size();
  }
  std::vector<std::string> lines{
      fmt::format("{:<16}{:<28}{:>8}  {}", "Zone", "Name", "Players", "Next reset")};
  for (const auto& [id, zone] : world.atlas->zones)
    lines.push_back(fmt::format("{:<16}{:<28}{:>8}  {}", id + " ", zone->name, uses[id].players,
                                next_reset_of(world, *zone, uses[id].instances)));
  for (const auto& [id, zone] : missing_zones(world))
    lines.push_back(fmt::format("{:<16}missing; asleep: {}", id + " ", what_is_kept(zone)));
  order.report(std::move(lines));
}

void forget(const Order& order) {
  World& world = order.world;
  const std::string name = lowercase(order.args);
  if (name.empty()) return order.refuse_usage();
  if (world.atlas->zone(name))
    return order.refuse(
        fmt::format("The zone {} is still there. Remove its file and reload first.", in_quotes(name)));
  const auto missing = missing_zones(world);
  const auto zone = missing.find(name);
  if (zone == missing.end())
    return order.refuse(fmt::format("Nothing is kept of a zone {}. To see what is: zones", in_quotes(name)));
  if (const Objection objection = check_storage(world)) return order.refuse(objection->why);
  forget_zone(world, name);
  std::vector<std::string> lines{fmt::format("Forgot {}: {}.", name, what_is_kept(zone->second))};
  if (zone->second.owned_things > 0)
    lines.emplace_back("What players had left there is waiting for them at home.");
  order.report(std::move(lines));
}

}  // namespace

std::vector<Command> zone_commands() {
  return {
      {.name = "reset",
       .role = Role::builder,
       .in_full = true,
       .usage = "reset ZONE [--seed N]",
       .help = "Reset a zone at once, and deal its maze anew.",
       .order = reset},
      {.name = "zones",
       .role = Role::builder,
       .help = "List the zones, with the time to each next reset, and those that are missing.",
       .order = list_zones},
      {.name = "forget",
       .role = Role::admin,
       .in_full = true,
       .since = Release::second,
       .usage = "forget ZONE",
       .help =
           "Discard all that is kept of a zone that is gone for good. What players left there is taken home.",
       .order = forget},
  };
}

}  // namespace riffle::world
