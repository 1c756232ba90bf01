#pragma once

// Bots that trade, bid, share a treasury and move house, for the simulation, the crash test and the replay.

#include "tests/support/scenario.hpp"
#include "world/base/rng.hpp"

namespace riffle::test {

inline const Lines kTraders{"Ada", "Bram", "Cyd"};

// What tests/fixtures/fair gives each new character.
constexpr world::Gold kGoldInKit = 100'000;
constexpr int kGemsInKit = 4;
constexpr int kNailsInKit = 10;

/// Adds the zone `fair`, and the packs `market`, `housing` and `clans`.
Zones with_fair(Zones zones = {});

/// Adds all the shipped packs, with their usual options.
Zones with_every_pack(Zones zones);

/// What a player of those packs might type, for the simulation of any world that has the market.
std::string random_line_of_packs(world::Rng& rng);

/// One line of a deal, by one of `kTraders`. An empty one is a pause of 2 seconds.
struct DealStep {
  std::size_t trader = 0;
  std::string line;
};
using Deal = std::vector<DealStep>;

/// The traders found a clan, and each buys a house.
Deal opening_deal();
/// `last_lot` is the newest lot that has been heard of.
Deal random_deal(world::Rng& rng, int last_lot);

/// The JSON in a row of a store, or nothing if there is no such row.
std::string stored_value(const std::vector<world::StoreRow>& stores, const world::StoreRowKey& key);
/// What the packs' own books say has gone on fees, shops and houses, less what shops have paid.
world::Gold gold_spent_at_fair(const std::vector<world::StoreRow>& stores);

/// The deals run across each other, through lost links, reloads, restarts, upgrades, renames and deletions,
/// while a guest tries the same. Every item and coin is counted after each line. Returns what went wrong, or
/// if nothing did, "ok" and the final state's hash.
std::string simulate_fair(const Zones& zones, world::Seed seed, int steps);

}  // namespace riffle::test
