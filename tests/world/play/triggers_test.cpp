#include <fmt/format.h>

#include "tests/world/play/play.hpp"

// One test for each trigger, condition and outcome of an effect.

namespace riffle::test {
namespace {

/// Room `a` has `thing` and `sage` in it, and leads `in` to `b`, which leads `out`. `effects` is TOML.
Scenario study(const std::string& effects) {
  return zone_of(R"(spawn = [{ item = "thing", at = "a" }, { monster = "sage", at = "a" }]
rooms.a.title = "Study"
rooms.a.exits = { in = "b", east = { to = "c", door = "locked" } }
rooms.b.exits.out = "a"
rooms.c.title = "Closet"
items.gem = {}
items.thing.heft = 1
monsters.imp.hostile = false
monsters.sage.hostile = false
spells.glow.effects = [{ message = "You glow." }]
)" + effects);
}

Scenario entering(const std::string& effect) { return study("rooms.b.effects = [" + effect + "]"); }

/// All that Ada sees of a minute's fight with the sage.
Lines fight_in(Scenario& game, const Lines& first = {}) {
  auto ada = game.join("Ada");
  ada.does_all(first);
  ada.types("kill sage");
  game.advance(seconds(60));
  return ada.reads();
}

int health_of(Scenario& game, const Scenario::Player& player) {
  return body_of(*game.game().world().player(player.id)).health;
}

}  // namespace

TEST(EffectEvent, Entered) {
  Scenario game = entering("{ on = 'entered', message = 'Fired.' }");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("in"), Contains("Fired."));
  EXPECT_THAT(ada.answer_to("out"), Not(Contains("Fired.")));
}

TEST(EffectEvent, Met) {
  Scenario game = study("monsters.sage.effects = [{ on = 'met', message = 'Fired.' }]");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("in"), Not(Contains("Fired.")));
  EXPECT_THAT(ada.answer_to("out"), Contains("Fired."));
}

TEST(EffectEvent, PickedUp) {
  Scenario game = study("items.thing.effects = [{ on = 'picked_up', message = 'Fired.' }]");
  EXPECT_THAT(game.join("Ada").answer_to("get thing"), ElementsAre(StartsWith("You take"), "Fired."));
}

TEST(EffectEvent, Worn) {
  Scenario game =
      study("items.thing.wear = 'head'\nitems.thing.effects = [{ on = 'worn', message = 'Fired.' }]");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("get thing"), Not(Contains("Fired.")));
  EXPECT_THAT(ada.answer_to("wear thing"), Contains("Fired."));
}

TEST(EffectEvent, Used) {
  Scenario game = study("items.thing.effects = [{ on = 'used', message = 'Fired.' }]");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("get thing"), Not(Contains("Fired.")));
  EXPECT_THAT(ada.answer_to("use thing"), Contains("Fired."));
}

TEST(EffectEvent, TalkedTo) {
  Scenario game = study("monsters.sage.effects = [{ on = 'talked_to', message = 'Fired.' }]");
  EXPECT_THAT(game.join("Ada").answer_to("talk to sage"), Contains("Fired."));
}

TEST(EffectEvent, HitByAWeaponIsEachBlowButTheLast) {
  Scenario game = study(R"(monsters.sage.hp = 3
monsters.sage.damage = 0
items.thing.damage = 1
items.thing.effects = [{ on = "hit", affects = "actor", message = "Fired." }])");
  EXPECT_EQ(times(fight_in(game, {"get thing", "wield thing"}), "Fired."), 2);
}

TEST(EffectEvent, StruckOnAMonsterIsEachBlowThatItOutlives) {
  Scenario game = study(R"(monsters.sage.hp = 3
monsters.sage.damage = 0
items.thing.damage = 1
monsters.sage.effects = [{ on = "struck", affects = "actor", message = "Fired." }])");
  EXPECT_EQ(times(fight_in(game, {"get thing", "wield thing"}), "Fired."), 2);
}

TEST(EffectEvent, StruckOnAnItemNeedsItToBeWorn) {
  const std::string thorns = R"(monsters.sage.hp = 1000
monsters.sage.damage = 1
items.thing.wear = "body"
items.thing.effects = [{ on = "struck", message = "Fired." }])";
  Scenario worn = study(thorns);
  EXPECT_THAT(fight_in(worn, {"get thing", "wear thing"}), Contains("Fired."));
  Scenario carried = study(thorns);
  EXPECT_THAT(fight_in(carried, {"get thing"}), Not(Contains("Fired.")));
}

