#include "tests/world/play/play.hpp"

namespace riffle::test {
namespace {

constexpr const char* kLockedWay =
    R"(legend = { k.item = 'key', D.door = { name = 'gate', state = 'locked', key = 'key' } }
items.key.glyph = '(')";

}  // namespace

/// In `keys` mode, beside a hat and a cloak that it has taken.
class FullScreen : public testing::Test {
 protected:
  FullScreen() {
    ada.does("get all");
    ada.types("keys");
    game.apply(world::KeysSettled{ada.id, true, {}});
  }

  void press(const decltype(world::Pressed::key)& key) {
    game.apply(world::Pressed{ada.id, key});
    game.advance({4});
  }
  /// What is above the map, and the bottom row.
  std::string screen() {
    const auto& frame = *ada.deliveries().back().message.as<world::Frame>();
    std::string text;
    for (const world::Text& line : frame.top) text += line.chars + "\n";
    return text + frame.status.chars;
  }

  Scenario game = corridor("<..", R"(spawn = [{ item = 'hat', at = 'x0y0' }, { item = 'cloak', at = 'x0y0' }]
items = { hat.wear = 'head', cloak.wear = 'cloak' })");
  Scenario::Player ada = game.join("Ada");
};

TEST(Exploring, NamesTheLockedDoorThatStopsIt) {
  Scenario game = corridor("<..D..", kLockedWay);
  auto ada = game.join("Ada");
  ada.does("explore");
  EXPECT_THAT(ada.does("explore"), HasSubstr("A locked gate bars the way"));
}

TEST(Exploring, GoesBackForAKeyThatItPassed) {
  Scenario game = corridor("<k+######D..", kLockedWay);
  auto ada = game.join("Ada");
  for (int tries = 0; tries < 6; ++tries) ada.does("explore");
  EXPECT_THAT(ada.does("inventory"), HasSubstr("a key"));
}

TEST(Exploring, LeavesGoldThatASleeperGuards) {
  Scenario game = corridor("<......*B", R"(legend = { '*'.gold = 5, B.monster = 'bear' }
conditions.asleep = { lasts = '1h', helpless = true, broken_by = ['hurt'] }
monsters.bear = {}
items.lullaby = { aim = 9, effects = [{ afflict = 'asleep' }] }
spawn = [{ item = 'lullaby', at = 'x0y0' }])");
  auto ada = game.join("Ada");
  ada.does_all({"get lullaby", "use lullaby"});
  EXPECT_THAT(ada.does("explore"), StartsWith("You have explored all"));
}

TEST(Maps, DrawALockedDoorUnlikeAnyOther) {
  Scenario game = corridor("+<.D", kLockedWay);
  EXPECT_EQ(game.join("Ada").answer_to("look").front(), "+@.=");
}

TEST(Maps, KeepAnItemThatIsOutOfSightAndLeadBackToIt) {
  Scenario game = corridor("<.k+######", kLockedWay);
  auto ada = game.join("Ada");
  ada.does("lllllllll");
  EXPECT_THAT(ada.answer_to("look").front(), HasSubstr("(+#####@"));
  ada.does("travel key");
  EXPECT_THAT(ada.does("get key"), HasSubstr("You take a key."));
}

TEST(Maps, DoNotShowThatAnItemWasTakenOutOfSight) {
  Scenario game = corridor("<.k+######", kLockedWay);
  auto ada = game.join("Ada");
  ada.does("lllllllll");
  game.join("Bram").does_all({"ll", "get key", "hh"});
  EXPECT_THAT(ada.answer_to("look").front(), HasSubstr("(+"));
}

TEST(Maps, DrawNoWallsAlongTheGeneratedPassages) {
  Scenario game{Zones{{"a.toml", "kind = 'grid'\nmaze = { shape = 'square', size = [5, 4] }"}},
                {.start = "a"}};
  auto ada = game.join("Ada");
  ada.does("explore");
  EXPECT_THAT(ada.does("look"), AllOf(HasSubstr("###"), Not(HasSubstr("|")), Not(HasSubstr("-"))));
}

TEST(Maps, DrawNoStairsThatLeadNowhere) {
  Scenario game{Zones{{"a.toml", "kind = 'grid'\nmaze = { shape = 'square', size = [5, 4] }"}},
                {.start = "a"}};
  auto ada = game.join("Ada");
  for (int tries = 0; tries < 5; ++tries) ada.does("explore");
  EXPECT_THAT(ada.does("look"), Not(HasSubstr(">")));
}

TEST(Fighting, AFoeWithNoWayToItGetsAdvice) {
  Scenario game = corridor(
      "<:O", "legend.O.monster = 'orc'\nmonsters.orc = {}\nterrain.chasm = { glyph = ':', hazard = true }");
  EXPECT_EQ(game.join("Ada").does("fight"),
            "You know no way to the orc. You could shoot, or wait for it to come.");
}

TEST(Travel, GoesToAnExitThatWasSeen) {
  Scenario game = zone_of(R"(entrance = 'a'
rooms.a = { title = 'Lane', exits = { east = 'b', onward = 'c' } }
rooms.b.exits.west = 'a'
rooms.c = {})");
  auto ada = game.join("Ada");
  ada.does("east");
  EXPECT_THAT(ada.does("travel onward"), HasSubstr("Lane"));
}

TEST(Followers, AreNoLongerDescribedAsLost) {
  Scenario game = zone_of(R"(rooms.a = {}
spawn = [{ monster = 'driver' }]
monsters.driver = { hostile = false, presence = 'He is quite lost.', effects = [{ on = 'talked_to', follow = true }] })");
  auto ada = game.join("Ada");
  ada.does("talk driver");
  EXPECT_THAT(ada.does("look"), AllOf(HasSubstr("A driver is here, following."), Not(HasSubstr("lost"))));
}

TEST(Shows, AreNotInterruptedByPassersBy) {
  Scenario game{zones_in("conf/zones"), {.start = "town"}};
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  ada.types("watch arena");
  game.apply(world::KeysSettled{ada.id, false, {}});
  ada.reads();
  bram.does_all({"north", "south"});
  game.advance(seconds(1));
  EXPECT_THAT(ada.reads(), Not(Contains(HasSubstr("Bram"))));
}

TEST_F(FullScreen, ListsWhatCanBeWorn) {
  press("w");
  EXPECT_THAT(screen(), AllOf(HasSubstr(">  1  a hat"), HasSubstr("   2  a cloak")));
}

TEST_F(FullScreen, PicksFromAListByTheArrows) {
  press("w");
  press(world::SpecialKey::down);
  press(world::SpecialKey::enter);
  EXPECT_TRUE(game.game().world().player(ada.id)->contents().back()->is_worn());
  EXPECT_FALSE(game.game().world().player(ada.id)->contents().front()->is_worn());
}

TEST_F(FullScreen, PicksFromAListByNumber) {
  press("w");
  press("1");
  press(world::SpecialKey::enter);
  EXPECT_TRUE(game.game().world().player(ada.id)->contents().front()->is_worn());
}

TEST_F(FullScreen, GivesUpAListAtEsc) {
  press("w");
  press(world::SpecialKey::escape);
  EXPECT_THAT(screen(), StartsWith("Health:"));
}

}  // namespace riffle::test
