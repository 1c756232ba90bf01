#include "tests/world/play/play.hpp"

namespace riffle::test {

TEST(Roles, ABuilderChangesTheWorldButNotAccounts) {
  Scenario game;
  auto ada = game.join("Ada");
  EXPECT_EQ(ada.does("reset knot"), "Only a builder may do that.");
  EXPECT_EQ(game.order("grant ada builder"), "Ada is now a builder.");
  EXPECT_EQ(ada.does("reset knot --seed 5"), "Reset knot, and dealt it with seed 5.");
  EXPECT_EQ(ada.does("spawn sword"), "You conjure a sword.");
  EXPECT_EQ(ada.does("grant ada admin"), "Only an admin may do that.");
  EXPECT_THAT(game.order("reset knott"), AllOf(StartsWith("failed: "), HasSubstr(R"(did you mean "knot"?)")));
}

TEST(Reload, MovesPlayersOutOfALostRoomAndKeepsWhatTheyOwn) {
  Scenario game;
  auto ada = game.join("Ada");
  ada.does_all({"n", "get sword", "wield sword"});
  game.join("Bram").does_all({"hatch", "quit"});
  const auto edited = defs_of({{"village.toml", "[rooms.green]\ntitle = 'New Green'"}});
  game.apply(world::Reloaded{edited});
  EXPECT_THAT(ada.reads(), AllOf(Contains(HasSubstr("is no more")), Contains("New Green")));
  EXPECT_THAT(game.game().broken_invariants(), IsEmpty());
  game.restart(edited);
  EXPECT_THAT(game.join("Ada").does("examine sword"), HasSubstr("damage 4"));
  EXPECT_THAT(game.join("Bram").reads(), AllOf(Contains(HasSubstr("is no more")), Contains("New Green")));
}

TEST(Roles, ABuilderCanGoAnywhereFindAnythingAndPurgeAllButPlayers) {
  Scenario game;
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  game.order("grant ada builder");
  bram.does_all({"north", "get sword"});
  EXPECT_THAT(ada.does("where sword"), HasSubstr("village:forge, with Bram"));
  EXPECT_THAT(ada.does("zones"), testing::ContainsRegex("knot +Knot +0  in [0-9]+"));
  EXPECT_THAT(ada.answer_to("goto bram"), Contains("The Forge"));
  EXPECT_THAT(ada.does("stat bram"), HasSubstr("Holds a sword"));
  ada.does("purge");
  EXPECT_THAT(ada.answer_to("look"), ElementsAre("The Forge", "Exits: south.", "Bram is here."));
  EXPECT_EQ(game.count("village:sword"), 1);
  game.order("revoke ada");
  EXPECT_THAT(ada.does("goto knot"), HasSubstr("Only a builder may do that."));
}

TEST(Roles, AMuteHoldsOnEveryWayOfSpeakingAndOverARestart) {
  Scenario game;
  game.join("Bram");
  game.order("mute bram");
  game.restart();
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  ada.reads();
  for (const char* line :
       {"say hi", "'hi", "emote hi", "tell ada hi", "chat hi", "wave", "mail ada hi", "post hi"})
    EXPECT_THAT(bram.does(line), HasSubstr("muted")) << line;
  EXPECT_THAT(ada.reads(), IsEmpty());
  game.order("unmute bram");
  EXPECT_THAT(bram.does("say hi"), HasSubstr("You say"));
}

TEST(Roles, AKickedPlayerKeepsAllAndCanComeBack) {
  Scenario game{fixture_zones(), {.start = "village:forge"}};
  game.join("Ada").does("get sword");
  EXPECT_EQ(game.order("announce Back soon"), "Announced to 1 player.");
  EXPECT_EQ(game.order("kick ada"), "Ada is out of the game.");
  EXPECT_EQ(game.game().counts().players, 0);
  EXPECT_THAT(game.join("Ada").does("i"), HasSubstr("a sword"));
}

TEST(Reload, AFightGoesOnThroughANewDoorAndAReset) {
  const std::string den =
      "spawn = [{ monster = 'ogre', at = 'den' }]\nmonsters.ogre = { hp = 9, damage = 0 }\n";
  Scenario game = zone_of(den + "rooms.den = {}");
  auto ada = game.join("Ada");
  ada.does("kill ogre");
  game.apply(
      world::Reloaded{defs_of({{"a.toml", den + "rooms.den.exits.out = { to = 'den', door = true }"}})});
  game.order("reset a");
  game.advance(seconds(10));
  EXPECT_EQ(times(ada.reads(), "You hit the ogre."), 8);
  EXPECT_EQ(game.count("a:ogre"), 0);
  EXPECT_EQ(ada.does("exits"), "Exits: out (closed).");
  EXPECT_THAT(game.game().broken_invariants(), IsEmpty());
}

TEST(Reload, AZoneThatDidNotChangeKeepsItsDealAndItsState) {
  Scenario game{fixture_zones(), {.start = "knot"}};
  auto ada = game.join("Ada");
  game.order("grant ada builder");
  ada.does_all({"reset knot --seed 77", "spawn village:key"});
  Zones zones = fixture_zones();
  zones["village.toml"] += "[rooms.shed]\n";
  game.apply(world::Reloaded{defs_of(zones)});
  EXPECT_THAT(ada.reads(), IsEmpty());
  EXPECT_THAT(ada.does("stat"), AllOf(HasSubstr("seed 77"), HasSubstr("a key")));
}

TEST(Reload, APotionStillWorksAfterItsDefinitionIsGone) {
  Scenario game = zone_of(
      "spawn = [{ item = 'tonic' }]\nrooms.a = {}\nitems.tonic = { effects = [{ message = "
      "'Fizz', boost = { stat = 'hittability', by = -30 } }] }");
  game.join("Ada").does("get tonic");
  game.restart(defs_of({{"a.toml", "rooms.a = {}"}}));
  game.restart();
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("use tonic"), Contains("Fizz"));
  EXPECT_THAT(ada.does("score"), HasSubstr("Hittability: 70"));
}

}  // namespace riffle::test
