// Who gets into a house, and what becomes of the things in it.

#include "tests/world/circle/market_house.hpp"
#include "world/engine/rules/belongings.hpp"

namespace riffle::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(MarketHouse, LetsItsOwnerIn) { EXPECT_THAT(ada.does("d"), HasSubstr("The Yard")); }

TEST_F(MarketHouse, LetsAnAdminIn) { EXPECT_THAT(root.does("d"), HasSubstr("The Yard")); }

TEST_F(MarketHouse, KeepsAStrangerOut) {
  EXPECT_EQ(bram.does("d"), "That is somebody's house, and you have not been invited.");
}

TEST_F(MarketHouse, KeepsABuilderOut) {
  game.order("grant bram builder");
  bram.does_all({"d", "goto 8:807"});
  EXPECT_THAT(room_of(bram), HasSubstr("Eel Square"));
  invite_bram();
  EXPECT_THAT(bram.does("goto 8:807"), HasSubstr("The Yard"));
}

TEST_F(MarketHouse, LetsAGuestIn) {
  invite_bram();
  EXPECT_THAT(bram.does("d"), HasSubstr("The Yard"));
}

TEST_F(MarketHouse, KeepsOutOneWhoFollowsItsOwner) {
  bram.does("follow ada");
  ada.does_all({"east", "west", "d"});
  EXPECT_THAT(wait(2), Not(HasSubstr("Bram")));
  EXPECT_THAT(testing::PrintToString(bram.reads()), HasSubstr("The Hall"));
  EXPECT_THAT(room_of(bram), HasSubstr("Eel Square"));
}

TEST_F(MarketHouse, IsARefugeOnlyForItsGuests) {
  const Lines fleeing(8, "flee");
  root.does("hcontrol build 801 south ada");
  game.order("transfer bram 8:810");
  bram.does_all(fleeing);
  EXPECT_THAT(room_of(bram), HasSubstr("The Night Stall"));
  ada.does_all({"north", "house bram"});
  bram.does_all(fleeing);
  EXPECT_THAT(testing::PrintToString(ada.reads()), HasSubstr("Bram"));
}

TEST_F(MarketHouse, KeepsItsOwnersPetOut) {
  ada.does_all({"do gold 300", "s", "buy otter", "n", "d"});
  EXPECT_THAT(ada.does("look"), Not(HasSubstr("otter")));
  EXPECT_THAT(bram.does("look"), HasSubstr("otter"));
}

TEST_F(MarketHouse, IsNoPlaceToSummonAStrangerTo) {
  game.reload(
      market_with("8.trg", "case gold", "case call\n  dg_cast 'summon' %arg.cdr%\n  break\ncase gold"));
  ada.does_all({"d", "do call bram"});
  EXPECT_THAT(room_of(bram), HasSubstr("Eel Square"));
  ada.does_all({"house bram", "do call bram"});
  EXPECT_THAT(room_of(bram), HasSubstr("The Yard"));
}

TEST_F(MarketHouse, TakesOnlyItsGuestsFromATrigger) {
  game.reload(market_with("8.trg", "case gold", "case send\n  %teleport% all 807\n  break\ncase gold"));
  bram.does("do send");
  EXPECT_THAT(room_of(ada), HasSubstr("The Yard"));
  EXPECT_THAT(room_of(bram), HasSubstr("Eel Square"));
}

TEST_F(MarketHouse, IsKnownToTriggersByItsFlagAndSoIsItsAtrium) {
  game.reload(market_with("8.trg", "case gold",
                          "case flags\n  set room %actor.room%\n"
                          "  set house %room.roomflag(HOUSE)%\n"
                          "  %send% %actor% House %house%, atrium %room.roomflag(ATRIUM)%.\n"
                          "  break\ncase gold"));
  EXPECT_THAT(ada.does("do flags"), HasSubstr("House 0, atrium 1."));
  ada.does("d");
  EXPECT_THAT(ada.does("do flags"), HasSubstr("House 1, atrium 0."));
}

TEST_F(MarketHouse, TakesOnlyItsGuestsFromAScript) {
  Zones zones = market_zones();
  zones["8.lua"] = R"(zone:command("blink", function(e) e.actor:teleport("8:807") end))";
  game.reload(zones);
  ada.does("blink");
  bram.does("blink");
  EXPECT_THAT(room_of(ada), HasSubstr("The Yard"));
  EXPECT_THAT(room_of(bram), HasSubstr("Eel Square"));
}

TEST_F(MarketHouse, ShowsOutAGuestWhoIsTakenOffTheList) {
  invite_bram();
  bram.does("d");
  EXPECT_THAT(ada.does("house bram"), HasSubstr("Bram is your guest no longer."));
  EXPECT_THAT(bram.reads(), testing::Contains(HasSubstr("you are put outside")));
  EXPECT_THAT(room_of(bram), HasSubstr("Eel Square"));
}

TEST_F(MarketHouse, HasAFormerGuestLogInAtItsDoor) {
  invite_bram();
  bram.does_all({"d", "quit"});
  ada.does("house bram");
  bram = game.join("Bram");
  EXPECT_THAT(room_of(bram), HasSubstr("Eel Square"));
}

TEST_F(MarketHouse, ListsItsGuestsForItsOwner) {
  ada.does("d");
  EXPECT_THAT(ada.does("house"), HasSubstr("You have no guests."));
  ada.does_all({"house bram", "house ROOT"});
  EXPECT_EQ(ada.does("house"), "Your guests: Bram and Root.");
}

