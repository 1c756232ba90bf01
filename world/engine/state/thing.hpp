#pragma once

#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "world/base/boxed.hpp"
#include "world/base/small_list.hpp"
#include "world/base/small_string.hpp"
#include "world/base/work.hpp"
#include "world/engine/boundary/rows.hpp"
#include "world/engine/state/alterations.hpp"
#include "world/engine/state/catalog.hpp"
#include "world/engine/state/creature.hpp"
#include "world/engine/state/ruleset_traits.hpp"
#include "world/engine/state/script_state.hpp"

namespace riffle::world {

struct Character;
struct World;

/// Who last held a thing. Nothing passes between guests and saved players.
struct Claim {
  CharacterId by;  ///< Nobody, for what no player has held.
  bool guest = false;
  bool operator==(const Claim&) const = default;
  explicit operator bool() const { return by != CharacterId{}; }
};

/// What is saved of any thing, besides where it is. Most things have nothing from `origin` on, so each of
/// those parts takes one word until it is set.
struct ThingState {
  std::int64_t amount = 0;  ///< Coins in a pile or purse; pieces in a bundle.
  Claim claim;
  int uses = 0;
  int enchantment = 0;
  bool worn = false;
  bool known = false;  ///< Its disguise is seen through, or it is no longer hidden.
  bool uncursed = false;
  bool locked = false;
  bool kept = false;      ///< A corpse or lost property that waits at home, where only its owner sees it.
  bool cursed = false;    ///< Though its kind is not.
  bool stashed = false;   ///< It waits in `Character::stash`, and is not among its holder's contents.
  bool of_run = false;    ///< It was had in a run or a closed zone, and never leaves that.
  bool conjured = false;  ///< By a zone builder. See `World::conjured`.
  std::optional<Slot> worn_on;  ///< If that is not where its kind usually goes.
  SmallString origin;           ///< The spawn that it counts toward.
  SmallString label;            ///< A corpse's name, or an item's own disguise.
  Boxed<Tick> expires;
  SmallList<OnceMark> spent_effects;
  Boxed<ScriptState> script_state;  ///< A player's is in their record.
  Boxed<Alterations> altered;
};

/// For a while, what a monster leaves is for its killer and their group.
struct KillersRight {
  CharacterId killer;
  Tick until;
};

/// What some of a holder's contents add up to.
struct Burden {
  std::int64_t heft = 0;
  std::int64_t strength = 0;  ///< That is lent by those which are worn.
  std::size_t things = 0;
  bool operator==(const Burden&) const = default;
};

/// `Place{}` is nowhere, which is where a player who is away stays.
using Destination = std::variant<Place, Thing*>;

/// A player, monster, item, pile of gold or corpse. Any of them can hold others.
class Thing {
 public:
  Thing(ThingId handle, ThingKind sort);
  ~Thing();

  // A thing has a place or a holder, never both.
  [[nodiscard]] Place place() const { return place_; }
  [[nodiscard]] Thing* holder() const { return holder_; }
  /// It is good until anything is moved in or out.
  [[nodiscard]] const std::vector<Thing*>& contents() const {
    return contents_ ? contents_->things : kNothing;
  }
  /// Of its first contents, and never of the last. One that holds a great many keeps this, so that taking a
  /// thousand things does not weigh the first a thousand times. Only `burden_of` should read it.
  [[nodiscard]] Burden known_burden() const { return contents_ ? contents_->known_burden : Burden{}; }
  void remember_burden(const Burden& burden) const {
    if (contents_) contents_->known_burden = burden;
  }
  void forget_burden() const { remember_burden({}); }

  [[nodiscard]] std::int64_t amount() const { return state->amount; }
  [[nodiscard]] Claim claim() const { return state->claim; }
  /// A player's is in their record instead.
  [[nodiscard]] const ScriptState& script_state() const {
    return state->script_state ? *state->script_state : kBlankScriptState;
  }
  [[nodiscard]] bool is_player() const { return kind == ThingKind::player; }
  [[nodiscard]] bool is_worn() const { return state->worn; }
  [[nodiscard]] bool is_kept() const { return kind == ThingKind::corpse && state->kept; }
  [[nodiscard]] bool is_hidden() const { return item && item->hidden && !state->known; }
  [[nodiscard]] bool is_disguised() const {
    return item && !state->known && !(state->label.empty() && item->disguise.empty());
  }
  [[nodiscard]] bool is_cursed() const { return item && (item->cursed || state->cursed) && !state->uncursed; }
  [[nodiscard]] bool is_card() const { return item && item->wear == Slot::card; }
  [[nodiscard]] bool is_portable() const { return kind == ThingKind::gold || (item && !item->fixed); }
  [[nodiscard]] bool is_hostile() const { return monster && monster->hostile; }
  /// Killed, and waiting for the listeners of its death.
  [[nodiscard]] bool is_dying() const { return creature && creature->body->health <= 0 && is_past_saving(); }
  /// Only for what is worn.
  [[nodiscard]] Slot slot() const { return state->worn_on ? *state->worn_on : *item->wear; }

