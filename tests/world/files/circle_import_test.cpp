#include <filesystem>

#include "tests/support/program.hpp"
#include "tests/world/files/imported.hpp"
#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/importer.hpp"

namespace riffle::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

/// The world of tests/fixtures/circle, to which a test makes its changes.
class OldWorld {
 public:
  OldWorld() {
    const std::filesystem::path folder = "tests/fixtures/circle";
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
      if (entry.is_regular_file())
        files_[entry.path().lexically_relative(folder)] = contents_of(entry.path());
    }
  }

  /// In every file.
  OldWorld& replace(std::string_view from, std::string_view to) {
    bool is_found = false;
    for (auto& [name, text] : files_) {
      is_found |= text.find(from) != std::string::npos;
      text = world::replaced(text, from, to);
    }
    EXPECT_TRUE(is_found) << from;
    return *this;
  }

  OldWorld& write(const std::string& name, std::string text) {
    files_[name] = std::move(text);
    return *this;
  }

  /// Puts records at the end of the file `KIND/7.KIND`.
  OldWorld& add(const std::string& kind, std::string_view records) {
    std::string& text = files_.at(fmt::format("{0}/7.{0}", kind));
    text.insert(text.rfind('$'), records);
    return *this;
  }

  OldWorld& add_mob(int vnum, std::string_view keywords, std::string_view flags) {
    return add("mob", fmt::format("#{}\n{}~\nsomeone~\n~\n~\n{}\n1 20 10 1d1+1 1d1+0\n0 0\n8 8 0\n", vnum,
                                  keywords, flags));
  }

  OldWorld& add_resets(std::string_view lines) { return replace("D 0 700 0 1\n", lines); }

  /// With one field of flags for each room, and no triggers.
  OldWorld& as_classic() {
    return replace(" 0 0 0 0\nD", " 0\nD").replace("T 700\n", "").write("trg/index", "$\n");
  }

  [[nodiscard]] world::Imported imported() const {
    return world::import_circle("w", [this](const std::string& name) {
      const auto file = files_.find(name);
      return file == files_.end() ? std::nullopt : std::optional{file->second};
    });
  }

  [[nodiscard]] std::string file(const std::string& name = "7.toml") const {
    return imported().files.at(name);
  }

  /// The lines of one table in 7.toml.
  [[nodiscard]] std::string table(std::string_view header) const {
    const std::string toml = file();
    const std::size_t begin = toml.find(fmt::format("\n[{}]\n", header));
    if (begin == std::string::npos) return "no such table";
    const std::string rest = toml.substr(begin + header.size() + 4);
    return rest.substr(0, rest.find("\n["));
  }

  [[nodiscard]] Lines warnings() const {
    Lines lines;
    for (const world::Diagnostic& warning : imported().warnings) lines.push_back(to_string(warning));
    return lines;
  }

  /// The importer's message, or "accepted".
  [[nodiscard]] std::string refusal() const {
    try {
      std::ignore = imported();
    } catch (const world::ImportError& error) {
      return error.what();
    }
    return "accepted";
  }

 private:
  std::map<std::string, std::string> files_;
};

}  // namespace

TEST(CircleImport, ABlankAfterATildeChangesNothing) {
  OldWorld old;
  old.add("obj", "#701\nhorn~\na horn~\nA horn ~ of sorts ~ lies here.~\n~\n12 0 a\n0 0 0 0\n1 1 0\n");
  old.add("obj", "#702\nbell~\na bell~\nA bell lies here.~\n~\n12 0 a\n0 0 0 0\n1 1 0\n");
  const std::string clean = old.file();
  EXPECT_THAT(clean, HasSubstr("[items.702]"));
  EXPECT_EQ(old.replace("~\n", "~ \n").file(), clean);
}

TEST(CircleImportPlay, AWorldIsPlayable) {
  Scenario game{OldWorld{}.imported().files, {.start = "7:700"}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("look"),
              AllOf(HasSubstr("The Red Porch"), HasSubstr("A porch {of sorts}. #1 in town."),
                    HasSubstr("A grocer waits.")));
  EXPECT_EQ(ada.does("look mat"), "It says go away.");
  EXPECT_THAT(ada.does("look grocer"), HasSubstr("a ladle"));
}

