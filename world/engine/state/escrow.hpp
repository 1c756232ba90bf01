#pragma once

// What a script's handler has changed, as facts from which it can be undone. While a handler that has taken
// something from a player waits, these are saved, so that no stop of the server can cost the player anything.

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "world/engine/boundary/rows.hpp"
#include "world/engine/state/place_state.hpp"
#include "world/engine/state/script_state.hpp"
#include "world/engine/state/stores.hpp"
#include "world/engine/state/thing.hpp"

namespace riffle::world {

/// Names a player or a thing, also after a restart, and after it has been destroyed and made again.
struct LastingRef {
  CharacterId player;
  ThingSerial serial;
  ThingId id;  ///< It is not saved.

  explicit operator bool() const { return player != CharacterId{} || serial != ThingSerial{}; }
};

/// Where a handler found a thing.
struct FoundAt {
  LastingRef holder;  ///< Unset if the thing lay on the ground.
  SavedPlace place;   ///< Of the thing, or of its outermost holder.
  std::string vault;  ///< The address of the vault that held it, in which case it had no place.
};

namespace change {

struct Gold {
  LastingRef creature;
  std::optional<InstanceId> life;  ///< Whose purse it was: a run's, or with no number a closed zone's.
  world::Gold by = 0;
};

struct Move {
  LastingRef item;
  FoundAt from;
  ThingState state;  ///< Before the move.
  std::vector<LastingRef> contents;
  std::string into_vault;  ///< The address of the vault where the move left it.
  CharacterId receiver;    ///< Of what was withdrawn for a player, or sent to one.
};

/// A creature's own purse, or a vault. With neither, the gold was new or was destroyed.
struct Purse {
  LastingRef creature;
  std::string vault;
};

/// Gold that went into or out of a vault, or was sent to a character.
struct Transfer {
  Purse from;
  Purse to;
  world::Gold amount = 0;
};

struct Split {
  LastingRef part;
  LastingRef whole;
};

/// Of an item or a pile that held nothing, or of some of a bundle.
struct Loss {
  LastingRef thing;  ///< Unset if the rest of the bundle was left.
  FoundAt from;
  std::string definition;  ///< Empty for gold.
  ThingState state;
  int burned = 0;
};

/// A new item, or so many more of a bundle.
struct Award {
  LastingRef item;
  LastingRef receiver;
  std::int64_t count = 0;
  std::vector<LastingRef> contents;  ///< Holders first.
};

/// One of an item's charges was used.
struct Charge {
  LastingRef item;
  CharacterId user;
  int uses = 0;              ///< Counting that one.
  std::optional<Loss> loss;  ///< If it was the last, which takes the item.
};

/// A player handed a monster something, which set the handler off.
struct Gift {
  LastingRef giver;
  LastingRef receiver;
  LastingRef item;  ///< Unset for coins.
  std::int64_t amount = 0;
  std::optional<InstanceId> life;  ///< As in `Gold`.
};

struct Write {
  std::variant<LastingRef, SavedPlace, SharedScriptState> owner;
  Var before;
  std::string written;
};

/// A row of a store was written or erased.
struct Row {
  StoreAddress address;
  StoreEntry before;
  std::string written;
};

/// An item was enchanted, cursed, disguised or the like. But for `enchanted_by`, these are as they were.
struct Alteration {
  LastingRef item;
  int enchanted_by = 0;
  bool cursed = false;
  bool uncursed = false;
  bool known = false;
  std::string label;
};

/// A script set fields of one item, monster or player. Both parts are always there.
struct Redescription {
  LastingRef thing;
  Boxed<Alterations> before;
  Boxed<Alterations> after;
};

/// A timer was started after a player had paid, and so may be what brings their reward.
struct Timer {
  std::variant<LastingRef, SavedPlace, SharedScriptState> owner;
  SavedTimer timer;
};

/// A script's channel gained a member, lost some, or got a new title.
struct Channel {
  std::string key;
  std::string zone;
  CharacterId joined;
  std::vector<CharacterId> left;
  bool has_new_title = false;
  std::string old_title;
};

struct Flag {
  LastingRef player;
  std::string name;
  bool is_set = false;
  std::optional<InstanceId> life;  ///< As in `Gold`.
};

}  // namespace change

struct Change {
  std::variant<change::Gold, change::Transfer, change::Split, change::Move, change::Loss, change::Award,
               change::Charge, change::Gift, change::Write, change::Row, change::Room, change::Alteration,
               change::Timer, change::Channel, change::Flag, change::Redescription>
      what;
};

/// The account of one handler. Each list is in the order in which things happened.
struct Escrow {
  /// What the handler did up to a `wait` by which it had given something in return. Its own failure does not
  /// undo this, or else a player could keep what they got and have their payment back.
  std::vector<Change> bargain;
  std::vector<Change> open;
};

using EscrowNumber = std::int64_t;

}  // namespace riffle::world
