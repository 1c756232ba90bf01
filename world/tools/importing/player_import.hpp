#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "world/base/units.hpp"
#include "world/tools/importing/given_file.hpp"

// What passes between the server and an importer of another game's players. The importer puts the characters
// into a `World`, and the server gives them accounts and saves both together.

namespace riffle::world {

struct PlayerImportRequest {
  std::string folder;  ///< The old game's folder of data, for messages.
  /// Gives the bytes of a file under that folder, such as `plrfiles/index`, or nothing if there is none.
  std::function<std::optional<std::string>(const std::string& path)> read;
  /// Gives the names of the files in a folder under that one, in order. A missing folder has none.
  std::function<std::vector<std::string>(const std::string& path)> list;
  std::string encoding;                     ///< If it is empty, the importer goes by the bytes.
  std::optional<GivenFile> fork_file = {};  ///< It says how the old game differs from the stock one.

  bool replaces_played = false;
  std::map<std::string, std::string> renames;  ///< The new names, by the folded old ones.
  std::chrono::sys_seconds now;
  /// Makes an account for a character who is not in the world yet, and gives its id. If the name is taken or
  /// cannot be had, it gives a sentence that says why.
  std::function<std::variant<CharacterId, std::string>(const std::string& name)> open_account;
  /// It is called often, such as with ("Reading characters", 10, 200).
  std::function<void(std::string_view doing, std::size_t done, std::size_t total)> progress;
};

/// A character who was made or replaced by this import.
struct ImportedAccount {
  CharacterId id;
  std::string password;  ///< As the old game kept it: a hash, or plain text. It must not be shown.
  std::string old_name;  ///< As the old game spelled it, whatever the name is here.
  std::chrono::sys_seconds created;
  std::chrono::sys_seconds last_login;
  std::string last_host;
  bool is_cleared = false;  ///< A ban of the kind `select` does not apply to them.
};

struct ImportedBan {
  /// Who is kept out: new characters, also those who have not been cleared, or everyone.
  enum class Scope : std::uint8_t { new_characters, uncleared, everyone };

  std::string site;  ///< Any part of a host's name or address.
  Scope scope = Scope::everyone;
  std::string by;
  std::chrono::sys_seconds since;
};

struct ImportedPlayers {
  std::vector<ImportedAccount> accounts;
  std::vector<ImportedBan> bans;
  std::vector<std::string> forbidden_words;  ///< No new name may contain one.
  /// It accounts for all but passwords, bans and forbidden words, which the server reports on.
  std::vector<std::string> report;
};

}  // namespace riffle::world