TEST(CircleImportPlay, AKeeperSellsWhatHeCarriesThoughHeDoesNotProduceIt) {
  const OldWorld old = OldWorld{}.replace("#700~\n700\n", "#700~\n").add_resets("G 1 700 5\n");
  Scenario game{old.imported().files, {.start = "7:700"}};
  EXPECT_THAT(game.join("Ada").does("list"), HasSubstr("ladle"));
}

TEST(CircleImportPlay, TheFilesOfSocialsAndHelpLoad) {
  OldWorld old;
  old.write("../misc/socials", "hum 0 0\nHm.\n#\n#\n\n$\n").write("../text/credits", "By us.\n");
  EXPECT_NO_THROW(defs_of(old.imported().files));
}

TEST(CircleImportPlay, AFlawedWorldLoads) {
  OldWorld old;
  old.add_resets("M 0 9 1 9\nD 0 700 4 1\nP 1 9 1 9\nT 0 2 9 9\n").replace("1 -1 701", "1 9 9");
  EXPECT_NO_THROW(defs_of(old.imported().files));
}

TEST(CircleImportPlay, TheTriggersThatStandInForCircleMudsCodeLoadWithNoRemark) {
  OldWorld old;
  old.as_classic();
  for (const int vnum : {3024, 3025, 3026, 3027, 3059, 3061, 3062, 4000, 4100, 4103, 5005})
    old.add_mob(vnum, "someone", "a 0 0 S");
  for (const world::Diagnostic& one : load(old.imported().files).diagnostics)
    EXPECT_FALSE(one.file.ends_with(".trg")) << to_string(one);
}

TEST(CircleImport, ASoundWorldHasNoWarnings) { EXPECT_THAT(OldWorld{}.warnings(), IsEmpty()); }

TEST(CircleImport, TheReportCountsWhatCameOverAndPointsToThePlayers) {
  EXPECT_THAT(OldWorld{}.imported().report,
              ElementsAre("Imported 1 zone, 2 rooms, 2 exits, 1 monster, 1 item, 3 resets, 1 shop, 1 "
                          "trigger, 1 quest, 0 socials and 0 help pages.",
                          "The text was read as UTF-8.", StartsWith("From the start, room 700,"),
                          HasSubstr("circle-players"), HasSubstr("titles of levels")));
}

TEST(CircleZones, AZoneKeepsItsRangeFlagsAndLevels) {
  EXPECT_THAT(OldWorld{}.replace("700 799 10 2", "700 799 10 2 df 0 0 0 3 -1").table("circle"),
              StartsWith("first = 700\nlast = 799\nflags = [\"connected\", \"no_teleport\"]\nbuilders = "
                         "\"Nobody\"\nmin_level = 3\nresets"));
}

TEST(CircleZones, AZoneOfCircleMud30BeginsWhereTheOneBelowEnds) {
  OldWorld old;
  old.replace("Nobody~\nPorchland~\n700 799", "Porchland~\n799")
      .write("zon/index", "7.zon\n6.zon\n$\n")
      .write("zon/6.zon", "#6\nBelow~\n649 10 2\nS\n$\n");
  EXPECT_THAT(old.table("circle"), StartsWith("first = 650\nlast = 799\n"));
}

TEST(CircleZones, ResetsKeepTheirOrderLimitsAndIfFlags) {
  EXPECT_THAT(
      OldWorld{}.add_resets("R 0 701 700\nO 1 700 0 701\nP 1 700 3 700\nG 0 700 2 500 Coins\n").file(),
      HasSubstr(R"(resets = [
  { monster = 700, room = 700 },  # the grocer
  { equip = 700, slot = "weapon", limit = 5, then = true },  # a ladle
  { remove = 700, room = 701 },  # a ladle
  { item = 700, room = 701, limit = 0, then = true },  # a ladle
  { put = 700, into = 700, limit = 3, then = true },  # a ladle
  { give = 700, limit = 2 },  # a ladle
])"));
}

TEST(CircleZones, ResetsAttachTriggersAndSetVariables) {
  EXPECT_THAT(OldWorld{}.add_resets("T 1 0 700 -1\nV 0 2 4 701 mood very glum\n").file(),
              AllOf(HasSubstr(R"({ trigger = 700, on = "monster", then = true })"),
                    HasSubstr(R"({ variable = "mood", value = "very glum", context = 4, room = 701 })")));
}

