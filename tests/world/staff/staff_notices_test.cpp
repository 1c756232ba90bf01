#include "tests/world/building/site.hpp"

namespace riffle::test {

class StaffNotices : public Site {
 protected:
  StaffNotices() { game.order("grant ada guide"); }

  void write_topic(std::string_view word, std::string_view text) {
    add_to("town.toml", fmt::format("\n[[help]]\nwords = ['{}']\nrole = 'guide'\ntext = '{}'\n", word, text));
    game.forget_output();
  }
};

TEST_F(StaffNotices, TheirMessageOfTheDayIsShownOnlyToThemAtLogin) {
  write_topic("staff-motd", "Meeting at six.");
  restart();
  EXPECT_THAT(ada.reads(), Contains("Meeting at six."));
  EXPECT_THAT(bob.reads(), Not(Contains("Meeting at six.")));
  EXPECT_EQ(ada.does("imotd"), "Meeting at six.");
}

TEST_F(StaffNotices, TheHandbookIsOnlyForThem) {
  write_topic("staff-handbook", "Be fair.");
  EXPECT_EQ(ada.does("handbook"), "Be fair.");
  EXPECT_EQ(bob.does("handbook"), "Only the staff may do that.");
}

TEST_F(StaffNotices, OneThatIsMissingSaysHowToWriteIt) {
  EXPECT_THAT(ada.does("handbook"), HasSubstr(R"([[help]] with words = ["staff-handbook"])"));
}

}  // namespace riffle::test
