#pragma once

#include <deque>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "world/base/by_character.hpp"
#include "world/content/definitions/world_defs.hpp"
#include "world/engine/boundary/settings.hpp"
#include "world/engine/state/chain.hpp"
#include "world/engine/state/crowds.hpp"
#include "world/engine/state/escrow.hpp"
#include "world/engine/state/follower_index.hpp"
#include "world/engine/state/kind_index.hpp"
#include "world/engine/state/ledger.hpp"
#include "world/engine/state/once_register.hpp"
#include "world/engine/state/script_channel.hpp"
#include "world/engine/state/stores.hpp"
#include "world/engine/state/vault_index.hpp"

namespace riffle::world {

/// One copy of a private adventure.
struct Instance {
  std::string adventure;
  Origin origin;                  ///< Of whoever opened it.
  int size = 1;                   ///< How many instances it counts as.
  std::set<CharacterId> members;  ///< Those inside, whether online or away.
  Booking expiry;                 ///< Runs while none of them is online there.
};

/// One that is being dealt on another thread.
struct PendingInstance {
  struct Traveler {
    ThingId player;
    StayNumber stay;
    PlaceRef to;
    Travel how = Travel::exit;
    std::string exit;
  };

  std::string adventure;
  Origin origin;
  int size = 1;
  std::vector<Traveler> travelers;
  std::map<Ticket, DealRequest> awaited;
  std::map<std::string, std::shared_ptr<const Layout>> layouts;  ///< By zone.
};

/// The instances that are open or being dealt, each by its size.
class InstanceCounts {
 public:
  /// A negative size takes one away.
  void add(Origin origin, int size) {
    total_ += size;
    if ((by_origin_[origin] += size) == 0) by_origin_.erase(origin);
  }

  [[nodiscard]] int total() const { return total_; }
  [[nodiscard]] int from(Origin origin) const {
    return by_origin_.contains(origin) ? by_origin_.at(origin) : 0;
  }
  bool operator==(const InstanceCounts&) const = default;

 private:
  int total_ = 0;
  std::map<Origin, int> by_origin_;
};

/// A player's, where they fell.
struct LyingCorpse {
  ThingId corpse;
  Culprit culprit;
};

struct AuditedRefusals {
  Tick since = kLongAgo;
  std::map<Culprit, int> counts;
};

/// A level whose zone is missing, as its rows. It waits for the zone to come back.
struct SleepingLevel {
  LevelRow level;
  std::vector<ThingRow> things;
};

/// A high score, a letter or a notice.
struct BookEntry {
  std::string name;  ///< Only ever shown. Those of a group have a plus between them.
  std::string text;
  std::int64_t score = 0;
  bool seen = false;
  std::vector<CharacterId> by;  ///< Whose it is, in order.
  CharacterId about;            ///< Whom a report is of.

  [[nodiscard]] bool is_by(CharacterId player) const { return std::ranges::count(by, player) > 0; }
  /// Of an entry that one player wrote.
  [[nodiscard]] CharacterId author() const { return by.empty() ? CharacterId{} : by.front(); }
};

/// A pet that is carrying out a player's order just now.
struct OrderedPet {
  ThingId pet;
  ThingId master;
};

struct PendingDeal {
  LevelKey level;
  std::shared_ptr<const ZoneDef> zone;
  Seed seed;
  bool is_reset = true;  ///< Otherwise the zone was edited, and keeps its deal.
  Asker asker;
  bool restocks = true;      ///< Otherwise a reset moves only the walls.
  bool is_prepared = false;  ///< The level holds so much that its things have been seen to beforehand.
};

/// What the agenda has taken of one tick.
struct TickWork {
  Tick at;
  Work spent;
};

struct Command;
class Views;
/// What the rest of the world has to know of its scripts.
struct ScriptNeeds {
  // Each of these is work that a world is spared unless some handler asks for it.
  bool has_commands = false;
  bool has_pulses = false;
  bool heeds_turns = false;
  bool heeds_deaths = false;
  bool heeds_creation = false;
  Views* views = nullptr;                           ///< It belongs to a listener.
  std::set<std::string, std::less<>> usable_items;  ///< By key.
  std::set<std::string, std::less<>> verbs;         ///< Each word that begins a command of a script, folded.
  /// The commands that scripts have declared with a table, wherever they are attached.
  std::vector<std::shared_ptr<const Command>> declared_commands;
  std::uint64_t last_question = 0;
  Booking alarm;
  Work step_work;  ///< Of handlers, since the input or task in hand began.
  std::uint64_t handlers_run = 0;
  std::map<ThingId, std::string> traces;  ///< The zone whose events each of these builders is shown.
};

/// The state of the game. It has no rules: those are the functions that take it.
struct World {
  GameSettings settings;
  std::shared_ptr<const WorldDefs> defs;
  std::map<std::string, std::vector<std::string>, std::less<>> adventures;  ///< The zones of each.
  Catalog catalog;
  Catalog drafts;
  /// The first word of each command that a place or thing has offered. It spares other lines a search.
  std::set<std::string, std::less<>> offered_verbs;

