#include "tests/world/circle/market.hpp"
#include "tests/world/circle/moving_day.hpp"
#include "tests/world/play/play.hpp"

namespace riffle::test {

/// Ada is a moderator, and Bram a player.
class GodAtMarket : public Market {
 protected:
  GodAtMarket() {
    game.order("grant ada moderator");
    game.forget_output();
  }

  Scenario::Player bram = join_as("Bram", "thief");
};

TEST_F(GodAtMarket, QechoReachesOnlyThoseWhoHearTheQuestChannel) {
  EXPECT_EQ(ada.does("qecho A horn sounds."), "A horn sounds.");
  EXPECT_THAT(bram.reads(), ElementsAre("A horn sounds."));
  ada.does_all({"set bram quest off", "qecho It sounds again."});
  EXPECT_THAT(bram.reads(), IsEmpty());
  EXPECT_EQ(bram.does("qecho Boo."), "Only an admin or a moderator may do that.");
}

TEST_F(GodAtMarket, NohassleWalksThroughALockedDoor) {
  EXPECT_THAT(ada.does("up"), HasSubstr("is closed"));
  ada.does("nohassle");
  EXPECT_THAT(ada.does("up"), HasSubstr("The Loft"));
}

TEST_F(GodAtMarket, NohassleCrossesDeepWater) {
  EXPECT_THAT(ada.does("west"), HasSubstr("You would need a boat."));
  ada.does("nohassle");
  EXPECT_THAT(ada.does("west"), HasSubstr("The Mere"));
}

TEST_F(GodAtMarket, NohassleWalksWithNoMovesLeft) {
  ada.does("set me move 0");
  EXPECT_THAT(ada.does("north"), HasSubstr("too tired"));
  ada.does("nohassle");
  EXPECT_THAT(ada.does("north"), HasSubstr("The Stall"));
}

TEST_F(GodAtMarket, NohassleCastsWithNoManaLeft) {
  ada.does_all({"skillset me armor 100", "set me mana 0"});
  EXPECT_THAT(ada.does("cast 'armor'"), HasSubstr("and you have 0."));
  ada.does_all({"nohassle", "cast 'armor'"});
  EXPECT_THAT(ada.does("stat me"), HasSubstr("armor, for"));
}

TEST_F(GodAtMarket, NohassleLetsGoOfACursedItem) {
  ada.does_all({"do item 833", "oset creel no_drop on"});
  EXPECT_THAT(ada.does("drop creel"), HasSubstr("It must be cursed."));
  ada.does("nohassle");
  EXPECT_THAT(ada.does("drop creel"), StartsWith("You drop"));
}

TEST_F(GodAtMarket, ADeathTrapSparesTheStaff) {
  game.reload(market_with("8.toml", R"(["indoors", "peaceful"])", R"(["death"])"));
  ada.does_all({"syslog brief", "north"});
  bram.does("north");
  EXPECT_THAT(ada.reads(), Contains("[ Bram died at 8:801. ]"));
  EXPECT_THAT(game.order("set ada room"), StartsWith("Ada's room is 8:801."));
}

TEST_F(GodAtMarket, AZoneThatIsFreeOfTheStaffIsSoOnFootToo) {
  Zones zones = market_with("8.toml", "exits.north = \"801\"\n", "exits.north = \"9:900\"\n");
  zones["9.toml"] =
      "circle = { first = 900, last = 999, flags = ['no_staff'] }\nrooms.900.title = 'The Weir'\n";
  game.reload(zones);
  EXPECT_THAT(ada.does("north"), HasSubstr("kept free of the staff"));
  EXPECT_THAT(bram.does("north"), HasSubstr("The Weir"));
}

TEST_F(GodAtMarket, TheSyslogIsAlsoAToggle) {
  EXPECT_EQ(ada.does("toggle syslog normal"), "Your syslog is normal.");
  EXPECT_THAT(bram.does("toggle syslog normal"), StartsWith("There is no such toggle."));
}

TEST_F(GodAtMarket, NoToolReachesAPrivateRoomThatGotoDoesNot) {
  game.reload(market_with("8.toml", "description = \"Straw.\"\ncircle = { flags = [\"indoors\"] }",
                          "description = \"Straw.\"\ncircle = { flags = [\"private\"] }"));
  join_as("Cyd", "thief");
  game.order("transfer bram 804");
  game.order("transfer cyd 804");
  ada.reads();
  for (const char* line :
       {"goto 804", "teleport me 804", "transfer me 804", "set me room 804", "set me loadroom 804"})
    EXPECT_EQ(ada.does(line), "That room is private, and two people are in it.") << line;
}

TEST_F(GodAtMarket, ASnooperIsNotShownAStrayLineThatATriggerForEveryLineHears) {
  game.reload(market_with("8.trg", "2 c 100\ndo~", "2 c 100\n*~"));
  ada.does_all({"snoop bram", "north"});
  bram.does_all({"tallow", "say Hello."});
  EXPECT_THAT(ada.reads(), AllOf(Contains("% > (not shown)"), Contains("% > say Hello."),
                                 Not(Contains(HasSubstr("tallow")))));
}

TEST_F(GodAtMarket, ASnooperIsShownALineThatATriggerKnowsByName) {
  ada.does("snoop bram");
  bram.does("do repeat hello");
  EXPECT_THAT(ada.reads(), Contains("% > do repeat hello"));
}

TEST_F(GodAtMarket, ATriggersMistakeIsToldToTheBuildersOfItsZone) {
  game.reload(market_with("8.trg", "%echo% You said: %arg.cdr%", "%force% nobody nod"));
  game.order("grant bram builder 8");
  EXPECT_THAT(ada.does("do repeat"), Not(HasSubstr("trigger 800")));
  EXPECT_THAT(bram.reads(), Contains(HasSubstr("trigger 800")));
}

TEST_F(GodAtMarket, LinkTakesTheNumberOfAnotherZonesRoomAndDigPointsToIt) {
  Zones zones = market_zones();
  zones["9.toml"] = "circle = { first = 900, last = 999 }\nrooms.900.title = 'The Weir'\n";
  game.reload(zones);
  game.editor = [](const world::EditRequest& request) -> world::HostAnswered {
    return {request.ticket, true, {request.splices.front().value}};
  };
  game.order("grant ada builder");
  ada.reads();
  EXPECT_EQ(ada.does("dig northwest 900"), "There is a room 900 already. To lead there: link northwest 900");
  EXPECT_EQ(ada.does("link northwest 900"), R"("9:900")");
  EXPECT_EQ(ada.does("dig northwest -1"), "To remove an exit: unlink northwest");
}

using MovedImmortal = MovingDay;

TEST_F(MovedImmortal, AGreaterGodIsAnAdminWhoStillShowsAsOne) {
  Scenario::Player ada = move_ada("Levl: 33\n");
  EXPECT_EQ(world::record_of(character("Ada")).role, world::Role::admin);
  EXPECT_THAT(ada.does("who"), HasSubstr("[33 Wa] Ada"));
  EXPECT_THAT(ada.does(";#34 Hello."), HasSubstr("you are not of that rank"));
}

TEST_F(MovedImmortal, AnImmortalKeepsHerSyslog) {
  EXPECT_EQ(move_ada("Levl: 31\nPref: r 0 0 0\n").does("syslog"), "Your syslog is normal.");
}

}  // namespace riffle::test
