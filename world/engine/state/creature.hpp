#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "world/content/definitions/outcomes.hpp"
#include "world/engine/state/agenda.hpp"
#include "world/engine/state/handles.hpp"
#include "world/engine/state/saved.hpp"
#include "world/rulesets/circle/mechanics/state.hpp"

namespace riffle::world {

struct WorldDefs;

/// How much of a creature's time a turn is, on a `turns` grid.
inline constexpr Ticks kTurnLength{10};

struct ActiveBoost {
  Stat stat = Stat::strength;
  int by = 0;
  Ticks left;
};

struct ActiveCondition {
  std::string id;
  Ticks left;
  Ticks since_pulse;
  ThingId by;        ///< It does not outlast a restart.
  StatValues stats;  ///< These two are what this one has, over and above its kind.
  circle::Affects affects;
};

struct Cooldown {
  std::string spell;
  Ticks left;
};

enum class Posture : std::uint8_t { standing, sitting, resting, sleeping };
constexpr auto names_of(Posture) {
  return std::to_array<std::string_view>({"standing", "sitting", "resting", "sleeping"});
}

/// What is saved of a creature.
struct Body {
  int health = 1;
  int base_health = 1;  ///< Its most, before experience and boosts.
  int mana = 0;
  std::vector<ActiveBoost> boosts;
  std::vector<ActiveCondition> conditions;
  std::vector<Cooldown> cooldowns;
  StatValues shifts;  ///< What play has added to its stats, and to its most health and mana.
  Posture posture = Posture::standing;
  ThingId leader;         ///< It outlasts a restart only for a monster that follows a player.
  std::string home_zone;  ///< These two are where a monster spawned.
  std::string home_spot;
};

/// Lasts as long as a fight.
struct Fight {
  ThingId foe;
  Tick last_blow = kLongAgo;  ///< Given or taken.
  Tick last_struck_out = kLongAgo;
  int turns_to_cool = 0;  ///< Left until a fight on a `turns` grid is over.
};

/// A creature's place in the flow of time. It starts afresh at a restart.
struct Timing {
  Tick aged_at;   ///< Healing and boosts are brought up to date only when they matter.
  Ticks mending;  ///< Toward the next point of health.
  Tick ready_at;
  Booking next_act;
  Booking next_symptom;
  bool is_resting = false;
};

/// What a monster is about. It starts afresh at a restart.
struct Mind {
  ThingId quarry;
  int moves = 0;
  int turns_dragged = 0;                 ///< By a condition that slows it.
  int energy = 0;                        ///< Toward its next move, in percent.
  std::optional<std::size_t> next_stop;  ///< Of its patrol.
  int turns_to_skip = 0;                 ///< This and the next are the dilation of time near a fight.
  std::optional<Tick> slowed_until;
  Boxed<circle::Grudges> grudges;
};

/// What players and monsters have in common.
struct Creature {
  Saved<Body> body;
  Fight fight;
  Timing timing;
  Mind mind;
  StayNumber stay;
  /// How much of a monster's purse came from guests. Only `guests_coins_of` should read it.
  Gold guests_coins = 0;
  mutable std::optional<circle::Affects> known_affects;    ///< Only `affects_of` should read it.
  const std::shared_ptr<const WorldDefs>* defs = nullptr;  ///< The world's, for the rules that it lives by.
};

}  // namespace riffle::world
