// What the pack's own .play files cannot do: deleting, renaming and reloading.

#include <gmock/gmock.h>

#include "tests/support/scenario.hpp"

namespace riffle::test {

using testing::AllOf;
using testing::HasSubstr;

/// Ada leads. Bram joined before Cy, and the treasury has 60 gold.
class ClansPack : public testing::Test {
 protected:
  static inline const Zones kInn{{"inn.toml", "rooms.bar = {}"},
                                 {"inn.lua", "world:command('kit', function(e) e.actor:give_gold(60) end)"}};

  ClansPack() {
    ada.does_all({"kit", "clan found Carters", "clan deposit 60", "clan post Hello.", "clan invite bram",
                  "clan invite cy"});
    bram.does("clan join carters");
    cy.does("clan join carters");
  }

  void erase(const Scenario::Player& player) {
    game.apply(world::Erased{player.id, "Goodbye."});
    game.advance({5});
  }

  /// Another character takes the name.
  Scenario::Player new_ada() {
    const world::CharacterId id{100};
    game.apply(world::Joined{id, "Ada"});
    return {game, id};
  }

  void TearDown() override {
    for (const world::LogLine& line : game.take_log()) EXPECT_FALSE(line.is_of_script) << line.text;
  }

  Scenario game{with_packs(kInn, {"clans"}), {.start = "inn"}};
  Scenario::Player ada = game.join("Ada");
  Scenario::Player bram = game.join("Bram");
  Scenario::Player cy = game.join("Cy");
};

TEST_F(ClansPack, PassesFromADeletedLeaderToTheHighestMemberWithAllThatItHas) {
  ada.does("clan promote cy");
  erase(ada);
  EXPECT_THAT(bram.does("clan"), AllOf(HasSubstr("led by Cy, has 2 members"), HasSubstr("holds 60 gold")));
  EXPECT_THAT(bram.does("clan board"), HasSubstr("Someone who has gone: Hello."));
  EXPECT_THAT(new_ada().does("clan"), HasSubstr("You are in no clan."));
}

TEST_F(ClansPack, PassesAmongEqualsToWhoeverJoinedFirst) {
  erase(ada);
  EXPECT_THAT(bram.does("clan withdraw 60"), HasSubstr("You take 60 gold"));
}

TEST_F(ClansPack, LearnsOfThoseWhoWereDeletedWhileItWasRemoved) {
  game.reload(kInn);
  erase(ada);
  erase(bram);
  game.reload(with_packs(kInn, {"clans"}));
  game.advance({5});
  EXPECT_THAT(cy.does("clan"), AllOf(HasSubstr("led by Cy, has 1 member."), HasSubstr("holds 60 gold")));
}

TEST_F(ClansPack, KeepsTheTreasuryForAnAdminWhenItsLastMemberIsDeleted) {
  for (const Scenario::Player& member : {bram, ada, cy}) erase(member);
  auto dov = game.join("Dov");
  game.order("grant dov admin");
  EXPECT_THAT(dov.does("clanadmin"), HasSubstr("Clans: 0. Unclaimed: 60 gold."));
  dov.does("clanadmin claim");
  EXPECT_THAT(dov.does("inventory"), HasSubstr("Gold: 60"));
}

TEST_F(ClansPack, KeepsARenamedLeader) {
  game.apply(world::Renamed{ada.id, "Adele"});
  EXPECT_THAT(new_ada().does("clan withdraw 1"), HasSubstr("You are in no clan."));
  EXPECT_THAT(ada.does("clan"), HasSubstr("led by Adele"));
}

TEST_F(ClansPack, MakesNobodyALeaderWhenTheGameComesToHaveFewerRanks) {
  ada.does_all({"clan promote bram", "clan promote bram"});
  Zones zones = with_packs(kInn, {"clans"});
  zones["inn.toml"] += "\npacks.clans.ranks = ['hand', 'boss']";
  game.reload(zones);
  EXPECT_THAT(bram.does("clan members"), AllOf(HasSubstr("Boss: Ada"), HasSubstr("Hand: Bram, Cy")));
}

}  // namespace riffle::test
