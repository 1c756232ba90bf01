#include "tests/world/runs/runs.hpp"

#include <fmt/ranges.h>

namespace riffle::test {

using Boards = RunTest;

TEST_F(Boards, CountGoldTreasureAndDepth) {
  ada.does_all({"pit", "dig"});
  go_down(ada);
  ada.does("perish");
  EXPECT_THAT(bram.does("scores pit"), AllOf(HasSubstr("1. Ada"), HasSubstr("97  digger, killed by")));
}

TEST_F(Boards, CountNothingThatWasOwnedOutside) {
  ada.does_all({"get all", "pit"});
  EXPECT_THAT(give_up(ada), HasSubstr("Score: 0"));
}

TEST_F(Boards, GiveATitleThatOthersSee) {
  ada.does_all({"pit", "dig", "dig"});
  EXPECT_THAT(give_up(ada), HasSubstr("You have earned the title the Mole."));
  restart();
  EXPECT_THAT(bram.does("who"), HasSubstr("Ada the Mole"));
}

TEST_F(Boards, KeepGroupsApartWithOneLineForEach) {
  group_up();
  ada.does_all({"pit", "dig"});
  bram.does_all({"pit", "dig", "perish"});
  ada.does("perish");
  EXPECT_THAT(ada.answer_to("scores pit"),
              ElementsAre("The Pit: all time", "  Nobody yet.", "The Pit: all time, groups",
                          AllOf(HasSubstr("Ada+Bram"), HasSubstr("80"))));
}

TEST_F(Boards, MarkARunInWhichABuildersPowersWereUsed) {
  game.order("grant ada builder");
  ada.does_all({"pit", "spawn pit:gem", "spawn pit:gem", "get all"});
  EXPECT_THAT(give_up(ada), AllOf(HasSubstr("(aided)"), Not(HasSubstr("title"))));
}

using Daily = RunTest;

TEST_F(Daily, IsTheSameForEveryoneAtEachDepth) {
  ada.does("daily");
  bram.does("daily");
  EXPECT_NE(&level_of(ada), &level_of(bram));
  EXPECT_EQ(walls_around(ada), walls_around(bram));
  bram.does("wait");
  go_down(ada);
  go_down(bram);
  EXPECT_EQ(walls_around(ada), walls_around(bram));
}

TEST_F(Daily, DiffersFromFreshDeals) {
  ada.does("pit");
  bram.does("pit");
  EXPECT_NE(walls_around(ada), walls_around(bram));
}

TEST_F(Daily, DiffersFromDayToDay) {
  ada.does("daily");
  begin_day(kSecondDay);
  bram.does("daily");
  EXPECT_NE(walls_around(ada), walls_around(bram));
}

TEST_F(Daily, DiffersInAWorldWithAnotherSecret) {
  Scenario other{small_run(), {.start = "gate"}};
  other.apply(world::DateChanged{kFirstDay, world::Seed{100}});
  auto cy = other.join("Cy");
  cy.does("daily");
  ada.does("daily");
  EXPECT_NE(other.game().world().player(cy.id)->place().level->grid()->tiles, walls_around(ada));
}

TEST_F(Daily, IsNotRerolledByARestart) {
  ada.does("daily");
  game.restart();
  game.apply(world::DateChanged{kFirstDay, world::Seed{12345}});
  ada = game.join("Ada");
  bram = game.join("Bram");
  bram.does("daily");
  EXPECT_EQ(walls_around(ada), walls_around(bram));
}

TEST_F(Daily, ScoresOnlyTheFirstTry) {
  ada.does_all({"daily", "dig", "perish"});
  restart();
  EXPECT_THAT(ada.does("daily"), HasSubstr("this one is not scored"));
  ada.does_all({"dig", "dig", "perish"});
  EXPECT_THAT(ada.answer_to("scores daily"),
              ElementsAre("The Pit: the deal of 2030-01-01", HasSubstr(" 40  ")));
}

TEST_F(Daily, GivesAnotherTryTheNextDay) {
  ada.does_all({"daily", "perish"});
  begin_day(kSecondDay);
  EXPECT_THAT(ada.does("daily"), HasSubstr("This is your one scored try."));
}

TEST_F(Daily, ScoresARunForTheDayOnWhichItBegan) {
  ada.does_all({"daily", "dig"});
  begin_day(kSecondDay);
  go_down(ada);
  ada.does("perish");
  EXPECT_THAT(ada.does("scores daily"), HasSubstr("Nobody yet."));
  EXPECT_THAT(ada.does("scores daily yesterday"), HasSubstr("1. Ada"));
  EXPECT_THAT(ada.does("scores 2030-01-01"), HasSubstr("1. Ada"));
  EXPECT_THAT(ada.does("daily"), HasSubstr("This is your one scored try."));
}

TEST_F(Daily, KeepsItsDealWhenTheDateChangesMidway) {
  ada.does("daily");
  bram.does("daily");
  go_down(ada);
  begin_day(kSecondDay);
  go_down(bram);
  EXPECT_EQ(walls_around(ada), walls_around(bram));
}

TEST_F(Daily, MarksATryFromAnAddressThatSawTheDealAsAGuest) {
  game.join("Guest1", {}, world::Origin{8}).does_all({"daily", "quit"});
  restart();
  game.join("Cy", {}, world::Origin{8}).does_all({"daily", "dig", "dig", "perish"});
  game.join("Dov", {}, world::Origin{16}).does_all({"daily", "dig", "perish"});
  EXPECT_THAT(ada.answer_to("scores daily"),
              ElementsAre(testing::_, AllOf(HasSubstr("Cy"), HasSubstr("(seen before)")),
                          AllOf(HasSubstr("Dov"), Not(HasSubstr("(seen before)")))));
}

TEST_F(Daily, MarksNobodyForAnAddressThatManyShare) {
  for (const auto& [id, name] : {std::pair{world::CharacterId{8}, "Cy"}, {world::CharacterId{9}, "Dov"}}) {
    game.apply(world::Joined{.who = id, .name = name, .origin = {}, .address = {8}});
    Scenario::Player player{game, id};
    player.does_all({"daily", "dig"});
    EXPECT_THAT(player.does("perish"), AllOf(HasSubstr("Score"), Not(HasSubstr("(seen before)"))));
  }
}

TEST_F(Daily, MarksAGroupThatIsLedBySomeoneWhoHasHadATry) {
  ada.does_all({"daily", "perish"});
  group_up();
  ada.does("daily");
  bram.does_all({"daily", "dig"});
  EXPECT_THAT(bram.does("perish"), HasSubstr("(seen before)"));
}

TEST_F(Daily, MarksHousematesOnlyIfOneHasPlayedBeforeTheOtherJoins) {
  const auto ending = [&](const std::string& first, const std::string& second, world::Origin home,
                          const Lines& head_start) {
    auto one = game.join(first, {}, home);
    auto other = game.join(second, {}, home);
    one.does("group " + second);
    other.does("group " + first);
    one.does_all(head_start);
    other.does_all({"daily", "dig", "perish"});
    for (const std::string& line : ada.answer_to("scores daily")) {
      if (line.find(first) != std::string::npos) return line;
    }
    return std::string{};
  };
  EXPECT_THAT(ending("Cy", "Dov", world::Origin{8}, {"daily"}),
              AllOf(HasSubstr("Dov"), Not(HasSubstr("seen"))));
  EXPECT_THAT(ending("Eli", "Fay", world::Origin{16}, {"daily", "wait"}), HasSubstr("(seen before)"));
}

TEST_F(Daily, NamesTheFormOfADate) {
  EXPECT_EQ(ada.does("scores daily soon"), "Name a day as today, yesterday, or like 2030-01-01.");
}

class Watching : public RunTest {
 protected:
  Watching() { ada.does("watchers on"); }

