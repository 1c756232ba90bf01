#include "tests/world/scripts/scripted.hpp"
#include "tests/world/staff/changing.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/state/stats.hpp"

namespace riffle::test {

using StaffMending = StaffAtWork;
INSTANTIATE_TEST_SUITE_P(Both, StaffMending, kBothRulesets);

TEST_P(StaffMending, RestoreFillsHealthAndMana) {
  mia.does_all({"set bram health 1", "set bram mana 0", "restore bram"});
  EXPECT_THAT(bram.reads(), ElementsAre("Mia has made you whole again."));
  EXPECT_EQ(body_of(thing_of(bram)).health, max_health(thing_of(bram)));
  EXPECT_EQ(body_of(thing_of(bram)).mana, max_mana(thing_of(bram)));
}

TEST_P(StaffMending, RestoreAllLeavesOutHigherRoles) {
  EXPECT_EQ(mia.does("restore all"), "Restored 2 players.");
}

TEST_P(StaffMending, TheUnseenAreNotNamed) {
  mia.does_all({"unseen", "restore bram"});
  EXPECT_THAT(bram.reads(), Contains("Someone has made you whole again."));
}

TEST_P(StaffMending, PeaceEndsAFight) {
  mia.does_all({"set otter maxhit 9000", "set bram maxhit 9000", "restore otter", "restore bram"});
  bram.does("kill otter");
  ASSERT_TRUE(in_fight(game.game().world(), thing_of(bram)));
  mia.does("peace");
  game.advance(seconds(10));
  EXPECT_FALSE(in_fight(game.game().world(), thing_of(bram)));
  EXPECT_THAT(bram.reads(), Contains("Mia ends all fighting here."));
}

TEST_P(StaffMending, NobodyIsPardonedForNothing) {
  EXPECT_EQ(mia.does("pardon bram"), "Bram is marked as neither a killer nor a thief.");
}

TEST(StaffUnaffecting, EndsConditionsAlsoOfOneWhoIsAway) {
  Scenario game{chapel(trying("e.actor:afflict('dizzy')"), "conditions.dizzy = { lasts = '1h' }"), {}};
  for (const char* then : {"look", "quit"}) {
    game.join("Ada").does_all({"try", then});
    EXPECT_EQ(game.order("unaffect ada"), "Nothing affects Ada now.");
    EXPECT_EQ(game.order("unaffect ada"), "Nothing affects Ada.");
  }
}

TEST(StaffRerolling, NeedsAGameWithStats) {
  Scenario game{chapel(""), {}};
  game.join("Ada");
  EXPECT_EQ(game.order("reroll ada"), "failed: This game has no stats to roll.");
}

TEST(StaffSkillset, TeachesASpellAndTakesItBack) {
  Scenario game{chapel("", "spells.spark = { cost = 1, effects = [{ heal = 1 }] }"), {}};
  game.join("Ada");
  EXPECT_EQ(game.order("skillset ada spark 100"), "Ada's spark was at 0%, and is now at 100%.");
  EXPECT_EQ(game.order("skillset ada spark 0"), "Ada's spark was at 100%, and is now at 0%.");
}

TEST_F(Market, RestoreFillsMoves) {
  game.order("set ada maxmove 90");
  game.order("set ada move 0");
  game.order("restore ada");
  EXPECT_EQ(game.order("set ada move"), "Ada's moves is 90. It takes 0 to 90.");
}

TEST_F(Market, PardonTakesTheMarksAway) {
  game.order("set ada thief on");
  EXPECT_EQ(game.order("pardon ada"), "Pardoned Ada.");
  EXPECT_THAT(game.order("set ada thief"), StartsWith("Ada's thief is off."));
}

TEST_F(Market, RerollChangesOnlyTheAbilities) {
  game.order("set ada str 0");
  game.order("set ada align 500");
  EXPECT_THAT(game.order("reroll ada"), testing::MatchesRegex("Rerolled Ada: .*str [1-9].*"));
  EXPECT_THAT(game.order("set ada align"), StartsWith("Ada's alignment is 500."));
}

TEST_F(Market, SkillsetTeachesASpellOfAnotherClass) {
  EXPECT_THAT(ada.does("cast 'armor'"), StartsWith("You do not know armor."));
  game.order("skillset ada armor 100");
  ada.does("cast 'armor'");
  EXPECT_THAT(game.order("stat ada"), HasSubstr("armor, for"));
}

TEST_F(Market, SkillsetTakesAQuotedName) {
  EXPECT_EQ(game.order("skillset ada 'cure light' 80"), "Ada's cure light was at 0%, and is now at 80%.");
  EXPECT_THAT(game.order("skillset ada 'juggling' 80"),
              HasSubstr("There is no skill or spell \"juggling\"."));
  EXPECT_EQ(game.order("skillset ada kick 101"), "failed: End with a percentage, from 0 to 100.");
}

}  // namespace riffle::test
