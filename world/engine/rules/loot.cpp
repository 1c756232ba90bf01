#include "world/engine/rules/loot.hpp"

#include <algorithm>

namespace riffle::world {
namespace {

const LootEntry& draw_entry(const LootDef& table, Rng& rng) {
  count_work(cost::kGlance, table.entries.size());
  int total = 0;
  for (const LootEntry& entry : table.entries) total += entry.weight;
  int ticket = rng.below(total);
  return *std::ranges::find_if(table.entries,
                               [&](const LootEntry& entry) { return (ticket -= entry.weight) < 0; });
}

/// The loader has seen to it that no table leads back to itself, or brings very much.
void add_draws(const WorldDefs& defs, std::string_view key, Rng& rng, Loot& loot) {
  const auto table = defs.loot(key);
  if (!table) return;
  for (std::int64_t draws = table->rolls.roll(rng); draws > 0; --draws) {
    const LootEntry& entry = draw_entry(*table, rng);
    for (std::int64_t count = entry.count.roll(rng); count > 0; --count) {
      if (entry.item) loot.items.push_back(entry.item->key);
      if (entry.gold) loot.gold = std::min(loot.gold + entry.gold->roll(rng), kMostGold);
      if (entry.table) add_draws(defs, entry.table->key, rng, loot);
    }
  }
}

}  // namespace

Loot draw_loot(const WorldDefs& defs, std::string_view table_key, Rng& rng) {
  Loot loot;
  add_draws(defs, table_key, rng, loot);
  return loot;
}

}  // namespace riffle::world
