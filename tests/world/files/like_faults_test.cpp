#include "tests/world/files/circle_fixture.hpp"

namespace riffle::test::circle_fixture {
namespace {

OldWorld with_resets_of_missing_mobs(int count) {
  std::string resets;
  for (int mob = 0; mob < count; ++mob) resets += fmt::format("M 0 {} 1 700\n", 5000 + mob);
  return OldWorld{}.add_resets(resets + "O 0 9 1 700\n");
}

}  // namespace

TEST(LikeFaults, AThousandAreOneLineAndHideNoOtherKind) {
  EXPECT_THAT(
      with_resets_of_missing_mobs(1000).warnings(),
      ElementsAre(
          "w/zon/7.zon:8:1: warning: this reset cannot work: there is no mob 5000 (and 999 more like it)",
          HasSubstr("there is no object 9")));
}

TEST(LikeFaults, ThreeAreListedAndFourAreNot) {
  EXPECT_EQ(with_resets_of_missing_mobs(3).warnings().size(), 4U);
  EXPECT_EQ(with_resets_of_missing_mobs(4).warnings().size(), 2U);
}

TEST(LikeFaults, AllAreListedOnRequest) {
  EXPECT_EQ(with_resets_of_missing_mobs(10).imported({.lists_like_faults = true}).warnings.size(), 11U);
}

TEST(LikeFaults, ThoseThatDifferInTheirDirectionAreAlike) {
  EXPECT_THAT(OldWorld{}.add_resets("D 0 700 1 1\nD 0 700 2 1\nD 0 700 3 1\nD 0 700 4 1\n").warnings(),
              ElementsAre(HasSubstr("has no way east (and 3 more like it)")));
}

TEST(LikeFaults, ErrorsAreCountedToo) {
  OldWorld old;
  for (const int mob : {750, 751, 752, 753}) old.add_mob(mob, "imp", fmt::format("0 0 {} X", mob));
  EXPECT_THAT(old.refusal(), AllOf(HasSubstr("(and 3 more like it)"), Not(HasSubstr("\n"))));
}

}  // namespace riffle::test::circle_fixture
