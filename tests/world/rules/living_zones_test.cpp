#include "tests/world/scripts/scripted.hpp"

// Topics, loot, patrols, hours and flags.

namespace riffle::test {
namespace {

constexpr const char* kRow = R"(
rooms.a = { title = 'A', exits = { east = 'b' } }
rooms.b = { title = 'B', exits = { west = 'a', east = 'c' } }
rooms.c = { title = 'C', exits = { west = 'b' } }
items = { pearl = { value = 1 }, pebble = {} }
)";

Scenario row_with(const std::string& keys) { return zone_of(keys + kRow); }

Scenario row_with_sage(const std::string& keys, const std::string& more = "") {
  return row_with(
      fmt::format("spawn = [{{ monster = 'sage', at = 'a' }}]\nmonsters.sage = {{ hostile = false, {} }}\n{}",
                  keys, more));
}

/// From a new world's 8:00 until 20:00.
constexpr Ticks kUntilNight = seconds(24 * 60);

}  // namespace

TEST(Topics, AreAnsweredWhenAskedOrSaid) {
  Scenario game = row_with_sage("topics = { tides = 'They turn.' }");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("ask sage about tides"), HasSubstr("They turn."));
  EXPECT_THAT(ada.does("say What of the TIDES?"), HasSubstr("They turn."));
}

TEST(Topics, AreMarkedUnlessUnlisted) {
  Scenario game =
      row_with_sage("topics = { tides = 'They turn.', gold = [{ unlisted = true, say = 'Hush.' }] }");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("talk sage"), AllOf(HasSubstr("[tides]"), Not(HasSubstr("gold"))));
  EXPECT_THAT(ada.does("ask sage about gold"), HasSubstr("Hush."));
}

TEST(Topics, AnUnknownOneGetsTheList) {
  EXPECT_THAT(row_with_sage("topics = { tides = 'They turn.' }").join("Ada").does("ask sage about cheese"),
              AllOf(HasSubstr("nothing to say about that"), HasSubstr("[tides]")));
}

TEST(Loot, FollowsItsWeights) {
  Scenario game = row_with(
      "loot.t.entries = [{ item = 'pearl' }, { item = 'pebble', weight = 9 }]\n"
      "monsters.clam = { hostile = false, loot = 't' }\nspawn = [{ monster = 'clam', count = 200 }]");
  EXPECT_EQ(game.count("a:pearl") + game.count("a:pebble"), 200);
  EXPECT_THAT(game.count("a:pearl"), AllOf(testing::Gt(7), testing::Lt(40)));
}

TEST(Loot, ATableThatHoldsItselfIsAMistake) {
  EXPECT_FALSE(load({{"a.toml", std::string{"loot.t.entries = [{ table = 't' }]"} + kRow}}).ok());
}

TEST(Patrols, WalkToEachStopAndBack) {
  Scenario game = row_with_sage("patrol = ['a', 'c'], pace = '1s'");
  auto ada = game.join("Ada");
  ada.does("east");
  const Lines seen = read_within(game, ada, seconds(12));
  EXPECT_GE(times(seen, "leaves east"), 2);
  EXPECT_GE(times(seen, "leaves west"), 2);
}

TEST(Patrols, AnUnknownStopIsAMistake) {
  EXPECT_THAT(
      findings_in({{"a.toml",
                    std::string{"monsters.m.patrol = ['a', 'attic']\nspawn = [{ monster = 'm' }]"} + kRow}}),
      Contains(HasSubstr("attic")));
}

TEST(Hours, AShopOpensAtNight) {
  Scenario game = row_with_sage("shop = { sells = ['pearl'], hours = 'night', closed = 'After dark.' }");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("list"), HasSubstr("After dark."));
  EXPECT_THAT(ada.does("buy pearl"), HasSubstr("After dark."));
  game.advance(kUntilNight);
  EXPECT_THAT(ada.does("list"), HasSubstr("a pearl"));
}

TEST(Hours, ASpawnComesAndGoes) {
  Scenario game =
      row_with("monsters.owl.hostile = false\nspawn = [{ monster = 'owl', at = 'a', hours = 'night' }]");
  game.join("Ada");
  EXPECT_EQ(game.count("a:owl"), 0);
  game.advance(seconds(24 * 60 + 1));
  EXPECT_EQ(game.count("a:owl"), 1);
  game.advance(kUntilNight);
  EXPECT_EQ(game.count("a:owl"), 0);
}

TEST(Hours, AnEffectWaitsForItsOwn) {
  Scenario game = row_with_sage("effects = [{ hours = '20-22', message = 'Yawn.', otherwise = 'Later.' }]");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("talk sage"), HasSubstr("Later."));
  game.advance(kUntilNight);
  EXPECT_THAT(ada.does("talk sage"), HasSubstr("Yawn."));
}

TEST(Hours, TheTimeOutlastsARestart) {
  Scenario game = row_with("");
  game.advance(kUntilNight);
  game.restart();
  EXPECT_THAT(game.join("Ada").does("time"), HasSubstr("20:00"));
}

TEST(Flags, AreSetTestedAndSaved) {
  Scenario game = row_with_sage(
      "effects = [{ has_flag = 'met', message = 'Again!', last = true }, { set_flag = 'met', message = "
      "'Who?' }]");
  EXPECT_THAT(game.join("Ada").does("talk sage"), HasSubstr("Who?"));
  game.restart();
  EXPECT_THAT(game.join("Ada").does("talk sage"), HasSubstr("Again!"));
  EXPECT_THAT(game.join("Bram").does("talk sage"), HasSubstr("Who?"));
}

TEST(Experience, IsAnOutcomeAndACondition) {
  Scenario game = row_with_sage(
      "effects = [{ has_experience = 20, message = 'Wise.', last = true }, { give_experience = 10 }]");
  auto ada = game.join("Ada");
  ada.does("talk sage");
  EXPECT_THAT(ada.does("talk sage"), Not(HasSubstr("Wise.")));
  EXPECT_THAT(ada.does("talk sage"), HasSubstr("Wise."));
}

}  // namespace riffle::test
