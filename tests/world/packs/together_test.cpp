#include <gmock/gmock.h>

#include "tests/support/circle_worlds.hpp"

namespace riffle::test {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// A game of either ruleset with all seven shipped packs, none of which has an option set.
class EveryPack : public testing::TestWithParam<std::string> {
 protected:
  static bool is_imported() { return GetParam() == "circle"; }

  static Zones zones() {
    Zones game = is_imported() ? market_zones() : Zones{};
    game["inn.toml"] = "rooms.bar = { title = 'The Bar', ending = true }";
    game["inn.lua"] = R"(world:command('purse', function(e)
      e.actor:give_gold(e.args ~= '' and e.args or 0)
      e.actor:tell('Purse: ' .. e.actor.gold .. '.')
    end))";
    return with_packs(game, {"crafting", "housing", "clans", "market", "vehicles", "roleplay", "descent"});
  }

  Scenario::Player join(const std::string& name) {
    auto player = game.join(name);
    if (is_imported()) player.does("class warrior");
    return player;
  }

  void TearDown() override {
    for (const world::LogLine& line : game.take_log()) EXPECT_FALSE(line.is_of_script) << line.text;
  }

  Scenario game{zones(), {.start = "inn", .home = "inn"}};
};

TEST_P(EveryPack, WorksWithTheOthers) {
  auto ada = join("Ada");
  auto bram = join("Bram");
  EXPECT_THAT(ada.does("pose bows to @bram"), HasSubstr("to Bram"));
  ada.does_all({"clan found Carters", "clan invite bram"});
  bram.does_all({"clan join carters", "purse 1000"});

  // Ada crafts a blade and lists it. It is sold while she is in the Descent, so the price waits outside.
  ada.does_all({"smithy", "north", "mine iron", "mine iron", "south", "craft blade", "out"});
  EXPECT_THAT(ada.does("market sell blade 100"), HasSubstr("You list an iron blade"));
  EXPECT_THAT(bram.does("market show 1"), HasSubstr("uses left"));
  EXPECT_THAT(ada.does("descent"), HasSubstr("You set out"));
  EXPECT_THAT(bram.does("market buy 1"), HasSubstr("You buy an iron blade from Ada"));
  EXPECT_THAT(ada.does("purse"), HasSubstr("Purse: 0."));
  ada.does_all({"recall", "yes"});
  EXPECT_THAT(ada.does("clan deposit 95"), HasSubstr("now holds 95"));

  // Bram keeps it in his house, and trades her a horse.
  bram.does_all({"lane", "house buy room", "house enter", "house store blade", "out", "out"});
  bram.does_all({"quay", "stable buy horse", "out", "trade ada"});
  ada.does("trade bram");
  bram.does_all({"trade add horse", "trade confirm"});
  game.advance(world::seconds(2));
  EXPECT_THAT(ada.does("trade confirm"), HasSubstr("The trade is done."));

  game.restart();
  EXPECT_THAT(game.join("Ada").does("mount"), HasSubstr("You mount"));
  bram = game.join("Bram");
  bram.does_all({"lane", "house enter", "house take blade"});
  EXPECT_THAT(bram.does("examine blade"), HasSubstr("the mark of Ada"));
  EXPECT_THAT(bram.does("clan"), HasSubstr("holds 95"));
  EXPECT_EQ(game.count("crafting:blade"), 1);
}

TEST_P(EveryPack, LoadsWithTheOthersInSpanish) {
  Zones spanish = zones();
  spanish["words.toml"] = "words.language = 'es'";
  game.reload(spanish);
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("ayuda"), AllOf(HasSubstr("mercado"), HasSubstr("cdecir"), HasSubstr("fabricar"),
                                       HasSubstr("vivienda"), HasSubstr("montar"), Not(HasSubstr("market"))));
}

INSTANTIATE_TEST_SUITE_P(Rulesets, EveryPack, testing::Values("standard", "circle"));

}  // namespace riffle::test
