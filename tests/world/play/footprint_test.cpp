// What a player takes of memory, and what an everyday command takes of the heap.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/allocations.hpp"
#include "tests/support/scenario.hpp"
#include "world/engine/state/character.hpp"

namespace riffle::test {
namespace {

constexpr const char* kTwoBareRooms = R"(
rooms.a = { title = 'The Nave', description = 'Cold light lies across the pews.', exits = { east = 'b' } }
rooms.b = { title = 'The Yard', description = 'Hens scratch in the dust.', exits = { west = 'a' } }
)";

class Footprint : public testing::Test {
 protected:
  /// Gives the lines as the server does, and counts the allocations of the last of several rounds.
  std::size_t allocations_of(const Lines& lines) {
    // Spare texts take turns, and each has to have grown once.
    constexpr int kRounds = 30;
    std::size_t count = 0;
    for (int round = 0; round < kRounds; ++round) {
      count = 0;
      for (const std::string& line : lines) count += allocations_of_one(world::Typed{ada_.id, line});
    }
    return count;
  }

  Scenario game_{Zones{{"a.toml", kTwoBareRooms}}, {.start = "a"}};
  Scenario::Player ada_ = game_.join("Ada");

 private:
  std::size_t allocations_of_one(const world::Input& input) {
    world::Game& game = game_.game();
    const std::size_t count = allocations_in([&] {
      game.advance_to(game.now() + world::Ticks{2});
      game.apply(game.without_secrets(input).value_or(input));
      game.take_output(outbox_);
    });
    EXPECT_GE(outbox_.deliveries.size(), 2U) << "an answer and a prompt";
    EXPECT_EQ(game.counts().refusals, 0U);
    return count;
  }

  world::Outbox outbox_;
};

TEST_F(Footprint, AllocationsAreCounted) {
  std::string text;
  EXPECT_EQ(allocations_in([&] { text.resize(100); }), 1U);
}

TEST_F(Footprint, ALookAllocatesNothing) { EXPECT_EQ(allocations_of({"look"}), 0U); }

TEST_F(Footprint, AStepAllocatesNothing) { EXPECT_EQ(allocations_of({"east", "west"}), 0U); }

TEST_F(Footprint, WhatEveryPlayerHasIsSmall) {
  EXPECT_LE(sizeof(world::Character), 700U);
  EXPECT_LE(sizeof(world::Visit), 620U);
  EXPECT_LE(sizeof(world::Booking), 16U);
}

}  // namespace
}  // namespace riffle::test
