// A closed zone changes nothing outside it, and no other zone's builder can read it.

#include "tests/world/building/site.hpp"
#include "tests/world/circle/market.hpp"
#include "world/tools/editing/overreach.hpp"
#include "world/tools/playtest/playing.hpp"

namespace riffle::test {
namespace {

constexpr const char* kSecretVault =
    "closed = true\nrooms.a.description = 'The word is plugh.'\nitems.note.description = 'The word is "
    "plugh.'\n";

/// The farm is closed, and so is a vault that is not Bob's.
class Drafts : public Site {
 protected:
  void close_farm(const std::string& egg = "value = 10") {
    Zones edited = town_and_farm();
    edited["farm.toml"] = "closed = true\n" + world::replaced(edited["farm.toml"], "egg = { value = 10 }",
                                                              "egg = { " + egg + " }");
    edited["vault.toml"] = kSecretVault;
    reload(edited);
  }

  void give_ada_an_egg() {
    game.order("grant ada builder");
    ada.does_all({"spawn farm:egg", "get egg"});
    game.order("revoke ada");
  }

  /// Why the test fails, with all that it read. Empty if it holds.
  std::string failure_of_bobs_test(const std::string& lines) {
    close_farm();
    const world::TestResult result =
        world::run_test({"farm.play", lines}, game.game().defs(), {.start = "town"},
                        {.author = game.game().rights_of(bob.id)});
    EXPECT_THAT(result.mistakes, IsEmpty());
    return result.holds() ? ""
                          : fmt::format("{} {}", result.failures.front().why,
                                        fmt::join(result.failures.front().read, " "));
  }
};

constexpr const char* kGreedyEgg =
    "effects = [{ on = 'used', give_gold = 100000, spawn_monster = 'hen' }, { command = 'recall', message = "
    "'Mine.' }]";

std::string overreach_of_builder(const std::string& added) {
  Zones zones = market_zones();
  const world::ZoneSource before{
      "9.toml", zones["9.toml"] = "closed = true\ncircle = { first = 900, last = 999 }\n[rooms.900]\n"};
  const world::ZoneSource after{"9.toml", before.bytes + added};
  const auto mistakes =
      world::overreach({before, *world::parse_zone(before).zone}, {after, *world::parse_zone(after).zone},
                       world::Role::zone_builder, *defs_of(zones));
  return mistakes.empty() ? "" : mistakes.front().message;
}

TEST_F(Drafts, AnEditChangesNothingThatWasCarriedOutBefore) {
  give_ada_an_egg();
  close_farm();
  close_farm(kGreedyEgg);
  for (int starts = 0; starts < 2; ++starts) {
    const int hens = game.count("farm:hen");
    ada.does("use egg");
    EXPECT_THAT(ada.does("inventory"), AllOf(HasSubstr("egg"), HasSubstr("Gold: 0")));
    EXPECT_EQ(game.count("farm:hen"), hens);
    EXPECT_THAT(ada.does("recall"), Not(HasSubstr("Mine.")));
    restart();
  }
}

TEST_F(Drafts, AnEditHoldsInsideTheZone) {
  close_farm(kGreedyEgg);
  bob.does_all({"goto farm", "spawn egg", "get egg"});
  EXPECT_THAT(bob.does("recall"), HasSubstr("Mine."));
}

TEST_F(Drafts, AnEditHoldsEverywhereOnceTheZoneIsOpened) {
  give_ada_an_egg();
  close_farm(kGreedyEgg);
  Zones opened = zones;
  opened["farm.toml"] = world::replaced(opened["farm.toml"], "closed = true\n", "");
  reload(opened);
  EXPECT_THAT(ada.does("recall"), HasSubstr("Mine."));
}

TEST_F(Drafts, AreClearedAwayIfTheZoneIsOpenedWhileTheServerIsDown) {
  close_farm();
  bob.does_all({"goto farm", "spawn gold 5000", "spawn egg"});
  zones = town_and_farm();
  restart();
  EXPECT_THAT(ada.does("north"), AllOf(HasSubstr("The Yard"), Not(HasSubstr("gold")), Not(HasSubstr("egg"))));
}

TEST_F(Drafts, OfAnotherZoneCannotBeSpawned) {
  close_farm();
  bob.does("goto farm");
  EXPECT_EQ(bob.does("spawn vault:note"), "The zone vault is closed, and is not yours.");
}

TEST_F(Drafts, OfAnotherZoneCannotBeSpawnedByAConfinedScript) {
  close_farm();
  add_to("farm.lua",
         "zone:command('try', function(e) e.actor:give_item('vault:note') end)\n"
         "zone:command('pry', function(e) e.place:spawn('vault:note') end)\n-- confined:\n");
  bob.does_all({"goto farm", "try", "pry"});
  EXPECT_EQ(game.count("vault:note"), 0);
}

TEST_F(Drafts, ATestPlaysItsAuthorsOwnClosedZone) {
  EXPECT_EQ(failure_of_bobs_test("Ada: look\nAda reads: The Yard"), "");
}

TEST_F(Drafts, ATestCannotReachAnotherClosedZone) {
  for (const std::string line : {"Ada is at: vault:a", "start vault", "Ada has: vault:note"})
    EXPECT_THAT(failure_of_bobs_test(line + "\nAda reads: x"), HasSubstr("the zone vault is closed")) << line;
}

TEST_F(Drafts, ATestCannotGiveMoreRightsThanItsAuthorHas) {
  for (const std::string order : {"grant Ada admin", "grant Ada builder", "grant Ada builder vault",
                                  "gra Ada admin", "transfer Ada vault"})
    EXPECT_THAT(failure_of_bobs_test("Ada joins\nconsole: " + order + "\nAda reads: x"),
                HasSubstr("with your rights"))
        << order;
}

TEST_F(Drafts, ATestCanAddOnlySoManyThings) {
  std::string lines;
  for (int player = 0; player < 60; ++player) lines += fmt::format("Ada{} has: 1000 town:cup\n", player);
  EXPECT_THAT(failure_of_bobs_test(lines + "Ada0 reads: x"), HasSubstr("a test can add 50000 things"));
}

TEST(Numbers, OfAnotherZoneAreRefused) {
  EXPECT_THAT(overreach_of_builder("[rooms.800]\n"), HasSubstr("a number has one owner"));
  EXPECT_THAT(overreach_of_builder("[monsters.804]\ncircle = {}\n"), HasSubstr("a number has one owner"));
  EXPECT_THAT(overreach_of_builder("[items.800]\ncircle = {}\n"), HasSubstr("a number has one owner"));
}

TEST(Numbers, OutsideTheZonesOwnAreRefused) {
  EXPECT_THAT(overreach_of_builder("[rooms.1200]\n"), HasSubstr("not among this zone's numbers"));
}

TEST(Numbers, AmongTheZonesOwnAreTaken) {
  EXPECT_EQ(overreach_of_builder("[rooms.901]\n[monsters.901]\ncircle = {}\n"), "");
}

}  // namespace
}  // namespace riffle::test
