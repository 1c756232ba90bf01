#include "tests/world/files/old_files.hpp"

namespace riffle::test::old_files {
namespace {

OldGame game_with_item_file(const std::string& bytes) { return game_of({{"plrobjs/A-E/ada.objs", bytes}}); }
/// The records start at line 2.
OldGame game_with_items(std::string_view records) {
  return game_with_item_file(fmt::format("2 1000 30 0 0 0\n{}$~\n", records));
}

/// Such as `1@17(2 3) 4`, for a worn bag with two things in it and one thing more.
std::string outline_of(const std::vector<OldItem>& items) {
  std::string outline;
  for (const OldItem& item : items) {
    if (!outline.empty()) outline += ' ';
    outline += std::to_string(item.vnum);
    if (item.wear_position) outline += fmt::format("@{}", *item.wear_position);
    if (!item.contents.empty()) outline += fmt::format("({})", outline_of(item.contents));
  }
  return outline;
}
std::string outline_of(const OldGame& game) { return outline_of(game.characters.at(0).items); }

TEST(OldItems, SayWhyAndWhenTheyWereSaved) {
  EXPECT_THAT(game_with_items("").characters.at(0).rent, testing::FieldsAre(OldRentKind::rented, 1000, 30));
}

TEST(OldItems, AreInTheirBagsAndInTheOldGamesOrder) {
  const OldGame game =
      game_with_items("#4\nLoc : -2\n#3\nLoc : -1\n#2\nLoc : -1\n#1\nLoc : 18\n\n#7\n#6\nLoc : -1\n#5\n");
  EXPECT_EQ(outline_of(game), "1@17(2 3(4)) 5(6) 7");
  EXPECT_EQ(game.characters.at(0).items.at(0).worn_on, world::Slot::held);
  EXPECT_THAT(remarks_of(game), IsEmpty());
}

TEST(OldItems, WhoseContainerIsMissingAreCarried) {
  const OldGame game = game_with_items("#1\nLoc : -2\n#2\n#3\nLoc : -1\n");
  EXPECT_EQ(outline_of(game), "3 2 1");
  EXPECT_THAT(remarks_of(game), ElementsAre(HasSubstr("objs:2:1: warning: this item's container is missing"),
                                            HasSubstr("objs:5:1:")));
}

TEST(OldItems, AreAllKeptHoweverDeepTheyLie) {
  std::string records;
  for (int depth = 100; depth >= 0; --depth) records += fmt::format("#1\nLoc : {}\n", -depth);
  EXPECT_EQ(count_items(game_with_items(records).characters.at(0).items), 101);
}

TEST(OldItems, ThatAreWornWhereOnlyAForkCanAreCarried) {
  const OldGame game = game_with_items("#1\nLoc : 19\nSize: 3\n");
  EXPECT_EQ(outline_of(game), "1");
  EXPECT_THAT(game.remarks.omissions(), ElementsAre(HasSubstr("\"Size\"")));
  EXPECT_THAT(game.remarks.questions(), ElementsAre(HasSubstr("fork.toml"), HasSubstr("wear_positions.18")));
}

TEST(OldItems, HaveEachFieldThatWasSaved) {
  const OldItem item = game_with_items(
                           "#65535\nVals: 1 2 3 -4\nFlag: 576 0 0 0\nName: pin brass\nShrt: a brass "
                           "pin\nDesc: A pin lies here.\n"
                           "ADes:\n#1 is best.\n~\nType: 5\nWght: 6\nCost: 7\nRent: 8\nPerm: 4 0 0 0\nWear: "
                           "8193 0 0 0\nAff : 1 19 2\n"
                           "EDes:\npin~\nIt is bent.\n~\n")
                           .characters.at(0)
                           .items.at(0);
  EXPECT_EQ(item.vnum, kNothing);
  EXPECT_EQ(item.values, (world::circle::Values{1, 2, 3, -4}));
  EXPECT_THAT(item.flags.value().members(), ElementsAre(world::circle::ItemFlag::magic));
  EXPECT_THAT(item.bars.value().members(), ElementsAre(Barred::good));
  EXPECT_THAT((std::vector{item.keywords, item.name, item.presence, item.action}),
              ElementsAre("pin brass", "a brass pin", "A pin lies here.", "#1 is best.\n"));
  EXPECT_EQ(item.type, world::circle::ItemType::weapon);
  EXPECT_THAT((std::vector{item.weight, item.cost, item.rent}), ElementsAre(6, 7, 8));
  EXPECT_THAT(item.affects.value().members(), ElementsAre(world::circle::Affect::invisible));
  EXPECT_THAT(item.wear.value().members(), ElementsAre(world::Slot::weapon));
  EXPECT_EQ(item.is_portable, true);
  EXPECT_THAT(item.bonuses, ElementsAre(Pair(1, testing::FieldsAre("damroll", 2))));
  EXPECT_THAT(item.extras, ElementsAre(testing::FieldsAre("pin", "It is bent.\n")));
}

TEST(OldItems, LoseOnlyTheFieldThatIsDamaged) {
  const OldGame game = game_with_items("#1\nVals: 1 x\nCost: 5\n");
  const OldItem& item = game.characters.at(0).items.at(0);
  EXPECT_EQ(item.values, std::nullopt);
  EXPECT_EQ(item.cost, 5);
  EXPECT_THAT(remarks_of(game),
              ElementsAre(HasSubstr("objs:3:1: error: expected four numbers after \"Vals\"")));
}

TEST(OldItems, AreNotSwallowedByATextThatNeverEnds) {
  const OldGame game = game_with_items("#1\nADes:\nDear Bram,\n#2\n");
  EXPECT_EQ(outline_of(game), "2 1");
  EXPECT_THAT(remarks_of(game), ElementsAre(HasSubstr("objs:3:1: error: this text has no closing ~")));
}

TEST(OldItems, DoNotTakeTheFieldsOfOneWhoseNumberIsDamaged) {
  const OldGame game = game_with_items("#1\n#x\nLoc : 17\n#2\n");
  EXPECT_EQ(outline_of(game), "2 1");
  EXPECT_THAT(remarks_of(game),
              ElementsAre(AllOf(HasSubstr("objs:3:1: error"), HasSubstr("one item is lost"))));
}

TEST(OldItems, InAFileThatIsCutShortAreKeptWithAWarning) {
  const OldGame game = game_with_item_file("1 0 0 0 0 0\n#1\n");
  EXPECT_EQ(outline_of(game), "1");
  EXPECT_THAT(remarks_of(game), ElementsAre(HasSubstr("does not end with $~")));
}

std::string binary_rent_head() { return binary(4, {1000, 2, 30}) + junk(44); }

std::string binary_item(std::size_t long_width, int vnum, int location) {
  return binary(2, {vnum, location}) + binary(4, {1, 2, 3, 4, 64, 9, 0}) + binary(long_width, {2}) +
         binary(1, {0, 0, 19, -3, 0, 0, 0, 0, 0, 0, 0, 0}) + junk(long_width - 4);
}

TEST(BinaryItems, AreReadFromEitherKindOfMachine) {
  for (const std::size_t width : {4U, 8U}) {
    // Either count of items also makes a whole number of the other machine's records.
    const int count = width == 4 ? 7 : 6;
    std::string bytes = binary_rent_head();
    for (int vnum = 1; vnum <= count; ++vnum) bytes += binary_item(width, vnum, 0);
    const OldCharacter ada = game_with_item_file(bytes).characters.at(0);
    EXPECT_THAT(ada.rent, testing::FieldsAre(OldRentKind::rented, 1000, 30));
    ASSERT_THAT(ada.items, SizeIs(count));
    EXPECT_EQ(ada.items[0].vnum, count);
    EXPECT_EQ(ada.items[0].values, (world::circle::Values{1, 2, 3, 4}));
    EXPECT_EQ(ada.items[0].weight, 9);
    EXPECT_THAT(ada.items[0].affects.value().members(), ElementsAre(world::circle::Affect::invisible));
    EXPECT_THAT(ada.items[0].bonuses, ElementsAre(Pair(1, testing::FieldsAre("damroll", -3))));
  }
}

TEST(BinaryItems, AreWornAndPackedOnlyIfTheirLocationsMakeSense) {
  EXPECT_EQ(
      outline_of(game_with_item_file(binary_rent_head() + binary_item(8, 2, -1) + binary_item(8, 1, 18))),
      "1@17(2)");
  EXPECT_EQ(outline_of(game_with_item_file(binary_rent_head() + binary_item(8, 2, 5) + binary_item(8, 1, 5))),
            "1 2");
}

TEST(BinaryItems, OfAForkAreRefusedAndTheirOwnerComesOver) {
  const OldGame game = game_with_item_file(binary_rent_head() + binary_item(8, 1, 0) + junk(8));
  EXPECT_EQ(outline_of(game), "");
  EXPECT_THAT(remarks_of(game), ElementsAre(HasSubstr("ada.objs:1:1: error: this file is binary")));
}

}  // namespace
}  // namespace riffle::test::old_files
