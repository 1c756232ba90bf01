#include "tests/world/play/play.hpp"

namespace riffle::test {

TEST(Fights, BlowsLandByHittabilityAndSlowTheMonstersNearby) {
  Scenario game{hall(), {}};
  auto ada = game.join("Ada");
  std::ptrdiff_t hits = 0;
  for (int turn = 0; turn < 800; ++turn) hits += times(ada.answer_to("kill dummy"), "You hit the dummy.");
  EXPECT_NEAR(static_cast<double>(hits), 800 * 31 / 101.0, 40);
  EXPECT_THAT(moves_of(game, "hall:walker"), AllOf(testing::Ge(80), testing::Le(134)));
}

TEST(Fights, InRealtimeGoOnByThemselvesOneRoundASecond) {
  Scenario game{hall("realtime"), {}};
  auto ada = game.join("Ada");
  ada.does("kill dummy");
  game.advance(seconds(40));
  EXPECT_EQ(times(ada.reads(), " the dummy."), 40);
  EXPECT_THAT(moves_of(game, "hall:walker"), AllOf(testing::Ge(3), testing::Le(7)));
  EXPECT_THAT(ada.does("quit"), HasSubstr("cannot quit in a fight"));
}

TEST(Fights, DeathLeavesACorpseThatOnlyItsOwnerCanLoot) {
  Scenario game{fixture_zones(), {.start = "village", .player_hittability = 100}};
  auto ada = game.join("Ada");
  ada.does_all({"n", "get sword", "get gold", "s", "climb"});
  game.advance(seconds(5));
  EXPECT_THAT(ada.reads(), AllOf(Contains("You have died."), Contains("  Killed by an ogre in Village."),
                                 Contains("The Green")));
  EXPECT_THAT(ada.does("scores village"), HasSubstr("Ada"));
  auto bram = game.join("Bram");
  bram.does("climb");
  EXPECT_EQ(bram.does("get all from corpse"), "Only its owner can take from that.");
  ada.does("climb");
  EXPECT_THAT(ada.does("get all from corpse"), AllOf(HasSubstr("a sword"), HasSubstr("50 gold")));
}

TEST(Ranged, ShotsNeedAmmunitionAndAClearLine) {
  const std::string bow =
      "legend = { b.item = 'bow', a.item = 'arrows', T.monster = 'target' }\nmonsters.target.hp = 99\n"
      "items = { bow = { damage = 1, range = 5, ammunition = 'arrows', treasure = true, light = 9 }, arrows "
      "= { stack = 2, treasure = true } }";
  Scenario open = corridor("<ba...T", bow);
  auto ada = open.join("Ada");
  ada.does_all({"ll", "wield bow"});
  EXPECT_THAT(ada.answer_to("shoot"), Contains("You hit the target."));
  EXPECT_THAT(ada.answer_to("shoot"), Contains("That was your last shot."));
  EXPECT_EQ(ada.does("shoot"), "You have no ammunition for the bow.");
  Scenario walled = corridor("<ba.|.T", bow);
  auto bram = walled.join("Bram");
  bram.does_all({"ll", "wield bow"});
  EXPECT_THAT(bram.does("shoot target"), StartsWith("You see no"));
}

TEST(Spells, CostManaAndAreCastByMonstersToo) {
  Scenario game = corridor("<...W",
                           "legend.W.monster = 'witch'\nmonsters.witch = { hp = 50, spells = ['zap'] "
                           "}\nspells.zap = { level = 1, cost = 6, range = 6, effects = [{ damage = 2 }] }");
  auto ada = game.join("Ada");
  Lines seen = ada.answer_to("cast zap");
  EXPECT_THAT(seen, Contains("You cast zap at the witch."));
  EXPECT_EQ(ada.does("cast zap at witch"), "That takes 6 mana, and you have 4.");
  for (int turn = 0; turn < 30; ++turn) std::ranges::move(ada.answer_to("wait"), std::back_inserter(seen));
  EXPECT_EQ(times(seen, "The witch casts zap at you."), 1);
}

TEST(Fights, BystandersGetTheirOwnWords) {
  Scenario game = corridor("<B", "legend.B.monster = 'bat'\nmonsters.bat.hp = 9");
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  bram.reads();
  EXPECT_THAT(ada.answer_to("l"), AllOf(Contains("You hit the bat."), Contains("The bat hit you.")));
  EXPECT_THAT(bram.reads(), ElementsAre("Ada hit the bat.", "The bat hit Ada."));
}

TEST(Fights, PlayersHarmEachOtherOnlyWhereTheZoneAllows) {
  for (const bool pvp : {false, true}) {
    Scenario game = zone_of(pvp ? "pvp = true\n[rooms.a]" : "[rooms.a]");
    auto ada = game.join("Ada");
    auto bram = game.join("Bram");
    ada.does("kill bram");
    EXPECT_THAT(bram.does("score"), HasSubstr(pvp ? "Health: 19/20" : "Health: 20/20"));
  }
}

TEST(Fights, FleeingEndsOneWhereRecallIsRefusedAndRestHeals) {
  Scenario game = zone_of(R"(spawn = [{ monster = "ogre", at = "den" }]
rooms = { green = { title = "The Green", exits.in = "den" }, den.exits.out = "green" }
monsters.ogre = { hp = 99, damage = 2 })");
  auto ada = game.join("Ada");
  ada.does_all({"in", "kill ogre"});
  game.advance(seconds(1));
  EXPECT_THAT(ada.does("recall"), HasSubstr("fight"));
  EXPECT_THAT(ada.does("rest"), HasSubstr("You cannot rest with a foe in sight."));
  EXPECT_THAT(ada.answer_to("flee"), Contains("The Green"));
  game.advance(seconds(4));
  EXPECT_THAT(ada.does("score"), Not(HasSubstr("Health: 20/20")));
  ada.does("rest");
  game.advance(seconds(40));
  EXPECT_THAT(ada.does("score"), HasSubstr("Health: 20/20"));
}

TEST(Fights, ArmorAddsItsRatingAndAWeaponItsDamage) {
  Scenario game = corridor("<shD", R"(legend = { s.item = "sword", h.item = "helm", D.monster = "dummy" }
items = { sword = { damage = 4, treasure = true }, helm = { wear = "head", armor = -5, treasure = true } }
monsters.dummy = { hp = 8, damage = 0, experience = 20 })");
  auto ada = game.join("Ada");
  ada.does_all({"ll", "wield sword", "wear helm", "kill"});
  EXPECT_THAT(ada.does("score"), AllOf(HasSubstr("Hittability: 95"), HasSubstr("Kills: 0")));
  ada.does("kill");
  EXPECT_THAT(ada.does("score"), AllOf(HasSubstr("level 2"), HasSubstr("/25"), HasSubstr("Kills: 1")));
}

TEST(Fights, AZoneMayPutTheBeatenBackAtItsEntranceWithAllTheyHad) {
  Scenario game = corridor(
      "<*.O", "death = 'entrance'\nlegend = { '*'.gold = 9, O.monster = 'o' }\nmonsters.o.damage = 99");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("ll"), AllOf(Contains("You have died."), Contains("@..O")));
  EXPECT_THAT(ada.does("score"), AllOf(HasSubstr("Gold: 9"), HasSubstr("Health: 20/20")));
}

