#include "tests/world/scripts/scripted.hpp"

namespace riffle::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kAskingForAWord = "e.actor:tell('Got ' .. e.actor:ask('Which word?'))";
constexpr const char* kAskingForAChoice =
    "e.actor:tell(table.concat({ e.actor:choose('Which?', { 'red', 'rose', 'azúl' }) }, ' '))";
constexpr const char* kAskingForAText =
    "e.actor:tell('[' .. e.actor:edit('Dear monk,'):gsub('\\n', '|') .. ']')";
constexpr const char* kSellingAnAnswer = R"(
zone:command('alms', function(e) e.actor:give_gold(10) end)
zone:command('try', function(e) e.actor:take_gold(4) e.actor:ask('For whom?') end)
)";
constexpr const char* kNoviceScript = R"(
world:on('created', function(e)
  e.actor:give_gold(5)
  e.actor.vars.order = e.actor:choose('Which order?', { 'gray', 'white' })
  e.actor.vars.vow = e.actor:ask('Your vow?')
end)
zone:command('try', function(e) e.actor:tell(e.actor.vars.order .. ' ' .. e.actor.vars.vow .. ' ' .. e.actor.gold) end)
)";

std::optional<world::Question> question_in_page(const Scenario::Player& player) {
  std::optional<world::Question> question;
  for (const world::Delivery& delivery : player.deliveries()) {
    if (const auto* moment = delivery.message.as<world::Moment>()) question = moment->question;
  }
  return question;
}

}  // namespace

TEST(Asking, TakesTheNextLineAndRunsNoCommand) {
  Scenario game{chapel(trying(kAskingForAWord)), {}};
  auto ada = game.join("Ada");
  ada.does("alias x look");
  for (const std::string answer : {"east", "stop", "quit", "x", "!", "create a world"}) {
    EXPECT_EQ(ada.does("try"), "Which word?");
    EXPECT_EQ(ada.does(answer), "Got " + answer);
  }
  EXPECT_EQ(ada.does("!"), "Which word?");
}

TEST(Asking, HasALongestAnswer) {
  Scenario game{chapel(trying(kAskingForAWord)), {}};
  auto ada = game.join("Ada");
  ada.does("try");
  EXPECT_THAT(ada.does(std::string(501, 'a')), HasSubstr("at most 500 bytes"));
  EXPECT_THAT(ada.does(std::string(500, 'a')), HasSubstr("Got aaa"));
}

TEST(Asking, TakesNothingFromTheRestOfAnAlias) {
  Scenario game{chapel(trying(kAskingForAWord)), {}};
  auto ada = game.join("Ada");
  ada.does_all({"alias both try; east", "both"});
  EXPECT_EQ(ada.does("mine"), "Got mine");
}

TEST(Asking, IsOnlyForPlayersAndNotAheadOfADeed) {
  EXPECT_THAT(outcome_of("e.place:monsters()[1]:ask('Well?')"), HasSubstr("ask needs a player"));
  Scenario game{chapel("world:before('searched', function(e) e.actor:ask('Well?') end)"), {}};
  game.join("Ada").does("search");
  EXPECT_THAT(script_log(game), HasSubstr("a before handler cannot ask"));
}

TEST(Asking, LetsAWrapperConfirmItsCommand) {
  Scenario game{
      chapel("world:command('get', function(e) if e.actor:ask('Sure?') == 'yes' then e:proceed() end end)"),
      {}};
  auto ada = game.join("Ada");
  EXPECT_EQ(ada.does("get candle"), "Sure?");
  ada.does("yes");
  EXPECT_THAT(ada.does("inventory"), HasSubstr("candle"));
}

