#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "world/base/calendar.hpp"
#include "world/engine/boundary/rows.hpp"

namespace riffle::world {

/// What makes a written room one player's. It is saved in the room's `PlaceState`.
struct House {
  CharacterId owner;
  std::vector<CharacterId> guests;  ///< In the order in which they were invited.
  SavedPlace atrium;                ///< The room outside its door.
  std::optional<Date> built;
  std::optional<Date> last_paid;
  /// If it came from another game: what `fingerprint_of_house` gave just after that.
  std::optional<std::uint64_t> as_imported;
};

}  // namespace riffle::world
