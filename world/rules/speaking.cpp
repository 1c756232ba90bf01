#include "world/rules/speaking.hpp"

#include "world/rules/following.hpp"
#include "world/sight/paths.hpp"

namespace riffle::world {

Objection check_voice(const Thing& creature) {
  if (creature.is_player() && standing_of(creature).muted) return Refusal{"An admin has muted you."};
  return std::nullopt;
}

Objection check(const World& /*world*/, const Say& say) { return check_voice(say.actor); }
void apply(World& world, const Say& say) { world.emit(Said{say.actor.id, std::string{say.words}}); }

Objection check(const World& /*world*/, const Emote& emote) { return check_voice(emote.actor); }
void apply(World& world, const Emote& emote) { world.emit(Emoted{emote.actor.id, std::string{emote.words}}); }

Objection check(const World& /*world*/, const Gesture& gesture) {
  if (gesture.target != nullptr && gesture.target->place().level != gesture.actor.place().level)
    return no_longer_there();
  return check_voice(gesture.actor);
}

void apply(World& world, const Gesture& gesture) {
  world.emit(Gestured{gesture.actor.id, &gesture.social, id_of(gesture.target)});
}

Objection check(const World& world, const Talk& talk) {
  if (talk.monster.is_dying() || !are_adjacent(talk.actor.place(), talk.monster.place()))
    return no_longer_there();
  return check_storage(world);
}

void apply(World& world, const Talk& talk) {
  if (talk.monster.monster->behavior == Behavior::follow && talk.actor.is_player())
    start_following(world, talk.monster, talk.actor);
  world.emit(TalkedTo{talk.actor.id, talk.monster.id});
}

Objection check(const World& world, const Invoke& /*invoke*/) { return check_storage(world); }
void apply(World& world, const Invoke& invoke) {
  world.emit(Invoked{invoke.actor.id, std::string{invoke.line}});
}

}  // namespace riffle::world
