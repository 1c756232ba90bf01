#include <gtest/gtest.h>

#include "world/engine/state/thing.hpp"

// A large world has tens of thousands of these. What few of them need belongs in a `Boxed`, a `SmallList` or
// a `SmallString`.

namespace riffle::world {
namespace {

TEST(SizesOfLiveThings, AThingIsSmall) {
  EXPECT_LE(sizeof(Thing), 200U);
  EXPECT_LE(sizeof(ThingState), 96U);
  EXPECT_LE(sizeof(ScriptState), 24U);
  EXPECT_LE(sizeof(ItemKind), 24U);
}

TEST(SizesOfLiveThings, ACreatureIsSmall) {
  EXPECT_LE(sizeof(Creature), 264U);
  EXPECT_LE(sizeof(Body), 72U);
  EXPECT_LE(sizeof(Fight), 40U);
  EXPECT_LE(sizeof(Timing), 64U);
  EXPECT_LE(sizeof(Mind), 56U);
}

}  // namespace
}  // namespace riffle::world
