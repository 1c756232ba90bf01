// What a handler has taken comes back whole, however the handler ends.

#include "tests/world/scripts/scripted.hpp"
#include "world/base/words.hpp"

namespace riffle::test {
namespace {

constexpr const char* kKit = R"(zone:command('kit', function(e)
  e.actor:give_gold(10)
  local bag = e.actor:give_item('bag')
  local bead = e.actor:give_item('bead')
  bead.vars.blessed = 'twice'
  bead:move_to(bag)
end)
zone:timer('pay', function(e) e.self:give_item('candle') end)
zone:command('peek', function(e)
  local bag = e.actor:has_item('bag')
  e.actor:tell(bag:has_item('bead').vars.blessed .. ' ' .. bag.enchantment)
end)
)";
constexpr const char* kTaking = "e.actor:has_item('bag'):destroy() e.actor:take_gold(7) ";

/// Ada has 10 gold, and a blessed bead in a bag.
class Escrow : public testing::Test {
 protected:
  void begin(const std::string& body, const std::string& name = "Ada") {
    Zones zones = chapel(kKit + trying(body));
    zones["a.toml"] = world::replaced(zones["a.toml"], "east = 'yard',", "east = 'yard', pit = 'pit',");
    zones["pit.toml"] = "kind = 'grid'\nmaze = { shape = 'square', size = [3, 3] }\nrun = { shuffle = 50 }";
    game.reload(zones);
    ada = game.join(name);
    ada.does("kit");
    before = ada.does("inventory");
    ada.does("try");
  }

  void expect_all_back(const std::string& name = "Ada") {
    ada = game.join(name);
    EXPECT_EQ(ada.does("inventory"), before);
    EXPECT_EQ(ada.does("peek"), "twice 0");
    EXPECT_EQ(game.count("a:bead"), 1);
  }

  Scenario game{chapel(""), {}};
  Scenario::Player ada = game.join("Ada");
  std::string before;
};

const std::string kTrade = std::string{kTaking} + "wait '5s' e.actor:give_item('candle')";

TEST_F(Escrow, HoldsWhatWasTakenWhileTheHandlerWaits) {
  begin(kTrade);
  EXPECT_THAT(ada.does("inventory"), AllOf(Not(HasSubstr("bag")), HasSubstr("Gold: 3")));
  game.save();
  EXPECT_EQ(game.saved().escrows.size(), 1);
}

TEST_F(Escrow, IsGivenBackAtARestart) {
  begin(kTrade);
  game.restart();
  expect_all_back();
}

TEST_F(Escrow, IsGivenBackOnlyOnce) {
  begin(kTrade);
  game.restart();
  game.restart();
  expect_all_back();
}

TEST_F(Escrow, IsGivenBackAtAnUpgrade) {
  begin(kTrade);
  game.upgrade();
  expect_all_back();
}

TEST_F(Escrow, IsGivenBackToAGuestAtAnUpgrade) {
  begin(kTrade, "Guest1");
  game.upgrade();
  expect_all_back("Guest1");
}

TEST_F(Escrow, IsGivenBackWhenAReloadDropsTheHandler) {
  begin(kTrade);
  game.reload(chapel(kKit));
  expect_all_back();
}

TEST_F(Escrow, IsGivenBackThoughTheScriptIsGoneAtTheRestart) {
  begin(kTrade);
  game.restart(defs_of(chapel(kKit)));
  expect_all_back();
}

TEST_F(Escrow, IsGivenBackToOneWhoHasQuit) {
  begin(kTrade);
  ada.does("quit");
  game.advance(seconds(6));
  game.restart();
  expect_all_back();
}

TEST_F(Escrow, IsGivenBackToOneWhoQuitsThoughTheyHadTheirChange) {
  begin(std::string{kTaking} + "e.actor:give_gold(1) wait '5s' e.actor:give_item('candle')");
  ada.does("quit");
  game.advance(seconds(6));
  expect_all_back();
}

TEST_F(Escrow, IsNotGivenBackToOneWhoQuitsAfterAServiceThatCannotBeUndone) {
  begin("e.actor:take_gold(7) e.actor:heal(5) wait '5s' e.actor:tell('Come again.')");
  ada.does("quit");
  game.advance(seconds(6));
  EXPECT_THAT(game.join("Ada").does("inventory"), HasSubstr("Gold: 3"));
}

TEST_F(Escrow, WaitsOutsideForOneWhoGoesIntoARunAndNoRewardGoesIn) {
  begin(std::string{kTaking} + "e.actor:give_gold(1) wait '5s' e.actor:give_gold(60)");
  ada.does("pit");
  game.advance(seconds(6));
  EXPECT_THAT(ada.does("inventory"), HasSubstr("Gold: 0"));
  ada.does_all({"recall", "yes"});
  expect_all_back();
}

TEST_F(Escrow, IsNotGivenBackBesideTheEnchantmentThatItPaidFor) {
  begin("e.actor:take_gold(7) e.actor:has_item('bag'):enchant(1) wait '5s'");
  EXPECT_EQ(ada.does("peek"), "twice 1");
  game.restart();
  expect_all_back();
}

