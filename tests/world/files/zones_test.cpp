#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "tests/support/scenario.hpp"
#include "world/base/words.hpp"
#include "world/content/loading/reference.hpp"
#include "world/tools/importing/importing.hpp"
#include "world/tools/lint/lint.hpp"

namespace riffle::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Lines messages(const Zones& zones) {
  const world::LoadedZones loaded = load(zones);
  Lines lines;
  for (const world::Diagnostic& one : loaded.ok() ? lint(loaded) : loaded.diagnostics)
    lines.push_back(to_string(one));
  return lines;
}

std::string text_of(const std::string& file) {
  return (std::ostringstream{} << std::ifstream{file}.rdbuf()).str();
}

}  // namespace

TEST(Loading, ListsEveryMistakeWithItsPlaceAndTheNearestName) {
  EXPECT_THAT(messages({{"a.toml",
                         "[rooms.hall]\ntitel = 'x'\nexits = { up = 'hal', out = 'gone:x' "
                         "}\n[monsters.rat]\nhp = '1d'\nbehavior = 'hunts'\n[[spawn]]\nmonster = 'rta'"}}),
              ElementsAre(R"(a.toml:2:1: error: unknown key "titel" in this room; did you mean "title"?)",
                          R"(a.toml:3:16: error: no room or zone "hal"; did you mean "hall"?)",
                          R"(a.toml:3:29: error: no zone "gone")",
                          HasSubstr("a.toml:5:6: error: \"hp\" must be a number"),
                          HasSubstr(R"(did you mean "hunt"?)"),
                          R"(a.toml:8:11: error: no monster "rta"; did you mean "rat"?)"));
}

TEST(Loading, RefusesKeysGivenTwiceLostGlyphsAndFilesCutShort) {
  EXPECT_THAT(messages({{"a.json", "{\"a\": {},\n \"a\": {}}"}}),
              ElementsAre(R"(a.json:2:2: error: the key "a" is given twice)"));
  EXPECT_THAT(messages({{"a.toml", "name = 'a'\nname = 'b'\nnmae = 1"}}),
              ElementsAre(HasSubstr("given twice"), HasSubstr("a.toml:3:1")));
  EXPECT_THAT(messages({{"a.toml", "map = '''\n...\n.Q.\n'''"}}),
              ElementsAre(R"(a.toml:3:2: error: the glyph "Q" has no entry in the legend)"));
  EXPECT_THAT(messages({{"a.json", "{\"a\": {"}}), ElementsAre(HasSubstr("the file ends")));
}

