#pragma once

// The walls that no thing passes: between guests and saved players, and around runs and closed zones.
// `relocate` refuses to move a thing through one, so whatever moves things asks here first.

#include <optional>
#include <string_view>

#include "world/engine/state/world.hpp"

namespace riffle::world {

enum class Barrier : std::uint8_t {
  guests,  ///< What a guest has held never comes to a saved player, nor the other way round.
  seal,    ///< Nothing goes into or out of a run, a closed zone or a vault.
};

/// Players pass a seal, since their things wait outside. Monsters do not.
std::optional<Barrier> barrier_between(const World& world, const Thing& thing, const Destination& to);

/// The player on whose side a creature is: itself, the one who gives it an order, or its master. Nobody's
/// for any other monster.
Claim side_of(const World& world, const Thing& creature);

inline bool is_sealed(const Level& level) { return level.is_run() || level.is_closed; }

/// The zone where a thing is. For what someone who is away carries, the one where they left the game. What is
/// in a vault is in none.
const std::string& zone_holding(const Thing& thing);

bool is_closed(const WorldDefs& defs, std::string_view zone);
/// Whether the definition with this `zone:id` is of a closed zone. Such a draft holds only in closed zones.
bool is_draft(const WorldDefs& defs, std::string_view key);
/// Whether the definition holds where the creature is.
bool holds_for(const World& world, const Thing& creature, std::string_view key);

}  // namespace riffle::world
