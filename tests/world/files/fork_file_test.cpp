// What an owner says of a fork in fork.toml, and what the report asks them.

#include "tests/world/files/circle_fixture.hpp"

namespace riffle::test::circle_fixture {
namespace {

OldWorld with_fork_file(std::string text) { return OldWorld{}.write("../../fork.toml", std::move(text)); }

}  // namespace

TEST(ForkFile, BindsServicesToAnyNumbers) {
  const OldWorld old =
      with_fork_file("mobs.700 = 'guildmaster'\nrooms.701 = 'pet_shop'\nobjects.700 = 'bank'\n");
  EXPECT_THAT(old.table("monsters.700"), HasSubstr("trainer = true"));
  EXPECT_THAT(old.table("rooms.701"), HasSubstr(R"(special = "pet_shop")"));
  EXPECT_THAT(old.table("items.700"), HasSubstr(R"(special = "bank")"));
}

TEST(ForkFile, GivesABehaviorToAMobWithNoSpecFlag) {
  const OldWorld old = with_fork_file("[mobs]\n700 = 'snake'\n");
  EXPECT_THAT(old.table("monsters.700"), HasSubstr("triggers = [701]"));
  EXPECT_THAT(old.file("7.trg"), HasSubstr("#701\nBites with venom~"));
}

TEST(ForkFile, NoneTakesAStockRoutineAway) {
  OldWorld old = OldWorld{}.add_mob(3020, "guildmaster", "a 0 0 S");
  ASSERT_THAT(old.table("monsters.3020"), HasSubstr("trainer"));
  old.write("../fork.toml", "mobs.3020 = 'none'\n");
  EXPECT_THAT(old.table("monsters.3020"), Not(HasSubstr("trainer")));
  EXPECT_THAT(old.imported().report, Not(Contains(HasSubstr("mobs.3020"))));
}

TEST(ForkFile, ABoardHasItsLevels) {
  EXPECT_THAT(with_fork_file("objects.700 = { routine = 'board', read = 2, write = 5, remove = 32 }").file(),
              HasSubstr(R"(read_level = 2, write_level = 5, remove_level = 32, special = "board")"));
}

TEST(ForkFile, CanOpenTheImmortalsBoard) {
  OldWorld old = with_fork_file("objects.3098 = { routine = 'board', read = 0, write = 0 }");
  old.add("obj", "#3098\nboard~\na board~\n~\n~\n12 0 0\n0 0 0 0\n1 0 0\n");
  EXPECT_THAT(old.file(), HasSubstr("read_level = 1, write_level = 1"));
}

TEST(ForkFile, AGuildGuardLetsOnlyItsClassBy) {
  OldWorld old =
      with_fork_file("mobs.700 = { routine = 'guild_guard', class = 'mage', direction = 'north' }");
  Scenario game{old.add_resets("").imported().files, {.start = "7:700"}};
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  ada.does_all({"class mage", "sex female"});
  bram.does_all({"class thief", "sex male"});
  EXPECT_THAT(bram.does("north"), AllOf(HasSubstr("will not let you by"), Not(HasSubstr("Inside"))));
  EXPECT_THAT(ada.does("north"), HasSubstr("Inside"));
}

TEST(ForkFile, AStockBitCanBeMovedAndItsPlaceReused) {
  OldWorld old = with_fork_file("room_flags.33 = 'dark'\nroom_flags.4 = 'none'\n");
  EXPECT_THAT(old.replace("7 e 0 0 0 0", "7 e b 0 0 0").table("rooms.700"), HasSubstr(R"(flags = ["dark"])"));
}

TEST(ForkFile, EachKindOfFlagCanBeGivenAMeaning) {
  OldWorld old = with_fork_file(
      "mob_flags.25 = 'no_kill'\naffects.25 = 'flying'\nitem_flags.25 = 'bars_thief'\nwear_flags.25 = "
      "'head'\n"
      "zone_flags.25 = 'closed'\n");
  old.replace("b 0 0 S", "z z 0 S").replace("5 0 an", "5 z az").replace("799 10 2", "799 10 2 z 0 0 0 0 0");
  EXPECT_THAT(old.table("monsters.700"), HasSubstr(R"(flags = ["no_kill"], affects = ["flying"])"));
  EXPECT_THAT(old.table("items.700"), HasSubstr(R"(wear = ["head"], bars = ["thief"])"));
  EXPECT_THAT(old.table("circle"), HasSubstr(R"(flags = ["closed"])"));
}

TEST(ForkFile, AShopBuysAForksTypeByItsMeaning) {
  OldWorld old =
      with_fork_file("item_types.30 = 'wand'\n").replace("WEAPON", "30").replace("5 0 an", "30 0 a");
  EXPECT_THAT(old.file(), AllOf(HasSubstr(R"(buys = ["wand"])"), HasSubstr(R"(type = "wand")")));
}

TEST(ForkFile, AGivenFileTakesThePlaceOfTheOneBesideTheWorld) {
  const world::Imported imported =
      with_fork_file("nonsense").imported({.fork_file = world::GivenFile{"mine.toml", "rooms.701 = 'dump'"}});
  EXPECT_THAT(imported.files.at("7.toml"), HasSubstr(R"(special = "dump")"));
  EXPECT_THAT(imported.report, Contains(HasSubstr("mine.toml")));
}

TEST(ForkFile, MayHaveAByteOrderMarkAndLineEndsOfDos) {
  EXPECT_THAT(with_fork_file("\xEF\xBB\xBF[rooms]\r\n701 = 'dump'").file(), HasSubstr(R"(special = "dump")"));
}

TEST(ForkFile, EverySlipIsListedWithItsLineAndTheLikelyWord) {
  EXPECT_EQ(
      with_fork_file("mobs.700 = 'gildmaster'\nroom_flag.3 = 'dark'\nitem_flags.17 = 'nosell'\n").refusal(),
      R"(../fork.toml:1:12: error: "gildmaster" is no routine for mobs; did you mean "guildmaster"?
../fork.toml:2:1: error: "room_flag" is no table; did you mean "room_flags"?
../fork.toml:3:17: error: "nosell" is no meaning for item_flags; did you mean "no_sell"?)");
}

TEST(ForkFile, WhatCannotWorkIsRefused) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"mobs.755 = 'snake'", "none of the world's mobs has the number 755"},
      {"mobs.700 = 'mayor'", "mayor needs the stock room 3040"},
      {"mobs.700 = 'guild_guard'", "has no post in this world"},
      {"mobs.700 = { routine = 'guild_guard', class = 'mage' }", "needs both a direction and a class"},
      {"mobs.700 = { routine = 'guild_guard', class = 'mage', direction = 'nort' }", R"(mean "north")"},
      {"mobs.grocer = 'snake'", "expected a number under mobs"},
      {"mobs.700 = 5", "in quotes"},
      {"mobs.700 = {}", "lacks a key"},
      {"mobs = 'snake'", "expected a line such as"},
      {"rooms.700 = 'snake'", "choose from none, pet_shop, dump"},
      {"objects.700 = { routine = 'board', raed = 1 }", R"(mean "read")"},
      {"objects.700 = { routine = 'board', read = -1 }", "from 0 to 1000"},
      {"objects.700 = { routine = 'board', file = '../secret' }", "a file in lib/etc"},
      {"mobs.700 = ", "error"}};
  for (const auto& [line, complaint] : cases)
    EXPECT_THAT(with_fork_file("# Ours.\n" + line).refusal(),
                AllOf(StartsWith("../fork.toml:2:"), HasSubstr(complaint)));
}

