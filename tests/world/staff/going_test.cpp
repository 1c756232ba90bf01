#include "tests/world/building/site.hpp"

namespace riffle::test {

/// Ada builds everywhere, Bob in the farm, and Cyd is a player.
class StaffErrands : public Site {
 protected:
  StaffErrands() {
    game.order("grant ada builder");
    game.forget_output();
  }

  Scenario::Player cyd = game.join("Cyd");
};

TEST_F(StaffErrands, GotoFindsAMonster) {
  ada.does_all({"goto farm:barn", "spawn hen", "goto town"});
  EXPECT_THAT(ada.does("goto hen"), HasSubstr("The Barn"));
}

TEST_F(StaffErrands, GotoFindsAnItemThatIsCarried) {
  cyd.does_all({"get cup", "north"});
  EXPECT_THAT(ada.does("goto cup"), HasSubstr("The Yard"));
}

TEST_F(StaffErrands, GotoCountsAsWhereDoes) {
  ada.does_all({"goto farm:barn", "spawn hen", "goto yard", "spawn hen", "goto town"});
  EXPECT_THAT(ada.does("goto 2.hen"), HasSubstr("The Yard"));
}

TEST_F(StaffErrands, GotoSaysThatAPlayerIsAway) {
  cyd.does("quit");
  ada.reads();
  EXPECT_EQ(ada.does("goto cyd"), "Cyd is not in the game.");
}

TEST_F(StaffErrands, AGuideGoesAnywhereButMakesNothing) {
  game.order("grant cyd guide");
  EXPECT_THAT(cyd.does("goto farm:barn"), HasSubstr("The Barn"));
  for (const char* line : {"load obj egg", "purge", "zpurge", "zreset", "zpurge *", "zreset *"})
    EXPECT_EQ(cyd.does(line), "You have not been granted a zone to build in.") << line;
}

TEST_F(StaffErrands, AtGivesACommandElsewhereUnseen) {
  cyd.does("north");
  EXPECT_THAT(ada.does("at cyd look"), HasSubstr("The Yard"));
  EXPECT_EQ(zone_of(ada), "town");
  EXPECT_THAT(cyd.reads(), IsEmpty());
}

TEST_F(StaffErrands, AtIsHeardWhereItSpeaks) {
  cyd.does("north");
  bob.reads();
  ada.does("at cyd say Boo.");
  EXPECT_THAT(cyd.reads(), ElementsAre(HasSubstr("Boo.")));
  EXPECT_THAT(bob.reads(), IsEmpty());
}

TEST_F(StaffErrands, AtKeepsAMute) {
  game.order("mute ada");
  EXPECT_THAT(ada.does("at farm say Boo."), HasSubstr("muted"));
}

TEST_F(StaffErrands, AtGrantsNoRole) {
  EXPECT_THAT(ada.does("at farm grant ada admin"), HasSubstr("Only an admin"));
}

TEST_F(StaffErrands, AtLeavesOneWhereTheCommandTookThem) {
  ada.does("at farm east");
  EXPECT_THAT(ada.does("look"), StartsWith("The Barn"));
}

TEST_F(StaffErrands, AtCanQuit) {
  ada.does("at farm quit");
  EXPECT_EQ(game.game().counts().players, 2);
}

TEST_F(StaffErrands, AtStrikesNoSecondBlowFromAfar) {
  add_to("farm.toml", "ox = { hp = 1000, damage = 0, hostile = false }");
  ada.does("at farm spawn ox");
  EXPECT_THAT(ada.does("at farm kill ox"), HasSubstr("You hit"));
  game.advance(seconds(5));
  EXPECT_EQ(times(ada.reads(), "You hit"), 0);
}

TEST_F(StaffErrands, AtEntersNoPrivateZone) {
  EXPECT_THAT(ada.does("at cave look"), HasSubstr("Use goto."));
  EXPECT_EQ(game.game().counts().instances, 0);
}

TEST_F(StaffErrands, AtCarriesNothingOutOfAClosedZone) {
  Zones edited = zones;
  edited["farm.toml"] = "closed = true\n" + edited["farm.toml"];
  reload(edited);
  ada.does_all({"goto farm", "load obj egg"});
  EXPECT_THAT(ada.does("at town drop egg"), HasSubstr("Use goto."));
  EXPECT_THAT(ada.does("at barn drop egg"), HasSubstr("You drop"));
}

TEST_F(StaffErrands, AtKeepsAZonesBuilderToTheirZones) {
  bob.does("north");
  EXPECT_EQ(bob.does("at town get cup"), "You can build only in farm.");
}

TEST_F(StaffErrands, AtDoesNotNest) { EXPECT_EQ(ada.does("at farm at town look"), "One \"at\" is enough."); }

TEST_F(StaffErrands, AtDrawsAGrid) {
  add_to("den.toml", "map = '<....'");
  EXPECT_THAT(ada.does("at den look"), HasSubstr("@."));
}

TEST_F(StaffErrands, AtIsStillAttackToAPlayer) {
  ada.does("spawn hen");
  EXPECT_THAT(cyd.does("at hen"), HasSubstr("You hit"));
}

TEST_F(StaffErrands, AtWithOnlyAMonstersNameIsStillAttackToTheStaff) {
  add_to("town.toml", "[monsters.ox]\nname = 'a big ox'\nhp = 1000\ndamage = 0\nhostile = false");
  ada.does("spawn ox");
  EXPECT_THAT(ada.does("at ox look"), StartsWith("The Square"));
  EXPECT_THAT(ada.does("at big ox"), HasSubstr("You hit"));
}

TEST_F(StaffErrands, AGamesOwnVerbComesBeforeLoad) {
  add_to("farm.lua", "zone:command('load', function(e) e.actor:tell('The cart is full.') end)");
  bob.does("north");
  EXPECT_EQ(bob.does("load cart"), "The cart is full.");
}

TEST_F(StaffErrands, LoadPutsItemsInHand) {
  ada.does("load obj egg 2");
  EXPECT_EQ(game.count("farm:egg"), 2);
  EXPECT_THAT(ada.does("inventory"), HasSubstr("egg"));
}

TEST_F(StaffErrands, ALoadedMonsterOutlastsAReset) {
  ada.does_all({"load mob cat", "zreset"});
  restart();
  EXPECT_EQ(game.count("town:cat"), 1);
}

TEST_F(StaffErrands, LoadRefusesWhatIsUnknownOrTooMany) {
  EXPECT_THAT(ada.does("load mob cup"), StartsWith("There is no monster \"cup\"."));
  EXPECT_EQ(ada.does("load obj cup 101"), "You can make at most 100 at once.");
  EXPECT_THAT(ada.does("load obj cup many"), StartsWith("Usage"));
}

TEST_F(StaffErrands, WhatAZonesBuilderLoadsFadesAtItsEdge) {
  bob.does_all({"north", "load obj egg"});
  EXPECT_THAT(bob.does("south"), HasSubstr("The egg fades."));
}

TEST_F(StaffErrands, ZpurgeSparesWhatAPlayerHasLeft) {
  cyd.does_all({"get cup", "drop cup"});
  EXPECT_EQ(game.order("zpurge town"), "Purged 2 things from Town.");
  EXPECT_EQ(game.count("town:sack"), 0);
  EXPECT_EQ(game.count("town:cup"), 1);
}

TEST_F(StaffErrands, ZresetOfAllBringsBackWhatWasPurged) {
  ada.does("zpurge *");
  EXPECT_EQ(game.count("town:sack"), 0);
  EXPECT_THAT(ada.does("zreset *"), HasSubstr("Reset 2 zones."));
  EXPECT_EQ(game.count("town:sack"), 1);
}

}  // namespace riffle::test
