#include "world/engine/state/maps.hpp"

#include <algorithm>
#include <utility>

namespace riffle::world {

const MapMemory& memory_of(const Thing& player, const Level& level) {
  static const MapMemory blank;
  const std::vector<MapMemory>& maps = *player.character->maps;
  const auto found = std::ranges::find(maps, level.key, &MapMemory::level);
  return found != maps.end() && found->deal == level.state->deal ? *found : blank;
}

MapMemory& edit_memory(World& world, Thing& player, const Level& level) {
  std::vector<MapMemory>& maps = world.ledger.edit_maps(player);
  auto found = std::ranges::find(maps, level.key, &MapMemory::level);
  if (found == maps.end()) {
    found = maps.emplace(maps.end());
    found->level = level.key;
  }
  if (found != maps.begin()) std::swap(*found, maps.front());
  MapMemory& memory = maps.front();
  if (std::exchange(memory.deal, level.state->deal) != level.state->deal) {
    memory.chunks.clear();
    memory.unsaved.clear();
  }
  return memory;
}

void forget_map(World& world, Thing& player, const LevelKey& level) {
  if (std::ranges::count(*player.character->maps, level, &MapMemory::level) == 0) return;
  std::erase_if(world.ledger.edit_maps(player),
                [&](const MapMemory& memory) { return memory.level == level; });
  if (!player.character->guest) world.ledger.note_forgotten({player.character->id, level});
}

void forget_all_maps(World& world, Level& level) {
  world.ledger.edit(level).deal = level.state->deal.next();
  world.ledger.note_forgotten({std::nullopt, level.key});
}

}  // namespace riffle::world
