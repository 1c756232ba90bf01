#include "tests/world/scripts/scripted.hpp"

namespace riffle::test {
namespace {

/// The chapel, under these rules, with commands that show and change a player's numbers.
Zones ruled(const std::string& rules) {
  Zones zones = chapel(R"(
    zone:command('stat', function(e) e.actor:tell(e.args .. ' ' .. e.actor:stat(e.args)) end)
    zone:command('earn', function(e) e.actor:give_experience(tonumber(e.args)) end)
    zone:command('catch', function(e) e.actor:afflict(e.args) end)
    zone:command('bruise', function(e) e.actor:damage(1) end)
    zone:command('monk', function(e) e.actor:tell('monk ' .. e.place:monsters()[1].health) end))");
  zones["rules.toml"] = rules;
  return zones;
}

Scenario game_of(const std::string& rules) { return Scenario{ruled(rules), {.start = "a"}}; }

std::string sum_of(const std::string& formula) {
  return game_of("[rules]\ntables.row = [5, 6, 7]\nstats.x.start = '" + formula + "'")
      .join("Ada")
      .does("stat x");
}

constexpr const char* kClasses = R"(
[rules]
growth = { health = '3' }
[classes.knight]
growth = { health = '10' }
effects = [{ give_item = 'a:bead' }]
[classes.scribe]
[skills.bash]
classes = { knight = 1 }
cost = 4
range = 1
cooldown = '10s'
effects = [{ damage = '2 + level' }]
)";

}  // namespace

TEST(Formulas, FollowTheUsualOrder) {
  EXPECT_EQ(sum_of("2 + 3 * 4 - 10 / 3 % 2"), "x 13");
  EXPECT_EQ(sum_of("if(1 < 2 and not 0, max(1, 4), 9) + abs(-2)"), "x 6");
}

TEST(Formulas, CannotFail) {
  EXPECT_EQ(sum_of("7 / 0 + 7 % 0"), "x 0");
  EXPECT_EQ(sum_of("row[99] + row[-1]"), "x 12");
}

TEST(Formulas, AMistakeIsNamed) {
  EXPECT_THAT(findings_in(ruled("rules.hit = 'levle > 1'")),
              Contains(AllOf(StartsWith("rules.toml:1:"), HasSubstr("levle"))));
  EXPECT_THAT(findings_in(ruled("rules.hit = '(1 +'")), Contains(StartsWith("rules.toml:1:")));
}

TEST(Rules, DecideHitsAndDamage) {
  Scenario game = game_of(
      "[rules]\nhit = 'is_player'\ndamage = 'might + target.might'\nstats.might = { start = '5', monsters = "
      "2 }");
  auto ada = game.join("Ada");
  ada.does("kill monk");
  EXPECT_THAT(ada.does("monk"), HasSubstr("monk 43"));
}

TEST(Rules, DecideWhenALevelComes) {
  Scenario game = game_of("[rules]\nexperience = '1000 * (level - 1)'\ntop_level = 3");
  auto ada = game.join("Ada");
  ada.does("earn 999");
  EXPECT_EQ(ada.does("stat level"), "level 1");
  ada.does("earn 99000");
  EXPECT_EQ(ada.does("stat level"), "level 3");
}

TEST(Rules, AStatIsRolledOnceAndShown) {
  Scenario game = game_of("rules.stats.might = { name = 'Might', start = '1d10000' }");
  const std::string rolled = game.join("Ada").does("stat might");
  game.restart();
  auto ada = game.join("Ada");
  EXPECT_EQ(ada.does("stat might"), rolled);
  EXPECT_THAT(ada.does("score"), HasSubstr("Might"));
}

TEST(Rules, TwoFilesCannotBothHaveThem) {
  Zones zones = ruled("rules.top_level = 3");
  zones["more.toml"] = "rules.top_level = 4";
  EXPECT_FALSE(load(zones).ok());
}

