#include "tests/support/program.hpp"
#include "tests/world/files/imported.hpp"
#include "world/tools/lint/lint.hpp"

namespace riffle::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

world::Imported from_json(const std::string& json) { return world::import_json("a.json", json); }
Lines json_exits(const std::string& json) { return imported_exits(from_json(json)); }
std::string json_refusal(const std::string& json) { return refusal_by(world::import_json, "a.json", json); }

world::Imported from_adventure(const std::string& name) {
  return from_json(contents_of("tests/fixtures/adventures/" + name));
}

/// A hall, with these members, and a loft.
std::string hall_with(const std::string& members) {
  return fmt::format(R"({{"hall": {{"description": "Bare.", {}}}, "loft": {{"name": "The Loft"}}}})",
                     members);
}

/// Each as "name in room".
Lines json_items(const std::string& json) {
  const auto defs = defs_of(from_json(json).files);
  Lines items;
  for (const world::SpawnDef& spawn : defs->zone("a")->spawns)
    items.push_back(fmt::format("{} in {}", defs->item(spawn.item->key)->name, spawn.at->spot));
  return items;
}

}  // namespace

TEST(JsonImport, AnAdventureCanBePlayed) {
  Scenario game{from_adventure("manor.json").files, {.start = "a"}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("open north"), HasSubstr("locked"));
  ada.does_all({"take key", "unlock north", "open north"});
  EXPECT_THAT(ada.does("north"), HasSubstr("Ledgers line the walls."));
}

TEST(JsonImport, WhatItWritesHasNoWarnings) {
  EXPECT_THAT(lint(load(from_adventure("manor.json").files)), IsEmpty());
  EXPECT_THAT(lint(load(from_adventure("island.json").files)), IsEmpty());
}

TEST(JsonImport, TheAdventuresTitleNamesTheZone) {
  EXPECT_EQ(imported_zone(from_adventure("manor.json")).name, "The Manor");
}

TEST(JsonImport, ARoomsNameIsItsTitle) {
  EXPECT_EQ(imported_zone(from_json(R"({"hall": {"name": "Great Hall"}})")).rooms.at(0).title.text().chars,
            "Great Hall");
}

TEST(JsonImport, KeysAreReadInAnyCaseOrStyle) {
  EXPECT_EQ(imported_zone(from_json(R"({"Rooms": [{"ID": 1, "Long_Description": "Bare."}]})"))
                .rooms.at(0)
                .description.text()
                .chars,
            "Bare.");
}

TEST(JsonImport, ADescriptionMayBeAListOfLines) {
  EXPECT_EQ(imported_zone(from_adventure("island.json")).rooms.at(0).description.text().chars,
            "Weed hangs from the rocks.");
}

TEST(JsonImport, ADarkRoomStaysDark) {
  EXPECT_TRUE(imported_zone(from_adventure("island.json")).rooms.at(0).dark);
}

TEST(JsonImport, BracesDoNotBecomeColors) {
  EXPECT_EQ(
      imported_zone(from_json(R"([{"desc": "A {red} \"sign\"."}])")).rooms.at(0).description.text().chars,
      "A {red} \"sign\".");
}

TEST(JsonImport, AListOfRoomsWithIdsIsRead) {
  EXPECT_THAT(json_exits(R"([{"id": 7, "exits": {"up": 3.0}}, {"id": 3, "exits": {"down": "7"}}])"),
              ElementsAre("7 up 3", "3 down 7"));
}

TEST(JsonImport, RoomsMayBeInsideAWrapper) {
  EXPECT_THAT(imported_exits(from_adventure("island.json")),
              ElementsAre("cove east beach", "beach west cove"));
}

TEST(JsonImport, ARoomMayBeCalledMap) {
  EXPECT_THAT(json_exits(R"({"map": {"exits": {"out": "hall"}}, "hall": {}})"), ElementsAre("map out hall"));
}

TEST(JsonImport, RoomsWithoutIdsAreNumberedFromZero) {
  const world::Imported imported =
      from_json(R"([{"name": "Wood", "exits": {"east": 1}}, {"name": "Wood", "exits": {"west": 0}}])");
  EXPECT_THAT(imported_exits(imported), ElementsAre("wood east wood_2", "wood_2 west wood"));
  EXPECT_THAT(imported.report, Contains("The rooms have no ids, so they were numbered from 0."));
}

TEST(JsonImport, RoomsAreNumberedFromOneIfAnExitReachesTheirCount) {
  EXPECT_THAT(json_exits(R"([{"name": "Hall", "n": 0, "u": 2}, {"name": "Loft", "d": 1}])"),
              ElementsAre("hall up loft", "loft down hall"));
}

TEST(JsonImport, ExitsMayBeAListOfObjects) {
  EXPECT_THAT(json_exits(hall_with(R"("exits": [{"direction": "Up", "target": "loft"}])")),
              ElementsAre("hall up loft"));
}