TEST(Loading, AnswersAbsurdFilesWithTheLimit) {
  EXPECT_THAT(messages({{"a.json", std::string(100'000, '[')}}), ElementsAre(HasSubstr("nest at most")));
  EXPECT_THAT(messages({{"a.toml", world::replaced(std::string(100'000, 'a'), "a", "a.") + "a = 1"}}),
              ElementsAre(HasSubstr("nest at most")));
  EXPECT_THAT(messages({{"a.toml", "maze = { shape = 'cube', size = [100000, 100000, 100000] }"}}),
              ElementsAre(HasSubstr("limit of 1000000 cells")));
  EXPECT_TRUE(load({{"a.toml", "maze = { shape = 'square', size = [1000, 1000] }"}}).ok());
  EXPECT_FALSE(load({{"a.toml", "maze = { shape = 'square', size = [1000001, 1] }"}}).ok());
  EXPECT_TRUE(world::load_zones({{"a.toml", "[rooms.a]"}}, {.file_bytes = 9}).ok());
  EXPECT_FALSE(world::load_zones({{"a.toml", "[rooms.ab]"}}, {.file_bytes = 9}).ok());
}

TEST(Loading, FilesAsPeopleSaveThemGiveTheSameZone) {
  const std::string clean = "[rooms.a]\ndescription = '''\nOne\ntwo\n'''\n";
  std::string utf16 = "\xFF\xFE";
  for (const char c : clean) utf16 += {c, '\0'};
  for (const std::string& bytes : {"\xEF\xBB\xBF" + clean, world::replaced(clean, "\n", " \t\r\n"), utf16,
                                   clean.substr(0, clean.size() - 1)}) {
    EXPECT_EQ(defs_of({{"A.TOML", bytes}})->zone("a")->rooms.at(0).description.text().chars, "One two");
  }
  EXPECT_EQ(defs_of({{"a.json", "{ // maze\n\"maze\": {\"e\": \"maze\",}, /* b */ }"}})
                ->zone("a")
                ->rooms.at(0)
                .exits[0]
                .name,
            "east");
  EXPECT_THAT(messages({{"a.toml", "name = 'caf\xE9'"}}), ElementsAre(HasSubstr("save it as UTF-8")));
}

TEST(Lint, FindsWhatLoadsButCannotBePlayed) {
  EXPECT_THAT(messages({{"a.toml", R"(goal = { kind = "gold", gold = 9 }
spawn = [{ item = "key", at = "vault" }]
items = { key = {}, junk = {} }
[rooms]
hall.exits = { in = { to = "vault", door.key = "key" } }
vault = {}
attic.exits = { down = "hall" })"}}),
              ElementsAre(HasSubstr("at most 0 gold"), HasSubstr(R"(nothing uses the item "junk")"),
                          HasSubstr("cannot be had before"), HasSubstr(R"("vault" has no way out)"),
                          HasSubstr(R"("attic" cannot be reached)")));
}

TEST(Lint, TheShippedWorldIsClean) { EXPECT_THAT(messages(zones_in("conf/zones")), IsEmpty()); }

TEST(Docs, TheReferenceAndSchemaAreInStepWithTheLoader) {
  EXPECT_EQ(text_of("docs/zone-keys.md"), world::zone_reference()) << "riffle keys > docs/zone-keys.md";
  EXPECT_EQ(text_of("docs/zone.schema.json"), world::zone_schema())
      << "riffle keys --format schema > docs/zone.schema.json";
}

TEST(Docs, TheGuidesExamplesLoadAsTheyGrow) {
  const std::string guide = text_of("docs/building.md");
  std::string zone;
  for (auto at = guide.find("```toml\n"); at != std::string::npos; at = guide.find("```toml\n", at + 1)) {
    zone += guide.substr(at + 8, guide.find("```\n", at + 8) - at - 8);
    Zones zones = zones_in("conf/zones");
    zones["sewer.toml"] = zone;
    EXPECT_TRUE(load(zones).ok()) << zone;
  }
  EXPECT_THAT(zone, HasSubstr("[goal]"));
}

TEST(Importing, ASpreadsheetsErrorCellIsNotTakenForAComment) {
  EXPECT_THAT([] { world::import_basic("t.txt", "#N/A,0,0,0,0,0\n0,0,0,0,0,0"); },
              testing::ThrowsMessage<world::ImportError>(HasSubstr("t.txt:1:1")));
  EXPECT_THAT(world::import_basic("t.txt", "0.0,1.00E+00,0,0,0,0").report,
              ElementsAre("Imported 1 room and 1 exit."));
}

TEST(Importing, BasicTablesComeInThreeForms) {
  const auto commas = world::import_basic("t.txt", "0,2,0,0,0,0\n1,0,0,0,0,0\n").files;
  EXPECT_EQ(defs_of(commas)->zone("t")->rooms.at(0).exits[0].name, "south");
  EXPECT_EQ(world::import_basic("t.txt", "0 2 0 0 0 0\r\n1 0 0 0 0 0").files, commas);
  EXPECT_EQ(world::import_basic("t.txt", "10 REM MAP\n100 DATA 0,2,0,0,0,0\n110 DATA 1,0,0,0,0,0\n").files,
            commas);
  EXPECT_THAT([] { world::import_basic("t.txt", "0,0,0,0,0,0\n9,0,0,0,0,0"); },
              testing::ThrowsMessage<world::ImportError>(HasSubstr("t.txt:2:1")));
}

}  // namespace riffle::test
