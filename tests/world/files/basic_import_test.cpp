#include "tests/world/files/imported.hpp"

namespace riffle::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const std::string kTwoRows = "0,2,0,0,0,0\n1,0,0,0,0,0\n";
const std::string kTwoStatements = "100 DATA 0,2,0,0,0,0\n110 DATA 1,0,0,0,0,0\n";
const Lines kUsualExits{"1 south 2", "2 north 1"};
/// Of the same rows, under the headings north, east, south, west, up and down.
const Lines kClockwiseExits{"1 east 2", "2 north 1"};

world::Imported from_table(const std::string& table) { return world::import_basic("mill.txt", table); }
Lines table_exits(const std::string& table) { return imported_exits(from_table(table)); }
std::string table_refusal(const std::string& table) {
  return refusal_by(world::import_basic, "mill.txt", table);
}

}  // namespace

// A zone's fingerprint is of its text, so importing a table again must give the same bytes.
TEST(BasicImport, ThePlainTableKeepsItsText) {
  EXPECT_EQ(from_table("0,2,0,0,2,0\n0,0,0,0,0,0\n").files.at("mill.toml"), R"(name = "Mill"

[rooms.1]
title = "Room 1"
exits = { south = "2", up = "2" }

[rooms.2]
title = "Room 2"
ending = true
)");
}

TEST(BasicImport, ATableIsReadUnderATitle) {
  EXPECT_EQ(table_exits("The Old Mill, 1983\n\n" + kTwoRows), kUsualExits);
}

TEST(BasicImport, ATitleIsReported) {
  EXPECT_THAT(
      from_table("The Mill\n" + kTwoRows).report,
      ElementsAre("Imported 2 rooms and 2 exits.", R"(Left out, at line 1: "The Mill", above the table.)"));
}

TEST(BasicImport, ATitleMayBePaddedByASpreadsheet) {
  EXPECT_EQ(table_exits("The Mill,,,,,\n,,,,,\n" + kTwoRows), kUsualExits);
}

TEST(BasicImport, TheWordDataInATitleMakesNoProgram) {
  EXPECT_EQ(table_exits("Data for the map\n" + kTwoRows), kUsualExits);
}

TEST(BasicImport, ATitleMayNameTwoDirections) {
  EXPECT_EQ(table_exits("Up and Down\n" + kTwoRows), kUsualExits);
}

TEST(BasicImport, ATableIsReadUnderARemark) {
  EXPECT_EQ(table_exits("REM map data\n" + kTwoRows), kUsualExits);
  EXPECT_EQ(table_exits("10 REM the map\n" + kTwoRows), kUsualExits);
}

TEST(BasicImport, ATableIsReadUnderASeparatorHint) {
  EXPECT_EQ(table_exits("sep=,\n" + kTwoRows), kUsualExits);
}

TEST(BasicImport, ASeparatorHintIsObeyed) {
  EXPECT_EQ(table_exits("sep=/\n0/2/0/0/0/0\n1/0/0/0/0/0"), kUsualExits);
}

TEST(BasicImport, ATableIsReadInsideACodeFence) {
  EXPECT_EQ(table_exits("```text\n" + kTwoRows + "```"), kUsualExits);
}

TEST(BasicImport, AMarkdownTableIsRead) {
  EXPECT_EQ(
      table_exits(
          "| Room | N | E | S | W |\n|---|---|---|---|---|\n| 1 | 0 | 2 | 0 | 0 |\n| 2 | 1 | 0 | 0 | 0 |"),
      kClockwiseExits);
}

TEST(BasicImport, ATableIsReadUnderShortHeadings) {
  EXPECT_EQ(table_exits("N,S,E,W,U,D\n" + kTwoRows), kUsualExits);
}

TEST(BasicImport, HeadingsInAnotherOrderAreObeyed) {
  EXPECT_EQ(table_exits("North,East,South,West,Up,Down\n" + kTwoRows), kClockwiseExits);
}

