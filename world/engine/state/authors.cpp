#include "world/engine/state/authors.hpp"

#include "world/engine/state/traits.hpp"

namespace riffle::world {

Thing* master_of(const World& world, const Thing& creature) {
  Thing* leader = creature.monster ? world.things.find(body_of(creature).leader) : nullptr;
  const bool is_master = leader != nullptr && leader->is_player() && has_quality(creature, Quality::charmed);
  return is_master ? leader : nullptr;
}

bool ignores(const World& world, const Thing& listener, CharacterId author) {
  if (!listener.is_player() || !preferences_of(listener).ignored.contains(author)) return false;
  const Thing* player = world.player(author);
  return player == nullptr || !has_role(record_of(*player).role, Role::moderator);
}

bool ignores(const World& world, const Thing& listener, const Thing& creature) {
  if (!listener.is_player() || preferences_of(listener).ignored.empty()) return false;
  const Thing* author = author_of(world, creature);
  return author != nullptr && ignores(world, listener, author->character->id);
}

}  // namespace riffle::world
