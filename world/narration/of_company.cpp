#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/narration/narration.hpp"
#include "world/sight/naming.hpp"
#include "world/sight/paths.hpp"
#include "world/sight/sight.hpp"
#include "world/view/hearing.hpp"
#include "world/view/sentence.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {

void narrate(World& world, const Said& said) {
  constexpr int kEarshot = 20;
  Thing& speaker = *world.things.find_even_if_gone(said.speaker);
  hear(world, speaker, speaker, "say", spoken("You say", said.words, Color::bright_white));
  const Text line = spoken(capitalized(definite(speaker)) + " says", said.words, Color::bright_white);
  for (Thing* listener : things_around(speaker.place(), kEarshot)) {
    if (listener != &speaker) hear(world, *listener, speaker, "say", line);
  }
}

void narrate(World& world, const Emoted& emoted) {
  const Thing& actor = subject_of(world, emoted.actor);
  const Text line = fmt::format("{} {}", capitalized(definite(actor)), emoted.words);
  for (Thing* viewer : witnesses(actor.place())) hear(world, *viewer, actor, "say", line);
}

void narrate(World& world, const Gestured& gestured) {
  const Thing& actor = subject_of(world, gestured.actor);
  const Sentence sentence{gestured.target != ThingId{} ? gestured.social->aimed : gestured.social->alone,
                          gestured.actor, gestured.target};
  for (Thing* viewer : witnesses(actor.place()))
    hear(world, *viewer, actor, "say", render(world, sentence, *viewer));
}

void narrate(World& world, const FollowingBegan& began) {
  const Color color = subject_of(world, began.follower).monster ? Color::bright_green : Color::plain;
  tell_witnesses(world, {.pattern = "$n now $(follow|follows) $t.",
                         .actor = began.follower,
                         .target = began.leader,
                         .target_color = color});
}

void narrate(World& world, const FollowingEnded& ended) {
  if (subject_of(world, ended.follower).is_player())
    return tell(world, ended.follower, "You follow nobody now.");
  if (world.things.find(ended.leader) != nullptr)
    tell_witnesses(world, {"$n stops following $t.", ended.follower, ended.leader});
}

}  // namespace riffle::world
