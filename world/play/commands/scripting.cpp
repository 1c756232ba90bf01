#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/content/documents/document.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/script_states.hpp"
#include "world/play/commands/command.hpp"
#include "world/play/commands/rights.hpp"
#include "world/play/grammar/choosing.hpp"

// What builders have for looking into scripts.

namespace riffle::world {
namespace {

struct NamedOwner {
  ScriptStateOwner owner;
  std::string name;
};

/// The builder's own instance of the zone, if they are in one.
Level* level_for(const Order& order, const std::string& zone) {
  Level* own =
      order.by != nullptr ? order.world.level({order.by->place().level->key.instance, zone}) : nullptr;
  return own != nullptr ? own : order.world.level({InstanceId{}, zone});
}

std::optional<NamedOwner> zone_or_place_named(const Order& order, std::string_view written) {
  const std::size_t colon = written.find(':');
  const std::string zone = lowercase(written.substr(0, colon));
  if (!order.world.defs->zone(zone)) return std::nullopt;
  Level* level = level_for(order, zone);
  if (colon == std::string_view::npos)
    return NamedOwner{
        level != nullptr ? ScriptStateOwner{SavedPlace{level->key, ""}} : SharedScriptState{zone},
        "the zone " + zone};
  const auto spot = level != nullptr ? level->layout->find(written.substr(colon + 1)) : std::nullopt;
  if (!spot) return std::nullopt;
  return NamedOwner{saved_form({level, *spot}), "the place " + std::string{written}};
}

std::optional<NamedOwner> owner_named(const Order& order, std::string_view text) {
  const std::string word = lowercase(text);
  if (word == "world") return NamedOwner{SharedScriptState{}, "the world"};
  if (order.by != nullptr) {
    const SavedPlace here = saved_form(order.by->place());
    if (word == "here") return NamedOwner{here, fmt::format("the place {}:{}", here.level.zone, here.spot)};
    if (word == "zone" || word.empty()) return zone_or_place_named(order, here.level.zone);
    if (word == "me") return NamedOwner{order.by->id, name_of(*order.by)};
  }
  if (auto named = zone_or_place_named(order, text)) return named;

  if (order.by != nullptr) {
    if (auto room = zone_or_place_named(order, order.by->place().level->key.zone + ":" + word)) return room;
  }

  Chosen chosen = choose_player(order.world, text, true);
  if (!chosen && order.by != nullptr) {
    std::vector<Thing*> things = things_in_sight(*order.by);
    std::ranges::copy(order.by->contents(), std::back_inserter(things));
    chosen = choose(text, things);
  }
  return chosen ? std::optional{NamedOwner{chosen.one().id, definite(chosen.one())}} : std::nullopt;
}

void list_vars(const Order& order, const NamedOwner& named) {
  const ScriptState& script_state = script_state_of(order.world, named.owner);
  std::vector<std::string> lines{
      fmt::format("{} has {}.", capitalized(named.name), counted(std::ssize(script_state.vars), "var"))};
  for (const Var& var : script_state.vars)
    lines.push_back(fmt::format("  {} = {}   ({})", var.name, var.value,
                                var.zone.empty() ? "set by hand" : "set by " + var.zone));
  for (const SavedTimer& timer : script_state.timers)
    lines.push_back(fmt::format("  The timer {} of {} is due in {}.", timer.name, timer.zone,
                                spelled(std::max(timer.due - order.world.now, Ticks{}))));

  const auto* id = std::get_if<ThingId>(&named.owner);
  const Thing* player = id != nullptr ? order.world.things.find(*id) : nullptr;
  if (player != nullptr && player->is_player() && !record_of(*player).flags.empty())
    lines.push_back(fmt::format("  Flags: {}", fmt::join(record_of(*player).flags, ", ")));
  order.report(std::move(lines));
}

/// Empty for `nil`. What is not JSON is text.
std::string value_written(std::string_view text) {
  if (text == "nil" || text == "null") return {};
  std::vector<Diagnostic> mistakes;
  Findings findings{"", mistakes};
  return parse_json(text, findings) && mistakes.empty() ? std::string{text} : string_literal(text);
}

void vars(const Order& order) {
  const std::size_t equals = order.args.find('=');
  std::string_view whose = trimmed(order.args.substr(0, equals));
  std::string_view name;
  if (equals != std::string_view::npos) {
    name = whose.substr(whose.rfind(' ') + 1);
    whose = trimmed(whose.substr(0, whose.size() - name.size()));
    if (name.empty() || trimmed(order.args.substr(equals + 1)).empty()) return order.refuse_usage();
  }
  if (whose.empty() && order.by == nullptr) return order.refuse_usage();
  const std::optional<NamedOwner> named = owner_named(order, whose);
  if (!named)
    return order.refuse(fmt::format(
        "There is no zone, place, player or thing in sight called {}. To set a var: vars OWNER NAME = VALUE",
        in_quotes(whose)));
  if (name.empty()) return list_vars(order, *named);

  if (const Objection objection = check_storage(order.world)) return order.refuse(objection->why);
  const Var var{std::string{name}, value_written(trimmed(order.args.substr(equals + 1)))};
  if (var.value.starts_with("\"{") && !trimmed(order.args.substr(equals + 1)).starts_with('"'))
    return order.refuse(R"(Write a table as JSON, such as {"a": 1} or [1, 2].)");
  if (const auto why_not = check_room_for(order.world, named->owner, var))
    return order.refuse(capitalized(*why_not) + ".");
  put_var(order.world, named->owner, var);
  order.world.ledger.commit_before_telling();
  order.report(
      {fmt::format("For {}, {} is now {}.", named->name, var.name, var.value.empty() ? "nil" : var.value)});
}

Result trace_zone(const Call& call) {
  auto& traces = call.world.scripts.traces;
  const std::string zone = call.args.empty() ? call.level().key.zone : lowercase(call.args);
  if (zone == "off" || (call.args.empty() && traces.contains(call.actor.id)))
    return traces.erase(call.actor.id) > 0 ? call.reply("You stop tracing.")
                                           : refused("You are tracing nothing.");
  if (!call.world.defs->zone(zone)) return refused(no_such_zone(call.world, zone));
  if (const Objection objection = check_rights(&call.actor, zone)) return refused(objection->why);
  traces[call.actor.id] = zone;
  return call.reply(fmt::format(
      "You are shown each event in {}, each handler that it runs, and what they print. To stop: trace off",
      zone));
}

}  // namespace

std::vector<Command> scripting_commands() {
  return {
      {.name = "vars",
       .role = Role::builder,
       .usage = "vars [zone | here | world | ZONE[:ROOM] | PLAYER | THING] [NAME = VALUE]",
       .help = "See what scripts keep with something, or set one of its vars. A value is JSON or plain text, "
               "and nil erases it.",
       .order = vars},
      {.name = "trace",
       .role = Role::zone_builder,
       .usage = "trace [ZONE | off]",
       .help = "Be shown a zone's events as scripts get them, and what its scripts print.",
       .run = trace_zone},
  };
}

}  // namespace riffle::world
