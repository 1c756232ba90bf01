#include "tests/support/rudeness.hpp"
#include "tests/world/play/play.hpp"
#include "world/engine/state/maps.hpp"

namespace riffle::test {
namespace {

constexpr world::Work kSmallBudget{10'000};

/// One long row of rooms, with a hermit in the last.
Scenario long_passage(int rooms, world::Work budget = kSmallBudget) {
  const std::string zone = fmt::format(
      "maze = {{ shape = 'square', size = [{}, 1], track = true }}\nrooms.x{}y0.title = 'The End'\n"
      "monsters.hermit.hostile = false\nspawn = [{{ monster = 'hermit', at = 'x{}y0' }}]",
      rooms, rooms - 1, rooms - 1);
  return Scenario{Zones{{"a.toml", zone}}, {.work = budget}};
}

void learn_rooms(Scenario& game, const Scenario::Player& player, std::uint32_t count) {
  world::World& state = game.game().world();
  world::Thing& body = *state.player(player.id);
  world::MapMemory& memory = edit_memory(state, body, *body.place().level);
  for (world::Spot room; room.value < count; ++room.value) memory.learn(room);
}

std::ptrdiff_t prompts_to(const Scenario::Player& player) {
  return std::ranges::count_if(player.deliveries(), [](const world::Delivery& delivery) {
    return delivery.message.is<world::Prompt>();
  });
}

}  // namespace

TEST(Budget, ARefusedCommandPaysForItsWork) {
  Scenario game{fixture_zones(), {.start = "village", .work = kSmallBudget}};
  auto ada = game.join("Ada");
  game.advance(seconds(1));
  for (int line = 0; line < 3; ++line) ada.types("get " + repeated("x ", 2000));
  EXPECT_EQ(game.game().queued(ada.id), 2);
  game.advance(seconds(5));
  EXPECT_EQ(game.game().queued(ada.id), 0);
}

TEST(Budget, EachPartOfAnAliasPays) {
  Scenario game{fixture_zones(), {.start = "village", .work = kSmallBudget}};
  auto ada = game.join("Ada");
  ada.does("alias t " + repeated("track $*;", 30));
  game.advance(seconds(1));
  ada.types("t " + repeated("x ", 2000));
  EXPECT_EQ(game.game().queued(ada.id), 29);
}

TEST(Budget, OnePlayersDebtHoldsNobodyElseUp) {
  Scenario game{fixture_zones(), {.start = "village", .work = kSmallBudget}};
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  for (int line = 0; line < 10; ++line) ada.types("get " + repeated("x ", 2000));
  bram.types("score");
  EXPECT_EQ(times(bram.reads(), "Heft"), 1);
}

TEST(Budget, AGangsCostlyCommandsTakeTurnsWhileOthersGoAtOnce) {
  const Zones zones{
      {"a.toml", "rooms.a.exits = { in = 'heap', out = 'b' }\n[rooms.b]"},
      {"heap.toml",
       "private = true\nitems.pea.heft = 0\nspawn = [{ item = 'pea', count = 400 }]\n[rooms.a]"}};
  Scenario game{zones, {.start = "a", .work = kSmallBudget}};
  auto ada = game.join("Ada");
  std::vector<Scenario::Player> gang = crowd_in(game, 5);
  for (Scenario::Player& member : gang) member.does("in");
  game.advance(seconds(5));
  game.forget_output();
  const auto takers = [&] {
    return std::ranges::count_if(gang,
                                 [](const Scenario::Player& member) { return !member.deliveries().empty(); });
  };

  for (Scenario::Player& member : gang) member.types("get all");
  EXPECT_EQ(takers(), 1);
  ada.types("out");
  EXPECT_THAT(ada.reads(), Contains("B"));
  game.advance(seconds(2));
  EXPECT_EQ(takers(), 5);
}

TEST(Budget, ALongLineOfSpeechCountsAsSeveral) {
  Scenario game;
  auto ada = game.join("Ada");
  for (int line = 0; line < 2; ++line) ada.types("chat " + repeated("x", 4000));
  EXPECT_THAT(ada.reads(), Contains(HasSubstr("speaking too fast")));
}

TEST(Budget, APlayerIsToldOfADebtThatWillBeFelt) {
  Scenario game{Zones{{"a.toml", "items.pea.heft = 0\nspawn = [{ item = 'pea', count = 900 }]\n[rooms.a]"}},
                {.work = kSmallBudget}};
  EXPECT_THAT(game.join("Ada").does("get all"), HasSubstr("your next command will wait"));
}

TEST(Budget, KeysPayUntilNoMoreAreToBeRead) {
  Scenario game{hall(), {}};
  auto ada = game.join("Ada");
  ada.types("keys");
  game.apply(world::KeysSettled{ada.id, true, {}});
  int pressed = 0;
  for (; pressed < 1000 && game.game().readiness(ada.id).from <= game.game().now(); ++pressed)
    game.apply(world::Pressed{ada.id, "?"});
  EXPECT_THAT(pressed, AllOf(testing::Gt(10), testing::Lt(200)));
  game.advance({2});
  EXPECT_LE(game.game().readiness(ada.id).from, game.game().now());
}

TEST(Budget, ADebtOutlastsTheLink) {
  Scenario game{fixture_zones(), {.start = "village", .work = kSmallBudget}};
  auto ada = game.join("Ada");
  game.advance(seconds(1));
  ada.types("get " + repeated("x ", 2000));
  game.apply(world::LinkLost{ada.id});
  game.join("Ada").types("score");
  EXPECT_EQ(game.game().queued(ada.id), 1);
}

TEST(Budget, APlayerInDebtStillStrikesBack) {
  Scenario game{
      Zones{{"a.toml", "monsters.rat = { hp = 1000, damage = 0 }\nspawn = [{ monster = 'rat' }]\n[rooms.a]"}},
      {.work = kSmallBudget}};
  auto ada = game.join("Ada");
  ada.does("kill rat");
  for (int line = 0; line < 90; ++line) ada.types("look " + repeated("x ", 2000));
  game.advance(seconds(3));
  EXPECT_GT(game.game().queued(ada.id), 0);
  EXPECT_EQ(times(ada.reads(), "You hit"), 3);
}

TEST(Budget, WhatIsTooMuchForATickGoesOnInTheNext) {
  const Zones zones{
      {"a.toml",
       "monsters.ant = { behavior = 'wander', hostile = false, pace = '1s' }\n"
       "maze = { shape = 'square', size = [60, 60] }\nspawn = [{ monster = 'ant', count = 20000 }]"}};
  Scenario game{zones, {.work = kSmallBudget}};
  game.join("Ada");
  game.advance({10});
  EXPECT_THAT(busiest_of(game, 20), AllOf(testing::Ge(kSmallBudget * 20), testing::Lt(kSmallBudget * 22)));
  EXPECT_EQ(game.game().next_due(), game.game().now() + Ticks{1});
}

TEST(Budget, TimeGoesTheSameInOneStrideAsInMany) {
  const auto hash_after = [](int strides) {
    Scenario game = long_passage(20'000);
    game.join("Ada").types("track hermit");
    for (int stride = 0; stride < strides; ++stride) game.advance({60 / strides});
    game.join("Bram").types("east");
    return game.game().state_hash();
  };
  EXPECT_EQ(hash_after(1), hash_after(60));
}

TEST(LongSearch, TrackFindsAQuarryHoweverFarItIs) {
  Scenario game = long_passage(40'000);
  EXPECT_THAT(game.join("Ada").does("track hermit"), testing::EndsWith("The trail leads east."));
}

TEST(LongSearch, TrackGivesTheFirstStepOfAWindingWay) {
  Scenario game = zone_of(
      "monsters.cat.hostile = false\nspawn = [{ monster = 'cat', at = 'd' }]\n"
      "rooms.a.exits = { north = 'e', east = 'b' }\nrooms.b.exits = { up = 'c', west = 'a' "
      "}\nrooms.c.exits.south = 'd'\n[rooms.d]\n[rooms.e]");
  auto ada = game.join("Ada");
  for (const std::string step : {"east", "up", "south"}) {
    EXPECT_EQ(ada.does("track cat"), "The trail leads " + step + ".");
    ada.does(step);
  }
  EXPECT_EQ(ada.does("track cat"), "The trail ends right here.");
}

TEST(LongSearch, TakesABudgetATickAndEndsWithOnePrompt) {
  Scenario game = long_passage(20'000);
  auto ada = game.join("Ada");
  ada.reads();
  ada.types("track hermit");
  EXPECT_LT(busiest_of(game, 5), kSmallBudget * 2);
  EXPECT_EQ(prompts_to(ada), 0);
  game.advance(seconds(5));
  EXPECT_EQ(prompts_to(ada), 1);
  EXPECT_THAT(ada.reads(), ElementsAre(HasSubstr("To give it up: stop"), "The trail leads east."));
}

TEST(LongSearch, LaterCommandsWaitForIt) {
  Scenario game = long_passage(5000);
  auto ada = game.join("Ada");
  ada.reads();
  ada.types("track hermit");
  ada.types("exits");
  game.advance(seconds(5));
  EXPECT_THAT(ada.reads(), ElementsAre("The trail leads east.", "Exits: east."));
}

TEST(LongSearch, StopIsReadAndEndsIt) {
  Scenario game = long_passage(40'000);
  auto ada = game.join("Ada");
  ada.types("track hermit");
  game.advance({3});
  EXPECT_LE(game.game().readiness(ada.id).from, game.game().now());
  EXPECT_EQ(ada.does("stop"), "You stop.");
  game.advance(seconds(10));
  EXPECT_THAT(ada.reads(), IsEmpty());
}

TEST(LongSearch, AQuarryThatMovesBehindItIsStillFound) {
  Scenario game = long_passage(20'000);
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  game.order("grant bram builder");
  bram.does("goto x19000y0");
  ada.types("track bram");
  bram.does("goto x2y0");
  game.advance(seconds(5));
  EXPECT_THAT(ada.reads(), Contains("The trail leads east."));
}

TEST(LongSearch, StartsAgainWhenTheZoneIsEdited) {
  Scenario game = long_passage(20'000);
  auto ada = game.join("Ada");
  ada.types("track hermit");
  game.reload({{"a.toml",
                "maze = { shape = 'square', size = [1, 3], track = true }\nmonsters.hermit.hostile = false\n"
                "spawn = [{ monster = 'hermit', at = 'x0y2' }]"}});
  game.advance(seconds(1));
  EXPECT_THAT(ada.reads(), Contains("The trail leads south."));
}

TEST(LongSearch, ExploreSetsOutForARoomFarBeyondAllThatIsKnown) {
  Scenario game = long_passage(40'000, world::GameSettings{}.work);
  auto ada = game.join("Ada");
  learn_rooms(game, ada, 39'000);
  EXPECT_THAT(ada.does("explore"), AllOf(Not(HasSubstr("explored all")), HasSubstr("Exits:")));
}

TEST(LongSearch, ExploreSaysSoWhenAllIsTrulyKnown) {
  Scenario game = long_passage(40'000);
  auto ada = game.join("Ada");
  learn_rooms(game, ada, 40'000);
  EXPECT_THAT(ada.does("explore"), testing::EndsWith("You have explored all that you can reach here."));
}

TEST(LongSearch, TravelKnowsTheWayToAFarRoomAndToNoOther) {
  Scenario game = long_passage(40'000, world::GameSettings{}.work);
  auto ada = game.join("Ada");
  learn_rooms(game, ada, 40'000);
  EXPECT_THAT(ada.does("travel zzz"), testing::EndsWith("You know no way to \"zzz\"."));
  EXPECT_THAT(ada.does("travel end"), AllOf(Not(HasSubstr("no way")), HasSubstr("Exits:")));
}

TEST(Offenses, NoCommandTakesMoreThanTenBudgetsAmongAHundredThings) {
  const Offense worst = search_for_offenses(100).front();
  EXPECT_LT(worst.work, world::GameSettings{}.work * 10)
      << worst.work.units << " for \"" << worst.line.substr(0, 60) << "\" in " << worst.place;
}

}  // namespace riffle::test
