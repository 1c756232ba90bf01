// Levels that hold too much to be dealt anew, reset or emptied in one tick.

#include <ranges>

#include "tests/world/play/play.hpp"
#include "world/base/words.hpp"

namespace riffle::test {
namespace {

constexpr int kCrammed = 600;
constexpr world::Work kCrammedBudget{2000};
constexpr std::string_view kCrammedKinds =
    "items.pea = {}\nmonsters.ant = { hostile = false, pace = '1h' }\n";

/// A maze on a grid with so many peas, and as many ants.
Zones crammed_field(int count = kCrammed, std::string_view more = "") {
  return {{"hall.toml", "rooms.hall.exits.in = 'field'"},
          {"field.toml",
           fmt::format("kind = 'grid'\nback = 'hall'\nmaze = {{ shape = 'square', size = [30, 30] }}\n"
                       "spawn = [{{ item = 'pea', count = {0} }}, {{ monster = 'ant', count = {0} }}]\n"
                       "{1}{2}",
                       count, kCrammedKinds, more)}};
}

Zones field_that_is_one_room() {
  return {{"hall.toml", "rooms.hall.exits.in = 'field'"}, {"field.toml", "[rooms.bare]"}};
}

class CrammedLevel : public testing::Test {
 protected:
  explicit CrammedLevel(const Zones& zones = crammed_field())
      : game{zones, {.start = "hall", .work = kCrammedBudget}} {}

  world::Level* field() { return game.game().world().level({world::InstanceId{}, "field"}); }
  int peas() { return game.count("field:pea"); }
  int ants() { return game.count("field:ant"); }
  void let_it_finish() {
    for (int second = 0; second < 20; ++second) game.advance(seconds(1));
  }

  std::map<world::ThingSerial, world::Spot> spots() {
    std::map<world::ThingSerial, world::Spot> all;
    for (const world::Thing* thing : game.game().world().things.all()) {
      if (!thing->is_player() && thing->place()) all[thing->serial] = thing->place().spot;
    }
    return all;
  }

  /// The most things that any one tick moves or destroys, until all is done. The world is sound after each.
  std::ptrdiff_t most_changed_in_a_tick() {
    std::ptrdiff_t most = 0;
    for (int tick = 0; tick < 60; ++tick) {
      const auto before = spots();
      game.advance({1});
      const auto after = spots();
      most = std::max(most, std::ranges::count_if(before, [&](const auto& was) {
                        return !after.contains(was.first) || after.at(was.first) != was.second;
                      }));
      if (tick % 4 == 0) {
        EXPECT_THAT(game.game().broken_invariants(), IsEmpty());
      }
    }
    return most;
  }

  /// Lets the work begin, and go on for a little.
  void get_under_way() { game.advance({3}); }

  Scenario game;
};

TEST_F(CrammedLevel, IsDealtAnewAFewThingsAtATimeWithNothingInAWall) {
  const std::uint64_t old_shape = field()->layout->shape_hash();
  EXPECT_EQ(game.order("reset field"), "");
  const std::ptrdiff_t most = most_changed_in_a_tick();
  EXPECT_GT(most, 0);
  EXPECT_LT(most, 70);
  EXPECT_NE(field()->layout->shape_hash(), old_shape);
  EXPECT_THAT(game.late_verdict(), StartsWith("Reset field"));
}

TEST_F(CrammedLevel, KeepsTheSameThingsThroughADeal) {
  const auto before = spots();
  game.order("reset field");
  let_it_finish();
  EXPECT_NE(spots(), before);
  EXPECT_TRUE(std::ranges::equal(spots() | std::views::keys, before | std::views::keys));
}

TEST_F(CrammedLevel, MovesPlayersOnlyWithTheWalls) {
  auto ada = game.join("Ada");
  ada.does("in");
  const world::Thing& body = *game.game().world().player(ada.id);
  const world::Place stood_at = body.place();
  const std::uint64_t old_shape = field()->layout->shape_hash();
  game.order("reset field");
  get_under_way();
  EXPECT_EQ(field()->layout->shape_hash(), old_shape);
  EXPECT_EQ(body.place(), stood_at);
  let_it_finish();
  EXPECT_NE(field()->layout->shape_hash(), old_shape);
  EXPECT_THAT(game.game().broken_invariants(), IsEmpty());
}

TEST_F(CrammedLevel, LosesAndDoublesNothingByARestartInTheMiddleOfADeal) {
  const auto before = spots();
  game.order("reset field");
  get_under_way();
  ASSERT_NE(spots(), before);
  ASSERT_EQ(game.late_verdict(), "");
  game.restart();
  EXPECT_TRUE(std::ranges::equal(spots() | std::views::keys, before | std::views::keys));
  EXPECT_THAT(game.game().broken_invariants(), IsEmpty());
}

TEST_F(CrammedLevel, FollowsAnEditThatOvertakesItsDeal) {
  game.order("reset field");
  get_under_way();
  game.reload(crammed_field(400));
  let_it_finish();
  EXPECT_EQ(peas(), 400);
  EXPECT_EQ(ants(), 400);
  EXPECT_THAT(game.late_verdict(), StartsWith("Reset field"));
}

TEST_F(CrammedLevel, AnswersAResetIfItsZoneIsRemovedMeanwhileAndSleepsWhole) {
  game.order("reset field");
  get_under_way();
  game.reload({{"hall.toml", "[rooms.hall]"}});
  EXPECT_THAT(game.late_verdict(), StartsWith("failed: That zone was closed"));
  EXPECT_THAT(game.game().world().deals, IsEmpty());
  game.reload(crammed_field());
  let_it_finish();
  EXPECT_EQ(peas() + ants(), 2 * kCrammed);
}

TEST_F(CrammedLevel, IsEmptiedAFewThingsAtATimeWhenItsDefinitionsGo) {
  game.reload(field_that_is_one_room());
  EXPECT_EQ(peas() + ants(), 2 * kCrammed);
  EXPECT_LT(most_changed_in_a_tick(), 70);
  EXPECT_EQ(peas() + ants(), 0);
  EXPECT_EQ(field()->grid(), nullptr);
}

TEST_F(CrammedLevel, IsEmptiedAFewThingsAtATimeWhenItsSpawnsShrink) {
  game.reload(crammed_field(10));
  EXPECT_LT(most_changed_in_a_tick(), 70);
  EXPECT_EQ(peas(), 10);
  EXPECT_EQ(ants(), 10);
}

TEST_F(CrammedLevel, IsEmptyAfterARestartInTheMiddleOfEmptyingIt) {
  game.reload(field_that_is_one_room());
  get_under_way();
  ASSERT_THAT(peas() + ants(), AllOf(testing::Gt(0), testing::Lt(2 * kCrammed)));
  game.restart();
  EXPECT_EQ(peas() + ants(), 0);
}

TEST_F(CrammedLevel, IsFullAgainIfTheEditThatEmptiesItIsTakenBack) {
  game.reload(field_that_is_one_room());
  get_under_way();
  ASSERT_LT(peas() + ants(), 2 * kCrammed);
  game.reload(crammed_field());
  let_it_finish();
  EXPECT_EQ(peas(), kCrammed);
  EXPECT_EQ(ants(), kCrammed);
}

TEST_F(CrammedLevel, GivesItsMonstersTheirEditedDefinition) {
  Zones zones = crammed_field();
  zones["field.toml"] = world::replaced(zones["field.toml"], "hostile = false", "hostile = true");
  game.reload(zones);
  let_it_finish();
  EXPECT_EQ(field()->hostiles, kCrammed);
}

class CrammedInstance : public CrammedLevel {
 protected:
  CrammedInstance() : CrammedLevel(crammed_field(kCrammed, "private = true")) {
    ada.does("in");
    let_it_finish();
  }
  std::size_t levels() { return game.game().world().levels.size(); }
  void leave() { ada.does("up"); }

