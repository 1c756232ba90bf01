#include "tests/world/staff/changing.hpp"

namespace riffle::test {

using Moderators = StaffAtWork;
INSTANTIATE_TEST_SUITE_P(Both, Moderators, kBothRulesets);

TEST_P(Moderators, EachToolIsRefusedToAPlayerAndAudited) {
  for (const std::string command :
       {"set",      "oset",  "advance", "notitle",  "poofin",   "poofout", "restore",
        "unaffect", "peace", "reroll",  "pardon",   "skillset", "force",   "snoop",
        "echo",     "gecho", "send",    "teleport", "transfer", "wiznet",  "nowiz"}) {
    game.advance(seconds(4));
    game.take_audit();
    EXPECT_THAT(bram.does(command), StartsWith("Only ")) << command;
    ada.does(command);
    EXPECT_THAT(game.take_audit(), ElementsAre(testing::FieldsAre("Bram", command, false),
                                               testing::FieldsAre("Ada", command, true)));
  }
}

TEST_P(Moderators, KeepOrderAmongPlayers) {
  EXPECT_EQ(mia.does("mute bram"), "Bram is muted.");
  EXPECT_EQ(mia.does("unmute bram"), "Bram is no longer muted.");
  EXPECT_EQ(mia.does("freeze bram"), "Bram is frozen.");
  EXPECT_EQ(mia.does("thaw bram"), "Bram is no longer frozen.");
  EXPECT_EQ(mia.does("adjust bram gold +5"), "Bram's gold was 0, and is now 5.");
  EXPECT_THAT(mia.does("announce Hush."), HasSubstr("Announced to 3 players."));
  EXPECT_THAT(mia.does("kick bram"), HasSubstr("Bram is out of the game."));
}

TEST_P(Moderators, HaveNoPowerOverAnEqualOrAHigherRole) {
  enter_as("Moe", "moderator");
  enter_as("Bea", "builder");
  for (const std::string name : {"moe", "bea", "ada"}) {
    for (const char* line :
         {"mute {}", "unmute {}", "freeze {}", "thaw {}", "kick {}", "adjust {} gold 1", "transfer {}",
          "teleport {} me", "set {} gold 1", "advance {} 2", "restore {}", "unaffect {}", "reroll {}",
          "pardon {}", "notitle {}", "skillset {} kick 5", "force {} look", "snoop {}"})
      EXPECT_THAT(mia.does(fmt::format(fmt::runtime(line), name)), StartsWith("You have no power over"))
          << line;
  }
}

TEST_P(Moderators, CannotLiftTheirOwnMute) {
  ada.does("mute mia");
  EXPECT_THAT(mia.does("unmute mia"), HasSubstr("That is for those of a lower role than yours."));
}

TEST_P(Moderators, GiveNoRoles) { EXPECT_EQ(mia.does("grant bram guide"), "Only an admin may do that."); }

TEST_P(Moderators, ReadReportsOfPlayersWhichGuidesDoNot) {
  auto gil = enter_as("Gil", "guide");
  bram.does("report ada rude");
  EXPECT_THAT(mia.does("reports"), HasSubstr("rude"));
  EXPECT_EQ(gil.does("reports"), "No report is open.");
}

TEST(StaffInWho, AreMarkedWithTheirOwnRoles) {
  Scenario game;
  auto ada = game.join("Ada");
  game.join("Gil");
  game.order("grant ada moderator");
  game.order("grant gil guide");
  EXPECT_THAT(ada.does("who"), AllOf(HasSubstr("Ada (moderator)"), HasSubstr("Gil (guide)")));
}

TEST(StaffAtABoard, AModeratorTakesDownANoticeWhichAGuideCannot) {
  Scenario game{square_of(Ruleset::standard), {}};
  auto ada = game.join("Ada");
  game.join("Bram").does("post Rude words.");
  game.order("grant ada guide");
  ada.reads();
  EXPECT_EQ(ada.does("board remove 1"), "That notice is not yours.");
  game.order("grant ada moderator");
  ada.reads();
  EXPECT_EQ(ada.does("board remove 1"), "You take the notice down.");
}

TEST_P(Moderators, CannotBeIgnored) {
  bram.does("ignore mia");
  mia.does("tell bram Behave.");
  EXPECT_THAT(read_soon(bram), HasSubstr("Behave."));
}

TEST_P(Moderators, AnAdminCanStopAnotherButNotUseThem) {
  enter_as("Abe", "admin");
  for (const char* line : {"set abe gold 1", "force abe look", "snoop abe"})
    EXPECT_THAT(ada.does(line), StartsWith("You have no power over Abe")) << line;
  EXPECT_EQ(ada.does("mute abe"), "Abe is muted.");
}

TEST_P(Moderators, ABuilderChangesMonstersButNoPlayer) {
  auto bea = enter_as("Bea", "builder");
  EXPECT_EQ(bea.does("restore otter"), "Restored the otter.");
  for (const char* line :
       {"set bram gold 1", "restore bram", "restore all", "force bram look", "teleport bram me"})
    EXPECT_EQ(bea.does(line), "Only a moderator or an admin has power over players.") << line;
}

TEST_P(Moderators, AGuideChangesNothing) {
  auto gil = enter_as("Gil", "guide");
  for (const char* line : {"set me gold 1", "set otter gold 1", "restore me", "force otter look", "peace"})
    EXPECT_EQ(gil.does(line), "Only a moderator, a builder or an admin may do that.") << line;
}

}  // namespace riffle::test
