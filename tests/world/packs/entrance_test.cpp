// How a pack is joined to a game: the module `riffle/entrance`, and the exits that scripts reserve.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/scenario.hpp"

namespace riffle::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* kTwoRooms =
    "[rooms.gate]\ntitle = 'The Gate'\nexits.door = 'shed'\n[rooms.shed]\nexits.out = 'gate'\n";
constexpr const char* kTinyGrid = "map = '''\n-----\n|<..|\n-----\n'''\n";
constexpr const char* kTinyMaze = "[maze]\nshape = 'square'\nsize = [2, 2]\n";

/// One more pack, with a room of its name that an exit of its name leads to.
Zones with_annex(Zones zones, const std::string& name, const std::string& options = "") {
  zones[fmt::format("packs/{}/pack.toml", name)] = fmt::format(
      "name = '{0}'\nversion = '1.0.0'\n[options]\nfrom.default = ''\nexit.default = '{0}'\n", name);
  zones[fmt::format("packs/{0}/{0}.toml", name)] = fmt::format("[rooms.hall]\ntitle = 'In the {}'\n", name);
  zones[fmt::format("packs/{0}/{0}.lua", name)] =
      "require('riffle/entrance').add { to = 'hall', from = options.from, exit = options.exit, way_out = "
      "'out' }";
  zones[name + "_options.toml"] = fmt::format("[packs.{}]\n{}", name, options);
  return zones;
}

std::string entrance_fault_in(const Zones& zones) {
  const world::LoadedZones loaded = load(zones);
  return loaded.ok() ? "" : to_string(loaded.diagnostics.front());
}

TEST(Entrances, AnExitThatIsTakenStopsTheLoad) {
  EXPECT_THAT(entrance_fault_in(with_annex({{"yard.toml", kTwoRooms}}, "barn", "exit = 'Door'")),
              HasSubstr(R"([packs.barn] from, exit: yard:gate has an exit "Door" already)"));
  EXPECT_EQ(
      entrance_fault_in(with_annex({{"yard.toml", kTwoRooms}}, "barn", "exit = 'door'\nfrom = 'yard:shed'")),
      "");
}

TEST(Entrances, TwoPacksCannotHaveOneExit) {
  const Zones zones = with_annex({{"yard.toml", kTwoRooms}}, "barn");
  EXPECT_THAT(entrance_fault_in(with_annex(zones, "mill", "exit = 'barn'\nfrom = 'yard:gate'")),
              HasSubstr(R"(the pack "barn" and the pack "mill" both give yard:gate an exit "barn")"));
}

TEST(Entrances, TwoPacksCanSwapTheirExitsInOneReload) {
  const Zones yard{{"yard.toml", kTwoRooms}};
  Scenario game{with_annex(with_annex(yard, "barn"), "mill"), {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("barn"), HasSubstr("In the barn"));
  game.reload(with_annex(with_annex(yard, "barn", "exit = 'mill'"), "mill", "exit = 'barn'"));
  game.advance(world::seconds(1));
  ada.does("out");
  EXPECT_THAT(ada.does("barn"), HasSubstr("In the mill"));
  ada.does("out");
  EXPECT_THAT(ada.does("mill"), HasSubstr("In the barn"));
}

TEST(Entrances, APrivateZoneHasNone) {
  EXPECT_THAT(
      entrance_fault_in(with_annex({{"yard.toml", std::string{"private = true\n"} + kTwoRooms}}, "barn")),
      HasSubstr(R"(the zone "yard" is private)"));
}

TEST(Entrances, ADirectionIsRefusedInAMazeAndOnAGrid) {
  EXPECT_THAT(entrance_fault_in(with_annex({{"yard.toml", kTinyMaze}}, "barn", "exit = 'n'")),
              HasSubstr("is in a maze"));
  EXPECT_THAT(entrance_fault_in(with_annex({{"yard.toml", kTinyGrid}}, "barn", "exit = 'n'")),
              HasSubstr("is a direction"));
}

TEST(Entrances, ADirectionIsKnownInTheGamesLanguage) {
  const Zones zones{{"yard.toml", kTinyMaze}, {"language.toml", "[words]\nlanguage = 'es'\n"}};
  EXPECT_THAT(entrance_fault_in(with_annex(zones, "barn", "exit = 'norte'")), HasSubstr("is in a maze"));
}

TEST(Entrances, AtAHomeOnAGridTheWordIsACommandOfThatCell) {
  Scenario game{with_annex({{"yard.toml", kTinyGrid}}, "barn"), {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("look"), HasSubstr("From here you can also go by: barn"));
  EXPECT_THAT(ada.does("barn"), HasSubstr("In the barn"));
  EXPECT_THAT(ada.does("out"), HasSubstr("From here you can also go by: barn"));
  ada.does("east");
  EXPECT_THAT(ada.does("barn"), Not(HasSubstr("In the barn")));
}

TEST(Entrances, ItFollowsAHomeThatAReloadTurnsIntoAGrid) {
  Scenario game{with_annex({{"yard.toml", kTwoRooms}}, "barn"), {}};
  game.advance(world::seconds(1));
  game.reload(with_annex({{"yard.toml", kTinyGrid}}, "barn"));
  game.advance(world::seconds(1));
  EXPECT_THAT(game.join("Ada").does("barn"), HasSubstr("In the barn"));
}

TEST(Entrances, AVehiclesStopsAreCheckedAsItLoads) {
  const auto fault_of_stop = [](const std::string& stop) {
    const std::string options =
        fmt::format("[packs.vehicles]\nlifts.door.stops = ['yard:shed', '{}']\n", stop);
    return entrance_fault_in(with_packs(
        {{"yard.toml", kTwoRooms}, {"field.toml", kTinyGrid}, {"options.toml", options}}, {"vehicles"}));
  };
  EXPECT_THAT(fault_of_stop("field:x2y1"), HasSubstr("lifts.door.stops: field:x2y1 is a cell of a grid"));
  EXPECT_THAT(fault_of_stop("yard:gate"), HasSubstr(R"(yard:gate has an exit "door" already)"));
}

}  // namespace
}  // namespace riffle::test