  Scenario::Player ada = game.join("Ada");
};

TEST_F(CrammedInstance, IsClearedAwayAFewThingsAtATime) {
  leave();
  ASSERT_EQ(game.game().counts().instances, 0);
  EXPECT_GT(peas() + ants(), kCrammed);
  EXPECT_LT(most_changed_in_a_tick(), 70);
  EXPECT_EQ(peas() + ants(), 0);
  EXPECT_EQ(levels(), 1);
}

TEST_F(CrammedInstance, IsGoneAfterARestartInTheMiddleOfThat) {
  leave();
  get_under_way();
  ASSERT_EQ(levels(), 2);
  game.restart();
  let_it_finish();
  EXPECT_EQ(peas() + ants(), 0);
  EXPECT_EQ(levels(), 1);
}

TEST_F(CrammedInstance, IsGoneAfterAnEditInTheMiddleOfThat) {
  leave();
  ASSERT_EQ(levels(), 2);
  game.reload(crammed_field(1, "private = true"));
  EXPECT_EQ(peas() + ants(), 0);
  EXPECT_EQ(levels(), 1);
}

TEST_F(CrammedInstance, IsNotReturnedToOnceItHasExpired) {
  ada.does("quit");
  game.advance(Ticks{seconds(86'400).count + 2});
  ASSERT_EQ(game.game().counts().instances, 0);
  ASSERT_EQ(levels(), 2);
  EXPECT_THAT(game.join("Ada").does("look"), StartsWith("Hall"));
}

TEST(CrammedBags, CountWithWhatTheyHold) {
  const std::string bags = fmt::format(
      "items.pea = {{}}\nitems.bag = {{ capacity = 50, contains = [{}] }}\n"
      "spawn = [{{ item = 'bag', count = 20 }}]\n[rooms.bare]",
      repeated("'pea',", 40));
  Scenario game{{{"field.toml", bags}}, {.work = kCrammedBudget}};
  game.reload({{"field.toml", "[rooms.bare]"}});
  game.advance({3});
  EXPECT_THAT(game.count("field:pea"), AllOf(testing::Gt(400), testing::Lt(800)));
  game.advance(seconds(5));
  EXPECT_EQ(game.count("field:pea"), 0);
}

TEST(VastNewZone, IsTheSameWhetherOrNotItWasDealtBeforeTheReload) {
  const Zones before{{"hall.toml", "[rooms.hall]"}};
  Zones after = before;
  after["vast.toml"] =
      "maze = { shape = 'square', size = [60, 60] }\nitems.pea = {}\nspawn = [{ item = 'pea' }]";
  Scenario live{before, {.start = "hall"}};
  Scenario replay{before, {.start = "hall"}};
  const world::Reloaded prepared = live.game().reload_preparer()(defs_of(after));
  live.apply(prepared);
  replay.apply(world::Reloaded{prepared.defs});
  EXPECT_EQ(live.game().world().level({world::InstanceId{}, "vast"})->layout, prepared.layouts.at("vast"));
  EXPECT_EQ(live.game().state_hash(), replay.game().state_hash());
}

}  // namespace
}  // namespace riffle::test
