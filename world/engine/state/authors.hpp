#pragma once

// Who answers for what a creature says and does. What a player orders a pet to do is that player's own act,
// so every wall that holds for a player asks here.

#include <utility>

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// The creature itself if it is a player, or the player whose order it is carrying out. Otherwise null.
inline Thing* author_of(const World& world, const Thing& creature) {
  if (creature.is_player()) return world.things.find_even_if_gone(creature.id);
  return world.ordered.pet == creature.id ? world.things.find(world.ordered.master) : nullptr;
}

/// The player whose charmed pet the creature is, or null.
Thing* master_of(const World& world, const Thing& creature);

/// While this lives, the pet acts for its master.
class UnderOrders {
 public:
  UnderOrders(World& world, const Thing& pet, const Thing& master)
      : world_(world), outer_(std::exchange(world.ordered, {pet.id, id_of(author_of(world, master))})) {}
  UnderOrders(const UnderOrders&) = delete;
  UnderOrders& operator=(const UnderOrders&) = delete;
  ~UnderOrders() { world_.ordered = outer_; }

 private:
  World& world_;
  OrderedPet outer_;
};

/// Whether the listener wants nothing from that character. Nobody can ignore an admin.
bool ignores(const World& world, const Thing& listener, CharacterId author);
/// The same for whoever answers for the creature.
bool ignores(const World& world, const Thing& listener, const Thing& creature);

}  // namespace riffle::world
