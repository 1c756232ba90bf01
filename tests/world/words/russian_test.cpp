#include "tests/world/play/play.hpp"

namespace riffle::test {
namespace {

class Russian : public testing::Test {
 protected:
  Scenario game{zones_in("tests/fixtures/russian"), {}};
  Scenario::Player ivan = game.join("Иван");
};

TEST_F(Russian, ASentenceAsksForACase) { EXPECT_EQ(ivan.does("взять книгу"), "Вы берёте книгу."); }

TEST_F(Russian, OneSentenceHasTwoCases) {
  ivan.does_all({"взять книгу", "с", "взять сумку"});
  EXPECT_EQ(ivan.does("положить книгу в сумку"), "Вы кладёте книгу в сумку.");
  EXPECT_EQ(ivan.does("взять книгу из сумки"), "Вы берёте книгу из сумки.");
}

TEST_F(Russian, MoneyHasThreePlurals) {
  EXPECT_EQ(ivan.does("взять монеты"), "Вы берёте 21 монета.");
  EXPECT_EQ(ivan.does("бросить 3 монеты"), "Вы бросаете 3 монеты.");
  EXPECT_EQ(ivan.does("бросить 11 монет"), "Вы бросаете 11 монет.");
}

TEST_F(Russian, ThingsHaveThreePlurals) {
  EXPECT_EQ(ivan.does("взять 21 ключ"), "Вы берёте 21 ключ.");
  EXPECT_EQ(ivan.does("бросить 4 ключа"), "Вы бросаете 4 ключа.");
  EXPECT_EQ(ivan.does("бросить 12 ключей"), "Вы бросаете 12 ключей.");
}

TEST_F(Russian, ASentenceAgreesWithAGender) {
  ivan.does("север");
  EXPECT_THAT(ivan.does("убить крысу"), HasSubstr("Крыса убита."));
}

TEST_F(Russian, APrefixNamesAThingInAnyCase) {
  EXPECT_EQ(ivan.does("ВЗЯ Клю"), "Вы берёте ключ.");
  EXPECT_EQ(ivan.does("бросить клю"), "Вы бросаете ключ.");
}

TEST_F(Russian, OrdinalsAndAllAreItsOwnWords) {
  EXPECT_EQ(ivan.does("взять второй ключ"), "Вы берёте ключ.");
  EXPECT_EQ(ivan.does("бросить все"), "Вы бросаете ключ.");
}

TEST_F(Russian, ADirectionHasForms) {
  auto olga = game.join("Ольга");
  EXPECT_THAT(olga.does("север"), HasSubstr("Выходы: юг."));
  olga.reads();
  ivan.does("с");
  EXPECT_THAT(olga.reads(), Contains("Иван приходит с юга."));
}

TEST_F(Russian, APlayerIsFoundByAPrefix) {
  auto olga = game.join("Ольга");
  ivan.does("tell оль привет");
  EXPECT_THAT(olga.reads(), Contains(HasSubstr("привет")));
}

TEST_F(Russian, ItsThingsOutlastARestart) {
  ivan.does("взять книгу");
  game.restart();
  EXPECT_EQ(game.join("Иван").does("бросить книгу"), "Вы бросаете книгу.");
}

}  // namespace
}  // namespace riffle::test
