#include <gmock/gmock.h>

#include "tests/support/circle_worlds.hpp"

namespace riffle::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// tests/fixtures/market with `words` as one more file, and a level 1 warrior in its square.
struct WordedMarket {
  explicit WordedMarket(const std::string& words) : game(zones_with(words), {}) { ada.does("class warrior"); }

  static Zones zones_with(const std::string& words) {
    Zones zones = market_zones();
    zones["words.toml"] = words;
    return zones;
  }

  Scenario game;
  Scenario::Player ada = game.join("Ada");
};

TEST(CircleWords, ScoreFollowsTheWordsTable) {
  WordedMarket market{"[words]\nmana = 'focus'\nmoves = 'breath'\ngold = ['credit', 'credits']"};
  EXPECT_THAT(market.ada.does("score"),
              AllOf(HasSubstr("Focus: 100/100   Breath: "), HasSubstr("Credits: 0")));
}

TEST(CircleWords, ScoreLeavesOutWhatIsHidden) {
  WordedMarket usual{"words.gold = 'gold'"};
  EXPECT_THAT(usual.ada.does("score"),
              AllOf(HasSubstr("Mana: "), HasSubstr("Heft: "), HasSubstr("a level 1")));
  WordedMarket market{"words.hidden = ['mana', 'heft', 'level']"};
  EXPECT_THAT(market.ada.does("score"), AllOf(HasSubstr("Moves: "), Not(HasSubstr("Mana")),
                                              Not(HasSubstr("Heft")), Not(HasSubstr("level"))));
}

TEST(CircleWords, DisplayNamesOnlyTheNumbersThatAreShown) {
  WordedMarket market{"words.hidden = ['mana']"};
  EXPECT_EQ(market.ada.does("display all"), "Your prompt shows your health and moves.");
}

TEST(CircleWords, AShopAsksForTheGamesMoney) {
  WordedMarket market{"words.gold = ['credit', 'credits']"};
  market.ada.does("n");
  EXPECT_THAT(market.ada.does("list"), HasSubstr(" 20 credits"));
}

TEST(CircleWords, ABankCountsInTheGamesMoney) {
  WordedMarket market{"words.gold = ['credit', 'credits']"};
  market.ada.does("do gold 50");
  EXPECT_EQ(market.ada.does("deposit 1"), "You have 1 credit in the bank.");
  EXPECT_EQ(market.ada.does("deposit 50"), "You have only 49 credits.");
}

TEST(CircleWords, APositionHasTheGamesName) {
  WordedMarket market{"[messages]\n'circle.positions.standing' = 'de pie'"};
  EXPECT_THAT(market.ada.does("score"), HasSubstr("You are de pie"));
}

TEST(CircleWords, AnArgumentIsReadInTheGamesWordsAndInEnglish) {
  WordedMarket market{"[messages]\n'circle.sex.female' = 'mujer'\n'circle.pronouns.female.subject' = 'ella'"};
  EXPECT_EQ(market.ada.does("sex muj"), "The world will call you \"ella\".");
  EXPECT_EQ(market.ada.does("sex male"), "The world will call you \"he\".");
  EXPECT_THAT(market.ada.does("sex hombre"), HasSubstr("sex male | female | neutral"));
}

TEST(CircleWords, AToggleGoesByItsCommandsName) {
  WordedMarket market{"commands.names.autoloot = 'pillage'"};
  EXPECT_EQ(market.ada.does("toggle pill on"), "pillage is on: you take everything from what you kill.");
  EXPECT_EQ(market.ada.does("toggle plunder"), "There is no such toggle. To list them: toggle");
}

TEST(CircleWords, TheListOfCommandsFollowsTheGame) {
  WordedMarket usual{"words.gold = 'gold'"};
  EXPECT_THAT(usual.ada.does("commands"), AllOf(HasSubstr(" junk "), HasSubstr(" donate ")));
  WordedMarket market{"[commands]\nremove = ['donate']\nnames.junk = 'scrap'"};
  EXPECT_THAT(market.ada.does("commands"),
              AllOf(HasSubstr(" scrap "), Not(HasSubstr("junk")), Not(HasSubstr("donate"))));
}

}  // namespace
}  // namespace riffle::test
