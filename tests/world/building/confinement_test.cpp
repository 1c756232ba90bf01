#include "tests/world/building/site.hpp"
#include "world/tools/editing/overreach.hpp"

namespace riffle::test {
namespace {

class Confined : public Site {
 protected:
  void write_script(const std::string& lua) { add_to("farm.lua", lua + "\n-- confined: yes\n"); }

  /// What is logged when Ada, in the farm, has a handler do that.
  std::string error_of(const std::string& lua) {
    write_script("zone:command('try', function(e) " + lua + " end)");
    ada.does_all({"north", "try"});
    const std::vector<world::LogLine> log = game.take_log();
    return log.empty() ? "" : log.front().text;
  }

  std::string mistake_in_script(const std::string& lua) {
    zones["farm.lua"] = lua + "\n-- confined: yes\n";
    const world::LoadedZones loaded = load(zones);
    return loaded.ok() ? "" : loaded.diagnostics.front().message;
  }
};

TEST_F(Confined, ActsInItsZone) {
  EXPECT_EQ(error_of("e.actor:give_item('egg') zone.vars.n = 1 zone:echo('Hi.')"), "");
}

TEST_F(Confined, CannotListenToTheWorldOrToOtherZones) {
  for (const char* owner : {"world", "world:zone('town')", "room('town:square')"})
    EXPECT_THAT(mistake_in_script(fmt::format("{}:on('heard', function() end)", owner)),
                HasSubstr("is confined"))
        << owner;
}

TEST_F(Confined, HearsItsItemOnlyInItsZone) {
  write_script("item('town:cup'):on('picked_up', function(e) e.actor:tell('Mine!') end)");
  EXPECT_THAT(ada.does("get cup"), Not(HasSubstr("Mine!")));
  ada.does_all({"north", "drop cup"});
  EXPECT_THAT(ada.does("get cup"), HasSubstr("Mine!"));
}

TEST_F(Confined, RefusesNothingElsewhere) {
  write_script("item('town:cup'):before('picked_up', function() return 'No.' end)");
  EXPECT_EQ(ada.does("get cup"), "You take a cup.");
}

TEST_F(Confined, TakesOverNoCommandElsewhere) {
  write_script("item('town:cup'):command('score', function() end)");
  ada.does("get cup");
  EXPECT_THAT(ada.does("score"), HasSubstr("Health"));
}

TEST_F(Confined, CannotEchoToTheWorld) {
  EXPECT_THAT(error_of("world:echo('Hi.')"), HasSubstr("is confined"));
}
TEST_F(Confined, CannotWriteTheWorldsVars) {
  EXPECT_THAT(error_of("world.vars.n = 1"), HasSubstr("is confined"));
}
TEST_F(Confined, CannotWriteAnotherZonesVars) {
  EXPECT_THAT(error_of("world:zone('town').vars.n = 1"), HasSubstr("is confined"));
}
TEST_F(Confined, CannotSpawnElsewhere) {
  EXPECT_THAT(error_of("e.place:beyond('south'):spawn('hen')"), HasSubstr("is confined"));
}
TEST_F(Confined, CannotLookElsewhere) {
  EXPECT_THAT(error_of("room('town:square'):players()"), HasSubstr("is confined"));
}
TEST_F(Confined, CannotTeleportElsewhere) {
  EXPECT_THAT(error_of("e.actor:teleport('town')"), HasSubstr("is confined"));
}
TEST_F(Confined, CannotHaveAMonsterChat) {
  EXPECT_THAT(error_of("e.place:spawn('hen'):act('shout hi')"), HasSubstr("is confined"));
}

TEST_F(Confined, CannotSendAPlayerHome) {
  EXPECT_THAT(error_of("e.actor:act('recall')"), HasSubstr("is confined"));
}

TEST_F(Confined, KnowsOnlyThePlayersInItsZone) {
  EXPECT_EQ(error_of("assert(#world:players() == 1 and world:player('bob') == nil)"), "");
}

TEST_F(Confined, KeepsItsVarsOnAPlayerApart) {
  game.order("vars ada paid = 1");
  EXPECT_EQ(error_of("assert(e.actor.vars.paid == nil) e.actor.vars.paid = 2 assert(e.actor.vars.paid == 2)"),
            "");
  EXPECT_THAT(game.order("vars ada"), AllOf(HasSubstr("  paid = 1"), HasSubstr("farm:paid = 2")));
}

TEST_F(Confined, LosesItsHoldOnOneWhoLeavesDuringAWait) {
  write_script("zone:on('entered', function(e) wait('2s') e.actor:give_gold(5) end)");
  ada.does_all({"north", "south"});
  game.advance(seconds(3));
  EXPECT_EQ(body_of(ada).amount(), 0);
}

TEST_F(Confined, RunsNoTimerForOneWhoHasLeft) {
  write_script(
      "zone:on('entered', function(e) e.actor:after('2s', 'bell') end)\nzone:timer('bell', function(e) "
      "e.self:tell('Ding.') end)");
  ada.does_all({"north", "south"});
  game.advance(seconds(3));
  EXPECT_THAT(ada.reads(), IsEmpty());
}

TEST_F(Confined, CanBidFarewell) {
  write_script("zone:on('left', function(e) e.actor:tell('Bye, ' .. e.actor.name) end)");
  ada.does("north");
  EXPECT_THAT(ada.does("south"), HasSubstr("Bye, Ada"));
}

TEST_F(Confined, TellsItsBuilderOfAnError) {
  error_of("error('boom')");
  EXPECT_EQ(times(bob.reads(), "boom"), 1);
}

/// Why a builder of that role may not put `more` before the farm's text. Empty if they may.
std::string overreach_of(const std::string& more, world::Role role = world::Role::zone_builder,
                         const std::string& before = "") {
  const world::ZoneSource old_source{"farm.toml", before + "\n" + town_and_farm().at("farm.toml")};
  const world::ZoneSource source{"farm.toml", more + "\n" + town_and_farm().at("farm.toml")};
  const world::ParsedZone old_zone = world::parse_zone(old_source);
  const world::ParsedZone zone = world::parse_zone(source);
  EXPECT_THAT(zone.diagnostics, IsEmpty()) << zone.diagnostics.front().message;
  const auto mistakes =
      world::overreach({old_source, *old_zone.zone}, {source, *zone.zone}, role, *defs_of(town_and_farm()));
  return mistakes.empty() ? "" : mistakes.front().message;
}

TEST(Overreach, IsAnyChangeToTheGamesRules) {
  for (const char* more : {"rules.day = '1h'", "classes.cook = {}", "skills.cook = { cost = 0 }",
                           "spells.zap = { level = 1 }", "part_of = 'town'"})
    EXPECT_THAT(overreach_of(more), HasSubstr("your rights cannot change it")) << more;
}

TEST(Overreach, IsAlsoTheRemovalOfARule) {
  EXPECT_THAT(overreach_of("", world::Role::zone_builder, "classes.cook = {}"), HasSubstr("\"classes\""));
}

TEST(Overreach, IsAnEffectInAnotherZone) {
  for (const char* effect : {"teleport = 'town'", "open_door = { at = 'town:square', exit = 'north' }"})
    EXPECT_THAT(overreach_of(fmt::format("effects = [{{ {} }}]", effect)), HasSubstr("reaches the zone town"))
        << effect;
}

TEST(Overreach, IsAQuestThatAnotherZonesMonsterGives) {
  EXPECT_THAT(overreach_of("quests.q = { giver = 'town:cat', steps = [{ kill = 'hen' }] }"),
              HasSubstr("giver"));
}

std::string overreach_of_reset(const std::string& reset) {
  const auto circle = [](const std::string& resets) {
    return "circle = { first = 100, last = 199, resets = [" + resets + "] }";
  };
  return overreach_of(circle(reset), world::Role::zone_builder, circle("{ item = 100, room = 100 }"));
}

TEST(Overreach, IsNotAResetOfTheZonesOwnRooms) {
  EXPECT_EQ(overreach_of_reset("{ monster = 7, room = 101 }"), "");
}

TEST(Overreach, IsAResetThatActsElsewhere) {
  for (const char* reset : {"{ monster = 7, room = 200 }", "{ put = 100, into = 5 }",
                            "{ trigger = 100, on = 'room', room = 100 }"})
    EXPECT_THAT(overreach_of_reset(reset), HasSubstr("beyond this zone")) << reset;
}

TEST(Overreach, IsAWiderRangeOfNumbers) {
  EXPECT_THAT(overreach_of("circle = { first = 100, last = 299 }", world::Role::zone_builder,
                           "circle = { first = 100, last = 199 }"),
              HasSubstr("\"last\""));
}

TEST(Overreach, IsNotWhatWasThereBefore) {
  const std::string old = "classes.cook = {}\neffects = [{ teleport = 'town' }]";
  EXPECT_EQ(overreach_of("peaceful = true\n" + old, world::Role::zone_builder, old), "");
}

TEST(Overreach, IsNotASpellThatHasToBeTaught) { EXPECT_EQ(overreach_of("spells.zap = { cost = 2 }"), ""); }
TEST(Overreach, LeavesTheRulesToAPlainBuilder) {
  EXPECT_EQ(overreach_of("classes.cook = {}", world::Role::builder), "");
}

TEST(Overreach, LeavesOpeningToAnAdmin) {
  EXPECT_THAT(overreach_of("", world::Role::builder, "closed = true"), HasSubstr("only an admin"));
  EXPECT_EQ(overreach_of("", world::Role::admin, "closed = true"), "");
}

}  // namespace
}  // namespace riffle::test
