// What a player carries stays packed from start-up until it is needed.

#include "tests/world/play/play.hpp"
#include "world/base/words.hpp"

namespace riffle::test {

class PackedInventory : public testing::Test {
 protected:
  PackedInventory() {
    auto ada = game.join("Ada");
    ada.does_all({"north", "get all", "wield sword", "wear ring", "put key in bag", "put 5 gold in bag"});
    carried = ada.does("i");
  }

  std::size_t packed() { return game.game().world().packed_things; }

  Scenario game;
  std::string carried;
};

TEST_F(PackedInventory, ComesOutAsItWentIn) {
  const std::size_t things = game.game().counts().things;
  game.restart();
  EXPECT_EQ(packed(), 8);
  EXPECT_EQ(game.game().counts().things, things);
  EXPECT_EQ(game.join("Ada").does("i"), carried);
  EXPECT_EQ(packed(), 0);
  EXPECT_THAT(game.game().broken_invariants(), IsEmpty());
}

TEST_F(PackedInventory, IsNotWrittenAgainForBeingUnpacked) {
  game.restart();
  game.save();
  game.join("Ada");
  EXPECT_THAT(game.game().take_changes().rows.things, IsEmpty());
}

TEST_F(PackedInventory, LeavesOutABagThatLiesSomewhere) {
  game.join("Ada").does("drop 1.bag");
  game.restart();
  EXPECT_EQ(packed(), 5);
  game.join("Bram").does_all({"north"});
  EXPECT_THAT(game.join("Bram").does("examine bag"), HasSubstr("a key and 5 gold"));
}

TEST_F(PackedInventory, IsFoundByAnAdmin) {
  game.restart();
  EXPECT_THAT(game.order("where key"), HasSubstr("(away), with Ada"));
  game.restart();
  EXPECT_THAT(game.order("stat ada"), HasSubstr("Wears: a sword (weapon)"));
}

TEST_F(PackedInventory, ComesOffIfAnEditMovesItToAnotherSlot) {
  game.restart();
  Zones zones = fixture_zones();
  zones["village.toml"] = world::replaced(zones["village.toml"], "wear = \"finger\"", "wear = \"neck\"");
  game.reload(zones);
  EXPECT_THAT(game.join("Ada").does("equipment"), AllOf(HasSubstr("sword"), Not(HasSubstr("ring"))));
}

TEST(PackedInventoryOfNote, IsNotPackedWhereSomethingHasASpentEffect) {
  Scenario game = zone_of(
      "items.hat = {}\nitems.bell = { charges = 0, effects = [{ on = 'used', once = true, message = 'Dong.' "
      "}] }\n"
      "spawn = [{ item = 'hat' }, { item = 'bell' }]\n[rooms.a]");
  game.join("Ada").does_all({"get all", "use bell"});
  game.restart();
  EXPECT_EQ(game.game().world().packed_things, 0);
  EXPECT_THAT(game.join("Ada").does("use bell"), Not(HasSubstr("Dong.")));
}

}  // namespace riffle::test
