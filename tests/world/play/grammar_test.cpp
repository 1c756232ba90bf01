#include "tests/world/play/play.hpp"
#include "world/base/words.hpp"

// How commands name things.

namespace riffle::test {

const std::string kBazaar = R"(spawn = [
  { item = "fountain", at = "a" }, { monster = "baker", at = "a" }, { item = "skull", count = 3, at = "a" },
  { item = "signet", at = "a" },
]
[rooms.a]
title = "Bazaar"
description = "Awnings flap. A sundial stands in the shade."
details.signpost = "This way to the gate."
exits = { north = { to = "b", door = true }, east = { to = "b", door = { name = "gate", key = "key" } } }
[rooms.b]
exits = { south = "a", west = "a" }
[items]
sling = { damage = 1, range = 4, ammunition = "stones", value = 20 }
stones = { name = "a bag of sling stones", stack = 20, value = 4 }
arrows = { name = "a bundle of arrows", stack = 20 }
waybread = { keywords = ["bread"], value = 50 }
bread = { value = 10 }
torch = { light = 2, value = 1 }
gold_ring = { wear = "finger" }
signet = { name = "a signet ring", wear = "finger" }
potion = { wear = "held" }
apple = { heft = 0 }
skull = { heft = 0 }
pelt = { value = 10 }
key = {}
sack = { capacity = 40 }
dagger = { damage = 2 }
ship = { name = "a ship in a bottle" }
letter = { name = "a letter from home" }
ode = { name = "an ode to joy" }
fountain = { fixed = true, charges = 0, effects = [{ message = "Cool water." }] }
[monsters.baker]
hostile = false
presence = "Someone floury kneads dough."
shop = { sells = ["waybread", "bread", "torch"], buys = ["all"] }
[spells.mend]
level = 1
cost = 4
effects = [{ heal = 5 }]
)";

class Naming : public testing::Test {
 protected:
  Naming() { game.order("grant ada builder"); }

  void carry(const Lines& items) {
    for (const std::string& item : items) {
      ada.does("spawn " + item);
      ASSERT_THAT(ada.does("get " + world::replaced(item, "_", " ")), StartsWith("You take")) << item;
    }
  }
  void earn(int gold) { ada.does_all({"spawn gold " + std::to_string(gold), "get gold"}); }
  world::Thing& body(const Scenario::Player& player) { return *game.game().world().player(player.id); }

  Scenario game = zone_of(kBazaar);
  Scenario::Player ada = game.join("Ada");
  Scenario::Player bob = game.join("Bob");
};

TEST_F(Naming, AWholeNameBeatsAWordWhenSelling) {
  carry({"stones", "sling"});
  EXPECT_THAT(ada.does("sell sling"), HasSubstr("a sling "));
  EXPECT_EQ(game.count("a:stones"), 1);
}

TEST_F(Naming, AVerbPrefersWhatItCanActOn) {
  carry({"stones", "sling"});
  EXPECT_THAT(ada.does("wield sl"), StartsWith("You wield a sling"));
}

TEST_F(Naming, AWholeNameBeatsAKeywordInAShop) {
  earn(100);
  ada.does("buy bread");
  EXPECT_EQ(game.count("a:bread"), 1);
  EXPECT_EQ(game.count("a:waybread"), 0);
}

TEST_F(Naming, ItAsksWhenAWrongGuessWouldCost) {
  carry({"gold_ring"});
  earn(100);
  EXPECT_THAT(ada.does("drop gold"), AllOf(StartsWith("Do you mean"), HasSubstr("gold ring")));
  EXPECT_EQ(body(ada).amount(), 100);
}

TEST_F(Naming, ItDoesNotAskAmongThingsThatAreAlike) { EXPECT_EQ(ada.does("get skull"), "You take a skull."); }

TEST_F(Naming, APotionWithNoEffectIsNotHeld) {
  carry({"potion"});
  EXPECT_THAT(ada.does("quaff potion"), HasSubstr("nothing happens"));
  EXPECT_THAT(ada.does("eq"), Not(HasSubstr("potion")));
}

TEST_F(Naming, ACountIsBought) {
  earn(100);
  ada.does("buy 3 torch");
  EXPECT_EQ(game.count("a:torch"), 3);
}

