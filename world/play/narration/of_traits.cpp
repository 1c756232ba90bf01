
#include "world/base/words.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/wording.hpp"
#include "world/play/narration/narration.hpp"
#include "world/play/view/sentence.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

void tell_of_condition(World& world, ThingId id, const ConditionDef& condition, const std::string& own_words,
                       bool has_ended) {
  const Thing& creature = subject_of(world, id);
  if (creature.is_dying()) return;
  tell(world, id,
       own_words.empty() ? worded_in<"condition.own", "You are {has_ended|yes=no longer }{condition}.">(
                               Color::bright_magenta, has_ended, condition.name)
                         : personalized(own_words, name_of(creature)));
  // Witnesses see it come and go, even if it is what hides the creature.
  const auto line_about = [&](const std::string& name) {
    return Prose{worded<"condition.of_another", "{Creature:the} is {has_ended|yes=no longer }{condition}.">(
        name, has_ended, condition.name)};
  };
  const Prose line = line_about(name_of(creature));
  for (Thing* witness : witnesses(creature.place())) {
    const bool sees_it = condition.unseen ? sees(*witness, creature.place()) : sees(*witness, creature);
    if (witness == &creature || !sees_it) continue;
    send(world, *witness, has_own_views(world) ? line_about(name_shown_to(world, *witness, creature)) : line);
  }
}

}  // namespace

void narrate(World& world, const ConditionBegan& began) {
  tell_of_condition(world, began.creature, *began.condition, began.condition->begins, false);
}

void narrate(World& world, const ConditionEnded& ended) {
  tell_of_condition(world, ended.creature, *ended.condition, ended.condition->ends, true);
}

void narrate(World& world, const ClassChosen& chosen) {
  Text line{worded<"class.chosen", "Your class is now {class}.">(chosen.class_def->name),
            Color::bright_green};
  if (is_in_run(subject_of(world, chosen.player))) line.add(" ").append(chosen.class_def->description);
  if (rules_of(subject_of(world, chosen.player)).own.experience)
    line.add(" " + worded<"class.level_in_it", "In it, you are {@level} {level}.">(
                       experience_level(subject_of(world, chosen.player))));
  tell(world, chosen.player,
       std::move(line.add(" " + worded<"class.how_to_see_skills", "To see what it can do: {!skills}">(),
                          Color::gray)));
}

void narrate(World& world, const Practiced& practiced) {
  const Thing& player = subject_of(world, practiced.player);
  tell(world, practiced.player,
       worded<"skills.practiced", "You practice {skill}, and know it {percent}%. Practices left: {left}.">(
           practiced.spell->name, proficiency(player, *practiced.spell), practices_left(player)));
}

void narrate(World& world, const SpellFailed& failed) {
  const SpellDef& spell = *failed.spell;
  tell(world, failed.caster,
       spell.failure.empty() ? Text{worded<"cast.you_fail", "You try {skill}, and fail.">(spell.name)}
                             : personalized(spell.failure, name_of(subject_of(world, failed.caster))));
  tell_witnesses(world, {.pattern = narration<"cast.fails", "{Actor} tries {skill}, and fails.">,
                         .actor = failed.caster,
                         .words = spell.name,
                         .tells_actor = false});
}

}  // namespace riffle::world
