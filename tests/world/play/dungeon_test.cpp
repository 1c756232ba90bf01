#include "tests/support/bots.hpp"
#include "tests/world/play/play.hpp"
#include "world/sight/sight.hpp"

namespace riffle::test {
namespace {

/// A lit hall with a harmless dummy beside the entrance, and another monster far down it.
Zones hall(const std::string& clock = "turns") {
  return {{"hall.toml", "clock = '" + clock + R"('
map = '''
<D.................W...
.......................
'''
legend = { D = { monster = "dummy" }, W = { monster = "walker" } }
monsters.dummy = { hp = 1000000, damage = 0, hittability = 30 }
monsters.walker = { behavior = "wander", hostile = false, pace = "1s" }
)"}};
}

int moves_of(Scenario& game, std::string_view key) {
  for (const world::Thing* thing : game.game().world().things.all()) {
    if (thing->monster && thing->monster->key == key) return thing->creature->moves;
  }
  return -1;
}

}  // namespace

TEST(Grids, ShowALitRoomThenRememberItsWallsButNotItsFloor) {
  Scenario game;
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("hatch"), ElementsAre("-------", "|.....|", "|.@...+", "|.....|", "-------",
                                                  "Stairs lead up from here (<)."));
  const Lines in_passage{"-------", "|     |", "| <   +#@#", "|     |", "-------"};
  EXPECT_EQ(ada.answer_to("llllll"), in_passage);
  game.restart();
  EXPECT_EQ(game.join("Ada").answer_to("look"), in_passage);
}

TEST(Grids, ExploreGathersGoldStopsAtDangerAndAKillLasts) {
  Scenario game{fixture_zones(), {.start = "cellar"}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("explore"), Contains("You see an orc."));
  EXPECT_THAT(ada.answer_to("scan"), Contains(StartsWith("An orc (hostile): ")));
  ada.does_all({".", ".", ".", "kill", "kill", "kill", "kill", "explore"});
  EXPECT_THAT(ada.does("score"), AllOf(HasSubstr("Gold: 25"), HasSubstr("Kills: 1")));
  game.restart();
  EXPECT_EQ(game.count("cellar:orc"), 0);
}

TEST(Grids, TheCloseUpIsWalkedInAndLeftByItsEdge) {
  Scenario game{fixture_zones(), {.start = "cellar"}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("look closer"), Contains(":....@....:"));
  EXPECT_THAT(ada.answer_to("llll"), Contains(":........@:"));
  EXPECT_THAT(ada.answer_to("l"), Contains("|.<@..+"));
}

TEST(Grids, AHeldKeyQueuesAtMostTwoSteps) {
  Scenario game{fixture_zones(), {.start = "cellar"}};
  auto ada = game.join("Ada");
  ada.types("keys");
  game.apply(world::KeysSettled{ada.id, true, {}});
  for (int i = 0; i < 9; ++i) game.apply(world::Pressed{ada.id, "l"});
  game.advance(seconds(1));
  EXPECT_EQ(std::get<world::Frame>(ada.deliveries().back().message).map.at(2).chars, "|.<..@+");
}

TEST(Grids, ALineOfSightIsClearBothWaysOrNeither) {
  Scenario game{
      Zones{
          {"a.toml", "kind = 'grid'\nmaze = { shape = 'square', size = [9, 7], loops = 0.7, chambers = 2 }"}},
      {}};
  const world::Level& level = *game.game().world().levels.begin()->second;
  int clear = 0;
  for (const world::Spot one : level.layout->open_spots()) {
    for (const world::Spot other : level.layout->open_spots()) {
      const bool there = is_line_clear(level, level.grid()->point_of(one), level.grid()->point_of(other));
      ASSERT_EQ(there, is_line_clear(level, level.grid()->point_of(other), level.grid()->point_of(one)));
      clear += there ? 1 : 0;
    }
  }
  EXPECT_GT(clear, 1000);
}

TEST(Turns, AMonsterAnswersEachTurnOnceAndNeverAThinker) {
  Scenario game{hall(), {}};
  auto ada = game.join("Ada");
  auto thinker = game.join("Bram");
  for (int turn = 0; turn < 20; ++turn)
    EXPECT_EQ(times(ada.answer_to(turn % 2 == 0 ? "l" : "wait"), " you."), 1);
  EXPECT_EQ(times(ada.answer_to("get moon"), " you."), 0);
  game.advance(seconds(60));
  EXPECT_EQ(times(thinker.reads(), " you."), 0);
  EXPECT_EQ(moves_of(game, "hall:dummy"), 20);
}

TEST(Turns, AFriendWhoDancesNearerProtectsNobody) {
  Scenario game{hall(), {}};
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  for (int turn = 0; turn < 10; ++turn) {
    bram.does("wait");
    EXPECT_EQ(times(ada.answer_to("kill"), " you."), 1);
  }
}

TEST(Turns, AFarMonsterKeepsOnePlayersPace) {
  Scenario game{Zones{{"a.toml", "map = '<.......W'\nlegend.W.monster = 'w'\nmonsters.w.hostile = false"}},
                {}};
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  for (int turn = 0; turn < 10; ++turn) {
    ada.does("wait");
    bram.does("wait");
  }
  EXPECT_EQ(moves_of(game, "a:w"), 10);
}

TEST(Fights, BlowsLandByHittabilityAndSlowTheMonstersNearby) {
  Scenario game{hall(), {}};
  auto ada = game.join("Ada");
  std::ptrdiff_t hits = 0;
  for (int turn = 0; turn < 800; ++turn) hits += times(ada.answer_to("kill dummy"), "You hit the dummy.");
  EXPECT_NEAR(static_cast<double>(hits), 800 * 31 / 101.0, 40);
  EXPECT_THAT(moves_of(game, "hall:walker"), AllOf(testing::Ge(80), testing::Le(134)));
}

TEST(Fights, InRealtimeGoOnByThemselvesOneRoundASecond) {
  Scenario game{hall("realtime"), {}};
  auto ada = game.join("Ada");
  ada.does("kill dummy");
  game.advance(seconds(40));
  EXPECT_EQ(times(ada.reads(), " the dummy."), 40);
  EXPECT_THAT(moves_of(game, "hall:walker"), AllOf(testing::Ge(3), testing::Le(7)));
  EXPECT_THAT(ada.does("quit"), HasSubstr("cannot quit in a fight"));
}

TEST(Fights, DeathLeavesACorpseThatOnlyItsOwnerCanLoot) {
  Scenario game{fixture_zones(), {.start = "village", .player_hittability = 100}};
  auto ada = game.join("Ada");
  ada.does_all({"n", "get sword", "get gold", "s", "climb"});
  game.advance(seconds(5));
  EXPECT_THAT(ada.reads(), AllOf(Contains("You have died."), Contains("  Killed by an ogre in Village."),
                                 Contains("The Green")));
  EXPECT_THAT(ada.does("scores village"), HasSubstr("Ada"));
  auto bram = game.join("Bram");
  bram.does("climb");
  EXPECT_EQ(bram.does("get all from corpse"), "Only its owner can take from that.");
  ada.does("climb");
  EXPECT_THAT(ada.does("get all from corpse"), AllOf(HasSubstr("a sword"), HasSubstr("50 gold")));
}

TEST(Instances, AreOwnedByAGroupSurviveARestartAndReturnWhatIsLeft) {
  Scenario game{fixture_zones(), {.start = "village", .instances = 1}};
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  ada.does_all({"n", "get sword", "s", "group bram"});
  EXPECT_THAT(ada.does("quest"), HasSubstr("Goal: Slay them. Progress: 0 of 2"));
  EXPECT_THAT(bram.does("quest"), HasSubstr("Too many adventures"));
  bram.does_all({"group ada", "quest"});
  EXPECT_THAT(bram.does("scan"), HasSubstr("Ada: here"));
  bram.does("<");
  ada.does("drop sword");
  game.restart();
  ada = game.join("Ada");
  EXPECT_THAT(ada.does("<"), AllOf(HasSubstr("You have lost"), HasSubstr("Ada's lost property")));
  EXPECT_EQ(game.game().counts().instances, 0);
  EXPECT_THAT(ada.does("get all from property"), HasSubstr("You take a sword"));
}

TEST(Arena, EndsOnEverySeedAndFightsAcrossOneCell) {
  const auto atlas = atlas_of(zones_in("conf/zones"));
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    Scenario game{atlas, {.start = "town", .seed = {seed}}};
    auto ada = game.join("Ada");
    ada.types("watch arena");
    game.apply(world::KeysSettled{ada.id, false, {}});
    EXPECT_THAT(ada.reads(), Contains("{}.............(^)...................."));
    const Lines show = ada.answer_to("");
    EXPECT_GT(times(show, "{}-(^)"), 0);
    EXPECT_EQ(times(show, "{}(^)") + times(show, "(^){}"), 0);
    EXPECT_EQ(times(show, "The show is over"), 1) << seed;
  }
}

TEST(Adventures, ACarefulBotThatReadsOnlyWordsWinsMoreThanACarelessOne) {
  const auto atlas = atlas_of(zones_in("conf/zones"));
  for (const char* adventure : {"caves", "alms", "hostage", "crypt"}) {
    int lead = 0;
    for (std::uint64_t seed = 1; seed <= 2; ++seed)
      lead += (bot_wins(atlas, adventure, {seed}, Care::careful) ? 1 : 0) -
              (bot_wins(atlas, adventure, {seed}, Care::careless) ? 1 : 0);
    EXPECT_GT(lead, 0) << adventure;
  }
}

TEST(Simulation, KeepsTheInvariantsAndRepeatsItself) {
  const auto small = atlas_of(fixture_zones());
  for (std::uint64_t seed = 1; seed <= 3; ++seed)
    EXPECT_THAT(simulate(small, "village", {seed}, 1500), StartsWith("ok"));
  const auto shipped = atlas_of(zones_in("conf/zones"));
  const std::string first = simulate(shipped, "town", {4}, 400);
  EXPECT_THAT(first, StartsWith("ok"));
  EXPECT_EQ(simulate(shipped, "town", {4}, 400), first);
}

}  // namespace riffle::test