TEST(ForkReport, AFlagIsOneLineHoweverManyHaveIt) {
  EXPECT_THAT(OldWorld{}.replace("7 e 0", "7 z 0").replace("7 0 0 0 0 0", "7 z 0 0 0 0").imported().report,
              Contains(R"(  room_flags.25 = "none"  # unnamed, 2 times, first at w/wld/7.wld:6)"));
}

TEST(ForkReport, AStockNumberWithOtherWordsIsAskedAbout) {
  EXPECT_THAT(OldWorld{}.add_mob(3020, "mestre", "0 0 0 S").imported().report,
              Contains(StartsWith(R"(  mobs.3020 = "guildmaster"  # if "mestre" is one)")));
}

TEST(ForkReport, ItsLinesSettleAllThatItAsked) {
  OldWorld old = OldWorld{}.add_mob(3020, "mestre", "z y 0 S").add_mob(750, "imp", "a 0 0 S");
  old.replace("5 0 an", "40 z anz").replace("E 1 700 5 16", "E 1 700 5 22");
  std::string answers;
  for (const std::string& line : old.imported().report) {
    if (line.find("\"  # ") != std::string::npos) answers += line + "\n";
  }
  EXPECT_EQ(std::ranges::count(answers, '\n'), 8) << answers;
  EXPECT_THAT(old.write("fork.toml", answers).imported().report, Not(Contains(HasSubstr("not be placed"))));
}

TEST(ForkReport, AClassThatOnlyTriggersNameIsAskedAbout) {
  OldWorld old;
  old.add(
      "trg",
      "#750\nGuards~\n0 q 100\n~\nif %actor.class% != Bruxa && 1\nelseif %actor.class% == thief\nend\n~\n");
  EXPECT_THAT(old.imported().report, Contains(HasSubstr("classes.")).Times(1));
  EXPECT_THAT(old.imported().report.back(), StartsWith(R"(  classes."Bruxa" = "none")"));
  EXPECT_THAT(OldWorld{old}.write("../../src/class.c", "int any;").imported().report,
              Not(Contains(HasSubstr("classes."))));
  EXPECT_THAT(old.write("fork.toml", "classes.Bruxa = 'mage'").file("rules.toml"),
              HasSubstr("[classes.mage]\nname = \"Bruxa\"\n"));
}

TEST(ForkReport, TheQuestBitOfAGameWithNoQuestsIsAskedAbout) {
  OldWorld old = OldWorld{}.replace("5 0 an", "5 r an");
  ASSERT_THAT(old.table("items.700"), HasSubstr(R"("quest")"));
  EXPECT_THAT(old.remove("qst/index").table("items.700"), Not(HasSubstr("quest")));
  EXPECT_THAT(old.imported().report, Contains(StartsWith(R"(  item_flags.17 = "none")")));
}

}  // namespace riffle::test::circle_fixture
