#pragma once

#include "world/rulesets/circle/importing/realm.hpp"
#include "world/rulesets/circle/importing/scribe.hpp"
#include "world/rulesets/circle/importing/table.hpp"

namespace riffle::world::circle_import {

/// What is needed to write any part of a realm, which must have a zone.
class Writing {
 public:
  Writing(const Realm& whole, Remarks& into);

  /// The zone whose range holds the number, if any does.
  [[nodiscard]] std::optional<Vnum> zone_holding(Vnum vnum) const;
  /// That, or else the zone below the number.
  [[nodiscard]] Vnum zone_of(Vnum vnum) const;
  /// How the file of the room `from` names a room or an item.
  [[nodiscard]] std::string reference(Vnum from, Vnum vnum) const;

  /// `Scribe::prose`, with a warning if it is too long for a zone file.
  std::string prose(const Record& record, std::string_view text);
  /// A `[TABLE.details]` section, or nothing.
  std::string details(const Record& record, std::string_view table, const std::vector<Extra>& extras);

  /// Those of `vnums` that are among `records`, with a warning for each other.
  template <class Kind>
  std::vector<Vnum> existing(const Record& record, std::vector<Vnum> vnums,
                             const std::map<Vnum, Kind>& records, std::string_view noun) {
    std::erase_if(vnums, [&](Vnum vnum) {
      if (records.contains(vnum)) return false;
      remarks.warn(record.origin, fmt::format("this names the {} {}, which does not exist", noun, vnum));
      return true;
    });
    return vnums;
  }

  /// Adds the keys that end each `circle` table.
  void add_bindings(const Owner& owner, Table& facts);

  const Realm& realm;
  Remarks& remarks;
  const Scribe scribe;

 private:
  std::multimap<Vnum, Vnum> zones_by_first_;
};

/// The files of the zones: `N.toml`, and `N.trg` for each that has triggers.
std::map<std::string, std::string> zone_files(Writing& writing);

std::string direction_name(int direction);

// Each of these is a part of a zone's file. It is empty for a record that cannot work.

std::string zone_as_toml(Writing& writing, const Zone& zone, bool has_rooms);
std::string room_as_toml(Writing& writing, Vnum vnum, const Room& room);
std::string mob_as_toml(Writing& writing, Vnum vnum, const Mob& mob);
std::string object_as_toml(Writing& writing, Vnum vnum, const Object& object);
std::string shop_as_toml(Writing& writing, Vnum vnum, const Shop& shop);
std::string quest_as_toml(Writing& writing, Vnum vnum, const Quest& quest);

}  // namespace riffle::world::circle_import
