#include "tests/world/circle/moving_day.hpp"
#include "world/rulesets/circle/mechanics/age.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/progress.hpp"
#include "world/rulesets/circle/triggers/variables.hpp"

namespace riffle::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

using MovedCharacter = MovingDay;

TEST_F(MovedCharacter, HasHerNumbers) {
  auto ada = move_ada("Titl: the \tRRed\tn\nGold: 120\nAlin: -400\nLern: 7\nQstp: 25\n");
  EXPECT_THAT(ada.does("score"),
              AllOf(HasSubstr("Ada the Red, a level 5 Warrior"), HasSubstr("40/60"), HasSubstr("90/100"),
                    HasSubstr("70/88"), HasSubstr("16000"), HasSubstr("Practices: 7"), HasSubstr("Gold: 120"),
                    HasSubstr("Quest points: 25"), HasSubstr("Alignment: -400")));
  EXPECT_EQ(world::circle::stat(character("Ada"), "str"), 16);
}

TEST_F(MovedCharacter, FindsHerBankBalance) {
  EXPECT_THAT(move_ada("Bank: 3000\n").does("balance"), HasSubstr("3000"));
}

TEST_F(MovedCharacter, IsAsOldAsSheWasAndHasPlayedAsLong) {
  constexpr std::int64_t kSecondsInAGameYear = 595 * 30 * 60;
  write_character(1, "Ada", fmt::format("Brth: {}\nPlyd: 7320\n", kToday - 3 * kSecondsInAGameYear - 5000));
  move();
  EXPECT_EQ(world::circle::age_of(game.game().world(), character("Ada")), 20);
  EXPECT_THAT(log_in("Ada").does("score"), AllOf(HasSubstr("Age: 20"), HasSubstr("2 hours and 2 minutes")));
}

TEST_F(MovedCharacter, KeepsALevelThatHerExperienceHasFallenBelow) {
  EXPECT_THAT(move_ada("Exp : 10\n").does("score"), HasSubstr("level 5"));
}

