#include <fstream>

#include "tests/support/corrections.hpp"
#include "tests/support/transcript.hpp"
#include "tests/world/play/play.hpp"

namespace riffle::test {

class GameOfFirstRelease : public testing::TestWithParam<const char*> {};

TEST_P(GameOfFirstRelease, PlaysAsItDid) {
  Lines then;
  std::ifstream file{std::string{"tests/releases/0.1.0/games/"} + GetParam() + ".txt"};
  for (std::string line; std::getline(file, line);) then.push_back(line);
  ASSERT_GT(then.size(), 50);
  then = corrected(GetParam(), std::move(then));

  const Lines now = play_again(defs_of(zones_in("tests/releases/0.1.0/zones")), then);
  for (std::size_t line = 0; line < std::min(then.size(), now.size()); ++line)
    ASSERT_PRED2(reads_as, now[line], then[line]) << "at line " << line + 1;
  EXPECT_EQ(now.size(), then.size());
}

INSTANTIATE_TEST_SUITE_P(Kept, GameOfFirstRelease,
                         testing::Values("town", "arena", "alms-careful", "caves-careful", "caves-careless",
                                         "crypt-careful", "crypt-careless", "hostage-careful",
                                         "labyrinth-careful"));

}  // namespace riffle::test
