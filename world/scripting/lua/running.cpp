#include "world/scripting/lua/running.hpp"

#include <fmt/format.h>

#include "world/content/documents/encoding.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/uids.hpp"
#include "world/language/phrases.hpp"
#include "world/play/view/questions.hpp"
#include "world/scripting/lua/commanding.hpp"
#include "world/scripting/lua/confinement.hpp"
#include "world/scripting/lua/creations.hpp"
#include "world/scripting/lua/handles.hpp"
#include "world/scripting/lua/reports.hpp"
#include "world/scripting/lua/vars.hpp"
#include "world/scripting/lua/vault_moves.hpp"
#include "world/scripting/lua/zone_script.hpp"

namespace riffle::world {
namespace {

/// In budgets of `limits.work`: all that handlers may cause in one step.
constexpr int kBudgetsForScripts = 20;

using OutcomeKind = Sandbox::Outcome::Kind;

Work work_left_for_scripts(const World& world) {
  const Work at_least{world.settings.scripts.instructions * std::int64_t{2}};
  return std::max(world.settings.work * kBudgetsForScripts, at_least) - world.scripts.step_work;
}

int do_nothing(lua_State* /*thread*/) { return 0; }

/// For coins, and for an item that is gone already, as when it has joined a bundle or met a quest.
void push_stand_in(lua_State* thread, const World& world, const Glimpse& item) {
  const Thing* was = world.things.find_even_if_gone(item.id);
  lua_createtable(thread, 0, 5);
  push_text(thread, was != nullptr && was->item ? was->item->key : "gold");
  lua_setfield(thread, -2, "id");
  push_text(thread, was != nullptr ? name_of(*was, item) : gold_in_words(item.amount));
  lua_setfield(thread, -2, "name");
  lua_pushinteger(thread, item.amount);
  lua_setfield(thread, -2, "amount");
  lua_pushboolean(thread, 0);
  lua_setfield(thread, -2, "exists");
  lua_pushcfunction(thread, do_nothing);
  lua_setfield(thread, -2, "destroy");
}

void push_event(const HandlerRun& run, const ScriptStateOwner& self, const Occurrence& occurrence) {
  lua_State* thread = run.thread;
  const auto set_thing = [&](const char* field, ThingId id) {
    const Thing* thing = run.world.things.find_even_if_gone(id);
    if (thing == nullptr) return;
    push_handle(thread, thing);
    lua_setfield(thread, -2, field);
  };
  const auto set_place = [&](const char* field, Place place) {
    if (!place) return;
    push_handle(thread, place);
    lua_setfield(thread, -2, field);
  };
  const auto set_text = [&](const char* field, std::string_view text) {
    push_text(thread, text);
    lua_setfield(thread, -2, field);
  };

  // A table that has to grow costs more than a small handler does.
  constexpr int kUsualMostFields = 8;
  lua_createtable(thread, 0, kUsualMostFields);
  push_handle(thread, run.world, self);
  lua_setfield(thread, -2, "self");
  set_thing("actor", occurrence.actor);
  set_thing("target", occurrence.target);
  set_thing("container", occurrence.container);
  set_place("place", occurrence.place);
  set_place("from", occurrence.from);
  if (run.handler.kind == Handler::Kind::command) {
    set_text("args", occurrence.text);
    lua_pushcfunction(thread, proceed_with_command);
    lua_setfield(thread, -2, "proceed");
  } else if (!occurrence.text.empty()) {
    set_text("text", occurrence.text);
  }
  if (!occurrence.name.empty()) set_text("name", occurrence.name);
  if (occurrence.character != CharacterId{}) set_text("uid", uid_of(occurrence.character));
  if (occurrence.amount) {
    lua_pushinteger(thread, *occurrence.amount);
    lua_setfield(thread, -2, "amount");
  }
  if (occurrence.item && run.world.things.find(occurrence.item->id) == nullptr) {
    push_stand_in(thread, run.world, *occurrence.item);
    lua_setfield(thread, -2, "item");
  } else if (occurrence.item) {
    set_thing("item", occurrence.item->id);
  }
}

/// Runs until the handler ends, waits or fails.
Sandbox::Outcome go_on(HandlerRun& run, int arguments) {
  World& world = run.world;
  ZoneScript& script = *run.handler.script;
  Level* level = run.level ? world.level(*run.level) : nullptr;
  const Sandbox::Terms terms{script.limits.instructions, work_left_for_scripts(world),
                             level != nullptr ? &level->combat_rng : &script.dice};
  const Work before = world.scripts.step_work;
  const WorkMeter meter;

  const WithoutViews ordinary;
  HandlerRun* const outer = std::exchange(script.run, &run);
  Sandbox::Outcome outcome = script.sandbox.resume(run.thread, arguments, terms);
  if (outcome.kind != OutcomeKind::failed && !run.open_tables.empty()) {
    lua_State* scribe = lua_newthread(script.sandbox.state());
    lua_pushcfunction(scribe, write_tables_back);
    const Sandbox::Outcome writing = script.sandbox.resume(scribe, 0, terms);
    lua_pop(script.sandbox.state(), 1);
    if (writing.kind == OutcomeKind::failed)
      outcome = {.kind = writing.kind, .error = fmt::format("{}: {}", run.handler.source, writing.error)};
  }
  script.run = outer;

  world.scripts.step_work = before + meter.reading();
  return outcome;
}

Answer answer_on(lua_State* thread, int results) {
  if (results == 0) return {};
  const int first = lua_gettop(thread) - results + 1;
  if (lua_type(thread, first) == LUA_TSTRING) return {.words = printable(check_text(thread, first))};
  return {lua_isboolean(thread, first) && lua_toboolean(thread, first) == 0 ? Answer::Kind::passed
                                                                            : Answer::Kind::done};
}

void await_answer(HandlerRun& run) {
  Thing& player = *run.world.things.find(run.asked);
  // The next question of the same handler comes before those that others have asked meanwhile.
  const bool comes_first = run.answered_by == run.asked;
  const std::uint64_t number =
      open_question(run.world, player, *std::exchange(run.question, std::nullopt), comes_first);
  ZoneScript& script = *run.handler.script;
  script.asking_runs.emplace(number, std::make_unique<HandlerRun>(std::move(run)));
}

Answer run_stretch(HandlerRun& run, int arguments) {
  ZoneScript& script = *run.handler.script;
  const Sandbox::Outcome outcome = go_on(run, arguments);
  if (outcome.kind == OutcomeKind::failed) {
    script.take_back(run, false);
    run.journal.undo(run.world);
    if (run.creation != nullptr) run.creation->state = CreationProgress::State::failed;
    report_of(run.world, run.handler, fmt::format("{}\n{}", outcome.error, outcome.traceback));
    // All that it had made is garbage now, which tells whether the script itself keeps too much.
    script.sandbox.collect();
    return {Answer::Kind::failed};
  }

  for (const auto& deferred : std::exchange(run.afterwards, {})) deferred();
  if (outcome.kind == OutcomeKind::yielded) {
    run.journal.hold_in_escrow(run.world);
    run.has_waited = true;
    run.wall_before_wait = check_source_of_new_gold(run);
    if (run.question) {
      await_answer(run);
      return {};
    }
    run.answered_by = {};
    const Tick due = run.world.now + run.wait;
    script.jobs.put(due, {.kind = Job::Kind::wait, .run = std::make_unique<HandlerRun>(std::move(run))});
    return {};
  }

  run.journal.close(run.world);
  Answer answer = answer_on(run.thread, outcome.results);
  if (run.creation != nullptr) {
    run.creation->state = CreationProgress::State::due;
    run.creation->journal = std::move(run.journal);
  } else {
    answer.journal = std::move(run.journal);
  }
  script.take_back(run, true);
  return answer;
}

}  // namespace

Answer run_handler(World& world, const CommandSet& commands, const Bearing& bearing,
                   const Occurrence& occurrence, Journal owed) {
  Handler& handler = *bearing.handler;
  ZoneScript& script = *handler.script;
  if (occurrence.place && !reaches(script, occurrence.place)) return {Answer::Kind::passed};
  if (work_left_for_scripts(world).units <= 0 || !draw_on_budget(world)) {
    const bool is_too_deep = world.chain.lineage.depth >= kDeepestEffect;
    report_of(world, handler,
              fmt::format("{}: handlers and effects {}, so this one was dropped.", handler.source,
                          is_too_deep ? fmt::format("set each other off {} deep", kDeepestEffect)
                                      : "have done all that they may in one step"));
    owed.undo(world);
    return {Answer::Kind::dropped};
  }
  if (!world.scripts.traces.empty())
    trace(world, script.zone,
          fmt::format("  runs {} {}", handler.source, handler.words.empty() ? "" : in_quotes(handler.words)));

  ++world.scripts.handlers_run;
  const LineageScope scope{world, one_deeper(world)};
  const Sandbox::Unbounded unbounded{script.sandbox};
  HandlerRun run{.world = world,
                 .commands = commands,
                 .handler = handler,
                 .actor = occurrence.actor,
                 .journal = std::move(owed)};
  run.creation = occurrence.creation;
  if (occurrence.intent != nullptr) {
    run.intent = *occurrence.intent;
    run.intent->wrapper = &handler;
  }
  if (occurrence.place) run.level = occurrence.place.level->key;
  script.lend_thread(run);
  lua_rawgeti(run.thread, LUA_REGISTRYINDEX, handler.function);
  push_event(run, bearing.self, occurrence);
  return run_stretch(run, 1);
}

void resume_handler(std::unique_ptr<HandlerRun> run) {
  const LineageScope scope{run->world, one_deeper(run->world)};
  run->journal.resume(run->world);
  run_stretch(*run, 0);
}

void resume_handler(std::unique_ptr<HandlerRun> run, const Reply& reply) {
  const LineageScope scope{run->world, one_deeper(run->world)};
  const Sandbox::Unbounded unbounded{run->handler.script->sandbox};
  run->journal.resume(run->world);
  run->answered_by = run->asked;
  push_text(run->thread, reply.text);
  if (reply.option > 0) lua_pushinteger(run->thread, static_cast<lua_Integer>(reply.option));
  run_stretch(*run, reply.option > 0 ? 2 : 1);
}

void drop_handler(HandlerRun& run) {
  if (run.creation != nullptr) run.creation->state = CreationProgress::State::cut_short;
  run.journal.refund(run.world);
  run.handler.script->take_back(run, false);
}

}  // namespace riffle::world
