#include "tests/world/play/play.hpp"

namespace riffle::test {
namespace {

Zones adventure(const std::string& toml) {
  return {{"home.toml", "items.sack.capacity = 10\nspawn = [{ item = 'sack' }]\nrooms.home.exits.in = 'a'"},
          {"a.toml", "private = true\nback = 'home'\n" + toml}};
}

constexpr const char* kOneRat = R"(map = '<....R'
goal = { kind = 'clear', reward = 100 }
legend.R.monster = 'rat'
monsters.rat = { hp = 1, damage = 0, experience = 0 })";

constexpr const char* kShortBook = R"(goal = { kind = 'reach', place = 'end', reward = 100 }
entrance = 'first'
rooms = { first.exits.on = 'end', end = {} })";

constexpr const char* kTreasury = R"(map = '<*.*.*'
goal = { kind = 'gold', gold = 20 }
legend.'*'.gold = 10)";

constexpr const char* kBegging = R"(map = '<*.*.*'
goal = { kind = 'gold', gold = 20, pay = true }
legend.'*'.gold = 10)";

}  // namespace

class Party {
 public:
  explicit Party(const std::string& toml)
      : game{adventure(toml), {.start = "home", .player_hittability = 100}} {}

  void group_up() {
    ada.does("group bram");
    bram.does("group ada");
  }
  world::Gold gold_of(const Scenario::Player& player) {
    return game.game().world().player(player.id)->amount();
  }

  Scenario game;
  Scenario::Player ada = game.join("Ada");
  Scenario::Player bram = game.join("Bram");
};

TEST(Rewards, ArePaidOnceThoughAFriendHoldsTheWonInstanceOpen) {
  Party party{kOneRat};
  party.group_up();
  party.bram.does("in");
  party.ada.does_all({"in", "lllll", "l", "travel <", "<"});
  ASSERT_EQ(party.gold_of(party.ada), 100);
  party.ada.does_all({"in", "<"});
  party.game.restart();
  party.game.join("Bram");
  party.game.join("Ada").does_all({"in", "<"});
  EXPECT_EQ(party.gold_of(party.ada), 100);
}

TEST(Rewards, AreNotForOneWhoCameInJustBeforeTheWin) {
  Party party{kOneRat};
  party.group_up();
  party.ada.does_all({"in", "llll"});
  party.bram.does("in");
  party.ada.does("l");
  EXPECT_THAT(party.bram.reads(), Contains("The work was done by others, and so the reward is theirs."));
  EXPECT_EQ(party.gold_of(party.bram), 0);
  EXPECT_THAT(party.ada.does("scores a"), Not(HasSubstr("Bram")));
}

TEST(Rewards, SoonPayNothingForAPathWithoutRisk) {
  Party party{kShortBook};
  for (int reading = 0; reading < 6; ++reading) party.ada.does_all({"in", "on", "recall"});
  EXPECT_EQ(party.gold_of(party.ada), 100 + 50 + 25);
}

TEST(Rewards, SoonGiveNoExperienceForTheSameHarmlessKill) {
  Party party{R"(map = '<R'
goal = { kind = 'gold', gold = 20 }
legend.R.monster = 'rat'
monsters.rat = { hp = 1, damage = 0, experience = 8 })"};
  for (int raid = 0; raid < 6; ++raid) party.ada.does_all({"in", "l", "recall"});
  EXPECT_THAT(party.ada.does("score"), HasSubstr("Experience: 14/20"));
}

TEST(Rewards, AreNotRenewedByARestart) {
  Party party{kShortBook};
  party.ada.does_all({"in", "on", "recall"});
  party.game.restart();
  party.game.join("Ada").does_all({"in", "on"});
  EXPECT_EQ(party.gold_of(party.ada), 150);
}

TEST(Rewards, ComeBackWithTime) {
  Party party{kShortBook};
  party.ada.does_all({"in", "on", "recall"});
  party.game.advance(seconds(std::int64_t{8} * 3600));
  party.ada.does_all({"in", "on"});
  EXPECT_EQ(party.gold_of(party.ada), 200);
}

TEST(Rewards, StayWholeForOneWhoWasInDanger) {
  Party party{R"(map = '<R'
goal = { kind = 'clear', reward = 100 }
legend.R.monster = 'rat'
monsters.rat = { hp = 1, damage = 6, experience = 0, behavior = 'hunt' })"};
  for (int attempt = 0; attempt < 3; ++attempt) party.ada.does_all({"in", "l", "<"});
  EXPECT_EQ(party.gold_of(party.ada), 300);
}

TEST(Spoils, ThatWereCarriedOffAreNotThereAtOnce) {
  Party party{R"(map = '<*'
goal = { kind = 'gold', gold = 20 }
legend.'*'.gold = 10)"};
  for (int raid = 0; raid < 4; ++raid) party.ada.does_all({"in", "l", "recall"});
  EXPECT_EQ(party.gold_of(party.ada), 10);
}

