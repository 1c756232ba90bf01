#include "tests/world/play/play.hpp"
#include "world/engine/sight/sight.hpp"

namespace riffle::test {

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
  EXPECT_EQ(ada.deliveries().back().message.as<world::Frame>()->map.at(2).chars, "|.<..@+");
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

TEST(Traps, AreHiddenUntilSprungOrFoundAndWalksAvoidThem) {
  const std::string trap =
      "legend.t.item = 'pit'\nitems.pit = { fixed = true, hidden = true, effects = [{ on = 'entered', damage "
      "= 3 }] }";
  Scenario game = corridor("<.t.>", trap);
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("look"), Contains("@...>"));
  EXPECT_THAT(ada.answer_to("search"), AllOf(Contains("@.^.>"), Contains("You find a pit: 2 east!")));
  EXPECT_THAT(ada.does("travel >"), StartsWith("You know no way"));
  EXPECT_THAT(ada.answer_to("lll"), AllOf(Contains("<.@.>"), Contains("You are hurt by a pit.")));
  EXPECT_THAT(ada.does("score"), HasSubstr("Health: 17/20"));
}

TEST(Lights, WidenSightUntilTheyBurnDown) {
  Scenario game = corridor(
      "<t########",
      "lit = false\nlegend.t.item = 'torch'\nitems.torch = { light = 3, burns = 3, treasure = true }");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("l"), Contains("<@###"));
  EXPECT_THAT(ada.answer_to("ll"), AllOf(Contains("The torch goes out."), Contains("< #@###")));
}

TEST(Traps, CanLeaveYouLostOrDropYouALevel) {
  const std::string traps = R"(lit = false
map = '<#l#d'
legend = { l.item = "fog", d.item = "chute", "#".name = "start" }
items.fog = { fixed = true, hidden = true, effects = [{ on = "entered", forget_map = true, teleport = "x3y0" }] }
items.chute = { fixed = true, hidden = true, effects = [{ on = "entered", teleport = "b:*" }] })";
  Scenario game{Zones{{"a.toml", traps}, {"b.toml", "part_of = 'a'\ndepth = 2\nmap = '|.|'"}},
                {.start = "a"}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("l"), HasSubstr("<@"));
  EXPECT_THAT(ada.does("l"), Not(HasSubstr("<")));
  EXPECT_THAT(ada.answer_to("l"), Contains("|@|"));
}

TEST(Grids, PlayersShareACellAndAllThatLiesInItIsListed) {
  Scenario game = corridor("<.",
                           "spawn = [{ item = 'cup', at = 'x1y0' }, { item = 'pan', at = 'x1y0' }]\nitems = "
                           "{ cup = {}, pan = {} }");
  game.join("Bram").does("l");
  EXPECT_THAT(game.join("Ada").does("l"),
              AllOf(HasSubstr("<@"), HasSubstr("Bram"), HasSubstr("a cup"), HasSubstr("a pan")));
}

TEST(Grids, NoViewHoldsWhatIsBehindAWall) {
  Scenario game = corridor("<.|.Z", "legend.Z.monster = 'zebra'\nmonsters.zebra = {}");
  auto ada = game.join("Ada", {.topics = {.grid = true}});
  ada.types("look");
  int maps = 0;
  for (const world::Delivery& delivery : ada.deliveries()) {
    const auto* map = delivery.message.as<world::MapView>();
    if (map == nullptr) continue;
    ++maps;
    for (const world::Text& row : map->rows) EXPECT_THAT(row.chars, Not(HasSubstr("Z")));
  }
  EXPECT_GT(maps, 0);
  EXPECT_THAT(ada.does("look") + ada.does("scan"), Not(testing::ContainsRegex("Z|zebra")));
}

TEST(Grids, AScreenReaderIsToldInWords) {
  Scenario game{fixture_zones(), {.start = "cellar"}};
  auto ada = game.join("Ada", {.screen_reader = true});
  EXPECT_THAT(ada.does("look"), AllOf(HasSubstr("east 4"), Not(HasSubstr("|")), Not(HasSubstr("--"))));
}

TEST(Grids, AClientWithAMapPanelGetsWordsWhenItLooksButNotAtEachStep) {
  Scenario game{fixture_zones(), {.start = "cellar"}};
  auto ada = game.join("Ada", {.map_panel = true});
  EXPECT_THAT(ada.answer_to("l"), IsEmpty());
  EXPECT_THAT(ada.does("look"), StartsWith("In a room. Ways:"));
}

}  // namespace riffle::test
