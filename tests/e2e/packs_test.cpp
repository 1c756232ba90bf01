#include <sstream>

#include "tests/e2e/rig.hpp"

namespace riffle::test {

/// The fixture zones, and a small pack in a folder beside them.
class AddingPacks : public Rig {
 protected:
  AddingPacks() {
    publish("bells", "1.0.0");
    put("shelf/bells/bells.lua",
        "local sound = require 'sound'\nworld:command { 'peal', run = function(e)\n"
        "  zone.vars.rung = (zone.vars.rung or 0) + 1\n  e.actor:tell(sound .. ' ' .. zone.vars.rung)\nend "
        "}\n");
    put("shelf/bells/sound.lua", "return 'Dong'\n");
    put("shelf/bells/help/bells.txt", "Pull the rope.\n");
  }

  void put(const std::string& name, const std::string& text) const {
    std::filesystem::create_directories(std::filesystem::path{folder / name}.parent_path());
    folder.write(name, text);
  }
  void publish(const std::string& name, const std::string& version, const std::string& more = "") const {
    put("shelf/" + name + "/pack.toml", fmt::format("name = '{}'\nversion = '{}'\n{}", name, version, more));
    put(fmt::format("shelf/{0}/{0}.toml", name), "name = 'A pack'\n");
  }
  [[nodiscard]] Ran in_game(const std::string& arguments) const {
    return riffle(fmt::format("{} --zones {}", arguments, folder / "zones"));
  }
  [[nodiscard]] Ran add(const std::string& name, const std::string& flags = "") const {
    return in_game(fmt::format("add {} {}", folder / ("shelf/" + name), flags));
  }
  void add_bells() const {
    const Ran ran = add("bells");
    ASSERT_EQ(ran.status, 0) << ran.output;
  }
  [[nodiscard]] std::string copy_of(const std::string& name) const {
    return contents_of(folder / ("zones/packs/" + name));
  }
  [[nodiscard]] bool has(const std::string& name) const {
    return std::filesystem::exists(folder / ("zones/packs/" + name));
  }
};

TEST_F(AddingPacks, SaysWhatItAddsAndListsIt) {
  EXPECT_THAT(add("bells").output, AllOf(HasSubstr("Added bells 1.0.0"), HasSubstr("Commands: peal"),
                                         HasSubstr("Help:     bells")));
  EXPECT_THAT(add("bells").output, HasSubstr("has bells 1.0.0 already"));
  put("zones/packs/bells/sound.lua", "return 'Ding'\n");
  EXPECT_THAT(in_game("packs").output,
              AllOf(HasSubstr("bells      1.0.0"), HasSubstr("you have changed sound.lua")));
}

TEST_F(AddingPacks, ShowsOptionsAsTheGameHasSetThem) {
  publish("bells", "1.0.0", "[options]\npeals = { default = 2, help = 'How many.' }\n");
  add_bells();
  put("zones/options.toml", "[packs.bells]\npeals = 5\n");
  EXPECT_THAT(in_game("packs bells").output, HasSubstr("[packs.bells]\n# How many.\npeals = 5\n"));
}

TEST_F(AddingPacks, WhatOptionsNameCountsAsUsedAndReached) {
  publish("bells", "1.0.0", "[options]\ntowers = { default = {} }\n");
  add_bells();
  const std::string tower = "[rooms.foot]\nending = true\n[rooms.top]\n[items.rope]\n";
  put("zones/tower.toml", tower);
  const std::string check = "check " + folder / "zones/tower.toml";
  EXPECT_THAT(riffle(check).output, HasSubstr("0 errors, 3 warnings"));
  put("zones/tower.toml", tower + "[packs.bells.towers]\n'tower:top' = ['tower:rope']\n");
  EXPECT_THAT(riffle(check).output, HasSubstr("0 errors, 0 warnings"));
}

TEST_F(AddingPacks, BringsWhatItNeedsAndKeepsThatWhileItIsNeeded) {
  publish("choir", "1.0.0", "needs = ['bells']\n");
  EXPECT_THAT(add("choir").output, AllOf(HasSubstr("Added bells"), HasSubstr("Added choir")));
  EXPECT_THAT(in_game("remove bells").output, HasSubstr("the pack choir needs bells"));
  EXPECT_TRUE(has("bells"));
  EXPECT_EQ(in_game("remove bells choir").status, 0);
  EXPECT_TRUE(std::filesystem::is_empty(folder / "zones/packs"));
}

TEST_F(AddingPacks, RefusesWhatIsNoPackOrLacksANeed) {
  EXPECT_THAT(in_game("add markte").output, HasSubstr(R"(did you mean "market"?)"));
  EXPECT_THAT(add("bells/help").output, HasSubstr("has no file pack.toml"));
  publish("choir", "1.0.0", "needs = ['organ']\n");
  EXPECT_THAT(add("choir").output, HasSubstr(R"(needs the pack "organ")"));
  EXPECT_THAT(in_game("remove ../zones").output, HasSubstr("the game has no pack"));
  EXPECT_FALSE(has(""));
}

TEST_F(AddingPacks, ChangesNothingIfTheGameWouldNotLoad) {
  add_bells();
  publish("jewels", "1.0.0");
  put("shelf/jewels/jewels.lua", "world:command { 'peal', run = print }\n");
  const Ran ran = add("jewels");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.output, AllOf(HasSubstr(R"("bells" and "jewels")"), HasSubstr("Nothing was changed")));
  EXPECT_FALSE(has("jewels"));
}

