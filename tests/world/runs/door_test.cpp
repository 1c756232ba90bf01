#include "tests/world/runs/runs.hpp"

namespace riffle::test {

class RunDoor : public RunTest {
 protected:
  RunDoor() { EXPECT_THAT(ada.does("get all"), AllOf(HasSubstr("a cup"), HasSubstr("30 gold"))); }

  static void expect_what_ada_left(Scenario::Player& player) {
    EXPECT_THAT(player.does("inventory"), AllOf(HasSubstr("a cup"), HasSubstr("Gold: 30"),
                                                Not(HasSubstr("spade")), Not(HasSubstr("gem"))));
  }
};

TEST_F(RunDoor, LetsAPlayerInWithOnlyAKit) {
  ada.does("pit");
  EXPECT_THAT(ada.does("inventory"),
              AllOf(HasSubstr("a spade (wielded)"), HasSubstr("Gold: 0"), Not(HasSubstr("cup"))));
  EXPECT_THAT(ada.does("score"), AllOf(HasSubstr("the digger, level 1"), HasSubstr("Health: 30/30")));
}

TEST_F(RunDoor, TellsOfTheKitInOneLine) {
  EXPECT_THAT(ada.answer_to("pit"),
              AllOf(Contains("You have a spade."), Not(Contains(StartsWith("You receive")))));
}

TEST_F(RunDoor, GivesBackWhatWasLeftOutsideOnDeath) {
  ada.does_all({"pit", "dig"});
  EXPECT_THAT(ada.does("perish"), AllOf(HasSubstr("Your run is over"), Not(HasSubstr("corpse"))));
  expect_what_ada_left(ada);
  EXPECT_THAT(ada.does("score"), HasSubstr("Health: 20/20"));
}

TEST_F(RunDoor, GivesBackWhatWasLeftOutsideOnRecall) {
  ada.does_all({"pit", "dig"});
  give_up(ada);
  expect_what_ada_left(ada);
}

TEST_F(RunDoor, AsksBeforeARecall) {
  ada.does("pit");
  EXPECT_THAT(ada.does("recall"), HasSubstr("That ends your run"));
  ada.does("look");
  EXPECT_EQ(ada.does("yes"), "Nothing is waiting for your yes.");
  EXPECT_TRUE(level_of(ada).is_run());
}

TEST_F(RunDoor, HasNoWayBackUp) {
  ada.does("pit");
  EXPECT_EQ(ada.does("<"), "There is no way back up. To end your run: recall");
}

TEST_F(RunDoor, ReturnsNothingThatWasDroppedInside) {
  ada.does_all({"pit", "dig", "drop all"});
  give_up(ada);
  EXPECT_EQ(game.count("pit:gem") + game.count("pit:spade"), 0);
}

TEST_F(RunDoor, ReturnsNothingThatAFriendWasGiven) {
  group_up();
  ada.does_all({"pit", "dig"});
  bram.does("pit");
  EXPECT_THAT(ada.does("give gem bram"), HasSubstr("You give"));
  give_up(bram);
  EXPECT_EQ(game.count("pit:gem"), 0);
}

TEST_F(RunDoor, KeepsWhatWaitsOutsideOutOfReach) {
  ada.does("pit");
  ada.does("drop all");
  EXPECT_THAT(ada.does("drop cup"), Not(HasSubstr("You drop")));
  EXPECT_THAT(ada.does("drop 5 gold"), Not(HasSubstr("You drop")));
}

TEST_F(RunDoor, HoldsThroughARestart) {
  ada.does_all({"pit", "dig"});
  restart();
  EXPECT_THAT(ada.does("inventory"), AllOf(HasSubstr("a gem"), Not(HasSubstr("cup"))));
  give_up(ada);
  expect_what_ada_left(ada);
}

TEST_F(RunDoor, LetsARunBeLeftAndResumedDaysLater) {
  ada.does("pit");
  go_down(ada);
  const auto walls = walls_around(ada);
  ada.does("quit");
  game.advance(seconds(std::int64_t{3} * 86'400));
  ada = game.join("Ada");
  EXPECT_THAT(ada.does("goal"), HasSubstr("Depth: 2  Score: 57"));
  EXPECT_EQ(walls_around(ada), walls);
}

TEST_F(RunDoor, HoldsThroughADroppedLink) {
  ada.does_all({"pit", "dig"});
  game.apply(world::LinkLost{ada.id});
  game.advance(seconds(60));
  ada = game.join("Ada");
  EXPECT_THAT(ada.does("goal"), HasSubstr("Score: 40"));
}

TEST_F(RunDoor, ScoresARunThatWasNeverResumed) {
  ada.does_all({"pit", "dig", "quit"});
  game.advance(seconds(std::int64_t{8} * 86'400));
  ada = game.join("Ada");
  expect_what_ada_left(ada);
  EXPECT_THAT(ada.does("scores pit"), HasSubstr("40  digger, never came back, depth 1"));
}

TEST_F(RunDoor, GivesBackWhatWasLeftOutsideWhenAnAdminClosesTheRun) {
  ada.does_all({"pit", "dig"});
  game.order("instances close ada");
  expect_what_ada_left(ada);
}

TEST_F(RunDoor, GivesBackWhatWasLeftOutsideWhenTheZoneIsRemoved) {
  ada.does_all({"pit", "dig"});
  game.reload({{"gate.toml", "items.cup = {}\nrooms.gate = {}"}});
  game.advance(seconds(1));
  expect_what_ada_left(ada);
}

TEST_F(RunDoor, LetsARunGoOnAfterAReload) {
  ada.does_all({"pit", "dig"});
  game.reload(small_run("level_score = 1"));
  go_down(ada);
  EXPECT_THAT(ada.does("goal"), HasSubstr("Depth: 2  Score: 48"));
}

TEST_F(RunDoor, LetsNoScriptPassAThingOut) {
  Zones zones = small_run();
  zones["pit.lua"] += R"(
    zone:command('smuggle', function(e) e.actor:tell(tostring(e.actor:has_item('gem'):move_to(room 'gate:gate'))) end))";
  game.reload(zones);
  ada.does_all({"pit", "dig"});
  EXPECT_EQ(ada.does("smuggle"), "false");
}

TEST_F(RunDoor, KeepsOutsideWhatBecomesLostPropertyDuringARun) {
  Zones zones = small_run();
  zones["gate.toml"].insert(zones["gate.toml"].find("north = 'yard'"), "shed = 'shed:shed', ");
  zones["shed.toml"] = "private = true\nrooms.shed = { exits = { out = 'gate:gate' } }";
  game.reload(zones);
  group_up();
  bram.does("shed");
  ada.does_all({"shed", "drop cup", "out", "pit"});
  game.order("instances close bram");
  EXPECT_THAT(game.game().broken_invariants(), IsEmpty());
  give_up(ada);
  EXPECT_EQ(ada.does("get all from property"), "You take a cup from Ada's lost property.");
}

TEST_F(RunDoor, KeepsOutsideWhatAFailedScriptGivesBackDuringARun) {
  Zones zones = small_run();
  zones["gate.lua"] = R"(zone:command('wager', function(e)
    e.actor:take_gold(30)
    e.actor:take_item('cup')
    wait '5s'
    error('the bet is off')
  end))";
  game.reload(zones);
  ada.does_all({"wager", "pit"});
  game.advance(seconds(6));
  EXPECT_THAT(game.take_log(), Not(IsEmpty()));
  EXPECT_THAT(ada.does("inventory"), AllOf(HasSubstr("Gold: 0"), Not(HasSubstr("cup"))));
  give_up(ada);
  expect_what_ada_left(ada);
}

TEST_F(RunDoor, LetsNoFailedScriptGiveBackWhatItTookInARun) {
  Zones zones = small_run();
  zones["pit.lua"] += "\nzone:command('prospect', function(e) e.actor:give_gold(9) end)";
  zones["gate.lua"] = R"(zone:command('debt', function(e)
    wait '10s'
    e.actor:tell(tostring(e.actor:take_gold(9)))
    wait '5s'
    error('the debt is void')
  end))";
  game.reload(zones);
  ada.does_all({"debt", "pit", "prospect"});
  game.advance(seconds(11));
  ASSERT_THAT(ada.reads(), Contains("true"));
  give_up(ada);
  game.advance(seconds(6));
  EXPECT_THAT(game.take_log(), Not(IsEmpty()));
  expect_what_ada_left(ada);
}

