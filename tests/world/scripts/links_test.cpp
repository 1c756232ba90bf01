// Scripts give any room exits, a title and a description.

#include "tests/world/scripts/cabined.hpp"

namespace riffle::test {
namespace {

class RoomLinks : public Harbor {};

TEST_F(RoomLinks, LeadOneWayThroughResetsReloadsAndRestarts) {
  tries("e.place:link('N', 'lane')");
  game.order("reset port");
  edit("port.toml", std::string{"rooms.first = {}"} + kQuay + kCabinThings);
  restart();
  EXPECT_THAT(ada.does("north"), AllOf(HasSubstr("The Lane"), HasSubstr("Exits: west.")));
}

TEST_F(RoomLinks, HideAWrittenExitUntilTheyAreRemoved) {
  tries("e.place:link('east', inn:make_room('cabin', 1))");
  EXPECT_EQ(value("#e.place:exits() .. e.place:beyond('east').id"), "1inn:cabin/1");
  EXPECT_EQ(value("e.place:unlink('e') and not e.place:unlink('east') and e.place:beyond('east').id"),
            "port:lane");
  game.save();
  EXPECT_EQ(game.saved().places.size(), 1);
}

TEST_F(RoomLinks, LeadOntoAGridButNotFromOne) {
  edit("field.toml", "map = '<..'");
  tries("e.place:link('stile', 'field:x2y0')");
  ada.does("stile");
  EXPECT_EQ(value("e.place.id .. #e.place.zone:places()"), "field:x2y03");
  EXPECT_THAT(tries("e.place:link('up', 'port')"), HasSubstr("a cell of a grid has no"));
}

TEST_F(RoomLinks, RefuseWhatCouldNotBeWalked) {
  EXPECT_THAT(tries("e.place:link(' ', 'lane')"), HasSubstr("an exit's name of 1 to 60 bytes"));
  EXPECT_THAT(tries("e.place:link('Quit', 'lane')"), HasSubstr(R"(no script can take "quit")"));
  EXPECT_THAT(tries("e.place:link('in', inn)"), HasSubstr("has no entrance"));
  EXPECT_THAT(tries("e.place:link('in', 'inn:cabin/9')"), HasSubstr("has not been made"));
}

TEST_F(RoomLinks, AreBounded) {
  EXPECT_EQ(tries("for n = 1, 100 do e.place:link('door ' .. n, 'lane') end e.place:link('door 1', 'quay')"),
            "");
  EXPECT_THAT(tries("e.place:link('up', 'lane')"), HasSubstr("at most 100 links"));
}

TEST_F(RoomLinks, AreUndoneWithTheirHandler) {
  tries("e.place:link('up', 'lane') e.place:link('down', 'lane')");
  tries("e.place:link('up', 'quay') e.place:unlink('down') e.place:link('in', 'lane') error('no')");
  EXPECT_EQ(value("table.concat(e.place:exits(), ' ') .. ' ' .. e.place:beyond('up').id"),
            "east up down port:lane");
}

TEST_F(RoomLinks, CannotBeWalkedOnceAHookHasRemovedThem) {
  tries("e.place:link('in', inn:make_room('cabin', 1))");
  edit("port.lua", "room('quay'):before('left', function(e) e.self:unlink('in') end)");
  EXPECT_EQ(ada.does("in"), "You do not get to do that.");
}

class CabinsOffTheQuay : public Harbor {
 protected:
  CabinsOffTheQuay() {
    edit("port.toml", std::string{"rooms.quay.title = 'The Quay'\nrooms.shed.pattern = true\n"
                                  "rooms.safe = { pattern = true, monsters = false }"} +
                          kCabinThings);
  }
};

TEST_F(CabinsOffTheQuay, LetWanderersInUnlessThePatternKeepsThemOut) {
  tries(
      "e.place:link('up', zone:make_room('safe', 1)) e.place:link('down', zone:make_room('shed', 1)) "
      "e.place:spawn('cat')");
  game.advance(seconds(60));
  restart();
  EXPECT_EQ(value("zone:monsters()[1].place.id"), "port:shed/1");
  tries("zone:made_room('shed', 1):unmake()");
  EXPECT_EQ(value("zone:monsters()[1].place.id"), "port:quay");
}

class RoomTexts : public Harbor {};

TEST_F(RoomTexts, ReplaceTheWrittenOnesUntilTheyAreSetToFalse) {
  tries("e.place:set { title = 'The {red}Dock', description = 'Dry planks.' }");
  restart();
  EXPECT_THAT(ada.does("look"), StartsWith("The {red}Dock\nDry planks.\n"));
  EXPECT_EQ(tries("e.place:set { title = false } e.actor:tell(e.place.name .. ': ' .. e.place.description)"),
            "The Quay: Dry planks.");
}

TEST_F(RoomTexts, AreUndoneWithTheirHandler) {
  tries("e.place:set { title = 'One' }");
  tries("e.place:set { title = 'Two', description = 'Dry planks.' } error('no')");
  EXPECT_THAT(ada.does("look"), StartsWith("One\nWet planks.\n"));
}

TEST_F(RoomTexts, RefuseWhatIsUnknownOrTooLong) {
  EXPECT_THAT(tries("e.place:set { name = 'Dock' }"), HasSubstr(R"(and no "name")"));
  EXPECT_THAT(tries("e.place:set { title = 'a\\nb' }"), HasSubstr("one line"));
  EXPECT_THAT(tries("e.place:set { title = true }"), HasSubstr("set needs a string"));
  EXPECT_EQ(tries("e.place:set { description = ('x'):rep(8000) }"), "");
  EXPECT_THAT(tries("e.place:set { description = ('x'):rep(8001) }"), HasSubstr("at most 8000 bytes"));
}

class CircleCabins : public Harbor {
 protected:
  CircleCabins() : Harbor(with_circle_rules()) {}

