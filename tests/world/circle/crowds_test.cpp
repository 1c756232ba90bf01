#include <set>

#include "tests/support/circle_worlds.hpp"
#include "tests/world/play/play.hpp"

namespace riffle::test {
namespace {

/// A crowd of warriors in the arena, and Ada in its porch. A budget is small, so that a crowd can be too.
class ArenaCrowd : public testing::Test {
 protected:
  static constexpr world::Work kBudget{5000};

  static std::shared_ptr<const world::WorldDefs> arena_defs() {
    static const auto kDefs = defs_of(arena_zones());
    return kDefs;
  }

  Scenario::Player warrior(const std::string& name) {
    Scenario::Player player = game.join(name);
    player.does("class warrior");
    return player;
  }

  void fill_with(int size) {
    for (int number = 1; number <= size; ++number)
      crowd.emplace_back(warrior("Fan" + std::to_string(number))).does("north");
    game.advance(seconds(2));
    game.forget_output();
  }

  /// The work that their lines take before any time passes.
  world::Work all_type(const std::string& line) {
    const world::WorkMeter meter;
    for (Scenario::Player& fan : crowd) fan.types(line);
    return meter.reading();
  }

  /// How many different texts the crowd was sent, of those that hold `part`.
  [[nodiscard]] std::size_t versions_of(std::string_view part) const {
    std::set<const world::Text*> versions;
    for (const Scenario::Player& fan : crowd) {
      for (const world::Delivery& delivery : fan.deliveries()) {
        const auto* prose = delivery.message.as<world::Prose>();
        if (prose != nullptr && prose->text->chars.find(part) != std::string::npos)
          versions.insert(prose->text.get());
      }
    }
    return versions.size();
  }

  Scenario game{arena_defs(), {.work = kBudget}};
  Scenario::Player ada = warrior("Ada");
  std::vector<Scenario::Player> crowd;
};

TEST_F(ArenaCrowd, GossipIsSpreadOverTicksAndAllOfItIsHeard) {
  fill_with(120);
  EXPECT_LT(all_type("gossip Hurrah"), kBudget * 50);
  EXPECT_LT(busiest_of(game, 60), kBudget * 30);
  EXPECT_EQ(times(ada.reads(), "Hurrah"), 120);
}

TEST_F(ArenaCrowd, AFlightIsSpreadOverTicksThoughItEndsInQuietRooms) {
  fill_with(150);
  EXPECT_LT(all_type("flee"), kBudget * 50);
  game.advance(seconds(5));
  for (Scenario::Player& fan : crowd) EXPECT_EQ(times(fan.reads(), "You flee"), 1);
}

TEST_F(ArenaCrowd, ARoundIsSpreadOverTicksAndEachStrikesOnceInIt) {
  fill_with(60);
  all_type("kill dummy");
  game.advance(seconds(6));
  // The last round began a second ago, and is over.
  game.advance({(60 - game.game().now().count % 40) % 40});
  game.forget_output();
  EXPECT_LT(busiest_of(game, 40), kBudget * 30);
  for (Scenario::Player& fan : crowd) {
    const Lines lines = fan.reads();
    EXPECT_EQ(std::ranges::count_if(lines, [](const std::string& line) { return line.starts_with("Fan"); }),
              59);
  }
}

TEST_F(ArenaCrowd, ASocialIsOneTextForAllWhoSeeAlike) {
  fill_with(10);
  crowd[0].does("nod");
  EXPECT_THAT(crowd[5].reads(), ElementsAre("Fan1 nods."));
  game.forget_output();
  crowd[0].does("nod");
  EXPECT_EQ(versions_of("Fan1 nods."), 1U);
}

TEST_F(ArenaCrowd, EachReadsASocialByTheirOwnSight) {
  fill_with(3);
  game.order("grant fan1 admin");
  game.order("grant fan3 admin");
  crowd[0].does("invis");
  game.forget_output();
  crowd[0].does("nod");
  EXPECT_THAT(crowd[1].reads(), ElementsAre("Someone nods."));
  EXPECT_THAT(crowd[2].reads(), ElementsAre("Fan1 nods."));
}

TEST_F(ArenaCrowd, AFightMessageIsOneTextForAllOnlookers) {
  fill_with(10);
  crowd[0].does("kill shadow");
  game.advance(seconds(10));
  const std::size_t versions = versions_of("Fan1 swings at the air.");
  EXPECT_GT(versions, 0U);
  EXPECT_EQ(times(crowd[5].reads(), "Fan1 swings at the air."), static_cast<std::ptrdiff_t>(versions));
}

TEST_F(ArenaCrowd, AStepCostsNoMoreForACrowdInTheRoomThatIsLeft) {
  const auto work_of_leaving = [&] {
    const world::WorkMeter meter;
    crowd.back().types("east");
    const world::Work work = meter.reading();
    EXPECT_THAT(crowd.back().reads(), Contains("A Stand"));
    crowd.back().does("west");
    return work;
  };
  fill_with(40);
  const world::Work among_few = work_of_leaving();
  for (int number = 1; number <= 200; ++number)
    crowd.emplace_back(warrior("Late" + std::to_string(number))).does("north");
  game.advance(seconds(2));
  EXPECT_LT(work_of_leaving(), among_few + world::Work{200});
}

}  // namespace
}  // namespace riffle::test
