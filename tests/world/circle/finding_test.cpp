#include "tests/world/circle/market.hpp"
#include "tests/world/play/play.hpp"

namespace riffle::test {

class ImmortalsDay : public Market {
 protected:
  ImmortalsDay() {
    game.order("grant ada admin");
    ada.reads();
  }
};

TEST_F(ImmortalsDay, ATriggerSeesALevelAboveTheMortals) {
  game.reload(market_with("8.trg", "You said: %arg.cdr%", "Level %actor.level%."));
  for (const auto& [role, level] :
       {std::pair{"guide", 31}, {"builder", 31}, {"moderator", 32}, {"admin", 34}}) {
    game.order(fmt::format("grant ada {}", role));
    EXPECT_THAT(ada.does("do repeat"), HasSubstr(fmt::format("Level {}.", level))) << role;
  }
  game.order("revoke ada");
  EXPECT_THAT(ada.does("do repeat"), HasSubstr("Level 1."));
}

TEST_F(ImmortalsDay, WhereGivesTheTitleOfANumberedRoom) {
  ada.does("north");
  EXPECT_THAT(ada.does("where ada"), HasSubstr("[The Stall]"));
}

TEST_F(ImmortalsDay, VnumFindsByWordOrByNumber) {
  EXPECT_THAT(ada.answer_to("vnum mob ogre"), ElementsAre("1 monster.", StartsWith("[  806] the ogre")));
  EXPECT_THAT(ada.answer_to("vnum obj 833"), ElementsAre("1 item.", StartsWith("[  833] a creel")));
  EXPECT_THAT(ada.does("vnum trig test"), HasSubstr("[  800] Does what a test asks"));
}

TEST_F(ImmortalsDay, AListTakesARangeOfNumbers) {
  EXPECT_THAT(ada.answer_to("rlist 803 804"),
              ElementsAre("2 rooms.", "[  803] The Kennel Door", "[  804] The Kennel"));
  EXPECT_EQ(ada.does("rlist 804 803"), "Give the lower number first.");
}

TEST_F(ImmortalsDay, AListTakesALevelOrAType) {
  EXPECT_THAT(ada.answer_to("mlist level 34"), ElementsAre("1 monster.", HasSubstr("the troll")));
  EXPECT_THAT(ada.answer_to("olist type boat"), ElementsAre("1 item.", HasSubstr("a coracle")));
}

TEST_F(ImmortalsDay, ShopsQuestsAndZonesAreListedByNumber) {
  EXPECT_THAT(ada.does("slist 8"), HasSubstr("[  810] 821 (the lamplighter)"));
  EXPECT_THAT(ada.does("qlist"), HasSubstr("[  800] One rat fewer"));
  EXPECT_THAT(ada.does("zlist"), HasSubstr("[    8] Eel Market"));
}

TEST_F(ImmortalsDay, VstatSaysWhatAnItemsValuesMean) {
  EXPECT_THAT(ada.does("vstat obj 820"), HasSubstr("12 42 -1 -1, so it casts word of recall at level 12"));
}

TEST_F(ImmortalsDay, VstatShowsAShopAndAQuest) {
  EXPECT_THAT(ada.does("vstat shop 800"), AllOf(HasSubstr("asks 200%"), HasSubstr("800 (an eel pie)")));
  EXPECT_THAT(ada.does("vstat quest 800"), HasSubstr("Goal kill, 1 of 805 (the rat)"));
}

TEST_F(ImmortalsDay, TstatShowsATriggersLinesAsTheyAre) {
  EXPECT_THAT(ada.answer_to("tstat 800"), Contains("      7   nop %actor.gold(%arg.cdr%)%"));
  EXPECT_THAT(ada.does("tstat 5"), StartsWith("There is no trigger"));
}

TEST_F(ImmortalsDay, StatShowsARoomsResetsAndTriggers) {
  EXPECT_THAT(ada.does("stat room 807"),
              AllOf(HasSubstr("Sector: mountains"), HasSubstr("800 (Does what a test asks)"),
                    HasSubstr("then give 830 (a rat's tooth) to 805 (the rat)"), Not(HasSubstr("the ogre"))));
}

TEST_F(ImmortalsDay, StatShowsATriggerThatWaits) {
  ada.does("do later");
  EXPECT_THAT(ada.does("stat"), HasSubstr("800 goes on in 20 seconds"));
}

TEST_F(ImmortalsDay, StatShowsAFarOffMonster) {
  EXPECT_THAT(ada.does("stat mob ogre"), AllOf(HasSubstr("At 8:808"), HasSubstr("Position sleeping"),
                                               HasSubstr("sentinel, aggressive"), HasSubstr("ac 40")));
}

TEST_F(ImmortalsDay, StatShowsTheBankOfOneWhoIsAway) {
  join_as("Bram", "warrior").does_all({"do gold 50", "deposit 40", "quit"});
  restart();
  EXPECT_THAT(ada.does("stat file bram"), AllOf(HasSubstr("(away)"), HasSubstr("bank 40")));
}

TEST_F(ImmortalsDay, GotoTakesARoomsNumber) {
  EXPECT_THAT(ada.does("goto 804"), HasSubstr("The Kennel"));
  EXPECT_EQ(ada.does("goto 899"), "There is no room 899.");
}

TEST_F(ImmortalsDay, AGuideDoesNotJoinTwoInAPrivateRoom) {
  game.reload(market_with("8.toml", R"(["indoors", "peaceful"])", R"(["private"])"));
  game.order("grant ada guide");
  join_as("Bram", "warrior").does("north");
  EXPECT_THAT(ada.does("at 801 look"), HasSubstr("The Stall"));
  join_as("Cyd", "warrior").does("north");
  EXPECT_THAT(ada.does("goto 801"), HasSubstr("That room is private"));
}

TEST_F(ImmortalsDay, AtTakesNoGuideIntoAHouse) {
  join_as("Bram", "warrior");
  ada.does("hcontrol build 802 west bram");
  EXPECT_THAT(ada.does("stat room 802"), HasSubstr("The house of: Bram"));
  game.order("grant ada guide");
  EXPECT_THAT(ada.does("at 802 look"), HasSubstr("a player's house"));
}

TEST_F(ImmortalsDay, AtLeavesNoFightBehind) {
  EXPECT_THAT(ada.does("at 809 kill troll"), HasSubstr("troll"));
  EXPECT_THAT(wait(6), Not(HasSubstr("troll")));
  EXPECT_THAT(ada.does("north"), HasSubstr("The Stall"));
}

TEST_F(ImmortalsDay, LoadTellsAMonstersNumberFromAnItems) {
  ada.does_all({"load mob 801", "load obj 801"});
  EXPECT_THAT(ada.does("look"), HasSubstr("drillmaster"));
  EXPECT_THAT(ada.does("inventory"), HasSubstr("a flask"));
}

TEST_F(ImmortalsDay, ZresetRunsTheResetsAfterAZpurge) {
  ada.does("zpurge");
  EXPECT_EQ(game.count("8:806"), 0);
  ada.does("zreset 8");
  EXPECT_EQ(game.count("8:806"), 1);
}

TEST_F(ImmortalsDay, CheckloadFindsResetsAndShops) {
  EXPECT_THAT(ada.does("checkload obj 820"), AllOf(HasSubstr("give 820 (a scroll of homing) to 820"),
                                                   HasSubstr("is sold by 820 (the monger)")));
}

TEST_F(ImmortalsDay, CheckloadFindsATriggerThatLoadsIt) {
  game.reload(market_with("8.trg", "%load% obj %arg.cdr%", "%load% obj 833"));
  EXPECT_THAT(ada.does("checkload obj 833"), HasSubstr("is loaded by trigger 800"));
}

TEST_F(ImmortalsDay, ShowListsDeathTraps) {
  game.reload(market_with("8.toml", R"(["indoors", "peaceful"])", R"(["death"])"));
  EXPECT_THAT(ada.does("show death"), HasSubstr("[  801] The Stall"));
}

TEST_F(ImmortalsDay, RoomflagsShowsFlagsAndSector) {
  ada.does("roomflags");
  EXPECT_THAT(ada.does("look"), StartsWith("[8:800] indoors (city)"));
}

TEST_F(ImmortalsDay, VisibleEndsInvisHoweverItIsTyped) {
  ada.does("invis");
  EXPECT_EQ(ada.does("vis"), "You no longer go unseen.");
  EXPECT_EQ(ada.does("visible"), "You are in plain sight.");
}

TEST_F(ImmortalsDay, HelpListsTheStaffsCommandsOnlyToTheStaff) {
  EXPECT_THAT(ada.does("help"), AllOf(HasSubstr(" goto "), HasSubstr(" attach ")));
  EXPECT_THAT(join_as("Bram", "warrior").does("help"),
              AllOf(HasSubstr(" gossip "), Not(HasSubstr(" goto "))));
}

TEST_F(ImmortalsDay, HelpTeachesNoEditorThatIsGone) {
  game.reload(market_with("8.toml", R"(["smoked-eel"])", R"(["smoked-eel", "redit", "redit-menu"])"));
  EXPECT_THAT(ada.does("help smoked-eel"), HasSubstr("all winter"));
  for (const char* line : {"help redit", "help redit-menu", "help redit menu"})
    EXPECT_THAT(ada.does(line), AllOf(HasSubstr("retitle"), Not(HasSubstr("all winter")))) << line;
}

}  // namespace riffle::test