TEST_F(MarketHouse, HasItsGuestsChosenOnlyFromInside) {
  EXPECT_THAT(ada.does("house bram"), HasSubstr("only in a house of your own"));
}

TEST_F(MarketHouse, HasItsGuestsChosenOnlyByItsOwner) {
  invite_bram();
  bram.does("d");
  EXPECT_THAT(bram.does("house root"), HasSubstr("Only the owner"));
}

TEST_F(MarketHouse, TakesOnlyOtherSavedPlayersAsGuests) {
  game.join("Guest1");
  ada.does("d");
  EXPECT_THAT(ada.does("house guest1"), HasSubstr("has to make a character"));
  EXPECT_THAT(ada.does("house ada"), HasSubstr("no invitation"));
  EXPECT_THAT(ada.does("house zenobia"), HasSubstr("Nobody is called"));
}

TEST_F(MarketHouse, HasRoomForTenGuests) {
  ada.does("d");
  for (const char letter : std::string{"abcdefghij"}) {
    game.join(std::string{"Friend"} + letter);
    EXPECT_THAT(ada.does(std::string{"house friend"} + letter), HasSubstr("is now your guest"));
  }
  EXPECT_THAT(ada.does("house bram"), HasSubstr("can have 10 guests"));
}

TEST_F(MarketHouse, KeepsItsGuestsAndThingsOverARestart) {
  invite_bram();
  ada.does_all({"do item 830", "drop tooth"});
  restart();
  EXPECT_THAT(ada.does("look"), HasSubstr("tooth"));
  EXPECT_EQ(ada.does("house"), "Your guests: Bram.");
  EXPECT_THAT(game.join("Cy").does("d"), HasSubstr("not been invited"));
}

TEST_F(MarketHouse, IsNeverSwept) {
  ada.does_all({"do item 833", "drop creel", "do item 832", "d", "drop coat", "quit"});
  bram.does("quit");
  root.does("quit");
  game.advance(world::kDroppedLifetime);
  EXPECT_EQ(game.count("8:833"), 0);
  EXPECT_EQ(game.count("8:832"), 1);
}

TEST_F(MarketHouse, FollowsItsOwnerAndGuestsThroughRenames) {
  invite_bram();
  game.apply(world::Renamed{ada.id, "Eve"});
  game.apply(world::Renamed{bram.id, "Dov"});
  ada.reads();
  EXPECT_EQ(ada.does("house"), "Your guests: Dov.");
  EXPECT_THAT(game.join("Newcomer").does("d"), HasSubstr("not been invited"));
}

TEST_F(MarketHouse, KeepsWhatADeletedGuestLeftInIt) {
  invite_bram();
  bram.does_all({"d", "do item 833", "drop creel"});
  game.apply(world::Erased{bram.id, "Goodbye."});
  EXPECT_THAT(ada.does("house"), HasSubstr("You have no guests."));
  EXPECT_THAT(ada.does("look"), HasSubstr("creel"));
}

TEST_F(MarketHouse, EndsWithItsOwnerAndSendsItsGuestsThingsHome) {
  invite_bram();
  ada.does_all({"do item 832", "drop coat"});
  bram.does_all({"d", "do item 833", "drop creel", "up"});
  game.apply(world::Erased{ada.id, "Goodbye."});
  EXPECT_EQ(root.does("hcontrol show"), "There are no houses.");
  EXPECT_EQ(game.count("8:832"), 0);
  EXPECT_THAT(bram.does("get creel from property"), HasSubstr("a creel"));
}

TEST_F(MarketHouse, SendsItsThingsHomeIfAReloadRemovesItsRoom) {
  ada.does_all({"do item 833", "d", "drop creel"});
  game.reload(market_without_the_yard());
  EXPECT_THAT(bram.does("look"), Not(HasSubstr("creel")));
  EXPECT_THAT(ada.does("get creel from property"), HasSubstr("a creel"));
}

TEST_F(MarketHouse, SendsItsThingsHomeIfItsRoomIsGoneAfterARestart) {
  ada.does_all({"do item 833", "d", "drop creel"});
  game.restart(defs_of(market_without_the_yard()));
  EXPECT_THAT(game.join("Bram").does("look"), Not(HasSubstr("creel")));
  EXPECT_THAT(game.join("Ada").does("get creel from property"), HasSubstr("a creel"));
}

TEST_F(MarketHouse, HoldsAgainWhenItsRoomIsBack) {
  game.reload(market_without_the_yard());
  EXPECT_THAT(root.does("hcontrol show"), HasSubstr("Ada (the room is missing)"));
  game.reload(market_zones());
  EXPECT_THAT(bram.does("d"), HasSubstr("not been invited"));
}

TEST_F(MarketHouse, LocksAwayNoItemFromTheResets) {
  ada.does_all({"d", "kill rat"});
  wait(20);
  ada.does_all({"get all corpse", "drop tooth"});
  game.order("reset 8");
  game.advance({5});
  EXPECT_EQ(game.count("8:830"), 2);
}

TEST_F(MarketHouse, GetsNoSecondBoardFromAReset) {
  root.does("hcontrol build 801 south ada");
  game.order("reset 8");
  game.advance({5});
  EXPECT_EQ(game.count("8:843"), 1);
}

TEST_F(MarketHouse, SharesItsWordWithTheHousingPack) {
  game.reload(with_packs(market_zones(), {"housing"}));
  EXPECT_THAT(ada.does("house"), HasSubstr("You have no house."));
  ada.does("d");
  EXPECT_EQ(ada.does("house bram"), "Bram is now your guest.");
}

}  // namespace
}  // namespace riffle::test
