// Made rooms hold through edits to their zone, and through its deals.

#include "tests/world/scripts/cabined.hpp"

namespace riffle::test {
namespace {

/// Ada stands in the cabin with the key 1, over her bead. The script names no pattern, so any can be removed.
class EditedCabins : public Harbor {
 protected:
  EditedCabins() {
    furnish();
    tries("e.place.vars.rent = 3 world:place('port:quay'):link('in', e.place)");
    edit("port.lua", "");
  }

  void expect_cabin_as_it_was() {
    ada.does("recall");
    EXPECT_THAT(ada.does("in"), AllOf(HasSubstr("A Cabin"), HasSubstr("bead")));
    EXPECT_EQ(value("e.place.vars.rent"), "3");
  }

  void expect_bead_at_home() {
    game.advance(seconds(200'000));
    ada.does_all({"recall", "get bead from property"});
    EXPECT_THAT(ada.does("inventory"), HasSubstr("bead"));
  }
};

TEST_F(EditedCabins, FollowTheirPattern) {
  edit("inn.toml", "rooms.hall = {}\nrooms.cabin = { pattern = true, title = 'A Berth', exits.up = 'hall' }");
  EXPECT_THAT(ada.does("look"), AllOf(HasSubstr("A Berth"), HasSubstr("Exits: up, out."), HasSubstr("bead")));
}

TEST_F(EditedCabins, SleepWhileTheirPatternIsMissing) {
  edit("inn.toml", "rooms.tent.pattern = true");
  EXPECT_THAT(script_log(game), HasSubstr("the zone inn lacks the pattern cabin"));
  EXPECT_THAT(ada.reads(), AllOf(Contains(HasSubstr("is no more")), Contains("The Quay")));
  EXPECT_THAT(ada.does("look"), HasSubstr("Exits: east."));
  restart();
  game.advance(seconds(200'000));
  edit("inn.toml", kCabinPatterns);
  expect_cabin_as_it_was();
}

TEST_F(EditedCabins, SleepWhileTheirZoneHasNoRoomsAtAll) {
  edit("inn.toml", "name = 'Shut'");
  EXPECT_THAT(ada.does("look"), HasSubstr("The Quay"));
  restart();
  edit("inn.toml", kCabinPatterns);
  expect_cabin_as_it_was();
}

TEST_F(EditedCabins, SleepWhileTheirZoneIsMissing) {
  edit("inn.toml", "");
  EXPECT_THAT(ada.does("look"), AllOf(HasSubstr("The Quay"), HasSubstr("Exits: east.")));
  restart();
  edit("inn.toml", kCabinPatterns);
  expect_cabin_as_it_was();
}

TEST_F(EditedCabins, SendHomeOneWhoQuitInThemBeforeTheySlept) {
  ada.does("quit");
  zones["inn.toml"] = "rooms.hall = {}";
  game.restart(defs_of(zones));
  EXPECT_THAT(game.join("Ada").does("look"), HasSubstr("The Quay"));
}

TEST_F(EditedCabins, CanBeForgottenWithTheirPattern) {
  EXPECT_THAT(game.order("forget inn"), HasSubstr("is still there"));
  edit("inn.toml", "rooms.tent.pattern = true");
  EXPECT_THAT(game.order("forget inn"), HasSubstr("whose patterns are missing: 1"));
  game.save();
  EXPECT_THAT(game.saved().places, IsEmpty());
  expect_bead_at_home();
}

TEST_F(EditedCabins, CanBeForgottenWithTheirZone) {
  edit("inn.toml", "");
  game.order("forget inn");
  edit("inn.toml", kCabinPatterns);
  EXPECT_EQ(value("#inn:made_rooms('cabin') .. #e.place:exits()"), "01");
  expect_bead_at_home();
}

TEST_F(EditedCabins, GiveUpTheirThingsWhenTheZoneBecomesAGrid) {
  edit("inn.toml", "map = '<..'");
  restart();
  expect_bead_at_home();
}

TEST_F(EditedCabins, GiveUpTheirThingsWhenTheZoneCloses) {
  edit("inn.toml", std::string{"closed = true"} + kCabinPatterns);
  ada.reads();
  EXPECT_EQ(ada.does("in"), "That part of the world is not open yet.");
  expect_bead_at_home();
}

TEST_F(EditedCabins, OutlastTheZonesOwnRooms) {
  edit("inn.toml", std::string{"rooms.hall = {}"} + kCabinPatterns);
  tries("e.actor:teleport(inn)");
  ada.does_all({"bead", "drop bead"});
  edit("inn.toml", kCabinPatterns);
  EXPECT_THAT(ada.does("look"), AllOf(HasSubstr("The Quay"), HasSubstr("lost property")));
  expect_cabin_as_it_was();
}

class CabinsBesideAMaze : public EditedCabins {
 protected:
  CabinsBesideAMaze() {
    edit("inn.toml",
         std::string{"maze = { shape = 'square', size = [3, 3], title = 'Hedges' }"} + kCabinPatterns);
  }
};

TEST_F(CabinsBesideAMaze, OutlastItsDealsWithTheirLinks) {
  tries("inn:place('x1y1'):link('down', e.place) e.place:link('up', 'inn:x1y1')");
  game.order("reset inn");
  ada.does("up");
  EXPECT_THAT(ada.does("down"), AllOf(HasSubstr("A Cabin"), HasSubstr("bead")));
}

TEST_F(CabinsBesideAMaze, KeepTheirTextsWhileTheMazeLosesItsOwn) {
  tries(
      "for n, place in ipairs(inn:places()) do place:set { title = 'Hedge ' .. n } end e.place:set { title = "
      "'Mine' }");
  restart();
  EXPECT_EQ(value("#inn:places() .. inn:places(9, 5)[1].name .. inn:place().name"), "9Hedge 9Hedge 1");
  tries("inn:deal()");
  EXPECT_EQ(value("inn:place().name .. e.place.name"), "HedgesMine");
}

TEST_F(CabinsBesideAMaze, OutlastTheMovingOfItsWalls) {
  EXPECT_EQ(value("inn:place('x0y0'):open_wall('east') and inn:place('x0y0'):close_wall('east')"), "true");
  EXPECT_THAT(value("select(2, e.place:open_wall('east'))"), HasSubstr("use link and unlink"));
  restart();
  expect_cabin_as_it_was();
}

}  // namespace
}  // namespace riffle::test
