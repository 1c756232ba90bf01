#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/scenario.hpp"

namespace riffle::test {
namespace {

using testing::HasSubstr;
using testing::Not;

Zones porch_with(const std::string& settings) {
  return {{"porch.toml", settings + R"(
[rooms.porch]
title = "The Porch"
exits = { north = { to = "hall", door = true } }
details = { "árbol" = "It is an oak." }

[rooms.hall]
title = "The Hall"
exits = { south = "porch" }
)"}};
}

Scenario game_on_porch(const std::string& settings) {
  return Scenario{porch_with(settings), {.start = "porch"}};
}

TEST(TypedWords, ASwitchTakesTheGamesWordsAndTheEnglishOnes) {
  Scenario game = game_on_porch("[messages]\n'switch.on' = 'sí'");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("brief SI"), HasSubstr("Brief mode is on."));
  EXPECT_THAT(ada.does("brief off"), HasSubstr("Brief mode is off."));
  EXPECT_THAT(ada.does("brief maybe"), HasSubstr("Usage"));
}

TEST(TypedWords, AChannelGoesByTheWordForItsCommand) {
  Scenario game = game_on_porch("[commands]\nnames = { chat = ['radio'] }");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("radio hello"), HasSubstr("[radio] Ada: hello"));
  EXPECT_THAT(ada.does("channel leave radio"), HasSubstr("You leave the radio channel."));
  EXPECT_THAT(ada.does("radio hello"), HasSubstr("Type: channel join radio"));
}

TEST(TypedWords, AnAliasCannotHideARenamedQuit) {
  Scenario game = game_on_porch("[commands]\nnames = { quit = ['logout'] }");
  EXPECT_THAT(game.join("Ada").does("alias logout look"), HasSubstr("That command keeps its meaning."));
}

TEST(TypedWords, ADetailIsFoundWithOrWithoutItsAccent) {
  Scenario game = game_on_porch("");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("look árbol"), HasSubstr("It is an oak."));
  EXPECT_THAT(ada.does("look ARBOL"), HasSubstr("It is an oak."));
}

TEST(DefaultTexts, ADoorWithNoNameHasTheGamesWord) {
  Scenario game = game_on_porch("[messages]\n'door.usual_name' = 'hatch'");
  EXPECT_THAT(game.join("Ada").does("close north"), HasSubstr("The hatch is closed already."));
}

TEST(HiddenMeasures, TheInventoryLeavesThemOut) {
  Scenario game = game_on_porch("[words]\nhidden = ['heft']");
  const std::string inventory = game.join("Ada").does("inventory");
  EXPECT_THAT(inventory, HasSubstr("Gold:"));
  EXPECT_THAT(inventory, Not(HasSubstr("Heft")));
}

TEST(HiddenMeasures, HelpOffersNoPromptCodeForThem) {
  EXPECT_THAT(game_on_porch("").join("Ada").does("help prompt"), HasSubstr("%m"));
  Scenario game = game_on_porch("[words]\nhidden = ['mana']");
  const std::string help = game.join("Ada").does("help prompt");
  EXPECT_THAT(help, HasSubstr("%g gold"));
  EXPECT_THAT(help, Not(HasSubstr("%m")));
}

TEST(IdsInAnyScript, AFormulaCanNameThem) {
  EXPECT_NO_THROW(
      defs_of(porch_with("rules.stats.'сила' = { start = '10' }\nrules.stats.'año' = { start = '2' }\n"
                         "rules.carry = 'сила * año'")));
}

TEST(IdsInAnyScript, OneWithACapitalOrAFirstDigitIsRefused) {
  EXPECT_NO_THROW(defs_of(porch_with("rules.stats.'сила' = { start = '10' }")));
  EXPECT_ANY_THROW(defs_of(porch_with("rules.stats.'Сила' = { start = '10' }")));
  EXPECT_ANY_THROW(defs_of(porch_with("rules.stats.'2сила' = { start = '10' }")));
}

}  // namespace
}  // namespace riffle::test
