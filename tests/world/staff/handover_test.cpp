#include "tests/world/circle/market.hpp"
#include "tests/world/runs/runs.hpp"

namespace riffle::test {

class HandingOver : public testing::Test {
 protected:
  void TearDown() override { EXPECT_THAT(game.game().broken_invariants(), IsEmpty()); }

  Scenario game;
  Scenario::Player ada = game.join("Ada");
  Scenario::Player guest = game.join("Guest1");
};

TEST_F(HandingOver, IsOneLineToThePlayers) {
  game.upgrade();
  EXPECT_THAT(ada.reads(), ElementsAre("The server has been upgraded. Play on."));
  EXPECT_THAT(ada.does("look"), AllOf(HasSubstr("The Green"), HasSubstr("Guest1")));
}

TEST_F(HandingOver, TellsACrowdInTurns) {
  Scenario::Player last = ada;
  for (int number = 2; number < 600; ++number) last = game.join("Guest" + std::to_string(number));
  game.upgrade();
  EXPECT_THAT(last.reads(), IsEmpty());
  game.advance({1});
  EXPECT_THAT(last.reads(), ElementsAre("The server has been upgraded. Play on."));
}

TEST_F(HandingOver, SetsOffNoEffectOfEntering) {
  Scenario porch = zone_of("[rooms.porch]\neffects = [{ on = 'entered', give_gold = 5 }]");
  porch.join("Bram");
  const world::Gold before = porch.all_gold();
  ASSERT_GT(before, 0);
  porch.upgrade();
  EXPECT_EQ(porch.all_gold(), before);
}

TEST_F(HandingOver, KeepsAGuestWithAllTheyHave) {
  guest.does_all({"north", "get all", "wield sword", "put key in bag", "drop helm", "alias t tell ada"});
  const std::string had = guest.does("inventory");
  game.upgrade();
  game.upgrade();
  EXPECT_EQ(guest.does("inventory"), had);
  EXPECT_THAT(guest.does("look"), HasSubstr("helm"));
  EXPECT_EQ(guest.does("t Hi"), "You tell Ada, \"Hi\"");
}

TEST_F(HandingOver, SavesNothingOfAGuest) {
  guest.does_all({"north", "get sword", "get helm", "drop helm"});
  const int helms = game.count("village:helm");
  game.upgrade();
  game.restart();
  EXPECT_EQ(game.count("village:sword"), 0);
  EXPECT_EQ(game.count("village:helm"), helms - 1);
  EXPECT_EQ(game.game().counts().characters, 1);
}

TEST_F(HandingOver, StillHasAGuestsThingsGoWithThem) {
  guest.does_all({"north", "get sword", "drop sword"});
  game.upgrade();
  ASSERT_EQ(game.count("village:sword"), 1);
  guest.does("quit");
  EXPECT_EQ(game.count("village:sword"), 0);
}

TEST_F(HandingOver, KeepsAGuestsInstanceAndMap) {
  guest.does_all({"quest", "explore"});
  const std::string seen = guest.does("look");
  game.upgrade();
  EXPECT_EQ(guest.does("look"), seen);
}

TEST_F(HandingOver, KeepsAGroupOfGuestsAndWhoFollowsWhom) {
  auto leader = game.join("Guest2");
  leader.does("group guest1");
  guest.does_all({"group guest2", "follow guest2"});
  game.upgrade();
  leader.does_all({"gtell Onward", "north"});
  game.advance(seconds(1));
  EXPECT_THAT(guest.reads(), AllOf(Contains(HasSubstr("Onward")), Contains("The Forge")));
}

TEST_F(HandingOver, KeepsAFightGoingOnBothSides) {
  game.order("adjust ada experience 1000000");
  ada.does_all({"climb the wall", "kill ogre"});
  game.upgrade();
  EXPECT_THAT(ada.answer_to("out"), Contains("You are in a fight. To get away, flee."));
  game.advance(seconds(5));
  EXPECT_THAT(ada.reads(),
              AllOf(Contains(testing::ContainsRegex("^You .*the ogre")), Contains(StartsWith("The ogre"))));
}

TEST_F(Market, AFightGoesOnThroughAnUpgrade) {
  ada.does_all({"d", "kill rat"});
  game.upgrade();
  EXPECT_THAT(wait(40), HasSubstr("100 experience"));
}

TEST_F(HandingOver, LeavesMonstersWhereTheyStood) {
  Scenario chase = corridor(
      "<.........R", "legend.R.monster = 'rat'\nmonsters.rat = { behavior = 'hunt', relentless = true }");
  auto bram = chase.join("Bram");
  chase.save();
  const std::string at_first = bram.does("scan");
  bram.does_all({"wait", "wait", "wait"});
  const std::string now = bram.does("scan");
  ASSERT_NE(now, at_first);
  chase.upgrade();
  EXPECT_EQ(bram.does("scan"), now);
}

TEST_F(HandingOver, RunsWhatWasQueued) {
  for (const char* line : {"north", "get sword", "get helm"}) ada.types(line);
  game.upgrade();
  game.advance(seconds(2));
  EXPECT_THAT(ada.reads(), AllOf(Contains("You take a sword."), Contains("You take a helm.")));
}

TEST_F(HandingOver, StopsAWalkAndWhatWasToFollowIt) {
  ada.does("hatch");
  game.advance(seconds(1));
  ada.types("lll");
  ada.types("say Here");
  game.advance({1});
  game.upgrade();
  game.advance(seconds(2));
  EXPECT_THAT(ada.reads(), ElementsAre(HasSubstr("which stopped what you were doing")));
}

TEST_F(HandingOver, KeepsTheFullScreen) {
  ada.does("hatch");
  ada.types("keys");
  game.apply(world::KeysSettled{ada.id, true});
  game.upgrade();
  EXPECT_TRUE(ada.deliveries().back().message.is<world::Frame>());
}

class HandingOverInKeys : public HandingOver {
 protected:
  HandingOverInKeys() {
    ada.does("hatch");
    ada.types("keys");
    game.apply(world::KeysSettled{ada.id, true});
  }