  std::string bram_watches() {
    bram.types("watch ada");
    game.apply(world::KeysSettled{bram.id, false, {}});
    game.advance({2});
    return fmt::format("{}", fmt::join(bram.reads(), "\n"));
  }
};

TEST_F(Watching, ShowsTheMapThatThePlayerSees) {
  ada.does("pit");
  bram_watches();
  const Lines seen = ada.answer_to("wait");
  game.advance({2});
  EXPECT_THAT(bram.reads(), testing::IsSupersetOf(seen));
}

TEST_F(Watching, IsMadeKnownToThePlayer) {
  ada.does("pit");
  bram_watches();
  EXPECT_THAT(ada.reads(), Contains("Bram is watching you."));
}

TEST_F(Watching, NeedsThePlayersLeave) {
  ada.does_all({"watchers off", "pit"});
  EXPECT_THAT(bram.does("watch ada"), StartsWith("Ada does not allow watchers."));
}

TEST_F(Watching, IsAlwaysOpenToTheGroup) {
  group_up();
  ada.does_all({"watchers off", "pit"});
  EXPECT_THAT(bram_watches(), HasSubstr("You see what Ada sees."));
}

TEST_F(Watching, EndsWhenLeaveIsTakenBack) {
  ada.does("pit");
  bram_watches();
  ada.does("watchers off");
  EXPECT_THAT(bram.reads(), Contains("You stop watching Ada."));
}

TEST_F(Watching, OfTodaysDealWaitsForOnesOwnTry) {
  ada.does("daily");
  EXPECT_THAT(bram.does("watch ada"), HasSubstr("once you have had your own try"));
  bram.does_all({"daily", "perish"});
  EXPECT_THAT(bram_watches(), HasSubstr("You see what Ada sees."));
}

TEST_F(Watching, IsRefusedFromInsideARun) {
  ada.does("daily");
  bram.does("daily");
  EXPECT_EQ(bram.does("watch ada"), "You have a run of your own to finish.");
}

TEST_F(Watching, ShowsTheDeathAndTheDaysBoard) {
  bram.does_all({"daily", "dig", "perish"});
  ada.does_all({"daily", "dig", "dig"});
  bram_watches();
  ada.does("perish");
  game.advance({2});
  EXPECT_THAT(bram.reads(), AllOf(Contains("You have died."), Contains(HasSubstr("1. Ada")),
                                  Contains(HasSubstr("2. Bram")), Contains("You stop watching Ada.")));
}

TEST_F(Watching, ShowsNothingPrivate) {
  auto cy = game.join("Cy");
  cy.does("mail ada a secret");
  ada.does("pit");
  bram_watches();
  cy.does("tell ada a secret");
  ada.does_all({"mail", "tell cy a secret"});
  game.advance({2});
  EXPECT_THAT(bram.reads(), Not(Contains(HasSubstr("secret"))));
}

TEST_F(Watching, EndsWhenThePlayerQuits) {
  ada.does("pit");
  bram_watches();
  ada.does("quit");
  EXPECT_THAT(bram.reads(), Contains("You stop watching Ada."));
}

}  // namespace riffle::test
