#include <gmock/gmock.h>

#include "tests/support/scenario.hpp"
#include "world/engine/state/world.hpp"

namespace riffle::test {
namespace {

/// Rows are given to a world of one room.
class RestoringThings : public testing::Test {
 protected:
  using Holder = decltype(world::ThingRow::holder);

  RestoringThings() {
    Scenario game{zones_, {.start = "yard"}};
    game.save();
    rows_ = game.saved();
  }

  void add_box(std::uint64_t serial, const Holder& holder, const std::string& details = R"({"format":3})") {
    rows_.things.push_back(
        {.id = {serial}, .definition = "yard:box", .amount = 1, .holder = holder, .details = details});
    rows_.world->last_thing = {serial};
  }

  world::Game& start() { return game_.emplace(world::GameSettings{.start = "yard"}, defs_of(zones_), rows_); }

  std::string refusal() {
    try {
      start();
    } catch (const world::UnreadableRow& row) {
      return row.what();
    }
    return "none";
  }

  const world::Thing& box(std::uint64_t serial) {
    const std::vector<world::Thing*> all = game_->world().things.all();
    return **std::ranges::find(all, world::ThingSerial{serial}, &world::Thing::serial);
  }

  const Zones zones_{{"yard.toml", "rooms.gate = {}\nitems.box = { capacity = 100, heft = 0 }"}};
  const world::SavedPlace ground_{{{}, "yard"}, "gate"};
  world::Rows rows_;
  std::optional<world::Game> game_;
};

TEST_F(RestoringThings, ContentsComeBackOldestFirstThoughOneIsOlderThanItsHolder) {
  add_box(1, world::ThingSerial{2});
  add_box(2, ground_);
  add_box(3, world::ThingSerial{2});
  add_box(4, world::ThingSerial{1});
  start();
  EXPECT_THAT(box(2).contents(), testing::ElementsAre(&box(1), &box(3)));
  EXPECT_THAT(box(1).contents(), testing::ElementsAre(&box(4)));
}

TEST_F(RestoringThings, RowsWithTheSameDetailsKeepTheirOwnAmounts) {
  add_box(1, ground_);
  add_box(2, ground_);
  rows_.things.back().amount = 7;
  start();
  EXPECT_EQ(box(1).amount(), 1);
  EXPECT_EQ(box(2).amount(), 7);
}

TEST_F(RestoringThings, ARowIsCheckedThoughItsDetailsWereReadBefore) {
  add_box(1, ground_);
  add_box(2, ground_);
  rows_.things.back().amount = 0;
  EXPECT_EQ(refusal(), "table things, row 2: its amount is out of range");
}

TEST_F(RestoringThings, AMissingHolderIsRefused) {
  add_box(1, ground_);
  add_box(3, world::ThingSerial{2});
  EXPECT_EQ(refusal(), "table things, row 3: its holder is missing");
}

TEST_F(RestoringThings, AnAbsurdDepthIsRefused) {
  add_box(1, ground_);
  for (std::uint64_t serial = 2; serial < 2010; ++serial) add_box(serial, world::ThingSerial{serial - 1});
  EXPECT_THAT(refusal(), testing::HasSubstr("it is inside itself"));
}

}  // namespace
}  // namespace riffle::test