TEST_F(MovedCharacter, GrowsByOneLevelsWorthAtHerNextLevel) {
  auto ada = move_ada("");
  world::circle::change_experience(game.game().world(), character("Ada"), 16'000);
  ada.does("look");
  EXPECT_EQ(world::level_of(character("Ada")), 6);
  EXPECT_THAT(world::max_health(character("Ada")), AllOf(testing::Ge(70), testing::Le(75)));
}

TEST_F(MovedCharacter, WhoNeverEnteredTheOldGameIsRolledAtHerFirstLogin) {
  EXPECT_THAT(move_ada("Levl: 0\nExp : 0\nHit : 0/0\nStr : 0/0\n").does("score"),
              HasSubstr("level 1 Warrior"));
  EXPECT_GE(world::max_health(character("Ada")), 15);
  EXPECT_GE(world::circle::stat(character("Ada"), "str"), 3);
}

TEST_F(MovedCharacter, KeepsHerSkillsAndTheReportNamesOneThatIsUnknown) {
  move_ada("Skil:\n134 62\n199 40\n0 0\n");
  const world::SpellDef& kick = *world::circle::index_of(game.game().world()).spell(134);
  EXPECT_EQ(world::circle::skill_in(character("Ada"), kick), 62);
  EXPECT_THAT(last_report, HasSubstr("lose skill 199, which the rules do not have: Ada."));
}

TEST_F(MovedCharacter, HasHerSpellsForTheHoursThatWereLeft) {
  auto ada = move_ada("Affs:\n3 1 2 18 0 0 0 0\n3 1 -1 24 0 0 0 0\n0 0 0 0 0 0 0 0\n");
  EXPECT_EQ(world::body_of(character("Ada")).conditions.size(), 1U);
  game.advance(world::seconds(140));
  EXPECT_EQ(world::circle::stat(character("Ada"), "hitroll"), 2);
  EXPECT_EQ(world::circle::stat(character("Ada"), "saving_spell"), -1);
  game.advance(world::seconds(15));
  EXPECT_THAT(ada.reads(), testing::Contains("The blessing leaves you."));
  EXPECT_EQ(world::circle::stat(character("Ada"), "hitroll"), 0);
}

TEST_F(MovedCharacter, DoesNotLoseHerSpellsWhileSheIsAway) {
  write_character(1, "Ada", "Affs:\n36 0 0 0 256 0 0 0\n0 0 0 0 0 0 0 0\n");
  move();
  game.advance(world::seconds(300));
  log_in("Ada").does("look");
  EXPECT_TRUE(world::circle::has_affect(character("Ada"), world::circle::Affect::sanctuary));
}

TEST_F(MovedCharacter, UsesHerAliasesAsBefore) {
  auto ada = move_ada("Alis: 1\n two\n say $2;say $* for $$$x\n1\n");
  EXPECT_THAT(ada.does("two eel pie"), AllOf(HasSubstr("\"pie\""), HasSubstr("eel pie for $x")));
}

TEST_F(MovedCharacter, LosesAnAliasThatWouldHideQuit) {
  move_ada("Alis: 1\n quit\n say never\n0\n");
  EXPECT_THAT(world::preferences_of(character("Ada")).aliases, testing::IsEmpty());
  EXPECT_THAT(last_report, HasSubstr("alias for \"quit\""));
}

TEST_F(MovedCharacter, KeepsHerToggles) {
  auto ada = move_ada("Pref: aetA 0 0 0\nWimp: 12\n");
  EXPECT_THAT(ada.does("toggle"),
              AllOf(HasSubstr("autoloot is on"), HasSubstr("autogold is off"), HasSubstr("nogossip is on"),
                    HasSubstr("autoexits is off"), HasSubstr("under 12")));
  const world::Preferences& preferences = world::preferences_of(character("Ada"));
  EXPECT_TRUE(preferences.brief);
  EXPECT_EQ(preferences.color, world::Choice::off);
  EXPECT_EQ(preferences.prompt, "%hH >");
}

TEST_F(MovedCharacter, IsSeenWithHerDescription) {
  move_ada("Desc:\nTall, and {wet}.\n~\n");
  EXPECT_THAT(game.join("Bram").does("look ada"), HasSubstr("Tall, and {wet}."));
}

TEST_F(MovedCharacter, LogsInWhereSheLeft) {
  EXPECT_THAT(move_ada("Room: 802\n").does("look"), HasSubstr("The Hall"));
}

TEST_F(MovedCharacter, LogsInAtHomeIfHerRoomIsGone) {
  EXPECT_THAT(move_ada("Room: 4321\n").does("look"), HasSubstr("Eel Square"));
}

TEST_F(MovedCharacter, GoesOnWithHerQuest) {
  move_ada("Qcur: 800\nQcnt: 3\nQest:\n77\n65535\n");
  const world::circle::Career& career = world::circle::career_of(character("Ada"));
  EXPECT_EQ(career.quest, world::circle::Vnum{800});
  EXPECT_EQ(career.quest_count, 3);
  EXPECT_THAT(career.quests_done, ElementsAre(world::circle::Vnum{77}));
}

TEST_F(MovedCharacter, KeepsTheVariablesOfTriggers) {
  move_ada("Vars: 2\nsolved_riddle 0 yes indeed\nvisits 12 3\n");
  const auto variable = [&](const char* name, int context) {
    return world::circle::global_of(game.game().world(), character("Ada").id, name, context);
  };
  EXPECT_EQ(variable("solved_riddle", 0), "yes indeed");
  EXPECT_EQ(variable("visits", 12), "3");
}

TEST_F(MovedCharacter, IsReportedIfATriggerWasAttachedToHer) {
  move_ada("Trig: 800\n");
  EXPECT_THAT(last_report, HasSubstr("lose trigger 800, since none runs on a player: Ada."));
}

TEST_F(MovedCharacter, OfTheStaffKeepsAbilitiesThatNoMortalHas) {
  write_character(1, "Ada", "Levl: 34\nDex : 25\n");
  write_character(2, "Bram", "Dex : 25\n");
  move();
  EXPECT_EQ(world::circle::stat(character("Ada"), "dex"), 25);
  EXPECT_EQ(world::circle::stat(character("Bram"), "dex"), 18);
}

TEST_F(MovedCharacter, IsStillFrozen) {
  EXPECT_THAT(move_ada("Act : c 0 0 0\n").does("north"), HasSubstr("frozen"));
}

TEST_F(MovedCharacter, IsStillMuted) {
  EXPECT_THAT(move_ada("Act : i 0 0 0\n").does("gossip hi"), HasSubstr("muted"));
}

TEST_F(MovedCharacter, OfTheStaffGetsTheRoleOfHerLevel) {
  write_character(1, "Ada", "Levl: 34\n");
  write_character(2, "Bram", "Levl: 32\n");
  write_character(3, "Cleo", "Levl: 31\nOlc : 8\n");
  write_character(4, "Dov", "Levl: 31\nOlc : 666\n");
  write_character(5, "Edda", "Levl: 30\nOlc : 8\n");
  move();
  EXPECT_EQ(world::record_of(character("Ada")).role, world::Role::admin);
  EXPECT_EQ(world::record_of(character("Bram")).role, world::Role::moderator);
  EXPECT_FALSE(world::may_build(character("Bram"), "8"));
  EXPECT_EQ(world::record_of(character("Cleo")).role, world::Role::guide);
  EXPECT_TRUE(world::may_build(character("Cleo"), "8"));
  EXPECT_EQ(world::record_of(character("Dov")).role, world::Role::builder);
  EXPECT_EQ(world::record_of(character("Edda")).role, world::Role::player);
  EXPECT_FALSE(world::may_build(character("Edda"), "8"));
}

TEST_F(MovedCharacter, GetsNoRoleInAGameWithMoreLevelsThanTheRules) {
  write_character(1, "Ada", "Levl: 104\n");
  write_character(2, "Bram", "Levl: 34\n");
  EXPECT_THAT(move(), HasSubstr("nobody gets a role"));
  EXPECT_EQ(world::record_of(character("Bram")).role, world::Role::player);
}

TEST_F(MovedCharacter, NeverTakesTheNameOfOneWhoIsHere) {
  game.join("Ada").does("class thief");
  write_character(1, "Ada", "Gold: 50\n", "#800\n");
  write_character(2, "Bram", "Gold: 7\n");
  EXPECT_THAT(move(), AllOf(HasSubstr("Characters: 2 read, 1 moved."), HasSubstr("That name is taken."),
                            HasSubstr("Items: 1 read, 0 moved."), HasSubstr("Coins: 57 read, 7 moved.")));
  EXPECT_THAT(log_in("Ada").does("score"), AllOf(HasSubstr("level 1 Thief"), HasSubstr("Gold: 0")));
}

TEST_F(MovedCharacter, ComesUnderAnotherNameIfAskedTo) {
  game.join("Ada");
  write_character(1, "Ada");
  request.renames = {{"ada", "Adela"}};
  move();
  EXPECT_THAT(log_in("Adela").does("score"), HasSubstr("level 5"));
  EXPECT_EQ(imported.accounts.at(0).old_name, "Ada");
}

TEST_F(MovedCharacter, CannotBeRenamedIfTheOldGameHasNoSuchName) {
  write_character(1, "Ada");
  request.renames = {{"eda", "Adela"}};
  EXPECT_THAT([&] { move(); }, testing::ThrowsMessage<std::runtime_error>(HasSubstr("--rename eda=Adela")));
  EXPECT_FALSE(is_here("Ada"));
}

TEST_F(MovedCharacter, StaysBehindIfTheOldGameHadDeletedHer) {
  write_character(1, "Ada");
  write_character(2, "Bram", "Act : k 0 0 0\n");
  EXPECT_THAT(move(), HasSubstr("1 not moved: the character was deleted in the old game (Bram)"));
  EXPECT_FALSE(is_here("Bram"));
}

TEST_F(MovedCharacter, SharesOneLineOfTheReportWithAllWhoHaveHerFault) {
  for (char letter = 'a'; letter <= 't'; ++letter)
    write_character(letter, fmt::format("Ad{}", letter), "Gold: -5\n");
  EXPECT_THAT(move(), HasSubstr("Adk, Adl and 8 more.\n"));
}

TEST(MovingIn, IsRefusedByAGameWithOtherRules) {
  Scenario game;
  EXPECT_THAT([&] { world::circle_import::move_in(game.game().world(), {}, {}); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("[rules.circle]")));
}

}  // namespace
}  // namespace riffle::test
