#pragma once

#include <deque>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "world/boundary/settings.hpp"
#include "world/state/character.hpp"
#include "world/state/ledger.hpp"
#include "world/zones/atlas.hpp"

namespace riffle::world {

/// One copy of a private adventure.
struct Instance {
  std::string adventure;
  std::set<CharacterId> members;  ///< Those inside, whether present or away.
  Booking expiry;                 ///< Runs while none of them is present.
};

/// A high score, a letter or a notice.
struct BookEntry {
  std::string name;
  std::string text;
  std::int64_t score = 0;
  bool seen = false;
};

/// Who is waiting for the end of an order: the control socket, a player, or for a timer nobody.
struct Asker {
  std::optional<Ticket> console;
  ThingId player;
};

struct PendingDeal {
  LevelKey level;
  std::shared_ptr<const ZoneDef> zone;
  Seed seed;
  bool is_reset = true;  ///< Otherwise the zone was edited, and keeps its deal.
  Asker asker;
};

/// Room for a search, kept between searches so that each costs only what it visits.
struct SearchScratch {
  std::vector<std::uint32_t> visited;
  std::uint32_t search = 0;
};

/// The state of the game. It has no rules: those are the functions that take it.
struct World {
  GameSettings settings;
  std::shared_ptr<const Atlas> atlas;
  std::map<std::string, std::vector<std::string>, std::less<>> adventures;  ///< The zones of each.

  Seed seed;
  Tick now;
  ThingSerial last_thing;
  InstanceId last_instance;
  bool storage_stalled = false;

  Things things;
  std::map<LevelKey, std::unique_ptr<Level>> levels;
  std::vector<std::unique_ptr<Level>> retired_levels;  ///< Freed when the step has ended.
  std::map<InstanceId, Instance> instances;
  std::unordered_map<std::uint64_t, Thing*> characters;  ///< By id. Never walked, for its order is not fixed.
  std::map<std::string, Thing*, std::less<>> names;      ///< The same, by name in lower case.
  std::map<std::string, Thing*, std::less<>> present;    ///< Those of them with a seat.
  std::map<RecordKey, BookEntry> books;
  std::map<std::string, std::deque<Remark>, std::less<>> channel_history;
  std::uint64_t remarks = 0;

  Agenda agenda;
  Ledger ledger;
  Ticket last_ticket;
  std::map<Ticket, PendingDeal> deals;
  std::map<Ticket, Asker> host_requests;

  Outbox outbox;
  std::vector<Thing*> touched;    ///< Players who have something to be shown.
  std::vector<Thing*> addressed;  ///< Those of them who got it during this step.
  int effect_depth = 0;
  mutable SearchScratch scratch;

  std::uint64_t commands = 0;
  std::uint64_t refusals = 0;
  std::uint64_t resets = 0;

  [[nodiscard]] Level* level(const LevelKey& key) const {
    const auto found = levels.find(key);
    return found == levels.end() ? nullptr : found->second.get();
  }
  [[nodiscard]] Thing* player(CharacterId id) const {
    const auto found = characters.find(id.value);
    return found == characters.end() ? nullptr : found->second;
  }
};

inline Seat& seat_of(const Thing& player) { return *player.character->seat; }
inline bool is_seated(const Thing& thing) { return thing.character && thing.character->seat; }

/// The levels of the adventure that `level` belongs to, itself among them.
std::vector<Level*> adventure_levels(const World& world, const Level& level);
/// The entries of one book, oldest first.
std::vector<std::pair<RecordKey, BookEntry*>> read_book(World& world, const std::string& book);
void add_entry(World& world, const std::string& book, BookEntry entry);
void remove_entry(World& world, const RecordKey& key);

}  // namespace riffle::world
