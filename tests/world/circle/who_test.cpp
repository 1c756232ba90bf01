#include "tests/world/circle/parlor.hpp"

namespace riffle::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

using WhoList = Parlor;

TEST_F(WhoList, HasLevelsClassesTitlesAndFlags) {
  bram.does_all({"afk", "do outlaw"});
  ada.reads();
  EXPECT_THAT(ada.answer_to("who"),
              ElementsAre("2 players in the game:", "Mortals", "  [ 1 Wa] Ada the Raw Hand",
                          "  [ 1 Mu] Bram the Candle Tender (afk) (KILLER)"));
}

TEST_F(WhoList, HasTheStaffApart) {
  game.order("grant bram admin");
  EXPECT_THAT(ada.does("who"),
              HasSubstr("Immortals\n  [34 Mu] Bram the Candle Tender\nMortals\n  [ 1 Wa] Ada"));
}

TEST_F(WhoList, NeverHasTheUnseen) {
  game.order("grant bram admin");
  ASSERT_THAT(ada.does("who -r"), HasSubstr("Bram"));
  bram.does("unseen");
  for (const char* line : {"who", "who -s", "who -r", "who -z", "who 34", "who -n bram", "who -c m"})
    EXPECT_THAT(ada.does(line), AllOf(Not(HasSubstr("Bram")), Not(HasSubstr("2 ")))) << line;
  EXPECT_THAT(ada.does("whois bram"), HasSubstr("is away."));
}

TEST_F(WhoList, LeavesOutTheInvisibleForThoseWhoCannotSeeThem) {
  bram.does("do cast invisibility");
  ada.reads();
  EXPECT_THAT(ada.does("who"), Not(HasSubstr("Bram")));
  ada.does("do cast detect invis");
  EXPECT_THAT(ada.does("who"), HasSubstr("Bram the Candle Tender (invisible)"));
}

TEST_F(WhoList, IsNarrowedByEachOption) {
  ada.does_all({"do exp 1000", "do exp 1000", "do outlaw"});
  bram.does("n");
  ada.reads();
  for (const char* line :
       {"who 2", "who 2-5", "who -c wt", "who -n ada", "who -n carrier", "who -k", "who -r"})
    EXPECT_THAT(ada.does(line), AllOf(HasSubstr("1 such player"), HasSubstr("] Ada"))) << line;
  for (const char* line : {"who -g", "who -l", "who -q"})
    EXPECT_EQ(ada.does(line), "0 such players in the game.") << line;
}

TEST_F(WhoList, CanBeShort) {
  ada.reads();
  EXPECT_THAT(ada.answer_to("who -s"),
              ElementsAre("2 such players in the game:", "  [ 1 Wa] Ada               [ 1 Mu] Bram"));
}

TEST_F(WhoList, RefusesAnOptionThatItDoesNotKnow) {
  for (const char* line : {"who -x", "who -n", "who -"})
    EXPECT_THAT(ada.does(line), HasSubstr("[-n NAME]")) << line;
}

TEST_F(WhoList, ShowsNoOwnTitleOfOneWhoIsMuted) {
  bram.does("title the Rude");
  ASSERT_THAT(ada.does("who -n rude"), HasSubstr("Bram the Rude"));
  game.order("mute bram");
  EXPECT_THAT(ada.does("who"), HasSubstr("Bram the Candle Tender"));
  EXPECT_THAT(ada.does("whois bram"), HasSubstr("Bram the Candle Tender"));
  EXPECT_THAT(ada.does("who -n rude"), Not(HasSubstr("Bram")));
}

TEST_F(WhoList, WhoisTellsWhenOneWasLastSeen) {
  game.apply(world::DateChanged{*world::parse_date("2026-12-25")});
  bram.does_all({"sex male", "quit"});
  ada.reads();
  EXPECT_THAT(ada.answer_to("whois bram"),
              ElementsAre("Bram the Candle Tender, a level 1 Magic User, is away.",
                          "Sex: male   Last seen: 2026-12-25"));
}

TEST_F(WhoList, AGroupShowsItsNumbers) {
  ada.does("group bram");
  bram.does("group ada");
  ada.reads();
  EXPECT_THAT(ada.answer_to("group"),
              ElementsAre(AllOf(HasSubstr("[ 1 Wa] Ada"), HasSubstr(" 100/100  mana"), HasSubstr("(leader)")),
                          AllOf(HasSubstr("[ 1 Mu] Bram"), HasSubstr(" health"), HasSubstr(" moves"))));
}

}  // namespace
}  // namespace riffle::test