TEST(CircleZones, AResetThatCannotWorkIsKeptWithAWarning) {
  const OldWorld old = OldWorld{}.add_resets("M 0 755 1 700\n");
  EXPECT_THAT(old.file(), HasSubstr("{ monster = 755, room = 700 },\n"));
  EXPECT_THAT(old.warnings(),
              ElementsAre("w/zon/7.zon:8:1: warning: this reset cannot work: there is no mob 755"));
}

TEST(CircleZones, WhatIsWornInAForksPositionIsCarried) {
  EXPECT_THAT(OldWorld{}.replace("E 1 700 5 16", "E 1 700 5 22").file(),
              HasSubstr("{ give = 700, limit = 5, then = true }"));
}

TEST(CircleZones, TheMazePatchsCommandMakesAMaze) {
  EXPECT_EQ(OldWorld{}.add_resets("Z 0 0 0 0\n").table("maze"), "shape = \"rooms\"\n");
}

TEST(CircleZones, ARoomThatTheMazeWouldLeaveOutIsWarnedOf) {
  OldWorld old = OldWorld{}.add_resets("Z 0 0 0 0\n");
  ASSERT_THAT(old.warnings(), IsEmpty());
  EXPECT_THAT(old.add("wld", "#702\nCell~\n~\n7 0 0 0 0 0\nS\n").warnings(),
              ElementsAre(HasSubstr("it leaves out 1 room with none, starting with room 702")));
}

TEST(CircleSpecials, TheImmortalsBoardIsForTheStaff) {
  EXPECT_THAT(OldWorld{}.add("obj", "#3098\nboard~\na board~\n~\n~\n12 0 0\n0 0 0 0\n1 0 0\n").file(),
              HasSubstr("read_level = 31, write_level = 31, remove_level = 33"));
}

TEST(CircleRooms, FlagsGoInTheCircleTableWithoutTheServersOwnMarks) {
  EXPECT_THAT(OldWorld{}.replace("7 e 0 0 0 0", "7 aemp 0 0 0 3").table("rooms.700"),
              HasSubstr(R"(circle = { sector = "forest", flags = ["dark", "peaceful"], triggers = [700] })"));
}

TEST(CircleRooms, EachSideOfADoorIsSetAlone) {
  const OldWorld old = OldWorld{}.add_resets("D 0 700 0 2\n");
  EXPECT_THAT(old.file(), HasSubstr(R"({ door = "north", room = 700, state = "locked" })"));
  EXPECT_THAT(old.table("rooms.700"), HasSubstr(R"(door = { state = "open" })"));
  EXPECT_THAT(old.table("rooms.701"), HasSubstr("exits.south = \"700\"\n"));
}

TEST(CircleRooms, ADoorKeepsItsWordsKeyAndKind) {
  EXPECT_THAT(
      OldWorld{}.replace("door~\n1 -1 701", "gate iron old~\n4 700 701").table("rooms.700"),
      HasSubstr(
          R"({ name = "gate", keywords = "iron old", state = "open", key = "700", pickproof = true, hidden = true })"));
}

TEST(CircleRooms, ADoorWhoseKeyDoesNotExistCanBePicked) {
  for (const char* exit : {"1 0 701", "1 755 701"})
    EXPECT_THAT(OldWorld{}.replace("1 -1 701", exit).table("rooms.700"),
                HasSubstr(R"({ state = "open", keyhole = true })"));
}

TEST(CircleRooms, AnExitToNowhereCanBeLookedAt) {
  EXPECT_THAT(OldWorld{}.replace("1 -1 701", "0 -1 -1").table("rooms.700.details"),
              HasSubstr("north = \"A door.\""));
}

TEST(CircleRooms, Room0IsARoomOnlyInTheOlderLayout) {
  const auto leading_to_0 = [](OldWorld old) {
    return old.replace("0 0 700", "0 0 0").add("wld", "#0\nVoid~\n~\n0 0 0\nS\n").table("rooms.701");
  };
  EXPECT_THAT(leading_to_0(OldWorld{}.as_classic()), HasSubstr("exits.south = \"0\""));
  EXPECT_THAT(leading_to_0(OldWorld{}), Not(HasSubstr("exits")));
}

