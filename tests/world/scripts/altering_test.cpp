#include "tests/support/circle_worlds.hpp"
#include "tests/world/scripts/scripted.hpp"

namespace riffle::test {
namespace {

constexpr const char* kSmithy = R"(
entrance = 'smithy'
spawn = [{ item = 'blade', at = 'smithy', count = 2 }, { monster = 'dummy', at = 'smithy' }, { monster = 'smith', at = 'smithy' }]
rooms.smithy = { title = 'The Smithy' }
items.blade = { name = 'a dull blade', description = 'It is notched.', presence = 'A dull blade rusts here.', damage = 1, value = 10 }
items.helm = { wear = 'head' }
items.arrow = { name = 'arrows', stack = 10 }
monsters.dummy = { hp = 50, damage = 0, hostile = false, hittability = 100 }
monsters.smith = { shop = { buys = ['all'], buyback = 100 } }
)";

/// In `body`, `blade` is the one that the player carries, and `dummy` is the monster.
Zones smithy(const std::string& body, const std::string& more_keys = "") {
  return {{"a.toml", more_keys + "\n" + kSmithy},
          {"a.lua",
           trying("local blade, dummy = e.actor:has_item('blade'), e.place:monsters('dummy')[1] " + body)}};
}

class Altering : public testing::Test {
 protected:
  /// What Ada, who carries a blade, reads when that has run, and what is logged.
  std::string after(const std::string& body, const std::string& more_keys = "") {
    game.reload(smithy(body, more_keys));
    const std::string read = ada.does("try");
    return read + script_log(game);
  }

  void SetUp() override { ada.does("get blade"); }

