// Zones that are too big to deal or to stock in one step.

#include "tests/world/play/play.hpp"

namespace riffle::test {
namespace {

Zones with_a_vast_maze(const std::string& title = "Vast") {
  return {
      {"hall.toml",
       "effects = [{ on = 'command', command = 'jump', teleport = 'vast' }]\nrooms.hall.exits.in = 'vast'"},
      {"vast.toml", "private = true\nback = 'hall'\nmaze = { shape = 'square', size = [101, 100], title = '" +
                        title + "' }"}};
}

constexpr world::Work kStockingBudget{10'000};

Zones with_ants(int count, const std::string& more = "") {
  return {{"hall.toml", "rooms.hall.exits.in = 'nest'"},
          {"nest.toml",
           fmt::format("back = 'hall'\nmaze = {{ shape = 'square', size = [20, 20] }}\nmonsters.ant = {{}}\n"
                       "spawn = [{{ monster = 'ant', count = {} }}]\n{}",
                       count, more)}};
}

}  // namespace

class VastInstance : public testing::Test {
 protected:
  VastInstance() { game.hold_deals(); }
  std::size_t instances() { return game.game().counts().instances; }

  Scenario game{with_a_vast_maze(), {.start = "hall", .instances_per_address = 1}};
  Scenario::Player ada = game.join("Ada", {}, {1});
};

TEST_F(VastInstance, IsWaitedForAtNoCostToTheThread) {
  ada.reads();
  const world::WorkMeter meter;
  ada.types("in");
  ada.types("exits");
  game.advance(seconds(1));
  EXPECT_LT(meter.reading().units, 10'000);
  EXPECT_THAT(ada.reads(), ElementsAre(HasSubstr("being shuffled")));
  EXPECT_FALSE(game.game().is_idle(ada.id));

  game.finish_deals();
  EXPECT_THAT(ada.reads(), ElementsAre("Vast", HasSubstr("back"), HasSubstr("back")));
  EXPECT_TRUE(game.game().is_idle(ada.id));
}

TEST_F(VastInstance, IsWaitedForAfterATeleportToo) {
  ada.types("jump");
  EXPECT_EQ(instances(), 0);
  game.finish_deals();
  EXPECT_THAT(ada.reads(), Contains("Vast"));
}

TEST_F(VastInstance, IsOneForAGroupThatWaitsTogether) {
  auto bram = game.join("Bram");
  ada.does("group bram");
  bram.does("group ada");
  ada.types("in");
  bram.types("in");
  game.finish_deals();
  EXPECT_EQ(instances(), 1);
  EXPECT_THAT(ada.does("look"), HasSubstr("Bram is here."));
}

TEST_F(VastInstance, CountsAgainstItsAddressWhileItIsDealt) {
  ada.types("in");
  EXPECT_THAT(game.join("Guest1", {}, {1}).does("in"), HasSubstr("from your address"));
}

TEST_F(VastInstance, DoesNotOpenForOneWhoseLinkHasGone) {
  ada.types("in");
  game.apply(world::LinkLost{ada.id});
  game.finish_deals();
  EXPECT_EQ(instances(), 0);
  EXPECT_THAT(game.join("Ada").does("look"), StartsWith("Hall"));
}

TEST_F(VastInstance, IsDealtAgainIfItsZoneIsEditedMeanwhile) {
  ada.types("in");
  game.reload(with_a_vast_maze("Vaster"));
  game.finish_deals();
  EXPECT_EQ(instances(), 0);
  game.finish_deals();
  EXPECT_THAT(ada.reads(), Contains("Vaster"));
}

TEST_F(VastInstance, IsRefusedIfItsZoneIsRemovedMeanwhile) {
  ada.types("in");
  game.reload({{"hall.toml", "[rooms.hall]"}});
  game.finish_deals();
  EXPECT_THAT(ada.reads(), Contains("That way leads nowhere any more."));
  EXPECT_TRUE(game.game().is_idle(ada.id));
}

TEST_F(VastInstance, IsRefusedIfStorageStallsMeanwhile) {
  ada.types("in");
  game.apply(world::StorageChanged{true});
  game.finish_deals();
  EXPECT_THAT(ada.reads(), Contains(HasSubstr("cannot save")));
  EXPECT_EQ(instances(), 0);
}

TEST_F(VastInstance, KeepsItsWallsThroughARestart) {
  ada.types("in");
  game.finish_deals();
  const auto shape = [&] { return game.game().world().player(ada.id)->place().level->layout->shape_hash(); };
  const std::uint64_t before = shape();
  game.restart();
  game.join("Ada");
  EXPECT_EQ(shape(), before);
}

TEST(VastStart, IsWaitedForAtHome) {
  Scenario game{with_a_vast_maze(), {.start = "vast"}};
  game.hold_deals();
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.reads(), Contains("Hall"));
  game.finish_deals();
  EXPECT_THAT(ada.reads(), Contains("Vast"));
}

TEST(VastSize, CountsAsManyInstances) {
  Zones zones = with_a_vast_maze();
  zones["vast.toml"] = "private = true\nback = 'hall'\nmaze = { shape = 'square', size = [500, 200] }";
  Scenario game{zones, {.start = "hall", .instances = 2}};
  game.join("Ada").does("in");
  EXPECT_THAT(game.join("Bram").does("in"), HasSubstr("Too many adventures"));
}

TEST(LargeReset, IsSpreadOverTicks) {
  Scenario game{with_ants(1), {.start = "hall", .work = kStockingBudget}};
  game.reload(with_ants(2000));
  EXPECT_LT(game.count("nest:ant"), 500);
  EXPECT_LT(busiest_of(game, 40), kStockingBudget * 6);
  EXPECT_EQ(game.count("nest:ant"), 2000);
}

TEST(LargeReset, IsWholeAtStartUp) {
  EXPECT_EQ(Scenario(with_ants(2000), {.start = "hall", .work = kStockingBudget}).count("nest:ant"), 2000);
}

TEST(LargeReset, IsAnsweredOnlyWhenItIsInPlaceAndSpawnsNothingTwice) {
  Scenario game{with_ants(1), {.start = "hall", .work = kStockingBudget}};
  game.reload(with_ants(2000));
  EXPECT_EQ(game.order("reset nest"), "");
  game.advance(seconds(5));
  EXPECT_THAT(game.late_verdict(), StartsWith("Reset nest"));
  EXPECT_EQ(game.count("nest:ant"), 2000);
}

TEST(LargeReset, IsFinishedAfterARestart) {
  Scenario game{with_ants(1), {.start = "hall", .work = kStockingBudget}};
  game.reload(with_ants(2000));
  game.restart();
  EXPECT_EQ(game.count("nest:ant"), 2000);
}

TEST(LargeReset, FollowsAnEditThatOvertakesIt) {
  Scenario game{with_ants(1), {.start = "hall", .work = kStockingBudget}};
  game.reload(with_ants(2000));
  game.reload(with_ants(700));
  game.advance(seconds(5));
  EXPECT_EQ(game.count("nest:ant"), 700);
}

TEST(LargeReset, IsAnsweredIfItsZoneIsRemovedMeanwhile) {
  Scenario game{with_ants(1), {.start = "hall", .work = kStockingBudget}};
  game.reload(with_ants(2000));
  game.order("reset nest");
  game.reload({{"hall.toml", "[rooms.hall]"}});
  EXPECT_THAT(game.late_verdict(), StartsWith("failed: That zone was closed"));
}

TEST(LargeReset, GivesNoWinBeforeTheMonstersHaveCome) {
  const Zones zones{{"hall.toml", "rooms.hall.exits.in = 'nest'"},
                    {"nest.toml",
                     "private = true\nback = 'hall'\ngoal.kind = 'clear'\nitems.pea = {}\nmonsters.ant = {}\n"
                     "spawn = [{ item = 'pea', count = 5000, at = 'b' }, { monster = 'ant', at = 'b' "
                     "}]\n[rooms.a]\n[rooms.b]"}};
  Scenario game{zones, {.start = "hall", .work = kStockingBudget}};
  auto ada = game.join("Ada");
  ada.does("in");
  ASSERT_EQ(game.count("nest:ant"), 0);
  EXPECT_THAT(ada.does("back"), HasSubstr("You have lost"));
}

TEST(LargeReset, GivesAWinThatWasEarnedWhileItWentOn) {
  const Zones zones{{"nest.toml",
                     "private = true\ngoal.kind = 'clear'\nitems.pea = {}\nmonsters.ant = {}\n"
                     "spawn = [{ monster = 'ant', at = 'a' }, { item = 'pea', count = 9000, at = 'b' "
                     "}]\n[rooms.a]\n[rooms.b]"}};
  Scenario game{zones, {.work = kStockingBudget}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("kill ant") + ada.does("goal"),
              AllOf(HasSubstr("You killed"), HasSubstr("still filling up")));
  game.advance(seconds(10));
  EXPECT_THAT(ada.reads(), Contains("You have won!"));
}

TEST(LargeReset, IsNotPaidForAgainByTheLastOneOut) {
  Scenario game{with_ants(3000, "private = true"), {.start = "hall", .work = kStockingBudget}};
  auto ada = game.join("Ada");
  ada.does("in");
  game.advance(seconds(3));
  ada.does("back");
  ASSERT_EQ(game.game().counts().instances, 0);
  EXPECT_LE(game.game().readiness(ada.id).from, game.game().now() + Ticks{2});
}

TEST(LargeReset, OfManyInstancesTakesThemOneAtATime) {
  Scenario game{with_ants(20, "private = true"), {.start = "hall", .work = kStockingBudget}};
  for (Scenario::Player& player : crowd_in(game, 20)) player.does("in");
  game.hold_deals();
  const std::uint64_t before = game.game().counts().resets;
  EXPECT_EQ(game.order("reset nest"), "");
  EXPECT_LT(game.game().counts().resets - before, 10);
  game.finish_deals();
  EXPECT_EQ(game.game().counts().resets - before, 20);
  EXPECT_THAT(game.late_verdict(), StartsWith("Reset nest"));
}

}  // namespace riffle::test
