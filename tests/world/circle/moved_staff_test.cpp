// A level 33 moves in as a junior admin, who has no power over a level 34.

#include "tests/world/circle/moving_day.hpp"
#include "world/rulesets/circle/mechanics/ranks.hpp"

namespace riffle::test {
namespace {

using testing::HasSubstr;

class JuniorAdmin : public MovingDay {
 protected:
  static constexpr const char* kNoPowerOverAda = "You have no power over Ada, whose role is not below yours.";

  JuniorAdmin() {
    write_character(1, "Ada", "Levl: 34\n");
    write_character(2, "Bram", "Levl: 33\n");
    write_character(3, "Cleo", "Levl: 33\n");
    write_character(4, "Dov");
    last_report = move();
  }

  int level_shown_for(const std::string& name) { return world::circle::shown_level(character(name)); }
};

TEST_F(JuniorAdmin, IsNamedInTheReport) {
  EXPECT_THAT(last_report, HasSubstr("Staff with the role junior admin: Bram, Cleo."));
}

TEST_F(JuniorAdmin, HasNoPowerOverAnAdmin) {
  log_in("Ada");
  auto bram = log_in("Bram");
  for (const char* line :
       {"revoke ada", "grant ada guide", "grant ada admin", "kick ada", "mute ada", "unmute ada",
        "freeze ada", "thaw ada", "adjust ada gold 0", "adjust ada title none", "transfer ada",
        "teleport ada 801", "force ada stand", "snoop ada", "set ada gold 0", "advance ada 1", "notitle ada"})
    EXPECT_EQ(bram.does(line), kNoPowerOverAda) << line;
}

TEST_F(JuniorAdmin, HasNoneOverAnAdminWhoIsAway) {
  EXPECT_EQ(log_in("Bram").does("revoke ada"), kNoPowerOverAda);
}

TEST_F(JuniorAdmin, HasNoneThroughAtOrAnAlias) {
  auto bram = log_in("Bram");
  EXPECT_THAT(bram.does("at 801 revoke ada"), HasSubstr(kNoPowerOverAda));
  bram.does("alias oust revoke ada");
  EXPECT_THAT(bram.does("oust"), HasSubstr(kNoPowerOverAda));
}

TEST_F(JuniorAdmin, CannotRaiseHimself) {
  EXPECT_THAT(log_in("Bram").does("grant bram admin"), HasSubstr("Bram is now a junior admin."));
  EXPECT_EQ(level_shown_for("Bram"), 33);
}

TEST_F(JuniorAdmin, MakesOnlyJuniorAdmins) {
  EXPECT_EQ(log_in("Bram").does("grant dov admin"), "Dov is now a junior admin.");
  game.restart();
  EXPECT_EQ(log_in("Dov").does("revoke ada"), kNoPowerOverAda);
}

TEST_F(JuniorAdmin, CanStopAnEqual) {
  EXPECT_EQ(log_in("Bram").does("revoke cleo"), "Cleo is now a player.");
}

TEST_F(JuniorAdmin, IsInAnAdminsPower) {
  log_in("Bram");
  EXPECT_THAT(log_in("Ada").does("snoop bram"), HasSubstr("You now snoop on Bram."));
}

TEST_F(JuniorAdmin, IsRaisedByAnAdminOrByTheConsole) {
  EXPECT_EQ(log_in("Ada").does("grant bram admin"), "Bram is now an admin.");
  game.order("grant cleo admin");
  EXPECT_EQ(level_shown_for("Bram"), 34);
  EXPECT_EQ(level_shown_for("Cleo"), 34);
}

}  // namespace
}  // namespace riffle::test
