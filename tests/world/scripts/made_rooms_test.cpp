// Scripts make rooms from patterns, and those are saved with all that is in them.

#include "tests/world/scripts/cabined.hpp"
#include "world/tools/lint/lint.hpp"

namespace riffle::test {
namespace {

class MadeRooms : public Harbor {};

TEST_F(MadeRooms, AreLikeTheirPattern) {
  EXPECT_THAT(ada.answer_to("board cabin 1"), testing::IsSupersetOf({"A Cabin", "A bunk.", "Exits: out."}));
  EXPECT_EQ(ada.does("here"), "inn:cabin/1");
  EXPECT_THAT(ada.does("out"), HasSubstr("The Quay"));
}

TEST_F(MadeRooms, AreTheSameForTheSameKey) {
  EXPECT_EQ(value("inn:make_room('cabin', 7) == inn:make_room('cabin', '7')"), "true");
  EXPECT_EQ(value("inn:make_room('cabin', 7) == inn:make_room('tent', 7)"), "false");
  EXPECT_EQ(ada.does("census"), "1 cabins");
}

TEST_F(MadeRooms, KnowTheirPatternAndKey) {
  tries("inn:make_room('cabin', 7) inn:make_room('cabin', 'a:b/c')");
  restart();
  EXPECT_EQ(value("cabin(7).pattern .. ' ' .. math.type(cabin(7).key) .. ' ' .. cabin('a:b/c').key"),
            "cabin integer a:b/c");
  EXPECT_EQ(value("e.place.pattern or e.place.key or cabin(8)"), "nil");
}

TEST_F(MadeRooms, AreFoundByTheirIds) {
  tries("inn:make_room('cabin', 'a:b')");
  EXPECT_EQ(value("world:place(cabin('a:b').id) == inn:place('cabin/a:b') and world:place('port:lane').name"),
            "The Lane");
  EXPECT_EQ(
      value(
          "world:place('inn:cabin/2') or world:place('inn:cabin') or world:place('no:where') or inn:place()"),
      "nil");
  EXPECT_THAT(tries("e.actor:teleport('inn:cabin/a:b')"), HasSubstr("A Cabin"));
}

TEST_F(MadeRooms, AreListedInPages) {
  tries(
      "for _, key in ipairs { 'c', 'a', 'b' } do inn:make_room('cabin', key) end inn:make_room('tent', 'a')");
  EXPECT_EQ(value("#inn:made_rooms('cabin') .. inn:made_rooms('cabin', 'a', 1)[1].key .. "
                  "#inn:made_rooms('cabin', 'c')"),
            "3b0");
}

TEST_F(MadeRooms, LeadNowhereUntilTheyAreMade) {
  EXPECT_EQ(value("e.actor:teleport('inn:cabin/2')"), "false");
  EXPECT_EQ(value("e.actor:teleport(inn)"), "false");
}

TEST_F(MadeRooms, RefuseBadKeysAndPatterns) {
  for (const char* key : {"''", "1.5", "{}", "nil", "'a\\nb'", "('x'):rep(101)"})
    EXPECT_THAT(tries(fmt::format("inn:make_room('cabin', {})", key)), HasSubstr("make_room needs a")) << key;
  EXPECT_EQ(value("#inn:make_room('cabin', ('x'):rep(100)).key"), "100");
  EXPECT_THAT(tries("inn:make_room('cab' .. 'n', 1)"),
              HasSubstr(R"(no pattern "cabn"; did you mean "cabin"?)"));
  EXPECT_THAT(tries("zone:make_room('qu' .. 'ay', 1)"), HasSubstr("it needs pattern = true"));
}

TEST_F(MadeRooms, OutlastARestartWithAllThatIsInThem) {
  furnish();
  tries("e.place:set { title = 'Mine' } e.place.vars.rent = 3 e.place:spawn('chest')");
  restart();
  EXPECT_THAT(ada.does("look"),
              AllOf(StartsWith("Mine"), HasSubstr("bead"), HasSubstr("chest"), HasSubstr("out")));
  EXPECT_EQ(value("e.place.vars.rent"), "3");
}

TEST_F(MadeRooms, OutlastAnUpgradeWithAGuestInside) {
  auto guest = game.join("Guest1");
  guest.does_all({"cabin", "bead", "drop bead"});
  game.upgrade();
  EXPECT_THAT(guest.does("look"), AllOf(HasSubstr("A Cabin"), HasSubstr("bead")));
}

TEST_F(MadeRooms, KeepTheirItemsOnlyIfThePatternSaysSo) {
  furnish();
  tries("e.place:spawn('chest')");
  ada.does_all({"board tent 1", "bead", "drop bead"});
  tries("e.place:spawn('chest')");
  ada.does("out");
  game.order("reset inn");
  game.advance(seconds(90'000));
  EXPECT_THAT(ada.does("board cabin 1"), AllOf(HasSubstr("bead"), HasSubstr("chest")));
  EXPECT_THAT(ada.answer_to("board tent 1"), testing::IsSupersetOf({"A Tent"}));
  EXPECT_EQ(game.count("port:bead") + game.count("port:chest"), 2);
}

TEST_F(MadeRooms, KeepWhatWasDroppedBeforeThePatternSaidSo) {
  ada.does_all({"board tent 1", "bead", "drop bead"});
  edit("inn.toml", "rooms.cabin.pattern = true\nrooms.tent = { pattern = true, keeps_items = true }");
  game.advance(seconds(90'000));
  EXPECT_EQ(game.count("port:bead"), 1);
}

TEST_F(MadeRooms, ThatKeepItemsAreNotScavenged) {
  furnish();
  tries("e.place:spawn('cat') local tent = inn:make_room('tent', 1) tent:spawn('bead') tent:spawn('cat')");
  game.advance(seconds(20));
  EXPECT_EQ(value("#e.place:items() .. ' ' .. #inn:made_room('tent', 1):items()"), "1 0");
}

TEST_F(MadeRooms, ShowTheirItemsToTheZoneWhileNobodyIsInThem) {
  furnish();
  ada.does("out");
  EXPECT_EQ(value("#inn:items() .. ' ' .. #cabin(1):items()"), "1 1");
}

TEST_F(MadeRooms, KeepAGuestFromASavedPlayersThings) {
  furnish();
  tries("e.actor:give_gold(5)");
  ada.does("drop 5 gold");
  auto guest = game.join("Guest1");
  guest.does_all({"board cabin 1", "get all"});
  EXPECT_THAT(guest.does("look"), AllOf(HasSubstr("bead"), HasSubstr("5 gold")));
  guest.does_all({"bead", "drop bead"});
  EXPECT_EQ(game.count("port:bead"), 2);
  guest.does("quit");
  EXPECT_EQ(game.count("port:bead"), 1);
}

TEST_F(MadeRooms, HaveThePatternsHandlers) {
  edit("inn.lua",
       "room('cabin'):command('knock', function(e) e.actor:tell('Cabin ' .. e.self.key) end)\n"
       "room('cabin'):on('reset', function(e) e.self:echo('Aired.') end)");
  ada.does("board cabin 4");
  EXPECT_EQ(ada.does("knock"), "Cabin 4");
  game.order("reset inn");
  EXPECT_THAT(read_within(game, ada, seconds(1)), Contains("Aired."));
  ada.does("board tent 4");
  EXPECT_THAT(ada.does("knock"), Not(HasSubstr("Cabin")));
}

TEST_F(MadeRooms, PulseOnlyWhileAPlayerIsInThem) {
  edit("inn.lua", "room('cabin'):every('1s', function(e) e.self.vars.n = (e.self.vars.n or 0) + 1 end)");
  ada.does("board cabin 1");
  game.advance(seconds(3));
  ada.does("board cabin 2");
  game.advance(seconds(10));
  EXPECT_EQ(value("cabin(1).vars.n .. ' ' .. cabin(2).vars.n"), "3 10");
}

TEST_F(MadeRooms, KeepTheirTimersThroughARestart) {
  edit("inn.lua",
       "room('cabin'):on('entered', function(e) e.self:after('20s', 'bell') end)\n"
       "room('cabin'):timer('bell', function(e) e.self.vars.rang = true end)");
  ada.does_all({"board cabin 1", "out"});
  restart();
  EXPECT_EQ(value("cabin(1).vars.rang"), "nil");
  game.advance(seconds(20));
  EXPECT_EQ(value("cabin(1).vars.rang"), "true");
}

TEST_F(MadeRooms, EachSpendTheirOwnEffectsAndWorkTheirOwnDoorsUntilAReset) {
  edit("inn.toml",
       "[rooms.cabin]\npattern = true\nexits.hatch = { to = 'port:lane', door = true }\n"
       "effects = [{ message = 'Dust rises.', once = true }]");
  EXPECT_THAT(ada.does("board cabin 1"), HasSubstr("Dust rises."));
  ada.does("open hatch");
  EXPECT_THAT(ada.does("board cabin 2"), AllOf(HasSubstr("Dust rises."), HasSubstr("hatch (closed)")));
  restart();
  EXPECT_THAT(ada.does("board cabin 1"), AllOf(Not(HasSubstr("Dust")), HasSubstr("hatch, out")));
  ada.does("out");
  game.order("reset inn");
  EXPECT_THAT(ada.does("board cabin 1"), AllOf(HasSubstr("Dust rises."), HasSubstr("hatch (closed)")));
}

TEST_F(MadeRooms, AreUndoneWithTheHandlerThatMadeThem) {
  ada.does("bead");
  EXPECT_THAT(tries("local made = inn:make_room('cabin', 1) e.place:link('in', made)\n"
                    "e.actor:has_item('bead'):move_to(made) e.actor:teleport(made) error('no')"),
              HasSubstr("no"));
  EXPECT_EQ(ada.does("census"), "0 cabins");
  EXPECT_THAT(ada.does("look"), AllOf(HasSubstr("The Quay"), HasSubstr("Exits: east.")));
  EXPECT_THAT(ada.does("inventory"), HasSubstr("bead"));
}

TEST_F(MadeRooms, AreTakenBackWhenTheirPriceIsRefunded) {
  tries("e.actor:give_gold(5)");
  tries("e.actor:take_gold(5) inn:make_room('cabin', 1) wait '1h'");
  EXPECT_EQ(ada.does("census"), "1 cabins");
  restart();
  EXPECT_EQ(ada.does("census"), "0 cabins");
  EXPECT_EQ(game.all_gold(), 5);
}

TEST_F(MadeRooms, AreSavedWithoutTheirLevelOrEachOther) {
  tries("for key = 1, 20 do inn:make_room('cabin', key) end");
  edit("inn.lua",
       "world:every('1s', function() local made = zone:make_room('cabin', 3)\n"
       "made.vars.n = 1 made:set { title = 'Three' } made:link('up', zone:made_room('cabin', 4)) end)");
  game.save();
  game.game().advance_to(game.game().now() + seconds(2));
  const world::Changes changes = game.game().take_changes();
  EXPECT_EQ(changes.rows.places.size(), 1);
  EXPECT_THAT(changes.rows.levels, IsEmpty());
}

TEST_F(MadeRooms, TakeNoMoreWorkToMakeAndEnterWhenThereAreMany) {
  const auto work_of_boarding = [&](int key) {
    const world::WorkMeter meter;
    ada.does_all({fmt::format("board cabin {}", key), "out"});
    return meter.reading();
  };
  work_of_boarding(101);
  tries("inn:make_room('cabin', 1):spawn('bead')");
  const world::Work with_few = work_of_boarding(102);
  tries("for key = 2, 40 do inn:make_room('cabin', key):spawn('bead') end");
  EXPECT_EQ(game.count("port:bead"), 40);
  EXPECT_EQ(work_of_boarding(103).units, with_few.units);
}

TEST_F(MadeRooms, AreBeyondAConfinedScript) {
  tries("inn:make_room('cabin', 1)");
  for (const char* body : {"world:zone('inn'):make_room('cabin', 2)", "world:place('inn:cabin/1')",
                           "e.place:link('up', 'inn:cabin/1')"}) {
    edit("port.lua", "-- confined:\n" + trying(body));
    ada.does("try");
    EXPECT_THAT(script_log(game), HasSubstr("cannot reach the zone inn")) << body;
  }
}

TEST_F(MadeRooms, CanBeVisitedByStaff) {
  tries("inn:make_room('cabin', 1)");
  game.order("grant ada builder");
  EXPECT_THAT(ada.does("goto inn:cabin/2"), HasSubstr("no room inn:cabin/2"));
  EXPECT_THAT(ada.does("goto inn:cabin/1"), HasSubstr("A Cabin"));
  EXPECT_THAT(ada.does("describe Cozy."), HasSubstr("Change its pattern"));
}

class FewMadeRooms : public Harbor {
 protected:
  FewMadeRooms() : Harbor(harbor(), {.made_rooms = 3, .made_rooms_per_player = 2}) {}
};

TEST_F(FewMadeRooms, AreAllowedToOnePlayer) {
  ada.does_all({"board cabin 1", "board cabin 2"});
  restart();
  EXPECT_THAT(tries("inn:make_room('cabin', 3)"),
              HasSubstr("Ada has made 2 rooms in the zone inn already (limits.made_rooms_per_player)"));
  EXPECT_THAT(ada.does("board cabin 1"), HasSubstr("A Cabin"));
  tries("cabin(2):unmake()");
  EXPECT_THAT(ada.does("board cabin 3"), HasSubstr("A Cabin"));
}

TEST_F(FewMadeRooms, AreAllowedInAZone) {
  game.join("Bo").does_all({"board cabin 1", "board tent 1"});
  EXPECT_THAT(ada.does("board cabin 2"), HasSubstr("A Cabin"));
  EXPECT_THAT(tries("inn:make_room('cabin', 3)"),
              HasSubstr("the zone inn has 3 made rooms already (limits.made_rooms)"));
}

class MadeRoomsOfAnInstance : public Harbor {
 protected:
  MadeRoomsOfAnInstance() {
    edit("inn.toml", std::string{"private = true\nrooms.hall.exits.out = 'port'"} + kCabinPatterns);
    tries("e.actor:teleport('inn')");
    furnish();
  }
};

TEST_F(MadeRoomsOfAnInstance, AreItsOwn) {
  auto bo = game.join("Bo");
  bo.does("try");
  EXPECT_EQ(bo.does("census"), "0 cabins");
  EXPECT_THAT(bo.does("board cabin 1"), AllOf(HasSubstr("A Cabin"), Not(HasSubstr("bead"))));
  restart();
  EXPECT_THAT(ada.does("look"), HasSubstr("bead"));
}

TEST_F(MadeRoomsOfAnInstance, GoWhenItCloses) {
  game.save();
  EXPECT_EQ(game.saved().places.size(), 1);
  EXPECT_THAT(ada.does("out"), HasSubstr("lost property"));
  game.save();
  EXPECT_THAT(game.saved().places, IsEmpty());
}

template <class Topic>
Topic last_topic_of(const Scenario::Player& player) {
  Topic found;
  for (const world::Delivery& delivery : player.deliveries()) {
    if (const auto* topic = delivery.message.as<Topic>()) found = *topic;
  }
  return found;
}

class MadeRoomsOnAPage : public Harbor {
 protected:
  /// Leaves the topics among the deliveries.
  void give(const std::string& line) {
    bo.types(line);
    game.advance(seconds(1));
  }

  static constexpr world::ClientTraits kPage{.map_panel = true, .topics = {.room = true, .scene = true}};
  Scenario::Player bo = game.join("Bo", kPage);
};

TEST_F(MadeRoomsOnAPage, HaveNumbersThatDifferAndLast) {
  give("board cabin 1");
  const std::int64_t first = last_topic_of<world::RoomInfo>(bo).number;
  give("board cabin 2");
  const std::int64_t second = last_topic_of<world::RoomInfo>(bo).number;
  EXPECT_NE(first, second);
  restart();
  bo = game.join("Bo", kPage);
  EXPECT_EQ(last_topic_of<world::RoomInfo>(bo).number, second);
}

TEST_F(MadeRoomsOnAPage, NeverTakeTheNumberOfOneThatIsUnmade) {
  give("board cabin 1");
  const std::int64_t first = last_topic_of<world::RoomInfo>(bo).number;
  tries("cabin(1):unmake()");
  restart();
  bo = game.join("Bo", kPage);
  give("board cabin 2");
  EXPECT_EQ(last_topic_of<world::RoomInfo>(bo).title, "A Cabin");
  EXPECT_NE(last_topic_of<world::RoomInfo>(bo).number, first);
}

TEST_F(MadeRoomsOnAPage, AreOnTheMapAndCanBeTraveledTo) {
  tries(
      "local one, two = inn:make_room('cabin', 1), inn:make_room('cabin', 2)\n"
      "one:link('north', two) two:link('south', one) one:set { title = 'The Galley' }");
  give("board cabin 1");
  give("north");
  const world::RoomGraph graph = last_topic_of<world::RoomGraph>(bo);
  ASSERT_EQ(graph.rooms.size(), 2);
  EXPECT_EQ(graph.rooms.back().title, "The Galley");
  give(graph.rooms.back().line);
  EXPECT_EQ(last_topic_of<world::RoomInfo>(bo).title, "The Galley");
  give("north");
  give("travel galley");
  EXPECT_EQ(last_topic_of<world::RoomInfo>(bo).title, "The Galley");
}

Lines pattern_findings(const std::string& toml, const std::string& script = "") {
  Zones zones{{"a.toml", toml}};
  if (!script.empty()) zones["a.lua"] = script;
  const world::LoadedZones loaded = load(zones);
  Lines messages;
  for (const world::Diagnostic& found : loaded.ok() ? lint(loaded) : loaded.diagnostics)
    messages.push_back(found.message);
  return messages;
}

TEST(Patterns, AreNoPlaces) {
  const std::string pattern = "\nrooms.cabin.pattern = true";
  for (const char* use : {"rooms.a.exits.in = 'cabin'", "entrance = 'cabin'\nrooms.a = {}",
                          "rooms.a = {}\nspawn = [{ gold = 1, at = 'cabin' }]"})
    EXPECT_THAT(pattern_findings(use + pattern),
                ElementsAre(StartsWith(R"("cabin" is a pattern, and no place)")))
        << use;
  EXPECT_THAT(pattern_findings("rooms.a = {}" + pattern, trying("e.actor:teleport('cabin')")),
              ElementsAre(StartsWith(R"("cabin" is a pattern)")));
}

TEST(Patterns, KeepTheIdsOfTheirRoomsFree) {
  EXPECT_THAT(pattern_findings("rooms.'a/b'.pattern = true"), ElementsAre(HasSubstr("cannot have / or :")));
  EXPECT_THAT(pattern_findings("rooms.a.pattern = true\nrooms.'a/1' = {}"),
              ElementsAre(HasSubstr("is kept for a room made")));
}

TEST(Patterns, AreCheckedForUseAndAWayOut) {
  const std::string zone = "rooms.a.ending = true\nrooms.cabin.pattern = true";
  EXPECT_THAT(pattern_findings(zone),
              ElementsAre(HasSubstr("no script makes a room"), HasSubstr("has no way out")));
  EXPECT_THAT(pattern_findings(zone, trying("zone:make_room('cabin', 1):link('out', 'a')")), IsEmpty());
  EXPECT_THAT(pattern_findings(zone, trying("zone:make_room('cabn', 1)")),
              ElementsAre(HasSubstr(R"(did you mean "cabin")")));
}

TEST(Patterns, LetALinkCountAsAWayIn) {
  const std::string zone = "rooms.a.ending = true\nrooms.b.exits.out = 'a'";
  EXPECT_THAT(pattern_findings(zone), ElementsAre(R"(the room "b" cannot be reached)"));
  EXPECT_THAT(pattern_findings(zone, trying("e.place:link('in', 'b')")), IsEmpty());
}

}  // namespace
}  // namespace riffle::test
