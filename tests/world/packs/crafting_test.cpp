// What the pack's own .play files cannot do: renaming, reloading and panels.

#include "tests/world/packs/new_game.hpp"

namespace riffle::test {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class CraftingPack : public NewGameWithAPack {
 protected:
  CraftingPack() : NewGameWithAPack("crafting") {}
};

TEST_F(CraftingPack, MarksABladeWithItsMakersPresentName) {
  ada_.does_all({"smithy", "north", "mine iron", "mine iron", "south", "craft blade", "drop blade"});
  game_.apply(world::Renamed{ada_.id, "Eve"});
  bram_.does_all({"smithy", "get blade"});
  EXPECT_THAT(bram_.does("examine blade"), HasSubstr("the mark of Eve."));
  game_.apply(world::Erased{ada_.id, "Goodbye."});
  game_.advance(world::seconds(3));
  EXPECT_THAT(bram_.does("examine blade"), AllOf(HasSubstr("300 uses"), Not(HasSubstr("mark"))));
}

TEST_F(CraftingPack, MovesItsEntranceAndTakesTheOptionsOfItsReadme) {
  EXPECT_THAT(ada_.does("look"), HasSubstr("smithy"));
  set_options(options_in_readme());
  EXPECT_THAT(ada_.does("look"), Not(HasSubstr("smithy")));
  ada_.does("north");
  EXPECT_THAT(ada_.does("yard"), HasSubstr("The Open Smithy"));
  EXPECT_THAT(ada_.does("recipes"), AllOf(HasSubstr("at a stove"), Not(HasSubstr("helmet"))));
  EXPECT_THAT(ada_.does("out"), HasSubstr("The Hall"));
}

TEST_F(CraftingPack, LeavesAWayOutOfASmithyThatIsSwitchedOff) {
  ada_.does("smithy");
  set_options("smithy = false");
  EXPECT_THAT(ada_.does("out"), AllOf(HasSubstr("The Porch"), Not(HasSubstr("smithy"))));
}

TEST_F(CraftingPack, HasAPanelWhoseButtonCrafts) {
  auto cy = game_.join("Cy", kOnThePage);
  cy.does_all({"smithy", "conjure crafting:iron_ore 2"});
  cy.does(panel_after(cy, "recipes").rows.at(0).buttons.at(0).line);
  EXPECT_EQ(game_.count("crafting:blade"), 1);
  EXPECT_EQ(game_.count("crafting:iron_ore"), 0);
}

TEST_F(CraftingPack, ListsTheVeinsAtHandInItsPanel) {
  auto cy = game_.join("Cy", kOnThePage);
  cy.does_all({"smithy", "recipes"});
  cy.does(panel_after(cy, "north").rows.at(0).buttons.at(0).line);
  EXPECT_EQ(game_.count("crafting:iron_ore"), 1);
}

TEST_F(CraftingPack, NamesAnOptionThatIsWrong) {
  EXPECT_THAT(complaint_about("recipes.blade.makes = 'house:sword'"),
              AllOf(HasSubstr("[packs.crafting] recipes.blade.makes"), HasSubstr("house:sword")));
  EXPECT_THAT(complaint_about("recipes.blade.station = 'oven'"), HasSubstr(R"(no station "oven")"));
  EXPECT_THAT(complaint_about("recipes.pie.makes = 'garden:spoon'"), HasSubstr(R"(this needs "needs")"));
  EXPECT_THAT(complaint_about("veins.iron.count = 0"), HasSubstr("from 1 to"));
  EXPECT_THAT(complaint_about("veins.iron.regrow = 5"), HasSubstr(R"(no key "regrow")"));
  EXPECT_THAT(complaint_about("from = 'house:cellar'"), HasSubstr("house:cellar"));
}

}  // namespace riffle::test