TEST(BasicImport, TheOrderThatWasObeyedIsReported) {
  EXPECT_THAT(from_table("N E S W U D\n" + kTwoRows).report,
              Contains("By line 1, the columns are north, east, south, west, up and down."));
}

TEST(BasicImport, HeadingsMayHaveMoreWords) {
  EXPECT_EQ(table_exits("To north,East exit,s_to,West (room),Up,Dn\n" + kTwoRows), kClockwiseExits);
}

TEST(BasicImport, HeadingsMayNameOtherDirections) {
  EXPECT_THAT(table_exits("n,s,ne,sw\n0,0,2,0\n0,0,0,1"), ElementsAre("1 northeast 2", "2 southwest 1"));
}

TEST(BasicImport, HeadingsInARemarkAreObeyed) {
  EXPECT_EQ(table_exits("90 REM N,E,S,W,U,D\n" + kTwoStatements), kClockwiseExits);
}

TEST(BasicImport, DirectionsAmongOtherWordsAreOnlyPointedOut) {
  const world::Imported imported = from_table("90 REM THE VERBS ARE N,E,S,W,U,D\n" + kTwoStatements);
  EXPECT_EQ(imported_exits(imported), kUsualExits);
  EXPECT_THAT(imported.report, Contains(StartsWith("Line 1 names the directions in another order")));
}

TEST(BasicImport, HeadingsThatAreNotUnderstoodAreRefused) {
  EXPECT_THAT(table_refusal("Nord,Ost,Sued,West,Oben,Unten\n" + kTwoRows),
              StartsWith(R"(mill.txt:1:1: error: the heading "Nord" names no direction)"));
}

TEST(BasicImport, HeadingsThatArePartlyUnderstoodAreRefused) {
  EXPECT_THAT(table_refusal("N,O,S,W,H,R\n" + kTwoRows), HasSubstr(R"(the heading "O" names no direction)"));
}

TEST(BasicImport, AHeadingGivenTwiceIsRefused) {
  EXPECT_THAT(table_refusal("N,S,E,W,U,North\n" + kTwoRows), HasSubstr(R"("North" repeats an earlier one)"));
}

TEST(BasicImport, TwoRowsOfHeadingsMustAgree) {
  EXPECT_EQ(table_refusal("N,S,E,W,U,D\nN,E,S,W,U,D\n" + kTwoRows),
            "mill.txt:2:1: error: these headings differ from those in line 1");
}

TEST(BasicImport, ColumnsOfTextBecomeTheRoomsText) {
  const world::RoomDef room =
      imported_zone(
          from_table("Name,Description,N,S,E,W\nRemote miller's hut,\"Low, {red} \"\"snug\"\".\",0,0,0,0"))
          .rooms.at(0);
  EXPECT_EQ(room.title.text().chars, "Remote miller's hut");
  EXPECT_EQ(room.description.text().chars, "Low, {red} \"snug\".");
}

TEST(BasicImport, AnUnknownColumnIsReported) {
  EXPECT_THAT(from_table("N,S,E,W,Gold\n0,0,0,0,50").report,
              Contains(R"(Left out, at line 1: column 5, "Gold".)"));
}

TEST(BasicImport, RoomNumbersOutOfOrderAreRefused) {
  EXPECT_THAT(table_refusal("Room,N,S,E,W\n2,1,0,0,0\n1,0,2,0,0"),
              StartsWith("mill.txt:2:1: error: this is row 1, so it must be room 1"));
}

TEST(BasicImport, ARowShorterThanItsHeadingsIsRefused) {
  EXPECT_EQ(table_refusal("Room,N,S,E,W\n1,0,0,0"),
            "mill.txt:2:1: error: line 1 has 5 headings, but this row has 4 cells");
}

