#include "tests/world/play/play.hpp"
#include "world/engine/sight/paths.hpp"

namespace riffle::test {
namespace {

constexpr const char* kGround = R"(
[terrain]
water = { glyph = '~', name = 'deep water', slow = 2 }
grass = { glyph = '"', hides = true }
chasm = { glyph = ':', name = 'a chasm', hazard = true, effects = [{ message = 'You fall!' }] }
)";

std::string row_seen_by(Scenario::Player& player) { return player.answer_to("look").front(); }

std::string mistakes_in(const std::string& toml) {
  std::string text;
  for (const world::Diagnostic& diagnostic : load({{"a.toml", toml}}).diagnostics)
    text += to_string(diagnostic) + "\n";
  return text;
}

}  // namespace

TEST(Terrain, WaterGivesMonstersTwoMovesForOne) {
  Scenario game = corridor("<~........O",
                           std::string{"legend.O.monster = 'orc'\nmonsters.orc.behavior = 'hunt'"} + kGround);
  auto ada = game.join("Ada");
  ada.does("l");
  const int before = moves_of(game, "a:orc");
  ada.does("wait");
  EXPECT_EQ(moves_of(game, "a:orc") - before, 2);
}

TEST(Terrain, GrassHidesWhatIsNotBeside) {
  Scenario game = corridor(
      "<..\".",
      std::string{"spawn = [{ monster = 'hare', at = 'x3y0' }]\nmonsters.hare.hostile = false"} + kGround);
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("scan"), Not(HasSubstr("hare")));
  ada.does("ll");
  EXPECT_THAT(ada.does("scan"), HasSubstr("hare"));
}

TEST(Terrain, GrassDoesNotHideOneWhoHurtsAMonsterByAScript) {
  Scenario game{
      Zones{{"a.toml", std::string{R"(map = '<"...O'
legend.O.monster = 'orc'
monsters.orc = { hp = 100, behavior = 'still', reach = 6 })"} +
                           kGround},
            {"a.lua", "zone:command('hex', function(e) zone:monsters()[1]:damage(1, e.actor) end)"}},
      {.start = "a", .player_hittability = 100}};
  auto ada = game.join("Ada");
  ada.does_all({"l", "hex"});
  EXPECT_THAT(ada.does("wait"), HasSubstr("The orc hit you."));
}

TEST(Terrain, AHazardIsEnteredOnlyAfterAYes) {
  Scenario game = corridor("<:.", kGround);
  auto ada = game.join("Ada");
  EXPECT_EQ(ada.does("l"), "That would take you into a chasm. To go ahead, type yes.");
  EXPECT_THAT(ada.does("l"), Not(HasSubstr("You fall!")));
  EXPECT_THAT(ada.does("yes"), HasSubstr("You fall!"));
}

TEST(Terrain, AWalkDoesNotCrossAHazard) {
  Scenario game = corridor("<:.*", std::string{"legend.'*'.gold = 5"} + kGround);
  EXPECT_THAT(game.join("Ada").does("travel gold"), StartsWith("You know no way"));
}

TEST(Terrain, OnlyASurefootedMonsterCrossesAHazard) {
  Scenario game = corridor("O.:<:.B", std::string{R"(legend = { O.monster = 'orc', B.monster = 'bat' }
monsters = { orc.behavior = 'hunt', bat = { behavior = 'hunt', surefooted = true } })"} +
                                          kGround);
  auto ada = game.join("Ada");
  ada.does_all({"wait", "wait", "wait"});
  EXPECT_EQ(row_seen_by(ada), "O.:@B..");
}

TEST(Terrain, IsNamedByScanAndExamine) {
  Scenario game = corridor("<.~~", kGround);
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("scan"), ElementsAre("Deep water: 2 east."));
  EXPECT_THAT(ada.does("examine water"), StartsWith("Deep water"));
}

TEST(Terrain, ChangedByAScriptOutlastsARestart) {
  Scenario game{
      Zones{{"a.toml", std::string{"map = '<.~'"} + kGround},
            {"a.lua", "zone:command('sow', function(e) e.place:beyond('east'):set_terrain('grass') end)"}},
      {.start = "a"}};
  game.join("Ada").does("sow");
  game.restart();
  auto ada = game.join("Ada");
  EXPECT_EQ(row_seen_by(ada), "@\"~");
}

TEST(Terrain, CannotTakeAGlyphThatHasAMeaning) {
  EXPECT_THAT(mistakes_in("map = '<~'\nlegend.'~'.gold = 1\nterrain.water.glyph = '~'"),
              HasSubstr("the glyph \"~\" has a meaning already"));
}

TEST(Vaults, NameAGlyphThatTheLegendLacks) {
  EXPECT_THAT(
      mistakes_in("kind = 'grid'\nmaze = { shape = 'square', size = [20, 9], chambers = 3, vaults = 1 }\n"
                  "vaults.den.map = '.Z.'"),
      HasSubstr("the glyph \"Z\" has no entry in the legend"));
}

