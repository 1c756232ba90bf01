#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <span>

#include "world/base/small_list.hpp"
#include "world/base/small_string.hpp"

namespace riffle::world {
namespace {

using testing::ElementsAre;

TEST(SmallString, HoldsEveryLengthThroughCopiesAndMoves) {
  for (std::string text; text.size() < 40; text += static_cast<char>(text.size() * 7)) {
    SmallString original{text};
    const SmallString copy = original;
    const SmallString moved = std::move(original);
    EXPECT_EQ(copy.view(), text);
    EXPECT_EQ(moved.str(), text);
    EXPECT_EQ(copy.empty(), text.empty());
    EXPECT_TRUE(copy == moved);
  }
}

TEST(SmallString, SortsAndComparesAsItsText) {
  const std::map<SmallString, int, std::less<>> ages{{"a very old oak", 3}, {"b", 2}, {"a", 1}};
  EXPECT_EQ(ages.begin()->first, "a");
  EXPECT_EQ(ages.find(std::string{"a very old oak"})->second, 3);
  EXPECT_FALSE(ages.contains(std::string_view{"a very old elm"}));
}

TEST(SmallString, BorrowsARecordWithoutCopyingIt) {
  struct Record {
    SmallString::Length length = 11;
    std::array<char, 12> bytes{"eleven long"};
  };
  static const Record record;
  const SmallString borrowed = SmallString::borrowing(reinterpret_cast<const char*>(&record));
  EXPECT_EQ(SmallString{borrowed}.data(), record.bytes.data());
  EXPECT_EQ(borrowed, SmallString{"eleven long"});
}

TEST(SmallString, IsFormattedAsText) {
  const SmallList<SmallString> words{"one", "twenty-three"};
  EXPECT_EQ(fmt::format("{:>4}: {}", words[0], fmt::join(words, " ")), " one: one twenty-three");
}

TEST(SmallList, GrowsByOneOfItsOwnElements) {
  SmallList<std::string> list{"long enough to lie on the heap"};
  for (int count = 0; count < 9; ++count) list.emplace_back(list.front());
  EXPECT_EQ(list.size(), 10);
  EXPECT_THAT(list, testing::Each("long enough to lie on the heap"));
}

TEST(SmallList, InsertsAndErasesAnywhere) {
  SmallList<int> list;
  list.insert(list.begin(), 2);
  list.insert(list.begin(), 1);
  list.insert(list.end(), 4);
  list.insert(list.begin() + 2, 3);
  EXPECT_THAT(list, ElementsAre(1, 2, 3, 4));
  list.erase(list.begin());
  EXPECT_EQ(list.erase_if([](int number) { return number == 3; }), 1);
  EXPECT_THAT(std::span<const int>{list}.back(), 4);
  EXPECT_THAT(list, ElementsAre(2, 4));
}

TEST(SmallList, RefusesAnIndexPastItsEnd) { EXPECT_THROW(SmallList<int>{}.front(), std::out_of_range); }

}  // namespace
}  // namespace riffle::world
