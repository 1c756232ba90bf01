#pragma once

// What tbaMUD's groups add to the engine's. It is kept among the toggles of the leader, who may be alone.

#include "world/engine/state/world.hpp"

namespace riffle::world::circle {

struct GroupOptions {
  bool is_formed = false;  ///< By `group new`, so it lasts even with one member.
  bool is_open = false;
  bool is_anonymous = false;
};

/// The player themselves, if they have no other with them.
const Thing& leader_of_group(const World& world, const Thing& player);
GroupOptions options_of_group(const World& world, const Thing& player);
void set_group_options(World& world, Thing& leader, const GroupOptions& options);
bool is_in_a_group(const World& world, const Thing& creature);

}  // namespace riffle::world::circle
