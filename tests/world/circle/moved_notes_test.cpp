#include "tests/support/repeated.hpp"
#include "tests/world/circle/moving_day.hpp"
#include "world/engine/state/books.hpp"
#include "world/play/commands/mail.hpp"

namespace riffle::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class MovedNotes : public MovingDay {
 protected:
  MovedNotes() {
    write_character(1, "Ada");
    write_character(2, "Bram");
  }

  static std::string letter(int to, int from, std::string_view text) {
    return fmt::format("### {} {} {}\n{}\n~\n", to, from, kToday, text);
  }
  std::size_t letters_of(const std::string& name) {
    return world::read_book(game.game().world(), world::mailbox_of(character(name).character->id)).size();
  }
  void post(const std::string& author, const std::string& subject) {
    if (boards.empty()) boards.push_back({.name = "mortal", .item = 841});
    boards.front().notices.push_back({.author = author, .subject = subject, .text = "Ask at the stall.\n"});
  }

  std::string& mail = files["etc/plrmail"];
};

TEST_F(MovedNotes, ALetterWaitsWithItsSenderAndItsDate) {
  mail = letter(1, 2, "The eels are in.\nCome soon.");
  move();
  auto ada = log_in("Ada");
  EXPECT_THAT(ada.does("check"), HasSubstr("1 new letter"));
  EXPECT_THAT(ada.does("receive"), HasSubstr("Bram: (2027-01-15) The eels are in.\nCome soon."));
}

TEST_F(MovedNotes, AMailboxTakesMoreThanItWouldFromPlayers) {
  mail = repeated(letter(1, 2, "Again."), 45);
  EXPECT_THAT(move(), HasSubstr("Letters: 45 read, 45 moved."));
  EXPECT_EQ(letters_of("Ada"), 45U);
}

TEST_F(MovedNotes, LettersFromNobodyKnownDoNotMakeWayForTheServersNotices) {
  mail = repeated(letter(1, 77, "Who am I?"), 20);
  move();
  EXPECT_THAT(log_in("Ada").does("receive"), HasSubstr("someone: (2027-01-15) Who am I?"));
  world::send_notice(game.game().world(), character("Ada"), "The staff", "Welcome.");
  EXPECT_EQ(letters_of("Ada"), 21U);
}

TEST_F(MovedNotes, ALetterToNobodyIsReported) {
  mail = letter(77, 1, "Hello?");
  EXPECT_THAT(move(), HasSubstr("1 not moved: the recipient is not here (id 77)"));
}

TEST_F(MovedNotes, ASecondRunBringsNewLettersAndDropsThoseReadInTheOldGame) {
  mail = letter(1, 2, "First.") + letter(1, 2, "Second.");
  move();
  mail = letter(1, 2, "Second.") + letter(1, 2, "Third.");
  move();
  EXPECT_EQ(letters_of("Ada"), 2U);
  EXPECT_THAT(log_in("Ada").does("receive"), AllOf(HasSubstr("Second."), HasSubstr("Third.")));
}

TEST_F(MovedNotes, OneWhoHasPlayedGetsNewLettersAndNotThoseThatSheDeleted) {
  mail = letter(1, 2, "First.");
  move();
  log_in("Ada").does("mail delete 1");
  mail += letter(1, 2, "Second.");
  move();
  EXPECT_THAT(log_in("Ada").does("receive"), AllOf(Not(HasSubstr("First.")), HasSubstr("Second.")));
}

TEST_F(MovedNotes, ALetterThatWasWrittenHereOutlastsASecondRun) {
  write_character(2, "Bram", "Gold: 500\nRoom: 802\n");
  move();
  log_in("Bram").does("mail ada Written here.");
  move();
  EXPECT_THAT(log_in("Ada").does("receive"), HasSubstr("Written here."));
}

TEST_F(MovedNotes, ANoticeCanBeReadAndItsAuthorCanTakeItDown) {
  post("Bram", "Nets for sale");
  move();
  auto ada = log_in("Ada");
  EXPECT_THAT(ada.does("read 1"), HasSubstr("Bram: Nets for sale\nAsk at the stall."));
  EXPECT_THAT(ada.does("remove 1"), HasSubstr("not yours"));
  EXPECT_THAT(log_in("Bram").does("remove 1"), HasSubstr("You take the notice down."));
}

TEST_F(MovedNotes, ASecondRunDoublesNoNotice) {
  post("Bram", "Nets for sale");
  move();
  post("Ada", "Nets wanted");
  EXPECT_THAT(move(), HasSubstr("Notices: 2 read, 2 moved."));
  EXPECT_EQ(world::read_book(game.game().world(), "board 841").size(), 2U);
}

TEST_F(MovedNotes, ANoticeOutlastsAnAuthorWhomTheOldGameHasDeleted) {
  post("Bram", "Nets for sale");
  move();
  remove_character(2);
  move();
  EXPECT_THAT(log_in("Ada").does("read 1"), HasSubstr("Bram: Nets for sale"));
}

}  // namespace
}  // namespace riffle::test
