#include <gmock/gmock.h>

#include "tests/support/scenario.hpp"

// One value, as people and spreadsheets write it.

namespace riffle::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

world::ZoneDef toml_zone(const std::string& toml) { return *defs_of({{"a.toml", toml}})->zone("a"); }
world::ZoneDef json_zone(const std::string& json) { return *defs_of({{"a.json", json}})->zone("a"); }

std::string only_mistake(const std::string& file, const std::string& text) {
  const world::LoadedZones loaded = load({{file, text}});
  if (loaded.diagnostics.size() != 1) return std::to_string(loaded.diagnostics.size()) + " mistakes";
  return to_string(loaded.diagnostics.front());
}

}  // namespace

TEST(Spellings, AChoiceIsReadInAnyCase) {
  EXPECT_EQ(toml_zone("maze = { shape = 'Hex', size = [2, 2] }").maze->shape, world::Shape::hex);
}

TEST(Spellings, AChoiceIsReadWithBlanksAroundIt) {
  EXPECT_EQ(toml_zone("maze = { shape = ' hex ', size = [2, 2] }").maze->shape, world::Shape::hex);
}

TEST(Spellings, AChoiceIsReadWithANoBreakSpace) {
  EXPECT_EQ(toml_zone("maze = { shape = 'hex\xC2\xA0', size = [2, 2] }").maze->shape, world::Shape::hex);
}

TEST(Spellings, AChoiceThatStandsForATableIsReadInAnyCase) {
  const world::ZoneDef zone = toml_zone("rooms.hall.exits.up = { to = 'hall', door = 'LOCKED' }");
  EXPECT_EQ(zone.rooms.at(0).exits[0].door->state, world::DoorState::locked);
}

TEST(Spellings, AWrongChoiceIsQuotedAsItWasWritten) {
  EXPECT_THAT(only_mistake("a.toml", "maze = { shape = 'Squar', size = [2, 2] }"),
              EndsWith(R"(not "Squar"; did you mean "square"?)"));
}

TEST(Spellings, AWholeNumberMayHaveAPointInToml) {
  EXPECT_EQ(toml_zone("name = 'a'\ndepth = 20.0").depth, 20);
}

TEST(Spellings, AWholeNumberMayHaveAPointInJson) {
  EXPECT_EQ(json_zone(R"({"name": "a", "depth": 20.0})").depth, 20);
}

TEST(Spellings, AWholeNumberMayHaveAnExponent) {
  EXPECT_EQ(json_zone(R"({"name": "a", "depth": 2.00E+01})").depth, 20);
}

TEST(Spellings, AMazesSizeMayHavePoints) {
  const world::MazeDef maze = *toml_zone("maze = { shape = 'cube', size = [4.0, 3.0, 2.0] }").maze;
  EXPECT_THAT((std::array{maze.width, maze.height, maze.levels}), testing::ElementsAre(4, 3, 2));
}

TEST(Spellings, ANumberInPlaceOfDiceMayHaveAPoint) {
  EXPECT_EQ(toml_zone("monsters.rat.hp = 20.0").monsters.at("rat")->hp.most(), 20);
}

TEST(Spellings, ARoomsNumberMayHaveAPoint) {
  EXPECT_EQ(json_zone(R"({"1": {"up": 2.0}, "2": {}})").rooms.at(0).exits[0].to.spot, "2");
}

TEST(Spellings, AFractionIsRefusedWhereAWholeNumberIsWanted) {
  EXPECT_EQ(only_mistake("a.toml", "name = 'a'\ndepth = 20.5"),
            R"(a.toml:2:9: error: "depth" must be a whole number from 0 to 1000, not 20.5)");
}

TEST(Spellings, AFractionIsRefusedInAMazesSize) {
  EXPECT_THAT(only_mistake("a.toml", "maze = { shape = 'hex', size = [2.5, 2] }"),
              HasSubstr(R"("size" must be)"));
}

TEST(Spellings, AWholeNumberWithAPointKeepsItsBounds) {
  EXPECT_THAT(only_mistake("a.toml", "name = 'a'\ndepth = 1001.0"), HasSubstr("from 0 to 1000"));
}

TEST(Spellings, WhatNoIntegerHoldsIsRefused) {
  for (const std::string number : {"nan", "inf", "-inf", "1e300"})
    EXPECT_THAT(only_mistake("a.toml", "monsters.rat.hp = " + number), HasSubstr(R"("hp" must be)"))
        << number;
}

TEST(Spellings, ANumberInQuotesIsToldToLoseThem) {
  EXPECT_THAT(only_mistake("a.toml", "name = 'a'\ndepth = '12'"), EndsWith(R"(without quotes, not "12")"));
}

TEST(Spellings, DiceAreReadWithBlanksAroundThem) {
  EXPECT_EQ(toml_zone("monsters.rat.hp = ' 2D4 '").monsters.at("rat")->hp.most(), 8);
}

TEST(Spellings, ADurationIsReadInAnyCaseAndWithBlanks) {
  EXPECT_EQ(toml_zone("name = 'a'\nreset.every = ' 10M '").reset.every, world::seconds(600));
}

TEST(Spellings, JsonMayBeIndentedWithNoBreakSpaces) {
  EXPECT_EQ(json_zone("{\n\xC2\xA0\xC2\xA0\"name\":\xC2\xA0\"Mill\"\n}").name, "Mill");
}

}  // namespace riffle::test
