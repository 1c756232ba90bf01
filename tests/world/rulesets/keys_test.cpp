// What a game's files may say, given the ruleset that it is played by.

#include <gmock/gmock.h>

#include "tests/support/circle_worlds.hpp"
#include "world/tools/lint/lint.hpp"

namespace riffle::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

Lines findings_in(const Zones& zones) {
  const world::LoadedZones loaded = load(zones);
  Lines lines;
  for (const world::Diagnostic& one : loaded.diagnostics) lines.push_back(to_string(one));
  if (loaded.ok())
    std::ranges::transform(world::lint(loaded, ""), std::back_inserter(lines),
                           [](const auto& one) { return to_string(one); });
  return lines;
}

const std::string kPit = R"(kind = "grid"
spawn = [{ monster = "toad", count = 20 }]
[maze]
shape = "square"
size = [4, 4]
[monsters.toad]
[run]
)";

TEST(RulesetKeys, OneOfAnotherRulesetIsAnErrorAtItsLine) {
  EXPECT_THAT(findings_in({{"a.toml", "[rooms.hall]\ncircle = { sector = \"city\" }"}}),
              Contains(AllOf(HasSubstr("a.toml:2:"), HasSubstr("error"), HasSubstr("needs [rules.circle]"))));
}

TEST(RulesetKeys, OneInARunIsAnError) {
  Zones zones = market_zones();
  zones["pit.toml"] = kPit + "[circle]\n";
  EXPECT_THAT(findings_in(zones),
              Contains(AllOf(HasSubstr("pit.toml:8:"), HasSubstr("has no meaning in one"))));
}

TEST(RulesetKeys, AnImportedItemInARunIsReported) {
  Zones zones = market_zones();
  zones["pit.toml"] = "spawn = [{ item = \"8:820\" }]\n" + kPit.substr(kPit.find("[maze]"));
  zones["pit.toml"].insert(0, "kind = \"grid\"\n");
  EXPECT_THAT(findings_in(zones),
              Contains(AllOf(HasSubstr("pit.toml:2:"), HasSubstr("does nothing in one"))));
}

TEST(RulesetKeys, APetShopInEveryCellIsAnError) {
  Zones zones = market_zones();
  zones["yard.toml"] = "map = \"<.\"\ncircle.places = { special = \"pet_shop\" }";
  EXPECT_THAT(findings_in(zones),
              Contains(AllOf(HasSubstr("yard.toml:2:"), HasSubstr("has to be a written room"))));
}

TEST(RulesetKeys, ARunHasRulesOfItsOwn) {
  Zones zones = market_zones();
  zones["pit.toml"] = kPit + "[run.rules.start]\nhealth = 77\n";
  zones["home.toml"] = "[rooms.porch]\nexits.pit = \"pit\"";
  Scenario game{zones, {.start = "home"}};
  Scenario::Player ada = game.join("Ada");
  ASSERT_THAT(ada.does("score"), Not(HasSubstr("/77")));
  ada.does("pit");
  EXPECT_THAT(ada.does("score"), HasSubstr("/77"));
}

TEST(RulesetKeys, ARunHasNoDayOfItsOwn) {
  EXPECT_THAT(findings_in({{"pit.toml", kPit + "[run.rules]\nday = \"1h\"\n"}}),
              Contains(AllOf(HasSubstr("pit.toml:9:"), HasSubstr("one \"day\""))));
}

TEST(IdleHandlers, OneForADealInAZoneWithNoMazeIsReported) {
  EXPECT_THAT(findings_in({{"a.toml", "[rooms.hall]"}, {"a.lua", "\nzone:on(\"dealt\", function() end)"}}),
              Contains(AllOf(HasSubstr("a.lua:2:"), HasSubstr("has no [maze]"))));
}

TEST(IdleHandlers, OneForWearingIsReportedOnAnItemWithNoSlot) {
  EXPECT_THAT(findings_in({{"a.toml", "[rooms.hall]\n[items.pin]"},
                           {"a.lua", R"(item("pin"):on("worn", function() end))"}}),
              Contains(HasSubstr("cannot be worn")));
}

TEST(IdleHandlers, OneForATradeIsReportedOnlyOnAMonsterThatKeepsNoShop) {
  Zones zones = market_zones();
  zones["8.lua"] =
      "monster(\"820\"):on(\"bought\", function() end)\nmonster(\"805\"):on(\"bought\", function() end)";
  EXPECT_THAT(findings_in(zones), AllOf(Contains(HasSubstr("the rat keeps no shop")),
                                        Not(Contains(HasSubstr("the monger keeps no shop")))));
}

}  // namespace
}  // namespace riffle::test
