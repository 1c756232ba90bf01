#include "world/engine/rules/quests.hpp"

#include <algorithm>

#include "world/base/work.hpp"
#include "world/engine/rules/conjuring.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/requirements.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

std::int64_t number_carried(const Thing& player, std::string_view key) {
  std::int64_t count = 0;
  for_each_within(player, [&](const Thing& each) {
    if (each.item && each.item->key == key && !earns_nothing(each)) count += each.amount();
  });
  return count;
}

bool is_at(const Thing& player, const PlaceRef& place) {
  const Place here = player.place();
  if (!here || here.level->key.zone != place.zone) return false;
  return place.spot.empty() || place.spot == PlaceRef::kAnywhere ||
         place_named(*here.level, place.spot) == here;
}

QuestProgress& edit_progress(World& world, Thing& player, const QuestDef& quest) {
  return world.ledger.edit_record(player).quests[quest.key];
}

void meet_step(World& world, Thing& player, const QuestDef& quest, const StepDef& step) {
  QuestProgress& progress = edit_progress(world, player, quest);
  progress.counts[step.id] = step.count;
  progress.steps_met.insert(step.id);
  world.emit(StepMet{player.id, &quest, &step});
}

bool holds_already(const Thing& player, const QuestDef& quest, const StepDef& step) {
  if (step.kind == StepDef::Kind::arrive) return is_at(player, *step.place);
  return count_toward(player, quest, step) >= step.count;
}

/// Returns whether any step was met.
bool meet_what_holds(World& world, Thing& player, const QuestDef& quest) {
  const StepDef* first = current_step(player, quest);
  const StepDef* step = first;
  for (; step != nullptr && holds_already(player, quest, *step); step = current_step(player, quest))
    meet_step(world, player, quest, *step);
  if (step != nullptr) return step != first;

  QuestProgress& progress = edit_progress(world, player, quest);
  progress = {.times_finished = progress.times_finished + 1, .finished_at = world.now};
  world.emit(QuestFinished{player.id, &quest});
  world.emit(Earned{player.id, &quest.reward});
  return true;
}

void tell_what_is_next(World& world, const Thing& player, const QuestDef& quest) {
  if (is_on_quest(player, quest.key)) world.emit(QuestAdvanced{player.id, &quest});
}

}  // namespace

const StepDef* current_step(const Thing& player, const QuestDef& quest) {
  const QuestProgress* progress = progress_in(player, quest.key);
  if (progress == nullptr || !progress->is_under_way) return nullptr;
  const auto step = std::ranges::find_if(quest.steps, [&](const StepDef& one) {
    return !progress->steps_met.contains(one.id) && !progress->steps_met.contains(one.usual_id);
  });
  return step == quest.steps.end() ? nullptr : &*step;
}

int count_toward(const Thing& player, const QuestDef& quest, const StepDef& step) {
  if (step.kind == StepDef::Kind::take)
    return static_cast<int>(std::min<std::int64_t>(number_carried(player, step.item->key), step.count));
  const auto& counts = progress_in(player, quest.key)->counts;
  const auto found = counts.find(counts.contains(step.id) ? step.id : step.usual_id);
  return found == counts.end() ? 0 : found->second;
}

std::vector<std::shared_ptr<const QuestDef>> quests_under_way(const World& world, const Thing& player) {
  std::vector<std::shared_ptr<const QuestDef>> quests;
  if (!player.is_player()) return quests;
  for (const auto& [key, progress] : record_of(player).quests) {
    count_work(cost::kGlance);
    if (!progress.is_under_way || !holds_for(world, player, key)) continue;
    if (auto quest = world.defs->quest(key)) quests.push_back(std::move(quest));
  }
  return quests;
}

Objection check_start(const World& world, const Thing& player, const QuestDef& quest) {
  if (!player.is_player())
    return Refusal{worded<"quests.only_players", "Only a player can take up a quest.">()};
  if (is_on_quest(player, quest.key))
    return Refusal{worded<"quests.under_way_already", "You are on that quest already.">()};
  if (has_finished(player, quest.key)) {
    if (!quest.repeat) return Refusal{worded<"quests.done_already", "You have done that quest.">()};
    const Tick again = progress_in(player, quest.key)->finished_at + *quest.repeat;
    if (again > world.now)
      return Refusal{
          worded<"quests.too_soon", "You can take it up again in {time}.">(spelled(again - world.now))};
  }
  // A check rolls no dice of the world's.
  Rng scratch{derive(world.seed, static_cast<std::uint64_t>(world.now.count))};
  const bool is_ready = std::ranges::all_of(
      quest.after, [&](const DefinitionRef& other) { return has_finished(player, other.key); });
  if (!is_ready || !meets(world, quest, &player, &player, scratch))
    return Refusal{worded<"quests.not_ready", "You are not ready for that quest.">()};
  return std::nullopt;
}

void start_quest(World& world, Thing& player, const QuestDef& quest, const Thing* giver) {
  // A quest that is met as it starts, and whose reward starts it again, has to stop somewhere.
  if (check_start(world, player, quest) || !draw_on_budget(world)) return;
  edit_progress(world, player, quest).is_under_way = true;
  world.emit(QuestStarted{player.id, &quest, id_of(giver)});
  meet_what_holds(world, player, quest);
  tell_what_is_next(world, player, quest);
}

void abandon_quest(World& world, Thing& player, const QuestDef& quest) {
  QuestProgress& progress = edit_progress(world, player, quest);
  progress = {.times_finished = progress.times_finished, .finished_at = progress.finished_at};
}

void advance_quest(World& world, Thing& player, const QuestDef& quest, int count) {
  const StepDef* step = current_step(player, quest);
  if (step == nullptr) return;
  if (const int so_far = count_toward(player, quest, *step) + count; so_far >= step->count) {
    meet_step(world, player, quest, *step);
    meet_what_holds(world, player, quest);
  } else {
    edit_progress(world, player, quest).counts[step->id] = so_far;
  }
  tell_what_is_next(world, player, quest);
}

void review_quest(World& world, Thing& player, const QuestDef& quest) {
  if (is_on_quest(player, quest.key) && meet_what_holds(world, player, quest))
    tell_what_is_next(world, player, quest);
}

}  // namespace riffle::world
