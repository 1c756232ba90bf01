#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "world/base/enum_names.hpp"
#include "world/base/extensions.hpp"
#include "world/base/small_list.hpp"
#include "world/base/small_string.hpp"
#include "world/content/definitions/outcomes.hpp"
#include "world/content/definitions/thing_defs.hpp"
#include "world/engine/state/agenda.hpp"
#include "world/engine/state/handles.hpp"
#include "world/engine/state/saved.hpp"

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
  StatValues stats;  ///< What this one adds, over and above its kind.
  Extensions extensions;
};

struct Cooldown {
  std::string spell;
  Ticks left;
};

/// What is saved of a creature.
struct Body {
  int health = 1;
  int base_health = 1;  ///< Its most, before experience and boosts.
  int mana = 0;
  Posture posture = Posture::standing;
  SmallList<ActiveBoost> boosts;
  SmallList<ActiveCondition> conditions;
  SmallList<Cooldown> cooldowns;
  StatValues shifts;      ///< What play has added to its stats, and to its most health and mana.
  ThingId leader;         ///< It outlasts a restart only for a monster that follows a player.
  SmallString home_zone;  ///< These two are where a monster spawned.
  SmallString home_spot;
};

/// Lasts as long as a fight.
struct Fight {
  ThingId foe;
  Tick last_blow = kLongAgo;  ///< Given or taken.
  Tick last_struck_out = kLongAgo;
  Tick reels_until = kLongAgo;  ///< It strikes no blow before this.
  bool is_engaged = false;      ///< It is among `World::fighters`, and is not merely after its foe.
  int turns_to_cool = 0;        ///< Left until a fight on a `turns` grid is over.
};

/// A creature's place in the flow of time. It starts afresh at a restart.
struct Timing {
  Tick aged_at;   ///< Healing and boosts are brought up to date only when they matter.
  Ticks mending;  ///< Toward the next point of health.
  Tick ready_at;
  Booking next_act;
  Booking next_symptom;
  int turns_owed = 0;  ///< Where time passes by turns, those that it is to lose.
  bool is_resting = false;
};

/// What a monster is about. It starts afresh at a restart.
struct Mind {
  ThingId quarry;
  int moves = 0;
  int turns_dragged = 0;                   ///< By a condition that slows it.
  int energy = 0;                          ///< Toward its next move, in percent.
  std::optional<std::uint32_t> next_stop;  ///< Of its patrol.
  int turns_to_skip = 0;                   ///< This and the next are the dilation of time near a fight.
  std::optional<Tick> slowed_until;
  Extensions extensions;
};

/// What players and monsters have in common.
struct Creature {
  const std::shared_ptr<const WorldDefs>* defs = nullptr;  ///< The world's, for the rules that it lives by.
  /// For the ruleset to keep what it works out from the body and the gear. It is cleared when either changes.
  mutable std::optional<std::uint32_t> cached_bits;
  /// Whether any of its gear has stats of its own. It is cleared when the gear changes.
  mutable std::optional<bool> wears_altered_stats;
  StayNumber stay;
  Saved<Body> body;
  Fight fight;
  Timing timing;
  Mind mind;
  /// How much of a monster's purse came from guests. Only `guests_coins_of` should read it.
  Gold guests_coins = 0;
};

}  // namespace riffle::world
