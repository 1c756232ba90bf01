// Nothing passes a guest's wall, a run's door or a closed zone's by way of a vault.

#include "tests/world/scripts/vaulted.hpp"
#include "tests/world/walls/walls.hpp"
#include "world/scripting/lua/members.hpp"

namespace riffle::test {
namespace {

/// Its parameter says what Bob is behind. The vault holds Ada's bag and her 10 gold.
class WallOfVaults : public Strongroom, public testing::WithParamInterface<std::string> {
 protected:
  WallOfVaults() {
    ada.does_all({"store bag", "save 10"});
    if (GetParam() == "draft") game.order("grant bob builder draft");
    if (GetParam() != "guest") bob.does(GetParam());
    bob.does("kit");
  }

  void TearDown() override { EXPECT_EQ(ada.does("ledger"), "10, a bag"); }

  std::string bob_tries(const std::string& body) {
    game.reload(strongroom(body));
    return bob.does("try");
  }

  Scenario::Player bob = game.join(GetParam() == "guest" ? "Guest1" : "Bob");
};

TEST_P(WallOfVaults, LetsNothingInOrOut) {
  for (const char* line : {"store bag", "save 1", "fetch", "draw 1"})
    EXPECT_THAT(bob.does(line), StartsWith("Nothing passes")) << line;
}

TEST_P(WallOfVaults, HoldsForWhatWasDropped) {
  bob.does("drop bag");
  EXPECT_THAT(bob.does("store bag"), StartsWith("Nothing passes"));
}

TEST_P(WallOfVaults, HoldsForWhatIsSentAndPaid) {
  EXPECT_THAT(bob_tries("say(e, who('ada'):send_item(e.actor:has_item('bag')))"),
              StartsWith("Nothing passes"));
  EXPECT_THAT(bob_tries("say(e, who('ada'):pay(1))"), StartsWith("Nothing passes"));
}

TEST_P(WallOfVaults, HoldsForWhatIsPaidOnceThePayerHasLeft) {
  bob_tries("e.actor:take_gold(5) wait '5s' who('ada').player:tell(select(2, who('ada'):pay(5)) or 'Paid.')");
  if (GetParam() == "guest") {
    bob.does("quit");
  } else {
    game.order("transfer bob a");
  }
  EXPECT_THAT(read_within(game, ada, seconds(6)), Contains(StartsWith("Nothing passes")));
}

INSTANTIATE_TEST_SUITE_P(Each, WallOfVaults, testing::Values("guest", "pit", "draft"));

class VaultWalls : public Strongroom {};

TEST_F(VaultWalls, SendNothingToAGuest) {
  game.join("Guest1");
  ada.does_all({"store bag", "save 10", "ship guest1"});
  EXPECT_EQ(ada.does("ledger"), "10, a bag");
  EXPECT_THAT(tries("say(e, who('guest1'):pay(1))"), StartsWith("Nothing passes"));
}

TEST_F(VaultWalls, KeepConfinedAndClosedScriptsToTheirOwn) {
  ada.does("save 10");
  game.order("grant ada builder draft");
  Zones zones = strongroom();
  const std::string robbing = "zone:command('rob', function() vault('bank:safe'):burn_gold(1) end)";
  zones["a.lua"] = "-- confined:\n" + robbing;
  zones["draft.lua"] = robbing;
  game.reload(zones);
  ada.does("rob");
  EXPECT_THAT(script_log(game), HasSubstr("confined to the zone a"));
  ada.does_all({"draft", "rob"});
  EXPECT_THAT(script_log(game), HasSubstr("cannot reach the vaults of bank"));
  EXPECT_EQ(ada.does("ledger"), "10");
}

// A new function for items is covered by being in the tables.
TEST_F(VaultWalls, HoldAgainstEveryOtherFunction) {
  ada.does("store bag");
  std::string body =
      "local bag = safe:items()[1] local around = { e.actor, e.place, e.actor:give_item('bag'), 'x', 1 }\n";
  for (const world::Member& member : world::all_members()) {
    if (member.name == "destroy") continue;
    if (member.is_of(world::HandleKind::item))
      body +=
          fmt::format("for _, it in ipairs(around) do pcall(function() bag:{}(it) end) end\n", member.name);
    if (member.parameters.find("Item") != std::string_view::npos && !member.is_global())
      body += fmt::format("for at = 1, 3 do pcall(function() around[at]:{}(bag) end) end\n", member.name);
  }
  EXPECT_THAT(tries(body + "e.actor:tell('Held: ' .. safe.count .. ' ' .. #bag:items())"),
              HasSubstr("Held: 1 1"));
}

/// tests/fixtures/market, with a bank, and a charm that cannot be let go of.
class ImportedVaults : public testing::Test {
 protected:
  static Zones zones() {
    Zones zones = market_zones();
    zones["bank.toml"] = strongroom().at("bank.toml") + R"(
[items.charm]
circle = { flags = ['no_drop'] })";
    zones["bank.lua"] = strongroom(R"(for _, otter in ipairs(e.place:monsters('8:804')) do
      say(e, safe:withdraw_gold(otter, 1))
    end)")
                            .at("bank.lua");
    return zones;
  }

  Scenario::Player enter(const std::string& name) {
    Scenario::Player player = game.join(name);
    player.does_all({"class warrior", "do gold 600", "do item 800"});
    return player;
  }

  Scenario game{zones(), {}};
  Scenario::Player ada = enter("Ada");
};

TEST_F(ImportedVaults, KeepAnItemThroughARestart) {
  EXPECT_EQ(ada.does("store pie"), "done");
  game.restart();
  ada = game.join("Ada");
  EXPECT_EQ(ada.does("fetch"), "done");
  EXPECT_THAT(ada.does("inventory"), HasSubstr("pie"));
}

TEST_F(ImportedVaults, RefuseWhatCannotBeDropped) {
  ada.does("make charm");
  EXPECT_THAT(ada.does("store charm"), HasSubstr("You cannot let go"));
}

TEST_F(ImportedVaults, NeedAFreeHand) {
  ada.does("store pie");
  for (int bead = 0; bead < 20; ++bead) ada.does("make bead");
  EXPECT_THAT(ada.does("fetch"), HasSubstr("You cannot carry so many things"));
}

TEST_F(ImportedVaults, PayNothingToAGuestsPet) {
  ada.does("save 10");
  Scenario::Player guest = enter("Guest1");
  guest.does_all({"s", "buy otter", "n"});
  ada.reads();
  EXPECT_THAT(ada.does("try"), StartsWith("Nothing passes"));
}

}  // namespace
}  // namespace riffle::test
