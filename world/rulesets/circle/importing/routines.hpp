#pragma once

#include <set>

#include "world/rulesets/circle/importing/fork.hpp"

namespace riffle::world::circle_import {

inline constexpr std::array<std::string_view, 10> kGuardedDirections{
    "north", "east", "south", "west", "up", "down", "northwest", "northeast", "southeast", "southwest"};

/// The names of the routines that can be bound to those, with "none".
const std::vector<std::string_view>& routines_for(Holders holders);

/// Gives the old servers' routines to a realm's records. A service becomes a key of the record, and a mob's
/// behavior some triggers of stand_ins.trg.
class Routines {
 public:
  Routines(const Fork& fork, Realm& realm, Remarks& remarks);

  /// Null if there is none.
  [[nodiscard]] Owner* holder(Holders holders, Vnum vnum) const;
  /// Whether the old servers run it only for a mob with the SPEC flag, since no command sets it off.
  [[nodiscard]] static bool needs_flag(std::string_view name);
  /// Why the realm cannot have that routine, if it cannot.
  [[nodiscard]] std::optional<std::string> obstacle(Holders holders, const Assignment& assignment) const;
  /// The record must exist, and there must be no obstacle.
  void give(Holders holders, Vnum vnum, const Assignment& assignment);

 private:
  [[nodiscard]] std::vector<GuardPost> posts_of(const Assignment& assignment) const;
  /// The number that the stand-in has in the realm, to which it is added once for each `preface`.
  Vnum added(Vnum stand_in, const std::string& preface, Vnum mob);

  const Fork& fork_;
  Realm& realm_;
  bool keeps_numbers_;  ///< The world has no triggers, so the stand-ins' own numbers are free.
  std::map<Vnum, Trigger> stand_ins_;
  std::map<std::pair<Vnum, std::string>, Vnum> numbers_;
  /// What the world attaches. A stand-in must not take the place of one that is missing.
  std::set<Vnum> attached_;
};

}  // namespace riffle::world::circle_import
