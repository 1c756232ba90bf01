#include "tests/world/runs/runs.hpp"
#include "tests/world/scripts/scripted.hpp"
#include "tests/world/staff/changing.hpp"

namespace riffle::test {

using Forcing = StaffAtWork;
INSTANTIATE_TEST_SUITE_P(Both, Forcing, kBothRulesets);

TEST_P(Forcing, HasAPlayerGiveTheCommandAndTellsThem) {
  mia.does("force bram say Sorry.");
  EXPECT_THAT(read_soon(bram), AllOf(StartsWith("Mia makes you: say Sorry."), HasSubstr("You say")));
}

TEST_P(Forcing, GoesByNoAliasOfTheirs) {
  bram.does("alias nod say zebra");
  mia.does("force bram nod");
  EXPECT_THAT(read_soon(ada), AllOf(HasSubstr("Bram nods"), Not(HasSubstr("zebra"))));
}

TEST_P(Forcing, AllIsThePlayersOfALowerRole) {
  mia.does("force all say Aye.");
  EXPECT_THAT(read_soon(ada),
              AllOf(HasSubstr("Bram says"), Not(HasSubstr("You say")), Not(HasSubstr("otter says"))));
}

TEST_P(Forcing, RoomIsTheMonstersToo) {
  mia.does("force room say Aye.");
  EXPECT_THAT(read_soon(ada), AllOf(HasSubstr("Bram says"), HasSubstr("otter says")));
}

TEST_P(Forcing, ReachesAMonsterFarOff) {
  mia.does_all({"set otter name a sleek otter", "north"});
  EXPECT_EQ(mia.does("force sleek say Aye."), "Forced the sleek otter.");
  EXPECT_THAT(read_soon(bram), HasSubstr("otter says"));
}

TEST_P(Forcing, AllCanQuit) {
  game.order("force all quit");
  game.advance(seconds(1));
  EXPECT_THAT(game.game().world().online, IsEmpty());
}

TEST_P(Forcing, NeverWhatIsThePlayersOwnChoice) {
  for (const std::string line : {"yes", "alias n drop all", "ignore ada", "report ada rude", "connect"})
    EXPECT_THAT(mia.does("force bram " + line), StartsWith("No player can be made to give")) << line;
}

TEST_P(Forcing, LendsNoRightsOfTheStaff) {
  game.order(is_imported() ? "grant bram builder 8" : "grant bram builder a");
  EXPECT_EQ(mia.does("force bram purge"), "Only an admin can force a command of the staff's.");
  EXPECT_EQ(mia.does("force bram grant mia admin"), "Only an admin can force a command of the staff's.");
  EXPECT_EQ(ada.does("force bram mute mia"), "Bram may not give the command \"mute\".");
  EXPECT_THAT(ada.does("force bram goto " + north_room()), HasSubstr("Forced Bram."));
}

TEST_P(Forcing, GivesTheMutedNoVoice) {
  ada.does("mute bram");
  ada.does("force bram say zebra");
  EXPECT_THAT(read_soon(bram), HasSubstr("An admin has muted you"));
  ada.does_all({"unmute bram", "mute mia"});
  EXPECT_THAT(mia.does("force bram say zebra"), HasSubstr("An admin has muted you"));
  EXPECT_THAT(read_soon(ada), Not(HasSubstr("zebra")));
}

TEST_P(Forcing, TellsOfAnUnknownCommand) {
  EXPECT_THAT(mia.does("force bram xyzzy"), StartsWith("Bram is told: There is no command"));
}

TEST_P(Forcing, IsRefusedWithAnAliasThatTakesAPassword) {
  ada.does_all({"alias c connect bram $1", "alias loop force bram loop $1"});
  for (const char* line : {"force bram c tallow", "at bram c tallow", "alias d c tallow"}) {
    game.take_audit();
    EXPECT_THAT(ada.does(line), StartsWith("That would leave a password")) << line;
    EXPECT_THAT(game.take_audit(), IsEmpty()) << line;
  }
  EXPECT_THAT(ada.does("force bram loop again"), StartsWith("Bram is told: There is no command"));
}

TEST(ForcingAnAnswer, IsRefused) {
  Scenario game{chapel(trying("e.actor:ask('Sure?')")), {}};
  game.join("Ada").does("try");
  EXPECT_EQ(game.order("force ada look"), "failed: Ada is writing, or answering a question.");
}

TEST(ForcingADeletion, IsRefused) {
  Scenario game{chapel(""),
                {.host_commands = {{.name = "deleteme", .role = world::Role::player, .secret_after = 0}}}};
  game.join("Ada");
  EXPECT_EQ(game.order("force ada deleteme"),
            "failed: No player can be made to give the command \"deleteme\".");
}

TEST_F(RunTest, NobodyInARunIsForced) {
  ada.does_all({"pit", "hatch"});
  EXPECT_THAT(game.order("force ada wait"), HasSubstr("is in a run"));
  EXPECT_THAT(game.order("force bat wait"), HasSubstr("is in a run"));
}

}  // namespace riffle::test