  /// As a server gives them.
  void press(const std::variant<world::SpecialKey, std::string>& key) {
    const world::Input pressed = world::Pressed{ada.id, key};
    game.apply(game.game().without_secrets(pressed).value_or(pressed));
  }
  void type(std::string_view text) {
    for (const char letter : text) press(std::string{letter});
  }
};

TEST_F(HandingOverInKeys, KeepsHalfACommand) {
  type(":tell guest1 Hel");
  game.upgrade();
  type("lo");
  press(world::SpecialKey::enter);
  game.advance(seconds(1));
  EXPECT_THAT(guest.reads(), Contains("Ada tells you, \"Hello\""));
}

TEST_F(HandingOver, KeepsTheHistoryOfChannelsAndWhomToReplyTo) {
  guest.does_all({"chat Earlier", "tell ada Hi"});
  game.upgrade();
  EXPECT_THAT(ada.does("history"), HasSubstr("Earlier"));
  EXPECT_EQ(ada.does("reply Hi"), "You tell Guest1, \"Hi\"");
}

TEST_F(HandingOver, HasOneWhoseLinkEndsWaitOutsideTheFight) {
  ada.does_all({"climb the wall", "kill ogre"});
  game.upgrade(nullptr, {ada.id});
  game.advance(seconds(60));
  EXPECT_THAT(game.join("Ada").reads(), AllOf(Contains("Welcome back, Ada."), Contains("The Den")));
}

TEST_F(HandingOver, GivesALostLinkItsTimeAndNoMore) {
  game.apply(world::LinkLost{guest.id});
  game.upgrade();
  game.advance(seconds(29));
  EXPECT_TRUE(game.game().is_in_game(guest.id));
  game.advance(seconds(2));
  EXPECT_FALSE(game.game().is_in_game(guest.id));
}

TEST_F(HandingOver, SendsHomeThoseWhoseZoneIsGone) {
  guest.does_all({"north", "get all", "south", "well", "drop sword"});
  Zones zones = fixture_zones();
  zones.erase("knot.toml");
  zones["village.toml"].erase(zones["village.toml"].find("well = \"knot\", "), 15);
  game.upgrade(defs_of(zones));
  EXPECT_THAT(guest.reads(), Contains("The Green"));
  game.restart();
}

TEST_F(RunTest, AGuestsRunGoesOnThroughAnUpgrade) {
  auto guest = game.join("Guest1");
  guest.does_all({"get all", "pit", "dig"});
  go_down(guest);
  game.upgrade();
  EXPECT_EQ(level_of(guest).depth(), 2);
  EXPECT_THAT(guest.does("inventory"), AllOf(HasSubstr("gem"), Not(HasSubstr("cup"))));
  give_up(guest);
  EXPECT_THAT(guest.does("inventory"), AllOf(HasSubstr("a cup"), HasSubstr("Gold: 30")));
}

TEST_F(RunTest, AWatcherWatchesOnThroughAnUpgrade) {
  ada.does_all({"watchers on", "pit"});
  bram.types("watch ada");
  game.apply(world::KeysSettled{bram.id, false});
  game.advance({2});
  game.upgrade();
  ada.does("dig");
  game.advance({2});
  EXPECT_THAT(bram.reads(), Contains("Depth: 1  Score: 40"));
}

}  // namespace riffle::test
