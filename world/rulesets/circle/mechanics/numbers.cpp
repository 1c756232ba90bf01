#include "world/rulesets/circle/mechanics/numbers.hpp"

#include "world/base/words.hpp"
#include "world/engine/state/evaluation.hpp"
#include "world/engine/state/sanctions.hpp"
#include "world/rulesets/circle/dg/text.hpp"

namespace riffle::world::circle {

int evaluate_for(const World& world, const Formula& formula, const Thing& actor, const Thing* target,
                 std::int64_t power, int skill) {
  Rng fixed;
  const std::int64_t result = evaluate(world, formula, {&actor, target, power, skill},
                                       actor.place() ? actor.place().level->combat_rng : fixed);
  return result < 0 ? -bounded(-result) : bounded(result);
}

int stat(const Thing& creature, std::string_view name) {
  const StatDef* def = rules_of(creature).stat(name);
  return def != nullptr ? stat_of(creature, *def) : 0;
}

int own_stat(const Thing& creature, std::string_view name) {
  const StatDef* def = rules_of(creature).stat(name);
  return (def != nullptr ? bare_stat_of(creature, *def) : 0) + shift_of(creature, name);
}

void set_stat(World& world, Thing& creature, std::string_view name, std::int64_t to) {
  if (const StatDef* def = rules_of(creature).stat(name))
    shift_stat(world, creature, name,
               std::clamp<std::int64_t>(to, def->min, def->max) - own_stat(creature, name));
}

void set_health(World& world, Thing& creature, std::int64_t health) {
  if (creature.is_dying() || (health < body_of(creature).health && is_beyond_harm(world, creature))) return;
  const int most = std::max(max_health(creature), body_of(creature).health);
  const auto kept = static_cast<int>(std::clamp<std::int64_t>(health, rules_in(world).dies_at + 1, most));
  if (kept != body_of(creature).health) world.ledger.edit_body(creature).health = kept;
}

void set_mana(World& world, Thing& creature, std::int64_t mana) {
  const int kept = std::min(bounded(mana), std::max(max_mana(creature), body_of(creature).mana));
  if (kept != body_of(creature).mana) world.ledger.edit_body(creature).mana = kept;
}

void spend_moves(World& world, Thing& creature, int moves) {
  shift_stat(world, creature, stats::kMovesSpent, moves);
}

void change_need(World& world, Thing& player, std::string_view name, int by) {
  const int need = own_stat(player, name);
  if (need >= 0) set_stat(world, player, name, std::max<std::int64_t>(std::int64_t{need} + by, 0));
}

Affects affects_of(const Thing& creature) {
  Affects affects;
  std::optional<std::uint32_t>& cached = creature.creature->cached_bits;
  if (cached) {
    affects.bits = *cached;
    return affects;
  }
  // Whether it was cached must not show in a replay, so this counts no work.
  if (creature.monster) affects = creature.monster->extensions.get<MonsterFacts>().affects;
  for (const ActiveCondition& active : body_of(creature).conditions)
    affects |= active.extensions.get<Affects>();
  for (const Thing* item : creature.contents()) {
    if (item->is_worn() && item_table(*item) != nullptr) affects |= item_table(*item)->affects;
  }
  cached = affects.bits;
  return affects;
}

std::string_view alignment_of(const Thing& creature) {
  constexpr int kLeaning = 350;
  const int alignment = stat(creature, stats::kAlignment);
  if (alignment >= kLeaning) return "good";
  return alignment <= -kLeaning ? "evil" : "neutral";
}

int moves_left(const Thing& creature) {
  const StatDef* most = rules_of(creature).stat(stats::kMoves);
  return most != nullptr ? stat_of(creature, *most) - shift_of(creature, stats::kMovesSpent) : 0;
}

Position position_of(const Thing& creature) {
  using enum Position;
  const Body& body = body_of(creature);
  if (creature.is_dying()) return dead;
  if (body.health <= 0) {
    const Rules& rules = rules_of(creature).own.extensions.get<Rules>();
    if (body.health <= rules.bleeds_at) return dying;
    return body.health <= rules.falls_at ? incapacitated : stunned;
  }
  if (body.posture == Posture::sleeping) return sleeping;
  if (body.posture == Posture::resting) return resting;
  if (body.posture == Posture::sitting) return sitting;
  const Fight& fight = creature.creature->fight;
  return fight.is_engaged && fight.foe != ThingId{} ? fighting : standing;
}

bool is_barred(const Thing& creature, std::span<const SmallString> bars) {
  if (bars.empty()) return false;
  const ClassDef* class_def = class_of(creature);
  return std::ranges::count(bars, alignment_of(creature)) > 0 ||
         (class_def != nullptr && std::ranges::count(bars, class_def->id) > 0);
}

void delay(World& world, Thing& creature, Ticks lag) {
  Creature& self = *creature.creature;
  if (creature.place() && creature.place().level->takes_turns()) {
    // The first round of a player's lag is the turn that they are taking.
    const auto turns = static_cast<int>(lag.count / kRound.count) - (creature.is_player() ? 1 : 0);
    self.timing.turns_owed = std::max(self.timing.turns_owed, turns);
    return;
  }
  self.timing.ready_at = std::max(self.timing.ready_at, world.now + lag);
  if (creature.monster) self.fight.reels_until = std::max(self.fight.reels_until, world.now + lag);
}

int skill_in(const Thing& creature, const SpellDef& spell) {
  if (!creature.is_player()) return proficiency(creature, spell);
  const StatValues& practiced = record_of(creature).practiced;
  const auto found = practiced.find(spell.key);
  return found != practiced.end() ? found->second : proficiency(creature, spell);
}

const SpellDef* spell_called(const World& world, std::string_view name) {
  const std::string wanted = folded(name);
  const std::vector<std::string_view> typed = split_words(wanted);
  for (const SpellDef* spell : index_of(world).spells) {
    count_work(cost::kName);
    const std::string full_name = folded(spell->name);
    const std::vector<std::string_view> words = split_words(full_name);
    if (!typed.empty() && typed.size() <= words.size() &&
        std::equal(typed.begin(), typed.end(), words.begin(), dg::abbreviates))
      return spell;
  }
  return nullptr;
}

const SpellDef* skill_with_id(const World& world, std::string_view id) {
  const SpellDef* skill = find_in(world.defs->rules.skills, id);
  return skill != nullptr && table_of(*skill) != nullptr ? skill : nullptr;
}

const Career& career_of(const Thing& creature) {
  static const Career blank;
  return creature.is_player() ? record_of(creature).extensions.get<Career>() : blank;
}

Career& edit_career(World& world, Thing& player) {
  return world.ledger.edit_record(player).extensions.fill<Career>();
}

bool has_toggle(const Thing& creature, std::string_view name) {
  return creature.is_player() && preferences_of(creature).toggles.contains(name);
}

}  // namespace riffle::world::circle
