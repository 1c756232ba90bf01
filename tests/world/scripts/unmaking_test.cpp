// A made room ends by a script's wish, or with the character whose it is. Nothing of a player's is lost.

#include "tests/world/scripts/cabined.hpp"

namespace riffle::test {
namespace {

class UnmadeRooms : public Harbor {};

TEST_F(UnmadeRooms, SendTheirPlayersHomeOrToTheRefuge) {
  ada.does("board cabin 1");
  EXPECT_THAT(tries("e.place:unmake()"), AllOf(HasSubstr("is no more"), HasSubstr("The Quay")));
  ada.does("board cabin 1");
  EXPECT_THAT(tries("e.place:unmake('lane')"), HasSubstr("The Lane"));
  EXPECT_EQ(ada.does("census"), "0 cabins");
}

TEST_F(UnmadeRooms, AreGoneAtOnceForTheHandler) {
  tries("inn:make_room('cabin', 1)");
  EXPECT_THAT(tries("local made = cabin(1) made:unmake() e.actor:tell(tostring(made.exists or cabin(1))) "
                    "inn:make_room('cabin', 1)"),
              AllOf(StartsWith("nil"), HasSubstr("is being unmade; wait before making it again")));
}

TEST_F(UnmadeRooms, LeaveNothingToTheNextOfTheirKey) {
  furnish();
  tries("e.place.vars.rent = 3 e.place:set { title = 'Mine' } e.place:spawn('chest') e.place:unmake()");
  EXPECT_EQ(tries("local made = inn:make_room('cabin', 1)\n"
                  "e.actor:tell(made.name .. #made:items() .. #made:exits() .. tostring(made.vars.rent))"),
            "A Cabin00nil");
  EXPECT_EQ(game.count("port:chest"), 0);
}

TEST_F(UnmadeRooms, SendWhatWasLeftHomeForGood) {
  furnish();
  tries("e.place:spawn('chest') e.actor:give_gold(5)");
  ada.does_all({"bead", "put bead in chest", "drop 5 gold"});
  tries("e.place:unmake()");
  game.advance(seconds(200'000));
  restart();
  ada.does("get all from property");
  EXPECT_THAT(ada.does("inventory"), AllOf(HasSubstr("bead"), HasSubstr("Gold: 5")));
  EXPECT_EQ(game.count("port:bead"), 2);
}

TEST_F(UnmadeRooms, GiveEachOwnerTheirOwn) {
  furnish();
  auto bo = game.join("Bo");
  bo.does_all({"board cabin 1", "bead", "drop bead", "quit"});
  tries("e.place:unmake()");
  EXPECT_THAT(ada.does("look"), AllOf(HasSubstr("Ada's lost property"), Not(HasSubstr("Bo's"))));
  EXPECT_THAT(game.join("Bo").does("look"), HasSubstr("Bo's lost property"));
}

TEST_F(UnmadeRooms, SendThoseWhoQuitInThemToTheRefuge) {
  game.join("Bo").does_all({"board cabin 1", "quit"});
  restart();
  tries("cabin(1):unmake('lane')");
  restart();
  EXPECT_EQ(game.join("Bo").answer_to("here").back(), "port:lane");
}

TEST_F(UnmadeRooms, DoNotLetThoseWhoQuitInThemWakeInTheNextOfTheirKey) {
  game.join("Bo").does_all({"board cabin 1", "quit"});
  tries("cabin(1):unmake()");
  furnish();
  EXPECT_EQ(game.join("Bo").answer_to("here").back(), "port:quay");
}

TEST_F(UnmadeRooms, TakeTheLinksToThemAlong) {
  tries(
      "local made = inn:make_room('cabin', 1) e.place:link('in', made) inn:make_room('tent', 1):link('in', "
      "made)");
  restart();
  EXPECT_THAT(ada.does("look"), HasSubstr("Exits: east, in."));
  tries("cabin(1):unmake()");
  EXPECT_THAT(ada.does("look"), HasSubstr("Exits: east."));
  EXPECT_EQ(value("#inn:made_room('tent', 1):exits()"), "0");
}

TEST_F(UnmadeRooms, LoseTheLinksOfAZoneThatSlept) {
  edit("pier.toml", "[rooms.end]");
  tries("world:place('pier:end'):link('in', inn:make_room('cabin', 1))");
  edit("pier.toml", "");
  tries("cabin(1):unmake()");
  edit("pier.toml", "[rooms.end]");
  EXPECT_EQ(value("#world:place('pier:end'):exits()"), "0");
}

TEST_F(UnmadeRooms, StayIfTheHandlerFails) {
  furnish();
  tries("e.place:unmake() error('no')");
  EXPECT_THAT(ada.does("board cabin 1"), HasSubstr("bead"));
}

TEST_F(UnmadeRooms, CanGoAsTheirLastPlayerLeaves) {
  edit("inn.lua", "room('tent'):on('left', function(e) e.self:unmake() end)");
  ada.does_all({"board tent 1", "out"});
  EXPECT_EQ(value("#inn:made_rooms('tent')"), "0");
}

TEST_F(UnmadeRooms, CanGoAsAPlayerDiesInThem) {
  edit("inn.lua", "room('tent'):on('killed', function(e) e.self:unmake() end)");
  ada.does_all({"board tent 1", "bead"});
  tries("e.actor:damage(1000)");
  EXPECT_EQ(value("#inn:made_rooms('tent') .. e.place.id"), "0port:quay");
  EXPECT_EQ(game.count("port:bead"), 1);
}

TEST_F(UnmadeRooms, MustHaveBeenMade) {
  EXPECT_THAT(tries("e.place:unmake()"), HasSubstr("only a room that make_room has made"));
  EXPECT_THAT(tries("local made = inn:make_room('cabin', 1) made:unmake(made)"), HasSubstr("its own refuge"));
}

/// tests/fixtures/market, where Ada has bought an otter, and has it with her in a made room.
class PetOfAnUnmadeRoom : public testing::Test {
 protected:
  static Zones zones() {
    Zones zones = market_zones();
    zones["inn.toml"] = kCabinPatterns;
    zones["inn.lua"] = R"(
world:command('dig', function(e) e.place:link('down', zone:make_room('cabin', 1)) end)
world:command('raze', function(e) zone:made_room('cabin', 1):unmake() end))";
    return zones;
  }

  void SetUp() override {
    ada.does_all({"class warrior", "do gold 600", "s", "buy otter", "dig", "down"});
    ASSERT_THAT(ada.does("look"), AllOf(HasSubstr("A Cabin"), HasSubstr("otter")));
  }

  Scenario game{zones(), {}};
  Scenario::Player ada = game.join("Ada");
};

TEST_F(PetOfAnUnmadeRoom, GoesAfterItsMaster) {
  ada.does("raze");
  EXPECT_THAT(ada.does("look"), AllOf(Not(HasSubstr("A Cabin")), HasSubstr("otter")));
}

TEST_F(PetOfAnUnmadeRoom, WaitsAtHomeForAMasterWhoIsAway) {
  ada.does("quit");
  game.join("Bo").does_all({"class warrior", "raze"});
  game.restart();
  EXPECT_THAT(game.join("Ada").does("look"), AllOf(Not(HasSubstr("A Cabin")), HasSubstr("otter")));
}

class RoomsOfTheDeparted : public Harbor {
 protected:
  Scenario::Player guest = game.join("Guest1");
};

TEST_F(RoomsOfTheDeparted, GoWithAGuest) {
  guest.does_all({"cabin", "board cabin 1"});
  EXPECT_EQ(ada.answer_to("census").back(), "2 cabins");
  guest.does("quit");
  EXPECT_EQ(ada.answer_to("census").back(), "0 cabins");
}

TEST_F(RoomsOfTheDeparted, GoWithAGuestWhoWasLostInARestart) {
  guest.does_all({"cabin", "board cabin 1"});
  restart();
  EXPECT_EQ(ada.does("census"), "0 cabins");
}

TEST_F(RoomsOfTheDeparted, StayOnceASavedPlayerHasUsedThemUnlessTheyHaveTheGuestsKey) {
  guest.does_all({"board cabin 1", "cabin"});
  furnish();
  tries("e.actor:teleport(world:player('guest1').place)");
  ada.does_all({"bead", "drop bead"});
  guest.does("quit");
  EXPECT_THAT(ada.does("look"), AllOf(HasSubstr("The Quay"), HasSubstr("Ada's lost property")));
  EXPECT_EQ(value("#inn:made_rooms('cabin') .. #cabin(1):items()"), "11");
}

TEST_F(RoomsOfTheDeparted, PassToAnotherGuestWhoIsInThem) {
  guest.does("board cabin 1");
  auto other = game.join("Guest2");
  other.does("board cabin 1");
  guest.does("quit");
  EXPECT_EQ(other.answer_to("here").back(), "inn:cabin/1");
  other.does("quit");
  EXPECT_EQ(ada.answer_to("census").back(), "0 cabins");
}

TEST_F(RoomsOfTheDeparted, GoWithADeletedCharacterOnlyIfTheyHaveItsKey) {
  auto bo = game.join("Bo");
  bo.does_all({"cabin", "board cabin hall"});
  tries("inn:make_room('cabin', world:player('bo').uid .. ':attic')");
  edit("inn.lua",
       "world:on('deleted', function(e) world.vars.was_there = zone:made_room('cabin', e.uid) ~= nil end)");
  game.apply(world::Erased{bo.id, "Goodbye."});
  EXPECT_EQ(value("#inn:made_rooms('cabin') .. cabin('hall').key .. tostring(world.vars.was_there)"),
            "1halltrue");
}

}  // namespace
}  // namespace riffle::test
