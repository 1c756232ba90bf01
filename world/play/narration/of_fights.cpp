
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/views.hpp"
#include "world/language/measures.hpp"
#include "world/language/wording.hpp"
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
  if (is_at_home)
    return worded<"death.corpse_is_here",
                  "Your corpse keeps your belongings, and only you can take them: {!get} all from corpse">();
  return worded<"death.corpse_is_away",
                "Your corpse lies in {zone} with your belongings, which only you can take. Go back for them, "
                "or wait: it is carried home {is_in_instance|yes=when your friends leave|within the hour}.">(
      place.level->zone->name, instance != world.instances.end());
}

std::string name_as_means(const SpellDef& spell) {
  return spell.is_skill ? worded<"fight.skill_as_means", "a {skill}">(spell.name) : spell.name;
}

/// It follows the target in a sentence.
std::string force_of(int damage) {
  constexpr std::array<std::pair<int, Wording>, 6> kForces{
      {{2, wording<"fight.force.barely", ", barely">},
       {6, wording<"fight.force.plain", "">},
       {10, wording<"fight.force.hard", " hard">},
       {16, wording<"fight.force.very_hard", " very hard">},
       {24, wording<"fight.force.great", " with great force">},
       {40, wording<"fight.force.savage", " savagely">}}};
  const auto* force = std::ranges::find_if(kForces, [&](const auto& entry) { return damage <= entry.first; });
  return force != kForces.end() ? force->second()
                                : worded<"fight.force.shattering", " with shattering force">();
}

Sentence sentence_for(const Hit& hit, std::string_view words) {
  Wording pattern = hit.means.blow ? hit.means.blow : narration<"fight.hit", "{Actor} hit {target}.">;
  if (hit.means.spell != nullptr)
    pattern = narration<"fight.hit_with_spell", "{Actor} {actor|you=strike|strikes} {target} with {spell}.">;
  return {.pattern = pattern,
          .actor = hit.attacker,
          .target = hit.target,
          .words = words,
          .target_color = Color::bright_red};
}

}  // namespace

void narrate(World& world, const Missed& missed) {
  const SpellDef* spell = missed.means.spell;
  if (spell != nullptr)
    return tell_witnesses(
        world,
        {.pattern =
             narration<"fight.miss_with_spell", "{Actor} {actor|you=miss|misses} {target} with {spell}.">,
         .actor = missed.attacker,
         .target = missed.target,
         .words = name_as_means(*spell)});
  const Wording pattern = missed.means.blow
                              ? narration<"fight.misses", "{Actor} {actor|you=miss|misses} {target}.">
                              : narration<"fight.missed", "{Actor} missed {target}.">;
  tell_witnesses(world, {pattern, missed.attacker, missed.target});
}

void narrate(World& world, const Hit& hit) {
  const SpellDef* spell = hit.means.spell;
  tell_witnesses(world, sentence_for(hit, spell != nullptr ? name_as_means(*spell) : force_of(hit.damage)));
}

void narrate(World& world, const AmmunitionRanOut& ran_out) {
  tell(world, ran_out.shooter, {worded<"fight.last_shot", "That was your last shot.">(), Color::yellow});
}

void narrate(World& world, const SpellCast& cast) {
  const bool is_hostile = cast.spell->range > 0;
  const bool is_aimed = cast.target != ThingId{};
  Wording pattern = narration<"cast.spell", "{Actor} {actor|you=cast|casts} {spell}.">;
  if (is_aimed)
    pattern = is_hostile ? narration<"cast.spell_at", "{Actor} {actor|you=cast|casts} {spell} at {target}.">
                         : narration<"cast.spell_on", "{Actor} {actor|you=cast|casts} {spell} on {target}.">;
  if (cast.spell->is_skill)
    pattern = is_aimed ? narration<"cast.skill_on", "{Actor} {actor|you=use|uses} {skill} on {target}.">
                       : narration<"cast.skill", "{Actor} {actor|you=use|uses} {skill}.">;
  tell_witnesses(world, {.pattern = pattern,
                         .actor = cast.caster,
                         .target = cast.target,
                         .words = cast.spell->name,
                         .target_color = is_hostile ? Color::bright_red : Color::bright_green});
}

void narrate(World& world, const SpellLearned& learned) {
  tell(world, learned.player,
       {learned.spell->is_skill
            ? worded<"skills.learned_skill", "You learn {skill}. To list your skills: {!skills}">(
                  learned.spell->name)
            : worded<"skills.learned_spell", "You learn a spell. Try: {!cast} {spell}">(learned.spell->name),
        Color::bright_cyan});
}

