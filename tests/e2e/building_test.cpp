#include <unistd.h>

#include "tests/e2e/rig.hpp"
#include "world/base/rng.hpp"

namespace riffle::test {
namespace {

class Building : public Rig {
 protected:
  void begin(const std::string& flags = "", const std::string& before = "") {
    start(flags, before);
    bob = enter("create Bob password1");
    ctl("grant bob builder village");
    bob->until("builder of village");
    bob->until("> ");
  }
  [[nodiscard]] std::string file() const { return contents_of(folder / "zones/village.toml"); }

  std::unique_ptr<Client> bob;
  const std::string first_text = file();
};

TEST_F(Building, ARoomThatIsDugIsInTheFileAndOutlastsARestart) {
  begin();
  bob->does("dig west shed The Shed");
  bob->does("west");
  EXPECT_THAT(file(), HasSubstr("[rooms.shed]\ntitle = \"The Shed\""));
  ASSERT_EQ(server->stop(SIGTERM), 0);
  start();
  EXPECT_THAT(Client{server->port()}.does("connect Bob password1"), HasSubstr("The Shed"));
}

TEST_F(Building, UndoOutlastsARestart) {
  begin();
  bob->does("describe Weeds.");
  ASSERT_EQ(server->stop(SIGTERM), 0);
  start();
  EXPECT_THAT(enter("connect Bob password1")->does("undo"), HasSubstr("Undone: Described green."));
  EXPECT_EQ(file(), first_text);
}

TEST_F(Building, AMistakeChangesNothing) {
  begin();
  EXPECT_THAT(bob->does("link west nowhere"),
              AllOf(HasSubstr("village.toml: no room or zone"), Not(HasSubstr(folder / ""))));
  EXPECT_EQ(file(), first_text);
}

TEST_F(Building, AFileThatChangedOnDiskIsLeftAloneUntilItIsReloaded) {
  begin();
  folder.write("zones/village.toml", first_text + "# By hand.\n");
  EXPECT_THAT(bob->does("describe Weeds."), HasSubstr("has changed on disk"));
  bob->does("reload village");
  bob->does("describe Weeds.");
  EXPECT_THAT(file(), AllOf(HasSubstr("Weeds."), HasSubstr("# By hand.")));
}

TEST_F(Building, UndoTakesBackNothingThatWasDoneOnDisk) {
  begin();
  bob->does("describe Weeds.");
  folder.write("zones/village.toml", file() + "# By hand.\n");
  EXPECT_THAT(bob->does("undo"), HasSubstr("was made on disk"));
}

TEST_F(Building, UndoTakesBackNothingOfAnothers) {
  begin();
  ctl("closezone cellar");
  ctl("grant bob builder cellar");
  bob->does("undo cellar");
  EXPECT_THAT(bob->does("undo cellar"), HasSubstr("is console's"));
}

TEST_F(Building, AZoneBuilderReloadsOnlyTheirZones) {
  begin();
  for (const char* line : {"reload", "reload cellar"})
    EXPECT_THAT(bob->does(line), HasSubstr("Name one of your own zones"));
}

TEST_F(Building, ANewZoneIsClosedUntilAnAdminOpensIt) {
  begin();
  EXPECT_EQ(ctl("newzone attic").status, 0);
  bob->does("link up attic");
  EXPECT_THAT(bob->does("up"), HasSubstr("not open yet"));
  ctl("openzone attic");
  EXPECT_THAT(bob->does("up"), HasSubstr("The Entrance"));
}

TEST_F(Building, TheStartCannotBeClosed) {
  begin();
  EXPECT_THAT(ctl("closezone village").output, HasSubstr("cannot be closed"));
}

TEST_F(Building, AReadOnlyFolderIsNamedAsTheCause) {
  std::filesystem::permissions(folder / "zones",
                               std::filesystem::perms::owner_read | std::filesystem::perms::owner_exec);
  // Root may write anywhere, until it gives that up.
  const std::string launcher = ::geteuid() == 0 ? "setpriv --bounding-set=-dac_override " : "";
  server.emplace("exec " + launcher + RIFFLE_PROGRAM " " + serve(), folder / "log");
  bob = enter("create Bob password1");
  ctl("grant bob builder village");
  bob->send("describe Weeds.\n");
  EXPECT_THAT(bob->until("write there"), HasSubstr("read-only"));
  std::filesystem::permissions(folder / "zones", std::filesystem::perms::owner_all);
}

TEST_F(Building, OnlySoManyVersionsAreKept) {
  begin("--set tick_ms=1");
  for (int number = 0; number < 205; ++number) bob->does(fmt::format("retitle Green {}", number));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folder / "data/versions/village.toml"}, {}),
            200);
}

TEST_F(Building, ARecordingOfItReplays) {
  begin("--record " + (folder / "tape"));
  for (const char* line : {"dig west shed", "west", "populate lamp", "undo"}) bob->does(line);
  ASSERT_EQ(server->stop(SIGTERM), 0);
  EXPECT_EQ(riffle("replay " + (folder / "tape")).status, 0);
}

std::string random_building(world::Rng& rng) {
  const auto any_of = [&](const std::vector<std::string>& words) { return rng.pick(words); };
  const std::string exit = any_of({"north", "s", "e", "west", "up", "hatch", "a.b", "\"q\"", "é"});
  const std::string room = any_of({"green", "forge", "shed", "loft", "pit", "cellar", "nowhere", "x1y1"});
  const std::string text = any_of(
      {"Plain.", "\"\"\" ''' \\ # ] }", "{red}Red{plain} {", std::string(90, 'x') + " and \\n\\n more \\"});
  const std::string thing = any_of({"lamp", "sword", "key", "bag", "nothing"});
  return any_of({"dig " + exit + " " + room + " " + text, "dig " + exit + " " + room, "describe " + text,
                 "retitle " + text, "link " + exit + " " + room, "unlink " + exit, "door " + exit,
                 "door " + exit + " locked " + thing, "door " + exit + " none", "populate 2 " + thing,
                 "unpopulate " + thing, "goto village:" + room, "undo"});
}

TEST_F(Building, AnyCommandsLeaveAFileThatLoadsAndCanAllBeUndone) {
  begin("--set tick_ms=1");
  int changes = 0;
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    world::Rng rng{world::Seed{seed}};
    for (int step = 0; step < 60; ++step) {
      const std::string before = file();
      const std::string line = random_building(rng);
      // A mistake in what was typed is refused. One in how it was written into the file would be ours.
      ASSERT_THAT(bob->does(line), Not(testing::ContainsRegex("bug|Error while|expected|twice")))
          << seed << " " << line;
      changes += file() != before ? 1 : 0;
    }
    ASSERT_THAT(ctl("reload").output, HasSubstr("no zone has changed")) << seed;
    for (int step = 0; step < 60; ++step) bob->does("undo village");
    ASSERT_EQ(file(), first_text) << seed;
  }
  EXPECT_GT(changes, 80);
}

}  // namespace
}  // namespace riffle::test
