// Theft, boards, death, limits, pets, quests and spells, where they once differed from tbaMUD's.

#include "tests/world/circle/market.hpp"
#include "world/engine/state/traits.hpp"
#include "world/engine/state/world.hpp"

namespace riffle::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Fairness : public Market {
 protected:
  /// Reloads the market with each edit made to its zone file.
  void change(const std::map<std::string, std::string>& edits) {
    Zones zones = market_zones();
    for (const auto& [from, to] : edits) {
      EXPECT_THAT(zones.at("8.toml"), HasSubstr(from));
      zones["8.toml"] = world::replaced(zones["8.toml"], from, to);
    }
    game.reload(zones);
  }

  void reset() {
    game.order("reset 8");
    game.advance({5});
  }

  /// Recites a scroll of that spell at the yard's rat, whose last keys start with `rat`.
  std::string cast_on_rat(const std::string& spell_number, int power, const std::string& rat) {
    change({{"values = [12, 42, -1, -1]", fmt::format("values = [{}, {}, -1, -1]", power, spell_number)},
            {"experience = 300\nstats = { ac = 100 }\ncircle = { flags = [\"sentinel\"]", rat}});
    ada.does_all({"do item 820", "d"});
    return ada.does("recite scroll rat");
  }

  void die() {
    ada.does_all({"d", "s"});
    std::string seen;
    for (int second = 0; second < 600 && seen.find("You are left with") == std::string::npos; ++second)
      seen = wait(1);
    ASSERT_THAT(seen, HasSubstr("You are left with"));
  }

  const world::Thing& body() { return *game.game().world().player(ada.id); }
};

/// What a master thief who is new to the world is told of a try at the drillmaster's purse.
std::string theft_from_a_monster_of_level(int level) {
  Zones zones = market_zones();
  zones["8.toml"] = world::replaced(zones["8.toml"], "trainer = true", fmt::format("level = {}", level));
  Scenario game{zones, {}};
  std::string seen;
  for (const char* name : {"Ada", "Bram", "Cleo", "Dara"}) {
    auto thief = game.join(name);
    thief.does_all({"class thief", "do skill steal", "e"});
    seen += thief.does("steal gold drillmaster");
  }
  return seen;
}

TEST(OldThefts, FailAgainstAMonsterAboveTheTopLevel) {
  EXPECT_THAT(theft_from_a_monster_of_level(30), HasSubstr("You come away with nothing."));
  EXPECT_THAT(theft_from_a_monster_of_level(31),
              testing::AllOf(HasSubstr("caught"), Not(HasSubstr("come away"))));
}

TEST_F(Fairness, TheStaffsBoardIsClosedToPlayers) {
  change({{"special = \"board\"", "special = \"board\", read_level = 31, write_level = 31"}});
  for (const char* line : {"look board", "read 1", "write Hello", "remove 1"})
    EXPECT_EQ(ada.does(line), "On this board, that is for level 31 and up.") << line;
}

TEST_F(Fairness, AGuideReadsABoardThatOnlyHigherStaffWriteOn) {
  change({{"special = \"board\"", "special = \"board\", read_level = 31, write_level = 33"}});
  game.order("grant ada guide");
  ada.reads();
  EXPECT_THAT(ada.does("look board"), HasSubstr("The board is bare"));
  EXPECT_EQ(ada.does("write Hello"), "On this board, that is for level 33 and up.");
}

TEST_F(Fairness, ABoardSaysWhoTakesDownTheNoticesOfOthers) {
  change({{"special = \"board\"", "special = \"board\", remove_level = 31"}});
  auto bram = join_as("Bram", "thief");
  bram.does_all({"write Eels", "/s"});
  game.order("grant ada guide");
  EXPECT_THAT(ada.does("remove 1"), HasSubstr("You take the notice down."));
}

TEST_F(Fairness, APlayerComesBackFromDeathWithOneHealth) {
  die();
  EXPECT_EQ(body_of(body()).health, 1);
}

TEST_F(Fairness, DeathRestoresNoMana) {
  game.reload(
      market_with("8.trg", "case hunger", "case drain\n  nop %actor.mana(-90)%\n  break\ncase hunger"));
  ada.does("do drain");
  die();
  EXPECT_LT(body_of(body()).mana, 100);
}

TEST_F(Fairness, AResetMakesUpForWhatIsOnAPlayersCorpse) {
  change({{"{ item = 842, room = 800 },", "{ item = 833, room = 800 },"}});
  reset();
  ada.does("get creel");
  reset();
  ASSERT_EQ(game.count("8:833"), 1);
  die();
  reset();
  EXPECT_EQ(game.count("8:833"), 2);
}

