#include "tests/world/files/imported.hpp"

// What all the importers share: the encoding of a source, and the zone's id.

namespace riffle::test {

TEST(ImportSource, WhatIsNotUnicodeIsReadAsWindows1252) {
  const world::Imported imported = world::import_json("a.json", "[{\"name\": \"Zo\xEB\x92s \x80\"}]");
  EXPECT_EQ(imported_zone(imported).rooms.at(0).title.text().chars, "Zoë’s €");
}

TEST(ImportSource, AGuessedEncodingIsReported) {
  EXPECT_THAT(world::import_basic("a.txt", "0,0,0,0,0,0\nREM caf\xE9").report,
              testing::Contains(testing::HasSubstr("read as windows-1252, which is a guess")));
}

/// "Тёмный коридор ведёт в старую башню, и на его стенах давно погасли все факелы."
const std::string kRoomInWindows1251 =
    "[{\"name\": \"\xD2\xB8\xEC\xED\xFB\xE9 \xEA\xEE\xF0\xE8\xE4\xEE\xF0 \xE2\xE5\xE4\xB8\xF2 \xE2 "
    "\xF1\xF2\xE0\xF0\xF3\xFE \xE1\xE0\xF8\xED\xFE, \xE8 \xED\xE0 \xE5\xE3\xEE \xF1\xF2\xE5\xED\xE0\xF5 "
    "\xE4\xE0\xE2\xED\xEE \xEF\xEE\xE3\xE0\xF1\xEB\xE8 \xE2\xF1\xE5 \xF4\xE0\xEA\xE5\xEB\xFB.\"}]";

TEST(ImportSource, RussianTextIsRecognized) {
  const world::Imported imported = world::import_json("a.json", kRoomInWindows1251);
  EXPECT_THAT(imported_zone(imported).rooms.at(0).title.text().chars, testing::StartsWith("Тёмный коридор"));
  EXPECT_THAT(imported.report, testing::Contains(testing::HasSubstr("windows-1251")));
}

TEST(ImportSource, AnEncodingThatIsAskedForIsUsed) {
  const world::Imported imported = world::import_json("a.json", "[{\"name\": \"\xE4\xCF\xCD\"}]", "KOI8-R");
  EXPECT_EQ(imported_zone(imported).rooms.at(0).title.text().chars, "Дом");
  EXPECT_THAT(imported.report, testing::Contains("The text was read as KOI8-R."));
}

TEST(ImportSource, AnEncodingThatCannotBeRightIsRefusedAtItsLine) {
  EXPECT_THAT([] { world::import_json("a.json", "[\n{\"name\": \"\xE4\xCF\xCD\"}]", "UTF-8"); },
              testing::ThrowsMessage<world::ImportError>(
                  testing::HasSubstr("a.json:2:1: error: this line is not in UTF-8")));
}

TEST(ImportSource, Utf16IsRead) {
  std::string bytes = "\xFE\xFF";
  for (const char c : std::string{"[{\"name\": \"Hall\"}]\r\n"}) bytes += {'\0', c};
  EXPECT_EQ(imported_zone(world::import_json("a.json", bytes)).rooms.at(0).title.text().chars, "Hall");
}

TEST(ImportSource, AWorkbookIsRefusedAsNotText) {
  EXPECT_THAT(refusal_by(world::import_basic, "a.xlsx", std::string{"PK\3\4\0\0\xFF", 7}),
              testing::HasSubstr("this is not a text file"));
}

TEST(ImportSource, AFilesNameIsMadeFitForAZone) {
  EXPECT_EQ(imported_zone(world::import_basic("maps/Part:2.TXT", "0,0,0,0,0,0")).id, "part_2");
  EXPECT_EQ(imported_zone(world::import_basic(".txt", "0,0,0,0,0,0")).id, "imported");
}

}  // namespace riffle::test