TEST_F(Naming, AWareIsBoughtByItsNumber) {
  earn(100);
  ada.does("buy #1");
  EXPECT_EQ(game.count("a:waybread"), 1);
}

TEST_F(Naming, ACountTakesAPlural) {
  carry({"apple", "apple", "apple", "apple"});
  ada.does("drop 3 apples");
  EXPECT_EQ(body(ada).contents().size(), 1);
}

TEST_F(Naming, ACountSplitsABundle) {
  carry({"arrows"});
  ada.does("drop 5 arrows");
  EXPECT_EQ(body(ada).contents().at(0)->amount(), 15);
  bob.does("get arrows");
  EXPECT_EQ(body(bob).contents().at(0)->amount(), 5);
}

TEST_F(Naming, APluralIsAllOfThem) {
  ada.does("get skulls");
  EXPECT_EQ(body(ada).contents().size(), 3);
}

TEST_F(Naming, AllOfAKindIsSold) {
  carry({"pelt", "pelt", "dagger"});
  ada.does("sell all.pelt");
  EXPECT_EQ(game.count("a:pelt"), 0);
  EXPECT_EQ(game.count("a:dagger"), 1);
}

TEST_F(Naming, AnOrdinalBeyondTheLastIsRefused) {
  EXPECT_EQ(ada.does("get 4.skull"), "There are only 3 of those.");
}

TEST_F(Naming, SpawnedGoldHasItsAmount) {
  ada.does("spawn gold 5000");
  EXPECT_EQ(game.all_gold(), 5000);
}

TEST_F(Naming, WordsLeftOverAreRefused) {
  carry({"dagger"});
  for (const char* line :
       {"get skull quickly", "drop dagger now", "north now", "open gate wide", "quit now",
        "wield dagger firmly", "spawn apple 2 3", "cast mend twice over", "rest well", "recall me"}) {
    const std::uint64_t refusals = game.game().counts().refusals;
    ada.does(line);
    EXPECT_EQ(game.game().counts().refusals, refusals + 1) << line;
  }
}

TEST_F(Naming, ANameMayHoldIn) {
  carry({"ship", "sack"});
  EXPECT_EQ(ada.does("put ship in a bottle in sack"), "You put a ship in a bottle in the sack.");
}

TEST_F(Naming, ANameMayHoldFrom) {
  ada.does("spawn letter");
  EXPECT_EQ(ada.does("get letter from home"), "You take a letter from home.");
}

TEST_F(Naming, ANameMayHoldTo) {
  carry({"ode"});
  ada.does("give ode to joy to bob");
  EXPECT_EQ(body(bob).contents().size(), 1);
}

TEST_F(Naming, ASignIsReadRatherThanASignetRingPutOn) {
  ada.does("get signet");
  EXPECT_EQ(ada.does("read sign"), "This way to the gate.");
}

TEST_F(Naming, ADoorIsLookedAtByItsName) { EXPECT_EQ(ada.does("look gate"), "The gate is closed."); }

TEST_F(Naming, AWordOfTheRoomsProseIsLookedAt) {
  EXPECT_EQ(ada.does("look sundial"), "A sundial stands in the shade.");
}

TEST_F(Naming, AWordOfAMonstersPresenceIsLookedAt) {
  EXPECT_THAT(ada.does("look dough"), HasSubstr("baker"));
}

TEST_F(Naming, ADoorTakesItsDirectionAfterIt) {
  EXPECT_THAT(ada.does("open door north"), StartsWith("You open the door"));
}

TEST_F(Naming, ADoorTakesItsDirectionBeforeIt) {
  carry({"key"});
  EXPECT_THAT(ada.does("open east door"), HasSubstr("open the gate"));
}

TEST_F(Naming, ADoorIsUnlockedWithANamedKey) {
  carry({"key", "dagger"});
  EXPECT_EQ(ada.does("unlock door with dagger"), "The dagger does not fit.");
  EXPECT_THAT(ada.does("unlock door with key"), StartsWith("You unlock the gate"));
}

TEST_F(Naming, AFountainIsDrunkFrom) {
  EXPECT_THAT(ada.answer_to("drink from fountain"), Contains("Cool water."));
}