/// A row of to-hit numbers for each class, armor class in tenths, and a natural 1 and 20 that decide by
/// themselves.
TEST(Rules, CanStateThoseOfADikuGame) {
  Scenario game = game_of(R"(
[rules]
hit = 'if(1d20 == 20, 1, if(1d19 == 1, 0, thaco[level] - to_hit[str] - random(2, 19) <= max(-10, target.ac / 10)))'
damage = 'max(1, blow + to_dam[str])'
experience = 'needed[level]'
tables = { to_hit = [0, 1, 2], to_dam = [0, 2, 6], thaco = [100, 20], needed = [0, 0, 2000, 4000] }
stats = { str = { start = '2', max = 2 }, ac = { start = '100', monsters = 100 } }
[classes.warrior]
growth = { health = 'random(10, 15)' }
tables = { thaco = [100, 20, 19, 18], needed = [0, 0, 1500, 3000] })");
  auto ada = game.join("Ada");
  ada.does_all({"class warrior", "earn 1500"});
  EXPECT_EQ(ada.does("stat level"), "level 2");
  ada.types("kill monk");
  game.advance(seconds(30));
  EXPECT_EQ(game.count("a:monk"), 0);
}

TEST(Classes, OneIsChosenOnceAndBringsItsKit) {
  Scenario game = game_of(kClasses);
  auto ada = game.join("Ada");
  ada.does_all({"class knight", "class knight", "class scribe"});
  EXPECT_EQ(ada.does("stat knight"), "knight 1");
  EXPECT_EQ(game.count("a:bead"), 1);
}

TEST(Classes, ACharacterFromBeforeHasNoneAndThenGrowsAsOne) {
  Scenario game{ruled("items.straw = {}"), {.start = "a"}};
  game.join("Ada").does("earn 20");
  game.restart(defs_of(ruled(kClasses)));
  auto ada = game.join("Ada");
  EXPECT_EQ(ada.does("stat knight"), "knight 0");
  ada.does("class knight");
  EXPECT_EQ(ada.does("stat max_health"), "max_health 30");
}

TEST(Classes, AreNotChosenByALetter) {
  Scenario game = game_of(kClasses);
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("class k"), HasSubstr("class knight"));
  EXPECT_EQ(ada.does("stat knight"), "knight 0");
}

TEST(Classes, OneThatIsRenamedBringsNoSecondKit) {
  Scenario game = game_of(kClasses);
  auto ada = game.join("Ada");
  ada.does("class knight");
  game.reload(ruled("classes.paladin.effects = [{ give_item = 'a:bead' }]"));
  ada.does("class paladin");
  EXPECT_EQ(ada.does("stat paladin"), "paladin 1");
  EXPECT_EQ(game.count("a:bead"), 1);
}

TEST(Skills, CanMultiplyABlow) {
  Scenario game = game_of("skills.stab = { level = 1, range = 1, effects = [{ damage = '7 * blow' }] }");
  auto ada = game.join("Ada");
  ada.does("stab monk");
  EXPECT_THAT(ada.does("monk"), HasSubstr("monk 43"));
}

TEST(Conditions, AFoePutToSleepIsLeftAlone) {
  Scenario game = game_of(
      "conditions.asleep = { helpless = true, broken_by = ['hurt'] }\n"
      "spells.sleep = { level = 1, range = 1, effects = [{ afflict = 'asleep' }] }");
  auto ada = game.join("Ada");
  ada.does("cast sleep monk");
  EXPECT_EQ(times(read_within(game, ada, seconds(2)), "monk"), 0);
  EXPECT_THAT(ada.does("east"), HasSubstr("The Yard"));
}

TEST(Conditions, NoPlayerCanHideAMonsterFromTheRest) {
  Scenario game = game_of(
      "conditions.unseen = { unseen = true, helpful = true }\n"
      "spells.hide = { level = 1, effects = [{ afflict = 'unseen' }] }");
  auto ada = game.join("Ada");
  ada.does("cast hide monk");
  EXPECT_THAT(ada.does("look"), HasSubstr("monk"));
}

TEST(Skills, AreOnlyForTheirClass) {
  Scenario game = game_of(kClasses);
  auto ada = game.join("Ada");
  ada.does_all({"class scribe", "bash monk"});
  EXPECT_THAT(ada.does("monk"), HasSubstr("monk 50"));
}