TEST_F(RunDoor, LeavesNothingOfAGuest) {
  auto guest = game.join("Guest1");
  guest.does_all({"pit", "dig"});
  EXPECT_THAT(guest.does("perish"), HasSubstr("It goes on no board."));
  EXPECT_THAT(ada.does("scores pit"), HasSubstr("Nobody yet."));
  EXPECT_EQ(game.count("pit:gem"), 0);
}

TEST_F(RunDoor, DoesNotDrawInAStrangerWhoFollows) {
  bram.does("follow ada");
  ada.does("pit");
  game.advance(seconds(1));
  EXPECT_FALSE(level_of(bram).is_run());
}

TEST_F(RunDoor, DoesNotSpendAFollowersDailyTry) {
  group_up();
  bram.does("follow ada");
  ada.does("daily");
  game.advance(seconds(1));
  EXPECT_THAT(bram.reads(), Contains(StartsWith("Ada has set out on today's deal. You can join them")));
  EXPECT_FALSE(level_of(bram).is_run());
}

TEST_F(RunDoor, TellsARunnerWhoJoinsThem) {
  group_up();
  ada.does("pit");
  bram.does("pit");
  EXPECT_THAT(ada.reads(), Contains("Bram joins your run, which goes on the board of groups."));
}

TEST_F(RunDoor, TellsOneWhoComesTooLateToJoin) {
  group_up();
  ada.does("pit");
  go_down(ada);
  EXPECT_THAT(bram.does("pit"), HasSubstr("You cannot join Ada's run, so this one is your own."));
}

