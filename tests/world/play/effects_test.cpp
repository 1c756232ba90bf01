#include "tests/world/play/play.hpp"

namespace riffle::test {

TEST(Effects, TwoTeleportersFacingEachOtherStopEightDeep) {
  Scenario game{Zones{{"a.toml",
                       "[rooms.s]\nexits.in = 'a'\n[rooms.a]\neffects = [{teleport = 'b', message = "
                       "'Zap'}]\n[rooms.b]\neffects = [{teleport = 'a', message = 'Zap'}]"}},
                {}};
  EXPECT_EQ(times(game.join("Ada").answer_to("in"), "Zap"), 8);
}

TEST(Effects, OnceHoldsOverARestartButNotAReset) {
  Scenario game{Zones{{"a.toml", "[rooms.s]\nexits.in = 's'\neffects = [{once = true, give_gold = 5}]"}}, {}};
  game.join("Ada").does("in");
  game.restart();
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("in"), Not(HasSubstr("You receive")));
  game.order("reset a");
  EXPECT_THAT(ada.does("in"), HasSubstr("You receive 5 gold."));
}

TEST(Effects, AWandIsAimedAndUsedUpAndARefusalSpendsNoCharge) {
  Scenario game = corridor("<w....T", R"(legend = { w.item = "wand", T.monster = "target" }
items.wand = { aim = 4, charges = 2, treasure = true, effects = [{ damage = 3 }] }
monsters.target.hp = 6)");
  auto ada = game.join("Ada");
  ada.does("l");
  EXPECT_EQ(ada.does("use wand"), "The target is out of range.");
  ada.does("l");
  EXPECT_THAT(ada.answer_to("use wand"), Contains("You aim a wand at the target."));
  game.restart();
  ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("use wand"), Contains("The wand is used up."));
  EXPECT_EQ(game.count("a:target") + game.count("a:wand"), 0);
}

TEST(Effects, APotionChangesAStatForAWhile) {
  Scenario game = zone_of(R"(spawn = [{ item = "tonic" }]
rooms.a = {}
items.tonic.effects = [{ boost = { stat = "hittability", by = -30, lasts = "10s" } }])");
  auto ada = game.join("Ada");
  ada.does_all({"get tonic", "use tonic"});
  EXPECT_EQ(game.count("a:tonic"), 0);
  game.advance(seconds(9));
  EXPECT_THAT(ada.does("score"), HasSubstr("Hittability: 70"));
  game.advance(seconds(2));
  EXPECT_THAT(ada.does("score"), HasSubstr("Hittability: 100"));
}

TEST(Effects, EachTriggerFiresAtItsMomentAndNoOther) {
  Scenario game = zone_of(R"(spawn = [{ item = "blade", at = "b" }, { monster = "imp", at = "b" }]
effects = [{ on = "reset", message = "!reset" }]
rooms.a.exits.in = "b"
rooms.b.effects = [{ message = "!entered" }]
[items.blade]
damage = 1
effects = [
  { on = "picked_up", message = "!picked_up" }, { on = "worn", message = "!worn" },
  { on = "hit", affects = "actor", message = "!hit" }, { message = "!used" },
]
[monsters.imp]
hp = 2
hostile = false
effects = [{ on = "met", message = "!met" }, { message = "!talked_to" }, { on = "killed", message = "!killed" }])");
  auto ada = game.join("Ada");
  const auto fired = [](Lines lines) {
    std::erase_if(lines, [](const std::string& line) { return !line.starts_with('!'); });
    return lines;
  };
  EXPECT_THAT(fired(ada.answer_to("in")), ElementsAre("!entered", "!met"));
  EXPECT_THAT(fired(ada.answer_to("talk imp")), ElementsAre("!talked_to"));
  EXPECT_THAT(fired(ada.answer_to("get blade")), ElementsAre("!picked_up"));
  EXPECT_THAT(fired(ada.answer_to("wield blade")), ElementsAre("!worn"));
  EXPECT_THAT(fired(ada.answer_to("kill imp")), ElementsAre("!hit"));
  EXPECT_THAT(fired(ada.answer_to("kill imp")), ElementsAre("!killed"));
  EXPECT_THAT(fired(ada.answer_to("use blade")), ElementsAre("!used"));
  game.order("reset a");
  EXPECT_THAT(fired(ada.reads()), ElementsAre("!reset"));
}

TEST(Effects, AKeeperTakesATokenAndAFeeAndOpensADoor) {
  Scenario game = zone_of(
      R"(spawn = [{ monster = "keeper", at = "a" }, { item = "token", at = "a" }, { gold = 5, at = "a" }]
rooms.a.exits.north = { to = "b", door = "locked" }
rooms.b.title = "Beyond"
items = { token = {}, stub = {} }
[monsters.keeper]
hostile = false
[[monsters.keeper.effects]]
has_item = "token"
has_gold = 3
otherwise = "A token and 3 gold."
take_item = "token"
take_gold = 3
give_item = "stub"
open_door = { at = "a", exit = "north" })");
  auto ada = game.join("Ada");
  ada.does("get token");
  EXPECT_EQ(ada.does("talk keeper"), "A token and 3 gold.");
  ada.does_all({"get gold", "talk keeper"});
  EXPECT_THAT(ada.answer_to("i"), ElementsAre("You carry:", "  a stub", "Heft: 1/50   Gold: 2"));
  EXPECT_THAT(ada.answer_to("north"), Contains("Beyond"));
}

TEST(Effects, ChanceHoldsAtItsRate) {
  Scenario game = zone_of("[rooms.a]\nexits.in = 'a'\neffects = [{ chance = 0.25, message = 'Drip' }]");
  auto ada = game.join("Ada");
  std::ptrdiff_t drips = 0;
  for (int turn = 0; turn < 800; ++turn) drips += times(ada.answer_to("in"), "Drip");
  EXPECT_NEAR(static_cast<double>(drips), 200, 40);
}

TEST(Effects, ASpawnThatSpawnsIsBoundedAndGoesAtTheReset) {
  Scenario game = zone_of(R"(spawn = [{ monster = "slime", at = "b" }]
rooms = { a.exits.in = "b", b.exits.in = "a" }
monsters.slime = { hostile = false, effects = [{ on = "met", spawn_monster = "slime" }] })");
  auto ada = game.join("Ada");
  for (int turn = 0; turn < 30; ++turn) ada.does("in");
  EXPECT_EQ(game.count("a:slime"), 201);
  game.order("reset a");
  EXPECT_EQ(game.count("a:slime"), 1);
}

}  // namespace riffle::test