TEST(Choosing, TakesANumberOrAPrefix) {
  Scenario game{chapel(trying(kAskingForAChoice)), {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("try"), ElementsAre("Which?", "  1. red", "  2. rose", "  3. azúl"));
  EXPECT_EQ(ada.does("2"), "rose 2");
  ada.does("try");
  EXPECT_EQ(ada.does("AZU"), "azúl 3");
}

TEST(Choosing, AsksAgainAfterABadAnswer) {
  Scenario game{chapel(trying(kAskingForAChoice)), {}};
  auto ada = game.join("Ada");
  ada.does("try");
  for (const char* answer : {"0", "4", "r", "green", ""})
    EXPECT_THAT(ada.does(answer), AllOf(HasSubstr("from 1 to 3"), HasSubstr("Which?")));
  EXPECT_EQ(ada.does("re"), "red 1");
}

TEST(Choosing, IsAFormInThePage) {
  Scenario game{chapel(trying(kAskingForAChoice)), {}};
  auto ada = game.join("Ada", {.topics = {.scene = true}});
  ada.types("try");
  game.advance(Ticks{5});
  const std::optional<world::Question> question = question_in_page(ada);
  ASSERT_TRUE(question);
  EXPECT_THAT(question->options, ElementsAre("red", "rose", "azúl"));
  ada.types(question->back_line);
  EXPECT_FALSE(question_in_page(ada));
}

TEST(EditingAText, AddsLinesUntilAFullStop) {
  Scenario game{chapel(trying(kAskingForAText)), {}};
  auto ada = game.join("Ada");
  ada.does_all({"try", "look", "/.", "//back"});
  EXPECT_EQ(ada.does("."), "[Dear monk,|look|.|/back]");
}

TEST(EditingAText, CanBeginAfresh) {
  Scenario game{chapel(trying(kAskingForAText)), {}};
  auto ada = game.join("Ada");
  ada.does_all({"try", "/clear", "Sir,"});
  EXPECT_EQ(ada.does("."), "[Sir,]");
}

TEST(EditingAText, LeavesOutALineThatWouldOverfillIt) {
  Scenario game{chapel(trying("e.actor:tell(tostring(#e.actor:edit(('a'):rep(7997))))")), {}};
  auto ada = game.join("Ada");
  ada.does("try");
  EXPECT_THAT(ada.does("bbb"), HasSubstr("at most 8000 bytes"));
  ada.does("bb");
  EXPECT_EQ(ada.does("."), "8000");
}

TEST(EditingAText, GoesOnAfterADroppedLink) {
  Scenario game{chapel(trying(kAskingForAText)), {}};
  auto ada = game.join("Ada");
  ada.does_all({"try", "I write"});
  game.apply(world::LinkLost{ada.id});
  game.join("Ada").reads();
  EXPECT_EQ(ada.does("."), "[Dear monk,|I write]");
}

TEST(EditingAText, ShowsTheTextWhenAReloadCutsItShort) {
  Scenario game{chapel(trying(kAskingForAText)), {}};
  auto ada = game.join("Ada");
  ada.does_all({"try", "I write"});
  game.reload(chapel(trying("")));
  EXPECT_THAT(ada.reads(),
              AllOf(Contains(HasSubstr("cut that question short")), Contains(HasSubstr("I write"))));
  ada.does("/back");
  EXPECT_THAT(ada.does("look"), HasSubstr("The Nave"));
}

TEST(AQuestionCutShort, GivesBackWhatWasPaid) {
  const std::vector<std::function<void(Scenario&, Scenario::Player&)>> ways{
      [](Scenario&, Scenario::Player& ada) { ada.does("/back"); },
      [](Scenario&, Scenario::Player& ada) { ada.types("/quit"); },
      [](Scenario& game, Scenario::Player&) { game.reload(chapel("")); },
      [](Scenario& game, Scenario::Player&) { game.upgrade(); },
      [](Scenario& game, Scenario::Player&) { game.restart(); },
      [](Scenario& game, Scenario::Player& ada) {
        game.apply(world::LinkLost{ada.id});
        game.advance(world::seconds(60));
      }};
  for (const auto& cut_short : ways) {
    Scenario game{chapel(kSellingAnAnswer), {}};
    auto ada = game.join("Ada");
    ada.does_all({"alms", "try"});
    EXPECT_EQ(game.all_gold(), 6);
    cut_short(game, ada);
    EXPECT_THAT(game.join("Ada").does("score"), HasSubstr("Gold: 10"));
  }
}

TEST(Creating, ComesBeforeTheFirstRoom) {
  Scenario game{chapel(kNoviceScript), {}};
  for (const char* name : {"Ada", "Guest1"}) {
    auto novice = game.join(name);
    EXPECT_THAT(novice.does("white"), AllOf(HasSubstr("Your vow?"), Not(HasSubstr("The Nave"))));
    EXPECT_THAT(novice.does("silence"), HasSubstr("The Nave"));
    EXPECT_EQ(novice.does("try"), "white silence 5");
  }
}

TEST(Creating, HappensOnce) {
  Scenario game{chapel(kNoviceScript), {}};
  game.join("Ada").does_all({"white", "silence"});
  game.restart();
  EXPECT_THAT(game.join("Ada").does("try"), testing::EndsWith("white silence 5"));
}

TEST(Creating, BeginsAgainWhenCutShortAndGivesNothingTwice) {
  const std::vector<std::function<void(Scenario&, Scenario::Player&)>> ways{
      [](Scenario&, Scenario::Player& ada) { ada.does("/back"); },
      [](Scenario& game, Scenario::Player&) {
        game.reload(chapel(kNoviceScript + std::string{"-- Changed."}));
      },
      [](Scenario& game, Scenario::Player&) { game.upgrade(); },
      [](Scenario& game, Scenario::Player& ada) {
        ada.types("/quit");
        game.join("Ada");
      },
      [](Scenario& game, Scenario::Player&) {
        game.restart();
        game.join("Ada");
      }};
  for (const auto& cut_short : ways) {
    Scenario game{chapel(kNoviceScript), {}};
    auto ada = game.join("Ada");
    ada.does("white");
    cut_short(game, ada);
    ada.does_all({"gray", "poverty"});
    EXPECT_EQ(ada.does("try"), "gray poverty 5");
  }
}

TEST(Creating, RunsItsHandlersOneAfterAnother) {
  Scenario game{chapel("world:on('created', function(e) e.actor.vars.vow = e.actor:ask('Vow?') end)\n"
                       "world:on('created', function(e) e.actor:tell('Sworn: ' .. e.actor.vars.vow) end)"),
                {}};
  EXPECT_THAT(game.join("Ada").does("silence"), HasSubstr("Sworn: silence"));
}

TEST(Creating, CanBeLeftDuringAWait) {
  Scenario game{chapel("world:on('created', function(e) wait '1h' end)"), {}};
  auto ada = game.join("Ada");
  ada.types("east");
  EXPECT_TRUE(game.game().is_in_game(ada.id));
  ada.types("/quit");
  EXPECT_FALSE(game.game().is_in_game(ada.id));
}

TEST(Creating, ThatFailsLetsThePlayerInAndIsTriedAtTheNextLogin) {
  Scenario game{chapel("world:on('created', function(e) e.actor:ask('Vow?') error('cracked') end)"), {}};
  EXPECT_THAT(game.join("Ada").does("silence"), HasSubstr("The Nave"));
  EXPECT_THAT(script_log(game), HasSubstr("cracked"));
  game.restart(defs_of(chapel(kNoviceScript)));
  auto ada = game.join("Ada");
  ada.does_all({"gray", "poverty"});
  EXPECT_EQ(ada.does("try"), "gray poverty 5");
}

TEST(Creating, IsNotForThoseWhoCameBeforeIt) {
  Scenario game{chapel(""), {}};
  game.join("Ada");
  game.restart(defs_of(chapel(kNoviceScript)));
  EXPECT_THAT(game.join("Ada").does("east"), HasSubstr("The Yard"));
}

}  // namespace riffle::test
