// What players leave behind: guests, instances, corpses and audit entries.

#include "tests/world/play/play.hpp"

namespace riffle::test {
namespace {

constexpr world::Origin kHere{1};
constexpr world::Origin kElsewhere{2};

/// From the square, `pit` is private and `moor` is shared. In each, `jump` kills, and leaves a coin.
Zones deadly_zones() {
  const std::string jump = "effects = [{ on = 'command', command = 'jump', give_gold = 1, damage = 1000 }]\n";
  return {{"square.toml",
           "items.hat = {}\nspawn = [{ item = 'hat' }]\nrooms.a.exits = { pit = 'pit', moor = 'moor' }"},
          {"pit.toml", "private = true\nback = 'square'\n" + jump + "[rooms.a]"},
          {"moor.toml", "back = 'square'\n" + jump + "[rooms.a]"}};
}

}  // namespace

class Leavings : public testing::Test {
 protected:
  std::size_t players() { return game.game().counts().players; }
  std::size_t instances() { return game.game().counts().instances; }

  void leave_a_guest(const std::string& name, world::Origin origin) {
    game.apply(world::LinkLost{game.join(name, {}, origin).id});
  }

  void leave_an_instance(const std::string& name, world::Origin origin) {
    game.join(name, {}, origin).does_all({"pit", "quit"});
  }

