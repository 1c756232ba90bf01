#pragma once

#include "world/engine/state/event_parts.hpp"

namespace riffle::world {

// Moving

enum class Travel : std::uint8_t {
  step,  ///< To the next cell of a grid.
  exit,
  flight,
  teleport,
  unseen_teleport,  ///< Its effect tells witnesses in its own words.
  scripted,         ///< Nobody is told or shown anything, unless a trigger sees to that.
  recall,
  revival,
  descent,   ///< To the next level of a run.
  eviction,  ///< Out of a level that is closing.
  first_login,
  login,
  logout,
  quiet_teleport,  ///< Witnesses are told nothing, at either end.
};

struct Move {
  ThingId mover;
  Place from;  ///< Nowhere at a login, as `to` is at a logout.
  Place to;
  Travel how = Travel::step;
  std::string_view exit;  ///< Its name, which the layout owns.
  StayNumber stay;
};
/// Every move emits this and then the next, with the mover already in the new place.
struct Left : Move {};
struct Entered : Move {};
/// The mover has entered, and what that set off has had its turn.
struct Settled : Move {};

struct Met {
  ThingId player;
  ThingId monster;
  Place place;
};
/// A player's room or cell is no more, or its zone is closed to them.
struct Displaced {
  ThingId player;
  bool is_kept_out = false;
  bool is_unwelcome = false;  ///< The room is a house that they are no guest of.
};
/// A player waits for their own copy of an adventure to be dealt.
struct InstanceAwaited {
  ThingId player;
};

struct WaitEnded {
  ThingId player;
  std::string refusal;  ///< Why they cannot go in after all, if they cannot.
};

struct FollowingBegan {
  ThingId follower;
  ThingId leader;
};
struct FollowingEnded {
  ThingId follower;
  ThingId leader;
};

BOOST_DEFINE_FIXED_ENUM_CLASS(Handling, std::uint8_t, open, close, lock, unlock);
struct DoorHandled {
  ThingId actor;
  Place place;
  std::string_view exit;
  const DoorDef* door = nullptr;
  Handling how = Handling::open;
  bool was_locked = false;
  bool is_told = false;
};
/// Seen from the room on the other side.
struct DoorSwung {
  Place place;
  const DoorDef* door = nullptr;
  bool is_open = false;
};
struct ContainerHandled {
  ThingId actor;
  ThingId container;
  Handling how = Handling::open;
  bool is_told = false;
};

// Levels

/// At the start, or by a reload, and with every level in place.
struct ZonesLoaded {};

/// A builder has come into closed zones, or has their own life back.
struct TrialChanged {
  ThingId player;
  bool has_begun = false;
};

/// Something of a closed zone's has been made outside it, and is about to fade.
struct Strayed {};
/// Something that was conjured has ended, because it was taken out of its zone.
struct Faded {
  ThingId holder;
  std::string name;
};

struct WallMoved {
  Place place;
};

struct DealIsNear {
  Level* level = nullptr;
};
/// By a reset, or by an edit of its zone.
struct LevelChanged {
  Level* level = nullptr;
  bool is_redealt = false;
  bool is_reshaped = false;
  bool is_edited = false;
};
struct LevelReset {
  Level* level = nullptr;
  bool is_first = false;  ///< The level has just opened, so whoever is in it came after.
};
/// The last of its spawns has come, after more than one tick.
struct LevelStocked {
  Level* level = nullptr;
};

struct LevelClosing {
  Level* level = nullptr;
};
/// The level is null if it closed while it was being dealt.
struct ResetFinished {
  Level* level = nullptr;
  Asker asker;
};

}  // namespace riffle::world
