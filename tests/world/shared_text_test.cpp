#include "world/base/shared_text.hpp"

#include <gtest/gtest.h>

#include "tests/support/allocations.hpp"
#include "world/engine/boundary/outputs.hpp"

namespace riffle::world {
namespace {

SharedText shared_letters(std::size_t count) {
  return SharedText::written([&](Text& text) { text.chars.append(count, 'a'); });
}

TEST(SharedText, ACopyKeepsItsWordsWhileOthersComeAndGo) {
  std::optional first{
      SharedText::written([](Text& text) { text.add("Ada", Color::green).add(" arrives."); })};
  const SharedText copy = *first;
  EXPECT_EQ(copy.get(), first->get());
  first.reset();
  for (const std::size_t count : {5U, 500U}) EXPECT_EQ(shared_letters(count)->chars.size(), count);
  EXPECT_EQ(*copy, Text("Ada", Color::green).add(" arrives."));
}

TEST(SharedText, OneThatIsUsedAgainHasNothingOfTheLast) {
  for (const std::size_t count : {5U, 500U}) {
    SharedText::written([&](Text& text) { text.add(std::string(count, 'r'), Color::red); });
    EXPECT_EQ(*shared_letters(count), Text{std::string(count, 'a')});
  }
}

TEST(SharedText, OneCanBeWrittenWhileAnotherIs) {
  const SharedText outer =
      SharedText::written([](Text& text) { text.add("(").append(*shared_letters(2)).add(")"); });
  EXPECT_EQ(outer->chars, "(aa)");
}

TEST(SharedText, ASteadyFlowAllocatesNothing) {
  const auto write_a_room_and_a_prompt = [] {
    const SharedText room = shared_letters(1000);
    const SharedText prompt = shared_letters(30);
  };
  write_a_room_and_a_prompt();
  EXPECT_EQ(test::allocations_in(write_a_room_and_a_prompt), 0);
}

TEST(SharedText, ABriefOneDoesNotKeepTheMemoryOfALengthyOne) {
  EXPECT_GE(shared_letters(4000)->chars.capacity(), 4000);
  EXPECT_LT(shared_letters(20)->chars.capacity(), 256);
}

TEST(Message, IsSmallWhateverItsKind) {
  EXPECT_LE(sizeof(Delivery), 56);
  const Message large = RoomInfo{.title = "The Hall"};
  ASSERT_TRUE(large.is<RoomInfo>());
  EXPECT_EQ(large.as<RoomInfo>()->title, "The Hall");
  EXPECT_EQ(large.as<Vitals>(), nullptr);
  EXPECT_TRUE(large.visit([]<class Kind>(const Kind&) { return std::is_same_v<Kind, RoomInfo>; }));
}

}  // namespace
}  // namespace riffle::world
