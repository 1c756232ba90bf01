#include "tests/world/scripts/scripted.hpp"

#include <fmt/ranges.h>

namespace riffle::test {

struct EventCase {
  std::string event;
  Lines commands;  ///< The last one sets it off.
  bool can_be_refused = true;
};

void PrintTo(const EventCase& one, std::ostream* out) { *out << one.event; }

namespace {

Zones eventful_zones(const std::string& script) {
  return {{"a.lua", script}, {"a.toml", R"(
entrance = 'hall'
spawn = [
  { monster = 'monk', at = 'hall' }, { monster = 'rat', at = 'hall' }, { monster = 'grocer', at = 'hall' },
  { item = 'cap', at = 'hall' }, { item = 'bag', at = 'hall' }, { item = 'key', at = 'hall' }, { gold = 50, at = 'hall' },
  { monster = 'owl', at = 'yard' },
]
rooms.hall.exits = { east = 'yard', north = { to = 'cell', door = { key = 'key', state = 'closed' } } }
rooms.yard.exits = { west = 'hall' }
rooms.cell.exits = { south = 'hall' }
items.cap = { wear = 'head', value = 4, effects = [{ damage = 2, afflict = 'dizzy', give_experience = 30, spawn_item = 'key' }] }
items.bag = { capacity = 20 }
items.key = {}
monsters.monk = { hostile = false, hp = 500, damage = 0, hittability = 100 }
monsters.rat = { hostile = false, hp = 1, hittability = 100 }
monsters.owl = { hostile = false }
monsters.grocer = { hostile = false, shop = { sells = ['cap'], buys = ['all'] } }
spells.glow = { level = 1, effects = [{ message = 'Glow.' }] }
conditions.dizzy = { lasts = '1s' }
classes.scribe = {}
quests.walk = { giver = 'monk', steps = [{ arrive = 'yard' }] }
)"}};
}

}  // namespace

class EachEvent : public testing::TestWithParam<EventCase> {
 protected:
  /// The handler's body runs only for the last command.
  static std::string read_with(const std::string& how, const std::string& body) {
    const std::string script = fmt::format(
        "local armed\nzone:command('arm', function() armed = true end)\n"
        "world:{}('{}', function(e) if armed then {} end end)",
        how, GetParam().event, body);
    Scenario game{eventful_zones(script), {}};
    auto ada = game.join("Ada");
    game.join("Bram");
    ada.does_all({GetParam().commands.begin(), GetParam().commands.end() - 1});
    ada.does("arm");
    ada.types(GetParam().commands.back());
    return fmt::format("{}", fmt::join(read_within(game, ada, seconds(2)), "\n")) + script_log(game);
  }
};

TEST_P(EachEvent, IsHeard) { EXPECT_THAT(read_with("on", "world:echo('Noted.')"), HasSubstr("Noted.")); }

TEST_P(EachEvent, IsRefusedOrElseHasNoBefore) {
  if (GetParam().can_be_refused) {
    EXPECT_THAT(read_with("before", "return 'Not here.'"), HasSubstr("Not here."));
  } else {
    EXPECT_THAT(findings_in(eventful_zones("zone:before('" + GetParam().event + "', print)")),
                Contains(AllOf(StartsWith("a.lua:1:"), HasSubstr(GetParam().event))));
  }
}

INSTANTIATE_TEST_SUITE_P(Scripts, EachEvent,
                         testing::ValuesIn(std::vector<EventCase>{
                             {"entered", {"east"}},
                             {"left", {"east"}},
                             {"moved", {"east"}},
                             {"met", {"east"}, false},
                             {"turn", {"wait"}, false},
                             {"heard", {"say hi"}},
                             {"talked_to", {"talk monk"}},
                             {"emoted", {"emote sits"}},
                             {"gestured", {"smile"}},
                             {"followed", {"follow bram"}},
                             {"picked_up", {"get cap"}},
                             {"dropped", {"get cap", "drop cap"}},
                             {"put", {"get all", "put cap in bag"}},
                             {"given", {"get cap", "give cap to bram"}},
                             {"worn", {"get cap", "wear cap"}},
                             {"removed", {"get cap", "wear cap", "remove cap"}},
                             {"used", {"get cap", "use cap"}},
                             {"bought", {"get gold", "buy cap"}},
                             {"sold", {"get cap", "sell cap"}},
                             {"searched", {"search"}},
                             {"opened", {"open north"}},
                             {"closed", {"open north", "close north"}},
                             {"locked", {"get key", "lock north"}},
                             {"unlocked", {"get key", "lock north", "unlock north"}},
                             {"hit", {"kill monk"}},
                             {"struck", {"kill monk"}},
                             {"hurt", {"get cap", "use cap"}, false},
                             {"killed", {"kill rat"}},
                             {"cast", {"cast glow"}},
                             {"rested", {"get cap", "use cap", "rest"}},
                             {"afflicted", {"get cap", "use cap"}, false},
                             {"recovered", {"get cap", "use cap"}, false},
                             {"leveled", {"get cap", "use cap"}, false},
                             {"spawned", {"get cap", "use cap"}, false},
                             {"chose_class", {"class scribe"}},
                             {"quest_started", {"talk monk"}, false},
                             {"quest_finished", {"talk monk", "east"}, false}}),
                         [](const auto& each) { return each.param.event; });

TEST(Handlers, ARefusedDeedDoesNotHappen) {
  Scenario game{chapel("item('candle'):before('picked_up', function() return 'It is hot.' end)"), {}};
  auto ada = game.join("Ada");
  EXPECT_EQ(ada.does("get candle"), "It is hot.");
  EXPECT_THAT(ada.does("inventory"), Not(HasSubstr("candle")));
}

TEST(Handlers, AMonsterAnswersAKeywordAndDoesNotHearItself) {
  Scenario game{chapel("monster('monk'):on('heard', function(e) e.self:say('You said ' .. e.text) end)"), {}};
  EXPECT_EQ(times(game.join("Ada").answer_to("say relic"), "You said"), 1);
}

TEST(Handlers, AMonsterWithAGivenHandlerTakesGifts) {
  Scenario game{chapel("monster('monk'):on('given', function(e) e.item:destroy() e.actor:give_gold(7) end)"),
                {}};
  game.join("Ada").does_all({"get candle", "give candle to monk"});
  EXPECT_EQ(game.count("a:candle"), 0);
  EXPECT_EQ(game.all_gold(), 7);
}

TEST(Handlers, ATopicIsListedAndAnswered) {
  Scenario game{chapel("monster('monk'):topic('bell', function(e) e.self:say('It is cracked.') end)"), {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("talk monk"), HasSubstr("[bell]"));
  EXPECT_THAT(ada.does("ask monk about the bell"),
              AllOf(HasSubstr("cracked"), Not(HasSubstr("nothing to say"))));
}

TEST(Handlers, ACommandWorksOnlyWhereItsOwnerIs) {
  Scenario game{chapel("room('yard'):command('dig', function(e) e.actor:tell('Dug ' .. e.args) end)"), {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("dig deep"), Not(HasSubstr("Dug")));
  ada.does("east");
  EXPECT_EQ(ada.does("dig deep"), "Dug deep");
}

TEST(Handlers, ACommandThatReturnsFalsePassesTheLineOn) {
  Scenario game{chapel("zone:command('get', function(e) if e.args ~= 'lost' then return false end end)"), {}};
  EXPECT_EQ(game.join("Ada").does("get candle"), "You take a candle.");
}

TEST(Handlers, NoScriptTakesQuitAway) {
  EXPECT_THAT(findings_in(chapel("zone:command('quit', print)")),
              ElementsAre(HasSubstr(R"(take "quit" away)")));
}

TEST(Handlers, AGuardThatIsSwitchedOffStillRefuses) {
  Scenario game{chapel("room('yard'):before('entered', function() error('oops') end)"), {}};
  auto ada = game.join("Ada");
  ada.does_all(Lines(6, "east"));
  EXPECT_THAT(ada.does("look"), HasSubstr("The Nave"));
}

TEST(Handlers, NothingComesOffPastItsRemovedHandler) {
  Scenario game{eventful_zones("item('cap'):before('removed', function() return 'It is stuck.' end)"), {}};
  auto ada = game.join("Ada");
  game.join("Bram");
  ada.does_all({"get all", "wear cap", "buy cap"});
  EXPECT_THAT(ada.does("wear 2.cap") + ada.does("wear cap"), HasSubstr("It is stuck."));
  for (const char* line : {"drop all.cap", "put cap in bag", "give cap to bram", "sell cap"}) ada.does(line);
  EXPECT_THAT(ada.does("equipment"), HasSubstr("a cap"));
}

TEST(Handlers, AMonsterThatIsDestroyedAsItsBlowIsRefusedDoesNoMore) {
  Scenario game{chapel("monster('monk'):before('hit', function(e) e.self:destroy() return 'No.' end)"), {}};
  game.join("Ada").does("kill monk");
  game.advance(seconds(3));
  EXPECT_EQ(game.count("a:monk"), 0);
  EXPECT_THAT(game.game().broken_invariants(), IsEmpty());
}

class InAnInstance : public testing::Test {
 protected:
  static Lines read_after_trying(const std::string& script) {
    Zones zones =
        chapel(script, "private = true\nback = 'home'\ngoal = { kind = 'reach', place = 'vestry' }");
    zones["home.toml"] = "rooms.home.exits = { down = 'a' }";
    Scenario game{zones, {.start = "home"}};
    auto ada = game.join("Ada");
    ada.does("down");
    ada.types("try");
    return read_within(game, ada, seconds(3));
  }
};

TEST_F(InAnInstance, AWaitOutlastsIt) {
  EXPECT_THAT(read_after_trying(trying("e.actor:teleport('home') wait '1s' e.actor:tell('Ashore.')")),
              Contains("Ashore."));
}

TEST_F(InAnInstance, WinningIsHeard) {
  EXPECT_THAT(read_after_trying(trying("e.actor:teleport('vestry')") +
                                "zone:on('won', function(e) e.actor:tell('Bravo.') end)"),
              Contains("Bravo."));
}

TEST_F(InAnInstance, DyingIsHeardAsLosing) {
  EXPECT_THAT(read_after_trying(trying("e.actor:damage(99)") +
                                "zone:on('lost', function(e) e.actor:tell('Alas.') end)"),
              Contains("Alas."));
}

TEST(Handlers, ARefusedDeathLeavesABossItsSecondPhase) {
  Scenario game{chapel(R"(monster('rat'):before('killed', function(e)
    if e.self.vars.risen then return end
    e.self.vars.risen = true
        return 'It rises again.'
  end))"),
                {}};
  auto ada = game.join("Ada");
  ada.does("east");
  ada.types("kill rat");
  EXPECT_EQ(times(read_within(game, ada, seconds(10)), "It rises again."), 1);
  EXPECT_EQ(game.count("a:rat"), 0);
}

TEST(Handlers, TheWorldHearsLoginsResetsAndHours) {
  Scenario game{chapel(R"(
    world:on('logged_in', function(e) world:echo('In: ' .. e.actor.name) end)
    world:on('logged_out', function(e) world:echo('Out: ' .. e.name) end)
    zone:on('reset', function() world:echo('Reset.') end)
    zone:on('hour', function(e) world:echo('Hour ' .. e.amount) end))"),
                {}};
  auto ada = game.join("Ada");
  game.join("Bram").types("quit");
  game.order("reset a");
  EXPECT_THAT(read_within(game, ada, seconds(121)),
              testing::IsSupersetOf({"In: Bram", "Out: Bram", "Reset.", "Hour 9"}));
}

class OnEitherClock : public testing::TestWithParam<std::string> {
 protected:
  static Zones field(const std::string& script) {
    return {{"a.lua", script}, {"a.toml", "clock = '" + GetParam() + "'\nmap = '<...#..'"}};
  }
};

TEST_P(OnEitherClock, ACellHearsWhoStepsOnIt) {
  Scenario game{field("cell('x2y0'):on('entered', function(e) e.actor:tell('Click ' .. e.self.x) end)"), {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("east"), Not(HasSubstr("Click")));
  EXPECT_THAT(ada.does("east"), HasSubstr("Click 2"));
}

TEST_P(OnEitherClock, WaitAndEveryGoByTheClock) {
  Scenario game{field(trying("wait '1s' e.actor:tell('Later.')") +
                      "zone:every('2s', function() zone:echo('Drip.') end)"),
                {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("try"), Not(HasSubstr("Later.")));
  EXPECT_THAT(read_within(game, ada, seconds(5)), ElementsAre("Later.", "Drip.", "Drip."));
}

TEST_P(OnEitherClock, AWallThatIsDugOutStaysSoThroughARestart) {
  Scenario game{field(trying("cell('x4y0'):open_wall()") +
                      "zone:command('where', function(e) e.actor:tell(e.place.id) end)"),
                {}};
  game.join("Ada").does("try");
  game.restart();
  auto ada = game.join("Ada");
  ada.does("lllll");
  EXPECT_EQ(ada.does("where"), "a:x5y0");
}

TEST_P(OnEitherClock, NoWallIsClosedOnAnyone) {
  Scenario game{field(trying("e.actor:tell(tostring(e.place:close_wall()))")), {}};
  auto ada = game.join("Ada");
  ada.does("east");
  EXPECT_THAT(ada.does("try"), StartsWith("false"));
}

TEST(Walls, HoldNothingThatAnEffectSpawnsAfterItsMazeWasDealtAnew) {
  Scenario game{
      Zones{{"a.lua", "zone:before('emoted', function() zone:deal() end)"}, {"a.toml", R"(kind = 'grid'
maze = { shape = 'square', size = [4, 4] }
items.sack = {}
spawn = [{ monster = 'imp', at = 'x4y3' }]
[monsters.imp]
effects = [{ on = 'reset', act = 'emote stamps.' }, { on = 'reset', spawn_item = 'sack', vanish = true }])"}},
      {}};
  for (int reset = 0; reset < 40; ++reset) {
    game.order("reset a");
    ASSERT_EQ(game.count("a:sack"), 1);
    ASSERT_THAT(game.game().broken_invariants(), IsEmpty());
  }
}

INSTANTIATE_TEST_SUITE_P(Scripts, OnEitherClock, testing::Values("turns", "realtime"));

TEST(Timers, OneOutlastsARestartAndAReload) {
  const std::string script =
      trying("zone:after('30s', 'bell')") + "zone:timer('bell', function() zone:echo('Dong.') end)";
  Scenario game{chapel(script), {}};
  game.join("Ada").does("try");
  game.restart();
  game.reload(chapel(script + "\n-- edited"));
  auto ada = game.join("Ada");
  EXPECT_EQ(times(read_within(game, ada, seconds(28)), "Dong."), 0);
  EXPECT_EQ(times(read_within(game, ada, seconds(60)), "Dong."), 1);
}

TEST(Timers, OneThatIsCancelledDoesNotRun) {
  Scenario game{chapel(trying("zone:after('1s', 'bell') zone:cancel('bell')") +
                       "zone:timer('bell', function() zone:echo('Dong.') end)"),
                {}};
  auto ada = game.join("Ada");
  ada.does("try");
  EXPECT_THAT(read_within(game, ada, seconds(3)), IsEmpty());
}

TEST(Timers, APlayersWaitsUntilTheyAreBack) {
  Scenario game{chapel(trying("e.actor:after('5s', 'itch')") +
                       "zone:timer('itch', function(e) e.self:tell('It itches.') end)"),
                {}};
  game.join("Ada").does_all({"try", "quit"});
  game.advance(seconds(60));
  auto ada = game.join("Ada");
  EXPECT_EQ(times(read_within(game, ada, seconds(1)), "It itches."), 1);
}

TEST(Timers, EveryRunsOnlyWhileSomeoneIsInTheZone) {
  Scenario game{
      chapel("monster('monk'):every('1s', function() zone.vars.beats = (zone.vars.beats or 0) + 1 end)"), {}};
  game.advance(seconds(10));
  EXPECT_THAT(game.order("vars a"), Not(HasSubstr("beats")));
  game.join("Ada");
  game.advance(seconds(3));
  EXPECT_THAT(game.order("vars a"), HasSubstr("beats = 3"));
}

TEST(Timers, AnEditOfTheScriptDropsItsWaits) {
  const std::string script = trying("wait '1s' e.actor:tell('Later.')");
  Scenario game{chapel(script), {}};
  auto ada = game.join("Ada");
  ada.does("try");
  game.reload(chapel(script + "-- edited"));
  EXPECT_EQ(times(read_within(game, ada, seconds(3)), "Later."), 0);
}

}  // namespace riffle::test
