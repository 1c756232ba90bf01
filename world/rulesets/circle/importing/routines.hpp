#pragma once

#include <set>

#include "world/content/documents/document.hpp"
#include "world/rulesets/circle/importing/realm.hpp"

namespace riffle::world::circle_import {

/// The old servers' routines for mobs, by name. Each is done by some triggers of stand_ins.trg.
class Routines {
 public:
  /// `table` is the `[routines]` of specials.toml.
  Routines(const Node& table, Realm& realm, Remarks& remarks);

  /// Adds the routine's triggers to the realm, once, and attaches them to the mob of that number. Returns
  /// false if there is no such routine, or if the realm lacks a room that it needs.
  bool give(std::string_view name, Vnum mob);

 private:
  struct Routine {
    std::vector<Vnum> triggers;
    std::vector<Vnum> rooms;
  };

  /// The number that the stand-in has in the realm.
  Vnum added(Vnum stand_in, Vnum mob);

  Realm& realm_;
  bool keeps_numbers_;  ///< The world has no triggers, so the stand-ins' own numbers are free.
  std::map<std::string, Routine, std::less<>> routines_;
  std::map<Vnum, Trigger> stand_ins_;
  std::map<Vnum, Vnum> numbers_;
  std::set<Vnum>
      attached_;  ///< What the world attaches. A stand-in must not take the place of one that is missing.
};

}  // namespace riffle::world::circle_import