TEST(CircleMobs, AMobKeepsItsOwnNumbers) {
  EXPECT_EQ(OldWorld{}.replace("1d4+0", "1d4+2").table("monsters.700"), R"(name = "the grocer"
keywords = "grocer"
presence = "A grocer waits."
description = "He is patient."
level = 5
hp = "2d6-1"
damage = "1d4"
gold = 10
experience = 100
stats = { ac = 40, damroll = 2, hitroll = 5, sex = 1 }
circle = { flags = ["sentinel"] }
)");
}

TEST(CircleMobs, DiceWithNoSidesAreTheirBonus) {
  EXPECT_THAT(OldWorld{}.replace("2d6+-1 1d4+0", "0d0+10 1d0+0").file(), HasSubstr("hp = 10\ndamage = 0\n"));
}

TEST(CircleMobs, AMobHasAHitPointAtLeast) {
  EXPECT_THAT(OldWorld{}.replace("2d6+-1", "1d1+-57").file(), HasSubstr("hp = 1\n"));
}

TEST(CircleMobs, AbilitiesAreStatsWithinTbaMudsLimits) {
  EXPECT_THAT(OldWorld{}
                  .replace("b 0 0 S", "b 0 -350 E")
                  .replace("8 8 1\n", "8 8 0\nStr: 40\nDex: 11\nSavingRod: 3\nE\n")
                  .file(),
              HasSubstr("stats = { ac = 40, alignment = -350, hitroll = 5, saving_rod = 3, str = 25 }"));
}

TEST(CircleMobs, ASleepingWimpyHelperKeepsWhatHoldsItBackFromAFight) {
  EXPECT_THAT(
      OldWorld{}.replace("b 0 0 S", "dfhm 0 0 S").replace("8 8 1", "4 4 1").file(),
      HasSubstr(
          R"({ flags = ["aggressive", "wimpy", "helper"], position = "sleeping", usual_position = "sleeping" })"));
}

TEST(CircleMobs, AffectsAreOneBitHigherInTbaMudsLayout) {
  for (const char* head : {"0 h 0 S", "0 0 0 0 i 0 0 0 0 S"})
    EXPECT_THAT(OldWorld{}.replace("b 0 0 S", head).file(), HasSubstr(R"({ affects = ["sanctuary"] })"));
}

TEST(CircleMobs, AMobInTheOlderLayoutLosesWhatTbaMudTakesFromIt) {
  EXPECT_THAT(OldWorld{}.replace("b 0 0 S", "fijks lov 0 S").file(),
              HasSubstr(R"(circle = { flags = ["aggressive"] })"));
}

