#include "tests/world/play/play.hpp"

namespace riffle::test {

TEST(Rooms, PlayersSeeAndHearEachOther) {
  Scenario game;
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  EXPECT_THAT(
      ada.answer_to("look"),
      ElementsAre("The Green", "Grass.",
                  "Exits: north, well, hatch, climb the wall, quest, down, east (closed).", "Bram is here."));
  bram.reads();
  EXPECT_EQ(ada.does("say %s %n {} {0} {red}$n"), R"(You say, "%s %n {} {0} {red}$n")");
  ada.does("N");
  EXPECT_THAT(bram.reads(), ElementsAre(R"(Ada says, "%s %n {} {0} {red}$n")", "Ada leaves north."));
}

TEST(Rooms, ExitsAndCommandsTakePrefixesAndSuggest) {
  Scenario game;
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("lok"), HasSubstr(R"(Did you mean "lock"?)"));
  EXPECT_THAT(ada.does("INVEN"), StartsWith("You carry nothing."));
  EXPECT_THAT(ada.does("west"), "You cannot go that way.");
  EXPECT_THAT(ada.does("climb"), StartsWith("The Den"));
}

TEST(Rooms, ALockedDoorNeedsItsKeyAndOpensOnBothSides) {
  Scenario game;
  auto ada = game.join("Ada");
  EXPECT_EQ(ada.does("open gate"), "The gate is locked, and you do not have its key.");
  ada.does_all({"n", "get key", "s"});
  EXPECT_EQ(ada.does("open east"), "You unlock and open the gate.");
  EXPECT_THAT(ada.answer_to("e"), ElementsAre("The Vault", "Exits: west."));
  game.restart();
  EXPECT_EQ(game.join("Ada").does("exits"), "Exits: west.");
}

TEST(Rooms, ADarkRoomNeedsAnyonesLight) {
  Scenario game;
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("down"), StartsWith("It is pitch dark."));
  game.join("Bram").does_all({"n", "get lamp", "s", "d"});
  EXPECT_THAT(ada.does("look"), StartsWith("The Pit"));
}

TEST(Time, AStepTakesTwoTicksAndStopEmptiesTheQueue) {
  Scenario game;
  auto ada = game.join("Ada");
  for (const char* line : {"n", "s", "n", "s"}) ada.types(line);
  EXPECT_EQ(game.game().queued(ada.id), 3);
  game.advance({1});
  EXPECT_EQ(game.game().queued(ada.id), 3);
  game.advance({1});
  EXPECT_EQ(game.game().queued(ada.id), 2);
  ada.types("stop");
  game.advance({10});
  EXPECT_THAT(ada.does("look"), StartsWith("The Green"));
}

TEST(Time, FourFreeCommandsRunInATickAndEachGetsOnePrompt) {
  Scenario game;
  auto ada = game.join("Ada");
  ada.reads();
  for (int i = 0; i < 5; ++i) ada.types("exits");
  EXPECT_EQ(std::ranges::count_if(
                ada.deliveries(),
                [](const auto& one) { return std::holds_alternative<world::Prompt>(one.message); }),
            4);
  game.advance({1});
  EXPECT_EQ(times(ada.reads(), "Exits"), 5);
}

TEST(Time, AnIdleWorldHasNothingDue) {
  Scenario game{
      Zones{{"a.toml", "[rooms.a]\n[monsters.cat]\nbehavior = 'wander'\n[[spawn]]\nmonster = 'cat'"}}, {}};
  EXPECT_FALSE(game.game().next_due());
}

TEST(Limits, SpeechHasABurstOfTenAndThenTwoASecond) {
  Scenario game;
  auto ada = game.join("Ada");
  for (int i = 0; i < 13; ++i) ada.types("say hi");
  game.advance({5});
  const Lines burst = ada.reads();
  EXPECT_EQ(times(burst, "You say"), 10);
  EXPECT_EQ(times(burst, "too fast"), 1);
  game.advance({15});
  EXPECT_EQ(times(ada.reads(), "You say"), 2);
}