TEST(Alms, AreNotKeptByOneWhoLoses) {
  Party party{kBegging};
  party.ada.does_all({"in", "l", "recall"});
  EXPECT_EQ(party.gold_of(party.ada), 0);
}

TEST(Alms, CannotBeHiddenInASack) {
  Party party{kBegging};
  party.ada.does_all({"get sack", "in", "l"});
  EXPECT_THAT(party.ada.does("put 10 gold in sack"),
              StartsWith("What you have collected here is not yours."));
}

TEST(Endings, EachMemberOfAGroupHasTheirOwn) {
  Party party{kTreasury};
  party.group_up();
  party.bram.does("in");
  party.ada.does_all({"in", "lll", "hhh"});
  party.bram.reads();
  EXPECT_THAT(party.ada.answer_to("<"), Contains("You have won!"));
  EXPECT_THAT(party.bram.reads(), Not(Contains(HasSubstr("Score:"))));
  party.bram.does_all({"lllll", "hhhhh"});
  EXPECT_THAT(party.bram.does("<"), AllOf(HasSubstr("You have won!"), HasSubstr("Gold: 10")));
}

TEST(Endings, AskBeforeAHalfMetGoalIsLost) {
  Party party{kTreasury};
  party.ada.does_all({"in", "l", "h"});
  EXPECT_EQ(party.ada.does("<"),
            "If you leave now you lose the goal: you have 10 of 20. To go ahead, type yes.");
  EXPECT_THAT(party.ada.does("<"), HasSubstr("You have lost"));
}

TEST(Endings, DoNotAskOneWhoHasNothingAtStake) {
  Party party{kTreasury};
  party.group_up();
  party.bram.does_all({"in", "l"});
  party.ada.does("in");
  EXPECT_THAT(party.ada.does("<"), HasSubstr("You have lost"));
}

TEST(Endings, GiveNoRankForNoPoints) {
  Party party{kOneRat};
  party.ada.does("in");
  EXPECT_THAT(party.ada.does("<"), AllOf(HasSubstr("Score: 0"), Not(HasSubstr("high scores"))));
}

TEST(Endings, OfABookSayNothingOfDepthOrKills) {
  Party party{kShortBook};
  party.ada.does("in");
  EXPECT_THAT(party.ada.does("on"),
              AllOf(HasSubstr("Score:"), Not(HasSubstr("Depth")), Not(HasSubstr("Kills"))));
}

TEST(Endings, LetTheWinnerRecallAtOnce) {
  Party party{kOneRat};
  party.ada.does_all({"in", "llll", "l"});
  EXPECT_THAT(party.ada.does("recall"), HasSubstr("You think of home"));
}

class DeathInCompany : public testing::Test {
 protected:
  DeathInCompany() {
    party.group_up();
    party.ada.does_all({"get sack", "in"});
    party.bram.does("in");
    party.ada.does_all({"on", "kill rat"});
  }

  Party party{R"(name = 'The Mine'
entrance = 'top'
goal.kind = 'clear'
spawn = [{ monster = 'rat', at = 'ledge' }, { monster = 'rat', at = 'shaft' }]
monsters.rat = { hp = 1, damage = 0 }
rooms = { top.exits.on = 'ledge', ledge.exits.jump = 'shaft', shaft.effects = [{ damage = 99 }] })"};
};

TEST_F(DeathInCompany, SaysWhereTheCorpseIs) {
  EXPECT_THAT(party.ada.does("jump"),
              AllOf(HasSubstr("Your corpse lies in The Mine"), Not(HasSubstr("get all from corpse"))));
}

TEST_F(DeathInCompany, IsToldToTheFriend) {
  party.ada.does("jump");
  EXPECT_THAT(party.bram.reads(), Contains(StartsWith("Ada has been killed by")));
}

TEST_F(DeathInCompany, KeepsTheCountOfKills) {
  party.ada.does("jump");
  EXPECT_THAT(party.ada.does("score"), HasSubstr("Kills: 1"));
}

TEST(ClearingGoals, SayWhichLevelHoldsTheLast) {
  Zones zones = adventure("map = '<.>'\nnext = 'b'\ngoal.kind = 'clear'");
  zones["b.toml"] =
      "part_of = 'a'\ndepth = 2\nback = 'a'\nmap = '<.R'\nlegend.R.monster = 'rat'\nmonsters.rat = {}";
  Scenario game{zones, {.start = "home"}};
  auto ada = game.join("Ada");
  ada.does("in");
  EXPECT_THAT(ada.does("goal"), HasSubstr("Still to be found: 1 on level 2."));
}

}  // namespace riffle::test