TEST_F(AddingPacks, RefusesToRemoveWhatTheGameUses) {
  add_bells();
  put("zones/chapel.toml", "name = 'Chapel'\n");
  put("zones/chapel.lua", "require 'bells/sound'\n");
  EXPECT_THAT(in_game("remove bells").output,
              AllOf(HasSubstr("chapel.lua:1"), HasSubstr("Nothing was changed")));
  EXPECT_TRUE(has("bells"));
}

TEST_F(AddingPacks, RefusesALinkOutOfThePack) {
  add_bells();
  put("outside.lua", "return 1\n");
  std::filesystem::create_symlink(folder / "outside.lua", folder / "shelf/bells/far.lua");
  EXPECT_THAT(add("bells").output, HasSubstr("links can lead only to its own files"));
  std::filesystem::create_symlink(folder / "outside.lua", folder / "zones/packs/bells/far.lua");
  EXPECT_THAT(riffle("check " + folder / "zones").output, HasSubstr("links can lead only to its own files"));
}

TEST_F(AddingPacks, AnUpdateKeepsEditsToFilesThatItLeavesAlone) {
  add_bells();
  put("zones/packs/bells/sound.lua", "return 'Mine'\n");
  put("zones/packs/bells/notes.md", "Mine too.\n");
  publish("bells", "1.1.0");
  std::filesystem::remove(folder / "shelf/bells/help/bells.txt");
  EXPECT_THAT(add("bells").output,
              AllOf(HasSubstr("Updated to bells 1.1.0"), HasSubstr("notes.md and sound.lua")));
  EXPECT_EQ(copy_of("bells/sound.lua"), "return 'Mine'\n");
  EXPECT_EQ(copy_of("bells/notes.md"), "Mine too.\n");
  EXPECT_FALSE(has("bells/help/bells.txt"));
}

TEST_F(AddingPacks, AnUpdateOfAnEditedFileHasToBeForcedAndThenKeepsTheOldFolder) {
  add_bells();
  put("zones/packs/bells/sound.lua", "return 'Mine'\n");
  put("shelf/bells/sound.lua", "return 'Theirs'\n");
  EXPECT_THAT(add("bells").output, HasSubstr("have changed sound.lua"));
  EXPECT_EQ(copy_of("bells/sound.lua"), "return 'Mine'\n");
  EXPECT_THAT(add("bells", "--force").output, HasSubstr(".kept/bells-1"));
  EXPECT_EQ(copy_of("bells/sound.lua"), "return 'Theirs'\n");
  EXPECT_EQ(copy_of(".kept/bells-1/sound.lua"), "return 'Mine'\n");
}

TEST_F(AddingPacks, GoingBackAVersionHasToBeForced) {
  publish("bells", "1.10.0");
  add_bells();
  publish("bells", "1.9.0");
  EXPECT_THAT(add("bells").output, HasSubstr("later than 1.9.0"));
  EXPECT_THAT(add("bells", "--force").output, HasSubstr("Updated to bells 1.9.0"));
}

TEST_F(AddingPacks, RemovingKeepsAFolderThatWasEditedEvenIfItIsBroken) {
  add_bells();
  put("zones/packs/bells/pack.toml", "name = \n");
  EXPECT_THAT(in_game("remove bells").output, HasSubstr(".kept/bells-1"));
  EXPECT_EQ(copy_of(".kept/bells-1/pack.toml"), "name = \n");
  EXPECT_FALSE(has("bells"));
}

TEST_F(AddingPacks, RemovesABrokenLinkAndAMarkOfNoShippedPack) {
  put("zones/packs/bels.shipped", "");
  std::filesystem::create_directory_symlink(folder / "moved", folder / "zones/packs/choir");
  EXPECT_EQ(in_game("packs").status, 1);
  EXPECT_THAT(in_game("remove bels choir").output,
              AllOf(HasSubstr("Removed bels"), HasSubstr("Removed choir")));
  EXPECT_THAT(in_game("packs").output, HasSubstr("The game has no packs."));
  EXPECT_THAT(in_game("packs roleplay").output, HasSubstr("riffle add roleplay"));
}

