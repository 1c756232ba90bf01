#include "tests/world/circle/moving_day.hpp"

namespace riffle::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Ada and Bram were moved in a rehearsal.
class MovingAgain : public MovingDay {
 protected:
  void SetUp() override {
    write_character(1, "Ada", "Gold: 10\n", "#831\n");
    write_character(2, "Bram", "Gold: 20\n", "#830\nLoc : -1\n#833\n");
    move();
  }
};

TEST_F(MovingAgain, WithTheSameFilesDoublesNothing) {
  const world::CharacterId id = character("Bram").character->id;
  const std::size_t things = game.saved().things.size();
  EXPECT_THAT(move(), HasSubstr("Characters: 2 read, 2 moved."));
  EXPECT_EQ(game.saved().things.size(), things);
  EXPECT_EQ(character("Bram").character->id, id);
  EXPECT_EQ(character("Bram").amount(), 20);
}

TEST_F(MovingAgain, ReplacesOneWhoHasNotPlayedHere) {
  write_character(2, "Bram", "Levl: 6\n", "#832\n");
  move();
  auto bram = log_in("Bram");
  EXPECT_THAT(bram.does("score"), AllOf(HasSubstr("level 6"), HasSubstr("Gold: 0")));
  EXPECT_EQ(game.count("8:832"), 1);
  EXPECT_EQ(game.count("8:833"), 0);
}

TEST_F(MovingAgain, KeepsOneWhoHasPlayedHere) {
  log_in("Bram");
  write_character(2, "Bram", "Gold: 999\n");
  EXPECT_THAT(move(), HasSubstr("has played here since an earlier run. Use --replace-played (Bram)"));
  EXPECT_EQ(character("Bram").amount(), 20);
  EXPECT_EQ(imported.accounts.size(), 1U);
}

TEST_F(MovingAgain, NamesOnlyThoseWhoHavePlayedInBothGames) {
  log_in("Ada");
  log_in("Bram");
  write_character(2, "Bram", fmt::format("Last: {}\n", kToday));
  EXPECT_THAT(move(), HasSubstr("unless you use --replace-played: Bram."));
}

TEST_F(MovingAgain, CountsTheItemsOfOneWhoseFileIsDamaged) {
  write_character(2, "Bram", "Gold: plenty\n", "#830\nLoc : -1\n#833\n");
  EXPECT_THAT(
      move(),
      HasSubstr("Items: 3 read, 1 moved.\n  2 not moved: the owner was not moved in this run (Bram)"));
}

TEST_F(MovingAgain, ReplacesOneWhoHasPlayedIfAskedToAndClearsAwayWhatTheyDropped) {
  log_in("Ada").does("drop coat");
  request.replaces_played = true;
  move();
  EXPECT_THAT(log_in("Ada").does("inventory"), HasSubstr("a steel coat"));
  EXPECT_EQ(game.count("8:831"), 1);
}

TEST_F(MovingAgain, LeavesThoseAloneWhoBeganHere) {
  game.join("Cleo").does("class thief");
  request.replaces_played = true;
  write_character(3, "Cleo");
  EXPECT_THAT(move(), HasSubstr("That name is taken."));
  EXPECT_THAT(log_in("Cleo").does("score"), HasSubstr("level 1 Thief"));
}

TEST_F(MovingAgain, DeletesOneWhomTheOldGameHasDeleted) {
  remove_character(2);
  EXPECT_THAT(move(), HasSubstr("deleted here too: Bram."));
  EXPECT_FALSE(is_here("Bram"));
}

TEST_F(MovingAgain, KeepsOneWhomTheOldGameHasDeletedIfTheyPlayedHere) {
  log_in("Bram");
  remove_character(2);
  move();
  EXPECT_TRUE(is_here("Bram"));
}

TEST_F(MovingAgain, KeepsOneWhoseFileHasGoneMissing) {
  files.erase("plrfiles/A-E/bram.plr");
  EXPECT_THAT(move(), HasSubstr("since they cannot be read: Bram."));
  EXPECT_EQ(character("Bram").amount(), 20);
}

TEST_F(MovingAgain, GivesANameToWhoeverHasItInTheOldGameNow) {
  remove_character(2);
  write_character(3, "Bram", "Gold: 3\n");
  move();
  EXPECT_EQ(character("Bram").amount(), 3);
}

TEST_F(MovingAgain, FollowsARenamingInTheOldGame) {
  remove_character(2);
  write_character(2, "Finn", "Gold: 20\n");
  move();
  EXPECT_FALSE(is_here("Bram"));
  EXPECT_EQ(character("Finn").amount(), 20);
}

TEST_F(MovingAgain, RemembersAnEarlierRename) {
  request.renames = {{"bram", "Finn"}};
  move();
  request.renames.clear();
  move();
  EXPECT_FALSE(is_here("Bram"));
  EXPECT_TRUE(is_here("Finn"));
}

TEST_F(MovingAgain, DoesNotBringBackOneWhoWasDeletedHere) {
  game.apply(world::Erased{character("Bram").character->id});
  EXPECT_THAT(move(), HasSubstr("has been deleted here"));
  EXPECT_FALSE(is_here("Bram"));
}

TEST_F(MovingAgain, FromAnotherGameDeletesNobody) {
  remove_character(1);
  remove_character(2);
  write_character(1, "Gus", "Brth: 5000\n");
  move();
  EXPECT_TRUE(is_here("Ada") && is_here("Bram") && is_here("Gus"));
}

}  // namespace
}  // namespace riffle::test
