// Where questions and a game's own commands meet other players, reloads and upgrades.

#include "tests/world/play/play.hpp"

namespace riffle::test {
namespace {

Zones deck_with(const std::string& script, const std::string& toml = "") {
  return {{"deck.toml",
           "rooms.deck = {}\nitems.wrench = {}\nspawn = [{ item = 'wrench', at = 'deck' }, { gold = 12, at = "
           "'deck' }]\n" +
               toml},
          {"deck.lua", script}};
}

const std::string kDiary = "world:command('diary', function(e) e.actor.vars.diary = e.actor:edit() end)\n";

TEST(LostQuestion, TheLinesThatFollowAReloadAreNotRun) {
  Scenario game{deck_with(kDiary), {}};
  auto ada = game.join("Ada");
  ada.does_all({"diary", "first"});
  game.reload(deck_with(kDiary + "-- edited"));
  EXPECT_THAT(ada.does("get all, I thought"), StartsWith("That line was not run"));
  EXPECT_THAT(ada.does("get wrench"), StartsWith("That line was not run"));
  ada.does("");
  EXPECT_EQ(ada.does("get wrench"), "You take a wrench.");
}

TEST(LostQuestion, TheLinesThatFollowAnUpgradeAreNotRun) {
  Scenario game{deck_with(kDiary), {}};
  auto ada = game.join("Ada");
  ada.does_all({"diary", "first"});
  game.upgrade();
  EXPECT_THAT(ada.does("get wrench"), HasSubstr("That line was not run"));
  ada.does("/back");
  EXPECT_EQ(ada.does("get wrench"), "You take a wrench.");
}

TEST(Choosing, ANumberThatIsAlsoAnotherOptionIsAskedAbout) {
  Scenario game{deck_with("world:command('bet', function(e) e.actor:tell('Bet ' .. e.actor:choose('How "
                          "much?', { '3', '2', '1' })) end)"),
                {}};
  auto ada = game.join("Ada");
  ada.does("bet");
  EXPECT_THAT(ada.does("1"), StartsWith("That is one choice, and also the number of another."));
  EXPECT_EQ(ada.does("#3"), "Bet 1");
  ada.does("bet");
  EXPECT_EQ(ada.does("2"), "Bet 2");
}

class HalfMade : public testing::Test {
 protected:
  HalfMade() {
    ada.does_all({"Wren", "get wrench"});
    bram.reads();
  }

  Scenario game{deck_with("world:on('created', function(e) e.actor:ask('Callsign?') end)"), {}};
  Scenario::Player ada = game.join("Ada");
  Scenario::Player bram = game.join("Bram");
};

TEST_F(HalfMade, IsNotSeenUntilTheQuestionsEnd) {
  for (const char* line : {"look", "who"}) EXPECT_THAT(ada.does(line), Not(HasSubstr("Bram")));
  EXPECT_THAT(ada.does("give wrench bram"), StartsWith("You see no"));
  bram.does("Finch");
  for (const char* line : {"look", "who", "give wrench bram"}) EXPECT_THAT(ada.does(line), HasSubstr("Bram"));
}

TEST_F(HalfMade, HearsNothingOfTheRoom) {
  ada.does_all({"say hello", "drop wrench"});
  EXPECT_THAT(bram.reads(), IsEmpty());
  bram.does("Finch");
  ada.does("say hello");
  EXPECT_THAT(bram.reads(), ElementsAre("Ada says, \"hello\""));
}

TEST_F(HalfMade, LeavesUnannounced) {
  ada.reads();
  bram.does("/quit");
  EXPECT_FALSE(game.game().is_in_game(bram.id));
  EXPECT_THAT(ada.reads(), IsEmpty());
}

TEST(Shield, NoScriptTakesItFromOneWhoNamesAPlayer) {
  const std::string script =
      "for _, word in ipairs { 'report', 'badge' } do world:command(word, function(e) e.actor:tell('Mine.') "
      "end) end";
  Scenario game{deck_with(script, "commands.names.ignore = 'badge'"), {}};
  auto ada = game.join("Ada");
  game.join("Bram");
  EXPECT_EQ(ada.does("report to duty"), "Mine.");
  EXPECT_THAT(ada.does("report bram rude"), AllOf(Not(IsEmpty()), Not(HasSubstr("Mine."))));
  EXPECT_THAT(ada.does("badge bram"), HasSubstr("ignor"));
}

TEST(Money, TakesThePluralVerbWhereItsWordHasAPlural) {
  EXPECT_THAT(Scenario(deck_with(""), {}).join("Ada").does("look"), HasSubstr("12 gold lies here."));
  EXPECT_THAT(Scenario(deck_with("", "words.gold = ['credit', 'credits']"), {}).join("Ada").does("look"),
              HasSubstr("12 credits lie here."));
}

TEST(RemovedGroups, TakeTheirOtherCommandsOutOfHelp) {
  Scenario game{deck_with(""), {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("help"), HasSubstr("gtell"));
  game.reload(deck_with("", "commands.remove = 'group'"));
  EXPECT_THAT(ada.does("help"), Not(HasSubstr("gtell")));
}

}  // namespace
}  // namespace riffle::test
