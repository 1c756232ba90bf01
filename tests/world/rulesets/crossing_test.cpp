// An imported game beside a dealt maze, a grid, a script and the Descent.

#include "tests/world/circle/market.hpp"

namespace riffle::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

const std::string kHedges = R"(
entrance = "x0y0"
[maze]
shape = "hex"
size = [4, 4]
[rooms.x0y0]
exits.gate = "630:63000"
[monsters.64000]
name = "the watchman"
keywords = "watchman"
level = 10
hp = 150
damage = "1d1"
circle = { flags = ["sentinel"] }
[items.64000]
name = "a cursed band"
keywords = "band"
circle = { type = "treasure", flags = ["no_drop"] }
[items.64001]
name = "a long blade"
keywords = "blade"
circle = { type = "weapon", values = [0, 1, 8, 3], wear = ["weapon"], bars = ["mage"] }
[items.sabre]
wear = "weapon"
damage = "1d8"
[items.tonic]
effects = [{ heal = 50 }]
[monsters.sprite]
hp = 3
damage = 0
)";

const std::string kCellar = R"(
kind = "grid"
lit = true
back = "630:63000"
map = """
#########
#<....d.#
#########
"""
legend.d = { monster = "hedges:64000" }
)";

Zones zones_of_the_descent() {
  return with_packs({{"options.toml", "packs.descent.ways_in = 'none'"}}, {"descent"});
}

/// tests/fixtures/trials, whose first room leads to each of those.
Zones crossing_zones() {
  Zones zones = imported_from("tests/fixtures/trials");
  zones.merge(zones_of_the_descent());
  zones["630.toml"] = world::replaced(zones.at("630.toml"), "[rooms.63000]\n", R"([rooms.63000]
exits.hedges = "hedges"
exits.cellar = "cellar"
exits.descent = "descent"
)");
  zones["hedges.toml"] = kHedges;
  zones["cellar.toml"] = kCellar;
  zones["hedges.lua"] = R"(
world:command("gain", function(e) e.actor:give_item("hedges:" .. e.args) end)
world:command("bring", function(e) e.actor.place:spawn("hedges:" .. e.args) end)

world:command("sc", function(e) e.actor:tell("The script answers.") end)
world:before("bought", function(e)
  if e.actor.vars.barred then return "No bread for you." end
end)
world:on("bought", function(e) e.actor.vars.barred = true end)
)";
  return zones;
}

class Crossing : public testing::Test {
 protected:
  Crossing() { ada.does_all({"class mage", "prepare ready", "prepare learn fireball"}); }

  static std::shared_ptr<const world::WorldDefs> defs() {
    static const auto kDefs = defs_of(crossing_zones());
    return kDefs;
  }

  void burn_the_watchman() {
    const int before = game.count("hedges:64000");
    ASSERT_GT(before, 0);
    for (int casts = 0; casts < 12 && game.count("hedges:64000") == before; ++casts)
      ada.does("cast 'fireball' watchman");
    EXPECT_EQ(game.count("hedges:64000"), before - 1);
  }

  void charm_the_dummy() {
    ada.does_all({"prepare learn charm person", "prepare mob 63000", "cast 'charm person' dummy"});
    ASSERT_THAT(ada.does("order dummy say ready"), HasSubstr("ready"));
  }

  Scenario game{defs(), {.start = "630:63000"}};
  Scenario::Player ada = game.join("Ada");
};

TEST_F(Crossing, FireballKillsInAMazeThatHasBeenDealtAnew) {
  ada.does("hedges");
  game.order("reset hedges");
  ada.does("bring 64000");
  burn_the_watchman();
}

TEST_F(Crossing, FireballKillsAcrossAGrid) {
  ada.does("cellar");
  burn_the_watchman();
}

TEST_F(Crossing, APetFollowsIntoAMazeAndObeysAfterADeal) {
  charm_the_dummy();
  ada.does("hedges");
  game.order("reset hedges");
  EXPECT_THAT(ada.does("order dummy say here"), HasSubstr("The dummy says"));
}

TEST_F(Crossing, APetFollowsOntoAGrid) {
  charm_the_dummy();
  ada.does_all({"cellar", "east"});
  EXPECT_THAT(ada.does("order dummy say here"), HasSubstr("The dummy says"));
}

TEST_F(Crossing, OneWhoFleesAcrossAGridIsToldSo) {
  ada.does_all({"cellar", "east", "east", "east", "east", "kill watchman"});
  EXPECT_THAT(ada.does("flee"), HasSubstr("You flee!"));
}

TEST_F(Crossing, AFightInAMazeGoesOnByRounds) {
  ada.does_all({"hedges", "bring sprite", "kill sprite"});
  game.advance(world::seconds(60));
  EXPECT_EQ(game.count("hedges:sprite"), 0);
}

