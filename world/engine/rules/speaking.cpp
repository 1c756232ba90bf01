#include "world/engine/rules/speaking.hpp"

#include "world/base/words.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/following.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/authors.hpp"
#include "world/engine/state/sanctions.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {

Objection check_voice(const World& world, const Thing& creature) {
  const Thing* author = author_of(world, creature);
  if (author == nullptr) return std::nullopt;
  if (const std::optional<Sanction> mute = mute_on(world, *author)) {
    const std::string terms = terms_of(world, *mute);
    if (record_of(*author).mute)
      return Refusal{worded<"sanction.muted", "An admin has muted you{terms}">(terms)};
    return Refusal{
        worded<"sanction.guests_muted", "An admin has muted the guests from your address{terms}">(terms)};
  }
  if (author->character->guest && world.settings.silent_guests)
    return Refusal{
        worded<"speech.silent_guests", "Guests cannot speak here. Make a character, and you can.">()};
  return std::nullopt;
}

Objection check(const World& world, const Say& say) { return check_voice(world, say.actor); }
void apply(World& world, const Say& say) { world.emit(Said{say.actor.id, std::string{say.words}}); }

Objection check(const World& world, const Emote& emote) { return check_voice(world, emote.actor); }
void apply(World& world, const Emote& emote) { world.emit(Emoted{emote.actor.id, std::string{emote.words}}); }

Objection check(const World& world, const Gesture& gesture) {
  if (gesture.target != nullptr && gesture.target->place().level != gesture.actor.place().level)
    return no_longer_there();
  return check_voice(world, gesture.actor);
}

void apply(World& world, const Gesture& gesture) {
  world.emit(Gestured{gesture.actor.id, &gesture.social, id_of(gesture.target)});
}

Objection check(const World& world, const Talk& talk) {
  if (talk.monster.is_dying() || !are_adjacent(talk.actor.place(), talk.monster.place()))
    return no_longer_there();
  if (const ConditionDef* condition = condition_with(talk.monster, &ConditionDef::helpless))
    return Refusal{worded<"condition.other_is_helpless", "{Creature:the} is {condition}.">(
        name_of(talk.monster), condition->name)};
  return check_storage(world);
}

void apply(World& world, const Talk& talk) {
  if (talk.monster.monster->behavior == Behavior::follow && talk.actor.is_player())
    start_following(world, talk.monster, talk.actor);
  world.emit(TalkedTo{talk.actor.id, talk.monster.id});
}

Objection check(const World& world, const Ask& ask) { return check(world, Talk{ask.actor, ask.monster}); }

void apply(World& world, const Ask& ask) {
  world.emit(Asked{ask.actor.id, ask.monster.id, std::string{ask.topic}});
}

std::vector<Thing*> monsters_within_talk(const Thing& speaker) {
  constexpr int kCellsOfTalk = 3;
  return only(things_around(speaker.place(), kCellsOfTalk), [&](const Thing& thing) {
    return thing.monster && !thing.is_dying() && &thing != &speaker && !is_helpless(thing) &&
           (speaker.place().level->grid() == nullptr ||
            is_line_clear(*speaker.place().level, point_of(speaker.place()), point_of(thing.place())));
  });
}

std::vector<std::string> topics_of(const World& world, const Thing& asker, const Thing& monster) {
  std::vector<std::string> offered;
  for (const Listener* listener : world.listeners.in_order)
    listener->add_topics(world, asker, monster, offered);
  std::vector<std::string> topics;
  for (std::string& topic : offered) {
    if (std::ranges::count(topics, topic) == 0) topics.push_back(std::move(topic));
  }
  return topics;
}

Objection check(const World& world, const Invoke& /*invoke*/) { return check_storage(world); }
void apply(World& world, const Invoke& invoke) {
  world.emit(Invoked{invoke.actor.id, std::string{invoke.line}});
}

}  // namespace riffle::world
