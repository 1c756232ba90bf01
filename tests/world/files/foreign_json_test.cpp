#include <gmock/gmock.h>

#include "tests/support/program.hpp"
#include "tests/support/scenario.hpp"

// What the loader says when another game's JSON is given to it as a zone.

namespace riffle::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Lines said_of_json(const std::string& json) {
  Lines lines;
  for (const world::Diagnostic& one : load({{"a.json", json}}).diagnostics) lines.push_back(to_string(one));
  return lines;
}

auto points_to_importer() { return Contains(HasSubstr("riffle import json a.json --out DIR")); }

}  // namespace

TEST(ForeignJson, OnlyTheFirstMistakesFollowTheAdvice) {
  EXPECT_THAT(
      said_of_json(R"({
    "hall": {"name": "Hall", "items": ["lamp"], "exits": {"up": "loft"}},
    "loft": {"name": "Loft", "items": ["rope"], "exits": {"down": "nowhere"}}})"),
      ElementsAre("a.json:1:1: error: these look like rooms from another game; to convert them, run: riffle "
                  "import json a.json --out DIR",
                  HasSubstr(R"(2:14: error: unknown key "name")"), HasSubstr(R"(unknown key "items")"),
                  HasSubstr(R"(3:14: error: unknown key "name")")));
}

TEST(ForeignJson, AListOfRoomsIsRecognized) {
  EXPECT_THAT(said_of_json(R"([{"id": "hall"}])"), points_to_importer());
}

TEST(ForeignJson, AListUnderRoomsIsRecognized) {
  EXPECT_THAT(said_of_json(contents_of("tests/fixtures/adventures/manor.json")), points_to_importer());
}

TEST(ForeignJson, AWrappedAdventureIsRecognized) {
  EXPECT_THAT(said_of_json(contents_of("tests/fixtures/adventures/island.json")), points_to_importer());
}

TEST(ForeignJson, AListOfExitsIsRecognized) {
  EXPECT_THAT(said_of_json(R"({"hall": {"exits": [{"dir": "up", "to": "hall"}]}})"), points_to_importer());
}

TEST(ForeignJson, DirectionsBesideADescriptionAreRecognized) {
  EXPECT_THAT(said_of_json(R"({"hall": {"description": "Bare.", "up": "hall"}})"), points_to_importer());
}

TEST(ForeignJson, NamesThatWouldPassForExitsLoadWithAWarning) {
  const std::string json = R"({"hall": {"name": "hall", "up": "loft"}, "loft": {"name": "loft"}})";
  EXPECT_TRUE(load({{"a.json", json}}).ok());
  EXPECT_THAT(said_of_json(json), ElementsAre(HasSubstr("warning: these look like rooms from another game")));
}

TEST(ForeignJson, ASlipInOneRoomOfOursIsOnlyASlip) {
  EXPECT_THAT(said_of_json(R"({"hall": {"name": "Hall", "exits": {}}, "loft": {"title": "Loft"}})"),
              ElementsAre(HasSubstr(R"(unknown key "name")")));
}

TEST(ForeignJson, ARoomOfOursMayBeCalledPlaces) {
  EXPECT_THAT(said_of_json(R"({"places": {"exits": {"up": "places"}}})"), IsEmpty());
}

TEST(ForeignJson, AListOfNumbersIsNotSentToTheImporter) {
  EXPECT_THAT(said_of_json("[1, 2]"), Not(points_to_importer()));
}

}  // namespace riffle::test