TEST(EffectEvent, Killed) {
  Scenario game = study("monsters.sage.effects = [{ on = 'killed', message = 'Fired.' }]");
  EXPECT_EQ(times(fight_in(game), "Fired."), 1);
}

TEST(EffectEvent, Reset) {
  Scenario game = study("rooms.a.effects = [{ on = 'reset', message = 'Fired.' }]");
  auto ada = game.join("Ada");
  auto elsewhere = game.join("Bram");
  elsewhere.does("in");
  game.order("reset a");
  EXPECT_THAT(ada.reads(), Contains("Fired."));
  EXPECT_THAT(elsewhere.reads(), Not(Contains("Fired.")));
}

TEST(EffectEvent, ACommandOfAPlaceWorksOnlyThere) {
  Scenario game = entering("{ command = 'pull lever', message = 'Fired.' }");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("pull lever"), Not(Contains("Fired.")));
  ada.does("in");
  EXPECT_THAT(ada.answer_to("pull rope"), Not(Contains("Fired.")));
  EXPECT_THAT(ada.answer_to("Pull the lever"), Contains("Fired."));
}

TEST(EffectEvent, ACommandOfAThingGoesWhereItGoes) {
  Scenario game = study("items.thing.effects = [{ command = 'rub', message = 'Fired.' }]");
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  ada.does_all({"get thing", "in"});
  EXPECT_THAT(ada.answer_to("rub thing"), Contains("Fired."));
  EXPECT_THAT(bram.answer_to("rub thing"), Not(Contains("Fired.")));
}

TEST(EffectEvent, ACommandOfTheGameIsTakenOverByAnyOfItsNames) {
  Scenario game = study(
      "rooms.a.effects = [{ command = 'recall', message = 'Fired.' }, { command = 'say friend', message = "
      "'Fired.' }]");
  auto ada = game.join("Ada");
  for (const char* line : {"recall", "rec", "home", "'friend"}) EXPECT_EQ(ada.does(line), "Fired.") << line;
}

TEST(EffectEvent, UsedIsToldWithTheItemsVerb) {
  Scenario game = study("items.thing.verb = 'eat'\nitems.thing.effects = [{ heal = 1 }]");
  auto ada = game.join("Ada");
  ada.does("get thing");
  EXPECT_THAT(ada.answer_to("use thing"), Contains("You eat a thing."));
}

TEST(Condition, HasItem) {
  Scenario game = entering("{ has_item = 'thing', message = 'Fired.', otherwise = 'No.' }");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("in"), AllOf(Contains("No."), Not(Contains("Fired."))));
  ada.does_all({"out", "get thing"});
  EXPECT_THAT(ada.answer_to("in"), AllOf(Contains("Fired."), Not(Contains("No."))));
}

TEST(Condition, LacksItem) {
  Scenario game = entering("{ lacks_item = 'thing', message = 'Fired.' }");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("in"), Contains("Fired."));
  ada.does_all({"out", "get thing"});
  EXPECT_THAT(ada.answer_to("in"), Not(Contains("Fired.")));
}

TEST(Condition, HasGold) {
  Scenario game = entering("{ give_gold = 1 }, { has_gold = 2, message = 'Fired.' }");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("in"), Not(Contains("Fired.")));
  ada.does("out");
  EXPECT_THAT(ada.answer_to("in"), Contains("Fired."));
}

TEST(Condition, OncePerPlayerHoldsForEachOverResetsAndRestarts) {
  Scenario game = entering("{ once = 'player', give_gold = 5 }");
  game.join("Ada").does_all({"in", "out", "in", "out"});
  game.order("reset a");
  game.restart();
  game.join("Ada").does("in");
  EXPECT_EQ(game.all_gold(), 5);
  game.join("Guestone").does_all({"in", "out", "in"});
  EXPECT_EQ(game.all_gold(), 10);
}

TEST(Condition, LastEndsTheList) {
  Scenario game = entering("{ last = true, message = 'One' }, { message = 'Two' }");
  EXPECT_THAT(game.join("Ada").answer_to("in"), AllOf(Contains("One"), Not(Contains("Two"))));
}

TEST(Refusal, ToEnterKeepsThePlayerOutUntilItsConditionFails) {
  Scenario game = entering("{ lacks_item = 'thing', refuse = 'No pass, $name.' }");
  auto ada = game.join("Ada");
  EXPECT_EQ(ada.does("in"), "No pass, Ada.");
  EXPECT_THAT(ada.does("get thing"), StartsWith("You take"));
  EXPECT_THAT(ada.does("in"), HasSubstr("Exits: out"));
}

