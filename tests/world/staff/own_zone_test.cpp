#include "tests/world/building/site.hpp"

namespace riffle::test {

/// Bob is a guide who builds in the farm, as most of tbaMUD's builders become. He stands there with a hen.
class GuidesOwnZone : public Site {
 protected:
  GuidesOwnZone() {
    game.order("grant bob guide");
    bob.does_all({"north", "spawn hen"});
  }

  void close_farm() {
    Zones edited = zones;
    edited["farm.toml"] = "closed = true\n" + edited["farm.toml"];
    reload(edited);
    bob.does_all({"goto farm", "purge", "spawn hen"});
  }

  static constexpr const char* kOnlyWhileClosed =
      "You can change only the monsters and items of your own zone, while it is closed.";
};

TEST_F(GuidesOwnZone, IsNotChangedWhileItIsOpen) {
  for (const char* line : {"set hen gold 900", "force hen drop egg", "restore hen", "oset egg value 900"})
    EXPECT_EQ(bob.does(line), kOnlyWhileClosed) << line;
}

TEST_F(GuidesOwnZone, IsChangedWhileItIsClosed) {
  close_farm();
  EXPECT_THAT(bob.does("set hen gold 900"), HasSubstr("is now 900."));
  EXPECT_THAT(bob.does("force hen say Cluck."), HasSubstr("Cluck."));
  bob.does("load obj basket");
  EXPECT_THAT(bob.does("oset basket value 900"), HasSubstr("is now 900."));
}

TEST_F(GuidesOwnZone, GivesNoPowerOverAnythingElse) {
  close_farm();
  for (const char* line : {"set me gold 900", "set ada gold 900", "oset cup value 900"})
    EXPECT_EQ(bob.does(line), kOnlyWhileClosed) << line;
  EXPECT_EQ(bob.does("teleport hen town"), "No monster leaves a run or a closed zone.");
}

TEST_F(GuidesOwnZone, IsWherePeaceWorks) {
  EXPECT_EQ(bob.does("peace"), "You end all fighting here.");
  bob.does("south");
  EXPECT_EQ(bob.does("peace"), "Only a moderator, a builder or an admin may do that.");
}

}  // namespace riffle::test
