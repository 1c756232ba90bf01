#include "world/rulesets/circle/players/reading_players.hpp"

#include "world/rulesets/circle/players/ban_files.hpp"
#include "world/rulesets/circle/players/board_file.hpp"
#include "world/rulesets/circle/players/house_files.hpp"
#include "world/rulesets/circle/players/mail_file.hpp"
#include "world/rulesets/circle/players/roster.hpp"

namespace riffle::world::circle_import {

OldGame read_old_game(const OldLib& lib) {
  OldGame game;
  const LibFiles files{lib, game.remarks};
  read_roster(files, game);
  game.letters = read_mail_file(files);
  game.boards = read_board_files(files);
  game.houses = read_house_files(files);
  game.bans = read_ban_file(files);
  game.forbidden_names = read_forbidden_names(files);
  game.encoding = files.encoding();
  return game;
}

}  // namespace riffle::world::circle_import