TEST_F(Naming, AFountainIsNotEaten) { EXPECT_EQ(ada.does("eat fountain"), "You cannot eat the fountain."); }

TEST_F(Naming, TheReceiverOfAGiftMayComeFirst) {
  carry({"dagger"});
  ada.does("give bob dagger");
  EXPECT_EQ(body(bob).contents().size(), 1);
}

TEST_F(Naming, ASpellHealsTheFriendWhoIsNamed) {
  game.game().world().ledger.edit_body(body(bob)).health = 10;
  ada.does("cast mend on bob");
  EXPECT_EQ(body_of(body(bob)).health, 15);
}

TEST_F(Naming, HealingTheUnhurtIsRefusedAtNoCost) {
  const int mana = body_of(body(ada)).mana;
  EXPECT_THAT(ada.does("cast mend"), HasSubstr("not hurt"));
  EXPECT_EQ(body_of(body(ada)).mana, mana);
}

TEST_F(Naming, HelpKnowsDirections) { EXPECT_THAT(ada.does("help north"), StartsWith("Usage: go ")); }

TEST_F(Naming, AnAliasTakesNumberedWords) {
  ada.does("alias greet say Hello $2 and $1");
  EXPECT_THAT(ada.does("greet Cy Bob"), HasSubstr("Hello Bob and Cy"));
}

TEST_F(Naming, OfTwoSacksTheEmptyOneIsDropped) {
  carry({"sack", "sack", "dagger"});
  ada.does_all({"put dagger in sack", "drop sack"});
  EXPECT_THAT(ada.does("i"), HasSubstr("dagger"));
}

TEST_F(Naming, ACountMayBeSpelled) {
  ada.does("get two skulls");
  EXPECT_EQ(body(ada).contents().size(), 2);
}

TEST_F(Naming, AWareIsLookedAt) {
  EXPECT_THAT(ada.does("look torch"), AllOf(StartsWith("A torch."), HasSubstr("It costs")));
}

TEST_F(Naming, AListIsNarrowedAndKeepsItsNumbers) {
  EXPECT_THAT(ada.answer_to("list torch"), ElementsAre(StartsWith("For sale"), StartsWith("   3. a torch")));
}

TEST_F(Naming, ADetailIsThereThoughItCannotBeTaken) {
  EXPECT_EQ(ada.does("get signpost"), "You cannot take that.");
  EXPECT_EQ(ada.does("eat signpost"), "You cannot eat that.");
}

TEST(Flee, TakesTheExitThatIsNamed) {
  Scenario game = zone_of(R"(spawn = [{ monster = "ogre", at = "a" }]
rooms = { a.exits = { north = "b", south = "b", up = "c" }, b = {}, c.title = "Loft" }
monsters.ogre = { hp = 1000, damage = 0 })");
  EXPECT_THAT(game.join("Ada").answer_to("flee up"), Contains("Loft"));
}

TEST(ShippedTown, ItsFountainIsDrunkFrom) {
  Scenario game{zones_in("conf/zones"), {.start = "town"}};
  EXPECT_THAT(game.join("Ada").does("drink from the fountain"), StartsWith("You catch a mouthful"));
}

TEST(Pager, QEndsIt) {
  Scenario game;
  auto ada = game.join("Ada", {.window = {80, 10}, .reports_height = true});
  ada.does("help");
  EXPECT_EQ(ada.does("q"), "");
  EXPECT_EQ(ada.does(""), "");
}

TEST(ShippedTown, ItsSignpostBookAndBoardAreRead) {
  Scenario game{zones_in("conf/zones"), {.start = "town"}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("read signpost"), StartsWith("North, the Warden's yard"));
  ada.does("west");
  EXPECT_THAT(ada.does("read book"), StartsWith("The Lighthouse, says the spine."));
  EXPECT_EQ(ada.does("read board"), ada.does("board"));
}

TEST(ShippedLabyrinth, ItsSundialIsLookedAt) {
  Scenario game{zones_in("conf/zones"), {.start = "labyrinth:x4y4"}};
  EXPECT_THAT(game.join("Ada").does("look sundial"), HasSubstr("ace of spades"));
}

}  // namespace riffle::test