TEST(Refusal, ToEnterHoldsBackAFollowerAndNotTheLeader) {
  Scenario game = entering("{ lacks_item = 'thing', refuse = 'No pass.' }");
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  bram.does("follow ada");
  ada.does_all({"get thing", "in"});
  EXPECT_THAT(bram.does("look"), StartsWith("Study"));
}

TEST(Refusal, ToBeTakenStillHasItsOutcomes) {
  Scenario game = study("items.thing.effects = [{ on = 'picked_up', refuse = 'Hot!', damage = 3 }]");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("get thing"), Contains("Hot!"));
  EXPECT_EQ(health_of(game, ada), 17);
  EXPECT_THAT(ada.does("i"), StartsWith("You carry nothing."));
}

TEST(Refusal, ToBeUsedSpendsNoCharge) {
  Scenario game = study("items.thing.effects = [{ refuse = 'Stuck.' }]");
  auto ada = game.join("Ada");
  ada.does("get thing");
  EXPECT_EQ(ada.does("use thing"), "Stuck.");
  EXPECT_EQ(game.count("a:thing"), 1);
}

TEST(Outcome, MessageAndOthers) {
  Scenario game = entering("{ message = 'Hello, $name.', others = '$name is greeted.' }");
  auto witness = game.join("Bram");
  witness.does("in");
  EXPECT_THAT(game.join("Ada").answer_to("in"),
              AllOf(Contains("Hello, Ada."), Not(Contains("Ada is greeted."))));
  EXPECT_THAT(witness.reads(), Contains("Ada is greeted."));
}

TEST(Outcome, GiveGold) {
  Scenario game = entering("{ give_gold = 5 }");
  EXPECT_THAT(game.join("Ada").answer_to("in"), Contains("You receive 5 gold."));
  EXPECT_EQ(game.all_gold(), 5);
}

TEST(Outcome, TakeGoldTakesNoMoreThanThereIs) {
  Scenario game = entering("{ give_gold = 5 }, { take_gold = 9 }");
  game.join("Ada").does("in");
  EXPECT_EQ(game.all_gold(), 0);
}

TEST(Outcome, GiveItem) {
  Scenario game = entering("{ give_item = 'gem' }");
  auto ada = game.join("Ada");
  ada.does("in");
  EXPECT_THAT(ada.does("i"), HasSubstr("a gem"));
}

TEST(Outcome, TakeItem) {
  Scenario game = entering("{ take_item = 'thing' }");
  game.join("Ada").does_all({"get thing", "in"});
  EXPECT_EQ(game.count("a:thing"), 0);
}

TEST(Outcome, Damage) {
  Scenario game = entering("{ damage = 7 }");
  auto ada = game.join("Ada");
  ada.does("in");
  EXPECT_EQ(health_of(game, ada), 13);
}

TEST(Outcome, HealStopsAtFullHealth) {
  Scenario game = entering("{ damage = 7 }, { heal = 100 }");
  auto ada = game.join("Ada");
  ada.does("in");
  EXPECT_EQ(health_of(game, ada), 20);
}

TEST(Outcome, BoostOutlastsARestartAndThenEnds) {
  Scenario game = entering("{ boost = { stat = 'max_health', by = 10, lasts = '1m' } }");
  game.join("Ada").does("in");
  game.restart();
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("score"), HasSubstr("/30"));
  game.advance(seconds(70));
  EXPECT_THAT(ada.does("score"), HasSubstr("20/20"));
}

TEST(Outcome, LiftCurse) {
  Scenario game = study(
      "items.thing.wear = 'head'\nitems.thing.cursed = true\nrooms.b.effects = [{ lift_curse = true }]");
  auto ada = game.join("Ada");
  ada.does_all({"get thing", "wear thing"});
  EXPECT_THAT(ada.does("remove thing"), HasSubstr("cursed"));
  ada.does("in");
  EXPECT_THAT(ada.does("remove thing"), Not(HasSubstr("cursed")));
}

TEST(Outcome, TeachGivesASpellForGood) {
  Scenario game = entering("{ teach = 'glow' }");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("cast glow"), Not(Contains("You glow.")));
  ada.does("in");
  game.restart();
  EXPECT_THAT(game.join("Ada").answer_to("cast glow"), Contains("You glow."));
}

TEST(Outcome, OpenDoor) {
  Scenario game = entering("{ open_door = { at = 'a', exit = 'east' } }");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("east"), Not(HasSubstr("Closet")));
  ada.does_all({"in", "out"});
  EXPECT_THAT(ada.does("east"), StartsWith("Closet"));
}

