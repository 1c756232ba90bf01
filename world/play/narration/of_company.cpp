#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/speaking.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/traits.hpp"
#include "world/play/narration/narration.hpp"
#include "world/play/narration/traffic.hpp"
#include "world/play/view/hearing.hpp"
#include "world/play/view/sentence.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {

namespace {

/// Each hearer gets the line that `worded` makes of the name by which they know the talker.
template <class Worded>
void tell_hearers(World& world, const Thing& talker, const std::vector<Thing*>& hearers,
                  const Worded& worded) {
  const SpokenLine line{world, talker, "say", worded(capitalized(definite(talker)))};
  std::optional<SpokenLine> from_nowhere;
  for (Thing* hearer : hearers) {
    if (!hearer->is_player() || is_oblivious(*hearer)) continue;
    const bool is_unseen = is_unseen_by(talker, *hearer);
    if (is_unseen && !from_nowhere) from_nowhere.emplace(world, talker, "say", worded("Someone"), "Someone");
    (is_unseen ? *from_nowhere : line).tell_to(world, *hearer);
  }
}

/// A monster's words, in which the topics that it lists stand out.
Text with_topics_marked(const Thing& speaker, const std::string& lead, std::string_view words) {
  if (!speaker.monster || !answers_to(speaker.monster->effects, EffectEvent::asked))
    return spoken(lead, words, Color::bright_white);
  std::set<std::string> topics;
  for (const EffectDef& effect : speaker.monster->effects) {
    if (effect.on == EffectEvent::asked && !effect.unlisted) topics.insert(effect.topic.front());
  }
  Text line{lead + ", \"", Color::bright_white};
  while (!words.empty()) {
    const std::string_view piece = words.substr(0, std::max<std::size_t>(words.find_first_of(" ,.;:!?"), 1));
    line.add(piece, topics.contains(lowercase(piece)) ? Color::bright_cyan : Color::bright_white);
    words.remove_prefix(piece.size());
  }
  return std::move(line.add("\"", Color::bright_white));
}

std::string_view pattern_of(const Social& social, bool is_aimed, Viewpoint viewpoint) {
  const std::string& usual = is_aimed ? social.aimed : social.alone;
  const std::string* own = &usual;
  if (viewpoint.target == Viewpoint::Of::oneself) own = &social.aimed_to_target;
  if (viewpoint.actor == Viewpoint::Of::oneself)
    own = is_aimed ? &social.aimed_to_actor : &social.alone_to_actor;
  return own->empty() ? usual : *own;
}

}  // namespace

void narrate(World& world, const Said& said) {
  Thing& speaker = *world.things.find_even_if_gone(said.speaker);
  SpokenLine{world, speaker, "say", spoken("You say", said.words, Color::bright_white)}.tell_to(world,
                                                                                                speaker);
  std::vector<Thing*> hearers = things_around(speaker.place(), kEarshot);
  std::erase(hearers, &speaker);
  tell_hearers(world, speaker, hearers, [&](const std::string& name) {
    return with_topics_marked(speaker, name + " says", said.words);
  });
}

void narrate(World& world, const Asked& asked) {
  const Thing& actor = subject_of(world, asked.actor);
  const Sentence sentence{.pattern = "$n $(ask|asks) $t about $w.",
                          .actor = asked.actor,
                          .target = asked.monster,
                          .words = asked.topic};
  for (Thing* viewer : witnesses(actor.place())) {
    if (!is_unseen_staff(actor, *viewer) || viewer == &actor)
      SpokenLine{world, actor, "say", render(world, sentence, *viewer)}.tell_to(world, *viewer);
  }
}

void narrate(World& world, const Emoted& emoted) {
  const Thing& actor = subject_of(world, emoted.actor);
  tell_hearers(world, actor, witnesses(actor.place()),
               [&](const std::string& name) { return Text{name + " " + emoted.words}; });
}

void narrate(World& world, const Gestured& gestured) {
  const Thing& actor = subject_of(world, gestured.actor);
  Sentence sentence{.actor = gestured.actor, .target = gestured.target};
  Viewpoints viewpoints{world, sentence};
  std::map<Viewpoint, SpokenLine> lines;
  for (Thing* viewer : witnesses(actor.place())) {
    const Viewpoint viewpoint = viewpoints.of(*viewer);
    auto line = lines.find(viewpoint);
    if (line == lines.end()) {
      sentence.pattern = pattern_of(*gestured.social, gestured.target != ThingId{}, viewpoint);
      const std::string_view alias = is_unseen_by(actor, *viewer) ? "Someone" : "";
      line =
          lines.try_emplace(viewpoint, world, actor, "say", render(world, sentence, viewpoint), alias).first;
    }
    line->second.tell_to(world, *viewer);
  }
}

void narrate(World& world, const FollowingBegan& began) {
  const Color color = subject_of(world, began.follower).monster ? Color::bright_green : Color::plain;
  const Sentence sentence{.pattern = "$n now $(follow|follows) $t.",
                          .actor = began.follower,
                          .target = began.leader,
                          .target_color = color};
  const Thing& follower = subject_of(world, began.follower);
  if (follower.is_player() && record_of(follower).is_unseen)
    return tell(world, began.follower, render(world, sentence, follower));
  if (!is_crowded(place_of_action(world, sentence))) return tell_witnesses(world, sentence);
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
