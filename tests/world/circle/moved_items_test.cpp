#include "tests/support/repeated.hpp"
#include "tests/world/circle/moving_day.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"

namespace riffle::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;

using MovedItem = MovingDay;

constexpr std::string_view kUniqueHarpoon =
    "#65535\nLoc : 17\nVals: 0 3 7 11\nName: harpoon barbed\nShrt: a barbed harpoon\nDesc: A harpoon lies "
    "here.\n"
    "Type: 5\nWght: 4\nWear: 8193 0 0 0\nAff : 0 19 2\nEDes:\nbarbs~\nThere are nine.\n~\n";

TEST_F(MovedItem, IsWornAndProtects) {
  auto ada = move_ada("", "#832\nLoc : 6\n");
  EXPECT_THAT(ada.does("equipment"), HasSubstr("a leather coat"));
  EXPECT_THAT(ada.does("score"), HasSubstr("class: 94"));
}

TEST_F(MovedItem, IsListedInTheOldOrder) {
  // The old game writes the last of the list first.
  EXPECT_THAT(move_ada("", "#800\n#810\n#830\n").does("inventory"), ContainsRegex("tooth.*coracle.*pie"));
}

TEST_F(MovedItem, LiesInItsBagWithinABag) {
  auto ada = move_ada("", "#830\nLoc : -2\n#833\nLoc : -1\nShrt: a little creel\nName: little\n#833\n");
  EXPECT_THAT(ada.does("get little from creel"), HasSubstr("a little creel"));
  EXPECT_THAT(ada.does("get tooth from little"), HasSubstr("You take a rat's tooth"));
}

TEST_F(MovedItem, IsCarriedIfItsSlotIsTaken) {
  auto ada = move_ada("", "#832\nLoc : 6\n#832\nLoc : 6\n");
  EXPECT_THAT(ada.does("inventory"), HasSubstr("a leather coat"));
  EXPECT_EQ(game.count("8:832"), 2);
}

TEST_F(MovedItem, ComesHoweverMuchIsCarried) {
  move_ada("", repeated("#831\nWght: 90\n", 300));
  EXPECT_EQ(game.count("8:831"), 300);
  EXPECT_THAT(last_report, HasSubstr("Items: 300 read, 300 moved."));
}

TEST_F(MovedItem, KeepsItsChangesAndIsStillOfItsKind) {
  auto ada = move_ada("", "#832\nLoc : 6\nVals: 5 0 0 0\nShrt: a tarred coat\nAff : 0 18 3\n");
  EXPECT_THAT(ada.does("equipment"), HasSubstr("a tarred coat"));
  EXPECT_THAT(ada.does("score"), HasSubstr("class: 85"));
  EXPECT_EQ(world::circle::stat(character("Ada"), "hitroll"), 3);
  EXPECT_EQ(game.count("8:832"), 1);
}

TEST_F(MovedItem, LosesJustTheBonusThatTheOldGameReplaced) {
  Zones zones = market_zones();
  zones["8.toml"] +=
      "\n[items.890]\nname = \"a bone ring\"\nkeywords = \"ring\"\nstats = { damroll = 2, hitroll = 1 }\n"
      "circle = { type = \"clothing\", wear = [\"finger\"] }\n";
  game.reload(zones);
  files["world/obj/8.obj"] = "#890\r\nring~\r\nA\r\n18 1\r\nA\r\n19 2\r\n$\r\n";
  move_ada("", "#890\nLoc : 2\nAff : 0 6 3\n");
  EXPECT_EQ(world::circle::stat(character("Ada"), "hitroll"), 0);
  EXPECT_EQ(world::circle::stat(character("Ada"), "damroll"), 2);
  EXPECT_EQ(world::circle::stat(character("Ada"), "cha"), 12);
}

TEST_F(MovedItem, IsNotAlteredByFieldsThatAreAsItsKindHasThem) {
  move_ada("", "#832\nFlag: 0 0 0 0\nPerm: 0 0 0 0\nWear: 9 0 0 0\n");
  EXPECT_EQ(game.count("8:832"), 1);
  EXPECT_FALSE(character("Ada").contents().at(0)->state->altered);
}

TEST_F(MovedItem, StaysCursed) {
  EXPECT_THAT(move_ada("", "#830\nFlag: 128 0 0 0\n").does("drop tooth"), HasSubstr("cursed"));
}

TEST_F(MovedItem, WithAnotherTypeKeepsItsNumber) {
  auto ada = move_ada("", "#830\nType: 19\nVals: 2 0 0 0\n");
  EXPECT_EQ(world::circle::vnum_of(*character("Ada").contents().at(0)), world::circle::Vnum{830});
  EXPECT_THAT(ada.does("eat tooth"), HasSubstr("You eat a rat's tooth"));
}

TEST_F(MovedItem, WithNoPrototypeWorksAsItsFieldsSay) {
  auto ada = move_ada("", kUniqueHarpoon);
  EXPECT_EQ(world::circle::stat(character("Ada"), "damroll"), 2);
  EXPECT_THAT(ada.does("look barbs"), HasSubstr("There are nine."));
  ada.does("remove harpoon");
  EXPECT_EQ(world::circle::stat(character("Ada"), "damroll"), 0);
  EXPECT_THAT(ada.does("wield barbed"), HasSubstr("You wield a barbed harpoon"));
}

TEST_F(MovedItem, WithNoPrototypeOutlastsAReloadAndARestartOnTheGround) {
  move_ada("", kUniqueHarpoon).does_all({"remove harpoon", "drop harpoon"});
  game.reload(market_zones());
  game.restart();
  auto ada = log_in("Ada");
  EXPECT_THAT(ada.does("look"), HasSubstr("A harpoon lies here."));
  EXPECT_THAT(ada.does("get harpoon"), HasSubstr("You take a barbed harpoon"));
}

TEST_F(MovedItem, ThatIsALetterCanBeRead) {
  auto ada = move_ada("",
                      "#65535\nName: letter\nShrt: a letter\nADes:\nCome at dusk.\nBring nets.\n~\nType: "
                      "16\nWear: 1 0 0 0\n");
  EXPECT_THAT(ada.does("read letter"), HasSubstr("Come at dusk.\nBring nets."));
}

TEST_F(MovedItem, ThatIsAPileOfCoinsIsCountedAndCanBeSpent) {
  auto ada =
      move_ada("Gold: 5\n",
               "#65535\nLoc : -1\nVals: 40 0 0 0\nName: pile\nShrt: a pile\nType: 20\nWear: 1 0 0 0\n#833\n");
  EXPECT_THAT(last_report, HasSubstr("Coins: 45 read, 45 moved."));
  ada.does("get pile from creel");
  EXPECT_EQ(character("Ada").amount(), 45);
}

TEST_F(MovedItem, WhoseNumberIsGoneIsMadeFromItsSavedFields) {
  EXPECT_THAT(move_ada("", "#4321\nName: oar\nShrt: a split oar\n").does("inventory"),
              HasSubstr("a split oar"));
  EXPECT_THAT(last_report, HasSubstr("from their saved fields alone: 4321 of Ada."));
}

TEST_F(MovedItem, WhoseNumberIsGoneAndThatHasNoNameIsReportedAndItsContentsAreKept) {
  EXPECT_THAT(move_ada("", "#800\nLoc : -1\n#4321\n").does("inventory"), HasSubstr("an eel pie"));
  EXPECT_THAT(last_report, AllOf(HasSubstr("Items: 2 read, 1 moved."), HasSubstr("(4321 of Ada)")));
}

}  // namespace
}  // namespace riffle::test
