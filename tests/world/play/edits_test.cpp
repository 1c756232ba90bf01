#include <fmt/format.h>

#include "tests/world/play/play.hpp"

// What is saved outlives edits to the zones, and their absence.

namespace riffle::test {
namespace {

Zones shrine(const std::string& effects) {
  return {{"a.toml", "[rooms.a]\nexits.in = 'b'\n[rooms.b]\nexits.out = 'a'\neffects = [" + effects + "]"}};
}

const std::string kGift = "{ once = 'player', give_gold = 5, message = 'A gift.' }";

/// The gold that Ada has after a visit, an edit, a restart and another visit.
world::Gold gold_after_edit(const std::string& before, const std::string& after) {
  Scenario game{shrine(before), {}};
  game.join("Ada").does_all({"in", "out"});
  game.reload(shrine(after));
  game.restart();
  game.join("Ada").does("in");
  return game.all_gold();
}

Zones with_box(const std::string& box) {
  return {{"a.toml",
           "spawn = [{ item = 'box' }, { item = 'gem' }, { item = 'key' }]\nrooms.a = {}\n"
           "items = { gem = {}, key = {}, box = { " +
               box + " } }"}};
}

const std::string kHome = "[rooms.home]\ntitle = 'Home'";
const std::string kVault = R"(spawn = [{ item = "chest" }, { item = "gem" }]
rooms.vault.title = "The Vault"
items = { gem = {}, chest = { fixed = true, capacity = 9 } })";
const Zones kWithVault{{"home.toml", kHome}, {"vault.toml", kVault}};
const Zones kVaultRenamed{{"home.toml", kHome}, {"safe.toml", kVault}};

/// Ada, a builder, has left her gem in the vault's chest, and is at home.
Scenario::Player leave_a_gem(Scenario& game) {
  auto ada = game.join("Ada");
  game.order("grant ada builder");
  ada.does_all({"goto vault", "get gem", "put gem in chest", "goto home"});
  return ada;
}

constexpr Ticks kHour = seconds(3600);

}  // namespace

TEST(Once, StaysSpentWhenAnotherEffectIsPutAboveAndTheNewOneHappens) {
  EXPECT_EQ(gold_after_edit(kGift, "{ once = 'player', give_gold = 100, message = 'New.' }, " + kGift), 105);
}

TEST(Once, StaysSpentWhenItIsGivenAnId) {
  EXPECT_EQ(gold_after_edit(kGift, "{ once = 'player', id = 'gift', give_gold = 5, message = 'A gift.' }"),
            5);
}

TEST(Once, WithAnIdStaysSpentWhateverElseChanges) {
  EXPECT_EQ(gold_after_edit("{ once = 'player', id = 'gift', heal = 1 }",
                            "{ once = 'player', id = 'gift', give_gold = 9 }"),
            0);
}

TEST(Once, WithANewIdIsNew) {
  EXPECT_EQ(gold_after_edit("{ once = 'player', id = 'a', give_gold = 5 }",
                            "{ once = 'player', id = 'b', give_gold = 5 }"),
            10);
}

TEST(Once, StaysSpentWhenItIsRemovedAndPutBack) {
  Scenario game{shrine(kGift), {}};
  auto ada = game.join("Ada");
  ada.does_all({"in", "out"});
  game.reload(shrine(""));
  game.reload(shrine(kGift));
  ada.does("in");
  EXPECT_EQ(game.all_gold(), 5);
}

class EditedBox : public testing::TestWithParam<const char*> {};

TEST_P(EditedBox, SealsNothingIn) {
  Scenario game{with_box("capacity = 9, key = 'key'"), {}};
  auto ada = game.join("Ada");
  ada.does_all({"get all", "unlock box", "put gem in box"});
  ASSERT_THAT(ada.does("lock box"), StartsWith("You lock"));
  game.reload(with_box(GetParam()));
  ada.does_all({"unlock box", "get gem from box"});
  EXPECT_THAT(ada.does("drop gem"), StartsWith("You drop a gem"));
}

INSTANTIATE_TEST_SUITE_P(Reload, EditedBox,
                         testing::Values("capacity = 9", "capacity = 0", "capacity = 0, key = 'key'"));