TEST(Skills, CostManaAndThenCoolDownEvenThroughARestart) {
  Scenario game = game_of(kClasses);
  auto ada = game.join("Ada");
  ada.does_all({"class knight", "bash monk"});
  EXPECT_THAT(ada.does("monk"), HasSubstr("monk 47"));
  EXPECT_THAT(ada.does("stat mana"), HasSubstr("mana 6"));
  game.restart();
  auto again = game.join("Ada");
  again.does("bash monk");
  EXPECT_THAT(again.does("stat mana"), HasSubstr("mana 6"));
}

TEST(Skills, PracticeRaisesOneUntilPracticesRunOut) {
  Scenario game = game_of(
      "[rules]\npractice = '30'\nstart.practices = '2'\n[classes.knight]\n[skills.bash]\nclasses.knight = "
      "1\neffects = [{ heal = 1 }]");
  auto ada = game.join("Ada");
  ada.does_all({"class knight", "practice bash", "practice bash", "practice bash"});
  EXPECT_THAT(ada.does("skills"), HasSubstr("60%"));
}

TEST(Conditions, PoisonHurtsUntilItEndsEvenThroughARestart) {
  Scenario game = game_of(
      "rules.regain_health = '0'\nconditions.poisoned = { lasts = '7s', every = '2s', effects = [{ damage = "
      "2 }] }");
  EXPECT_THAT(game.join("Ada").does("catch poisoned"), HasSubstr("You are poisoned."));
  game.restart();
  auto ada = game.join("Ada");
  EXPECT_THAT(read_within(game, ada, seconds(20)), Contains("You are no longer poisoned."));
  EXPECT_EQ(ada.does("stat health"), "health 14");
}

TEST(Conditions, ASleeperCannotMove) {
  Scenario game = game_of("conditions.asleep = { helpless = true }");
  auto ada = game.join("Ada");
  ada.does("catch asleep");
  EXPECT_THAT(ada.does("east"), AllOf(HasSubstr("asleep"), Not(HasSubstr("The Yard"))));
}

TEST(Conditions, OneIsBrokenByBeingHurt) {
  Scenario game = game_of("conditions.calm = { broken_by = ['hurt'] }");
  auto ada = game.join("Ada");
  ada.does("catch calm");
  EXPECT_THAT(ada.does("bruise"), HasSubstr("no longer calm"));
}

TEST(Conditions, TheSlowedTakeLonger) {
  Scenario game = game_of("conditions.slowed = { slow = 5 }");
  auto ada = game.join("Ada");
  const auto time_to_walk = [&] {
    const world::Tick start = game.game().now();
    ada.does_all({"east", "west", "east", "west"});
    return (game.game().now() - start).count;
  };
  const auto usual = time_to_walk();
  ada.does("catch slowed");
  EXPECT_GT(time_to_walk(), 3 * usual);
}

TEST(Conditions, TheUnseenAreSeenOnlyByThoseWhoCan) {
  Scenario game = game_of("conditions = { unseen = { unseen = true }, keen = { sees_unseen = true } }");
  game.join("Ada").does("catch unseen");
  auto bram = game.join("Bram");
  EXPECT_THAT(bram.does("look"), Not(HasSubstr("Ada")));
  bram.does("catch keen");
  EXPECT_THAT(bram.does("look"), HasSubstr("Ada"));
}

TEST(Conditions, OneChangesAStatWhileItLasts) {
  Scenario game =
      game_of("rules.stats.might.start = '5'\nconditions.weak = { lasts = '2s', stats.might = -2 }");
  auto ada = game.join("Ada");
  ada.does("catch weak");
  EXPECT_EQ(ada.does("stat might"), "might 3");
  read_within(game, ada, seconds(3));
  EXPECT_EQ(ada.does("stat might"), "might 5");
}

TEST(Socials, EachSideReadsItsOwnLine) {
  Scenario game =
      game_of("socials.salute = { alone = '$n $(salute|salutes).', aimed = '$n $(salute|salutes) $t.' }");
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  ada.reads();
  EXPECT_THAT(ada.does("salute bram"), HasSubstr("You salute Bram."));
  EXPECT_THAT(bram.reads(), Contains("Ada salutes you."));
}

TEST(Socials, TakeNoAbbreviationFromACommand) {
  EXPECT_THAT(game_of("socials.inv.alone = '$n $(wink|winks).'").join("Ada").does("in"),
              Not(HasSubstr("wink")));
}

}  // namespace riffle::test