 private:
  static Zones with_circle_rules() {
    Zones zones = harbor();
    zones["rules.toml"] = market_zones().at("rules.toml");
    zones["port.toml"] = std::string{R"(
      circle = { first = 100, last = 199, resets = [{ door = 'east', room = 100, state = 'locked' }] }
      rooms.100 = { title = 'The Quay', exits.east = '101' }
      rooms.101 = { title = 'The Lane' })"} +
                         kCabinThings;
    zones["port.lua"] = world::replaced(kCabinScript, "port:quay", "port:100");
    zones["inn.toml"] = R"(
      circle = { first = 200, last = 299 }
      rooms.cabin = { pattern = true, title = 'A Cabin', keeps_items = true, circle.triggers = [200] }
      rooms.tent = { pattern = true, circle.flags = ['dark'] })";
    zones["inn.trg"] = "#200\nBell~\n2 c 100\nring~\nwait 20 s\n%echo% The bell rings.\n~\n$~\n";
    return zones;
  }
};

TEST_F(CircleCabins, HaveTheirPatternsFlags) { EXPECT_THAT(ada.does("board tent 1"), HasSubstr("pitch")); }

TEST_F(CircleCabins, KeepTheirItemsAndTheirWaitingTriggersThroughARestart) {
  furnish();
  ada.does("ring");
  game.order("reset inn");
  restart();
  EXPECT_THAT(read_within(game, ada, seconds(21)), Contains("The bell rings."));
  EXPECT_THAT(ada.does("look"), AllOf(HasSubstr("A Cabin"), HasSubstr("bead")));
  EXPECT_THAT(ada.does("out"), HasSubstr("The Quay"));
}

TEST_F(CircleCabins, HaveATriggerThatKeepsItsWordThoughAScriptsCommandHasThatAlias) {
  edit("port.lua", world::replaced(kCabinScript, "port:quay", "port:100") +
                       "world:command { 'chime', aliases = { 'ring' }, run = function() end }");
  furnish();
  ada.does("ring");
  EXPECT_THAT(read_within(game, ada, seconds(21)), Contains("The bell rings."));
}

TEST_F(CircleCabins, KeepALinkThatAResetWouldLock) {
  edit("port.lua", trying("e.place:link('east', world:zone('inn'):make_room('cabin', 1))"));
  EXPECT_THAT(ada.does("east"), HasSubstr("closed"));
  ada.does("try");
  game.order("reset port");
  EXPECT_THAT(ada.does("east"), HasSubstr("A Cabin"));
}

}  // namespace
}  // namespace riffle::test