TEST(Vaults, AreDealtWithWhatIsDrawnInThem) {
  Scenario game{Zones{{"a.toml", R"(kind = 'grid'
maze = { shape = 'square', size = [31, 9], chambers = 6, vaults = 1 }
legend.Z.monster = 'bear'
monsters.bear = {}
vaults.den.map = '''
-----
|ZZ.+
-----
'''
)"}},
                {.start = "a"}};
  EXPECT_EQ(game.count("a:bear"), 2);
}

TEST(Runs, NeedAGridMaze) {
  EXPECT_THAT(mistakes_in("rooms.a = {}\n[run]"), HasSubstr("a run needs a grid maze"));
}

TEST(Runs, HaveNoWayBack) {
  EXPECT_THAT(mistakes_in("kind = 'grid'\nback = 'a'\nmaze = { shape = 'square', size = [3, 3] }\n[run]"),
              HasSubstr("a run has no \"back\""));
}

TEST(TheDescent, EachDealLetsEveryChamberBeReachedWithoutAHazard) {
  const auto defs = defs_of(zones_in("conf/zones"));
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    Scenario game{defs, {.start = "town:gate", .seed = {seed}}};
    auto ada = game.join("Ada");
    ada.does("descent");
    const world::Place entrance = game.game().world().player(ada.id)->place();
    const world::Grid& grid = *entrance.level->grid();
    const auto is_safe = [&](world::Spot, const world::Way& way) { return !grid.is_hazard(*way.to); };
    for (const world::Spot goal : entrance.level->layout->open_spots()) {
      const world::Tile tile = grid.tiles[goal.value];
      if (tile != world::Tile::stairs_on && tile != world::Tile::doorway) continue;
      EXPECT_TRUE(find_path(entrance, {[&](world::Spot spot) { return spot == goal; }, is_safe})) << seed;
    }
  }
}

TEST(MonsterPace, ASwiftOneMovesTwiceInATurnAndASlowOneEveryOther) {
  Scenario game = corridor("S........<........M", R"(legend = { S.monster = 'snail', M.monster = 'moth' }
monsters = { snail = { behavior = 'hunt', speed = 50 }, moth = { behavior = 'hunt', speed = 200 } })");
  auto ada = game.join("Ada");
  ada.does_all({"wait", "wait"});
  EXPECT_EQ(row_seen_by(ada), ".S.......@....M....");
}

TEST(MonsterPace, AnArcherBacksAway) {
  Scenario game = corridor("<A.........", R"(legend.A.monster = 'archer'
monsters.archer = { behavior = 'hunt', damage = 0, reach = 4, keeps_distance = 3 })");
  auto ada = game.join("Ada");
  for (int turn = 0; turn < 20; ++turn) ada.does("wait");
  EXPECT_THAT(ada.answer_to("scan"), ElementsAre("An archer (hostile): 3 east."));
}

TEST(MonsterPace, SeveralPressAtOnceWhereThereIsNoDilation) {
  Scenario game = corridor("D<.........O", R"(dilation = false
legend = { D.monster = 'dummy', O.monster = 'orc' }
monsters = { dummy = { hp = 1000, damage = 0 }, orc.behavior = 'hunt' })");
  auto ada = game.join("Ada");
  ada.does_all({"h", "h", "h", "h"});
  EXPECT_EQ(row_seen_by(ada), "D@.....O....");
}

TEST(MagicBags, LightenWhatIsInThemUntilItIsTakenOut) {
  Scenario game = zone_of(R"(rooms.a = {}
spawn = [{ item = 'bag' }, { item = 'anvil', count = 2 }]
items = { bag = { heft = 0, capacity = 100, lightens = 0.75 }, anvil.heft = 40 })");
  auto ada = game.join("Ada");
  ada.does_all({"get bag", "get anvil", "put anvil in bag"});
  EXPECT_THAT(ada.does("inventory"), HasSubstr("Heft: 10/50"));
  ada.does("get anvil");
  EXPECT_THAT(ada.does("get anvil from bag"), HasSubstr("too heavy"));
}

TEST(Throwing, GivesAPotionsEffectToTheFoe) {
  Scenario game = corridor("<..O", R"(legend.O.monster = 'orc'
spawn = [{ item = 'venom', at = 'x0y0' }]
monsters.orc.hp = 5
items.venom = { verb = 'drink', effects = [{ damage = 5 }] })");
  auto ada = game.join("Ada");
  ada.does("get venom");
  EXPECT_THAT(ada.does("throw venom at orc"), HasSubstr("You killed the orc."));
  EXPECT_THAT(ada.does("score"), HasSubstr("Health: 20/20"));
}

TEST(Throwing, RefusesWhatWouldDoNoGood) {
  Scenario game = corridor(
      "<..O",
      "legend.O.monster = 'orc'\nspawn = [{ item = 'cup', at = 'x0y0' }]\nmonsters.orc = {}\nitems.cup = {}");
  auto ada = game.join("Ada");
  ada.does("get cup");
  EXPECT_EQ(ada.does("throw cup"), "Throwing the cup would do no good.");
}

}  // namespace riffle::test
