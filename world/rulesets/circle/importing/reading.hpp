#pragma once

#include "world/rulesets/circle/importing/lines.hpp"

namespace riffle::world::circle_import {

/// All that can be read. What cannot is among the faults of `remarks`.
Realm read_realm(const Source& source, Remarks& remarks);
/// The triggers of one file.
std::map<Vnum, Trigger> read_triggers(const File& file, Remarks& remarks);

// Each of these reads one record, from the line after its number, or throws `Unreadable`.

Zone read_zone(Lines& in);
Room read_room(Lines& in);
Mob read_mob(Lines& in);
Object read_object(Lines& in);
Quest read_quest(Lines& in);

/// Before CircleMUD 3.0, each of a shop's lists had a fixed length. Since then it ends with -1.
enum class ShopLists : std::uint8_t { fixed, ended };
Shop read_shop(Lines& in, ShopLists lists);

// Parts that several kinds of record have.

Extra read_extra(Lines& in);
/// Takes a line such as `T 3001`, and counts any other as a stray.
void read_attachment(Lines& in, std::string_view line, Owner& owner);

}  // namespace riffle::world::circle_import
