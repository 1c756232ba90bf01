#include <fmt/format.h>

#include <charconv>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/content/loading/pack_reading.hpp"
#include "world/engine/rules/resets.hpp"
#include "world/engine/rules/stocking.hpp"
#include "world/engine/rules/unmaking.hpp"
#include "world/engine/saving/sleeping.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/vaults.hpp"
#include "world/play/commands/afar.hpp"
#include "world/play/commands/command.hpp"
#include "world/play/commands/rights.hpp"

// Commands about whole zones.

namespace riffle::world {
namespace {

void reset_shared_world(const Order& order) {
  std::vector<Level*> levels;
  for (const auto& [key, level] : order.world.levels) {
    if (key.instance == InstanceId{}) levels.push_back(level.get());
  }
  for (Level* level : levels) reset_level(order.world, *level);
  order.report({fmt::format("Reset {}.", counted(std::ssize(levels), "zone"))});
}

void reset(const Order& order) {
  constexpr std::string_view kSeedFlag = "--seed";
  World& world = order.world;
  const std::string args = lowercase(replaced(order.args, "--seed=", "--seed "));
  const std::size_t flag = args.find(kSeedFlag);
  std::string_view name = trimmed(std::string_view{args}.substr(0, flag));
  if (name == ".") name = {};
  if (args == "*" && !is_zone_builder(order.by)) return reset_shared_world(order);
  std::optional<Seed> seed;
  if (flag != std::string::npos) {
    const std::string_view number = trimmed(std::string_view{args}.substr(flag + kSeedFlag.size()));
    const auto [end, error] = std::from_chars(number.begin(), number.end(), seed.emplace().value);
    if (error != std::errc{} || end != number.end()) return order.refuse("A seed is a whole number from 0.");
  }
  Level* here = order.by != nullptr ? order.by->place().level : nullptr;
  if (name.empty() && here == nullptr) return order.refuse_usage();
  if (const Objection objection = check_rights(order.by, name.empty() ? here->key.zone : name))
    return order.refuse(objection->why);
  if (here != nullptr && (name.empty() || name == here->key.zone))
    return reset_level(world, *here, seed, order.asker);
  if (!world.defs->zone(name)) return order.refuse(no_such_zone(world, name));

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
  if (level != nullptr && is_in_flux(*level)) return "under way";
  if (level == nullptr || !level->state->next_reset) return "never";
  const Tick next = *level->state->next_reset;
  return next > world.now ? "in " + spelled(next - world.now) : "when empty";
}

std::string what_is_kept(const MissingZone& zone) {
  return fmt::format("{}, {} ({} of them players') and {}", counted(zone.levels, "level"),
                     counted(zone.things, "thing"), zone.owned_things, counted(zone.scores, "high score"));
}

/// How many vaults each zone that is missing has.
std::map<std::string, int, std::less<>> sleeping_vaults(const World& world) {
  std::map<std::string, int, std::less<>> counts;
  count_work(cost::kLookup, world.vaults.all().size());
  for (const auto& [address, entry] : world.vaults.all()) {
    const std::string zone{zone_in_address(address)};
    if (!is_parcels_address(address) && !world.defs->zone(zone)) ++counts[zone];
  }
  return counts;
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
  for (const auto& [id, zone] : world.defs->zones) {
    if (check_may_inspect(world, order.by, id) || is_words_of_pack(*world.defs, id)) continue;
    lines.push_back(fmt::format("{:<16}{:<28}{:>8}  {}{}", id + " ", zone->name, uses[id].players,
                                next_reset_of(world, *zone, uses[id].instances),
                                is_closed(*world.defs, *zone) ? " (closed)" : ""));
  }
  for (const auto& [id, zone] : missing_zones(world)) {
    if (!check_rights(order.by, id))
      lines.push_back(fmt::format("{:<16}missing; asleep: {}", id + " ", what_is_kept(zone)));
  }
  for (const auto& [id, count] : sleeping_vaults(world)) {
    if (!check_rights(order.by, id))
      lines.push_back(fmt::format("{:<16}missing; asleep: {}", id + " ", counted(count, "vault")));
  }
  order.report(std::move(lines));
}

void forget(const Order& order) {
  World& world = order.world;
  const std::string name = lowercase(order.args);
  if (name.empty()) return order.refuse_usage();
  if (const std::int64_t rooms = world.storage_stalled ? 0 : forget_sleeping_rooms(world, name); rooms > 0)
    return order.report({fmt::format("Forgot the rooms of {} whose patterns are missing: {}.", name, rooms),
                         "What players had left there is waiting for them at home."});
  if (world.defs->zone(name))
    return order.refuse(
        fmt::format("The zone {} is still there. Remove its file and reload first.", in_quotes(name)));
  const auto missing = missing_zones(world);
  const auto zone = missing.find(name);
  constexpr const char* kVaultsStay =
      "Its vaults are kept, since only its script knows whose things are in them.";
  const bool has_vaults = world.vaults.count_in(name) > 0;
  if (zone == missing.end() && has_vaults) return order.refuse(kVaultsStay);
  if (zone == missing.end())
    return order.refuse(fmt::format("Nothing is kept of a zone {}. To see what is: zones", in_quotes(name)));
  if (const Objection objection = check_storage(world)) return order.refuse(objection->why);
  forget_zone(world, name);
  std::vector<std::string> lines{fmt::format("Forgot {}: {}.", name, what_is_kept(zone->second))};
  if (zone->second.owned_things > 0)
    lines.emplace_back("What players had left there is waiting for them at home.");
  if (has_vaults) lines.emplace_back(kVaultsStay);
  order.report(std::move(lines));
}

void make_zone(const Order& order) {
  constexpr std::size_t kLongestId = 40;
  const std::string id = lowercase(order.args);
  if (id.empty()) return order.refuse_usage();
  if (id.size() > kLongestId ||
      id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos)
    return order.refuse("A new zone's id is one word of up to 40 letters, digits and underscores.");
  if (order.world.defs->zone(id) || order.world.defs->scripts.contains(id))
    return order.refuse(fmt::format("There is a zone or a module {} already.", in_quotes(id)));
  request_edit(order,
               {.kind = EditRequest::Kind::create,
                .zone = id,
                .report = fmt::format(
                    "Made the zone {0}, closed to players. To hand it over: grant NAME builder {0}", id)});
}

void set_closed(const Order& order, bool closes) {
  const std::string id = lowercase(order.args);
  if (id.empty()) return order.refuse_usage();
  const auto zone = order.world.defs->zone(id);
  if (!zone) return order.refuse(no_such_zone(order.world, id));
  if (!closes && !zone->closed && is_closed(*order.world.defs, *zone))
    return order.refuse(
        fmt::format("It is closed as a part of {0}. To open both: openzone {0}", zone->part_of));
  const std::string_view state = closes ? "closed" : "open";
  if (zone->closed == closes) return order.refuse(fmt::format("The zone {} is {} already.", id, state));
  request_edit(order, {.zone = id,
                       .splices = {{closes ? Splice::Kind::set : Splice::Kind::remove, {"closed"}, "true"}},
                       .report = fmt::format("The zone {} is {} to players.", id, state)});
}

}  // namespace

std::vector<Command> zone_commands() {
  return {
      {.name = "reset",
       .aliases = {"zreset"},
       .role = Role::zone_builder,
       .in_full = true,
       .usage = "reset [ZONE [--seed N] | *]",
       .help = "Reset a zone at once, and deal its maze anew.",
       .order = reset},
      {.name = "zones",
       .role = Role::zone_builder,
       .help = "List the zones, with the time to each next reset, and those that are missing.",
       .order = list_zones},
      {.name = "newzone",
       .role = Role::admin,
       .in_full = true,
       .usage = "newzone ID",
       .help = "Make a zone of one room, closed to players.",
       .order = make_zone},
      {.name = "closezone",
       .role = Role::admin,
       .in_full = true,
       .usage = "closezone ZONE",
       .help = "Keep all but its builders out of a zone. Players who are there are sent home.",
       .order = [](const Order& order) { set_closed(order, true); }},
      {.name = "openzone",
       .role = Role::admin,
       .in_full = true,
       .usage = "openzone ZONE",
       .help = "Let players into a closed zone. From then on, what is gained there can leave.",
       .order = [](const Order& order) { set_closed(order, false); }},
      {.name = "forget",
       .role = Role::admin,
       .in_full = true,
       .usage = "forget ZONE",
       .help =
           "Discard all that is kept of a zone that is gone for good. What players left there is taken home.",
       .order = forget},
  };
}

}  // namespace riffle::world
