// What the pack's own .play files cannot do: deleting, renaming, reloading, panels and pets.

#include "tests/world/packs/new_game.hpp"

namespace riffle::test {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class HousingPack : public NewGameWithAPack {
 protected:
  HousingPack() : NewGameWithAPack("housing") {
    ada_.does_all({"lane", "house buy room", "house invite Bram", "house enter"});
    bram_.does_all({"lane", "house buy room", "house invite Ada", "house enter Ada"});
  }
};

TEST_F(HousingPack, FollowsARenameAndGivesNothingToWhoeverTakesTheOldName) {
  auto cy = game_.join("Cy");
  game_.apply(world::Renamed{ada_.id, "Eve"});
  game_.apply(world::Renamed{bram_.id, "Dov"});
  game_.apply(world::Renamed{cy.id, "Bram"});
  game_.advance(world::seconds(1));
  EXPECT_THAT(bram_.does("look"), HasSubstr("Eve's room"));
  EXPECT_THAT(ada_.does("house guests"), HasSubstr("Your guests: Dov."));
  cy.does("lane");
  EXPECT_THAT(cy.does("house enter Eve"), HasSubstr("not been invited"));
  EXPECT_THAT(cy.does("house enter"), HasSubstr("You have no house."));
}

TEST_F(HousingPack, GoesWithADeletedOwnerAndPutsHerVisitorInTheStreet) {
  ada_.does_all({"conjure garden:spoon 2", "mint 5", "house store spoon", "drop spoon", "house deposit 5"});
  const int spoons = game_.count("garden:spoon");
  game_.apply(world::Erased{ada_.id, "Goodbye."});
  game_.advance(world::seconds(3));
  EXPECT_THAT(bram_.does("look"), HasSubstr("Latchkey Lane"));
  EXPECT_THAT(bram_.does("house guests"), HasSubstr("empty"));
  EXPECT_THAT(bram_.does("house"), Not(HasSubstr("welcome")));
  EXPECT_EQ(game_.count("garden:spoon"), spoons - 2);
  EXPECT_EQ(game_.all_gold(), 0);
}

TEST_F(HousingPack, OutlivesItsStreetAndItsKind) {
  ada_.does_all({"conjure garden:spoon 1", "house store spoon"});
  set_options("streets = [{ at = 'house:attic' }]\nkinds.room = false");
  EXPECT_THAT(ada_.does("house take spoon"), HasSubstr("out of storage"));
  EXPECT_THAT(ada_.does("out"), HasSubstr("The Attic"));
  EXPECT_THAT(ada_.does("house enter"), HasSubstr("Ada's cottage"));
}

TEST_F(HousingPack, SleepsWhileThePackIsRemoved) {
  ada_.does_all({"conjure garden:spoon 2", "house store spoon", "drop spoon"});
  game_.reload(zones_in("server/cli/starter/zones"));
  game_.advance(world::seconds(1));
  EXPECT_THAT(ada_.does("look"), AllOf(HasSubstr("The Porch"), Not(HasSubstr("lane"))));
  set_options("");
  ada_.does_all({"lane", "house enter"});
  EXPECT_THAT(ada_.does("get spoon"), HasSubstr("You take a silver spoon"));
  EXPECT_THAT(ada_.does("house take spoon"), HasSubstr("out of storage"));
}

TEST_F(HousingPack, LosesNothingOfACrammedHouseThatIsSold) {
  ada_.does_all({"out", "mint 1000", "house move manor", "house enter"});
  for (int load = 0; load < 5; ++load) ada_.does_all({"conjure garden:spoon 40", "house store all"});
  for (int load = 0; load < 10; ++load) ada_.does_all({"conjure garden:spoon 40", "drop all"});
  const int spoons = game_.count("garden:spoon");
  ASSERT_GE(spoons, 600);
  ASSERT_THAT(ada_.does("house"), HasSubstr("200 of 200"));
  EXPECT_THAT(ada_.does("house sell confirm"), HasSubstr("You sell your manor"));
  game_.advance(world::seconds(3));
  EXPECT_THAT(ada_.does("house"), HasSubstr("You have no house."));
  EXPECT_EQ(game_.count("garden:spoon"), spoons);
  EXPECT_EQ(game_.all_gold(), 1000);
}

TEST_F(HousingPack, TakesTheOptionsOfItsReadme) {
  set_options(options_in_readme());
  EXPECT_THAT(ada_.does("out"), HasSubstr("The Porch"));
  EXPECT_THAT(ada_.does("house list"), AllOf(HasSubstr("Room: 10 gold"), Not(HasSubstr("Tower"))));
}

TEST_F(HousingPack, HasPanelsWhoseButtonsBuyEnterAndTake) {
  auto cy = game_.join("Cy", kOnThePage);
  cy.does_all({"lane", "conjure house:umbrella 1"});
  const std::string buy = panel_after(cy, "house").rows.at(0).buttons.at(0).line;
  cy.does(panel_after(cy, buy).buttons.at(0).line);
  const std::string take = panel_after(cy, "house store umbrella").rows.at(0).buttons.at(0).line;
  EXPECT_THAT(cy.does(take), HasSubstr("You take a black umbrella out of storage."));
}

TEST_F(HousingPack, WarnsOnTheButtonOfAHouseThatWouldSellAtALoss) {
  set_options("refund = 75");
  auto cy = game_.join("Cy", kOnThePage);
  cy.does("lane");
  const auto rows = panel_after(cy, "house").rows;
  EXPECT_EQ(rows.at(0).buttons.at(0).warning, "");
  EXPECT_EQ(rows.at(1).buttons.at(0).warning, "It costs 100 gold, and would sell for 75.");
}

TEST_F(HousingPack, NamesAnOptionThatIsWrong) {
  EXPECT_THAT(complaint_about("streets = [{ at = 'house:cellar' }]"), HasSubstr("house:cellar"));
  EXPECT_THAT(complaint_about("streets = [{ at = 'house:hall', kinds = ['hut'] }]"),
              HasSubstr(R"(no kind "hut")"));
  EXPECT_THAT(complaint_about("kinds.room.price = -1"), HasSubstr("[packs.housing] kinds.room.price"));
  EXPECT_THAT(complaint_about("stock = false"), HasSubstr("at least one kind"));
}

TEST(HousingPackInAnImportedWorld, LetsNoPetTakeWhatIsInAHouse) {
  Zones zones = with_packs(market_zones(), {"housing"});
  zones["tricks.toml"] = "items.prop = {}";
  zones["tricks.lua"] =
      "world:command('burrow', function(e) e.place:link('down', world:player('Ada').place) end)";
  Scenario game{zones, {.start = "8"}};
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  ada.does_all({"do item 830", "lane", "house buy room", "house invite Bram", "house enter", "drop tooth"});
  bram.does_all({"class mage", "do gold 1000", "south", "buy otter", "burrow", "down"});
  game.advance(world::seconds(2));
  EXPECT_THAT(bram.does("look"), AllOf(HasSubstr("Ada's room"), HasSubstr("otter")));
  EXPECT_THAT(bram.does("order otter get tooth"), HasSubstr("That belongs to the house."));
  bram.does("order otter house take all");
  EXPECT_THAT(ada.does("get tooth"), HasSubstr("You take"));
}

}  // namespace riffle::test
