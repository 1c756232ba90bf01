#include "tests/world/runs/runs.hpp"

namespace riffle::test {

class Identity : public testing::Test {
 protected:
  void erase_bram() { game.apply(world::Erased{bram.id, "Gone."}); }
  void TearDown() override {
    game.restart();
    EXPECT_THAT(game.game().broken_invariants(), IsEmpty());
  }

  Scenario game;
  Scenario::Player ada = game.join("Ada");
  Scenario::Player bram = game.join("Bram");
};

TEST_F(Identity, ANewNameIsUsedAtOnceAndIsSaved) {
  game.apply(world::Renamed{bram.id, "Cyd"});
  EXPECT_EQ(ada.does("tell cyd Hi"), "You tell Cyd, \"Hi\"");
  game.restart();
  EXPECT_THAT(game.order("stat cyd"), StartsWith("Cyd: a player"));
  EXPECT_THAT(game.order("stat bram"), StartsWith("failed"));
}

TEST_F(Identity, ANewNameIsNoWayPastBeingIgnored) {
  ada.does("ignore bram");
  game.apply(world::Renamed{bram.id, "Cyd"});
  EXPECT_EQ(bram.does("tell ada Hi"), "Ada is not listening to you.");
}

TEST_F(Identity, NoticesGoByTheNewName) {
  bram.does("post Hello");
  game.apply(world::Renamed{bram.id, "Cyd"});
  EXPECT_EQ(ada.does("board"), "1. Cyd: Hello");
}

TEST_F(Identity, TheDeletedAreToldAndLeaveNoRow) {
  ada.does("mail bram Hello");
  bram.does_all(
      {"mail ada Hello", "post Hello", "north", "get sword", "get helm", "drop helm", "south", "quest"});
  const int helms = game.count("village:helm");
  erase_bram();
  EXPECT_THAT(bram.reads(), Contains("Gone."));
  game.save();
  EXPECT_EQ(game.saved().characters.size(), 1);
  EXPECT_EQ(game.saved().positions.size(), 1);
  EXPECT_THAT(game.saved().records, IsEmpty());
  EXPECT_THAT(game.saved().maps, testing::Each(testing::Field(&world::MapRow::character, ada.id)));
  EXPECT_EQ(game.count("village:sword"), 0);
  EXPECT_EQ(game.count("village:helm"), helms - 1);
  EXPECT_EQ(game.game().counts().instances, 0);
}

TEST_F(Identity, TheDeletedAreNotToldBeforeItIsSaved) {
  game.save();
  const world::SaveSerial deletion = game.game().pending_serial();
  erase_bram();
  EXPECT_EQ(bram.deliveries().back().needs, deletion);
}

TEST_F(Identity, OneWhoHasNotBeenInSinceARestartIsDeletedWhole) {
  bram.does_all({"north", "get sword"});
  game.restart();
  erase_bram();
  EXPECT_EQ(game.count("village:sword"), 0);
}

TEST_F(Identity, WhatAnotherLeftInTheirBagStays) {
  bram.does_all({"north", "get bag", "drop bag", "get 1.bag", "drop bag"});
  ada.does_all({"north", "get sword", "put sword in 1.bag"});
  erase_bram();
  EXPECT_EQ(game.count("village:sword"), 1);
}

TEST_F(Identity, TheirGroupGoesOnWithoutThem) {
  bram.does("group ada");
  ada.does("group bram");
  erase_bram();
  EXPECT_THAT(ada.does("gtell Hi"), HasSubstr("no group"));
}

TEST_F(Identity, WhatTheyLeftInAMissingZoneGoesToo) {
  bram.does_all({"north", "get sword", "south", "well", "drop sword", "recall"});
  Zones zones = fixture_zones();
  zones.erase("knot.toml");
  zones["village.toml"].erase(zones["village.toml"].find("well = \"knot\", "), 15);
  game.reload(zones);
  const int swords = game.count("village:sword");
  erase_bram();
  game.restart(defs_of(fixture_zones()));
  EXPECT_EQ(game.count("village:sword"), swords - 1);
}

TEST_F(RunTest, OneWhoIsDeletedInARunLeavesItToTheirGroup) {
  group_up();
  ada.does_all({"get all", "pit"});
  bram.does("pit");
  game.apply(world::Erased{ada.id, "Gone."});
  game.restart();
  bram = game.join("Bram");
  EXPECT_EQ(level_of(bram).state->dungeon->runners.size(), 1);
  EXPECT_EQ(game.count("gate:cup"), 0);
}

}  // namespace riffle::test
