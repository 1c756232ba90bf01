#include "world/scripting/lua/var_merging.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <cmath>
#include <set>
#include <span>

#include "world/base/work.hpp"

namespace riffle::world {
namespace {

using VarValue = boost::json::value;

/// One value at three times: before the write, as it was written, and now.
struct VarHistory {
  VarValue before;
  VarValue written;
  VarValue current;
};

std::optional<VarValue> merged_value(const VarHistory& history);

VarValue var_value_of(const std::string& json) {
  boost::json::error_code reads_as_nil;
  return boost::json::parse(json, reads_as_nil);
}

bool is_amount(const VarValue& value) { return value.is_number() || value.is_null(); }
bool is_table_or_nil(const VarValue& value) { return value.is_structured() || value.is_null(); }

template <class Number>
Number amount_in(const VarValue& value) {
  return value.is_null() ? Number{} : value.to_number<Number>();
}

std::optional<VarValue> merged_amount(const VarHistory& history) {
  const auto& [before, written, current] = history;
  const double rest = amount_in<double>(current) - (amount_in<double>(written) - amount_in<double>(before));
  const bool is_overdrawn = rest < std::min({0.0, amount_in<double>(before), amount_in<double>(current)});
  if (is_overdrawn || !std::isfinite(rest)) return std::nullopt;

  const auto is_whole = [](const VarValue& value) { return value.is_int64() || value.is_null(); };
  if (!is_whole(before) || !is_whole(written) || !is_whole(current)) return rest;
  // Lua's integers wrap around.
  const auto bits = [](const VarValue& value) {
    return static_cast<std::uint64_t>(amount_in<std::int64_t>(value));
  };
  return static_cast<std::int64_t>(bits(current) - bits(written) + bits(before));
}

/// A list is a table whose keys are its positions.
boost::json::object entries_in(const VarValue& table) {
  if (table.is_object()) return table.get_object();
  boost::json::object entries;
  if (!table.is_array()) return entries;
  for (const VarValue& element : table.get_array()) entries[fmt::format("#{}", entries.size() + 1)] = element;
  return entries;
}

std::optional<VarValue> merged_entries(const VarHistory& history) {
  boost::json::object before = entries_in(history.before);
  boost::json::object written = entries_in(history.written);
  boost::json::object current = entries_in(history.current);
  std::set<std::string> keys;
  for (const auto& entry : before) keys.emplace(entry.key());
  for (const auto& entry : written) keys.emplace(entry.key());

  for (const std::string& key : keys) {
    VarHistory entry{before[key], written[key], current[key]};
    const bool was_made = entry.before.is_null() && !entry.written.is_null();
    if (was_made && entry.current.is_null()) return std::nullopt;
    // A zero leaves no hole in a list of numbers.
    if (was_made && entry.written.is_number() && history.current.is_array()) entry.before = 0;
    const std::optional<VarValue> merged = merged_value(entry);
    if (!merged) return std::nullopt;
    current[key] = *merged;
    if (merged->is_null()) current.erase(key);
  }
  return current;
}

/// What the write put at the end of a list, if that is all that it did. A number does not count, since its
/// position may say whose it is.
std::span<const VarValue> appended_in(const VarHistory& history) {
  if (!history.written.is_array() || !history.current.is_array() || history.before.is_object()) return {};
  const boost::json::array none;
  const boost::json::array& before = history.before.is_array() ? history.before.get_array() : none;
  const boost::json::array& written = history.written.get_array();
  const auto [differing, first_new] = std::ranges::mismatch(before, written);
  const std::span<const VarValue> appended{first_new, written.end()};
  if (differing != before.end() || std::ranges::any_of(appended, &VarValue::is_number)) return {};
  return appended;
}

std::optional<VarValue> without_elements(boost::json::array list, std::span<const VarValue> elements) {
  for (const VarValue& element : elements) {
    count_work(cost::kGlance, list.size());
    const auto latest = std::find(list.rbegin(), list.rend(), element);
    if (latest == list.rend()) return std::nullopt;
    list.erase(std::prev(latest.base()));
  }
  return list;
}

std::optional<VarValue> merged_value(const VarHistory& history) {
  const auto& [before, written, current] = history;
  if (before == written) return current;
  if (current == written) return before;
  if (is_amount(before) && is_amount(written) && is_amount(current)) return merged_amount(history);
  if (const auto appended = appended_in(history); !appended.empty())
    return without_elements(current.get_array(), appended);
  if (is_table_or_nil(before) && is_table_or_nil(written) && is_table_or_nil(current))
    return merged_entries(history);
  return current;
}

}  // namespace

std::optional<std::string> without_write(const change::Write& write, const std::string& current) {
  if (current == write.written) return write.before.value;
  count_work(cost::kGlance, current.size() + write.written.size());
  const std::optional<VarValue> merged =
      merged_value({var_value_of(write.before.value), var_value_of(write.written), var_value_of(current)});
  if (!merged) return std::nullopt;
  return merged->is_null() ? "" : boost::json::serialize(*merged);
}

}  // namespace riffle::world
