#include "world/play/view/quest_view.hpp"

#include <algorithm>

#include "world/engine/rules/quests.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/language/nouns.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

std::string name_of_place(const WorldDefs& defs, const PlaceRef& place) {
  const ZoneDef& zone = *defs.zone(place.zone);
  const auto room = std::ranges::find(zone.rooms, place.spot, &RoomDef::id);
  return room != zone.rooms.end() && !room->title.empty() ? room->title.text().chars : zone.name;
}

std::string usual_text_of(const WorldDefs& defs, const StepDef& step) {
  const std::string monster = step.monster ? defs.monster(step.monster->key)->name : "";
  const std::string items = step.item ? so_many(step.count, defs.item(step.item->key)->name) : "";
  switch (step.kind) {
    case StepDef::Kind::talk:
      if (step.about.empty()) return worded<"quests.step.talk", "Talk to {monster:the}.">(monster);
      return worded<"quests.step.ask", "Ask {monster:the} about {topic}.">(monster, step.about);
    case StepDef::Kind::give:
      return worded<"quests.step.give", "Give {items} to {monster:the}.">(items, monster);
    case StepDef::Kind::kill:
      return worded<"quests.step.kill", "Kill {monsters}.">(so_many(step.count, monster));
    case StepDef::Kind::take:
      return worded<"quests.step.take", "Get {items}.">(items);
    case StepDef::Kind::arrive:
      return worded<"quests.step.arrive", "Go to {place:the}.">(name_of_place(defs, *step.place));
    case StepDef::Kind::other:
      break;
  }
  return {};
}

std::string text_of(const World& world, const StepDef& step) {
  return step.text.empty() ? usual_text_of(*world.defs, step) : step.text;
}

}  // namespace

std::string step_line(const World& world, const Thing& player, const QuestDef& quest, const StepDef& step) {
  const bool is_counting = step.count > 1 && current_step(player, quest) == &step;
  if (!is_counting) return text_of(world, step);
  return worded<"quests.step.progress", "{step} ({done} of {needed})">(
      text_of(world, step), count_toward(player, quest, step), step.count);
}

QuestLog quest_log(const World& world, const Thing& player) {
  QuestLog log;
  for (const auto& [key, progress] : record_of(player).quests) {
    count_work(cost::kName);
    const auto quest = world.defs->quest(key);
    if (!quest || (!progress.is_under_way && progress.times_finished == 0)) continue;
    QuestLog::Entry& entry = log.quests.emplace_back(
        QuestLog::Entry{.id = key, .name = quest->name, .is_finished = !progress.is_under_way});
    if (const StepDef* step = current_step(player, *quest)) {
      entry.step = text_of(world, *step);
      entry.done = count_toward(player, *quest, *step);
      entry.needed = step->count;
    }
  }
  std::ranges::stable_sort(log.quests, {}, &QuestLog::Entry::is_finished);
  return log;
}

}  // namespace riffle::world
