#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/base/rng.hpp"
#include "world/zones/references.hpp"

// In all the definitions of this folder, a field has the name of its key in a zone file, and starts at
// that key's default. An enumerator is the value that a file writes.

namespace riffle::world {

/// What sets an effect off. The *actor* is the creature that did it; some triggers also have a *target*.
enum class Trigger : std::uint8_t {
  entered,    ///< The actor came into this room, cell or zone, or to where this item lies.
  met,        ///< The actor and this monster came within reach of each other.
  picked_up,  ///< The actor took this item.
  worn,       ///< The actor put on or wielded this item.
  used,       ///< The actor used this item or cast this spell, at the target if it is aimed.
  talked_to,  ///< The actor talked to this monster.
  hit,        ///< This monster, or the actor with this weapon, hit the target.
  struck,     ///< This monster, or the wearer of this item, was hit by the actor.
  killed,     ///< The actor killed this monster, or killed with this weapon.
  reset,      ///< The zone was reset. Outcomes that need a creature fall on each player there.
};

/// `once = true` is `per_reset`; `once = "player"` is `per_player`, for good.
enum class Once : std::uint8_t { no, per_reset, per_player };
enum class Affects : std::uint8_t { target, actor };
enum class Stat : std::uint8_t { strength, hittability, damage, max_health, light };

/// `boost = { stat = "strength", by = 5, lasts = "2m" }`
struct Boost {
  Stat stat = Stat::strength;
  int by = 0;
  Ticks lasts = seconds(60);
};

/// `open_door = { at = "hall", exit = "north" }`. On a grid `at` is the doorway, and there is no `exit`.
struct DoorRef {
  PlaceRef at;
  std::string exit;
};

/// A trigger, conditions that must all hold, and outcomes that happen in the order listed here.
struct EffectDef {
  Trigger on = Trigger::used;
  Affects affects = Affects::target;  ///< Who is tested and affected. With no target, it is the actor.

  Chance chance{Chance::kCertain};  ///< Written as a fraction, from 0 to 1.
  Once once = Once::no;
  std::optional<DefinitionRef> has_item;
  std::optional<DefinitionRef> lacks_item;
  Gold has_gold = 0;
  std::string otherwise;  ///< Shown when `has_item`, `lacks_item` or `has_gold` fails.
  bool last = false;      ///< If this effect happens, the bearer's later ones for the trigger do not.

  std::string message;  ///< To the one affected. May hold colors. `$name` is the one affected.
  std::string others;   ///< To witnesses, likewise.
  std::optional<Dice> take_gold;
  std::optional<Dice> give_gold;
  std::optional<DefinitionRef> take_item;
  std::optional<DefinitionRef> give_item;
  std::optional<Dice> heal;
  std::optional<Boost> boost;
  bool lift_curse = false;
  std::optional<DefinitionRef> teach;  ///< A spell.
  std::optional<DoorRef> open_door;
  std::optional<DefinitionRef> spawn_monster;
  std::optional<DefinitionRef> spawn_item;
  std::optional<bool> follow;  ///< The monster that bears the effect starts or stops following.
  std::optional<Dice> damage;
  bool forget_map = false;
  std::optional<PlaceRef> teleport;
  bool vanish = false;  ///< The monster or item that bears the effect is gone afterwards.

  SourcePosition source;
};

using Effects = std::vector<EffectDef>;

/// `[spells.ID]`. Its effects have no `on`: they are all `used`.
struct SpellDef {
  std::string key;  ///< `zone:id`
  std::string name;
  std::string description;
  int cost = 1;              ///< Mana.
  std::optional<int> level;  ///< Every player knows it from this level. Without, it must be taught.
  int range = 0;             ///< In cells. Above 0 it is aimed; in rooms it reaches the whole room.
  Effects effects;
  SourcePosition source;
};

}  // namespace riffle::world
