#include "tests/world/circle/moving_day.hpp"

namespace riffle::test {
namespace {

using testing::HasSubstr;

class MovedColors : public MovingDay {
 protected:
  MovedColors() { write_character(1, "Ada", "Titl: the &RRed&n of R&D\n"); }

  std::string title_of_ada() { return world::preferences_of(character("Ada")).title; }
};

TEST_F(MovedColors, AmpersandsStayTextIfOnlyOnePlayerWritesThemAsColors) {
  write_character(2, "Bram", "Titl: of rock&nroll & B&B\n");
  move();
  EXPECT_EQ(title_of_ada(), "the &RRed&n of R&D");
}

TEST_F(MovedColors, AmpersandsAreColorsIfTwoPlayersWriteThemSo) {
  write_character(2, "Bram", "", "#830\nShrt: a &01bloody&00 tooth\n");
  move();
  EXPECT_EQ(title_of_ada(), "the Red of R");
  EXPECT_THAT(log_in("Bram").does("inventory"), HasSubstr("a bloody tooth"));
}

TEST_F(MovedColors, AnEmailAddressKeepsItsAtSign) {
  files["etc/plrmail"] = fmt::format("### 1 1 {}\nAsk ada@grove.example for @Geels@n.now\n~\n", kToday);
  move();
  EXPECT_THAT(log_in("Ada").does("receive"), HasSubstr("Ask ada@grove.example for eels.now"));
}

TEST_F(MovedColors, ALetterShowsThatAmpersandsAreColors) {
  write_character(2, "Bram");
  files["etc/plrmail"] = fmt::format("### 1 2 {}\nEels && &Gpeas&n.\n~\n", kToday);
  move();
  EXPECT_THAT(log_in("Ada").does("receive"), HasSubstr("Eels & peas."));
}

}  // namespace
}  // namespace riffle::test
