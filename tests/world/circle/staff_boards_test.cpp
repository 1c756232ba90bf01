// The staff's notices stay private on a board whose item gives no levels, as in a world that 0.2.0 imported.

#include "tests/world/circle/moving_day.hpp"

namespace riffle::test {
namespace {

using testing::HasSubstr;

class StaffBoards : public MovingDay {
 protected:
  static constexpr const char* kOnlyForStaff = "On this board, that is for level 31 and up.";

  StaffBoards() {
    write_character(1, "Ada");
    write_character(2, "Bram", "Levl: 31\n");
    write_character(3, "Cleo", "Levl: 33\n");
    write_character(4, "Dov", "Levl: 34\n");
    boards.push_back({.name = "council",
                      .item = 841,
                      .notices = {{.author = "Dov", .subject = "Whom to freeze", .text = "Ada.\n"}},
                      .levels = {.read = 31, .write = 33, .remove = 34}});
  }

  void restart_with_board_keys(const std::string& keys, int top_level = 30) {
    Zones zones = market_zones();
    zones["8.toml"] =
        world::replaced(zones["8.toml"], R"(special = "board")", R"(special = "board", )" + keys);
    zones["rules.toml"] =
        world::replaced(zones["rules.toml"], "top_level = 30", fmt::format("top_level = {}", top_level));
    game.restart(defs_of(zones));
  }
};

TEST_F(StaffBoards, AreClosedToMortals) {
  move();
  auto ada = log_in("Ada");
  for (const char* line : {"look board", "read 1", "remove 1"})
    EXPECT_EQ(ada.does(line), kOnlyForStaff) << line;
}

TEST_F(StaffBoards, KeepTheirNoticesForTheStaff) {
  EXPECT_THAT(move(), HasSubstr("Notices: 1 read, 1 moved."));
  EXPECT_THAT(log_in("Bram").does("read 1"), HasSubstr("Whom to freeze"));
}

TEST_F(StaffBoards, KeepTheLevelForWriting) {
  move();
  EXPECT_EQ(log_in("Bram").does("write Hello"), "On this board, that is for level 33 and up.");
}

TEST_F(StaffBoards, KeepTheLevelForRemoving) {
  move();
  EXPECT_THAT(log_in("Cleo").does("remove 1"), HasSubstr("not yours"));
}

TEST_F(StaffBoards, AreKnownByTheirFileIfAForkGivesNoLevels) {
  boards.front().name = "immortal";
  boards.front().levels = {};
  move();
  EXPECT_EQ(log_in("Ada").does("read 1"), kOnlyForStaff);
}

TEST_F(StaffBoards, HaveTheLevelsOfTheOldGamesFiles) {
  files["etc/board.freeze"] = "";
  const world::circle_import::OldGame old = world::circle_import::read_old_game(old_lib_of(files));
  ASSERT_EQ(old.boards.size(), 1U);
  EXPECT_EQ(old.boards.front().levels.write, 33);
}

TEST_F(StaffBoards, AreOpenedByALevelOfTheirItem) {
  move();
  restart_with_board_keys("read_level = 1");
  EXPECT_THAT(log_in("Ada").does("read 1"), HasSubstr("Whom to freeze"));
}

TEST_F(StaffBoards, StayTheStaffsIfTheTopLevelRises) {
  move();
  restart_with_board_keys("read_level = 31", 40);
  EXPECT_EQ(log_in("Ada").does("read 1"), "On this board, that is for level 41 and up.");
  EXPECT_THAT(log_in("Bram").does("read 1"), HasSubstr("Whom to freeze"));
}

}  // namespace
}  // namespace riffle::test
