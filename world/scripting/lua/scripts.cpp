#include "world/scripting/lua/scripts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <ranges>

#include "world/base/words.hpp"
#include "world/play/view/questions.hpp"
#include "world/scripting/lua/reports.hpp"
#include "world/scripting/lua/tidings.hpp"

namespace riffle::world {
namespace {

void drop_waits(ZoneScript& script) {
  std::vector<std::unique_ptr<HandlerRun>> runs;
  // The latest go first, so that none is shown only to be withdrawn.
  auto asking_runs = std::exchange(script.asking_runs, {});
  for (auto& [number, run] : asking_runs | std::views::reverse) {
    withdraw_question(run->world, *run->world.things.find(run->asked), number);
    runs.push_back(std::move(run));
  }
  while (script.jobs.next()) {
    if (Job job = script.jobs.take_next(); job.run) runs.push_back(std::move(job.run));
  }
  // As at a restart, the latest payment goes back first, since its handler may have built on an earlier one.
  std::ranges::stable_sort(runs, std::greater{}, [](const std::unique_ptr<HandlerRun>& run) {
    return run->journal.escrow().value_or(std::numeric_limits<EscrowNumber>::max());
  });
  for (const auto& run : runs) drop_handler(*run);
}

}  // namespace

void Scripts::adopt(World& world) {
  std::erase_if(by_zone_, [&](const auto& entry) {
    ZoneScript& script = *entry.second;
    const bool is_outdated = !script.is_same_in(*world.defs, world.settings);
    script.defs = world.defs;
    if (is_outdated) drop_waits(script);
    return is_outdated;
  });
  for (const auto& [name, file] : world.defs->scripts) {
    if (world.defs->zones.contains(name) && !by_zone_.contains(name)) start(world, name);
  }
  for (const auto& [zone, script] : by_zone_) {
    for (Handler& handler : script->handlers) handler.last_reported = kLongAgo;
  }
  list_handlers(world);
}

void Scripts::start(World& world, const std::string& zone) {
  auto script = std::make_unique<ZoneScript>(world.defs, zone, world.settings);
  script->dice = Rng{derive(derive(world.seed, zone), static_cast<std::uint64_t>(world.now.count))};
  if (const Sandbox::Outcome outcome = script->load(); outcome.kind == Sandbox::Outcome::Kind::failed)
    return report(world, zone, fmt::format("{}\n{}", outcome.error, outcome.traceback));
  queue_first_jobs(world, *script);
  by_zone_.emplace(zone, std::move(script));
}

bool Scripts::restart_overgrown(World& world) {
  std::vector<std::string> overgrown;
  for (const auto& [zone, script] : by_zone_) {
    if (script->sandbox.is_overgrown()) overgrown.push_back(zone);
  }
  for (const std::string& zone : overgrown) {
    report(world, zone,
           fmt::format("{}.lua keeps more than {} KiB (limits.script_memory_kib), and is started afresh.",
                       zone, world.settings.scripts.memory_kib));
    drop_waits(*by_zone_.at(zone));
    by_zone_.erase(zone);
    start(world, zone);
  }
  if (!overgrown.empty()) list_handlers(world);
  return !overgrown.empty();
}

void Scripts::list_handlers(World& world) {
  rosters_ = std::make_unique<Rosters>();
  ScriptNeeds& needs = world.scripts;
  needs.usable_items.clear();
  needs.declared_commands.clear();
  needs.heeds_creation = false;
  verbs_.clear();
  for (const auto& [zone, script] : by_zone_) {
    for (Handler& handler : script->handlers) {
      rosters_->add(handler);
      if (handler.kind == Handler::Kind::command) verbs_.emplace(first_word(handler.words).first);
      if (handler.declared) {
        needs.declared_commands.push_back(handler.declared);
        for (const std::string& alias : handler.declared->aliases) verbs_.insert(folded(alias));
      }
      needs.heeds_creation |= handler.kind == Handler::Kind::on &&
                              handler.event_kind == ScriptEvent::created &&
                              handler.to.kind == Attachment::Kind::world;
      const bool gives_a_use = handler.kind == Handler::Kind::on && handler.event_kind == ScriptEvent::used &&
                               handler.to.kind == Attachment::Kind::item;
      if (gives_a_use) needs.usable_items.insert(handler.to.key);
    }
  }
  const auto turn = static_cast<std::size_t>(ScriptEvent::turn);
  needs.verbs = verbs_;
  needs.has_commands = !rosters_->commands.is_empty();
  needs.has_pulses = !rosters_->pulses.is_empty();
  needs.heeds_turns = !rosters_->on.at(turn).is_empty();
  needs.heeds_deaths = !rosters_->before.at(static_cast<std::size_t>(ScriptEvent::killed)).is_empty();
}

}  // namespace riffle::world
