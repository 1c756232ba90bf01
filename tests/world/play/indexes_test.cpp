// The lists of things by kind, and of followers by leader.

#include "tests/world/play/play.hpp"
#include "world/engine/rules/following.hpp"
#include "world/engine/state/holding.hpp"
#include "world/play/commands/afar.hpp"

namespace riffle::test {
namespace {

Zones yard_with_pebbles(int pebbles) {
  return {{"yard.toml", fmt::format("items = {{ cup = {{}}, pebble = {{}} }}\nmonsters.dog.hostile = false\n"
                                    "spawn = [{{ item = 'cup', count = 3 }}, {{ monster = 'dog' }}, "
                                    "{{ item = 'pebble', count = {} }}]\n[rooms.yard]",
                                    pebbles)}};
}

class Indexes : public testing::Test {
 protected:
  world::World& state() { return game.game().world(); }
  std::vector<world::Thing*> all_of(std::string_view key) {
    return state().kinds.all_of(key, state().things);
  }

  Scenario game{yard_with_pebbles(1), {}};
  Scenario::Player ada = game.join("Ada");
};

TEST_F(Indexes, ListAKindWhicheverOfItsThingsIsDestroyed) {
  for (const std::size_t left : {2U, 1U, 0U}) {
    const std::vector<world::Thing*> cups = all_of("yard:cup");
    destroy(state(), *cups.at(cups.size() / 2));
    EXPECT_EQ(all_of("yard:cup").size(), left);
  }
}

TEST_F(Indexes, ListWhatIsCarriedOnceItIsUnpackedAfterARestart) {
  ada.does("get cup");
  game.restart();
  EXPECT_EQ(all_of("yard:cup").size(), 2);
  game.join("Ada");
  EXPECT_EQ(all_of("yard:cup").size(), 3);
}

TEST_F(Indexes, ListAnItemUnderWhatItHasBecome) {
  redefine(state(), *all_of("yard:cup").front(), state().defs->item("yard:pebble"));
  EXPECT_EQ(all_of("yard:cup").size(), 2);
  EXPECT_EQ(all_of("yard:pebble").size(), 2);
}

TEST_F(Indexes, ListNothingUnderAKeyThatNoThingHas) { EXPECT_THAT(all_of("yard:moon"), IsEmpty()); }

TEST_F(Indexes, KnowAPetsLeaderThroughARestart) {
  set_leader(state(), *all_of("yard:dog").front(), state().player(ada.id)->id);
  game.restart();
  EXPECT_EQ(followers_anywhere(state(), *state().player(ada.id)), all_of("yard:dog"));
}

TEST_F(Indexes, ForgetAFollowerWhoStopsOrFollowsAnother) {
  auto bram = game.join("Bram");
  auto cleo = game.join("Cleo");
  const auto followers = [&](const Scenario::Player& leader) {
    return followers_anywhere(state(), *state().player(leader.id)).size();
  };
  cleo.does("follow ada");
  EXPECT_EQ(followers(ada), 1);
  cleo.does("follow bram");
  EXPECT_EQ(followers(ada), 0);
  EXPECT_EQ(followers(bram), 1);
  cleo.does("follow");
  EXPECT_EQ(followers(bram), 0);
}

TEST_F(Indexes, AreAudited) {
  game.expect_faults();
  world::Thing& dog = *all_of("yard:dog").front();
  state().kinds.remove(dog);
  state().ledger.edit_body(dog).leader = state().player(ada.id)->id;
  EXPECT_THAT(game.game().broken_invariants(),
              ElementsAre(HasSubstr("leader's followers"), HasSubstr("yard:dog are wrongly listed")));
}

TEST(FollowersOfAPlayer, AreNotLookedForInAHeapIfThereAreNone) {
  const auto work_among = [](int pebbles) {
    Scenario game{yard_with_pebbles(pebbles), {}};
    const world::Thing& ada = *game.game().world().player(game.join("Ada").id);
    const world::WorkMeter meter;
    EXPECT_THAT(followers_of(game.game().world(), ada, ada.place()), IsEmpty());
    return meter.reading().units;
  };
  EXPECT_EQ(work_among(900), work_among(9));
}

TEST(StaffsSearchByName, MakesNoListOfKeywordsForAPlainThing) {
  Scenario game{yard_with_pebbles(900), {}};
  const world::WorkMeter meter;
  EXPECT_EQ(all_called(game.game().world(), nullptr, "cup", world::Sought::anything).size(), 3);
  EXPECT_LT(meter.reading(), world::cost::kName * 900);
}

}  // namespace
}  // namespace riffle::test