  Scenario game{deadly_zones(),
                {.start = "square",
                 .items_in_place = 3,
                 .instances_per_address = 2,
                 .lingering_guests_per_address = 2,
                 .corpses_per_address = 2}};
  Scenario::Player ada = game.join("Ada", {}, kHere);
};

TEST_F(Leavings, TheOldestOfAnAddresssLingeringGuestsGoesEarly) {
  for (const char* name : {"Guest1", "Guest2", "Guest3"}) leave_a_guest(name, kHere);
  EXPECT_THAT(ada.does("look"), HasSubstr("\nGuest2 (link lost) and Guest3 (link lost) are here."));
}

TEST_F(Leavings, GuestsOfOtherAndOfExemptAddressesLingerOn) {
  for (const char* name : {"Guest1", "Guest2"}) leave_a_guest(name, kHere);
  leave_a_guest("Guest3", kElsewhere);
  for (const char* name : {"Guest4", "Guest5", "Guest6"}) leave_a_guest(name, {});
  EXPECT_EQ(players(), 7);
}

TEST_F(Leavings, SavedPlayersLingerWhateverTheirNumber) {
  for (const char* name : {"Bram", "Cy", "Dov"}) game.apply(world::LinkLost{game.join(name, {}, kHere).id});
  EXPECT_EQ(players(), 4);
}

TEST_F(Leavings, AnInstanceCountsAgainstItsAddressWhileItsPlayerIsAway) {
  for (const char* name : {"Bram", "Cy"}) leave_an_instance(name, kHere);
  EXPECT_THAT(ada.does("pit"), HasSubstr("under way from your address"));
  game.join("Dov", {}, kElsewhere).does("pit");
  EXPECT_EQ(instances(), 3);
}

TEST_F(Leavings, AnInstanceStillCountsAfterARestart) {
  for (const char* name : {"Bram", "Cy"}) leave_an_instance(name, kHere);
  game.restart();
  EXPECT_THAT(game.join("Ada", {}, kHere).does("pit"), HasSubstr("under way from your address"));
}

TEST_F(Leavings, AnInstanceThatEndsCountsNoMore) {
  for (const char* name : {"Bram", "Cy"}) leave_an_instance(name, kHere);
  game.join("Bram", {}, kHere).does("back");
  ada.does("pit");
  EXPECT_EQ(instances(), 2);
}

TEST_F(Leavings, OneWhoseAddressIsAtItsLimitCanStillJoinTheirGroup) {
  auto bram = game.join("Bram", {}, kHere);
  ada.does("group bram");
  bram.does_all({"group ada", "pit"});
  leave_an_instance("Cy", kHere);
  EXPECT_THAT(ada.does("pit"), HasSubstr("Bram is here."));
}

TEST_F(Leavings, AnAdminSeesEachInstanceWithItsMembers) {
  leave_an_instance("Bram", kElsewhere);
  ada.does("pit");
  EXPECT_THAT(game.order("instances"),
              AllOf(StartsWith("2 instances open"),
                    testing::ContainsRegex("1 +pit +000002 +in 2[34] hours +Bram \\(away\\)"),
                    testing::ContainsRegex("2 +pit +000001 +when left +Ada")));
}

TEST_F(Leavings, ClosingAnInstanceSendsItsPlayersHomeWithAllThatWasTheirs) {
  ada.does_all({"get hat", "pit", "drop hat"});
  EXPECT_THAT(game.order("instances close ada"), StartsWith("Closed 1 instance."));
  EXPECT_EQ(instances(), 0);
  EXPECT_EQ(ada.does("get all from property"), "You take a hat from Ada's lost property.");
  EXPECT_THAT(game.game().broken_invariants(), IsEmpty());
}

TEST_F(Leavings, ClosingTheIdleOnesSparesThoseInPlay) {
  leave_an_instance("Bram", kElsewhere);
  ada.does("pit");
  game.order("instances close idle");
  EXPECT_THAT(game.order("instances"), AllOf(HasSubstr("Ada"), Not(HasSubstr("Bram"))));
  EXPECT_THAT(game.join("Bram").reads(), Contains(HasSubstr("taken somewhere safe")));
}

TEST_F(Leavings, AnAdminCanCloseTheInstanceThatTheyStandIn) {
  game.order("grant ada admin");
  ada.does("pit");
  EXPECT_THAT(ada.does("instances close 1"), HasSubstr("Closed 1 instance."));
  EXPECT_EQ(instances(), 0);
}

TEST_F(Leavings, ClosingIsRefusedToPlayersForNoInstanceAndWhileStorageIsStalled) {
  ada.does("pit");
  EXPECT_EQ(ada.does("instances close 1"), "Only an admin may do that.");
  EXPECT_THAT(game.order("instances close 7"), StartsWith("failed: There is no such instance."));
  EXPECT_THAT(game.order("instances 1"), StartsWith("failed: Usage"));
  game.apply(world::StorageChanged{true});
  EXPECT_THAT(game.order("instances close 1"), StartsWith("failed: The world cannot save"));
}

TEST_F(Leavings, ACorpseKeptAtHomeIsSeenAndNamedOnlyByItsOwner) {
  auto bram = game.join("Bram");
  ada.does_all({"pit", "jump"});
  EXPECT_THAT(ada.does("look"), HasSubstr("The corpse of Ada lies here."));
  EXPECT_THAT(bram.does("look") + bram.does("look all"), Not(HasSubstr("corpse")));
  EXPECT_THAT(bram.does("examine corpse"), StartsWith("You see no"));
}

TEST_F(Leavings, KeptCorpsesTakeNoRoomAndNoWorkFromOthers) {
  const auto work_of_looking = [&] {
    const world::WorkMeter meter;
    ada.does("look");
    return meter.reading();
  };
  ada.does("get hat");
  const world::Work before = work_of_looking();
  for (const char* name : {"Bram", "Cy", "Dov", "Eli"}) game.join(name).does_all({"pit", "jump", "quit"});
  EXPECT_EQ(work_of_looking(), before);
  EXPECT_EQ(ada.does("drop hat"), "You drop a hat.");
}

TEST_F(Leavings, APlayerHasOneKeptCorpseWithAllThatWasOnEach) {
  ada.does_all({"get hat", "pit", "jump", "pit", "jump"});
  EXPECT_THAT(ada.does("look"), testing::EndsWith("\nThe corpse of Ada lies here."));
  EXPECT_THAT(ada.does("examine corpse"), HasSubstr("a hat and 2 gold"));
}

TEST_F(Leavings, AKeptCorpseOutlastsTimeResetsAndRestarts) {
  ada.does_all({"get hat", "pit", "jump"});
  game.advance(seconds(10 * 86'400));
  game.order("reset square");
  game.restart();
  EXPECT_THAT(game.join("Bram").does("look"), Not(HasSubstr("corpse")));
  EXPECT_THAT(game.join("Ada").does("get all from corpse"), HasSubstr("You take a hat"));
}

TEST_F(Leavings, AKeptCorpseIsStillThereWhenHomeHasBeenRebuilt) {
  ada.does_all({"get hat", "pit", "jump"});
  Zones edited = deadly_zones();
  edited["square.toml"] = "items.hat = {}\n[rooms.other]";
  game.reload(edited);
  EXPECT_THAT(ada.does("get all from corpse"), HasSubstr("You take a hat"));
}

TEST_F(Leavings, ACorpseInTheSharedWorldGoesHomeAfterAnHour) {
  ada.does_all({"get hat", "moor", "jump"});
  game.advance(seconds(3590));
  EXPECT_THAT(ada.does("look"), Not(HasSubstr("corpse")));
  game.advance(seconds(10));
  EXPECT_THAT(ada.reads(), ElementsAre(HasSubstr("carried home")));
  EXPECT_THAT(ada.does("get all from corpse"), HasSubstr("You take a hat"));
}

TEST_F(Leavings, ACorpsesHourRunsOnThroughARestart) {
  ada.does_all({"get hat", "moor", "jump"});
  game.advance(seconds(3000));
  game.restart();
  game.advance(seconds(601));
  EXPECT_THAT(game.join("Ada").does("look"), HasSubstr("corpse"));
}

TEST_F(Leavings, TheOldestOfAnAddresssCorpsesGoesHomeEarly) {
  ada.does_all({"moor", "jump"});
  for (const char* name : {"Bram", "Cy"}) game.join(name, {}, kHere).does_all({"moor", "jump"});
  EXPECT_THAT(ada.does("look"), HasSubstr("The corpse of Ada"));
  EXPECT_THAT(ada.does("moor"),
              AllOf(HasSubstr("corpse of Bram"), HasSubstr("corpse of Cy"), Not(HasSubstr("of Ada"))));
}

TEST_F(Leavings, CorpsesWhereTheyFellLeaveRoomToDropThings) {
  for (const char* name : {"Bram", "Cy", "Dov"}) game.join(name).does_all({"moor", "jump"});
  ada.does_all({"get hat", "moor"});
  EXPECT_EQ(ada.does("drop hat"), "You drop a hat.");
}

TEST_F(Leavings, AGuestsKeptCorpseGoesWithTheGuest) {
  game.join("Guest1").does_all({"get hat", "pit", "jump", "quit"});
  EXPECT_EQ(game.count("square:hat"), 0);
  EXPECT_THAT(game.game().broken_invariants(), IsEmpty());
}

TEST_F(Leavings, OnlyTwentyRefusalsAMinuteAreAuditedForAnAddress) {
  auto bram = game.join("Bram", {}, kHere);
  for (int tries = 0; tries < 30; ++tries) (tries % 2 == 0 ? ada : bram).does("purge");
  const std::vector<world::AuditEntry> audit = game.take_audit();
  ASSERT_EQ(audit.size(), 21);
  EXPECT_THAT(audit.back().line, HasSubstr("not recorded"));

  game.join("Cy", {}, kElsewhere).does("purge");
  game.advance(seconds(60));
  ada.does("purge");
  EXPECT_EQ(game.take_audit().size(), 2);
}

TEST_F(Leavings, WhatIsAllowedIsAlwaysAudited) {
  game.order("grant ada builder");
  game.take_audit();
  for (int tries = 0; tries < 30; ++tries) ada.does("zones");
  EXPECT_EQ(game.take_audit().size(), 30);
}

}  // namespace riffle::test
