#include "world/engine/rules/requirements.hpp"

#include "world/engine/state/evaluation.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/time_of_day.hpp"

namespace riffle::world {

bool has_flag(const Thing& creature, std::string_view flag) {
  return creature.is_player() && record_of(creature).flags.contains(flag);
}

void set_flag(World& world, Thing& creature, const std::string& flag, bool is_set) {
  if (!creature.is_player() || has_flag(creature, flag) == is_set) return;
  auto& flags = world.ledger.edit_record(creature).flags;
  if (is_set) {
    flags.insert(flag);
  } else {
    flags.erase(flag);
  }
}

const QuestProgress* progress_in(const Thing& creature, std::string_view quest_key) {
  if (!creature.is_player()) return nullptr;
  const auto& quests = record_of(creature).quests;
  const auto found = quests.find(quest_key);
  return found == quests.end() ? nullptr : &found->second;
}

bool is_on_quest(const Thing& creature, std::string_view quest_key) {
  const QuestProgress* progress = progress_in(creature, quest_key);
  return progress != nullptr && progress->is_under_way;
}

bool has_finished(const Thing& creature, std::string_view quest_key) {
  const QuestProgress* progress = progress_in(creature, quest_key);
  return progress != nullptr && progress->times_finished > 0;
}

bool meets(const World& world, const Requirements& asked, const Thing* subject, const Thing* actor,
           Rng& rng) {
  if (!is_now(world, asked.hours)) return false;
  if (subject == nullptr) return true;
  if (asked.has_item && carried(*subject, asked.has_item->key) == nullptr) return false;
  if (asked.lacks_item && carried(*subject, asked.lacks_item->key) != nullptr) return false;
  if (subject->amount() < asked.has_gold) return false;
  if (!asked.has_flag.empty() && !has_flag(*subject, asked.has_flag)) return false;
  if (!asked.lacks_flag.empty() && has_flag(*subject, asked.lacks_flag)) return false;
  if ((subject->is_player() ? record_of(*subject).experience : 0) < asked.has_experience) return false;
  if (asked.on_quest && !is_on_quest(*subject, asked.on_quest->key)) return false;
  if (asked.done_quest && !has_finished(*subject, asked.done_quest->key)) return false;
  return !asked.when || evaluate(world, *asked.when, {actor != nullptr ? actor : subject, subject}, rng) != 0;
}

}  // namespace riffle::world
