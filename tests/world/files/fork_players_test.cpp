// A fork's own flags and boards in the files of its players.

#include "tests/world/files/old_files.hpp"

namespace riffle::test::old_files {

TEST(ForkPlayers, TheFlagsOfACharacterMeanWhatTheOwnerSays) {
  const OldGame game =
      game_of({{"../fork.toml",
                "player_flags.0 = 'none'\nplayer_flags.20 = 'thief'\n"
                "preferences.40 = 'brief'\naffects.23 = 'flying'\n"},
               {kAda, character_file("Ada", 1, "Act : au 0 0 0\nPref: 0 i 0 0\nAff : x 0 0 0\n")}});
  const OldCharacter& ada = game.characters.at(0);
  EXPECT_EQ(ada.flags, world::EnumSet<OldFlag>{OldFlag::thief});
  EXPECT_TRUE(ada.preferences.has(OldPreference::brief));
  EXPECT_EQ(ada.affects, world::circle::Affects{world::circle::Affect::flying});
}

TEST(ForkPlayers, AFlagThatCannotBePlacedIsAskedAbout) {
  EXPECT_THAT(game_of({{kAda, character_file("Ada", 1, "Act : u 0 0 0\n")}}).remarks.questions(),
              ElementsAre(HasSubstr("fork.toml"), StartsWith(R"(  player_flags.20 = "none")")));
}

TEST(ForkPlayers, AnItemIsWornWhereTheForksCodeSays) {
  const OldGame game =
      game_of({{"../src/structs.h", "#define WEAR_LIGHT 0\n#define WEAR_EAR 3\n#define WEAR_WIELD 20\n"},
               {"plrobjs/A-E/ada.objs", "1 0 0 0 0 0\n#700\nLoc : 21\n\n$~\n"}});
  EXPECT_EQ(game.characters.at(0).items.at(0).worn_on, world::Slot::weapon);
}

TEST(ForkPlayers, ABoardsFileGoesToTheItemThatTheOwnerNames) {
  const OldGame game = game_of({{"fork.toml", "objects.2009 = { routine = 'board', file = 'clan.notes' }"},
                                {"etc/clan.notes", binary(4, {0})}});
  EXPECT_THAT(game.boards, ElementsAre(Field(&OldBoard::item, 2009)));
}

TEST(ForkPlayers, AMistakeInTheForksFileStopsTheImport) {
  EXPECT_THROW(game_of({{"fork.toml", "player_flags.20 = 'theif'"}}), world::ImportError);
}

}  // namespace riffle::test::old_files
