#include "world/rulesets/standard/runs/daily.hpp"

#include <fmt/format.h>

namespace riffle::world::standard {
namespace {

RecordKey secret_key() { return {"secret", 1}; }

/// Its entries are numbered by address.
constexpr std::string_view kSeenBooks = "seen ";

std::string seen_prefix(Date day) { return fmt::format("{}{} ", kSeenBooks, spelled(day)); }

}  // namespace

void begin_day(World& world, const DateChanged& change) {
  world.today = change.date;
  if (world.books.find(secret_key()) == nullptr && change.secret_seed != Seed{})
    world.books.put(secret_key(), {.score = static_cast<std::int64_t>(change.secret_seed.value)});

  const RecordKey first_of_today{seen_prefix(change.date), 0};
  std::vector<RecordKey> stale;
  for (auto at = world.books->lower_bound(RecordKey{std::string{kSeenBooks}, 0});
       at != world.books->end() && at->first < first_of_today; ++at)
    stale.push_back(at->first);
  for (const RecordKey& key : stale) world.books.erase(key);
}

Seed seed_of_day(const World& world, const ZoneDef& zone) {
  // A world that no server has run, such as a test's, has only its seed.
  const BookEntry* secret = world.books.find(secret_key());
  const Seed base = secret != nullptr ? Seed{static_cast<std::uint64_t>(secret->score)} : world.seed;
  return derive(derive(base, zone.id), spelled(world.today));
}

bool has_tried_today(const World& world, const Thing& player, std::string_view zone) {
  const auto& records = record_of(player).run_records;
  const auto record = records.find(zone);
  return record != records.end() && record->second.last_daily >= world.today;
}

bool note_sight_of_deal(World& world, const Thing& player, std::string_view zone) {
  // It is blank for an address that many share, which says nothing of who has seen what.
  const Origin address = visit_of(player).origin;
  if (address == Origin{}) return false;
  const RecordKey key{seen_prefix(world.today).append(zone), static_cast<std::int64_t>(address.value >> 1U)};
  if (world.books.find(key) != nullptr) return true;
  world.books.put(key, {});
  world.ledger.commit_before_telling();
  return false;
}

}  // namespace riffle::world::standard
