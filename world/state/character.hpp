#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "world/state/map_memory.hpp"
#include "world/state/seat.hpp"

namespace riffle::world {

struct Preferences {
  Choice color = Choice::automatic;
  Choice screen_reader = Choice::automatic;
  bool brief = false;
  bool health_in_prompt = true;
  bool paging = true;
  std::map<std::string, std::string, std::less<>> aliases;
  std::set<std::string, std::less<>> left_channels;
  std::set<std::string, std::less<>> ignored;  ///< Names in lower case.
};

/// What a summary counts: a life, or one attempt at a goal.
struct Tally {
  std::int64_t kills = 0;
  std::int64_t first_turn = 0;
};

/// An attempt at a goal, from entering its adventure to leaving it.
struct Attempt {
  std::string adventure;
  Tally tally;
  Gold collected = 0;
  Gold set_aside =
      0;  ///< Collected, and then dropped or put in a bag. It counts again when it is taken back.
  int deepest = 1;
  bool over = false;  ///< Won or lost, and summed up.
};

/// A line that was said, numbered so that several lists can be merged.
struct Remark {
  std::uint64_t number = 0;
  std::string talker;
  Text line;
};

/// What makes a thing a player. It stays in memory while the player is away.
struct Character {
  CharacterId id;
  std::string name;
  bool guest = false;
  Role role = Role::player;
  bool muted = false;

  std::int64_t experience = 0;
  std::int64_t turns = 0;
  Tally life;
  std::optional<Attempt> attempt;
  std::set<std::string, std::less<>> spells;  ///< Those that were taught.
  std::set<std::uint64_t> spent_effects;
  std::vector<MapMemory> maps;  ///< The one in use comes first.
  Preferences preferences;

  Ticket group;  ///< Its members all hold the same one.
  CharacterId invited;
  std::string reply_to;
  std::vector<Remark> missed;
  std::vector<ThingId> claimed;  ///< A guest's: these go when the guest does.

  std::unique_ptr<Seat> seat;  ///< Null while away.
  SavedPlace away_at;

  SaveSerial last_gain;  ///< The batch with the last change to what this player owns or has earned.
  bool row_unsaved = false;
  bool position_unsaved = false;
  bool maps_unsaved = false;
};

}  // namespace riffle::world