TEST(Reload, ACommentRewritesNoCharacterAndNoneOfTheirThings) {
  Zones zones = zones_in("conf/zones");
  Scenario game{zones, {.start = "town"}};
  game.join("Ada").does_all({"north", "talk warden", "quit"});
  game.save();
  ASSERT_THAT(game.saved().definitions, Not(IsEmpty()));
  zones["gear.toml"] += "# A comment.\n";
  game.reload(zones);
  const world::Rows rows = game.game().take_changes().rows;
  EXPECT_THAT(rows.characters, IsEmpty());
  EXPECT_THAT(rows.things, IsEmpty());
  EXPECT_THAT(rows.definitions, IsEmpty());
}

TEST(Reload, AnEditedDefinitionIsCopiedOnceAndNotIntoEachItem) {
  Scenario game{with_box("capacity = 9"), {}};
  game.join("Ada").does_all({"get all", "quit"});
  game.save();
  game.reload(with_box("capacity = 8"));
  const world::Rows rows = game.game().take_changes().rows;
  EXPECT_THAT(rows.definitions, ElementsAre(testing::Field(&world::DefinitionRow::key, "a:box")));
  for (const world::ThingRow& row : rows.things)
    EXPECT_FALSE(std::holds_alternative<world::CharacterId>(row.holder)) << row.definition;
}

TEST(MissingZone, KeepsAGemInItsChestUntilItIsBack) {
  Scenario game{kWithVault, {.start = "home"}};
  auto ada = leave_a_gem(game);
  game.reload(kVaultRenamed);
  game.reload(kWithVault);
  game.advance({25 * kHour.count});
  ada.does("goto vault");
  EXPECT_THAT(ada.does("get gem from chest"), StartsWith("You take a gem"));
}

TEST(MissingZone, KeepsAGemInItsChestOverADayAndARestart) {
  Scenario game{kWithVault, {.start = "home"}};
  leave_a_gem(game);
  game.reload(kVaultRenamed);
  game.advance({25 * kHour.count});
  game.restart();
  game.reload(kWithVault);
  auto ada = game.join("Ada");
  ada.does("goto vault");
  EXPECT_THAT(ada.does("get gem from chest"), StartsWith("You take a gem"));
}

TEST(MissingZone, AStartWithOtherZonesLosesNoAdventureAndNoMap) {
  Scenario game;
  auto ada = game.join("Ada");
  ada.does_all({"quest", "explore"});
  const std::string view = ada.does("look");
  game.restart(defs_of({{"village.toml", kHome}}));
  game.advance(seconds(60));
  game.restart(defs_of(fixture_zones()));
  EXPECT_EQ(game.game().counts().instances, 1);
  EXPECT_THAT(game.saved().maps, Not(IsEmpty()));
  EXPECT_EQ(game.join("Ada").does("look"), view);
}

TEST(Forget, DiscardsAZoneAndSendsWhatPlayersLeftThereHome) {
  Scenario game{kWithVault, {.start = "home"}};
  leave_a_gem(game);
  game.reload({{"home.toml", kHome}});
  EXPECT_THAT(game.order("zones"), HasSubstr("vault"));
  EXPECT_THAT(game.order("forget vault"), StartsWith("Forgot vault"));
  EXPECT_THAT(game.order("zones"), Not(HasSubstr("vault")));
  game.restart();
  EXPECT_EQ(game.saved().levels.size(), 1);
  EXPECT_EQ(game.count("vault:gem"), 1);
  EXPECT_THAT(game.game().broken_invariants(), IsEmpty());
}

TEST(Forget, RefusesAZoneThatIsThere) {
  EXPECT_THAT(Scenario{}.order("forget village"), StartsWith("failed: The zone \"village\" is still there."));
}

TEST(Forget, RefusesAZoneOfWhichNothingIsKept) {
  EXPECT_THAT(Scenario{}.order("forget atlantis"), StartsWith("failed: Nothing is kept"));
}

TEST(Forget, IsForAdmins) {
  Scenario game;
  auto ada = game.join("Ada");
  game.order("grant ada builder");
  EXPECT_EQ(ada.does("forget atlantis"), "Only an admin may do that.");
}

TEST(Instances, TheirDayRunsOnAcrossRestarts) {
  Scenario game;
  game.join("Ada").does_all({"quest", "quit"});
  for (const std::size_t left : {1U, 1U, 0U}) {
    game.advance({10 * kHour.count});
    game.restart();
    EXPECT_EQ(game.game().counts().instances, left);
  }
}

}  // namespace riffle::test