TEST_F(Crossing, AClassIsBarredFromAWeaponInAMazeToo) {
  ada.does_all({"hedges", "gain 64001", "wield blade", "gain sabre", "wield sabre"});
  EXPECT_THAT(ada.does("equipment"), AllOf(HasSubstr("sabre"), Not(HasSubstr("blade"))));
}

TEST_F(Crossing, ACursedItemCannotBeDroppedOnAGrid) {
  ada.does_all({"cellar", "gain 64000"});
  EXPECT_THAT(ada.does("drop band"), HasSubstr("cursed"));
}

TEST_F(Crossing, ASpellInForceLastsFromZoneToZoneAndThroughARestart) {
  ada.does_all({"prepare suffer armor", "hedges"});
  game.restart();
  EXPECT_THAT(game.join("Ada").does("score"), HasSubstr("Armor class: 70"));
}

TEST_F(Crossing, AStandardPotionIsQuaffed) {
  ada.does("gain tonic");
  ASSERT_THAT(ada.does("score"), HasSubstr("400/900"));
  ada.does("quaff tonic");
  EXPECT_THAT(ada.does("score"), HasSubstr("450/900"));
}

TEST_F(Crossing, AScriptHearsOfAPurchaseAndRefusesTheNext) {
  ada.does_all({"south", "prepare stall"});
  ASSERT_THAT(ada.does("buy #1"), HasSubstr("You buy"));
  const std::string gold = ada.does("gold");
  EXPECT_EQ(ada.does("buy #1"), "No bread for you.");
  EXPECT_EQ(ada.does("gold"), gold);
}

TEST_F(Crossing, AScriptsWholeWordBeatsTheRulesetsAbbreviation) {
  EXPECT_EQ(ada.does("sc"), "The script answers.");
  EXPECT_THAT(ada.does("sco"), HasSubstr("400/900"));
}

TEST_F(Crossing, AMageComesOutOfTheDescentAsSheWentIn) {
  ada.does_all({"gain sabre", "wield sabre", "prepare suffer armor"});
  // The step to the door costs a move.
  const Lines before{world::replaced(ada.does("score"), "83/83", "82/83"), ada.does("equipment"),
                     ada.does("practice")};
  ada.does_all({"descent", "class knight"});
  ASSERT_THAT(ada.does("inventory"), Not(HasSubstr("sabre")));
  ada.does_all({"search", "recall", "yes"});
  EXPECT_EQ((Lines{ada.does("score"), ada.does("equipment"), ada.does("practice")}), before);
}

Lines transcript_of_a_run(Scenario& game, Scenario::Player& player) {
  game.apply(world::DateChanged{world::Date{20000}});
  player.does("daily");
  Lines transcript{player.does("class knight")};
  for (int turn = 0; turn < 60; ++turn) {
    for (const char* line : {"explore", "fight", "get all"}) transcript.push_back(player.does(line));
  }
  return transcript;
}

TEST(TheDescent, PlaysInAnImportedGameAsInItsOwn) {
  const std::string home = "[rooms.porch]\nexits.daily = \"descent:daily\"";
  Zones own = zones_of_the_descent();
  own["home.toml"] = home;
  Zones imported = market_zones();
  imported.insert(own.begin(), own.end());

  std::vector<Lines> transcripts;
  for (const Zones& zones : {own, imported}) {
    Scenario game{zones, {.start = "home"}};
    Scenario::Player ada = game.join("Ada");
    transcripts.push_back(transcript_of_a_run(game, ada));
  }
  ASSERT_THAT(transcripts.front(), Contains(HasSubstr("You hit")));
  for (std::size_t step = 0; step < transcripts.front().size(); ++step)
    ASSERT_EQ(transcripts.back()[step], transcripts.front()[step]) << step;
}

TEST_F(Crossing, ScriptsHearTheEventsOfARunInAnImportedGame) {
  Zones zones = crossing_zones();
  zones["hedges.lua"] = R"(
world:command("plunge", function(e) e.actor.place.zone:descend() end)
for _, event in ipairs { "descended", "card_kept", "run_ended" } do
  world:on(event, function(e) e.actor:tell("Heard: " .. event) end)
end
)";
  game.reload(zones);

  std::string shown;
  for (const char* line : {"descent", "class knight", "plunge", "keep 1", "recall", "yes"})
    shown += ada.does(line);
  EXPECT_THAT(shown, AllOf(HasSubstr("Heard: descended"), HasSubstr("Heard: card_kept"),
                           HasSubstr("Heard: run_ended")));
}

}  // namespace
}  // namespace riffle::test
