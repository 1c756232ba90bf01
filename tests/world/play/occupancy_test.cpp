#include "tests/world/play/play.hpp"

namespace riffle::test {
namespace {

Scenario hall_and_yard() {
  return zone_of(R"(
    rooms.hall.exits.north = "yard"
    rooms.yard.exits.south = "hall"
    items.pea = {}
    monsters.cat.hostile = false
    spawn = [{ item = "pea", at = "hall", count = 2 }, { monster = "cat", at = "yard" }]
  )");
}

const world::Level& level_of_hall(Scenario& game) { return *game.game().world().level({{}, "a"}); }

/// Checks the lists of each room against one another.
void expect_lists_to_agree(const world::Level& level) {
  for (const char* room : {"hall", "yard"}) {
    const world::Spot spot = *level.layout->find(room);
    const std::vector<world::Thing*> all = level.things.at(spot);
    EXPECT_EQ(level.things.non_players_at(spot), world::only(all, std::not_fn(&world::Thing::is_player)));
    EXPECT_EQ(level.things.count_players_in(spot), world::only(all, &world::Thing::is_player).size());
  }
}

TEST(Occupancy, NonPlayersAreListedApartThroughEveryComingAndGoing) {
  Scenario game = hall_and_yard();
  Scenario::Player ada = game.join("Ada");
  Scenario::Player bram = game.join("Bram");
  const world::Level& level = level_of_hall(game);
  for (const char* line : {"get pea", "north", "drop pea", "south", "north"}) {
    for (Scenario::Player* player : {&ada, &bram}) {
      player->does(line);
      expect_lists_to_agree(level);
    }
  }
  EXPECT_EQ(level.things.count_around(*level.layout->find("hall")), 0U);
  EXPECT_EQ(level.things.non_players_in(*level.layout->find("yard")).size(), 3U);
}

/// Ada and so many followers, in the hall.
struct Parade {
  explicit Parade(int size) : followers(crowd_in(game, size)) {
    for (Scenario::Player& follower : followers) follower.does("follow ada");
    game.advance(seconds(1));
    game.forget_output();
  }

  /// Returns the work that it took for each follower.
  std::int64_t walk_north() {
    const world::WorkMeter meter;
    ada.types("north");
    game.advance(seconds(2));
    return meter.reading().units / std::ssize(followers);
  }

  Scenario game = hall_and_yard();
  Scenario::Player ada = game.join("Ada");
  std::vector<Scenario::Player> followers;
};

TEST(LongProcession, CostsNoMoreForEachFollowerThanAShorterOne) {
  Parade shorter{200};
  Parade longer{800};
  // To glance just once at each of the others would add 600.
  EXPECT_LT(longer.walk_north(), shorter.walk_north() + 550);
  EXPECT_EQ(times(longer.followers.back().reads(), "and 780 others are here."), 1);
}

TEST(LongProcession, TellsEachWhomTheyFollowAheadOfWhereTheyCome) {
  Parade parade{150};
  parade.walk_north();
  const Lines lines = parade.followers.back().reads();
  ASSERT_GE(lines.size(), 2U);
  EXPECT_EQ(lines[0], "You follow Ada.");
  EXPECT_EQ(lines[1], "Yard");
}

TEST(LongProcession, LeavesWhoeverIsUnseenOutOfItsCount) {
  Parade parade{150};
  Scenario::Player root = parade.game.join("Root");
  parade.game.order("grant root admin");
  root.does_all({"invis", "north"});
  parade.walk_north();
  EXPECT_EQ(times(parade.followers.back().reads(), "and 130 others are here."), 1);
  EXPECT_THAT(parade.followers.back().does("look"), HasSubstr("and 130 others are here."));
}

}  // namespace
}  // namespace riffle::test
