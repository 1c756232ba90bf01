#pragma once

#include <optional>

#include "world/engine/rules/actions.hpp"
#include "world/engine/state/traits.hpp"
#include "world/engine/state/world.hpp"

namespace riffle::world {

/// What one attack comes to.
struct Blow {
  bool lands = false;
  int damage = 0;
  Means means;
  bool is_told = false;  ///< The ruleset has told of it in words of its own.
};

/// What has a monster make its moves.
enum class Steering : std::uint8_t {
  behavior,  ///< Its keys, such as `behavior` and `patrol`, at its own pace.
  ruleset,   ///< `Mechanics::make_move`, at its own pace.
  pulses,    ///< The ruleset's listener, whenever that likes.
};

/// What a ruleset makes of actions and of time. It acts through the common actions and operations, such as
/// `perform`, `land_blow` and `hurt`, so that the common events are emitted whichever ruleset is in force.
class Mechanics {
 public:
  virtual ~Mechanics() = default;

  // Actions. A ruleset that has nothing to add to one leaves it to these two as they are here.
  [[nodiscard]] virtual Objection check_action(const World& world, const Action& action) const;
  virtual void apply_action(World& world, const Action& action) const;
  [[nodiscard]] virtual bool can_be_done_asleep(const Action& action) const {
    return std::holds_alternative<Pose>(action);
  }

  // Things that go into a vault or come out of one, which is nobody's action.
  /// What keeps a creature from parting with an item that it carries and does not wear.
  [[nodiscard]] virtual Objection check_letting_go(const Thing& /*item*/) const { return std::nullopt; }
  /// What keeps a creature from carrying one more item, whatever that weighs.
  [[nodiscard]] virtual Objection check_free_hand(const World& /*world*/, const Thing& /*creature*/) const {
    return std::nullopt;
  }

  // Fights.
  /// `weapon` is null for a bare hand. Nothing, if the attack is not to be told of at all.
  virtual std::optional<Blow> resolve_blow(World& world, const Strike& strike, const Thing* weapon) const = 0;
  /// The blow has been emitted and has done its harm. Either of the two may be dying or gone.
  virtual void after_blow(World& /*world*/, Thing& /*attacker*/, Thing& /*target*/,
                          const Blow& /*blow*/) const {}
  /// For an attack that is no blow, such as a spell or a thrown potion.
  virtual void join_fight(World& /*world*/, Thing& /*attacker*/, Thing& /*target*/) const {}
  [[nodiscard]] virtual bool is_fighting(const World& /*world*/, const Thing& /*creature*/) const {
    return false;
  }
  /// Whom a player strikes by themselves, whenever their own time has come and they have typed nothing.
  [[nodiscard]] virtual Thing* foe_to_strike(const World& /*world*/, const Thing& /*creature*/) const {
    return nullptr;
  }
  /// Whether the turn that a player has just taken in `realtime` lasts a round, and not a step.
  [[nodiscard]] virtual bool takes_a_round(const World& /*world*/, const Thing& /*player*/) const {
    return false;
  }

  // Harm and death, whatever their cause. A killer may be null.
  /// For a victim that lives.
  virtual void after_hurt(World& /*world*/, Thing& /*victim*/, int /*damage*/) const {}
  /// No script has spared it, and `Killed` is about to be emitted. Returns false if it has ended in another
  /// way.
  virtual bool before_death(World& /*world*/, const Killed& /*death*/) const { return true; }
  /// What the victim loses, and what the killer gains.
  virtual void settle_death(World& /*world*/, const Killed& /*death*/) const {}

  // Time.
  /// The creature has lived so much longer, by the clock or by a turn.
  virtual void pass_time(World& /*world*/, Thing& /*creature*/, Ticks /*span*/) const {}
  /// One turn's rest. Returns whether there is more to regain.
  virtual bool rest_once(World& /*world*/, Thing& /*creature*/) const { return false; }
  /// The player has taken a turn, and the monsters have answered it.
  virtual void after_turn(World& /*world*/, Thing& /*player*/) const {}

  // Monsters and resets.
  [[nodiscard]] virtual Steering steering_of(const Thing& /*monster*/) const { return Steering::behavior; }
  virtual void make_move(World& /*world*/, Thing& /*monster*/) const {}
  /// Whether a reset of the zone leaves its things, its doors and its walls to the ruleset's listener.
  [[nodiscard]] virtual bool resets_by_itself(const ZoneDef& /*zone*/) const { return false; }
  /// A spawn, a shop or a gift has brought this into the world, with all that is in it.
  virtual void after_making(World& /*world*/, Thing& /*thing*/) const {}
};

inline const Mechanics& mechanics_of(const Thing& creature) { return ruleset_of(creature).mechanics; }
inline const Mechanics& mechanics_of(const Level& level) { return ruleset_of(level).mechanics; }

/// Why the action would be refused, if no hook refused it first.
inline Objection objection_to(const World& world, const Action& action) {
  return mechanics_of(actor_of(action)).check_action(world, action);
}

}  // namespace riffle::world
