// What the importer learns from the C code beside a fork's world.

#include "tests/world/files/circle_fixture.hpp"

namespace riffle::test::circle_fixture {
namespace {

OldWorld with_c_file(const std::string& name, std::string code) {
  return OldWorld{}.write("../../src/" + name, std::move(code));
}

constexpr const char* kForksItemBits = R"(#define ITEM_LIGHT 1
#define ITEM_WAND 3
#define ITEM_WEAPON 5
#define ITEM_BOARD 29
#define ITEM_GLOW (1 << 0)  /* A comment. */
#define ITEM_NODONATE (1 << 3)
#define ITEM_TWO_HANDS (1 << 17)
#define ITEM_SPARE2 (1 << 18)
#define ITEM_QUEST (1ULL << 21)
)";

}  // namespace

TEST(ForkCode, ARoutineGoesToItsNumberWhateverTheKeywords) {
  const OldWorld old = with_c_file("spec_assign.c", "ASSIGNMOB(700, guild);\r\nASSIGNROOM (701,pet_shops);");
  EXPECT_THAT(old.table("monsters.700"), HasSubstr("trainer = true"));
  EXPECT_THAT(old.table("rooms.701"), HasSubstr("pet_shop"));
}

TEST(ForkCode, WhatIsCommentedOutIsNotBound) {
  const OldWorld old = with_c_file("spec_assign.c", R"(/* ASSIGNMOB(700, guild); */
// ASSIGNROOM(700, dump);
#if 0
#ifdef BANKS
#endif
ASSIGNOBJ(700, bank);
#else
ASSIGNROOM(701, pet_shops);
#endif
)");
  EXPECT_THAT(old.file(), AllOf(HasSubstr("pet_shop"), Not(HasSubstr("trainer")), Not(HasSubstr("dump")),
                                Not(HasSubstr("bank"))));
}

TEST(ForkCode, AStockNumberThatItDoesNotBindHasNoRoutine) {
  OldWorld old = with_c_file("spec_assign.c", "ASSIGNROOM(701, dump);");
  EXPECT_THAT(old.add_mob(3020, "guildmaster", "0 0 0 S").table("monsters.3020"),
              AllOf(HasSubstr("guildmaster"), Not(HasSubstr("trainer"))));
}

TEST(ForkCode, ABehaviorNeedsTheSpecFlagAsInTheOldGame) {
  OldWorld old = with_c_file("spec_assign.c", "ASSIGNMOB(700, snake); ASSIGNMOB(750, snake);");
  EXPECT_THAT(old.add_mob(750, "adder", "a 0 0 S").table("monsters.750"), HasSubstr("triggers"));
  EXPECT_THAT(old.table("monsters.700"), Not(HasSubstr("triggers")));
}

TEST(ForkCode, AForksOwnRoutineIsOneLineThatSettlesAllItsMobs) {
  OldWorld old = with_c_file("spec_assign.c", "ASSIGNMOB(750, hexer); ASSIGNMOB(751, hexer);");
  old.add_mob(750, "hag", "a 0 0 S").add_mob(751, "crone", "a 0 0 S");
  EXPECT_THAT(old.imported().report.back(),
              AllOf(StartsWith(R"(  routines.hexer = "none")"), HasSubstr("2 times")));
  EXPECT_THAT(old.write("fork.toml", "routines.hexer = 'magic_user'").table("monsters.751"),
              HasSubstr("triggers = [750]"));
}

TEST(ForkCode, TheOwnersWordComesFirst) {
  OldWorld old = with_c_file("spec_assign.c", "ASSIGNROOM(701, dump);");
  EXPECT_THAT(old.write("fork.toml", "rooms.701 = 'pet_shop'").table("rooms.701"), HasSubstr("pet_shop"));
}

TEST(ForkCode, GuildGuardsHaveThePostsOfClassC) {
  OldWorld old = with_c_file("spec_assign.c", "ASSIGNMOB(700, guild_guard);");
  old.write("../../src/class.c", R"(extern struct post guild_info[];
struct post guild_info[] = { {CLASS_THIEF, 700, SCMD_NORTH}, {-999, 701, SOUTH}, {-1, NOWHERE, -1} };)");
  EXPECT_THAT(old.file("7.trg"),
              AllOf(HasSubstr("== 700 && %direction% == north && %actor.class% != Thief\n"),
                    HasSubstr("== 701 && %direction% == south\n")));
}

TEST(ForkCode, AForksOwnGuardKnowsAClassByTheForksName) {
  OldWorld old =
      with_c_file("class.c", R"(char *pc_class_types[] = {"Bruxa", "Frade", "Gatuno", "Soldado"};)");
  old.add("trg", "#750\nGuards~\n0 q 100\n~\nif %actor.class% != Bruxa\n  return 0\nend\n~\n")
      .add("mob", "T 750\n");
  Scenario game{old.add_resets("").imported().files, {.start = "7:700"}};
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  ada.does_all({"class bruxa", "sex female"});
  bram.does_all({"class gatuno", "sex male"});
  EXPECT_THAT(ada.does("north"), HasSubstr("Inside"));
  EXPECT_THAT(bram.does("north"), Not(HasSubstr("Inside")));
}

