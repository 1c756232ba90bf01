#include <fmt/format.h>

#include "world/narration/narration.hpp"
#include "world/sight/naming.hpp"
#include "world/view/sentence.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {

namespace {

/// An instance that nobody holds closes at once, and what was left in it comes home.
std::string whereabouts_of_corpse(const World& world, const Thing& corpse, const Thing& owner) {
  const Place place = corpse.place();
  const auto instance = world.instances.find(place.level->key.instance);
  const bool is_at_home =
      place == owner.place() || (instance != world.instances.end() && instance->second.members.size() == 1);
  if (is_at_home) return "Your corpse keeps your belongings, and only you can take them: get all from corpse";
  return fmt::format(
      "Your corpse lies in {} with your belongings, which only you can take. Go back for them, or wait: "
      "it is carried home {}.",
      place.level->zone->name,
      instance != world.instances.end() ? "when your friends leave" : "within the hour");
}

}  // namespace

void narrate(World& world, const Missed& missed) {
  tell_witnesses(world, {"$n missed $t.", missed.attacker, missed.target});
}

void narrate(World& world, const Hit& hit) {
  tell_witnesses(world, {.pattern = "$n hit $t.",
                         .actor = hit.attacker,
                         .target = hit.target,
                         .target_color = Color::bright_red});
}

void narrate(World& world, const AmmunitionRanOut& ran_out) {
  tell(world, ran_out.shooter, {"That was your last shot.", Color::yellow});
}

void narrate(World& world, const SpellCast& cast) {
  const bool is_hostile = cast.spell->range > 0;
  std::string_view pattern = "$n $(cast|casts) $w.";
  if (cast.target != ThingId{})
    pattern = is_hostile ? "$n $(cast|casts) $w at $t." : "$n $(cast|casts) $w on $t.";
  if (cast.spell->is_skill)
    pattern = cast.target != ThingId{} ? "$n $(use|uses) $w on $t." : "$n $(use|uses) $w.";
  tell_witnesses(world, {.pattern = pattern,
                         .actor = cast.caster,
                         .target = cast.target,
                         .words = cast.spell->name,
                         .target_color = is_hostile ? Color::bright_red : Color::bright_green});
}

void narrate(World& world, const SpellLearned& learned) {
  tell(
      world, learned.player,
      {learned.spell->is_skill ? fmt::format("You learn {}. To list your skills: skills", learned.spell->name)
                               : fmt::format("You learn a spell. Try: cast {}", learned.spell->name),
       Color::bright_cyan});
}

// A victim's prompt and vitals tell of it. In a run, where cards add up, a player is also told what they
// dealt.
void narrate(World& world, const Hurt& hurt) {
  Thing& victim = *world.things.find_even_if_gone(hurt.victim);
  mark_for_presenting(world, victim);
  Thing* by = world.things.find(hurt.by);
  if (by != nullptr && is_in_run(*by) && victim.monster && !victim.is_dying())
    tell(world, *by, {fmt::format("{} takes {}.", capitalized(definite(victim)), hurt.damage), Color::gray});
}

void narrate(World& world, const Killed& killed) {
  if (subject_of(world, killed.victim).is_player())
    return tell_witnesses(world, {.pattern = "$n was killed by $w.",
                                  .actor = killed.victim,
                                  .words = killer_name(world, killed),
                                  .tells_actor = false});
  if (killed.killer == ThingId{}) return tell_witnesses(world, {"$n dies.", killed.victim});
  tell_witnesses(world, {"$n killed $t.", killed.killer, killed.victim});
}

void narrate(World& world, const Revived& revived) {
  if (revived.kept_all)
    return tell(world, revived.player, "You come to at the entrance, with all that you had.");
  if (const Thing* corpse = world.things.find(revived.corpse))
    tell(world, revived.player, whereabouts_of_corpse(world, *corpse, subject_of(world, revived.player)));
  tell(world, revived.player, "You wake, whole again.");
}

void narrate(World& world, const CorpseCarriedHome& carried) {
  tell(world, carried.owner,
       {"A corpse of yours has been carried home, with all that is on it. Only you can see it there.",
        Color::cyan});
}

void narrate(World& world, const Beaten& beaten) {
  tell_witnesses(world, {"$n is beaten, and starts again.", beaten.hero});
}

void narrate(World& world, const Seized& seized) {
  tell_witnesses(world, {"$n seizes $t, who is dragged back!", seized.captor, seized.captive});
}

void narrate(World& world, const ExperienceReceived& received) {
  tell(world, received.player,
       {fmt::format("You gain {} experience.", received.amount), Color::bright_green});
}

void narrate(World& world, const ExperienceGained& gained) {
  mark_for_presenting(world, *world.things.find_even_if_gone(gained.player));
  if (gained.new_level)
    tell(world, gained.player,
         {fmt::format("You rise to level {}!", *gained.new_level), Color::bright_green});
}

void narrate(World& world, const BoostEnded& ended) {
  tell(world, ended.creature, {"A spell wears off.", Color::gray});
}
void narrate(World& world, const RestBegan& began) {
  tell_witnesses(world, {"$n $(sit|sits) down to rest.", began.creature});
}
void narrate(World& world, const Rested& rested) { tell(world, rested.creature, "You feel rested."); }

}  // namespace riffle::world