  Scenario game{smithy(""), {.player_hittability = 100}};
  Scenario::Player ada = game.join("Ada");
};

TEST_F(Altering, OneItemGetsANameAndTheOtherKeepsItsOwn) {
  after("blade:set { name = 'a keen sabre', description = 'It gleams.' }");
  EXPECT_THAT(ada.does("examine keen"), StartsWith("A keen sabre. It gleams."));
  EXPECT_THAT(ada.does("examine keen blade"), StartsWith("A keen sabre."));
  EXPECT_THAT(ada.does("examine dull blade"), StartsWith("A dull blade. It is notched."));
  EXPECT_EQ(ada.does("drop sabre"), "You drop a keen sabre.");
  EXPECT_THAT(ada.does("look"),
              AllOf(HasSubstr("A keen sabre lies here."), HasSubstr("A dull blade rusts here.")));
}

TEST_F(Altering, AliasesTakeThePlaceOfTheKindsWords) {
  after("blade:set { name = 'Fang', aliases = { 'sword', 'steel' } }");
  EXPECT_THAT(ada.does("drop blade"), Not(HasSubstr("You drop")));
  EXPECT_EQ(ada.does("drop steel"), "You drop Fang.");
}

TEST_F(Altering, EveryFieldOutlastsARestart) {
  after(
      R"(blade:set { name = 'Fang', description = { 'It is ', { 'hot', color = 'red' } }, damage = '2d6', heft = 7, value = 3, armor = -1 }
           dummy:set { name = 'the scarecrow', presence = 'A scarecrow leans here.', max_health = 80, damage = 2 })");
  game.restart();
  ada = game.join("Ada");
  EXPECT_EQ(ada.does("examine fang"), "Fang. It is hot\nHeft 7, damage 2d6, armor -1.");
  EXPECT_THAT(ada.does("look"), HasSubstr("A scarecrow leans here."));
  EXPECT_EQ(after("e.actor:tell(table.concat({ blade.value, dummy.health, dummy.max_health }, ' '))"),
            "3 80 80");
}

TEST_F(Altering, FalseRestoresTheKinds) {
  after("blade:set { name = 'Fang', damage = 9, value = 99 } blade:set { name = false, damage = false }");
  EXPECT_EQ(
      after("e.actor:tell(table.concat({ blade.name, blade.damage, blade.value, blade.description }, '/'))"),
      "a dull blade/1/99/It is notched.");
}

TEST_F(Altering, AWeaponStrikesForItsOwnDamage) {
  after("blade:set { damage = 50 }");
  ada.does_all({"wield blade", "kill dummy"});
  EXPECT_EQ(game.count("a:dummy"), 0);
}

TEST_F(Altering, AMonsterStrikesForItsOwnDamage) {
  after("dummy:set { damage = 3 } dummy:act('kill ada')");
  EXPECT_EQ(after("e.actor:tell(tostring(e.actor.max_health - e.actor.health >= 3))"), "true");
}

TEST_F(Altering, AHurtMonsterIsNotHealedByMoreHealthAndIsCutDownToLess) {
  EXPECT_THAT(after("dummy:damage(10) dummy:set { max_health = 90 } e.actor:tell('now ' .. dummy.health)"),
              HasSubstr("now 40"));
  EXPECT_EQ(after("dummy:set { max_health = 5 } e.actor:tell(dummy.health)"), "5");
}

TEST_F(Altering, AShopPaysByTheItemsOwnValue) {
  after("blade:set { value = 70 }");
  EXPECT_THAT(ada.does("sell blade"), HasSubstr("for 70 gold"));
}

TEST_F(Altering, AnItemCanBeMadeTooHeavyToTake) {
  after("blade:set { name = 'an anvil', heft = 5000 }");
  ada.does("drop anvil");
  EXPECT_EQ(ada.does("get anvil"), "The anvil is too heavy for you to carry.");
}

TEST_F(Altering, AnItemAddsHealthInAGameWhoseZonesGiveNoBonuses) {
  const int before = std::stoi(after("e.actor:tell(e.actor.max_health)"));
  after("blade:set { stats = { health = 15 } }");
  ada.does("wield blade");
  EXPECT_EQ(after("e.actor:tell(e.actor.max_health)"), std::to_string(before + 15));
  after("e.actor:heal(99)");
  game.restart();
  ada = game.join("Ada");
  EXPECT_EQ(after("e.actor:tell(e.actor.health)"), std::to_string(before + 15));
  ada.does("remove blade");
  EXPECT_EQ(after("e.actor:tell(e.actor.max_health)"), std::to_string(before));
}

TEST_F(Altering, AMonstersStatIsItsOwn) {
  EXPECT_EQ(after("dummy:set { stats = { wit = 7 } } e.actor:tell(dummy:stat('wit'))",
                  "rules.stats.wit = { start = '1', monsters = 2 }"),
            "7");
}

TEST_F(Altering, BundlesThatDifferDoNotMerge) {
  after("e.actor:give_item('arrow'):set { name = 'barbed arrows' } e.actor:give_item('arrow')");
  EXPECT_THAT(ada.does("inventory"), AllOf(HasSubstr("barbed arrows (10)"), Not(HasSubstr("(20)"))));
  after(
      "e.actor:items('arrow')[1]:set { name = false } e.actor:items('arrow')[2]:destroy() "
      "e.actor:give_item('arrow')");
  EXPECT_THAT(ada.does("inventory"), HasSubstr("arrows (20)"));
}

TEST_F(Altering, AHandlerThatFailsLeavesAllAsItWas) {
  after("blade:set { name = 'Fang' }");
  EXPECT_THAT(after("blade:set { name = 'Claw', value = 1 } dummy:set { max_health = 2 } e.actor:set { "
                    "description = 'Tall.' } error('oops')"),
              HasSubstr("oops"));
  EXPECT_EQ(
      after(
          "e.actor:tell(table.concat({ blade.name, blade.value, dummy.health, e.actor.description }, '/'))"),
      "Fang/10/50/");
}

TEST_F(Altering, ARestartDuringAWaitTakesBackWhatWasPaidFor) {
  after("e.actor:give_gold(5)");
  after("e.actor:take_gold(5) blade:set { name = 'Fang' } wait '1m'");
  EXPECT_THAT(ada.does("inventory"), HasSubstr("Fang"));
  game.restart();
  ada = game.join("Ada");
  EXPECT_EQ(after("e.actor:tell(blade.name .. ' ' .. e.actor.gold)"), "a dull blade 5");
}

TEST_F(Altering, AMistakeIsNamedAndSetsNothing) {
  EXPECT_THAT(after("blade:set { nmae = 'x' }"),
              HasSubstr(R"(an item has no field "nmae" to set; did you mean "name"?)"));
  EXPECT_THAT(after("e.actor:set { name = 'x' }"), HasSubstr(R"(a player has no field "name" to set)"));
  EXPECT_THAT(after("blade:set { heft = -1 }"),
              HasSubstr("the field heft needs a whole number from 0 to 1000000, and got -1"));
  EXPECT_THAT(after("blade:set { damage = 'lots' }"),
              HasSubstr("the field damage needs a whole number, or dice"));
  EXPECT_THAT(after("blade:set { name = ' ' }"),
              HasSubstr("the field name needs a word that players can type"));
  EXPECT_THAT(after("blade:set { name = ('x'):rep(201) }"),
              HasSubstr("the field name has at most 200 bytes"));
  EXPECT_THAT(after("blade:set { stats = { luck = 1 } }"), HasSubstr(R"(an item has no stat "luck" to set)"));
  EXPECT_EQ(after("pcall(blade.set, blade, { name = 'Fang', value = -1 }) e.actor:tell(blade.name)"),
            "a dull blade");
}

TEST_F(Altering, APlayersLooksAreShownAndSaved) {
  after("e.actor:set { description = 'She is tall.', presence = 'Ada leans on the anvil.' }");
  game.restart();
  ada = game.join("Ada");
  auto bram = game.join("Bram");
  EXPECT_THAT(bram.does("look"), AllOf(HasSubstr("Ada leans on the anvil."), Not(HasSubstr("Ada is here"))));
  EXPECT_THAT(bram.does("look ada"), StartsWith("Ada. She is tall."));
}

TEST_F(Altering, APlayersLooksAreHiddenByIgnoringAndByAMute) {
  after("e.actor:set { description = 'Rude.', presence = 'Rude.' }");
  auto bram = game.join("Bram");
  auto cleo = game.join("Cleo");
  bram.does("ignore ada");
  EXPECT_THAT(bram.does("look") + bram.does("look ada"), Not(HasSubstr("Rude")));
  EXPECT_THAT(cleo.does("look"), HasSubstr("Rude"));
  game.order("mute ada");
  EXPECT_THAT(cleo.does("look") + cleo.does("look ada"), Not(HasSubstr("Rude")));
}

TEST_F(Altering, AReportQuotesAPlayersLooks) {
  after("e.actor:set { description = 'Rude.' }");
  game.join("Bram").does("report ada her looks");
  EXPECT_THAT(game.order("reports 1"), HasSubstr("their looks  Rude."));
}

TEST(AlteringFromAConfinedScript, CannotChangeAPlayersLooks) {
  Scenario game{chapel("-- confined:\n" + trying("e.actor:set { description = 'Green.' }")), {}};
  game.join("Ada").does("try");
  EXPECT_THAT(script_log(game), HasSubstr("a player's looks would leave it"));
}

/// tests/fixtures/market under tbaMUD's rules, with a warrior who has typed `try`.
class AlteringUnderCircle : public testing::Test {
 protected:
  static Zones market_trying(const std::string& body) {
    Zones zones = market_zones();
    zones["forge.toml"] = R"(
      rooms.forge = {}
      items.65001 = { name = 'a long blade', value = 100, circle = { type = 'weapon', values = [0, 1, 1, 3], wear = ['weapon'] } }
      items.65002 = { name = 'a cap', circle = { type = 'armor', values = [1, 0, 0, 0], wear = ['head'] } }
      monsters.dummy = { hp = 400, damage = 0, hostile = false })";
    zones["forge.lua"] = "world:command('try', function(e) " + body + " end)";
    return zones;
  }