TEST_F(AddingPacks, AnExitThatTheGamesHomeHasAlreadyStopsAPackFromBeingAdded) {
  put("zones/port.toml", "[rooms.gate]\nexits.in = 'hall'\n[rooms.hall]\nexits.quay = 'gate'\n");
  put("port.toml", "zones = 'zones'\nstart = 'port:gate'\nhome = 'port:hall'\n");
  const Ran ran = riffle("add vehicles --config " + folder / "port.toml");
  EXPECT_THAT(ran.output, HasSubstr(R"([packs.vehicles] from, exit: port:hall has an exit "quay" already)"));
  EXPECT_FALSE(has("vehicles"));
}

TEST_F(AddingPacks, AReloadWarnsOfOptionsForAPackThatTheGameLacks) {
  add_bells();
  start();
  put("zones/options.toml", "[packs.bels]\npeals = 5\n");
  EXPECT_THAT(ctl("reload").output,
              HasSubstr(R"(no pack "bels", so these options do nothing; did you mean "bells"?)"));
}

TEST_F(AddingPacks, AWatchingServerFollowsAndTheRecordingReplays) {
  start("--watch --record " + folder / "recording");
  const auto ada = enter("create Ada password1");
  const auto has_logged = [&](const std::string& text) {
    return eventually([&] { return server->log().find(text) != std::string::npos; });
  };
  add_bells();
  ASSERT_TRUE(has_logged("Reloaded the pack bells (new).")) << server->log();
  EXPECT_THAT(ada->does("peal"), HasSubstr("Dong 1"));
  EXPECT_THAT(ada->does("help bells"), HasSubstr("Pull the rope."));

  ASSERT_EQ(in_game("remove bells").status, 0);
  ASSERT_TRUE(has_logged("Reloaded the pack bells (removed)."));
  EXPECT_THAT(ada->does("peal"), Not(HasSubstr("Dong")));

  add_bells();
  put("zones/packs/bells/sound.lua", "return 'Ding'\n");
  EXPECT_EQ(ctl("reload bells").status, 0);
  EXPECT_THAT(ada->does("peal"), HasSubstr("Ding 2"));
  EXPECT_EQ(server->stop(SIGTERM), 0);
  EXPECT_THAT(riffle("replay " + folder / "recording").output, HasSubstr("That matches the server's."));
}

TEST_F(AddingPacks, APackIsTestedInItsOwnZonesAndInEachVariantOfThem) {
  put("shelf/bells/tests/tower.toml", "[rooms.top]\ntitle = 'The Top'\nending = true\n");
  put("shelf/bells/bells.play", "Ada: peal\nAda reads: Dong 1\nAda: look\nAda reads: The Top\n");
  put("shelf/bells/tests/es/words.toml", "[words]\nlanguage = 'es'\n");
  put("shelf/bells/tests/es/tower.play", "Ada: mirar\nAda reads: The Top\n");
  EXPECT_THAT(riffle("test " + folder / "shelf/bells").output, HasSubstr("2 tests, 0 failed"));
  EXPECT_THAT(riffle("check " + folder / "shelf/bells").output, HasSubstr("0 errors, 0 warnings"));

  add_bells();
  EXPECT_THAT(riffle("test " + folder / "zones/packs").output, HasSubstr("2 tests, 0 failed"));
  EXPECT_THAT(riffle("test " + folder / "zones").output, HasSubstr("no .play file"));
  EXPECT_THAT(in_game("packs bells").output, HasSubstr("Zones:    bells\n"));
}

TEST_F(AddingPacks, TheManualsPackWorks) {
  std::istringstream page{contents_of("docs/packs.md")};
  std::string file;
  for (std::string line; std::getline(page, line);) {
    if (line.starts_with("# bells/") || line.starts_with("-- bells/"))
      file = "manual/" + line.substr(line.find('b'));
    if (line.starts_with("```")) file.clear();
    if (!file.empty()) put(file, contents_of(folder / file) + line + "\n");
  }
  EXPECT_THAT(riffle("check " + folder / "manual/bells").output, HasSubstr("0 errors, 0 warnings"));
  EXPECT_THAT(riffle("test " + folder / "manual/bells").output, HasSubstr("1 test, 0 failed"));
}

TEST_F(AddingPacks, AMarkStandsForAShippedPackUntilThatIsCopied) {
  put("zones/packs/roleplay.shipped", "");
  EXPECT_THAT(in_game("packs roleplay").output, HasSubstr("pose"));
  EXPECT_THAT(in_game("packs").output, HasSubstr("follows the program"));
  EXPECT_EQ(in_game("add roleplay").status, 0);
  EXPECT_FALSE(has("roleplay.shipped"));
  EXPECT_EQ(copy_of("roleplay/pack.toml"), contents_of("packs/roleplay/pack.toml"));
  EXPECT_THAT(in_game("add --update").output, HasSubstr("already"));
}

}  // namespace riffle::test
