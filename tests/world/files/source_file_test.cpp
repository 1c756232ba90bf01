#include "tests/world/files/imported.hpp"

// What all the importers share: the encoding of a source, and the zone's id.

namespace riffle::test {

TEST(ImportSource, WhatIsNotUnicodeIsReadAsWindows1252) {
  const world::Imported imported = world::import_json("a.json", "[{\"name\": \"Zo\xEB\x92s \x80\"}]");
  EXPECT_EQ(imported_zone(imported).rooms.at(0).title.chars, "Zoë’s €");
}

TEST(ImportSource, AGuessedEncodingIsReported) {
  EXPECT_THAT(world::import_basic("a.txt", "0,0,0,0,0,0\nREM caf\xE9").report,
              testing::Contains("Line 2 is not UTF-8, so the file was read as Windows-1252."));
}

TEST(ImportSource, Utf16IsRead) {
  std::string bytes = "\xFE\xFF";
  for (const char c : std::string{"[{\"name\": \"Hall\"}]\r\n"}) bytes += {'\0', c};
  EXPECT_EQ(imported_zone(world::import_json("a.json", bytes)).rooms.at(0).title.chars, "Hall");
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
