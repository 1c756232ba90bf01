#pragma once

#include <memory>
#include <string>
#include <vector>

#include "world/boundary/rows.hpp"
#include "world/state/agenda.hpp"
#include "world/zones/thing_defs.hpp"

namespace riffle::world {

struct Character;

/// A handle that finds nothing once its thing is gone. `ThingId{}` is nobody.
struct ThingId {
  std::uint32_t slot = 0;
  std::uint32_t generation = 0;
  auto operator<=>(const ThingId&) const = default;
};

/// A room, or a cell of a grid.
struct Place {
  Level* level = nullptr;
  Spot spot;
  bool operator==(const Place&) const = default;
  explicit operator bool() const { return level != nullptr; }
};

inline constexpr Tick kLongAgo{-1'000'000'000};

struct ActiveBoost {
  Stat stat = Stat::strength;
  int by = 0;
  Ticks left;
};

/// What players and monsters have in common.
struct Creature {
  int health = 1;
  int base_health = 1;  ///< A monster's most, before boosts.
  int mana = 0;
  std::vector<ActiveBoost> boosts;
  Tick aged_at;   ///< Healing and boosts are brought up to date only when they matter.
  Ticks mending;  ///< Toward the next point of health.

  ThingId foe;
  ThingId leader;
  Tick last_blow = kLongAgo;  ///< Given or taken.
  Tick last_struck_out = kLongAgo;
  int turns_in_fight = 0;  ///< Left until a fight on a `turns` grid has cooled.
  Tick ready_at;
  Booking next_act;

  // The rest is a monster's.
  ThingId quarry;
  int moves = 0;
  int turns_to_skip = 0;  ///< This and the next are the dilation of time near a fight.
  std::optional<Tick> slowed_until;
  std::string home_zone;
  std::string home_spot;
};

/// Who last held a thing. Nothing passes between guests and saved players.
struct Claim {
  CharacterId by;  ///< Nobody, for what no player has held.
  bool guest = false;
  bool operator==(const Claim&) const = default;
  explicit operator bool() const { return by != CharacterId{}; }
};

/// A player, monster, item, pile of gold or corpse. Any of them can hold others.
struct Thing {
  Thing();
  Thing(Thing&&) noexcept;
  Thing& operator=(Thing&&) noexcept;
  ~Thing();

  ThingId id;
  ThingSerial serial;  ///< Unset for a player.
  ThingKind kind = ThingKind::item;
  bool gone = false;  ///< Destroyed during this step. Its memory stays good until the step has ended.
  bool unsaved = false;

  // Only `relocate` changes these three. A thing has a place or a holder, never both.
  Place place;
  Thing* holder = nullptr;
  std::vector<Thing*> contents;

  std::shared_ptr<const ItemDef> item;
  std::shared_ptr<const MonsterDef> monster;
  std::unique_ptr<Creature> creature;
  std::unique_ptr<Character> character;

  std::int64_t amount = 0;  ///< Coins in a pile or purse; pieces in a bundle.
  std::string origin;       ///< The spawn that it counts toward.
  std::string label;        ///< A corpse's name.
  Claim claim;
  std::optional<Tick> expires;
  std::vector<std::uint32_t> spent_effects;  ///< Those of its `once` effects that have happened.
  int uses = 0;
  int burned = 0;
  bool worn = false;
  bool known = false;  ///< Its disguise is seen through, or it is no longer hidden.
  bool uncursed = false;
  bool locked = false;

  [[nodiscard]] bool is_player() const { return kind == ThingKind::player; }
  [[nodiscard]] bool is_hidden() const { return item && item->hidden && !known; }
  [[nodiscard]] bool is_cursed() const { return item && item->cursed && !uncursed; }
  [[nodiscard]] bool is_container() const {
    return kind == ThingKind::corpse || (item && item->capacity > 0);
  }
  [[nodiscard]] bool is_portable() const { return kind == ThingKind::gold || (item && !item->fixed); }
  [[nodiscard]] const Appearance* appearance() const {
    return item ? static_cast<const Appearance*>(item.get()) : monster.get();
  }
};

/// The outermost holder of `thing`, or the thing itself.
Thing& outermost(Thing& thing);
const Thing& outermost(const Thing& thing);
inline Place whereabouts(const Thing& thing) { return outermost(thing).place; }

/// Calls `visit` for `thing` and all that is in it, holders first. It must not move anything.
template <class AnyThing, class Visit>
void for_each_within(AnyThing& thing, const Visit& visit) {
  visit(thing);
  for (Thing* inner : thing.contents) for_each_within(static_cast<AnyThing&>(*inner), visit);
}

/// Owns every thing. They never move in memory.
class Things {
 public:
  Thing& create(ThingKind kind);
  /// Makes its handle stale at once. `collect` frees it.
  void retire(Thing& thing);
  void collect();

  [[nodiscard]] Thing* find(ThingId id) const;
  [[nodiscard]] std::size_t size() const { return slots_.size() - free_.size() - retired_.size(); }
  [[nodiscard]] std::vector<Thing*> all() const;

 private:
  std::vector<std::unique_ptr<Thing>> slots_;
  std::vector<std::uint32_t> generations_;
  std::vector<std::uint32_t> free_;
  std::vector<std::uint32_t> retired_;
};

}  // namespace riffle::world
