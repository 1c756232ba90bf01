// Each creature fights in its own time, a blow lands by hittability, and health comes back by the second.

#include "world/rulesets/standard/mechanics.hpp"

#include "world/engine/rules/conditions.hpp"
#include "world/engine/rules/experience.hpp"
#include "world/engine/rules/fighting.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/rules/rewards.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/evaluation.hpp"
#include "world/engine/state/sanctions.hpp"
#include "world/engine/state/stats.hpp"
#include "world/language/wording.hpp"
#include "world/rulesets/standard/runs/cards.hpp"
#include "world/rulesets/standard/runs/descending.hpp"

namespace riffle::world::standard {
namespace {

void enter_fight(World& world, Thing& creature, const Thing& other, bool chose_to) {
  const bool takes_turns = creature.place().level->takes_turns();
  pass_time(world, creature);
  if (chose_to || (creature.monster && takes_turns) || engaged_foe(world, creature) == nullptr)
    creature.creature->fight.foe = other.id;
  note_exchange(world, creature, chose_to);
  set_posture(world, creature, Posture::standing);
  if (chose_to || takes_turns) return;
  const Tick answers_at = creature.monster ? world.now : world.now + Ticks{1};
  schedule(world, creature, std::max(creature.creature->timing.ready_at, answers_at));
}

bool lands(const World& world, const Thing& actor, const Thing& target, Rng& combat_rng) {
  if (const std::optional<Formula>& hit = rules_of(actor).own.hit)
    return evaluate(world, *hit, {&actor, &target}, combat_rng) != 0;
  return combat_rng.between(0, 100) <= hittability(world, target);
}

int damage_of(const World& world, const Thing& actor, const Thing& target, const Thing* weapon,
              Rng& combat_rng) {
  const std::int64_t blow = roll_blow(actor, weapon, combat_rng);
  const std::optional<Formula>& damage = rules_of(actor).own.damage;
  return bounded(damage ? evaluate(world, *damage, {&actor, &target, blow}, combat_rng) : blow);
}

/// Those of the killer's group who are in the level share it.
void share_experience(World& world, Thing& killer, const Thing& monster) {
  const std::vector<Thing*> friends = companions_of(killer);
  const std::optional<Formula>& worth = rules_of(killer).own.kill_experience;
  const std::int64_t experience =
      worth ? bounded(evaluate(world, *worth, {&killer, &monster}, monster.place().level->combat_rng))
            : monster.monster->experience;
  const std::int64_t share = experience / (std::ssize(friends) + 1);
  for (Thing* other : friends) gain_experience(world, *other, diminished(world, *other, share));
  gain_experience(world, killer, diminished(world, killer, experience - share * std::ssize(friends)));
}

class StandardMechanics final : public Mechanics {
 public:
  Objection check_action(const World& world, const Action& action) const override {
    if (const auto* keep = std::get_if<Keep>(&action)) return check_keeping(world, *keep);
    const auto* follow = std::get_if<Follow>(&action);
    if (follow != nullptr && follow->leader != nullptr && !follow->leader->is_player())
      return Refusal{worded<"follow.only_players", "Only a player can be followed.">()};
    return Mechanics::check_action(world, action);
  }

  void apply_action(World& world, const Action& action) const override {
    if (const auto* keep = std::get_if<Keep>(&action)) return keep_card(world, *keep);
    Mechanics::apply_action(world, action);
  }

  std::optional<Blow> resolve_blow(World& world, const Strike& strike, const Thing* weapon) const override {
    Rng& combat_rng = strike.actor.place().level->combat_rng;
    join_fight(world, strike.actor, strike.target);
    if (!lands(world, strike.actor, strike.target, combat_rng)) return Blow{};
    return Blow{.lands = true, .damage = damage_of(world, strike.actor, strike.target, weapon, combat_rng)};
  }

  void join_fight(World& world, Thing& attacker, Thing& target) const override {
    enter_fight(world, attacker, target, true);
    enter_fight(world, target, attacker, false);
    jolt(world, attacker, Jolt::attacking);
  }

  bool is_fighting(const World& world, const Thing& creature) const override {
    constexpr int kRoundsToCool = 3;
    const Level& level = *creature.place().level;
    const Fight& fight = creature.creature->fight;
    if (level.takes_turns()) return fight.turns_to_cool > 0;
    return (world.now - fight.last_blow).count < kRoundsToCool * round_in(level).count;
  }

  Thing* foe_to_strike(const World& world, const Thing& creature) const override {
    Thing* foe = world.things.find(creature.creature->fight.foe);
    if (foe == nullptr || creature.place().level->takes_turns() || is_peaceful(creature.place()))
      return nullptr;
    if (is_helpless(creature) || is_asleep(*foe)) return nullptr;
    if (freeze_on(world, creature) != nullptr || is_beyond_harm(world, *foe)) return nullptr;
    if (!in_fight(world, creature) && !world.storage_stalled) return nullptr;
    return can_strike_from_here(creature, *foe) ? foe : nullptr;
  }

  bool takes_a_round(const World& world, const Thing& player) const override {
    const Creature& self = *player.creature;
    return self.fight.last_struck_out == world.now || self.timing.is_resting ||
           foe_to_strike(world, player) != nullptr;
  }

  void settle_death(World& world, const Killed& death) const override {
    const Thing& victim = *world.things.find(death.victim);
    Thing* killer = world.things.find(death.killer);
    if (victim.monster && !victim.state->conjured && killer != nullptr && is_online(*killer))
      share_experience(world, *killer, victim);
  }

  void pass_time(World& world, Thing& creature, Ticks span) const override { mend(world, creature, span, 1); }

  bool rest_once(World& world, Thing& creature) const override {
    const int turns_for_each = is_in_run(creature) ? creature.place().level->zone->run->rest : 1;
    if (turns_for_each > 1 && creature.character->journey->turns % turns_for_each != 0) return true;
    return regain(world, creature, 1 + max_health(creature) / 25, 1);
  }

  void after_turn(World& world, Thing& player) const override {
    if (is_in_run(player)) count_turn_in_run(world, player);
  }
};

}  // namespace

const Mechanics& mechanics() {
  static const StandardMechanics standard;
  return standard;
}

}  // namespace riffle::world::standard
