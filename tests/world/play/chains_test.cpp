#include <fmt/format.h>

#include "tests/world/play/play.hpp"
#include "world/engine/rules/consequences.hpp"

// What follows from an action: the queue of consequences, its budget, its hooks and its faults.

namespace riffle::test {
namespace {

const std::string kTown = "[rooms.square]\ntitle = 'The Square'\nexits.in = 'lair'";

Zones lair_to_clear(const std::string& rats_effect) {
  return {{"town.toml", kTown},
          {"lair.toml", fmt::format(R"(private = true
back = "town"
goal = {{ kind = "clear", reward = 7 }}
spawn = [{{ monster = "rat" }}]
rooms.den = {{}}
monsters.rat = {{ hp = 1, damage = 0, hostile = true, effects = [{}] }})",
                                    rats_effect)}};
}

std::string room_of_six_teleports() {
  std::string toml = "[rooms.start]\nexits.in = 'loop'\n[rooms.loop]\neffects = [\n";
  for (int effect = 0; effect < 6; ++effect) toml += "{ teleport = 'loop', message = 'Zap' },\n";
  return toml + "]";
}

std::string room_of_thirty_squeaks() {
  std::string toml = "[rooms.start]\nexits.in = 'nest'\n[rooms.nest]\neffects = [\n";
  for (int effect = 0; effect < 30; ++effect) toml += "{ message = 'Squeak' },\n";
  return toml + "]";
}

/// Joins the listeners of a running game, ahead of its own.
class Eavesdropper : public world::Listener {
 public:
  explicit Eavesdropper(Scenario& game) {
    auto& listeners = game.game().world().listeners.in_order;
    listeners.insert(listeners.begin(), this);
  }
  world::Objection before(world::World& state, const world::Action& action) override {
    return on_action ? on_action(state, action) : std::nullopt;
  }
  void react(world::World& /*state*/, const world::Event& event) override {
    if (on_event) on_event(event);
  }

  std::function<world::Objection(world::World&, const world::Action&)> on_action;
  std::function<void(const world::Event&)> on_event;
};

}  // namespace

