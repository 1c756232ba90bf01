
#include "world/base/words.hpp"
#include "world/engine/rules/quests.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/views.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"
#include "world/play/narration/narration.hpp"
#include "world/play/view/hearing.hpp"
#include "world/play/view/quest_view.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {

void narrate(World& world, const QuestStarted& started) {
  const QuestDef& quest = *started.quest;
  if (started.giver != ThingId{} && !quest.offer.empty()) {
    const Text offer = personalized(quest.offer, name_of(subject_of(world, started.player)));
    tell(world, started.player,
         kSays.in(Color::bright_white,
                  name_shown_to(world, subject_of(world, started.player), subject_of(world, started.giver)),
                  offer));
  }
  Text news{worded<"quests.started", "New quest: {quest}.">(quest.name), Color::bright_yellow};
  tell(world, started.player,
       std::move(
           news.add(" " + worded<"quests.how_to_see_log", "To see your log: {!quests}">(), Color::gray)));
}

void narrate(World& world, const StepMet& met) {
  if (!met.step->message.empty())
    tell(world, met.player, personalized(met.step->message, name_of(subject_of(world, met.player))));
}

void narrate(World& world, const QuestAdvanced& advanced) {
  const Thing& player = subject_of(world, advanced.player);
  const StepDef* step = current_step(player, *advanced.quest);
  if (step == nullptr) return;
  Text line{advanced.quest->name + ": ", Color::bright_yellow};
  tell(world, advanced.player, std::move(line.add(step_line(world, player, *advanced.quest, *step))));
}

void narrate(World& world, const QuestFinished& finished) {
  tell(world, finished.player,
       {worded<"quests.finished", "Quest finished: {quest}.">(finished.quest->name), Color::bright_green});
}

}  // namespace riffle::world
