#pragma once

#include "world/rulesets/circle/importing/meanings.hpp"
#include "world/rulesets/circle/importing/realm.hpp"
#include "world/rulesets/circle/importing/source.hpp"
#include "world/tools/importing/given_file.hpp"

namespace riffle::world::circle_import {

/// What a routine can be bound to. These are also tables of fork.toml.
BOOST_DEFINE_FIXED_ENUM_CLASS(Holders, std::uint8_t, mobs, objects, rooms);

/// A way that a guild guard bars.
struct GuardPost {
  Vnum room = kNothing;  ///< With `kNothing`, it is wherever the guard stands.
  std::string direction;
  std::string class_id;  ///< Who may pass. With "none", only the staff do.
  auto operator<=>(const GuardPost&) const = default;
};

/// One routine on one number.
struct Assignment : Record {
  std::string routine;
  std::vector<GuardPost> posts;  ///< If a guild guard has none, it has all of the game's.
};
using Assignments = std::map<std::pair<Holders, Vnum>, Assignment>;

/// What an old game has in its C code, and not in its world's files. It is the stock game's, then what the
/// fork's `src` says, and then what the owner's fork.toml says.
struct Fork {
  Meanings meanings;

  Assignments in_code;      ///< These have their names in C. If there are none, the stock numbers are tried.
  bool has_castle = false;  ///< The code binds the routines of the king's castle.
  Assignments by_owner;
  std::map<std::string, std::string> routines_by_c_name;

  std::map<std::string, std::string> class_names{
      {"mage", "Magic User"}, {"cleric", "Cleric"}, {"thief", "Thief"}, {"warrior", "Warrior"}};
  std::set<std::string> settled_classes;  ///< Names, in lower case, that the owner need not be asked about.

  std::vector<GuardPost> posts;
  std::map<Vnum, BoardLevels> board_levels;
  std::map<std::string, Vnum> boards_by_file;

  std::vector<std::string> report;  ///< It says which files were used.
};

/// Without `given`, it looks for a fork.toml in the world's folder and in the two above that. It throws
/// `ImportError` if that file has mistakes.
Fork read_fork(const Source& source, const std::optional<GivenFile>& given);

}  // namespace riffle::world::circle_import