TEST(JsonImport, ExitsMayBeAListOfPairs) {
  EXPECT_THAT(json_exits(hall_with(R"("exits": [["up", "loft"], {"east": "loft"}])")),
              ElementsAre("hall up loft", "hall east loft"));
}

TEST(JsonImport, AnExitWithNoNameIsNamedAfterItsRoom) {
  EXPECT_THAT(json_exits(hall_with(R"("exits": ["loft"])")), ElementsAre("hall the loft loft"));
}

TEST(JsonImport, ExitsMayBeChoices) {
  EXPECT_THAT(json_exits(hall_with(R"("choices": [{"text": "Climb up", "next": "loft"}])")),
              ElementsAre("hall Climb up loft"));
}

TEST(JsonImport, ExitsMayBeKeysOfTheRoom) {
  EXPECT_THAT(json_exits(hall_with(R"("north": "loft", "u_to": "loft")")),
              ElementsAre("hall north loft", "hall up loft"));
}

TEST(JsonImport, ExitsMayBeListedApartFromTheRooms) {
  EXPECT_THAT(
      json_exits(
          R"({"nodes": [{"id": "a"}, {"id": "b"}], "edges": [{"from": "a", "to": "b", "label": "hop"}]})"),
      ElementsAre("a hop b"));
}

TEST(JsonImport, ARoomMayBeOnlyItsNeighbors) {
  EXPECT_THAT(json_exits(R"({"hall": ["loft"], "loft": ["hall"]})"),
              ElementsAre("hall loft loft", "loft hall hall"));
}

TEST(JsonImport, ARoomMayBeOnlyItsExits) {
  EXPECT_THAT(json_exits(R"({"hall": {"ladder": "loft"}, "loft": {}})"), ElementsAre("hall ladder loft"));
}

TEST(JsonImport, AnExitMayNameItsRoomByTitle) {
  EXPECT_THAT(json_exits(hall_with(R"("up": " the LOFT")")), ElementsAre("hall up loft"));
}

TEST(JsonImport, TheUsualWaysToSayNoExitAreNoLoss) {
  EXPECT_THAT(
      from_json(hall_with(R"("exits": {"n": null, "s": "", "e": 0, "w": -1, "u": false, "d": "None"})"))
          .report,
      ElementsAre("Imported 2 rooms, 0 exits and 0 items."));
}

TEST(JsonImport, ARoomWithNoWayOutIsAnEnding) {
  EXPECT_TRUE(imported_zone(from_json(hall_with(R"("up": "loft")"))).rooms.at(1).ending);
}

TEST(JsonImport, TheStartBecomesTheEntrance) {
  EXPECT_EQ(imported_zone(from_adventure("manor.json")).entrance, "hall");
}

TEST(JsonImport, ThePlayersLocationBecomesTheEntrance) {
  EXPECT_EQ(imported_zone(from_adventure("island.json")).entrance, "beach");
}

TEST(JsonImport, ARoomMayMarkItselfAsTheStart) {
  EXPECT_EQ(imported_zone(from_json(R"([{"name": "Hall"}, {"name": "Loft", "start": true}])")).entrance,
            "loft");
}

TEST(JsonImport, ItemsMayBeAListOfNames) {
  EXPECT_THAT(json_items(hall_with(R"("items": ["lamp", "old_rope", "boots", "bag of nails", "the Crown"])")),
              ElementsAre("a lamp in hall", "an old rope in hall", "some boots in hall",
                          "a bag of nails in hall", "the Crown in hall"));
}

TEST(JsonImport, TwoItemsOfOneNameKeepTheirDescriptions) {
  const world::ZoneDef zone = imported_zone(from_json(
      hall_with(R"("items": [{"name": "note", "desc": "Run."}, {"name": "note", "desc": "Hide."}])")));
  EXPECT_EQ(zone.items.at("note")->description.text().chars, "Run.");
  EXPECT_EQ(zone.items.at("note_2")->description.text().chars, "Hide.");
}

TEST(JsonImport, ItemsMayBeDefinedApartFromTheRooms) {
  EXPECT_THAT(json_items(contents_of("tests/fixtures/adventures/island.json")),
              ElementsAre("an oar in cove", "a net in beach"));
}

TEST(JsonImport, AnItemThatCannotBeTakenIsFixed) {
  EXPECT_TRUE(imported_zone(from_json(hall_with(R"("items": {"well": {"takeable": false}})")))
                  .items.at("well")
                  ->fixed);
}

TEST(JsonImport, AnUnknownKeyIsReportedOnce) {
  EXPECT_THAT(
      from_json("[\n{\"name\": \"A\", \"npcs\": [1], \"traps\": []},\n{\"name\": \"B\", \"npcs\": [2]}]")
          .report,
      ElementsAre("Imported 2 rooms, 0 exits and 0 items.",
                  R"(Left out, at line 2: the key "npcs" of 2 rooms.)"));
}

TEST(JsonImport, AKnownKeyOfAnotherTypeIsReported) {
  EXPECT_THAT(from_json(R"([{"name": "A", "description": {"day": "Bright."}}])").report,
              Contains(R"(Left out, at line 1: the key "description" of this room.)"));
}

