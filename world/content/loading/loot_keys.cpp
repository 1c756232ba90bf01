#include <fmt/format.h>

#include "world/content/loading/keys.hpp"

namespace riffle::world {
namespace {

const Keys<LootEntry>& loot_entry_keys() {
  using E = LootEntry;
  static const auto keys =
      Keys<E>{"entry",
              "One of `item`, `gold` and `table`. With none of them, it is a draw that brings nothing."}
          .key("weight", &E::weight, number(1, 10'000),
               "Its share of the draws, against the other entries'; 1 by default.")
          .key("item", &E::item, reference(DefinitionKind::item), "What it brings.")
          .key("gold", &E::gold, dice(), "The gold that it brings.")
          .key("table", &E::table, reference(DefinitionKind::loot), "Whatever another table brings.")
          .key("count", &E::count, dice(), "How many times over; 1 by default.");
  return keys;
}

void finish_loot_entry(Reading& reading, const Node& node, LootEntry& entry) {
  if (int{entry.item.has_value()} + int{entry.gold.has_value()} + int{entry.table.has_value()} > 1)
    reading.findings.error(node.at, R"(an entry has only one of "item", "gold" and "table")");
}

const Keys<LootDef>& loot_keys() {
  static const auto keys =
      Keys<LootDef>{
          "loot",
          "`[loot.ID]`: a table to draw from, for a monster's or a container's `loot`, or for `give_loot`."}
          .key("rolls", &LootDef::rolls, dice(), "How many draws; 1 by default.")
          .key("entries", &LootDef::entries, list_of(loot_entry_keys().kind(finish_loot_entry)),
               "What can be drawn.");
  return keys;
}

}  // namespace

ValueKind<LootDef> loot_kind() {
  return loot_keys().kind([](Reading& reading, const Node& node, LootDef& loot) {
    constexpr std::size_t kMostEntries = 10'000;
    loot.key = fmt::format("{}:{}", reading.parsed.id, id_from(reading, node));
    if (loot.entries.empty() || loot.entries.size() > kMostEntries)
      reading.findings.error(loot.source,
                             fmt::format(R"(a loot table needs from 1 to {} "entries")", kMostEntries));
  });
}

std::vector<const TableFacts*> loot_tables() { return {&loot_keys(), &loot_entry_keys()}; }

}  // namespace riffle::world
