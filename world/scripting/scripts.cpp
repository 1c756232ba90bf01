#include "world/scripting/scripts.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/scripting/reports.hpp"

namespace riffle::world {
namespace {

void drop_waits(ZoneScript& script) {
  while (script.jobs.next()) {
    if (const Job job = script.jobs.take_next(); job.run) drop_handler(*job.run);
  }
}

}  // namespace

void Scripts::adopt(World& world) {
  std::erase_if(by_zone_, [&](const auto& entry) {
    ZoneScript& script = *entry.second;
    const bool is_outdated = !script.is_same_in(*world.atlas);
    script.atlas = world.atlas;
    if (is_outdated) drop_waits(script);
    return is_outdated;
  });
  for (const auto& [name, file] : world.atlas->scripts) {
    if (world.atlas->zones.contains(name) && !by_zone_.contains(name)) start(world, name);
  }
  for (const auto& [zone, script] : by_zone_) {
    for (Handler& handler : script->handlers) {
      handler.failures = 0;
      handler.is_off = false;
      handler.last_reported = kLongAgo;
    }
  }
  list_handlers(world);
}

void Scripts::start(World& world, const std::string& zone) {
  auto script = std::make_unique<ZoneScript>(world.atlas, zone, world.settings.scripts);
  script->dice = Rng{derive(derive(world.seed, zone), static_cast<std::uint64_t>(world.now.count))};
  if (const Sandbox::Outcome outcome = script->load(); outcome.kind == Sandbox::Outcome::Kind::failed)
    return report(world, zone, fmt::format("{}\n{}", outcome.error, outcome.traceback));
  by_zone_.emplace(zone, std::move(script));
}

void Scripts::stop_overgrown(World& world) {
  const auto stopped = std::erase_if(by_zone_, [&](const auto& entry) {
    ZoneScript& script = *entry.second;
    if (!script.sandbox.is_overgrown()) return false;
    report(
        world, script.zone,
        fmt::format(
            "{}.lua keeps more than {} KiB (limits.script_memory_kib), and is stopped until the next reload.",
            script.zone, script.limits.memory_kib));
    drop_waits(script);
    return true;
  });
  if (stopped > 0) list_handlers(world);
}

void Scripts::list_handlers(World& world) {
  rosters_ = std::make_unique<Rosters>();
  ScriptNeeds& needs = world.scripts;
  needs.usable_items.clear();
  verbs_.clear();
  for (const auto& [zone, script] : by_zone_) {
    for (Handler& handler : script->handlers) {
      rosters_->add(handler);
      if (handler.kind == Handler::Kind::command) verbs_.emplace(first_word(handler.words).first);
      const bool gives_a_use = handler.kind == Handler::Kind::on && handler.cue == Cue::used &&
                               handler.to.kind == Attachment::Kind::item;
      if (gives_a_use) needs.usable_items.insert(handler.to.key);
    }
  }
  const auto turn = static_cast<std::size_t>(Cue::turn);
  needs.has_commands = !rosters_->commands.is_empty();
  needs.has_pulses = !rosters_->pulses.is_empty();
  needs.heeds_turns = !rosters_->on.at(turn).is_empty();
  needs.heeds_deaths = !rosters_->before.at(static_cast<std::size_t>(Cue::killed)).is_empty();
}

}  // namespace riffle::world