TEST(JsonImport, AnExitToNoRoomIsReported) {
  EXPECT_THAT(from_json(hall_with("\n\"up\": \"roof\"")).report,
              Contains(R"(Left out, at line 2: an exit to "roof", which is no room.)"));
}

TEST(JsonImport, AnExitWithNoTargetIsReported) {
  EXPECT_THAT(from_json(hall_with(R"("exits": [{"dir": "up", "whither": "loft"}])")).report,
              Contains(HasSubstr(R"(the exit "up", which has no "to")")));
}

TEST(JsonImport, AnItemInNoRoomIsReported) {
  EXPECT_THAT(from_json(R"({"items": ["lamp"], "rooms": [{"name": "Hall"}]})").report,
              Contains(R"(Left out, at line 1: the item "lamp", which is in no room.)"));
}

TEST(JsonImport, ALockThatNothingCouldOpenIsLeftOut) {
  const world::Imported imported = from_json(hall_with(R"("exits": {"up": {"to": "loft", "locked": true}})"));
  EXPECT_FALSE(imported_zone(imported).rooms.at(0).exits[0].door.has_value());
  EXPECT_THAT(imported.report, Contains(HasSubstr(R"(the lock of the exit "up")")));
}

TEST(JsonImport, BrokenJsonIsRefusedWithItsPlace) {
  EXPECT_EQ(json_refusal("[\n{'id': 1}]"),
            R"(a.json:2:2: error: expected a key in double quotes, but found "'id'")");
}

TEST(JsonImport, AKeyGivenTwiceIsRefused) {
  EXPECT_EQ(json_refusal("{\"a\": {\"name\": \"A\"},\n\"a\": {}}"),
            R"(a.json:2:1: error: the key "a" is given twice)");
}

TEST(JsonImport, JsonWithNoRoomsIsRefused) {
  for (const std::string json :
       {"[]", "{}", "7", R"({"rooms": []})", R"({"name": "tool", "scripts": {"build": "make"}})"})
    EXPECT_THAT(json_refusal(json), StartsWith("a.json:1:1: error: there are no rooms here")) << json;
}

TEST(JsonImport, ARoomThatIsNoObjectIsRefused) {
  EXPECT_EQ(json_refusal("[{\"id\": 1},\n7]"),
            "a.json:2:1: error: a room must be an object, between { and }");
}

TEST(JsonImport, ExitsInOneTextAreRefused) {
  EXPECT_THAT(json_refusal(hall_with(R"("exits": "up, north")")),
              HasSubstr("the exits must be a list or an object"));
}

TEST(JsonImport, AnExitThatNamesNoRoomIsRefused) {
  EXPECT_THAT(json_refusal(hall_with(R"("exits": {"up": 1.5})")),
              HasSubstr("an exit must be the id, name or number of a room"));
}

TEST(JsonImport, TwoRoomsWithOneIdAreRefused) {
  EXPECT_EQ(json_refusal("[{\"id\": 1},\n{\"id\": 1}]"),
            R"(a.json:2:1: error: an earlier room has the id "1" too)");
}

TEST(JsonImport, AnExitToANameThatTwoRoomsHaveIsRefused) {
  EXPECT_THAT(json_refusal("[{\"name\": \"Wood\", \"up\": \"Wood\"},\n{\"name\": \"Wood\"}]"),
              HasSubstr("could be the room at line 1 or the one at line 2"));
}

TEST(JsonImport, AnExitThatLeadsToTwoRoomsIsRefused) {
  EXPECT_THAT(json_refusal(hall_with(R"("exits": {"u": "loft", "up": "hall"})")),
              HasSubstr(R"(the exit "up" is given twice)"));
}

TEST(JsonImport, AStartThatIsNoRoomIsRefused) {
  EXPECT_EQ(json_refusal(R"({"start": "roof", "rooms": [{"name": "Hall"}]})"),
            R"(a.json:1:11: error: there is no room "roof" to start in)");
}

TEST(JsonImport, AnIdMayBeAsLongAsAZoneAllows) {
  const auto with_id = [](std::size_t bytes) {
    return fmt::format(R"([{{"id": "{}", "name": "A"}}])", std::string(bytes, 'a'));
  };
  EXPECT_TRUE(load(from_json(with_id(200)).files).ok());
  EXPECT_THAT(json_refusal(with_id(201)), HasSubstr("cannot be a name"));
}

TEST(JsonImport, ATextMayBeAsLongAsAZoneAllows) {
  const auto with_text = [](std::size_t bytes) {
    return fmt::format(R"([{{"desc": "{}"}}])", std::string(bytes, 'a'));
  };
  EXPECT_TRUE(load(from_json(with_text(16'384)).files).ok());
  EXPECT_THAT(json_refusal(with_text(16'385)), HasSubstr("over the limit of 16384 bytes"));
}

}  // namespace riffle::test