TEST(ForkCode, ABoardsLevelsBecomeThoseOfOurStaff) {
  OldWorld old = with_c_file("spec_assign.c", "ASSIGNOBJ(700, gen_board);");
  old.write("../../src/structs.h",
            "#define LVL_IMPL 64\n#define LVL_GRGOD 63\n#define LVL_GOD 62\n#define LVL_IMMORT 61\n"
            "#define LVL_FREEZE LVL_GRGOD\n")
      .write("../../src/boards.c",
             R"(T board_info[N] = {{700, 5, LVL_IMMORT, LVL_FREEZE, LIB_ETC "b", 0}};)");
  EXPECT_THAT(old.file(), HasSubstr("read_level = 5, write_level = 31, remove_level = 33"));
  EXPECT_THAT(old.imported().report, Contains(HasSubstr("mortals go to level 60")));
}

TEST(ForkCode, AFlagGoesByItsNameAndNotByItsBit) {
  const auto with_flags = [](const std::string& flags) {
    return with_c_file("structs.h", kForksItemBits).replace("5 0 an", "5 " + flags + " an");
  };
  EXPECT_THAT(with_flags("av").table("items.700"), HasSubstr(R"(flags = ["glows", "quest"])"));
  EXPECT_THAT(with_flags("ars").table("items.700"), HasSubstr(R"(flags = ["glows"])"));
  EXPECT_THAT(with_flags("ars").imported().report.back(),
              StartsWith(R"(  item_flags.17 = "none"  # ITEM_TWO_HANDS, at w/obj/7.obj:6)"));
}

TEST(ForkCode, AnItemOfTheTypeBoardIsABoard) {
  EXPECT_THAT(with_c_file("structs.h", kForksItemBits).replace("5 0 an", "29 0 0").table("items.700"),
              HasSubstr(R"(special = "board")"));
}

TEST(ForkCode, AMobWieldsWhatIsInTheForksPositionForWeapons) {
  OldWorld old =
      with_c_file("structs.h", "#define WEAR_LIGHT 0\n#define WEAR_EAR 3\n#define WEAR_WIELD 20\n");
  EXPECT_THAT(old.replace("E 1 700 5 16", "E 1 700 5 20").file(),
              HasSubstr(R"(equip = 700, slot = "weapon")"));
}

TEST(ForkCode, AnAffectInTheOlderLayoutIsOneBitBelowThatOfTbaMudsCode) {
  OldWorld old = with_c_file("structs.h", "#define AFF_BLIND 1\n#define AFF_SANCTUARY 3\n");
  for (const char* head : {"0 c 0 S", "0 0 0 0 d 0 0 0 0 S"})
    EXPECT_THAT(OldWorld{old}.replace("b 0 0 S", head).file(), HasSubstr(R"({ affects = ["sanctuary"] })"));
}

TEST(ForkCode, MasksAreNotTakenForTheNumbersOfBits) {
  EXPECT_THAT(with_c_file("structs.h", "#define ROOM_DARK 1\n#define ROOM_DEATH 2\n#define ROOM_NOMOB 4\n")
                  .table("rooms.700"),
              HasSubstr(R"(flags = ["peaceful"])"));
}

TEST(ForkCode, CodeThatIsCutShortAnywhereIsNoFault) {
  const std::string code = R"(#define A (1 << 2)
T guild_info[] = {{A, 1, UP}}; T board_info[] = {{1, 0, 0, 0, "b"}}; ASSIGNMOB(700, guild);)";
  OldWorld old;
  for (std::size_t length = 0; length < code.size(); length += 7) {
    for (const std::string name : {"structs.h", "class.c", "boards.c", "spec_assign.c"})
      old.write("../../src/" + name, code.substr(0, length));
    EXPECT_EQ(old.refusal(), "accepted") << length;
  }
}

TEST(ForkGuilds, TheMasterOfAGuildFileTrains) {
  OldWorld old = OldWorld{}.write("gld/index", "7.gld\n$\n");
  old.write("gld/7.gld", "#1~\nbroken\n#2~\n4\n-1\n1.00\n%s No.~\n%s Pay.~\n0\n700\n0\n0\n28\n$~\n");
  EXPECT_THAT(old.table("monsters.700"), HasSubstr("trainer = true"));
  EXPECT_THAT(old.warnings(),
              ElementsAre(AllOf(StartsWith("w/gld/7.gld:2:"), HasSubstr("guild was left out"))));
}

}  // namespace riffle::test::circle_fixture
