// What the pack's own .play files cannot do: deleting, renaming, reloading, panels and pets.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/circle_worlds.hpp"
#include "tests/support/reading.hpp"

namespace riffle::test {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class MarketPack : public testing::Test {
 protected:
  static Zones zones_with(const std::string& options = "") {
    return with_packs(
        {{"inn.toml", "rooms.bar = {}\nitems.gem.value = 40\n[packs.market]\nfee = 0\n" + options},
         {"inn.lua", R"(world:command('kit', function(e)
                          e.actor:give_gold(100)
                          e.actor:give_item('gem')
                        end))"}},
        {"market"});
  }

  MarketPack() {
    for (Scenario::Player* player : {&ada, &bram, &cy}) player->does("kit");
    game.order("grant cy admin");
  }

  void erase(const Scenario::Player& player) {
    game.apply(world::Erased{player.id, "Goodbye."});
    game.advance(world::seconds(3));
  }

  /// Another character takes the name.
  Scenario::Player new_ada() {
    const world::CharacterId id{100};
    game.apply(world::Joined{id, "Ada"});
    return {game, id};
  }

  void TearDown() override {
    for (const world::LogLine& line : game.take_log()) EXPECT_FALSE(line.is_of_script) << line.text;
  }

  Scenario game{zones_with(), {.start = "inn"}};
  Scenario::Player ada = game.join("Ada");
  Scenario::Player bram = game.join("Bram");
  Scenario::Player cy = game.join("Cy");
};

TEST_F(MarketPack, SellsTheLotOfADeletedSellerAndKeepsThePriceForAnAdmin) {
  ada.does("market sell gem 30");
  erase(ada);
  auto namesake = new_ada();
  EXPECT_THAT(namesake.does("market cancel 1"), HasSubstr("not yours"));
  EXPECT_THAT(bram.does("market buy 1"), HasSubstr("You buy a gem from someone who has gone"));
  EXPECT_THAT(namesake.does("inventory"), HasSubstr("Gold: 0"));
  EXPECT_THAT(cy.does("marketadmin"), HasSubstr("Unclaimed: 30 gold"));
  cy.does("marketadmin claim");
  EXPECT_THAT(cy.does("inventory"), HasSubstr("Gold: 130"));
}

TEST_F(MarketPack, KeepsTheUnsoldLotOfADeletedSellerForAnAdmin) {
  ada.does("market auction gem 30 1m");
  erase(ada);
  game.advance(world::seconds(60));
  EXPECT_THAT(cy.does("marketadmin"), AllOf(HasSubstr("1 parcel"), HasSubstr("a gem")));
  EXPECT_THAT(cy.does("marketadmin claim"), HasSubstr("0 parcels"));
  EXPECT_THAT(cy.does("inventory"), HasSubstr("a gem (x2)"));
}

TEST_F(MarketPack, PaysTheSellerWhenTheWinningBidderWasDeleted) {
  ada.does("market auction gem 30 1m");
  bram.does("bid 1 45");
  erase(bram);
  game.advance(world::seconds(60));
  EXPECT_THAT(ada.does("inventory"), HasSubstr("Gold: 145"));
  EXPECT_THAT(cy.does("marketadmin"), HasSubstr("a gem"));
}

TEST_F(MarketPack, KeepsTheBidOfADeletedBidderWhoIsOutbid) {
  ada.does("market auction gem 30");
  bram.does("bid 1 45");
  erase(bram);
  EXPECT_THAT(cy.does("bid 1 50"), HasSubstr("You bid 50"));
  EXPECT_THAT(cy.does("marketadmin"), HasSubstr("Unclaimed: 45 gold"));
}

TEST_F(MarketPack, GivesBackAnOfferWhenTheOtherSideIsDeleted) {
  ada.does("trade bram");
  bram.does_all({"trade ada", "trade add gem", "trade add 10"});
  ada.does("trade add 70");
  erase(bram);
  EXPECT_THAT(ada.reads(), testing::Contains(HasSubstr("The trade is off")));
  EXPECT_THAT(ada.does("inventory"), HasSubstr("Gold: 100"));
  EXPECT_THAT(cy.does("marketadmin"), AllOf(HasSubstr("Unclaimed: 10 gold"), HasSubstr("a gem")));
}

TEST_F(MarketPack, PaysARenamedSellerAndNotWhoeverHasTheirOldName) {
  ada.does("market sell gem 30");
  game.apply(world::Renamed{ada.id, "Adele"});
  game.apply(world::Renamed{cy.id, "Ada"});
  EXPECT_THAT(bram.does("market buy 1"), HasSubstr("from Adele"));
  EXPECT_THAT(ada.does("inventory"), HasSubstr("Gold: 130"));
  EXPECT_THAT(cy.does("inventory"), HasSubstr("Gold: 100"));
}

TEST_F(MarketPack, SellsALotToOnlyOneOfTwoWhoBuyItInOneTick) {
  ada.does("market sell gem 30");
  bram.types("market buy 1");
  cy.types("market buy 1");
  game.advance({5});
  EXPECT_NE(holds(bram.does("inventory"), "Gold: 70"), holds(cy.does("inventory"), "Gold: 70"));
  EXPECT_EQ(game.all_gold(), 300);
}

TEST_F(MarketPack, GoesOnWithATradeThroughAReloadAndAnUpgrade) {
  ada.does("trade bram");
  bram.does_all({"trade ada", "trade add 10", "trade confirm"});
  game.reload(zones_with("trade_items = 5"));
  game.upgrade();
  game.advance(world::seconds(3));
  EXPECT_THAT(ada.does("trade confirm"), HasSubstr("The trade is done."));
  EXPECT_THAT(ada.does("inventory"), HasSubstr("Gold: 110"));
}

TEST_F(MarketPack, EndsAnAuctionThatFellDueWhileThePackWasRemoved) {
  ada.does("market auction gem 30 1m");
  bram.does("bid 1 45");
  game.reload({{"inn.toml", "rooms.bar = {}\nitems.gem.value = 40"}});
  game.advance(world::seconds(90));
  game.reload(zones_with());
  game.advance(world::seconds(1));
  EXPECT_THAT(bram.reads(), testing::Contains(HasSubstr("You have won")));
  EXPECT_THAT(bram.does("inventory"), HasSubstr("a gem (x2)"));
}

TEST_F(MarketPack, ShowsManyLotsAPageAtATime) {
  game.reload(zones_with("lots_per_player = 20"));
  for (int lot = 1; lot <= 17; ++lot) ada.does_all({"kit", fmt::format("market sell gem {}", lot)});
  EXPECT_THAT(bram.does("market"), AllOf(HasSubstr("#17 "), HasSubstr("#3 "), Not(HasSubstr("#2 "))));
  EXPECT_THAT(bram.does("market more"), AllOf(HasSubstr("#2 "), HasSubstr("#1 "), Not(HasSubstr("#3 "))));
  EXPECT_THAT(bram.does("market more"), HasSubstr("no more lots"));
}

TEST_F(MarketPack, HasAPanelWhoseButtonBuysALotAndWhichThenDropsIt) {
  auto dov = game.join("Dov", {.topics = {.scene = true}});
  const auto panel_after = [&](const std::string& line) {
    dov.types(line);
    game.advance(world::seconds(1));
    std::optional<world::ScriptPanel::Content> last;
    for (const world::Delivery& delivery : dov.deliveries()) {
      if (const auto* panel = delivery.message.as<world::ScriptPanel>()) last = *panel->content;
    }
    return last.value();
  };
  dov.does("kit");
  ada.does("market sell gem 30");
  const world::Button buy = panel_after("market").rows.at(0).buttons.at(1);
  EXPECT_EQ(buy.label, "Buy");
  EXPECT_THAT(panel_after(buy.line).rows, testing::IsEmpty());
  EXPECT_THAT(dov.does("inventory"), HasSubstr("Gold: 70"));
}

TEST_F(MarketPack, MakesNoGoldFromAnyRoundOfBuyingAndSelling) {
  game.reload(zones_with("highest_price = 100\nhighest_offer = 100\nstall_wares = { 'inn:gem' = 1 }"));
  EXPECT_THAT(ada.does("shop buy gem"), HasSubstr("for 41 gold"));
  EXPECT_THAT(ada.does("shop sell gem"), HasSubstr("for 40 gold"));
}

TEST_F(MarketPack, NamesAnOptionThatIsWrong) {
  const auto complaint = [](const std::string& options) {
    const world::LoadedZones loaded = load(zones_with(options));
    return loaded.ok() ? "" : to_string(loaded.diagnostics.front());
  };
  EXPECT_THAT(complaint("highest_offer = 101"), HasSubstr("100"));
  EXPECT_THAT(complaint("places = ['inn:cellar']"), HasSubstr("cellar"));
  EXPECT_THAT(complaint("stall_wares = { 'inn:gem' = 0 }"), HasSubstr(R"(stall_wares."inn:gem")"));
  EXPECT_THAT(complaint("shops = { 'inn:cook' = { used = true } }"), HasSubstr("cook"));
}

TEST(MarketPackInAnImportedWorld, TakesNothingFromAPetOrASleeper) {
  Scenario game{with_packs(market_zones(), {"market"}), {.start = "8"}};
  auto ada = game.join("Ada");
  ada.does_all({"class mage", "do gold 1000", "do item 833", "do item 830", "south", "buy otter",
                "give tooth otter", "order otter market sell tooth 5", "sleep"});
  EXPECT_THAT(ada.does("market sell creel 5"), HasSubstr("in your sleep"));
  ada.does_all({"wake", "stand"});
  EXPECT_THAT(ada.does("market sell creel 5"), HasSubstr("as lot #1"));
}

}  // namespace riffle::test
