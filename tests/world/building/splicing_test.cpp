#include "world/tools/editing/splicing.hpp"

#include "tests/world/play/play.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/document.hpp"

namespace riffle::test {
namespace {

using world::spliced;
using Kind = world::Splice::Kind;

const std::vector<std::string> kNorthOfHall{"rooms", "hall", "exits", "north"};

std::string with_north(const std::string& toml) {
  return spliced(toml, {{Kind::set, kNorthOfHall, "'yard'"}});
}
std::string without_north(const std::string& toml) { return spliced(toml, {{Kind::remove, kNorthOfHall}}); }

TEST(Splicing, AddsInTheMannerOfTheFile) {
  EXPECT_EQ(with_north("[rooms.hall]\nexits = {}\n"), "[rooms.hall]\nexits = { north = 'yard' }\n");
  EXPECT_EQ(with_north("[rooms.hall.exits]\nup = 'a' # x\n\n# y\n"),
            "[rooms.hall.exits]\nup = 'a' # x\nnorth = 'yard'\n\n# y\n");
  EXPECT_EQ(with_north("rooms.hall.exits.up = 'a'\nname = 'b'"),
            "rooms.hall.exits.up = 'a'\nrooms.hall.exits.north = 'yard'\nname = 'b'");
  EXPECT_EQ(with_north("[rooms]\nhall = { title = 'H' }"),
            "[rooms]\nhall = { title = 'H', exits.north = 'yard' }");
  EXPECT_EQ(with_north("[rooms.hall]"), "[rooms.hall]\nexits.north = 'yard'\n");
}

TEST(Splicing, KeepsWindowsLineEndsAndAByteOrderMark) {
  EXPECT_EQ(with_north("\xEF\xBB\xBF[rooms.hall]\r\ndark = true\r\n"),
            "\xEF\xBB\xBF[rooms.hall]\r\ndark = true\r\nexits.north = 'yard'\r\n");
}

TEST(Splicing, IsNotMisledByWhatStringsAndCommentsHold) {
  const std::string decoys = "a = '''\n[rooms.hall]\n'''''\nb = \"\\\"[rooms.hall] # \" # [rooms.hall]\n";
  EXPECT_EQ(with_north(decoys + "[ rooms . \"h\\u0061ll\" ]\n"),
            decoys + "[ rooms . \"h\\u0061ll\" ]\nexits.north = 'yard'\n");
}

TEST(Splicing, KnowsAnExitByItsShortName) {
  EXPECT_EQ(without_north("[rooms.hall]\nexits = { N = 'a', s = 'b' }"), "[rooms.hall]\nexits = { s = 'b' }");
}

TEST(Splicing, RemovesInEveryManner) {
  EXPECT_EQ(without_north("[rooms.hall]\nexits = { up = 'a', north = 'b' }"),
            "[rooms.hall]\nexits = { up = 'a' }");
  EXPECT_EQ(without_north("[rooms.hall]\nexits = { north = 'b' }"), "[rooms.hall]\nexits = { }");
  EXPECT_EQ(without_north("[rooms.hall]\nexits.north.to = 'b'\ndark = true\nexits.north.door = true\n"),
            "[rooms.hall]\ndark = true\n");
  EXPECT_EQ(without_north("[rooms.hall]\n\n[rooms.hall.exits.north]\nto = "
                          "'b'\n\n[rooms.hall.exits.north.door]\nname = 'c'\n\n# b\n[rooms.b]\n"),
            "[rooms.hall]\n\n# b\n[rooms.b]\n");
}

TEST(Splicing, KeepsARoomThatLosesItsOnlyLine) {
  EXPECT_EQ(without_north("rooms.hall.exits.north = 'b'\n"), "rooms.hall = {}\n");
  EXPECT_EQ(without_north("[rooms.hall.exits.north]\nto = 'b'\n"), "[rooms.hall]\n");
}

TEST(Splicing, AppendsToAListInItsLayout) {
  const auto with_rat = [](const std::string& toml) {
    return spliced(toml, {{Kind::append, {"spawn"}, "monster = 'rat'\nat = 'a'"}});
  };
  EXPECT_EQ(with_rat("spawn = [\n  { gold = 1 }, # x\n]\n"),
            "spawn = [\n  { gold = 1 }, # x\n  { monster = 'rat', at = 'a' },\n]\n");
  EXPECT_EQ(with_rat("spawn = [{ gold = 1 }]"), "spawn = [{ gold = 1 }, { monster = 'rat', at = 'a' }]");
  EXPECT_EQ(with_rat("spawn = { gold = 1 }"), "spawn = [{ gold = 1 }, { monster = 'rat', at = 'a' }]");
  EXPECT_EQ(with_rat("[[spawn]]\ngold = 1\n\n[items]\n"),
            "[[spawn]]\ngold = 1\n\n[[spawn]]\nmonster = 'rat'\nat = 'a'\n\n[items]\n");
}

TEST(Splicing, RemovesOneOfAList) {
  const auto without_first = [](const std::string& toml) {
    return spliced(toml, {{Kind::remove, {"spawn", "0"}}});
  };
  EXPECT_EQ(without_first("spawn = [\n  { gold = 1 },\n  { gold = 2 },\n]"), "spawn = [\n  { gold = 2 },\n]");
  EXPECT_EQ(without_first("a = 1\n\n[[spawn]]\ngold = 1\n\n[[spawn]]\ngold = 2\n"),
            "a = 1\n\n[[spawn]]\ngold = 2\n");
  EXPECT_EQ(without_first("spawn = { gold = 1 }\na = 1"), "a = 1");
}

TEST(Splicing, WidensOnlyAPlainValue) {
  const std::vector<world::Splice> widening{{Kind::widen, kNorthOfHall, "to"}};
  const std::string wide = spliced("rooms.hall.exits.north = 'a' # x", widening);
  EXPECT_EQ(wide, "rooms.hall.exits.north = { to = 'a' } # x");
  EXPECT_EQ(spliced(wide, widening), wide);
}

TEST(Splicing, GivesEachShippedRoomAnExitAndTakesItBackExactly) {
  int rooms = 0;
  for (const auto& [name, text] : zones_in("conf/zones")) {
    if (!name.ends_with(".toml") || name.ends_with("/pack.toml")) continue;
    const world::ParsedZone parsed = world::parse_zone({name, text});
    for (const world::RoomDef& room : parsed.zone->rooms) {
      const std::vector<std::string> path{"rooms", room.id, "exits", "say \"xyzzy\""};
      const std::string longer = spliced(text, {{Kind::set, path, world::string_literal(room.id)}});
      const world::ParsedZone again = world::parse_zone({name, longer});
      ASSERT_TRUE(again.zone) << name << " " << room.id.view();
      EXPECT_EQ(std::ranges::find(again.zone->rooms, room.id, &world::RoomDef::id)->exits.size(),
                room.exits.size() + 1);
      EXPECT_EQ(spliced(longer, {{Kind::remove, path}}), text) << name << " " << room.id.view();
      ++rooms;
    }
  }
  EXPECT_GT(rooms, 20);
}

}  // namespace
}  // namespace riffle::test