  // These four are written with every save.
  Seed seed;
  Tick now;
  ThingSerial last_thing;
  InstanceId last_instance;

  Date today;

  Things things;
  KindIndex kinds;
  FollowerIndex followers;
  std::size_t packed_things = 0;  ///< Those in packed inventory, which are not among them.
  std::map<LevelKey, std::unique_ptr<Level>> levels;
  std::vector<std::unique_ptr<Level>> retired_levels;  ///< Freed when the step has ended.
  std::map<LevelKey, SleepingLevel> sleeping;
  std::map<InstanceId, Instance> instances;
  std::map<InstanceId, PendingInstance> pending_instances;
  InstanceCounts instance_counts;
  ByCharacter<Thing> characters;
  std::map<std::string, Thing*, std::less<>> names;   ///< The same, by name in lower case.
  std::map<std::string, Thing*, std::less<>> online;  ///< Those of them who are in the game.
  std::map<GroupId, std::set<CharacterId>> groups;    ///< As their members' records have it.
  GroupId last_group;
  std::map<ThingId, std::string>
      conjured;  ///< The zone that each of these may not leave. Some may have gone.

  // What counts against an address. The oldest come first, and some may since have gone.
  std::vector<ThingId> lingering_guests;
  std::vector<LyingCorpse> lying_corpses;
  AuditedRefusals audited_refusals;
  SavedTable<RecordKey, BookEntry> books;
  SaveSerial last_book_change;
  OnceRegister once_register;
  SavedTable<std::string, ScriptState> shared_script_states;  ///< By zone, and the world's under "".
  Stores stores;
  PlaceTable places;  ///< The rooms that scripts have made or altered.
  SavedTable<EscrowNumber, Escrow> escrows;
  EscrowNumber last_escrow = 0;
  VaultIndex vaults;
  ScriptNeeds scripts;
  /// Under a ruleset whose fights go by common rounds, those who are engaged, in the order in which they
  /// joined.
  std::vector<ThingId> fighters;
  Extensions extensions;                                   ///< None of them is saved.
  SavedTable<std::string, std::string> definition_copies;  ///< Of each kind of item that a player has owned.
  std::map<std::string, std::deque<Remark>, std::less<>> channel_history;
  std::uint64_t remarks = 0;
  ScriptChannels script_channels;

  Agenda agenda;
  TickWork tick_work;
  Allowance costly_work;     ///< See `next_chance_of_costly`.
  WorkMeter step_work;       ///< Since the input or task in hand began.
  bool has_started = false;  ///< Until then nobody is waiting, so no work is put off.
  Chain chain;
  OrderedPet ordered;
  Listeners listeners;
  Ledger ledger;
  bool storage_stalled = false;
  Ticket last_ticket;
  std::map<Ticket, PendingDeal> deals;
  std::map<Ticket, Asker> host_requests;

  Outbox outbox;
  Gathering gathering;
  std::list<QueuedLine> spare_line;     ///< At most one node, for the next line that is queued.
  std::vector<Thing*> to_be_presented;  ///< Players who have something to be shown.
  std::vector<Thing*> told_this_step;   ///< Those of them who got it during this step.

  std::uint64_t notices = 0;
  std::uint64_t commands = 0;
  std::uint64_t refusals = 0;
  std::uint64_t resets = 0;
  std::uint64_t faults = 0;  ///< Exceptions that were caught.

  [[nodiscard]] Level* level(const LevelKey& key) const {
    const auto found = levels.find(key);
    return found == levels.end() ? nullptr : found->second.get();
  }
  [[nodiscard]] Thing* player(CharacterId id) const { return characters.find(id); }
  /// Queues a fact for the listeners.
  void emit(Event event);
};

inline Glimpse glimpse_of(const Thing& thing) { return {thing.id, thing.amount(), thing.state->known}; }
inline ThingId id_of(const Thing* thing) { return thing != nullptr ? thing->id : ThingId{}; }

/// Whether it is a player who stands in their run.
inline bool is_in_run(const Thing& creature) {
  return creature.is_player() && record_of(creature).run && creature.place() &&
         creature.place().level->is_run();
}

/// Whether theirs is a run that people who have not logged in could be shown. Today's deal is a secret.
inline bool can_be_broadcast(const World& world, const Thing& player) {
  return is_in_run(player) && record_of(player).run->day < world.today && !player.place().level->is_closed;
}

/// The levels of the adventure that `level` belongs to, itself among them.
std::vector<Level*> adventure_levels(const World& world, const Level& level);
bool are_in_one_adventure(const Level* one, const Level* other);
/// For the start of an input or a task.
void begin_step(World& world);

/// Has `creature` act at `at`, unless it is to act sooner.
void schedule(World& world, Thing& creature, Tick at);
/// Something has changed in `place`, which the live maps of those who see it should show.
void mark_views_stale(World& world, Place place);

}  // namespace riffle::world
