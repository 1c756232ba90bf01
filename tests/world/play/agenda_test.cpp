#include "world/engine/state/agenda.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <vector>

namespace riffle::test {
namespace {

class AgendaOfThree : public testing::Test {
 protected:
  using Kind = world::Task::Kind;

  std::vector<Kind> all_due_by(std::int64_t tick) {
    std::vector<Kind> kinds;
    while (const auto task = agenda_.take({tick})) kinds.push_back(task->kind);
    return kinds;
  }

  world::Agenda agenda_;
  world::Booking act_;
  world::Booking reset_;
  world::Booking sweep_;
};

TEST_F(AgendaOfThree, GoesByTickAndThenByOrderOfBooking) {
  agenda_.book(sweep_, {7}, {Kind::sweep});
  agenda_.book(act_, {7}, {Kind::act});
  agenda_.book(reset_, {5}, {Kind::reset});
  EXPECT_THAT(all_due_by(4), testing::IsEmpty());
  EXPECT_THAT(all_due_by(7), testing::ElementsAre(Kind::reset, Kind::sweep, Kind::act));
  EXPECT_FALSE(act_);
}

TEST_F(AgendaOfThree, ATickWhoseTasksAreAllCancelledIsNotDue) {
  agenda_.book(act_, {5}, {Kind::act});
  agenda_.book(reset_, {9}, {Kind::reset});
  agenda_.cancel(act_);
  EXPECT_EQ(agenda_.next(), world::Tick{9});
}

TEST_F(AgendaOfThree, BookingByALaterTickKeepsTheEarlier) {
  agenda_.book(act_, {5}, {Kind::act});
  agenda_.book_by(act_, {9}, {Kind::sweep});
  EXPECT_THAT(all_due_by(9), testing::ElementsAre(Kind::act));
}

TEST_F(AgendaOfThree, BookingAgainAndAgainTakesNoMoreMemory) {
  agenda_.book(sweep_, {5}, {Kind::sweep});
  for (int round = 0; round < 1000; ++round) {
    agenda_.book(reset_, {5}, {Kind::reset});
    agenda_.book(act_, {5}, {Kind::act});
  }
  EXPECT_LE(agenda_.entries(), 8U);
  EXPECT_THAT(all_due_by(5), testing::ElementsAre(Kind::sweep, Kind::reset, Kind::act));
}

}  // namespace
}  // namespace riffle::test