TEST(CircleObjects, AnObjectKeepsItsOwnNumbers) {
  EXPECT_THAT(OldWorld{}
                  .replace("5 0 an", "5 gjmq an")
                  .replace("2 30 0\n", "40 30 7 34 2\nA\n18 2\nA\n18 1\nA\n13 -5\n")
                  .table("items.700"),
              HasSubstr(R"(heft = 40
value = 30
stats = { health = -5, hitroll = 3 }
circle = { type = "weapon", values = [0, 1, 6, 3], flags = ["magic", "no_sell"], wear = ["weapon"], bars = ["good", "mage"], level = 34, rent = 7, timer = 2 }
)"));
}

TEST(CircleObjects, AScrollKeepsItsSpellsUnderTbaMudsNumbers) {
  EXPECT_THAT(OldWorld{}.replace("5 0 an\n0 1 6 3", "2 0 a\n201 42 201 0").file(),
              HasSubstr(R"({ type = "scroll", values = [201, 42, 52] })"));
}

TEST(CircleObjects, AVesselWeighsMoreThanItsDrink) {
  EXPECT_THAT(OldWorld{}.replace("5 0 an\n0 1 6 3", "17 0 a\n20 20 0 0").file(), HasSubstr("heft = 25\n"));
}

TEST(CircleObjects, WhatHasNoTakeBitIsFixed) {
  EXPECT_THAT(OldWorld{}.replace("5 0 an", "12 0 0").file(), HasSubstr("fixed = true\n"));
}

TEST(CircleObjects, AnActionTextIsNotADescription) {
  EXPECT_THAT(OldWorld{}.replace("lies here.~\n~", "lies here.~\n$n recites.\n~").table("items.700"),
              AllOf(HasSubstr(R"(action = "$n recites.")"), Not(HasSubstr("description"))));
}

TEST(CircleTexts, APictureAfterProseStaysAsWritten) {
  const OldWorld old = OldWorld{}.replace("It says go away.\n",
                                          "   The mat is worn thin, but a sign has been woven into the "
                                          "middle of\nit, like this:\n    o o\n     T\n    ooo\n");
  EXPECT_EQ(old.table("rooms.700.details"), R"(mat = """
The mat is worn thin, but a sign has been woven into the middle of it, like this:
    o o
     T
    ooo"""
)");
}

TEST(CircleTexts, ATableKeepsItsLines) {
  EXPECT_THAT(OldWorld{}.replace("It says go away.\n", "Bread     3\nAle      12\n").file(),
              HasSubstr("\n Bread     3\n Ale      12\"\"\""));
}

TEST(CircleTexts, ColorsBecomeOursAndBracesStayBraces) {
  EXPECT_THAT(OldWorld{}.table("rooms.700"),
              StartsWith("title = \"The {bright_red}Red{plain} Porch\"\ndescription = \"A porch {{of sorts}. "
                         "#1 in town.\""));
}

TEST(CircleTexts, AForksAmpersandsAreColorsToo) {
  EXPECT_THAT(OldWorld{}.replace("@RRed@n", "&rRed&n & Old").file(),
              HasSubstr("The {red}Red{plain} & Old Porch"));
}

TEST(CircleTexts, ANameHoldsNoColors) {
  EXPECT_THAT(OldWorld{}.replace("a ladle~", "A @gladle@n~").table("items.700"),
              StartsWith("name = \"a ladle\""));
}

TEST(CircleTexts, CurlyQuotesOfWindowsAreKept) {
  EXPECT_THAT(OldWorld{}.replace("A porch", "Ada\x92s porch").file(), HasSubstr("Ada’s porch"));
}

TEST(CircleTexts, OneShortWordWithAnAccentIsKept) {
  OldWorld old;
  old.add("obj", "#701\ncup~\nCaf\xE9~\nA cup lies here.~\n~\n12 0 a\n0 0 0 0\n1 1 0\n");
  EXPECT_THAT(old.file(), HasSubstr("\"Café\""));
}

TEST(CircleTexts, AFileInUtf8IsReadBesideOneInAnOldEncoding) {
  OldWorld old;
  old.replace("A porch", "Zoë’s porch");
  old.add("obj", "#701\ncup~\nAda\x92s cup~\nA cup lies here.~\n~\n12 0 a\n0 0 0 0\n1 1 0\n");
  EXPECT_THAT(old.file(), AllOf(HasSubstr("Zoë’s porch"), HasSubstr("Ada’s cup")));
}

TEST(CircleTexts, AFileThatBuildersSavedInTwoEncodingsKeepsEveryLetter) {
  OldWorld old;
  old.add("obj", "#701\ncup~\nAda\x92s cup~\nZoë’s cup lies here.~\n~\n12 0 a\n0 0 0 0\n1 1 0\n");
  EXPECT_THAT(old.file(), AllOf(HasSubstr("Ada’s cup"), HasSubstr("Zoë’s cup")));
}

TEST(CircleTexts, AFileInUtf16IsRead) {
  std::string index = "\xFF\xFE";
  for (const char letter : std::string_view{"7.wld\r\n$\r\n"}) index.append({letter, '\0'});
  EXPECT_EQ(OldWorld{}.write("wld/index", index).imported().files, OldWorld{}.imported().files);
}

TEST(CircleTexts, LineEndsOfDosMakeNoDifference) {
  EXPECT_EQ(OldWorld{}.replace("\n", "\r\n").imported().files, OldWorld{}.imported().files);
}

TEST(CircleTexts, AnOlderWorldEndsATextAtItsFirstTilde) {
  for (const char* end : {"go away.\n~.", "go away.\n~ words", "go away.\n~ "})
    EXPECT_EQ(OldWorld{}.replace("go away.\n~", end).imported().files, OldWorld{}.imported().files) << end;
}

TEST(CircleTexts, AnObjectsTextThatEndsEarlyDoesNotSwallowTheNext) {
  const OldWorld old =
      OldWorld{}.add("obj", "E\nladle~\nBent.\n~.\n#701\npot~\na pot~\n~\n~\n12 0 a\n0 0 0 0\n1 1 0\n");
  EXPECT_THAT(old.table("items.701"), StartsWith("name = \"a pot\""));
  EXPECT_THAT(old.warnings(),
              ElementsAre(StartsWith("w/obj/7.obj:12:1: warning: this text was ended at its first ~")));
}

TEST(CircleTexts, ATildeInsideALineIsKeptWhereThatFits) {
  EXPECT_THAT(OldWorld{}.replace("Inside~", "In ~ side~").table("rooms.701"),
              StartsWith("title = \"In ~ side\""));
}

TEST(CircleShops, AShopKeepsItsRatesWantsAndLines) {
  EXPECT_EQ(OldWorld{}
                .replace("1.1\n0.5\nWEAPON", "0.9\n1.2\nLIQ CONTAINER ; a note\n9leather")
                .table("circle.shops.700"),
            R"(keeper = 700
rooms = [700]
produces = [700]
buys = ["drink", "armor leather"]
markup = 90
buyback = 120
unstocked = "None."
not_carried = "No."
unwanted = "Not that."
cannot_pay = "Broke."
unaffordable = "Short."
sold = "$price coins."
bought = "Here, $price."
)");
}

TEST(CircleShops, AShopKeepsItsHours) {
  EXPECT_THAT(OldWorld{}.replace("0\n28\n0\n0", "6\n12\n14\n20").file(),
              HasSubstr("hours = [6, 12, 14, 20]"));
}

TEST(CircleQuests, AQuestKeepsItsGoalAndRewards) {
  EXPECT_THAT(OldWorld{}.table("circle.quests.700"), HasSubstr(R"(giver = 700
goal = "find_room"
target = 701
min_level = 2
max_level = 9
repeats = true
points = 5
penalty = 1
gold = 10
experience = 20
)"));
}

TEST(CircleTriggers, TriggersComeOverByteForByte) {
  const std::string triggers = "#700\nOdd~\n2 g 100\n~\n* @Ra note \n\n\tif %a% ~ b\n#5\nend\n~\n$~\n";
  EXPECT_EQ(OldWorld{}.write("trg/7.trg", triggers).file("7.trg"), triggers);
}

TEST(CircleTriggers, ATriggerGoesToTheZoneThatItsNumberFallsIn) {
  OldWorld old;
  old.write("zon/index", "7.zon\n8.zon\n$\n").write("zon/8.zon", "#8\nBeyond~\n800 899 10 2\nS\n$\n");
  EXPECT_EQ(old.add("trg", "#801\nFar~\n2 g 100\n~\nhalt\n~\n").file("8.trg"),
            "#801\nFar~\n2 g 100\n~\nhalt\n~\n$~\n");
}

TEST(CircleTriggers, TheReportCountsTheRoomsThatATeleporterOpens) {
  OldWorld old;
  old.add("wld", "#702\nIsland~\n~\n7 0 0 0 0 0\nS\n#703\nMoon~\n~\n7 0 0 0 0 0\nS\n")
      .add("trg", "#701\nTeleporter~\n1 c 3\nrub~\nset isle 702\n%teleport% %actor% %isle%\n~\n")
      .add("obj", "T 701\n");
  EXPECT_THAT(old.imported().report, Contains(AllOf(HasSubstr("exits lead to 2 "), HasSubstr("about 3 "))));
}

TEST(CircleSpecials, AGuildmasterOfTheStockWorldTrains) {
  EXPECT_THAT(OldWorld{}.add_mob(3020, "guildmaster", "0 0 0 S").table("monsters.3020"),
              HasSubstr("trainer = true"));
}

TEST(CircleSpecials, AForksOtherMobOfThatNumberDoesNot) {
  EXPECT_THAT(OldWorld{}.add_mob(3020, "rat", "0 0 0 S").table("monsters.3020"), Not(HasSubstr("trainer")));
}

TEST(CircleSpecials, ABoardThatSaysItIsNotWorkingWorks) {
  EXPECT_THAT(OldWorld{}
                  .add("obj",
                       "#701\nboard~\na board~\n~\n~\n12 0 0\n0 0 0 0\n1 0 0\nE\nboard~\nSorry, this board "
                       "is not working.\n~\n")
                  .file(),
              AllOf(HasSubstr(R"(circle = { special = "board" })"), Not(HasSubstr("not working"))));
}

TEST(CircleSpecials, ADeathTrapIsADump) {
  EXPECT_THAT(OldWorld{}.replace("7 e 0", "7 b 0").table("rooms.700"), HasSubstr(R"(special = "dump")"));
}

TEST(CircleSpecials, AGuildGuardOfCircleMudGetsATrigger) {
  const OldWorld old = OldWorld{}.as_classic().add_mob(3024, "guard", "ab 0 0 S");
  EXPECT_THAT(old.table("monsters.3024"), HasSubstr("triggers = [1]"));
  EXPECT_THAT(old.file("7.trg"), StartsWith("#1\nGuards the mages' guild~"));
}

TEST(CircleSpecials, AMobWhoseRoutineIsLostIsReported) {
  EXPECT_THAT(OldWorld{}.add_mob(3105, "mayor", "ab 0 0 S").imported().report,
              Contains(AllOf(HasSubstr("1 mobs' routines in C"), HasSubstr("w/mob/7.mob:12"))));
}

TEST(CircleRules, AWorldWithNoTempleStartsInItsLowestFitRoom) {
  EXPECT_THAT(OldWorld{}.add("wld", "#1\nLimbo~\n~\n0 0 0\nD4\n~\n~\n0 -1 701\nS\n").file("rules.toml"),
              HasSubstr("\nstart_room = 700\n"));
}

TEST(CircleSocials, TbaMudsSocialsKeepTheirCodes) {
  EXPECT_EQ(OldWorld{}
                .write("../misc/socials.new",
                       "~nod no 1 8 5 2\nYou nod.\n$n nods.\nAt $M.\n#\n@RAt you.@n\nWho?\n#\n#\n#\n#\n#\nAt "
                       "$p.\n#\n\n$\n")
                .file("socials.toml"),
            R"(name = "Socials"

[circle.socials.nod]
sorts_as = "no"
position = "standing"
target_position = "resting"
hidden = true
level = 2
alone = { actor = "You nod.", others = "$n nods." }
aimed = { actor = "At $M.", target = "At you." }
not_found = "Who?"
at_item = { actor = "At $p." }
)");
}

TEST(CircleSocials, CircleMudsSocialsMayStopShort) {
  EXPECT_EQ(OldWorld{}
                .write("../misc/socials", "hum 0 0\nHm.\n$n hums.\n#\n\nsigh 0 0\nAh.\n#\n#\n\n$\n")
                .file("socials.toml"),
            R"(name = "Socials"

[circle.socials.hum]
alone = { actor = "Hm.", others = "$n hums." }

[circle.socials.sigh]
alone = { actor = "Ah." }
)");
}

TEST(CircleHelp, TheCreditsComeBeforeTheEntries) {
  OldWorld old;
  old.write("../text/credits", "By us.\n")
      .write("../text/help/index", "a.hlp\n$\n")
      .write("../text/help/a.hlp", "ZAP \"BIG ZAP\"\n  @RZaps.@n\n#31\n$~\n");
  EXPECT_EQ(old.file("help.toml"), R"(name = "Help"

[[help]]
words = ["credits"]
text = "By us."

[[help]]
words = ["zap", "big zap"]
role = "guide"
text = """
ZAP \"BIG ZAP\"
  {bright_red}Zaps.{plain}"""
)");
}

TEST(CircleHelp, ALongPageIsSplit) {
  std::string news;
  while (news.size() < 20'000) news += "Nothing has happened today either.\n";
  const OldWorld old = OldWorld{}.write("../text/news", news);
  EXPECT_THAT(old.file("help.toml"), HasSubstr(R"(words = ["news 2"])"));
  EXPECT_THAT(old.warnings(), ElementsAre(HasSubstr("too long for one page")));
}

TEST(CircleFlaws, AMissingFileInAnIndexIsAWarning) {
  EXPECT_THAT(OldWorld{}.replace("7.wld", "6.wld\n7.wld").warnings(),
              ElementsAre(R"(w/wld/index:1:1: warning: there is no file "6.wld" in this folder)"));
}

TEST(CircleFlaws, AnIndexCannotNameAFileElsewhere) {
  EXPECT_THAT(OldWorld{}.write("wld/../other", "#9\n").replace("7.wld", "7.wld ../other").warnings(),
              ElementsAre(HasSubstr("there is no file")));
}

TEST(CircleFlaws, AFileListedTwiceIsReadOnce) {
  EXPECT_EQ(OldWorld{}.replace("7.wld", "7.wld 7.wld").imported().files, OldWorld{}.imported().files);
}

TEST(CircleFlaws, OfANumberDefinedTwiceTheFirstIsKept) {
  const OldWorld old =
      OldWorld{}.add("wld", "#700\nAgain~\n~\n7 0 0\nS\n").add("trg", "#700\nAgain~\n2 g 1\n~\nhalt\n~\n");
  EXPECT_EQ(old.imported().files, OldWorld{}.imported().files);
  EXPECT_THAT(
      old.warnings(),
      ElementsAre("w/wld/7.wld:28:1: warning: #700 is defined twice; the one at w/wld/7.wld:1 was kept",
                  StartsWith("w/trg/7.trg:7:1: warning: #700 is defined twice")));
}

TEST(CircleFlaws, AnExitToWhatIsNoNumberLeadsNowhere) {
  EXPECT_THAT(
      OldWorld{}.replace("0 0 700", "0 0 54K9").warnings(),
      ElementsAre(R"(w/wld/7.wld:26:1: warning: "54K9" is not a room's number, so this exit leads nowhere)"));
}

TEST(CircleFlaws, AnExitToAMissingRoomLeadsNowhere) {
  EXPECT_THAT(OldWorld{}.replace("0 0 700", "0 0 755").warnings(),
              ElementsAre("w/wld/7.wld:26:1: warning: there is no room 755, so this exit leads nowhere"));
}

TEST(CircleFlaws, AFileWithNoEndMarkIsRead) {
  const OldWorld old = OldWorld{}.replace("2 30 0\n$\n", "2 30 0\n");
  EXPECT_EQ(old.imported().files, OldWorld{}.imported().files);
  EXPECT_THAT(old.warnings(),
              ElementsAre(StartsWith("w/obj/7.obj:8:1: warning: this file does not end with $")));
}

TEST(CircleFlaws, WhatAForkAddsToARoomIsCounted) {
  const world::Imported forked =
      OldWorld{}.replace("E\nmat~", "O\nSome portal.\n$n steps through.~\n0 0 100\nE\nmat~").imported();
  EXPECT_EQ(forked.files, OldWorld{}.imported().files);
  EXPECT_THAT(forked.report,
              Contains("       1 blocks that a fork has added to rooms, first at w/wld/7.wld:12"));
}

TEST(CircleFlaws, ATriggerMayBeAttachedBeforeTheEndOfARoom) {
  EXPECT_EQ(OldWorld{}.replace("S\nT 700", "T 700\nS").file(), OldWorld{}.file());
}

TEST(CircleFlaws, AQuestInAnotherLayoutIsLeftOut) {
  EXPECT_THAT(OldWorld{}.replace("5 1 2 9 -1 -1 1", "5 1").warnings(),
              ElementsAre(AllOf(StartsWith("w/qst/7.qst:11:1"), HasSubstr("it was left out"))));
}

TEST(CircleFlaws, ARoomCutShortInAForksBlockIsRefused) {
  EXPECT_THAT(OldWorld{}.replace("S\nT 700", "O\n1 2").refusal(),
              StartsWith("w/wld/7.wld:18:1: error: expected D and"));
}

TEST(CircleFlaws, EveryAmbiguousFaultIsListedInOneRun) {
  OldWorld old;
  old.add_resets("M 0 700\nO 0 x\n")
      .replace("1 -1 701", "1 -1")
      .replace("0 0 700\n", "north\n")
      .replace("2d6+-1", "many");
  EXPECT_EQ(old.refusal(), R"(w/zon/7.zon:8:1: error: expected 4 numbers after M, but found "M 0 700"
w/zon/7.zon:9:1: error: expected 4 numbers after O, but found "O 0 x"
w/wld/7.wld:11:1: error: expected an exit's door, key and target, but found "1 -1"
w/wld/7.wld:26:1: error: expected an exit's door, key and target, but found "north"
w/mob/7.mob:9:1: error: expected dice such as 2d6+10, but found "5 15 4 many 1d4+0")");
}

}  // namespace riffle::test
