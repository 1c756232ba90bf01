#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "server/accounts/names.hpp"
#include "server/config/settings.hpp"
#include "server/storage/records.hpp"
#include "world/game/game.hpp"
#include "world/tools/importing/player_import.hpp"

namespace riffle::server {

/// The accounts' side of an import of players. Call `open` for each new character, then `take`, then
/// `hash_passwords`, and last `add_to`.
class AccountImport {
 public:
  /// Says when the file of the character of that name was last written, or 0 if that is not known.
  using FileTime = std::function<std::int64_t(const std::string& old_name)>;

  AccountImport(const world::Game& game, const SavedState& saved);

  /// Gives a new id, or a sentence that says why the name cannot be had.
  std::variant<world::CharacterId, std::string> open(const std::string& name);
  /// Returns the lines of a report. It throws `std::runtime_error` if a character has got a name that cannot
  /// be had.
  std::vector<std::string> take(const std::vector<world::ImportedAccount>& imported,
                                const FileTime& time_of_file);
  /// `progress` gets how many are done and how many there are. It may be called on any thread, but by one at
  /// a time.
  void hash_passwords(const PasswordSettings& cost,
                      const std::function<void(std::size_t, std::size_t)>& progress);
  /// Names are unique at every moment, so `clearing` frees those that `batch` may give to others.
  void add_to(SaveBatch& clearing, SaveBatch& batch) const;

 private:
  struct Unhashed {
    std::size_t row = 0;  ///< In `rows_`.
    std::string kept;
  };

  [[nodiscard]] std::optional<std::string> fault_in_naming(const std::string& name,
                                                           world::CharacterId id) const;
  [[nodiscard]] AccountRow row_for(const world::ImportedAccount& imported) const;

  const world::Game& game_;
  std::map<world::CharacterId, AccountRow> saved_;
  std::vector<TokenRow> tokens_;
  LastNumbers last_;
  /// The folded names that are taken although the world has no character of that name.
  std::set<std::string> names_outside_world_;
  /// Only of those who were here before. Two who looked alike in the old game may both come.
  NameLooks looks_;
  std::vector<AccountRow> rows_;
  std::vector<Unhashed> unhashed_;
};

}  // namespace riffle::server
