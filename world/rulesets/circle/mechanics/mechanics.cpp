// Which of these rules' functions answers each of the engine's questions.

#include "world/engine/rules/mechanics.hpp"

#include "world/engine/rules/health.hpp"
#include "world/engine/rules/resting.hpp"
#include "world/language/wording.hpp"
#include "world/rulesets/circle/mechanics/dying.hpp"
#include "world/rulesets/circle/mechanics/fighting.hpp"
#include "world/rulesets/circle/mechanics/furniture.hpp"
#include "world/rulesets/circle/mechanics/handling.hpp"
#include "world/rulesets/circle/mechanics/hours.hpp"
#include "world/rulesets/circle/mechanics/lids.hpp"
#include "world/rulesets/circle/mechanics/monsters.hpp"
#include "world/rulesets/circle/mechanics/rounds.hpp"
#include "world/rulesets/circle/mechanics/skills.hpp"
#include "world/rulesets/circle/mechanics/socials.hpp"
#include "world/rulesets/circle/mechanics/spells.hpp"
#include "world/rulesets/circle/mechanics/trading.hpp"
#include "world/rulesets/circle/mechanics/uses.hpp"
#include "world/rulesets/circle/mechanics/walking.hpp"

namespace riffle::world::circle {
namespace {

/// For an action that has no overload here, or that is about something with no table, the engine's check is
/// all.
struct Checks {
  const World& world;
  const Action& action;

  [[nodiscard]] Objection as_usual() const { return mechanics().Mechanics::check_action(world, action); }
  [[nodiscard]] Objection or_as_usual(Objection own) const { return own ? std::move(own) : as_usual(); }

  Objection operator()(const Go& go) const { return check_step(world, go); }
  Objection operator()(const Take& take) const { return or_as_usual(check_taking(world, take)); }
  Objection operator()(const HandOver& hand) const { return or_as_usual(check_handing(world, hand)); }
  Objection operator()(const Wear& wear) const { return or_as_usual(check_wearing(world, wear)); }
  Objection operator()(const Remove& remove) const { return or_as_usual(check_removing(world, remove)); }
  Objection operator()(const Strike& strike) const { return check_strike(world, strike); }
  Objection operator()(const Recall& /*recall*/) const {
    return Refusal{
        worded<"circle.recall.takes_magic", "In this world it takes magic to recall, such as a scroll.">()};
  }
  Objection operator()(const HandleContainer& handle) const {
    return has_lid(handle.container) ? check_lid(handle) : as_usual();
  }

  Objection operator()(const Cast& cast) const {
    const SpellDef& spell = *cast.spell;
    if (table_of(spell) != nullptr)
      return spell.is_skill ? check_skill(world, cast) : check_cast(world, cast);
    if (!spell.is_skill && has_flag(cast.actor.place(), RoomFlag::no_magic))
      return Refusal{worded<"circle.cast.no_magic", "No magic works here.">()};
    const bool is_an_attack = spell.range > 0 && cast.target != nullptr;
    return or_as_usual(is_an_attack ? check_protection(world, cast.actor, *cast.target) : std::nullopt);
  }
  Objection operator()(const Use& use) const {
    if (has_own_use(use.item)) return check_use(world, use);
    const bool is_an_attack =
        use.item.item && (use.item.item->aim > 0 || use.is_thrown) && use.target != nullptr;
    return or_as_usual(is_an_attack ? check_protection(world, use.actor, *use.target) : std::nullopt);
  }

  Objection operator()(const Buy& buy) const {
    if (const std::optional<Stall> stall = stall_of(world, buy.keeper, buy.actor))
      return check_purchase(world, *stall, buy);
    return buy.keeper.monster->shop ? or_as_usual(check_hands(world, buy.actor)) : no_longer_there();
  }
  Objection operator()(const Sell& sell) const {
    if (const std::optional<Stall> stall = stall_of(world, sell.keeper, sell.actor))
      return check_sale(world, *stall, sell);
    if (has_flag(sell.item, ItemFlag::no_drop)) return stuck(sell.item);
    return sell.keeper.monster->shop ? as_usual() : no_longer_there();
  }

  /// Where time passes by turns, one who is resting already can have more of it pass.
  Objection operator()(const Rest& rest) const {
    const bool goes_on =
        body_of(rest.actor).posture == Posture::resting && rest.actor.place().level->takes_turns();
    if (goes_on && rest.furniture == nullptr) return std::nullopt;
    return check_pose(world, Pose{rest.actor, Posture::resting, rest.furniture});
  }
  Objection operator()(const Pose& pose) const { return check_pose(world, pose); }
  Objection operator()(const Gesture& gesture) const {
    const Social* social = social_of(*world.defs, gesture);
    return social != nullptr ? check_social(world, *social, gesture) : as_usual();
  }
  Objection operator()(const auto& /*other*/) const { return as_usual(); }
};

struct Applications {
  World& world;
  const Action& action;

