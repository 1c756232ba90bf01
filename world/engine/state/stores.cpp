#include "world/engine/state/stores.hpp"

#include <boost/json/parse.hpp>

#include "world/base/work.hpp"

namespace riffle::world {
namespace {

/// The value if that is a number, or else the `score` of a table.
std::optional<double> score_in(const std::string& json) {
  constexpr std::size_t kDeepest = 256;
  boost::json::parse_options options;
  options.max_depth = kDeepest;
  options.allow_invalid_utf8 = true;
  boost::system::error_code error;
  const boost::json::value value = boost::json::parse(json, error, {}, options);
  const boost::json::value* score = value.is_object() ? value.get_object().if_contains("score") : &value;
  if (score == nullptr || !score->is_number()) return std::nullopt;
  return score->to_number<double>(error);
}

template <class Map>
const auto& found_or_blank(const Map& map, const typename Map::key_type& key) {
  static const typename Map::mapped_type blank;
  const auto found = map.find(key);
  return found != map.end() ? found->second : blank;
}

}  // namespace

std::int64_t bytes_of_row(const StoreKey& key, const std::string& value) {
  constexpr std::int64_t kBytesToKeepARow = 128;
  if (value.empty()) return 0;
  const auto* text = std::get_if<std::string>(&key);
  return kBytesToKeepARow + (text != nullptr ? std::ssize(*text) : 0) + std::ssize(value);
}

const Store& Stores::store(const StoreName& name) const { return found_or_blank(stores_, name); }

const StoreEntry& Stores::entry(const StoreAddress& address) const {
  count_work(cost::kLookup);
  return found_or_blank(store(address.store).rows, address.key);
}

const StoreUsage& Stores::usage(const std::string& zone) const { return found_or_blank(usage_, zone); }

void Stores::put(const StoreAddress& address, StoreEntry entry) {
  if (this->entry(address) == entry) return;
  count_work(cost::kChange);
  changed_.insert(address);
  remove(address);
  if (!entry.value.empty()) add(address, std::move(entry));
}

void Stores::add(const StoreAddress& address, StoreEntry entry) {
  count(address, entry, 1);
  Store& store = stores_[address.store];
  const auto row = store.rows.emplace(address.key, std::move(entry)).first;
  if (const std::optional<double> score = score_in(row->second.value))
    store.ranking.insert({*score, &row->first});
}

void Stores::remove(const StoreAddress& address) {
  const auto named = stores_.find(address.store);
  if (named == stores_.end()) return;
  Store& store = named->second;
  const auto row = store.rows.find(address.key);
  if (row == store.rows.end()) return;

  count(address, row->second, -1);
  if (const std::optional<double> score = score_in(row->second.value))
    store.ranking.erase({*score, &row->first});
  store.rows.erase(row);
  if (store.rows.empty()) stores_.erase(named);
}

void Stores::count(const StoreAddress& address, const StoreEntry& entry, int sign) {
  if (address.store.name.starts_with('#')) return;
  StoreUsage& usage = usage_[address.store.zone];
  usage.rows += sign;
  usage.bytes += sign * bytes_of_row(address.key, entry.value);
  if (entry.by == CharacterId{}) return;
  if ((usage.rows_by_player[entry.by] += sign) == 0) usage.rows_by_player.erase(entry.by);
}

}  // namespace riffle::world
