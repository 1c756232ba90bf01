#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/narration/narration.hpp"
#include "world/narration/traffic.hpp"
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
  SpokenLine{speaker, "say", spoken("You say", said.words, Color::bright_white)}.tell_to(world, speaker);
  const SpokenLine line{speaker, "say",
                        spoken(capitalized(definite(speaker)) + " says", said.words, Color::bright_white)};
  for (Thing* listener : things_around(speaker.place(), kEarshot)) {
    if (listener != &speaker) line.tell_to(world, *listener);
  }
}

void narrate(World& world, const Emoted& emoted) {
  const Thing& actor = subject_of(world, emoted.actor);
  const SpokenLine line{actor, "say", fmt::format("{} {}", capitalized(definite(actor)), emoted.words)};
  for (Thing* viewer : witnesses(actor.place())) line.tell_to(world, *viewer);
}

void narrate(World& world, const Gestured& gestured) {
  const Thing& actor = subject_of(world, gestured.actor);
  const Sentence sentence{gestured.target != ThingId{} ? gestured.social->aimed : gestured.social->alone,
                          gestured.actor, gestured.target};
  Viewpoints viewpoints{world, sentence};
  std::map<Viewpoint, SpokenLine> lines;
  for (Thing* viewer : witnesses(actor.place())) {
    const Viewpoint viewpoint = viewpoints.of(*viewer);
    auto line = lines.find(viewpoint);
    if (line == lines.end())
      line = lines.try_emplace(viewpoint, actor, "say", render(world, sentence, viewpoint)).first;
    line->second.tell_to(world, *viewer);
  }
}

void narrate(World& world, const FollowingBegan& began) {
  const Color color = subject_of(world, began.follower).monster ? Color::bright_green : Color::plain;
  const Sentence sentence{.pattern = "$n now $(follow|follows) $t.",
                          .actor = began.follower,
                          .target = began.leader,
                          .target_color = color};
  if (!is_crowded(place_of_deed(world, sentence))) return tell_witnesses(world, sentence);
  for (const ThingId party : {began.follower, began.leader})
    tell(world, party, render(world, sentence, subject_of(world, party)));
}

void narrate(World& world, const FollowingEnded& ended) {
  if (subject_of(world, ended.follower).is_player())
    return tell(world, ended.follower, "You follow nobody now.");
  if (world.things.find(ended.leader) != nullptr)
    tell_witnesses(world, {"$n stops following $t.", ended.follower, ended.leader});
}

}  // namespace riffle::world
