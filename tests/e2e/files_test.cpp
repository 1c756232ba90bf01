#include "tests/e2e/rig.hpp"

namespace riffle::test {

class Files : public Rig {
 protected:
  Ran import_manor(const std::string& flags = "") {
    return riffle(
        fmt::format("import json tests/fixtures/adventures/manor.json --out {} {}", folder / "out", flags));
  }
  /// `check` reads the settings as `serve` does.
  Ran check_with(const std::string& flags) {
    return riffle(fmt::format("check {} {}", folder / "zones", flags));
  }
  Ran check_with_config(const std::string& toml) {
    return check_with("--config " + folder.write("riffle.toml", toml));
  }
};

TEST_F(Files, ImportJsonReportsWhatItLeftOut) {
  const Ran ran = import_manor();
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.output, fmt::format("Imported 2 rooms, 2 exits and 2 items.\n"
                                    "Left out, at line 10: the key \"npcs\" of this room.\n"
                                    "Wrote 1 file to {0}.\n"
                                    "They have 0 errors and 0 warnings.\n"
                                    "To play: riffle serve --zones {0}\n",
                                    folder / "out"));
}

TEST_F(Files, ImportJsonReportsWhatCheckWouldSay) {
  const std::string source = folder.write(
      "cell.json", R"({"cell": {"description": "Bare."}, "yard": {"exits": {"north": "cell"}}})");
  EXPECT_THAT(riffle(fmt::format("import json {} --out {}", source, folder / "out")).output,
              testing::ContainsRegex("warning: .*cannot be reached"));
}

TEST_F(Files, ATestIsRunWhateverTheCaseOfItsEnding) {
  folder.write("zones/village.PLAY", "Ada: look\nAda reads: no such words\n");
  const Ran ran = riffle("test " + folder / "zones");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.output, HasSubstr("1 test, 1 failed"));
}

TEST_F(Files, ACopyOrATextFileIsPassedOverAndNamedWithTheCause) {
  folder.write("zones/village - Copy.toml", "broken =");
  folder.write("zones/village.lua.txt", "");
  start();
  const std::string zones = folder / "zones";
  for (const std::string& said : {riffle("check " + zones).output, riffle("test " + zones).output,
                                  server->log(), ctl("reload").output}) {
    EXPECT_THAT(said, AllOf(testing::ContainsRegex("village - Copy.toml.*a copy of village.toml"),
                            testing::ContainsRegex("village.lua.txt.*rename it to village.lua")));
  }
}

TEST_F(Files, WhatImportJsonWritesPassesCheck) {
  import_manor();
  EXPECT_EQ(riffle("check " + folder / "out").output,
            "1 zones, 2 rooms, 2 exits, 0 monsters, 2 items; 0 errors, 0 warnings\n");
}

TEST_F(Files, ImportJsonOverwritesOnlyByForce) {
  const std::string mine = folder.write("out/manor.toml", "mine");
  EXPECT_EQ(import_manor().status, 1);
  EXPECT_EQ(contents_of(mine), "mine");
  EXPECT_EQ(import_manor("--force").status, 0);
  EXPECT_THAT(contents_of(mine), HasSubstr("Great Hall"));
}

TEST_F(Files, ImportJsonWritesNothingForABadFile) {
  const std::string source = folder.write("bad.json", "[\n7]");
  const Ran ran = riffle(fmt::format("import json {} --out {}", source, folder / "out"));
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.output, source + ":2:1: error: a room must be an object, between { and }\n");
  EXPECT_FALSE(std::filesystem::exists(folder / "out"));
}

TEST_F(Files, ImportJsonSaysToMoveASourceOutOfTheZoneFolder) {
  const std::string source = folder.write("zones/hut.json", R"([{"name": "Hut"}])");
  EXPECT_THAT(riffle(fmt::format("import json {} --out {}", source, folder / "zones")).output,
              HasSubstr("Move " + source + " out of that folder"));
}

TEST_F(Files, CheckPointsToImportJson) {
  const Ran ran = riffle("check tests/fixtures/adventures/manor.json");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.output, HasSubstr("riffle import json tests/fixtures/adventures/manor.json --out DIR"));
}

TEST_F(Files, CheckPointsToImportJsonForAFileThatHappensToLoad) {
  const Ran ran = riffle("check " + folder.write("hut.json", R"({"hut": {"name": "hut"}})"));
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.output, HasSubstr("riffle import json"));
}

TEST_F(Files, ServePointsToImportJson) {
  std::filesystem::copy("tests/fixtures/adventures/manor.json", folder / "zones");
  const Ran ran = shell("timeout 60 " RIFFLE_PROGRAM " " + serve());
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.output, HasSubstr("riffle import json " + folder / "zones/manor.json"));
}

TEST_F(Files, ASettingsWholeNumberMayHaveAPoint) {
  EXPECT_THAT(check_with_config("limits.zone_file_bytes = 20.0").output,
              HasSubstr("over the limit of 20 bytes"));
}

TEST_F(Files, ASettingsFractionIsRefused) {
  EXPECT_THAT(check_with_config("tick_ms = 20.5").output,
              HasSubstr(R"(riffle.toml:1:11: error: "tick_ms" must be a whole number)"));
}

TEST_F(Files, ASettingsChoiceIsReadInAnyCase) {
  const Ran ran = check_with_config("log.level = 'Warning '");
  EXPECT_EQ(ran.status, 0) << ran.output;
}

TEST_F(Files, AFlagsTruthIsReadInAnyCase) {
  const Ran ran = check_with("--set watch=True");
  EXPECT_EQ(ran.status, 0) << ran.output;
}

TEST_F(Files, APathThatLooksLikeANumberStaysAsItWasWritten) {
  const Ran ran = shell("timeout 60 " RIFFLE_PROGRAM " " + serve("--set zones=2.0"));
  EXPECT_THAT(ran.output, HasSubstr("cannot read the zones folder 2.0:"));
}

}  // namespace riffle::test