  void as_usual() const { mechanics().Mechanics::apply_action(world, action); }

  void operator()(const Go& go) const { apply_step(world, go); }
  void operator()(const Strike& strike) const { apply_strike(world, strike); }
  void operator()(const HandleContainer& handle) const {
    has_lid(handle.container) ? apply_lid(world, handle) : as_usual();
  }
  void operator()(const Use& use) const { has_own_use(use.item) ? apply_use(world, use) : as_usual(); }
  void operator()(const Cast& cast) const {
    if (table_of(*cast.spell) == nullptr) return as_usual();
    cast.spell->is_skill ? apply_skill(world, cast) : apply_cast(world, cast);
  }
  void operator()(const Buy& buy) const {
    const std::optional<Stall> stall = stall_of(world, buy.keeper, buy.actor);
    stall ? apply_purchase(world, *stall, buy) : as_usual();
  }
  void operator()(const Sell& sell) const {
    const std::optional<Stall> stall = stall_of(world, sell.keeper, sell.actor);
    stall ? apply_sale(world, *stall, sell) : as_usual();
  }
  void operator()(const Pose& pose) const { apply_pose(world, pose); }
  void operator()(const Rest& rest) const {
    apply_pose(world, Pose{rest.actor, Posture::resting, rest.furniture});
    world.emit(RestBegan{rest.actor.id, true});
  }
  void operator()(const Gesture& gesture) const {
    const Social* social = social_of(*world.defs, gesture);
    social != nullptr ? apply_social(world, *social, gesture) : as_usual();
  }
  void operator()(const auto& /*other*/) const { as_usual(); }
};

class CircleMechanics final : public Mechanics {
 public:
  Objection check_action(const World& world, const Action& action) const override {
    return std::visit(Checks{world, action}, action);
  }
  void apply_action(World& world, const Action& action) const override {
    std::visit(Applications{world, action}, action);
  }

  bool can_be_done_asleep(const Action& action) const override {
    const auto* gesture = std::get_if<Gesture>(&action);
    if (gesture == nullptr) return Mechanics::can_be_done_asleep(action);
    const Social* social = social_of(**gesture->actor.creature->defs, *gesture);
    return social != nullptr && social->position <= Position::sleeping;
  }

  Objection check_letting_go(const Thing& item) const override {
    return is_stuck(item) ? Objection{stuck(item)} : std::nullopt;
  }
  Objection check_free_hand(const World& world, const Thing& creature) const override {
    return check_hands(world, creature);
  }

  std::optional<Blow> resolve_blow(World& world, const Strike& strike, const Thing* weapon) const override {
    return resolve_strike(world, strike, weapon);
  }
  void after_blow(World& world, Thing& attacker, Thing& target, const Blow& blow) const override {
    circle::after_blow(world, attacker, target, blow);
  }
  void join_fight(World& world, Thing& attacker, Thing& target) const override {
    engage(world, attacker, target);
    delay(world, attacker, kRound);
  }
  bool is_fighting(const World& world, const Thing& creature) const override {
    return foe_of(world, creature) != nullptr;
  }

  void after_hurt(World& world, Thing& victim, int damage) const override {
    circle::after_hurt(world, victim, damage);
  }
  bool before_death(World& world, const Killed& death) const override {
    return circle::before_death(world, death);
  }
  void settle_death(World& world, const Killed& death) const override { circle::settle_death(world, death); }

  void pass_time(World& world, Thing& creature, Ticks span) const override {
    const RulesDef& rules = world.defs->rules.own;
    if (rules.regain_health || rules.regain_mana) mend(world, creature, span, 0);
    if (creature.place().level->takes_turns()) live_by_turns(world, creature, span);
  }
  /// It is the hours that bring anything back.
  bool rest_once(World& world, Thing& creature) const override {
    const Body& body = body_of(creature);
    const bool is_spent = body.health < max_health(creature) || body.mana < max_mana(creature) ||
                          shift_of(creature, stats::kMovesSpent) > 0;
    return is_spent && body.posture != Posture::standing && !is_fighting(world, creature);
  }
  void after_turn(World& world, Thing& player) const override {
    if (player.place().level->takes_turns()) fight_round_of(world, player);
  }

  Steering steering_of(const Thing& monster) const override { return circle::steering_of(monster); }
  void make_move(World& world, Thing& monster) const override { move_by_flags(world, monster); }
  bool resets_by_itself(const ZoneDef& zone) const override {
    return table_of(zone) != nullptr && is_all_written(zone);
  }
  void after_making(World& world, Thing& thing) const override {
    pulses_of(world).newly_made.push_back(thing.id);
  }
};

}  // namespace

const Mechanics& mechanics() {
  static const CircleMechanics circle;
  return circle;
}

}  // namespace riffle::world::circle