TEST(Chains, AResetThatEmptiesItsOwnInstanceLeavesThePlayerInTown) {
  Scenario game{Zones{{"town.toml", kTown}, {"lair.toml", R"(private = true
reset = { every = "2s" }
effects = [{ on = "reset", teleport = "town" }]
rooms.den.effects = [{ on = "reset", spawn_monster = "rat" }]
monsters.rat.hostile = false)"}},
                {.start = "town"}};
  auto ada = game.join("Ada");
  ada.does("in");
  game.advance(seconds(10));
  EXPECT_THAT(ada.does("look"), StartsWith("The Square"));
  EXPECT_EQ(game.game().counts().instances, 0);
  EXPECT_THAT(game.game().broken_invariants(), IsEmpty());
}

TEST(Chains, ALastKillThatTeleportsTheKillerStillWins) {
  Scenario game{lair_to_clear("{ on = 'killed', teleport = 'town' }"),
                {.start = "town", .player_hittability = 100}};
  auto ada = game.join("Ada");
  ada.does("in");
  ada.types("kill rat");
  game.advance(seconds(60));
  const Lines seen = ada.reads();
  EXPECT_EQ(times(seen, "You have won"), 1);
  EXPECT_EQ(times(seen, "You have lost"), 0);
  EXPECT_EQ(game.all_gold(), 7);
}

TEST(Chains, ALastKillThatTeleportsTheKillerWinsForTheWholeGroup) {
  Scenario game{lair_to_clear("{ on = 'killed', teleport = 'town' }"),
                {.start = "town", .player_hittability = 100}};
  auto ada = game.join("Ada");
  auto guest = game.join("Guestone");
  ada.does("group guestone");
  guest.does("group ada");
  ada.types("in");
  guest.types("in");
  ada.types("kill rat");
  game.advance(seconds(60));
  EXPECT_EQ(times(ada.reads(), "You have won"), 1);
  EXPECT_EQ(times(guest.reads(), "You have won"), 1);
}

TEST(Chains, TeleportsInALoopAreStoppedAndOnlyBuildersAreTold) {
  Scenario game = zone_of(room_of_six_teleports());
  auto ada = game.join("Ada");
  auto builder = game.join("Bram");
  game.order("grant bram builder");
  const Lines seen = ada.answer_to("in");
  EXPECT_EQ(times(seen, "Zap"), 8);
  EXPECT_EQ(times(seen, "was dropped"), 0);
  EXPECT_THAT(builder.reads(), Contains(StartsWith("a.toml:5: effects set each other off 8 deep")));
}

TEST(Chains, EffectsPastTheBudgetAreDroppedAndLogged) {
  Scenario game{Zones{{"a.toml", room_of_thirty_squeaks()}}, {.chain_effects = 20}};
  EXPECT_EQ(times(game.join("Ada").answer_to("in"), "Squeak"), 20);
  EXPECT_THAT(game.take_log(), ElementsAre(testing::Field(&world::LogLine::text, HasSubstr("budget of 20"))));
}

TEST(Chains, EachActionHasABudgetOfItsOwn) {
  Scenario game{Zones{{"a.toml", "[rooms.a]\nexits.in = 'a'\neffects = [{ give_gold = 1 }]"}},
                {.chain_effects = 1}};
  auto ada = game.join("Ada");
  const world::Gold before = game.all_gold();
  ada.does_all({"in", "in", "in"});
  EXPECT_EQ(game.all_gold(), before + 3);
}

TEST(Chains, ADeathIsNotDroppedWhenTheBudgetIsSpent) {
  Scenario game{Zones{{"a.toml", "[rooms.a]\nexits.in = 'b'\n[rooms.b]\neffects = [{ damage = 99 }]"}},
                {.chain_effects = 1}};
  EXPECT_THAT(game.join("Ada").does("in"), HasSubstr("You have died"));
}

TEST(Chains, AGoalIsNotDroppedWhenTheBudgetIsSpent) {
  Scenario game{lair_to_clear("{ on = 'killed', message = 'One' }, { on = 'killed', message = 'Two' }"),
                {.start = "town", .player_hittability = 100, .chain_effects = 1}};
  auto ada = game.join("Ada");
  ada.does("in");
  ada.types("kill rat");
  game.advance(seconds(60));
  const Lines seen = ada.reads();
  EXPECT_THAT(seen, AllOf(Contains("One"), Not(Contains("Two"))));
  EXPECT_EQ(times(seen, "You have won"), 1);
}

TEST(Chains, RunWithinOneTickAndAreSavedAsOneTransaction) {
  Scenario game = zone_of(R"(rooms.a.exits.in = "b"
rooms.b.effects = [{ give_gold = 5, teleport = "c" }]
rooms.c.effects = [{ give_item = "gem" }]
items.gem = {})");
  auto ada = game.join("Ada");
  game.save();
  ada.types("in");
  const world::Rows rows = game.game().take_changes().rows;
  EXPECT_EQ(rows.characters.at(0).gold, 5);
  EXPECT_EQ(rows.positions.at(0).place.spot, "c");
  EXPECT_EQ(rows.things.at(0).definition, "a:gem");
}

class AnyAction : public testing::TestWithParam<const char*> {};

TEST_P(AnyAction, CanBeRefusedByAHook) {
  Scenario game = zone_of(R"(spawn = [{ item = "gem", count = 2 }, { monster = "sage" }, { item = "pit" }]
rooms.a.exits.north = "a"
items = { gem = {}, pit = { fixed = true, hidden = true } }
monsters.sage = { hostile = false, effects = [{ message = "Hm." }] }
rooms.a.effects = [{ once = "player", damage = 1 }])");
  auto ada = game.join("Ada");
  game.join("Bram");
  ada.does_all({"north", "get gem"});
  Eavesdropper hook{game};
  hook.on_action = [](world::World&, const world::Action&) { return world::Refusal{"Not now."}; };
  int events = 0;
  hook.on_event = [&](const world::Event&) { ++events; };
  EXPECT_EQ(ada.does(GetParam()), "Not now.");
  EXPECT_EQ(events, 0);
}

INSTANTIATE_TEST_SUITE_P(Hooks, AnyAction,
                         testing::Values("north", "get gem", "drop gem", "say hello", "give gem to bram",
                                         "talk sage", "follow bram", "rest", "search"));

TEST(Faults, AnExceptionInACommandIsLoggedAndThePlayerIsToldAndPlaysOn) {
  Scenario game;
  game.expect_faults();
  auto ada = game.join("Ada");
  Eavesdropper hook{game};
  hook.on_action = [](world::World&, const world::Action&) -> world::Objection {
    throw std::out_of_range("boom");
  };
  EXPECT_THAT(ada.does("north"), HasSubstr("bug"));
  EXPECT_THAT(game.take_log(), ElementsAre(testing::Field(&world::LogLine::text, HasSubstr("boom"))));
  hook.on_action = nullptr;
  EXPECT_THAT(ada.does("north"), StartsWith("The Forge"));
}

TEST(Faults, OneListenersExceptionKeepsNoEventFromTheOthers) {
  Scenario game = zone_of("[rooms.a]\nexits.in = 'b'\n[rooms.b]\neffects = [{ give_gold = 5 }]");
  game.expect_faults();
  auto ada = game.join("Ada");
  Eavesdropper listener{game};
  listener.on_event = [](const world::Event&) { throw std::out_of_range("boom"); };
  EXPECT_THAT(ada.answer_to("in"), Contains("You receive 5 gold."));
}

TEST(Faults, AnExceptionThatBreaksAnInvariantStopsTheWorldAndSaysWhy) {
  Scenario game;
  game.expect_faults();
  auto ada = game.join("Ada");
  Eavesdropper hook{game};
  hook.on_action = [&](world::World& state, const world::Action&) -> world::Objection {
    state.ledger.edit(*state.player(ada.id)).amount = -1;
    throw std::out_of_range("boom");
  };
  ada.does("north");
  EXPECT_THAT(game.take_log(), Contains(testing::Field(&world::LogLine::text, StartsWith("breakdown: "))));
  EXPECT_EQ(ada.does("look"), "");
}

}  // namespace riffle::test
