
#include "world/base/words.hpp"
#include "world/engine/rules/speaking.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"
#include "world/play/narration/narration.hpp"
#include "world/play/narration/traffic.hpp"
#include "world/play/view/hearing.hpp"
#include "world/play/view/sentence.hpp"
#include "world/play/view/telling.hpp"
#include "world/play/view/voicing.hpp"

namespace riffle::world {

namespace {

void tell_hearers(const Thing& talker, const std::vector<Thing*>& hearers, Voicing voicing) {
  Voicing unseen = voicing;
  unseen.from_nowhere();
  for (Thing* hearer : hearers) {
    if (!hearer->is_player() || is_oblivious(*hearer)) continue;
    (is_unseen_by(talker, *hearer) ? unseen : voicing).tell_to(*hearer);
  }
}

/// A monster's words, in which the topics that it lists stand out.
Text with_topics_marked(const Thing& speaker, std::string_view words) {
  if (!speaker.monster || !answers_to(speaker.monster->effects, EffectEvent::asked))
    return std::string{words};
  std::set<std::string> topics;
  for (const EffectDef& effect : speaker.monster->effects) {
    if (effect.on == EffectEvent::asked && !effect.unlisted) topics.insert(folded(effect.topic.front()));
  }
  Text line;
  while (!words.empty()) {
    const std::string_view piece = words.substr(0, std::max<std::size_t>(words.find_first_of(" ,.;:!?"), 1));
    line.add(piece, topics.contains(folded(piece)) ? Color::bright_cyan : Color::bright_white);
    words.remove_prefix(piece.size());
  }
  return line;
}

std::string_view pattern_of(const Social& social, bool is_aimed, Viewpoint viewpoint) {
  const std::string& usual = is_aimed ? social.aimed : social.alone;
  const std::string* own = &usual;
  if (viewpoint.target == Viewpoint::Of::oneself) own = &social.aimed_to_target;
  if (viewpoint.actor == Viewpoint::Of::oneself)
    own = is_aimed ? &social.aimed_to_actor : &social.alone_to_actor;
  return own->empty() ? usual : *own;
}

std::string gesture_line(const World& world, const Gestured& gestured, Viewpoint viewpoint) {
  const Social& social = *gestured.social;
  const bool is_aimed = gestured.target != ThingId{};
  const Sentence sentence{is_aimed ? social.built_in_aimed : social.built_in_alone, gestured.actor,
                          gestured.target};
  if (sentence.pattern) return render(world, sentence, viewpoint);
  return render_social(world, pattern_of(social, is_aimed, viewpoint), sentence, viewpoint);
}

}  // namespace

void narrate(World& world, const Said& said) {
  Thing& speaker = *world.things.find_even_if_gone(said.speaker);
  const auto own_line = [](const std::string& /*name*/, std::string_view words) {
    return worded_in<"speech.you_say", "You say, \"{words}\"">(Color::bright_white, words);
  };
  Voicing{world, speaker, "say", said.words, own_line}.tell_to(speaker);
  std::vector<Thing*> hearers = things_around(speaker.place(), kEarshot);
  std::erase(hearers, &speaker);
  const auto line = [&](const std::string& name, std::string_view words) {
    return kSays.in(Color::bright_white, name, with_topics_marked(speaker, words));
  };
  tell_hearers(speaker, hearers, {world, speaker, "say", said.words, line});
}

void narrate(World& world, const Asked& asked) {
  const Thing& actor = subject_of(world, asked.actor);
  const Sentence sentence{
      .pattern = narration<"talk.asks", "{Actor} {actor|you=ask|asks} {target} about {topic}.">,
      .actor = asked.actor,
      .target = asked.monster,
      .words = asked.topic};
  for (Thing* viewer : witnesses(actor.place())) {
    const SeenBy seen{world, *viewer};
    if (!is_unseen_staff(actor, *viewer) || viewer == &actor)
      SpokenLine{world, actor, "say", render(world, sentence, *viewer)}.tell_to(world, *viewer);
  }
}

void narrate(World& world, const Emoted& emoted) {
  const Thing& actor = subject_of(world, emoted.actor);
  const auto line = [](const std::string& name, std::string_view words) {
    return Text{worded<"speech.emote", "{Actor:the} {words}">(name, words)};
  };
  tell_hearers(actor, witnesses(actor.place()),
               Voicing{world, actor, "say", emoted.words, line}.as_gesture());
}

void narrate(World& world, const Gestured& gestured) {
  const Thing& actor = subject_of(world, gestured.actor);
  Viewpoints viewpoints{world, {.actor = gestured.actor, .target = gestured.target}};
  std::map<Viewpoint, SpokenLine> lines;
  for (Thing* viewer : witnesses(actor.place())) {
    const Viewpoint viewpoint = viewpoints.of(*viewer);
    auto line = lines.find(viewpoint);
    if (line == lines.end()) {
      const SeenBy seen{world, *viewer};
      const std::string alias = is_unseen_by(actor, *viewer) ? capitalized(someone()) : "";
      line =
          lines.try_emplace(viewpoint, world, actor, "say", gesture_line(world, gestured, viewpoint), alias)
              .first;
    }
    line->second.tell_to(world, *viewer);
  }
}

void narrate(World& world, const FollowingBegan& began) {
  const Color color = subject_of(world, began.follower).monster ? Color::bright_green : Color::plain;
  const Sentence sentence{
      .pattern = narration<"follow.begins", "{Actor} now {actor|you=follow|follows} {target}.">,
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
    return tell(world, ended.follower, worded<"follow.nobody_now", "You follow nobody now.">());
  if (world.things.find(ended.leader) != nullptr)
    tell_witnesses(
        world, {narration<"follow.ends", "{Actor} stops following {target}.">, ended.follower, ended.leader});
}

}  // namespace riffle::world
