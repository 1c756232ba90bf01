#include <fmt/format.h>

#include "world/engine/sight/naming.hpp"
#include "world/play/narration/narration.hpp"
#include "world/play/view/sentence.hpp"
#include "world/play/view/telling.hpp"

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

std::string name_as_means(const SpellDef& spell) { return spell.is_skill ? "a " + spell.name : spell.name; }

std::string_view force_of(int damage) {
  constexpr std::array<std::pair<int, std::string_view>, 6> kForces{{{2, ", barely"},
                                                                     {6, ""},
                                                                     {10, " hard"},
                                                                     {16, " very hard"},
                                                                     {24, " with great force"},
                                                                     {40, " savagely"}}};
  const auto* force = std::ranges::find_if(kForces, [&](const auto& entry) { return damage <= entry.first; });
  return force != kForces.end() ? force->second : " with shattering force";
}

std::string pattern_for(const Hit& hit) {
  if (hit.means.spell != nullptr) return "$n $(strike|strikes) $t with $w.";
  const std::string_view verb = hit.means.verb;
  if (verb.empty()) return "$n hit $t.";
  return fmt::format("$n $({0}|{0}{1}) $t{2}.", verb, verb.ends_with('h') ? "es" : "s", force_of(hit.damage));
}

}  // namespace

void narrate(World& world, const Missed& missed) {
  const SpellDef* spell = missed.means.spell;
  if (spell != nullptr)
    return tell_witnesses(world, {.pattern = "$n $(miss|misses) $t with $w.",
                                  .actor = missed.attacker,
                                  .target = missed.target,
                                  .words = name_as_means(*spell)});
  const bool is_plain = missed.means.verb.empty();
  tell_witnesses(world,
                 {is_plain ? "$n missed $t." : "$n $(miss|misses) $t.", missed.attacker, missed.target});
}

void narrate(World& world, const Hit& hit) {
  const SpellDef* spell = hit.means.spell;
  tell_witnesses(world, {.pattern = pattern_for(hit),
                         .actor = hit.attacker,
                         .target = hit.target,
                         .words = spell != nullptr ? name_as_means(*spell) : "",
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
void narrate(World& world, const Posed& posed) {
  constexpr std::array<std::string_view, 4> kPatterns{"$n $(stand|stands) up.", "$n $(sit|sits) down.",
                                                      "$n $(sit|sits) back and $(rest|rests).",
                                                      "$n $(lie|lies) down and $(fall|falls) asleep."};
  std::string_view pattern = kPatterns.at(static_cast<std::size_t>(posed.to));
  if (posed.from == Posture::resting && posed.to == Posture::sitting) pattern = "$n $(sit|sits) up.";
  if (posed.from == Posture::sleeping)
    pattern = posed.to == Posture::standing ? "$n $(wake|wakes) and $(get|gets) up."
                                            : "$n $(wake|wakes) and $(sit|sits) up.";
  tell_witnesses(world, {pattern, posed.creature});
}

void narrate(World& world, const RestBegan& began) {
  tell_witnesses(world, {"$n $(sit|sits) down to rest.", began.creature});
}
void narrate(World& world, const Rested& rested) { tell(world, rested.creature, "You feel rested."); }

}  // namespace riffle::world
