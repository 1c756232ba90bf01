#include "server/storage/read_ahead.hpp"

#include <gmock/gmock.h>

#include <numeric>
#include <stdexcept>
#include <vector>

namespace riffle::server {
namespace {

using RowSink = std::function<void(world::ThingRow&&)>;

void pass_numbered_rows(std::uint64_t count, const RowSink& pass_on) {
  for (std::uint64_t id = 0; id < count; ++id) pass_on({.id = {id}});
}

TEST(ReadAhead, HandsOverEveryRowInOrder) {
  for (const std::size_t count : {0U, 1U, 512U, 5000U}) {
    std::vector<std::uint64_t> taken;
    read_ahead([&](const RowSink& pass_on) { pass_numbered_rows(count, pass_on); },
               [&](const world::ThingRow& row) { taken.push_back(row.id.value); });
    std::vector<std::uint64_t> expected(count);
    std::iota(expected.begin(), expected.end(), 0U);
    EXPECT_EQ(taken, expected);
  }
}

TEST(ReadAhead, ThrowsWhatTheReaderThrewAfterTheRowsBeforeIt) {
  int taken = 0;
  const auto read = [](const RowSink& pass_on) {
    pass_numbered_rows(700, pass_on);
    throw std::length_error("cut short");
  };
  EXPECT_THROW(read_ahead(read, [&](const world::ThingRow&) { ++taken; }), std::length_error);
  EXPECT_EQ(taken, 700);
}

TEST(ReadAhead, StopsTheReaderOnceARowIsRefused) {
  bool has_read_all = false;
  const auto read = [&](const RowSink& pass_on) {
    pass_numbered_rows(100'000, pass_on);
    has_read_all = true;
  };
  const auto refuse = [](const world::ThingRow&) { throw std::domain_error("refused"); };
  EXPECT_THROW(read_ahead(read, refuse), std::domain_error);
  EXPECT_FALSE(has_read_all);
}

}  // namespace
}  // namespace riffle::server
