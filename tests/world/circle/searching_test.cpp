// Searches through the whole world, by number and by name.

#include "world/rulesets/circle/mechanics/searching.hpp"

#include "tests/world/circle/parlor.hpp"

namespace riffle::test {
namespace {

/// The parlor, and a zone that nobody visits with so many pebbles in it.
Zones parlor_beside_pebbles(int pebbles) {
  Zones zones = parlor_zones();
  zones["10.toml"] = fmt::format(
      "rooms.1000.title = 'The Beach'\nitems.1000 = {{ name = 'a pebble', circle.type = 'other' }}\n"
      "[circle]\nfirst = 1000\nlast = 1099\nresets = [{}]",
      fmt::join(std::vector<std::string>(static_cast<std::size_t>(pebbles),
                                         "{ item = 1000, room = 1000, limit = 999 }"),
                ","));
  return zones;
}

/// Of the second time, when what is worked out once for all is known.
std::int64_t work_beside_pebbles(int pebbles, const std::function<void(Scenario&, Scenario::Player&)>& deed) {
  Scenario game{parlor_beside_pebbles(pebbles), {}};
  Scenario::Player ada = game.join("Ada");
  ada.does("class warrior");
  EXPECT_EQ(game.count("10:1000"), pebbles);
  deed(game, ada);
  const world::WorkMeter meter;
  deed(game, ada);
  return meter.reading().units;
}

TEST(CensusOfAReset, DoesNotGrowWithThingsOfOtherKinds) {
  const auto reset = [](Scenario& game, Scenario::Player& /*ada*/) {
    EXPECT_THAT(game.order("reset 9"), testing::StartsWith("Reset"));
    EXPECT_EQ(game.game().world().kinds.all_of("9:900", game.game().world().things).size(), 1);
  };
  EXPECT_EQ(work_beside_pebbles(600, reset), work_beside_pebbles(20, reset));
}

TEST(TriggersSearchByName, DoesNotGrowWithThingsOfOtherKinds) {
  const auto search = [](Scenario& /*game*/, Scenario::Player& ada) { ada.does("do back moth"); };
  EXPECT_EQ(work_beside_pebbles(600, search), work_beside_pebbles(20, search));
}

class Searching : public Parlor {
 protected:
  Searching() : Parlor(zones_with("", "")) {}

  static Zones zones_with(std::string_view from, std::string_view to) {
    Zones zones = parlor_zones();
    zones["9.trg"] = world::replaced(zones["9.trg"], "say Shame on you, %actor.name%!", "mtransform 901");
    zones["9.trg"] = world::replaced(zones["9.trg"], "0 e 0\nboots", "0 d 0\nchange");
    for (const std::string_view name : {"moth", "parrot"}) {
      zones["9.toml"] = world::replaced(zones["9.toml"], fmt::format("\"the {}\"", name),
                                        fmt::format("'the {0}', keywords = '{0}'", name));
    }
    if (!from.empty()) zones["9.toml"] = world::replaced(zones["9.toml"], from, to);
    return zones;
  }

  std::size_t numbered(world::ThingKind kind, int number) {
    return world::circle::all_numbered(game.game().world(), kind, {number}).size();
  }
  std::size_t aliased(world::ThingKind kind, std::string_view word) {
    return world::circle::all_aliased(game.game().world(), kind, word).size();
  }
};

TEST_F(Searching, TellsMonstersFromItemsOfTheSameNumber) {
  EXPECT_EQ(numbered(world::ThingKind::item, 900), 1);
  EXPECT_EQ(numbered(world::ThingKind::monster, 900), 0);
}

TEST_F(Searching, FindsWhatHasComeSinceTheLastSearch) {
  EXPECT_EQ(aliased(world::ThingKind::monster, "mo"), 0);
  ada.does("do mob 901");
  EXPECT_EQ(aliased(world::ThingKind::monster, "mo"), 1);
}

TEST_F(Searching, GoesByEditedAliases) {
  EXPECT_EQ(aliased(world::ThingKind::item, "tripod"), 0);
  game.reload(zones_with("keywords = \"stool\"", "keywords = \"tripod\""));
  EXPECT_EQ(aliased(world::ThingKind::item, "tripod"), 1);
}

TEST_F(Searching, FindsAPlayersItemWhoseDefinitionIsGone) {
  ada.does("do item 904");
  game.reload(zones_with("items.904", "items.905"));
  EXPECT_EQ(aliased(world::ThingKind::item, "poker"), 1);
  EXPECT_EQ(numbered(world::ThingKind::item, 904), 1);
}

TEST_F(Searching, FindsATransformedMonsterByItsOldNumberAndItsNewName) {
  const auto expect_transformed = [&] {
    EXPECT_EQ(numbered(world::ThingKind::monster, 902), 1);
    EXPECT_EQ(numbered(world::ThingKind::monster, 901), 0);
    EXPECT_EQ(aliased(world::ThingKind::monster, "moth"), 1);
    EXPECT_EQ(aliased(world::ThingKind::monster, "parrot"), 0);
  };
  ada.does("do mob 902");
  EXPECT_EQ(aliased(world::ThingKind::monster, "parrot"), 1);
  ada.does("say change");
  expect_transformed();
  game.restart();
  expect_transformed();
}

}  // namespace
}  // namespace riffle::test
