#include "protocol/text/wrapping.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>

#include "protocol/text/utf8.hpp"

namespace riffle::protocol {
namespace {

constexpr std::string_view kLongDescription =
    "Damp stone rises on every side, and somewhere ahead water drips into a pool that nobody has ever seen.";

TEST(Wrapper, ADescriptionIsWrappedOnceForEachWidthWhoeverIsInTheRoom) {
  Wrapper wrapper;
  for (int visit = 0; visit < 10; ++visit) {
    const std::string room =
        "The Cave\n" + std::string{kLongDescription} + "\nBats: " + std::to_string(visit);
    EXPECT_EQ(wrapper.rows_of(room, 80).size(), 4);
    EXPECT_EQ(wrapper.rows_of(room, 40).size(), 5);
  }
  EXPECT_EQ(wrapper.lines_wrapped(), 2);
}

TEST(Wrapper, ALineInUseOutlastsThoseThatComeOnce) {
  constexpr std::size_t kVisits = 10 * Wrapper::kMostLinesKept;
  Wrapper wrapper;
  wrapper.rows_of(kLongDescription, 40);
  for (std::size_t visit = 0; visit < kVisits; ++visit) {
    wrapper.rows_of(kLongDescription, 40);
    wrapper.rows_of(std::string(40, 'x') + std::to_string(visit), 40);
  }
  EXPECT_EQ(wrapper.lines_wrapped(), 1 + kVisits);
}

TEST(Wrapper, KeepsNoLineThatIsOverItsLimit) {
  for (const std::size_t over : {0U, 1U}) {
    Wrapper wrapper;
    const std::string line(Wrapper::kLongestLineKept + over, 'x');
    wrapper.rows_of(line, 80);
    wrapper.rows_of(line, 80);
    EXPECT_EQ(wrapper.lines_wrapped(), 1 + over);
  }
}

TEST(Wrapper, GivesWhatAFreshWrapDoesThroughAnyChangeOfTextOrWidth) {
  const std::vector<std::string> pieces{"stone", " ", "  ", "\n", "a", "é", "e\xcc\x81", "日本", "dripping"};
  Wrapper wrapper;
  EXPECT_TRUE(rc::check([&] {
    std::string text;
    for (const std::string& piece :
         *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces))) {
      text += piece;
      const int width = *rc::gen::inRange(8, 12);
      std::vector<Row> fresh;
      wrap(text, width, fresh);
      RC_ASSERT(std::ranges::equal(wrapper.rows_of(text, width), fresh));
    }
  }));
}

TEST(Wrap, AnAccentAtTheEdgeStaysWithItsLetter) {
  std::vector<Row> rows;
  wrap("abcde\xcc\x81xyz", 5, rows);
  EXPECT_EQ(rows, (std::vector<Row>{{0, 7}, {7, 10}}));
}

TEST(PrintableAscii, AnyOtherByteIsFoundAtAnyPosition) {
  for (int code = 0; code < 256; ++code) {
    for (std::size_t at = 0; at < 19; ++at) {
      std::string text = " ~ ~ ~ ~~ ~ ~ ~ ~ ~";
      text[at] = static_cast<char>(code);
      EXPECT_EQ(is_printable_ascii(text), code >= ' ' && code <= '~') << code << " at " << at;
    }
  }
}

}  // namespace
}  // namespace riffle::protocol