  std::string after(const std::string& body) {
    game.reload(market_trying(body));
    const std::string read = ada.does("try");
    return read + script_log(game);
  }

  void SetUp() override { ada.does("class warrior"); }

  Scenario game{market_trying(""), {}};
  Scenario::Player ada = game.join("Ada");
};

TEST_F(AlteringUnderCircle, AWeaponStrikesForItsOwnDamage) {
  after("e.actor:give_item('65001'):set { damage = 500 } e.place:spawn('dummy')");
  ada.does_all({"wield blade", "kill dummy"});
  game.advance(seconds(40));
  EXPECT_EQ(game.count("forge:dummy"), 0);
}

TEST_F(AlteringUnderCircle, ArmorAndStatsCount) {
  after("e.actor:give_item('65002')");
  ada.does("wear cap");
  EXPECT_EQ(after(R"(local armor, hitroll = e.actor:stat('armor'), e.actor:stat('hitroll')
                     e.actor:has_item('65002'):set { armor = -30, stats = { hitroll = 4 } }
                     e.actor:tell(e.actor:stat('armor') .. ' ' .. e.actor:stat('hitroll') - hitroll))"),
            "-30 4");
}

TEST_F(AlteringUnderCircle, AShopAsksAndListsByAnItemsOwnNameAndValue) {
  ada.does("north");
  after(
      "local keeper = e.place:monsters()[1] keeper:give_item('65001') keeper:give_item('65001'):set { name = "
      "'Fang', value = 1000 }");
  EXPECT_THAT(ada.does("list"), AllOf(testing::ContainsRegex("Fang +[0-9]{4}"),
                                      testing::ContainsRegex("a long blade +[0-9]{3} ")));
}

}  // namespace
}  // namespace riffle::test
