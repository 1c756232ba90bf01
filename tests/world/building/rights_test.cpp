#include "tests/world/building/site.hpp"
#include "tests/world/circle/market.hpp"

namespace riffle::test {

using Granting = Site;
using ZoneRights = Site;
using Conjured = Site;

TEST_F(Granting, AddsAZone) {
  EXPECT_EQ(game.order("grant bob builder cave"), "Bob is now a builder of cave and farm.");
}

TEST_F(Granting, RefusesAZoneThatIsNotThere) {
  EXPECT_THAT(game.order("grant ada builder frm"), AllOf(StartsWith("failed"), HasSubstr("\"farm\"")));
}

TEST_F(Granting, RefusesAGuest) {
  game.join("Guest1");
  EXPECT_EQ(game.order("grant guest1 builder farm"), "failed: A guest cannot have a role.");
}

TEST_F(Granting, DoesNotNarrowAPlainBuilderByAccident) {
  game.order("grant ada builder");
  EXPECT_THAT(game.order("grant ada builder farm"), HasSubstr("can build everywhere"));
}

TEST_F(Granting, OutlastsARestart) {
  restart();
  EXPECT_THAT(bob.does("goto farm"), HasSubstr("The Yard"));
}

TEST_F(Granting, IsRevokedForOneZone) {
  game.order("grant bob builder cave");
  EXPECT_EQ(game.order("revoke bob farm"), "Bob is now a builder of cave.");
  EXPECT_THAT(bob.does("goto farm"), HasSubstr("You can build only in cave."));
}

TEST_F(Granting, EndsAtOnceForWhatIsQueued) {
  bob.types("north");
  bob.types("east");
  bob.types("spawn egg");
  game.order("revoke bob");
  game.advance(seconds(1));
  EXPECT_THAT(bob.reads(), Contains("Only a builder may do that."));
}

TEST_F(ZoneRights, DoNotHoldElsewhere) {
  for (const char* line :
       {"spawn cup", "purge", "reset", "reset town", "stat", "dig east shed", "describe Mine.", "undo",
        "undo town", "goto town", "goto ada", "trace town", "populate cup", "unlink north"})
    EXPECT_EQ(bob.does(line), "You can build only in farm.") << line;
}

TEST_F(ZoneRights, LackWhatIsOfTheWholeWorld) {
  bob.does("north");
  for (const char* line : {"where", "force hen say hi", "vars world", "record farm", "instances"})
    EXPECT_THAT(bob.does(line), testing::MatchesRegex("Only .* may do that.")) << line;
}

TEST_F(ZoneRights, ResetTheirZoneFromAnywhere) { EXPECT_EQ(bob.does("reset farm"), "Reset farm."); }

TEST_F(ZoneRights, PurgeInTheirZone) {
  bob.does_all({"north", "spawn hen", "purge hen"});
  EXPECT_EQ(game.count("farm:hen"), 0);
}

TEST_F(ZoneRights, ListOnlyTheirZones) {
  EXPECT_THAT(bob.does("zones"), AllOf(HasSubstr("farm"), Not(HasSubstr("town"))));
}

TEST_F(ZoneRights, TellNothingOfAPlayerWhoIsElsewhere) {
  bob.does("north");
  EXPECT_THAT(bob.does("stat ada"), Not(HasSubstr("Role")));
}

TEST_F(ZoneRights, AreNoWayOutOfAFightElsewhere) {
  add_to("town.toml", "[monsters.ogre]\nhp = 1000\ndamage = 0\nhostile = false");
  game.order("grant ada builder");
  ada.does("spawn ogre");
  bob.does("kill ogre");
  EXPECT_THAT(bob.does("goto farm"), HasSubstr("finish your fights"));
}

TEST_F(ZoneRights, LeaveAZonesOwnVerbToPlayers) {
  add_to("town.toml", "effects = [{ command = 'dig hole', message = 'Mud.' }]");
  EXPECT_EQ(ada.does("dig"), "Dig what?");
}

TEST_F(Conjured, FadesAtTheZonesEdge) {
  bob.does_all({"north", "spawn egg", "get egg"});
  EXPECT_THAT(bob.does("south"), HasSubstr("The egg fades."));
  EXPECT_EQ(game.count("farm:egg"), 0);
}

TEST_F(Conjured, LastsWithinTheZone) {
  bob.does_all({"north", "spawn egg", "get egg", "east"});
  EXPECT_THAT(bob.does("inventory"), HasSubstr("egg"));
}

TEST_F(Conjured, FadesInsideAnothersBag) {
  bob.does_all({"north", "spawn egg"});
  ada.does_all({"get sack", "north", "get egg", "put egg in sack", "recall"});
  EXPECT_EQ(game.count("farm:egg"), 0);
}

TEST_F(Conjured, BagGivesUpWhatWasNot) {
  bob.does_all({"get cup", "north", "spawn basket", "get basket", "put cup in basket", "south"});
  EXPECT_THAT(bob.does("inventory"), AllOf(HasSubstr("cup"), Not(HasSubstr("basket"))));
}

TEST_F(Conjured, StaysBoundThroughARestart) {
  bob.does_all({"north", "spawn egg", "get egg"});
  restart();
  EXPECT_THAT(bob.does("inventory"), HasSubstr("egg"));
  bob.does("south");
  EXPECT_EQ(game.count("farm:egg"), 0);
}

TEST_F(Conjured, PartOfABundleIsBoundToo) {
  bob.does_all({"north", "spawn arrow", "get 4 arrows", "south"});
  EXPECT_THAT(bob.does("inventory"), Not(HasSubstr("arrow")));
}

TEST_F(Conjured, CannotBeSold) {
  bob.does_all({"north", "spawn dealer", "spawn egg", "get egg", "sell egg"});
  EXPECT_EQ(body_of(bob).amount(), 0);
}

TEST_F(Conjured, MonsterYieldsNothingThatLeaves) {
  bob.does_all({"north", "spawn hen", "kill hen"});
  game.advance(seconds(5));
  EXPECT_THAT(bob.does("get all from corpse"), HasSubstr("egg"));
  bob.does("south");
  EXPECT_EQ(game.count("farm:egg"), 0);
  EXPECT_EQ(body_of(bob).amount(), 0);
  EXPECT_EQ(record_of(body_of(bob)).experience, 0);
}

TEST_F(Conjured, GoldIsRefusedWhileTheZoneIsOpen) {
  bob.does("north");
  EXPECT_THAT(bob.does("spawn gold 100"), HasSubstr("only while the zone is closed"));
}

TEST_F(Conjured, OfAnotherZoneIsRefusedWhileTheZoneIsOpen) {
  bob.does("north");
  EXPECT_THAT(bob.does("spawn town:cat"), HasSubstr("only while this zone is closed"));
  game.order("closezone farm");
  bob.does("spawn town:cat");
  EXPECT_EQ(game.count("town:cat"), 1);
}

TEST_F(Conjured, CountsForNoQuest) {
  add_to("town.toml",
         "[quests.fowl]\ngiver = 'cat'\nsteps = [{ kill = 'farm:hen' }]\nreward = [{ give_gold = 40 }]\n");
  game.order("grant ada builder");
  ada.does("spawn cat");
  bob.does_all({"talk cat", "north", "spawn hen", "kill hen"});
  game.advance(seconds(5));
  ASSERT_EQ(game.count("farm:hen"), 0);
  EXPECT_EQ(body_of(bob).amount(), 0);
  bob.does_all({"populate hen", "kill hen"});
  game.advance(seconds(5));
  EXPECT_GE(body_of(bob).amount(), 40);
}

TEST_F(Conjured, OutlastsAnEditOfTheZone) {
  bob.does_all({"north", "spawn egg", "retitle The Dry Yard"});
  EXPECT_EQ(game.count("farm:egg"), 1);
}

using ConjuredInAnImport = Market;

TEST_F(ConjuredInAnImport, IsPaidNothingFor) {
  game.order("grant ada builder 8");
  const world::Thing& body = *game.game().world().player(ada.id);
  const auto before = std::pair{body.amount(), record_of(body).experience};
  for (const auto& [id, item] : game.game().defs()->zone("8")->items) {
    const std::string word = item->keywords.front();
    ada.does_all({"spawn 2 item " + id, "get " + word, "junk " + word, "sacrifice " + word});
  }
  EXPECT_EQ(std::pair(body.amount(), record_of(body).experience), before);
}

TEST_F(Conjured, ByAPlainBuilderCanLeave) {
  game.order("grant ada builder");
  ada.does_all({"north", "spawn egg", "get egg", "south"});
  EXPECT_EQ(game.count("farm:egg"), 1);
}

}  // namespace riffle::test