TEST(BasicImport, ALineBreakInACellIsRefused) {
  EXPECT_THAT(table_refusal("N,S,E,W,Name\n0,0,0,0,\"Old\nmill\""),
              StartsWith("mill.txt:2:1: error: a quote is not closed"));
}

TEST(BasicImport, ADamagedFirstRowIsNoTitle) {
  for (const std::string row :
       {"about 0,2,0,0,0,0", "O,2,O,O,O,O", "0,2", ",2,0,0,0,0", "n/a,2,0,0,0,0", "0.2.0.0.0.0"})
    EXPECT_THAT(table_refusal(row + "\n" + kTwoRows), StartsWith("mill.txt:1:1: error")) << row;
}

TEST(BasicImport, TextBetweenRowsIsRefused) {
  EXPECT_THAT(table_refusal("0,2,0,0,0,0\nUpstairs\n1,0,0,0,0,0"), StartsWith("mill.txt:2:1: error"));
}

TEST(BasicImport, ARowInACommentIsReported) {
  EXPECT_THAT(from_table("'0,0,0,0,0,1\n" + kTwoRows).report,
              Contains(R"(Left out, at line 1: "0,0,0,0,0,1", which is in a comment.)"));
}

TEST(BasicImport, ARowOfEmptyCellsBetweenRowsIsReported) {
  EXPECT_THAT(
      from_table("0,2,0,0,0,0\n,,,,,\n1,0,0,0,0,0\n,,,,,").report,
      ElementsAre(StartsWith("Imported 2 rooms"), StartsWith("Left out, at line 2: a row of empty cells")));
}

TEST(BasicImport, ARowWithoutItsDataIsRefused) {
  for (const std::string row : {"0,0,0,0,0,1", "120 0,0,0,0,0,1", "120 DTA 0,0,0,0,0,1"})
    EXPECT_THAT(table_refusal(kTwoStatements + row), StartsWith("mill.txt:3:1: error: this looks like a row"))
        << row;
}

TEST(BasicImport, OtherStatementsWithNumbersAreOnlyCounted) {
  EXPECT_THAT(from_table("10 ON X GOTO 1,2,3,4,5,6\n20 DATAFILE=1\n" + kTwoStatements).report,
              Contains("Left out: 2 statements other than DATA."));
}

TEST(BasicImport, DataAfterAnotherStatementIsRead) {
  EXPECT_EQ(table_exits("10 PRINT \"IT'S: HERE\": DATA 0,2,0,0,0,0\n20 DATA 1,0,0,0,0,0: RETURN"),
            kUsualExits);
}

TEST(BasicImport, DataMayBePartedByColons) {
  EXPECT_EQ(table_exits("DATA N:E:S:W:U:D\nDATA 0:2:0:0:0:0\nDATA 1:0:0:0:0:0"), kClockwiseExits);
}

TEST(BasicImport, ADecimalCommaDoesNotDoubleTheRooms) {
  EXPECT_EQ(table_exits("0,0;2,0;0,0;0,0;0,0;0,0\n1,0;0,0;0,0;0,0;0,0;0,0"), kUsualExits);
}

TEST(BasicImport, TwoRoomsOnOneLineArePointedOut) {
  const world::Imported imported = from_table("0,2,0,0,0,0,1,0,0,0,0,0");
  EXPECT_EQ(imported_exits(imported), kUsualExits);
  EXPECT_THAT(imported.report, Contains("Line 1 has 12 numbers, and each 6 were read as a room."));
}

TEST(BasicImport, NoBreakSpacesPartNumbers) {
  EXPECT_EQ(table_exits("0 2\xC2\xA0"
                        "0 0 0 0\n1 0 0 0 0 0"),
            kUsualExits);
}

TEST(BasicImport, ATitleAloneIsRefused) {
  EXPECT_EQ(table_refusal("The Mill"), "mill.txt:1:1: error: there is no row of 6 numbers in this file");
}

}  // namespace riffle::test
