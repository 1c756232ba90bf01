#include "world/scripting/lua/creations.hpp"

#include "world/play/presence/presence.hpp"
#include "world/play/view/questions.hpp"
#include "world/scripting/lua/confinement.hpp"
#include "world/scripting/lua/running.hpp"

namespace riffle::world {

void Creations::advance(World& world) {
  count_work(cost::kGlance, by_player_.size());
  for (auto entry = by_player_.begin(); entry != by_player_.end();) {
    const bool has_ended = go_on_with(world, *world.things.find(entry->first), entry->second);
    entry = has_ended ? by_player_.erase(entry) : std::next(entry);
  }
}

bool Creations::go_on_with(World& world, Thing& player, CreationProgress& progress) {
  using State = CreationProgress::State;
  if (progress.state == State::cut_short) progress = {};
  while (progress.state == State::due) {
    std::vector<Bearing> bearings;
    scripts_.rosters().on.at(static_cast<std::size_t>(ScriptEvent::created)).find_on_world(bearings);
    std::erase_if(bearings,
                  [&](const Bearing& one) { return !reaches(*one.handler->script, player.place()); });
    if (progress.next_handler >= bearings.size()) break;

    progress.state = State::running;
    progress.journal.make_all_or_nothing();
    const Occurrence creation{.event_kind = ScriptEvent::created,
                              .actor = player.id,
                              .place = player.place(),
                              .creation = &progress};
    const Answer answer = run_handler(world, commands_, bearings[progress.next_handler++], creation,
                                      std::exchange(progress.journal, {}));
    if (answer.kind == Answer::Kind::dropped) progress.state = State::failed;
  }
  if (progress.state == State::running) return false;
  end_creation(world, player, progress.state == State::due);
  return true;
}

void Creations::abandon(World& world, const Thing& player) {
  const auto entry = by_player_.find(player.id);
  if (entry == by_player_.end()) return;
  const CreationProgress* progress = &entry->second;
  for (const auto& [zone, script] : scripts_.by_zone()) {
    script->jobs.drop_if([&](const Job& job) {
      if (!job.run || job.run->creation != progress) return false;
      drop_handler(*job.run);
      return true;
    });
    // The handler may be waiting for the answer of some other player.
    std::erase_if(script->asking_runs, [&](const auto& asking) {
      HandlerRun& run = *asking.second;
      if (run.creation != progress) return false;
      withdraw_question(world, *world.things.find(run.asked), asking.first);
      drop_handler(run);
      return true;
    });
  }
  by_player_.erase(entry);
}

}  // namespace riffle::world