TEST_F(Fairness, AResetMakesUpForWhatAPlayerGaveToAMonster) {
  change({{"{ item = 842, room = 800 },", "{ item = 833, room = 800 },"}});
  reset();
  ada.does_all({"get creel", "e", "give creel drillmaster"});
  reset();
  reset();
  EXPECT_EQ(game.count("8:833"), 2);
}

TEST_F(Fairness, WhatAPlayerHasDroppedStillCountsTowardItsLimit) {
  change({{"{ item = 842, room = 800 },", "{ item = 833, room = 800 },"}});
  reset();
  ada.does_all({"get creel", "e", "drop creel"});
  reset();
  EXPECT_EQ(game.count("8:833"), 1);
}

TEST_F(Fairness, APetThatWasLeftBehindCanBeLetGo) {
  game.reload(market_with("rules.toml", "max(1, (cha - 2) / 3)", "1"));
  ada.does_all({"do gold 600", "s", "buy otter", "n", "order otter sit", "s"});
  EXPECT_THAT(ada.does("dismiss"), HasSubstr("The otter, in Eel Square"));
  EXPECT_THAT(ada.does("dismiss otter"), HasSubstr("You let the otter go."));
  EXPECT_THAT(ada.does("buy otter"), HasSubstr("as a pet"));
}

TEST_F(Fairness, NobodyDismissesAnothersPet) {
  ada.does_all({"do gold 300", "s", "buy otter", "n"});
  EXPECT_EQ(join_as("Bram", "thief").does("dismiss otter"), "You have no pet.");
}

TEST_F(Fairness, APetIsFreedByItsMastersDeath) {
  const auto is_any_charmed = [&] {
    return std::ranges::any_of(game.game().world().things.all(), [](const world::Thing* thing) {
      return thing->monster && has_quality(*thing, world::Quality::charmed);
    });
  };
  ada.does_all({"do gold 300", "s", "buy otter", "n", "order otter sit"});
  ASSERT_TRUE(is_any_charmed());
  die();
  EXPECT_FALSE(is_any_charmed());
}

TEST_F(Fairness, AKillCountsForTheQuestOfAGroupMemberElsewhereInTheZone) {
  auto bram = join_as("Bram", "warrior");
  ada.does("group new");
  bram.does("group join ada");
  ada.does_all({"e", "quest join 1"});
  bram.does_all({"d", "kill rat"});
  wait(40);
  EXPECT_EQ(ada.does("gold"), "You have 25 gold.");
}

TEST_F(Fairness, AnItemFromATriggerCountsForAQuest) {
  change({{"goal = \"kill\"\ntarget = 805", "goal = \"find_item\"\ntarget = 833"}});
  ada.does_all({"e", "quest join 1", "w"});
  EXPECT_THAT(ada.does("do item 833"), HasSubstr("The yard is quiet."));
}

TEST_F(Fairness, AnItemsSpellLastsByItsUsersLevel) {
  constexpr int kSenseLife = 44;
  change({{"values = [12, 42, -1, -1]", fmt::format("values = [30, {}, -1, -1]", kSenseLife)}});
  ada.does_all({"do item 820", "recite scroll"});
  ASSERT_THAT(body_of(body()).conditions, testing::SizeIs(1));
  wait(3 * 75);
  EXPECT_THAT(body_of(body()).conditions, testing::IsEmpty());
}

TEST_F(Fairness, AMonsterThatCannotBeCharmedIsSaidToBeSo) {
  EXPECT_THAT(cast_on_rat("7", 12, "circle = { flags = [\"no_charm\"]"),
              HasSubstr("That spell never works on the rat."));
}

TEST_F(Fairness, ACharmThatIsTooWeakIsSaidToBeSo) {
  EXPECT_THAT(cast_on_rat("7", 2, "level = 9\ncircle = { flags = []"),
              HasSubstr("The rat is stronger than your magic"));
}

TEST_F(Fairness, ABlockedSummonIsExplainedToBoth) {
  change({{"values = [12, 42, -1, -1]", "values = [12, 40, -1, -1]"}});
  auto bram = join_as("Bram", "thief");
  ada.does("do item 820");
  EXPECT_THAT(ada.does("recite scroll bram"), HasSubstr("Bram has not agreed to be moved by magic."));
  EXPECT_THAT(bram.reads(), testing::Contains(HasSubstr("Ada has tried to move you by magic.")));
}

TEST_F(Fairness, JoiningAnOpenGroupGivesNoLeaveToSummon) {
  change({{"values = [12, 42, -1, -1]", "values = [12, 40, -1, -1]"}});
  auto bram = join_as("Bram", "thief");
  bram.does("group new");
  ada.does_all({"do item 820", "group join bram"});
  EXPECT_THAT(ada.does("recite scroll bram"), HasSubstr("Bram has not agreed"));
}

}  // namespace
}  // namespace riffle::test