TEST_F(RunDoor, LetsAClassBeChangedOnlyBeforeTheFirstStep) {
  ada.does_all({"pit", "class singer"});
  EXPECT_THAT(ada.does("inventory"), AllOf(HasSubstr("a lute"), Not(HasSubstr("spade"))));
  ada.does_all({"wait", "class digger"});
  EXPECT_THAT(ada.does("score"), HasSubstr("the singer"));
}

TEST_F(RunDoor, OffersTheClassThatWasPlayedLast) {
  ada.does_all({"pit", "class singer", "perish"});
  EXPECT_THAT(ada.does("pit"), HasSubstr("You set out as the singer."));
}

TEST_F(RunDoor, KeepsItsClassesInside) {
  EXPECT_THAT(ada.does("class digger"), HasSubstr("no classes out here"));
  ada.does_all({"pit", "perish"});
  EXPECT_THAT(ada.does("score"), Not(HasSubstr("digger")));
}

TEST(RunAsHome, BeginsAnewAfterEachDeathAndRecall) {
  Scenario game{small_run(), {.start = "pit"}};
  auto ada = game.join("Ada");
  for (const Lines& ending : {Lines{"perish"}, Lines{"recall", "yes"}}) {
    ada.does("dig");
    EXPECT_THAT(ada.does("inventory"), HasSubstr("a gem"));
    ada.does_all(ending);
    EXPECT_THAT(ada.does("inventory"), AllOf(HasSubstr("a spade"), Not(HasSubstr("gem"))));
    EXPECT_THAT(game.game().broken_invariants(), IsEmpty());
  }
}

}  // namespace riffle::test
