#pragma once

#include <set>
#include <string>
#include <vector>

#include "world/base/units.hpp"

// Changes to zone files, which the world asks for and the server makes.

namespace riffle::world {

/// Who someone is, as far as building goes.
struct Rights {
  std::string name;
  Role role = Role::player;
  std::set<std::string, std::less<>> zones;  ///< A zone builder's.
  CharacterId id;                            ///< Blank for the console.

  [[nodiscard]] bool cover(std::string_view zone) const {
    return role >= Role::builder || zones.contains(zone);
  }
  [[nodiscard]] bool cover_any_zone() const { return role >= Role::builder || !zones.empty(); }
};

/// One change to the text of a TOML file.
struct Splice {
  enum class Kind : std::uint8_t {
    set,
    remove,
    append,  ///< A table, to a list of them at the top of the file.
    widen,   ///< Makes a plain value a table that has it under the key in `value`. A table is left as it is.
  };

  Kind kind = Kind::set;
  std::vector<std::string> path;  ///< Keys. An element of a list goes by its number, from 0.
  std::string value;              ///< As TOML. For `append`, a line for each key.
};

/// It is answered with `HostAnswered`.
struct EditRequest {
  enum class Kind : std::uint8_t { splice, undo, create };

  Ticket ticket;
  Kind kind = Kind::splice;
  Rights author;
  std::string zone;
  std::uint64_t fingerprint = 0;  ///< Of the file that the splices are meant for.
  std::vector<Splice> splices;
  std::string report;  ///< For the author, and for the list of versions.
};

}  // namespace riffle::world