// A victim's prompt and vitals tell of it. In a run, where cards add up, a player is also told what they
// dealt.
void narrate(World& world, const Hurt& hurt) {
  Thing& victim = *world.things.find_even_if_gone(hurt.victim);
  mark_for_presenting(world, victim);
  Thing* by = world.things.find(hurt.by);
  if (by != nullptr && is_in_run(*by) && victim.monster && !victim.is_dying())
    tell(world, *by,
         {worded<"fight.damage_dealt", "{Victim:the} takes {damage}.">(name_shown_to(world, *by, victim),
                                                                       hurt.damage),
          Color::gray});
}

void narrate(World& world, const Killed& killed) {
  if (subject_of(world, killed.victim).is_player())
    return tell_witnesses(world,
                          {.pattern = narration<"death.player_killed", "{Actor} was killed by {killer}.">,
                           .actor = killed.victim,
                           .words = killer_name(world, killed),
                           .tells_actor = false,
                           .named_in_words = killed.killer});
  if (killed.killer == ThingId{})
    return tell_witnesses(world, {narration<"death.dies", "{Actor} dies.">, killed.victim});
  tell_witnesses(world, {.pattern = narration<"death.killed", "{Actor} killed {target}.">,
                         .actor = killed.killer,
                         .target = killed.victim,
                         .actor_knows_target = true});
}

void narrate(World& world, const Revived& revived) {
  if (revived.kept_all)
    return tell(world, revived.player,
                worded<"death.come_to", "You come to at the entrance, with all that you had.">());
  if (const Thing* corpse = world.things.find(revived.corpse))
    tell(world, revived.player, whereabouts_of_corpse(world, *corpse, subject_of(world, revived.player)));
  tell(world, revived.player, worded<"death.wake", "You wake, whole again.">());
}

void narrate(World& world, const CorpseCarriedHome& carried) {
  tell(world, carried.owner,
       {worded<
            "death.corpse_carried_home",
            "A corpse of yours has been carried home, with all that is on it. Only you can see it there.">(),
        Color::cyan});
}

void narrate(World& world, const Beaten& beaten) {
  tell_witnesses(world,
                 {narration<"show.hero_is_beaten", "{Actor} is beaten, and starts again.">, beaten.hero});
}

void narrate(World& world, const Seized& seized) {
  tell_witnesses(world, {narration<"follow.seized", "{Actor} seizes {target}, who is dragged back!">,
                         seized.captor, seized.captive});
}

void narrate(World& world, const ExperienceReceived& received) {
  if (!shows(Measure::experience)) return;
  tell(world, received.player,
       {worded<"experience.gained", "You gain {amount} {@experience:amount}.">(received.amount),
        Color::bright_green});
}

void narrate(World& world, const ExperienceGained& gained) {
  mark_for_presenting(world, *world.things.find_even_if_gone(gained.player));
  if (gained.new_level && shows(Measure::level))
    tell(world, gained.player,
         {worded<"experience.new_level", "You rise to {@level} {level}!">(*gained.new_level),
          Color::bright_green});
}

void narrate(World& world, const BoostEnded& ended) {
  tell(world, ended.creature, {worded<"cast.wears_off", "A spell wears off.">(), Color::gray});
}
void narrate(World& world, const Posed& posed) {
  constexpr std::array kPatterns{
      narration<"posture.stands", "{Actor} {actor|you=stand|stands} up.">,
      narration<"posture.sits", "{Actor} {actor|you=sit|sits} down.">,
      narration<"posture.rests", "{Actor} {actor|you=sit back and rest|sits back and rests}.">,
      narration<"posture.sleeps", "{Actor} {actor|you=lie down and fall|lies down and falls} asleep.">};
  Wording pattern = kPatterns.at(static_cast<std::size_t>(posed.to));
  if (posed.from == Posture::resting && posed.to == Posture::sitting)
    pattern = narration<"posture.sits_up", "{Actor} {actor|you=sit|sits} up.">;
  if (posed.from == Posture::sleeping)
    pattern =
        posed.to == Posture::standing
            ? narration<"posture.wakes_and_stands", "{Actor} {actor|you=wake and get|wakes and gets} up.">
            : narration<"posture.wakes_and_sits", "{Actor} {actor|you=wake and sit|wakes and sits} up.">;
  tell_witnesses(world, {pattern, posed.creature});
}

void narrate(World& world, const RestBegan& began) {
  tell_witnesses(world,
                 {narration<"rest.begins", "{Actor} {actor|you=sit|sits} down to rest.">, began.creature});
}
void narrate(World& world, const Rested& rested) {
  tell(world, rested.creature, worded<"rest.ends", "You feel rested.">());
}

}  // namespace riffle::world