TEST(Company, AliasesDoNotLoopOrOverfillTheQueue) {
  Scenario game{fixture_zones(), {.start = "village", .queued_commands = 3}};
  auto ada = game.join("Ada");
  ada.does_all({"alias a say $*; a; exits", "alias b i;i;i;i"});
  EXPECT_EQ(times(ada.answer_to("a x;y"), R"(You say, "x;y")"), 1);
  EXPECT_EQ(ada.does("b"), "That alias would overfill your queue.");
}

TEST(Company, MailNoticesAndPreferencesAreSaved) {
  Scenario game;
  game.join("Bram").does_all({"channel leave chat", "quit"});
  game.join("Ada").does_all({"mail bram Meet me", "post Lost: one cat"});
  game.restart();
  auto bram = game.join("Bram");
  EXPECT_THAT(bram.reads(), Contains("You have 1 new letter. To read: mail"));
  EXPECT_EQ(bram.does("mail"), "1. Ada: Meet me");
  EXPECT_EQ(bram.does("board"), "1. Ada: Lost: one cat");
  game.join("Ada").does("chat anyone?");
  EXPECT_EQ(times(bram.reads(), "anyone"), 0);
}

TEST(Company, TellsAreKeptInHistoryAndCanBeIgnored) {
  Scenario game;
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  ada.does("tell br psst");
  EXPECT_EQ(bram.does("history"), R"(Ada tells you, "psst")");
  EXPECT_EQ(bram.does("reply what"), R"(You tell Ada, "what")");
  bram.does("ignore ada");
  EXPECT_EQ(ada.does("tell bram hey"), "Bram is not listening to you.");
}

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

TEST(Resets, WarnThoseInsideAndNeverPileUp) {
  Scenario game;
  auto ada = game.join("Ada");
  ada.does("well");
  game.advance(seconds(56));
  EXPECT_THAT(ada.reads(),
              AllOf(Contains(HasSubstr("about to be dealt anew")), Not(Contains(HasSubstr("walls change")))));
  game.advance(seconds(5));
  EXPECT_THAT(ada.reads(), Contains(HasSubstr("the walls change around you")));
  EXPECT_THAT(ada.does("track magpie"), HasSubstr("No trail"));
  game.advance(seconds(6000));
  EXPECT_EQ(game.count("village:helm"), 4);
  EXPECT_EQ(game.count("knot:magpie"), 2);
  EXPECT_EQ(game.count("knot:teleporter"), 2);
}

TEST(Resets, AnEmptyTimerWaitsForTheLastPlayerToLeave) {
  Zones zones = fixture_zones();
  zones["knot.toml"] =
      "back = 'village'\nreset = { every = '1m', when = 'empty' }\nmaze = { shape = 'square', size = [1, 1] "
      "}";
  Scenario game{zones};
  auto ada = game.join("Ada");
  ada.does("well");
  const std::uint64_t before = game.game().counts().resets;
  game.advance(seconds(600));
  EXPECT_EQ(game.game().counts().resets, before);
  ada.does("back");
  EXPECT_EQ(game.game().counts().resets, before + 1);
}

TEST(Reload, MovesPlayersOutOfALostRoomAndKeepsWhatTheyOwn) {
  Scenario game;
  auto ada = game.join("Ada");
  ada.does_all({"n", "get sword", "wield sword"});
  game.join("Bram").does_all({"hatch", "quit"});
  const auto edited = atlas_of({{"village.toml", "[rooms.green]\ntitle = 'New Green'"}});
  game.apply(world::Reloaded{edited});
  EXPECT_THAT(ada.reads(), AllOf(Contains(HasSubstr("is no more")), Contains("New Green")));
  EXPECT_THAT(game.game().broken_invariants(), IsEmpty());
  game.restart(edited);
  EXPECT_THAT(game.join("Ada").does("examine sword"), HasSubstr("damage 4"));
  EXPECT_THAT(game.join("Bram").reads(), AllOf(Contains(HasSubstr("is no more")), Contains("New Green")));
}

}  // namespace riffle::test
