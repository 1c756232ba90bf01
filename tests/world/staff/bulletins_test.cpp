#include "tests/world/circle/market.hpp"
#include "tests/world/play/play.hpp"

namespace riffle::test {
namespace {

std::string prompt_after(Scenario::Player& player, const std::string& line) {
  player.reads();
  player.types(line);
  return player.deliveries().back().message.as<world::Prompt>()->text->chars;
}

}  // namespace

class Bulletins : public testing::Test {
 protected:
  Scenario game{fixture_zones(),
                {.start = "village", .texts = {.motd = "Be {red}kind.", .news = "A new well."}}};
  Scenario::Player ada = game.join("Ada");
};

TEST_F(Bulletins, TheMessageOfTheDayIsShownAtLoginAndOnRequest) {
  EXPECT_THAT(ada.reads(), Contains("Be kind."));
  EXPECT_EQ(ada.does("motd"), "Be kind.");
}

TEST_F(Bulletins, NewsIsMentionedUntilItIsRead) {
  EXPECT_THAT(ada.reads(), Contains("There is news. To read it: news"));
  EXPECT_EQ(ada.does("news"), "A new well.");
  game.restart();
  EXPECT_THAT(game.join("Ada").reads(), Not(Contains(HasSubstr("news"))));
}

TEST_F(Bulletins, OnlyWhatHasChangedIsToldOfAtAReload) {
  ada.reads();
  game.apply(world::TextsChanged{{.motd = "Be {red}kind.", .news = "A dry well."}});
  EXPECT_THAT(ada.reads(), ElementsAre("There is news. To read it: news"));
}

TEST_F(Bulletins, WithNoneThePlayerIsToldSo) {
  game.apply(world::TextsChanged{});
  EXPECT_EQ(ada.does("news"), "There is no news.");
}

TEST_F(Bulletins, APromptTakesAFormatAndKeepsIt) {
  EXPECT_EQ(prompt_after(ada, "prompt [%h/%H %gg L%l 5%%]"), "[20/20 0g L1 5%] > ");
  game.restart();
  ada = game.join("Ada");
  EXPECT_EQ(prompt_after(ada, "look"), "[20/20 0g L1 5%] > ");
}

TEST_F(Bulletins, APromptThatEndsWithItsArrowGetsNoSecond) {
  EXPECT_EQ(prompt_after(ada, "prompt %h>"), "20> ");
}

TEST_F(Bulletins, TheUsualPromptComesBack) {
  ada.does("prompt %h");
  EXPECT_EQ(prompt_after(ada, "prompt default"), "20/20 hp > ");
}

TEST_F(Bulletins, AnUnknownCodeInAPromptIsRefused) {
  for (const char* line : {"prompt %q", "prompt %h %"})
    EXPECT_THAT(ada.does(line), StartsWith("A % starts one of these: %h health")) << line;
}

TEST_F(Market, APromptTakesAFormatAsAnywhereElse) { EXPECT_EQ(prompt_after(ada, "prompt L%l"), "L1 > "); }

// The patterns are those of the mapper that comes with Mudlet.
TEST_F(Bulletins, MudletsMapperKnowsThePromptAShutDoorAndTheDark) {
  using testing::ContainsRegex;
  EXPECT_THAT(prompt_after(ada, "prompt HP:%h/%H"), ContainsRegex("^[Hh][Pp]:.*>"));
  EXPECT_THAT(ada.answer_to("east"), Contains(ContainsRegex("^The .+ is closed.$")));
  EXPECT_THAT(ada.answer_to("down"), Contains(ContainsRegex("^It is too dark")));
}

}  // namespace riffle::test
