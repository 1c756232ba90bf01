#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/names.hpp"
#include "world/scripting/lua/reports.hpp"
#include "world/scripting/lua/zone_script.hpp"
#include "world/scripting/sandbox/library.hpp"

namespace riffle::world {
namespace {

template <DefinitionKind kKind>
int definition_handle(ScriptCall& call) {
  push_handle(call.thread, {.kind = HandleKind::definition, .name = call.key(1, kKind), .definition = kKind});
  return 1;
}

int place_handle(ScriptCall& call) {
  const PlaceRef place = spot_of(call.defs(), call.script().zone, call.raw_text(1));
  push_handle(call.thread, {.kind = HandleKind::place, .zone = place.zone, .name = place.spot});
  return 1;
}

int wait_for(ScriptCall& call) {
  HandlerRun& run = call.run();
  if (run.handler.kind == Handler::Kind::before)
    throw ScriptError("a before handler cannot wait, since the deed waits for its answer");
  run.question.reset();
  run.wait = call.duration(1);
  constexpr std::size_t kMostForOnePlayer = 50;
  const Thing* actor = run.world.things.find(run.actor);
  if (actor != nullptr && actor->is_player() && call.script().jobs.waits_for(run.actor) >= kMostForOnePlayer)
    throw ScriptError(fmt::format("{} handlers are waiting for this player already", kMostForOnePlayer));
  if (std::cmp_greater_equal(call.script().jobs.count(Job::Kind::wait), call.script().limits.timers)) {
    throw ScriptError(fmt::format("this zone has {} handlers waiting already (limits.script_timers)",
                                  call.script().limits.timers));
  }
  return kYield;
}

int require_module(ScriptCall& call) {
  call.script().require(call.thread, lowercase(call.raw_text(1)));
  return 1;
}

int print_values(ScriptCall& call) {
  std::string line;
  for (int argument = 1, last = lua_gettop(call.thread); argument <= last; ++argument) {
    push_as_string(call.thread, argument);
    line.append(argument > 1 ? " " : "").append(printable(call.raw_text(-1)));
    lua_pop(call.thread, 1);
  }
  if (HandlerRun* run = call.script().run) trace(run->world, call.script().zone, "print: " + line);
  return 0;
}

}  // namespace

std::vector<Member> global_members() {
  using Form = Member::Form;
  return {
      {{},
       Form::query,
       "monster",
       "id: MonsterId",
       "Definition",
       "Every monster of that kind, to attach handlers to.",
       definition_handle<DefinitionKind::monster>},
      {{},
       Form::query,
       "item",
       "id: ItemId",
       "Definition",
       "Every item of that kind, to attach handlers to.",
       definition_handle<DefinitionKind::item>},
      {{},
       Form::query,
       "spell",
       "id: SpellId",
       "Definition",
       "That spell or skill. In its `cast` handlers, `e.self` is the caster.",
       definition_handle<DefinitionKind::spell>},
      {{},
       Form::query,
       "room",
       "id: SpotId",
       "Place",
       "That room. Inside a handler it is the one of the instance that the handler runs in.",
       place_handle},
      {{},
       Form::query,
       "cell",
       "id: SpotId",
       "Place",
       "That cell, by `x3y4`, or by a name or a glyph of the legend. A handler on one of those is on every "
       "such cell.",
       place_handle},
      {{},
       Form::query,
       "wait",
       "time: Duration",
       "",
       "Goes on with the handler later. A reload of its zone, or a restart, drops it.",
       wait_for},
      {{},
       Form::query,
       "roll",
       "dice: Amount",
       "integer",
       "Rolls dice such as `\"2d6+1\"`. Like `math.random`, it draws on the zone's seeded luck.",
       [](ScriptCall& call) { return call.give_number(call.amount(1)); }},
      {{},
       Form::attaching,
       "require",
       "name: string",
       "any",
       "What `NAME.lua` returns, a file of the folder that is no zone's. Each zone gets a copy of its own.",
       require_module},
      {{},
       Form::telling,
       "print",
       "...: any",
       "",
       "Shows the values to builders who `trace` this zone.",
       print_values},
  };
}

}  // namespace riffle::world