TEST(Outcome, SpawnMonster) {
  Scenario game = entering("{ spawn_monster = 'imp' }");
  game.join("Ada").does("in");
  EXPECT_EQ(game.count("a:imp"), 1);
}

TEST(Outcome, SpawnItem) {
  Scenario game = entering("{ spawn_item = 'gem' }");
  auto ada = game.join("Ada");
  ada.does("in");
  EXPECT_THAT(ada.does("get gem"), StartsWith("You take"));
}

TEST(Outcome, Follow) {
  Scenario game = study("monsters.sage.effects = [{ follow = true }]");
  auto ada = game.join("Ada");
  ada.does_all({"talk sage", "in"});
  EXPECT_THAT(ada.does("look"), HasSubstr("sage"));
}

TEST(Outcome, ActHasTheMonsterGiveACommand) {
  Scenario game = study("monsters.sage.effects = [{ act = 'get thing' }, { act = 'give thing to $name' }]");
  auto ada = game.join("Ada");
  ada.does("talk sage");
  EXPECT_THAT(ada.does("i"), HasSubstr("a thing"));
}

TEST(Outcome, AnActThatIsRefusedIsToldOnlyToABuilder) {
  Scenario game = study("monsters.sage.effects = [{ act = 'frobnicate' }]");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("talk sage"), Not(HasSubstr("frobnicate")));
  game.order("grant ada builder");
  EXPECT_THAT(ada.does("talk sage"), HasSubstr("There is no command \"frobnicate\""));
}

TEST(Outcome, ForgetMap) {
  Scenario game =
      corridor("<..t......", "lit = false\nlegend.t.effects = [{ forget_map = true, once = true }]");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("ll"), HasSubstr("<"));
  EXPECT_THAT(ada.does("l"), Not(HasSubstr("<")));
}

TEST(Outcome, Teleport) {
  Scenario game = entering("{ teleport = 'c' }");
  auto ada = game.join("Ada");
  ada.does("in");
  EXPECT_THAT(ada.does("look"), StartsWith("Closet"));
}

TEST(Outcome, VanishTakesAMonsterAwayUntilTheReset) {
  Scenario game = study("monsters.sage.effects = [{ vanish = true }]");
  game.join("Ada").does("talk sage");
  game.restart();
  EXPECT_EQ(game.count("a:sage"), 0);
  game.order("reset a");
  EXPECT_EQ(game.count("a:sage"), 1);
}

TEST(Outcome, VanishTakesAnItemOutOfThePack) {
  Scenario game = study("items.thing.effects = [{ on = 'picked_up', vanish = true }]");
  game.join("Ada").does("get thing");
  EXPECT_EQ(game.count("a:thing"), 0);
}

struct ForcedDeed {
  const char* line;
  const char* seen;
};
std::ostream& operator<<(std::ostream& out, const ForcedDeed& deed) { return out << deed.line; }

class AMonster : public testing::TestWithParam<ForcedDeed> {};

TEST_P(AMonster, RunsACommandAsAPlayerWould) {
  Scenario game = study("");
  auto ada = game.join("Ada");
  game.order("grant ada builder");
  EXPECT_THAT(ada.does(fmt::format("force sage {}", GetParam().line)), HasSubstr(GetParam().seen));
}

INSTANTIATE_TEST_SUITE_P(
    Forced, AMonster,
    testing::Values(ForcedDeed{"say Well met", "The sage says"},
                    ForcedDeed{"get thing", "The sage takes a thing"}, ForcedDeed{"in", "The sage leaves"},
                    ForcedDeed{"follow ada", "follow"}, ForcedDeed{"east", "The door is closed"},
                    ForcedDeed{"quit", "Only a player"}, ForcedDeed{"purge", "Only a player"}));

TEST(Force, TakesANameOfSeveralWords) {
  Scenario game = zone_of(
      "spawn = [{ monster = 'imp' }, { monster = 'imp_king' }]\nrooms.a = {}\nmonsters = { imp.hostile = "
      "false, imp_king.hostile = false }");
  auto ada = game.join("Ada");
  game.order("grant ada builder");
  EXPECT_THAT(ada.does("force imp king say hi"), StartsWith("The imp king says"));
}

TEST(Force, IsNotForPlayers) {
  Scenario game = study("");
  EXPECT_EQ(game.join("Ada").does("force sage in"), "Only the staff may do that.");
}

}  // namespace riffle::test