TEST(Fights, FightClosesInOneStepATurnAndThenStrikes) {
  Scenario game = corridor("<..T", "legend.T.monster = 'target'\nmonsters.target = { hp = 9, damage = 0 }");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("fight"), Contains("<@.T"));
  EXPECT_THAT(ada.answer_to("fight"), AllOf(Contains("<.@T"), Not(Contains("You hit the target."))));
  EXPECT_THAT(ada.answer_to("fight"), Contains("You hit the target."));
  EXPECT_EQ(moves_of(game, "a:target"), 3);
}

TEST(Fights, FightStrikesAFoeThatBarsTheWayToAnother) {
  Scenario game = corridor("<RT", R"(legend = { R.monster = 'rat', T.monster = 'target' }
monsters = { rat = { hp = 9, damage = 0 }, target = { hp = 9, damage = 0 } })");
  EXPECT_THAT(game.join("Ada").answer_to("fight target"), Contains("You hit the rat."));
}

TEST(Fights, FightWalksOnWhileTheWayLeadsOutOfSightOfTheFoe) {
  Scenario game = zone_of(R"(map = """
<:T
.#.
.#.
..."""
legend.T.monster = 'target'
monsters.target = { hp = 9, damage = 0 }
terrain.chasm = { glyph = ':', hazard = true })");
  auto ada = game.join("Ada");
  ada.does_all({"s", "s", "s", "e", "w", "n", "n", "n"});
  std::string told;
  for (int turn = 0; turn < 8; ++turn) told += ada.does("fight");
  EXPECT_THAT(told, AllOf(HasSubstr("You hit the target."), Not(HasSubstr("You see nothing to attack."))));
}

}  // namespace riffle::test
