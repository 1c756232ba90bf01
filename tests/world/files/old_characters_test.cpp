#include "tests/world/files/old_files.hpp"
#include "world/base/words.hpp"

namespace riffle::test::old_files {
namespace {

using world::circle::Affect;
using world::circle::Affects;
using Cause = OldAbsentee::Cause;

OldCharacter ada_with(std::string_view lines) {
  const OldGame game = game_of({{kAda, character_file("Ada", 1, lines)}});
  EXPECT_THAT(remarks_of(game), IsEmpty());
  return game.characters.at(0);
}

auto named(const std::string& name) { return Field(&OldCharacter::name, name); }
auto absent(const std::string& name, Cause cause) {
  return AllOf(Field(&OldAbsentee::name, name), Field(&OldAbsentee::cause, cause));
}

TEST(OldCharacters, HaveTheirTexts) {
  const OldCharacter ada = ada_with(
      "Titl: \tRthe Red: a weaver\nDesc:\nTall.\n\n* Gold: 5\n~\nPfIn: lands.\nPfOt: flies off.\nHost: "
      "example.com\n");
  EXPECT_EQ(ada.password, "hunter22");
  EXPECT_EQ(ada.title, "\tRthe Red: a weaver");
  EXPECT_EQ(ada.description, "Tall.\n\n* Gold: 5\n");
  EXPECT_EQ(ada.poof_in, "lands.");
  EXPECT_EQ(ada.poof_out, "flies off.");
  EXPECT_EQ(ada.host, "example.com");
}

TEST(OldCharacters, HaveTheirNumbers) {
  const OldCharacter ada = ada_with(
      "Sex : 2\nClas: 3\nLevl: 4\nAlin: -5\nHite: 6\nWate: 7\nMana: 8/9\nMove: 10/11\nStr : 18/50\nInt : "
      "12\nWis : 13\n"
      "Dex : 14\nCon : 15\nCha : 16\nAc  : 17\nHrol: 19\nDrol: 20\nThr1: 21\nThr5: 22\nLern: 23\nHung: "
      "24\nThir: -1\n"
      "Drnk: 1\nWimp: 25\nRoom: 26\nFrez: 27\nInvs: 28\nBadp: 29\nPage: 30\nScrW: 31\n");
  const std::vector read{ada.sex,
                         ada.class_number,
                         ada.level,
                         ada.alignment,
                         ada.height,
                         ada.weight,
                         ada.mana.now,
                         ada.mana.most,
                         ada.moves.now,
                         ada.moves.most,
                         ada.strength,
                         ada.strength_percent,
                         ada.intelligence,
                         ada.wisdom,
                         ada.dexterity,
                         ada.constitution,
                         ada.charisma,
                         ada.armor_class,
                         ada.hitroll,
                         ada.damroll,
                         ada.saving_throws[0],
                         ada.saving_throws[4],
                         ada.practices,
                         ada.hunger,
                         ada.thirst,
                         ada.drunkenness,
                         ada.wimpy,
                         ada.load_room,
                         ada.frozen_by_level,
                         ada.invisibility_level,
                         ada.bad_passwords,
                         ada.page_length,
                         ada.screen_width};
  EXPECT_EQ(read, (std::vector{2,  3,  4,  -5, 6,  7,  8,  9,  10, 11, 18, 50, 12, 13, 14, 15, 16,
                               17, 19, 20, 21, 22, 23, 24, -1, 1,  25, 26, 27, 28, 29, 30, 31}));
}

TEST(OldCharacters, KeepEveryCoinAndTimesPast2038) {
  const OldCharacter ada = ada_with(
      "Gold: 2140000000\nBank: 2140000001\nExp : 3\nBrth: 4\nLast: 2200000000\nPlyd: 6\nLmot: 7\nLnew: 8\n");
  EXPECT_THAT((std::vector{ada.gold, ada.bank, ada.experience, ada.born, ada.last_login, ada.seconds_played,
                           ada.read_motd, ada.read_news}),
              ElementsAre(2'140'000'000, 2'140'000'001, 3, 4, 2'200'000'000, 6, 7, 8));
}

TEST(OldCharacters, HaveTheirFlags) {
  const OldCharacter ada = ada_with("Act : ch 0 0 0\nAff : u 0 0 0\nPref: aA b 0 0\n");
  EXPECT_THAT(ada.flags.members(), ElementsAre(OldFlag::frozen, OldFlag::site_ok));
  EXPECT_EQ(ada.affects, Affects{Affect::hiding});
  EXPECT_TRUE(ada.preferences.has(OldPreference::brief));
  EXPECT_TRUE(ada.preferences.has(OldPreference::auto_loot));
  EXPECT_TRUE(ada.preferences.has(OldPreference::auto_door));
  EXPECT_FALSE(ada.preferences.has(OldPreference::auto_key));
}

TEST(OldCharacters, HaveTheirSkillsQuestsAndTriggers) {
  const OldCharacter ada = ada_with(
      "Qstp: 5\nQcnt: 2\nQest:\n100\n0\n65535\nQcur: 101\nTrig: 7\nTrig: 8\nSkil:\n1 95\n132 36\n0 0\n");
  EXPECT_THAT(ada.skills, ElementsAre(Pair(1, 95), Pair(132, 36)));
  EXPECT_THAT(ada.finished_quests, ElementsAre(100, 0));
  EXPECT_THAT((std::vector{ada.quest_points, ada.quest_counter, ada.quest}), ElementsAre(5, 2, 101));
  EXPECT_THAT(ada.triggers, ElementsAre(7, 8));
}

TEST(OldCharacters, HaveTheirSpellsInForce) {
  const OldCharacter ada = ada_with("Affs:\n4 2 -4 18 2 0 0 0\n0 0 0 0 0 0 0 0\n");
  ASSERT_THAT(ada.spells, SizeIs(1));
  EXPECT_EQ(ada.spells[0].spell, 4);
  EXPECT_EQ(ada.spells[0].hours, 2);
  EXPECT_EQ(ada.spells[0].bonus.stat, "hitroll");
  EXPECT_EQ(ada.spells[0].bonus.amount, -4);
  EXPECT_EQ(ada.spells[0].affects, Affects{Affect::blind});
}

TEST(OldCharacters, FromOlderTbaMudHaveTheIndexOfASpellsBit) {
  EXPECT_EQ(ada_with("Act : 0 0 0 0\nAffs:\n36 2 0 0 8\n0 0 0 0 0\n").spells.at(0).affects,
            Affects{Affect::sanctuary});
}

TEST(OldCharacters, HaveTheirAliasesAndVariables) {
  const OldCharacter ada =
      ada_with("Alis: 2\n *x\n look\n0\nk\nkick $1;flee\n1\nVars: 2\nriddle 7  the moon\nempty 0 \n");
  EXPECT_THAT(ada.aliases,
              ElementsAre(testing::FieldsAre("*x", "look"), testing::FieldsAre("k", "kick $1;flee")));
  EXPECT_THAT(ada.variables,
              ElementsAre(testing::FieldsAre("riddle", 7, "the moon"), testing::FieldsAre("empty", 0, "")));
}

TEST(OldCharacters, UseTheFileOfVariablesOnlyIfTheyHaveNoOthers) {
  const OldGame game = game_of({{kBram, character_file("Bram", 2, "Vars: 1\nfresh 0 1\n")},
                                {"plrvars/A-E/ada.mem", "stale 0 1\n"},
                                {"plrvars/A-E/bram.mem", "stale 0 1\n"}});
  EXPECT_THAT(game.characters.at(0).variables, ElementsAre(Field(&OldVariable::name, "stale")));
  EXPECT_THAT(game.characters.at(1).variables, ElementsAre(Field(&OldVariable::name, "fresh")));
}

TEST(OldCharacters, BuildOnlyIfTheyAreStaff) {
  EXPECT_EQ(ada_with("Levl: 31\nOlc : 30\n").olc_zone, 30);
  EXPECT_EQ(ada_with("Levl: 30\nOlc : 0\n").olc_zone, std::nullopt);
  const OldCharacter chief = ada_with("Levl: 31\nOlc : 666\n");
  EXPECT_TRUE(chief.builds_everywhere);
  EXPECT_EQ(chief.olc_zone, std::nullopt);
}

TEST(OldCharacters, NeverHungerIfTheyAreStaffButDoAsAForksHighMortals) {
  EXPECT_EQ(ada_with("Levl: 31\n").hunger, -1);
  EXPECT_EQ(ada_with("Levl: 50\nHung: 7\nSkil:\n0 0\n").hunger, 7);
}

TEST(OldCharacters, ReadAlikeAfterAnEditorOnWindows) {
  const std::string saved =
      "\xEF\xBB\xBF" + world::replaced(character_file("Ada", 1, "Desc:\nTall.\n~\nGold: 5"), "\n", "\r\n");
  const OldGame game = game_of({{kAda, saved}});
  EXPECT_THAT(remarks_of(game), IsEmpty());
  EXPECT_EQ(game.characters.at(0).password, "hunter22");
  EXPECT_EQ(game.characters.at(0).description, "Tall.\n");
  EXPECT_EQ(game.characters.at(0).gold, 5);
}

TEST(OldCharacters, InLatin1AreDecodedButForTheirPassword) {
  const OldGame game = game_of(
      {{kAda, "Name: Ada\r\nPass: s\xE9same\r\nTitl: of the caf\xE9\r\nId  : 1\r\n"}}, "windows-1252");
  EXPECT_EQ(game.characters.at(0).title, "of the café");
  EXPECT_EQ(game.characters.at(0).password, "s\xE9same");
}

TEST(OldCharacters, ComeOverWithAWarningIfTheEncodingIsWrong) {
  const OldGame game = game_of({{kAda, character_file("Ada", 1, "Titl: caf\xE9\n")}}, "UTF-8");
  EXPECT_THAT(game.characters, SizeIs(1));
  EXPECT_THAT(remarks_of(game), ElementsAre(AllOf(HasSubstr("ada.plr:5:"), HasSubstr("not in UTF-8"))));
}

TEST(OldCharacters, CountAForksTagsAndPassOverTheirLines) {
  const std::string more = "Race: 3\nFeat:\n1 2\n0 0\nGold: 5\n";
  const OldGame game =
      game_of({{kAda, character_file("Ada", 1, more)}, {kBram, character_file("Bram", 2, more)}});
  EXPECT_EQ(game.characters.at(1).gold, 5);
  EXPECT_THAT(remarks_of(game), IsEmpty());
  EXPECT_THAT(game.remarks.omissions(),
              ElementsAre(HasSubstr("2 characters' \"Feat\""), HasSubstr("2 characters' \"Race\"")));
}

TEST(OldCharacters, ThatAreDamagedAreNamedWithTheirLineAndTheOthersComeOver) {
  const std::map<std::string, std::string> faults{
      {"Gold: lots\n", "5:1: error: expected a number after \"Gold\""},
      {"Mana: 5\n", "5:1: error: expected numbers such as 18/50 after \"Mana\""},
      {"Skil:\n1 95\n", "6:1: error: expected a skill's number and percent, or 0 0, but the file ends"},
      {"Affs:\n1 2\n", "6:1: error: expected the numbers of a spell in force, or zeros"},
      {"Qest:\nGold: 5\n", "6:1: error: expected a quest's number, or 65535"},
      {"Alis: 2000000000\n a\n", "6:1: error: expected an alias's type, which is 0 or 1, but the file ends"},
      {"Vars: 2000000000\n", "5:1: error: expected a variable, but the file ends"},
      {"Desc:\nTall.\n", "6:1: error: this text has no closing ~"}};
  for (const auto& [lines, fault] : faults) {
    const OldGame game = game_of({{kBram, character_file("Bram", 2, lines)}});
    EXPECT_THAT(game.characters, ElementsAre(named("Ada")));
    EXPECT_THAT(game.absentees, ElementsAre(absent("Bram", Cause::damaged)));
    EXPECT_THAT(remarks_of(game),
                ElementsAre(fmt::format("lib/{}:{}, so Bram does not come over", kBram, fault)));
  }
}

TEST(OldCharacters, WhoseFileEndsEarlyComeOverWithAWarning) {
  const OldGame game =
      game_of({{kAda, character_file("Ada", 1, "Levl: 5\nAct : 0 0 0 0\nAff : 0 0 0 0\nPref: 0 0 0 0\n")},
               {kBram, "Name: Bram\nPass: x\nLevl: 31\nId  : 2\n"}});
  EXPECT_THAT(game.characters, SizeIs(2));
  EXPECT_THAT(remarks_of(game), ElementsAre(HasSubstr("ada.plr:8:1: warning: this file has no \"Skil\""),
                                            HasSubstr("bram.plr:4:1: warning: this file has no \"Hit\"")));
}

TEST(OldCharacters, NeedANameAndAPassword) {
  EXPECT_THAT(remarks_of(game_of({{kBram, ""}})), ElementsAre(HasSubstr("no \"Name\"")));
  EXPECT_THAT(remarks_of(game_of({{kBram, "Name: Bram\nPass: \n"}})), ElementsAre(HasSubstr("no \"Pass\"")));
}

TEST(OldCharacters, NeverHaveAPasswordQuotedInAFault) {
  const OldGame game = game_of({{kBram, "Name: Bram\nSkil:\nPass: hunter22\n"}});
  EXPECT_THAT(remarks_of(game), ElementsAre(AllOf(HasSubstr("bram.plr:3:"), Not(HasSubstr("hunter22")))));
}

TEST(OldCharacters, WhoseFileCannotBeOpenedLeaveTheOthersWhole) {
  const OldFiles files{{kAda, character_file("Ada", 1)}, {kBram, ""}};
  OldLib lib = old_lib_of(files);
  lib.read = [read = lib.read](const std::string& path) {
    if (path == kBram) throw std::runtime_error("Permission denied");
    return read(path);
  };
  const OldGame game = read_old_game(lib);
  EXPECT_THAT(game.characters, ElementsAre(named("Ada")));
  EXPECT_THAT(game.absentees, ElementsAre(absent("Bram", Cause::damaged)));
  EXPECT_THAT(remarks_of(game), ElementsAre(HasSubstr("Permission denied")));
}

TEST(OldRoster, LeavesOutTheDeletedByEitherMark) {
  const OldGame game =
      game_of({{"plrfiles/index", "1 ada 1 0 0\n2 bram 1 a 0\n3 cora 1 0 0\n4 dan 1 a 0\n~\n"},
               {kBram, character_file("Bram", 2)},
               {"plrfiles/A-E/cora.plr", character_file("Cora", 3, "Act : k 0 0 0\n")}});
  EXPECT_THAT(game.characters, ElementsAre(named("Ada")));
  EXPECT_THAT(game.absentees, ElementsAre(absent("Bram", Cause::deleted), absent("Cora", Cause::deleted),
                                          absent("Dan", Cause::deleted)));
  EXPECT_THAT(remarks_of(game), IsEmpty());
}

TEST(OldRoster, NamesTheFileThatTheIndexPromises) {
  const OldGame game = game_of({{"plrfiles/index", "1 ada 1 0 0\n2 wren 1 0 0\n~\n"}});
  EXPECT_THAT(game.absentees, ElementsAre(absent("Wren", Cause::no_file)));
  EXPECT_THAT(remarks_of(game),
              ElementsAre("lib/plrfiles/index:2:1: error: \"wren\" has no file plrfiles/U-Z/wren.plr"));
}

TEST(OldRoster, TakesAPlayerWhomTheIndexLacks) {
  const OldGame game = game_of({{"plrfiles/index", "1 ada 1 0 0\n~\n"}, {kBram, character_file("Bram", 2)}});
  EXPECT_THAT(game.characters, ElementsAre(named("Ada"), named("Bram")));
  EXPECT_THAT(remarks_of(game), ElementsAre(HasSubstr("warning: \"Bram\" is not in the index")));
}

TEST(OldRoster, KeepsOutStaffWhomTheIndexLacks) {
  const OldGame game =
      game_of({{"plrfiles/index", "1 ada 1 0 0\n~\n"}, {kBram, character_file("Bram", 2, "Levl: 34\n")}});
  EXPECT_THAT(game.characters, ElementsAre(named("Ada")));
  EXPECT_THAT(remarks_of(game), ElementsAre(HasSubstr("add the line \"2 bram 34 0 0\"")));
}

TEST(OldRoster, PrefersTheFileThatTheOldGameWouldOpen) {
  const OldGame game = game_of({{"plrfiles/A-E/ada.old.plr", character_file("Ada", 1, "Gold: 999\n")},
                                {"plrfiles/A-E/aa.plr", character_file("ADA", 1, "Gold: 999\n")}});
  EXPECT_THAT(game.characters, ElementsAre(Field(&OldCharacter::gold, 0)));
  EXPECT_THAT(game.absentees, ElementsAre(absent("ADA", Cause::duplicate), absent("Ada", Cause::duplicate)));
}

TEST(OldRoster, DoesNotPutACopyInThePlaceOfADamagedFile) {
  const OldGame game = game_of({{kBram, ""}, {"plrfiles/A-E/bram.old.plr", character_file("Bram", 2)}});
  EXPECT_THAT(game.characters, ElementsAre(named("Ada")));
  EXPECT_THAT(game.absentees, ElementsAre(absent("Bram", Cause::damaged), absent("Bram", Cause::duplicate)));
}

TEST(OldRoster, LeavesASharedIdWithTheOneWhomTheIndexNames) {
  const OldGame game =
      game_of({{"plrfiles/index", "5 ada 1 0 0\n1 bram 1 0 0\n~\n"}, {kBram, character_file("Bram", 1)}});
  ASSERT_THAT(game.characters, ElementsAre(named("Bram"), named("Ada")));
  EXPECT_EQ(game.characters[0].id, 1);
  EXPECT_NE(game.characters[1].id, 1);
  EXPECT_THAT(remarks_of(game), ElementsAre(HasSubstr("\"Ada\" has no id of their own")));
}

TEST(OldRoster, CountsItemsWhoseOwnerIsGone) {
  EXPECT_THAT(game_of({{"plrobjs/U-Z/wren.objs", "$~\n"}}).remarks.omissions(),
              ElementsAre(HasSubstr("1 files of items whose owner is gone")));
}

TEST(OldRoster, SaysWhatToDoWithAFolderThatHasNoCharactersInText) {
  const auto refuses_with = [](const char* advice) {
    return testing::ThrowsMessage<world::ImportError>(HasSubstr(advice));
  };
  EXPECT_THAT([] { read_old_game(old_lib_of({{"etc/players", junk(99)}})); },
              refuses_with("run `plrtoascii etc/players`"));
  EXPECT_THAT([] { read_old_game(old_lib_of({})); }, refuses_with("name the old game's lib folder"));
}

std::string converted_ada(std::string_view lines) {
  return fmt::format(
      "Name: Ada\nPass: AdAbCdEfGh\nLevl: 3\nLast: 5\nId  : 1\nHit : 9/12\n{}Affs:\n36 2 0 0 128\n0 0 0 0 "
      "0\n",
      lines);
}

TEST(ConvertedCharacters, HaveCircleMudsBits) {
  const OldCharacter ada = game_of({{kAda, converted_ada("Act : 4\nAff : t\n")}}).characters.at(0);
  EXPECT_THAT(ada.flags.members(), ElementsAre(OldFlag::frozen));
  EXPECT_EQ(ada.affects, Affects{Affect::hiding});
  EXPECT_EQ(ada.spells.at(0).affects, Affects{Affect::sanctuary});
}

TEST(ConvertedCharacters, GetBackTheConditionsThatTheConverterMixedUp) {
  const auto conditions = [](std::string_view lines) {
    const OldCharacter ada = game_of({{kAda, converted_ada(lines)}}).characters.at(0);
    return std::vector{ada.hunger, ada.thirst, ada.drunkenness};
  };
  EXPECT_THAT(conditions("Hung: 3\nThir: 10\nDrnk: 20\n"), ElementsAre(10, 20, 3));
  EXPECT_THAT(conditions("Hung: 0\nThir: 10\n"), ElementsAre(10, 24, 0));
}

TEST(ConvertedCharacters, NeedNoNamesInTheIndex) {
  const OldGame game =
      game_of({{kAda, converted_ada("")}, {"plrfiles/index", "1 \xF0\x7F 3 0 5\n2  3 0 5\n3 \n 3 0 5\n"}});
  EXPECT_THAT(game.characters, ElementsAre(named("Ada")));
  EXPECT_THAT(game.absentees, IsEmpty());
  EXPECT_THAT(remarks_of(game), IsEmpty());
}

TEST(ConvertedCharacters, HaveTheAliasesOfTheirOwnFileUpToAFault) {
  const OldGame game = game_of({{"plralias/A-E/ada.alias", "2\n*k\n7\nkick $1\n1\n1\nl\n"}});
  EXPECT_THAT(game.characters.at(0).aliases, ElementsAre(testing::FieldsAre("*k", "kick $1")));
  EXPECT_THAT(remarks_of(game), ElementsAre(StartsWith("lib/plralias/A-E/ada.alias:6:1: error")));
}

}  // namespace
}  // namespace riffle::test::old_files
