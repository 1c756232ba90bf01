#include "world/rulesets/circle/mechanics/skills.hpp"

#include "world/engine/rules/using.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/language/wording.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/skill_kinds.hpp"
#include "world/rulesets/circle/mechanics/spells.hpp"

namespace riffle::world::circle {
namespace {

std::string_view id_of_skill(const SpellDef& skill) {
  return std::string_view{skill.key}.substr(skill.key.find(':') + 1);
}

/// Null for a skill that a game has added, which then works as its table and its effects say, like a spell.
const SkillKind* kind_of(const SpellDef& skill) {
  for (const std::span<const SkillKind> kinds : {battle_skills(), stealth_skills()}) {
    if (const auto found = std::ranges::find(kinds, id_of_skill(skill), &SkillKind::id); found != kinds.end())
      return &*found;
  }
  return nullptr;
}

}  // namespace

Objection check_learned(const Thing& user, const SpellDef& skill) {
  // As in tbaMUD, anyone may try a lock, by their dexterity alone.
  if (skill_in(user, skill) > 0 || id_of_skill(skill) == "pick_lock") return std::nullopt;
  return Refusal{
      worded<"circle.skill.not_learned",
             "You have not learned to {skill}. To see what you can learn: {!practice}">(skill.name)};
}

Objection check_skill(const World& world, const Cast& cast) {
  const SkillKind* kind = kind_of(*cast.spell);
  if (kind == nullptr) return check_cast(world, cast);
  if (Objection objection = check_learned(cast.actor, *cast.spell)) return objection;
  if (Objection objection = check_readiness(world, cast.actor, *cast.spell)) return objection;
  if (cast.target != nullptr && !is_about(*cast.target)) return no_longer_there();
  return kind->check(world, cast);
}

void apply_skill(World& world, const Cast& cast) {
  const SkillKind* kind = kind_of(*cast.spell);
  if (kind == nullptr) return apply_cast(world, cast);
  begin_cooldown(world, cast.actor, *cast.spell);
  kind->apply(world, cast);
}

std::optional<Action> action_behind_skill(const World& world, const Cast& cast) {
  if (table_of(*cast.spell) == nullptr || !cast.spell->is_skill || check_skill(world, cast))
    return std::nullopt;
  const std::string_view id = id_of_skill(*cast.spell);
  if (id == "kick" || id == "bash")
    return Strike{.actor = cast.actor, .target = *cast.target, .skill = cast.spell.get()};
  if (id == "steal" && cast.object != nullptr) return Take{cast.actor, *cast.object};
  if (id != "pick_lock") return std::nullopt;
  if (cast.object != nullptr) return HandleContainer{cast.actor, *cast.object, Handling::unlock};
  return HandleDoor{cast.actor, *way_named(cast.actor.place(), cast.words), Handling::unlock};
}

void announce_success(World& world, const Cast& cast) {
  world.emit(SpellCast{cast.actor.id, cast.spell.get(), id_of(cast.target), true});
}

bool rolls_for(World& world, const Cast& cast, std::int64_t power) {
  const bool has_worked = succeeds(world, cast.actor, *cast.spell, cast.target, power);
  if (has_worked) announce_success(world, cast);
  return has_worked;
}

void take_lag(World& world, const Cast& cast) {
  delay(world, cast.actor, {kRound.count * table_of(*cast.spell)->lag});
}

}  // namespace riffle::world::circle