TEST_F(Escrow, AFailingHandlerTakesBackTheEnchantmentAndTheTimerThatWerePaidFor) {
  begin("e.actor:take_gold(7) e.actor:has_item('bag'):enchant(1) e.actor:after('1s', 'pay') error('oops')");
  game.advance(seconds(2));
  expect_all_back();
}

TEST_F(Escrow, IsGivenBackWhenTheHandlerFailsAfterItsWait) {
  begin(std::string{kTaking} + "wait '1s' error('oops')");
  game.advance(seconds(2));
  expect_all_back();
}

TEST_F(Escrow, IsGivenBackThoughAZonesCounterHasMovedOn) {
  begin("zone.vars.customers = 1 " + kTrade);
  game.order("vars a customers = 2");
  game.restart();
  expect_all_back();
}

namespace {

/// A handler takes a payment and writes the zone's var `v`. During its wait the var is written again, and
/// then the server is restarted.
struct Booking {
  std::string name;
  std::string before;
  std::string written;  ///< In Lua. The others are JSON.
  std::string meanwhile;
  std::string afterwards;
  bool is_refunded = true;
};

class EscrowWithABooking : public Escrow, public testing::WithParamInterface<Booking> {};

}  // namespace

TEST_P(EscrowWithABooking, PaysOnce) {
  const Booking& booking = GetParam();
  game.order("vars a v = " + booking.before);
  begin("zone.vars.v = " + booking.written + " " + kTrade);
  game.order("vars a v = " + booking.meanwhile);
  game.restart();
  EXPECT_THAT(game.join("Ada").does("inventory"), HasSubstr(booking.is_refunded ? "Gold: 10" : "Gold: 3"));
  EXPECT_THAT(game.order("vars a"), HasSubstr("v = " + booking.afterwards + " "));
}

INSTANTIATE_TEST_SUITE_P(
    Scripts, EscrowWithABooking,
    testing::ValuesIn(std::vector<Booking>{
        {"APotThatOthersPaidInto", "100", "107", "112", "105"},
        {"APotThatStillCoversIt", "100", "107", "50", "43"},
        {"APotThatWasPaidOut", "100", "107", "0", "0", false},
        {"StockThatOthersBought", "2", "1", "0", "1"},
        {"ADebtThatStaysOne", "-20", "-13", "-10", "-17"},
        {"ABalanceBesideAnother", "nil", "{Ada = 7}", R"({"Ada":7,"Bea":5})", R"({"Bea":5})"},
        {"ABalanceThatWasDrawnOn", "nil", "{Ada = 7}", R"({"Ada":2})", R"({"Ada":2})", false},
        {"ABalanceByNumber", "nil", "{7}", "[7,5]", R"({"#1":0,"#2":5})"},
        {"AClaimThatWasRedeemed", "nil", "{Ada = true}", R"({"Bea":true})", R"({"Bea":true})", false},
        {"APlaceInAQueue", R"(["Cy"])", "{'Cy', 'Ada'}", R"(["Ada","Bea"])", R"(["Bea"])"},
        {"APlaceThatWasServed", "nil", "{'Ada'}", R"(["Bea"])", R"(["Bea"])", false},
        {"TheLastCustomer", "nil", "'Ada'", R"("Bea")", R"("Bea")"},
    }),
    [](const auto& row) { return row.param.name; });

TEST_F(Escrow, IsNotGivenBackOnceTheRewardHasCome) {
  begin(kTrade);
  game.advance(seconds(6));
  game.restart();
  EXPECT_THAT(game.join("Ada").does("inventory"),
              AllOf(HasSubstr("candle"), Not(HasSubstr("bag")), HasSubstr("Gold: 3")));
  EXPECT_THAT(game.saved().escrows, IsEmpty());
}

TEST_F(Escrow, OfACharacterWhoIsDeletedGoesToNobody) {
  begin(kTrade);
  game.apply(world::Erased{ada.id, "Goodbye."});
  game.restart();
  EXPECT_EQ(game.count("a:bead"), 0);
}

TEST_F(Escrow, AFullBagThatAFailingHandlerDestroyedComesBackFull) {
  begin(std::string{kTaking} + "error('oops')");
  expect_all_back();
}

TEST(FailingHandler, PutsAThingBackWhereItFoundItAndNotWithItsLastOwner) {
  Scenario game{chapel(R"(
zone:command('store', function(e)
  local crate = e.place:spawn('bag')
  e.actor:give_item('bead'):move_to(crate)
end)
zone:command('fetch', function(e)
  e.place:items('bag')[1]:has_item('bead'):move_to(e.actor)
  error('oops')
end))"),
                {}};
  auto bob = game.join("Bob");
  auto ada = game.join("Ada");
  bob.does("store");
  ada.does("fetch");
  EXPECT_THAT(bob.does("inventory") + ada.does("inventory"), Not(HasSubstr("bead")));
  EXPECT_THAT(ada.does("look in bag"), HasSubstr("bead"));
}

TEST(FailingHandler, StaysOnForEveryoneElse) {
  Scenario game{chapel(trying("e.actor:tell(tostring(10 // tonumber(e.args)))")), {}};
  game.join("Guest1").does_all(Lines(20, "try 0"));
  EXPECT_EQ(game.join("Ada").does("try 5"), "2");
}

}  // namespace
}  // namespace riffle::test