  // No edit of a definition can seal anything in.
  [[nodiscard]] bool has_lock() const {
    return item && item->key_item && item->capacity > 0 && !item.kind().is_orphan;
  }
  [[nodiscard]] bool is_locked() const { return state->locked && has_lock(); }
  /// Null unless it is an item that has a ruleset's table.
  [[nodiscard]] const Traits* item_traits() const {
    return item && item->ruleset != nullptr ? &item->ruleset->traits : nullptr;
  }
  /// Nothing can be seen in it, or go in or out.
  [[nodiscard]] bool is_shut() const {
    return is_locked() || (item_traits() != nullptr && item_traits()->is_shut(*this));
  }
  [[nodiscard]] bool is_container() const {
    return kind == ThingKind::corpse || (item && (item->capacity > 0 || !contents().empty()));
  }

  /// Null for a player, gold or a corpse.
  [[nodiscard]] const Appearance* appearance() const {
    if (item) return &*item;
    return monster.get();
  }

 private:
  friend class Holding;
  friend class Ledger;

  struct Contents {
    std::vector<Thing*> things;
    Burden known_burden;
  };
  static const std::vector<Thing*> kNothing;

  [[nodiscard]] bool is_past_saving() const;

  Place place_;
  Thing* holder_ = nullptr;
  std::unique_ptr<Contents> contents_;  ///< Null until it first holds something.
  bool is_unsaved_ = false;

 public:
  // These come after its place, so that what a command asks of each thing around it lies together.
  const ThingKind kind;
  bool gone = false;  ///< Destroyed. Its memory stays good until the step has ended.
  Saved<int> burned;  ///< Turns. It changes with each one, so nobody waits for it to be saved.
  const ThingId id;

  std::unique_ptr<Creature> creature;
  std::unique_ptr<Character> character;
  CurrentItemDef item;
  std::shared_ptr<const MonsterDef> monster;

  ThingSerial serial;  ///< Unset for a player.
  Saved<ThingState> state;
  std::unique_ptr<KillersRight> killers_right;  ///< It ends when the thing is moved, or at a restart.
};

/// What a part that is split off a thing keeps of its script state: the vars, and nothing else.
Boxed<ScriptState> only_vars_of(const Thing& thing);

/// The outermost holder of `thing`, or the thing itself.
Thing& outermost(Thing& thing);
const Thing& outermost(const Thing& thing);
inline Place whereabouts(const Thing& thing) { return outermost(thing).place(); }
/// Of a creature.
inline const Body& body_of(const Thing& creature) { return *creature.creature->body; }

/// The part of a monster's purse that came from guests. It is not saved, and no saved player can get it.
inline Gold guests_coins_of(const Thing& creature) {
  return std::min(creature.creature->guests_coins, creature.amount());
}

/// Calls `visit` for `thing` and all that is in it, holders first. It must not move anything.
template <class AnyThing, class Visit>
void for_each_within(AnyThing& thing, const Visit& visit) {
  count_work(cost::kGlance);
  visit(thing);
  for (Thing* inner : thing.contents()) for_each_within(static_cast<AnyThing&>(*inner), visit);
}

/// Those of `things` that pass `test`.
template <class Test>
std::vector<Thing*> only(std::vector<Thing*> things, const Test& test) {
  std::erase_if(things, [&](const Thing* thing) { return !std::invoke(test, *thing); });
  return things;
}

/// For when `thing`, or what is in it, is about to change.
void forget_burdens_with(const Thing& thing);

/// Out of a list that has it once. It is quick for the first and the last, which are the usual ones.
void take_from(std::vector<Thing*>& list, const Thing& thing);

/// Owns every thing. They never move in memory.
class Things {
 public:
  Thing& create(ThingKind kind);
  /// Makes its handle stale at once. `collect` frees it.
  void retire(Thing& thing);
  void collect();

  [[nodiscard]] Thing* find(ThingId id) const;
  /// For telling of what has just happened to a thing, which may have been the end of it.
  [[nodiscard]] Thing* find_even_if_gone(ThingId id) const;
  /// The slot has to be occupied.
  [[nodiscard]] Thing& in_slot(std::uint32_t slot) const { return *slots_[slot]; }
  [[nodiscard]] std::size_t size() const { return slots_.size() - free_.size() - retired_.size(); }
  [[nodiscard]] std::vector<Thing*> all() const;

 private:
  std::vector<std::unique_ptr<Thing>> slots_;
  std::vector<std::uint32_t> generations_;
  std::vector<std::uint32_t> free_;
  std::vector<std::uint32_t> retired_;
};

}  // namespace riffle::world
