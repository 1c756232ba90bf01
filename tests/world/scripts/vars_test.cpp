#include "tests/world/scripts/scripted.hpp"

namespace riffle::test {
namespace {

std::string counter_on(const std::string& owner) {
  return trying(
      fmt::format("local vars = {}.vars vars.n = (vars.n or 0) + 1 e.actor:tell('Count ' .. vars.n)", owner));
}

Zones private_chapel(const std::string& script) {
  Zones zones = chapel(script, "private = true\nback = 'home'");
  zones["home.toml"] = "rooms.home.exits = { down = 'a' }";
  return zones;
}

}  // namespace

class LastingVars : public testing::TestWithParam<std::string> {};

TEST_P(LastingVars, OutlastAResetAReloadAndARestart) {
  Scenario game{chapel(counter_on(GetParam())), {}};
  game.join("Ada").does_all({"get candle", "try"});
  game.order("reset a");
  game.reload(chapel(counter_on(GetParam()) + "-- edited", "name = 'Edited'"));
  game.restart();
  EXPECT_EQ(game.join("Ada").does("try"), "Count 2");
}

INSTANTIATE_TEST_SUITE_P(Scripts, LastingVars,
                         testing::Values("world", "zone", "e.place", "e.actor", "e.actor:items()[1]"));

TEST(Vars, AMonstersOutlastARestartButNotAReset) {
  Scenario game{chapel(counter_on("e.place:monsters()[1]")), {}};
  game.join("Ada").does("try");
  game.restart();
  auto ada = game.join("Ada");
  EXPECT_EQ(ada.does("try"), "Count 2");
  game.order("reset a");
  EXPECT_EQ(ada.does("try"), "Count 1");
}

TEST(Vars, AGuestsAreNotSaved) {
  Scenario game{chapel(trying("e.actor.vars.secret = 1")), {}};
  game.join("Guest1").does("try");
  game.save();
  EXPECT_THAT(game.saved().script_states, IsEmpty());
  EXPECT_THAT(game.order("vars guest1"), HasSubstr("secret = 1"));
}

TEST(Vars, AnInstanceHasItsOwn) {
  Scenario game{private_chapel(counter_on("room('nave')")), {.start = "home"}};
  game.join("Ada").does_all({"down", "try"});
  auto bram = game.join("Bram");
  bram.does("down");
  EXPECT_EQ(bram.does("try"), "Count 1");
}

TEST(Vars, AGroupSharesThoseOfItsInstance) {
  Scenario game{private_chapel(counter_on("zone")), {.start = "home"}};
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  ada.does("group bram");
  bram.does("group ada");
  ada.does_all({"down", "try"});
  bram.does("down");
  EXPECT_EQ(bram.does("try"), "Count 2");
}

TEST(Vars, AnInstancesGoWhenItCloses) {
  Scenario game{private_chapel(counter_on("zone")), {.start = "home"}};
  game.join("Ada").does_all({"down", "try"});
  game.order("instances close ada");
  game.advance(seconds(1));
  game.save();
  EXPECT_THAT(game.saved().script_states, IsEmpty());
}

TEST(Vars, ATableIsChangedInPlaceAndSaved) {
  Scenario game{chapel(trying(R"(zone.vars.book = zone.vars.book or { names = {} }
    table.insert(zone.vars.book.names, e.actor.name)
    e.actor:tell(table.concat(zone.vars.book.names, ' and ')))")),
                {}};
  game.join("Ada").does("try");
  game.restart();
  EXPECT_EQ(game.join("Bram").does("try"), "Ada and Bram");
}

TEST(Vars, KeepIntegersApartFromOtherNumbers) {
  EXPECT_EQ(
      outcome_of(
          "zone.vars.a, zone.vars.b = 2, 2.0 e.actor:tell(math.type(zone.vars.a) .. math.type(zone.vars.b))"),
      "integerfloat");
}

TEST(Vars, RefuseWhatCannotBeSaved) {
  for (const char* value : {"print", "e.actor", "0/0", "(function() local t = {} t.t = t return t end)()"})
    EXPECT_THAT(outcome_of(fmt::format("zone.vars.x = {}", value)), HasSubstr("a.lua:1:")) << value;
}

TEST(Vars, AreBounded) {
  EXPECT_THAT(outcome_of("for i = 1, 100 do zone.vars['v' .. i] = ('x'):rep(1000) end"),
              HasSubstr("limits.vars_bytes"));
}

TEST(Vars, ABuilderSetsAndErasesThem) {
  Scenario game{chapel(counter_on("zone")), {}};
  auto ada = game.join("Ada");
  game.order("grant ada builder");
  ada.does("vars zone n = 41");
  EXPECT_EQ(ada.does("try"), "Count 42");
  EXPECT_THAT(ada.does("vars zone"), HasSubstr("n = 42   (set by a)"));
  ada.does("vars zone n = nil");
  EXPECT_EQ(ada.does("try"), "Count 1");
}

TEST(Vars, APlayerCannotSetThem) {
  Scenario game{chapel(counter_on("zone")), {}};
  auto ada = game.join("Ada");
  ada.does("vars zone n = 41");
  EXPECT_EQ(ada.does("try"), "Count 1");
}

}  // namespace riffle::test
