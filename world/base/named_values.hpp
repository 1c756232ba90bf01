#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "world/base/small_list.hpp"
#include "world/base/small_string.hpp"

namespace riffle::world {

/// A few values by name, in the order of the names. Adding or erasing one moves the others.
template <class Value>
class NamedValues {
 public:
  using key_type = SmallString;
  using mapped_type = Value;
  using value_type = std::pair<SmallString, Value>;
  using iterator = value_type*;
  using const_iterator = const value_type*;

  NamedValues() = default;
  NamedValues(std::initializer_list<value_type> entries) {
    for (const auto& [name, value] : entries) (*this)[name] = value;
  }
  NamedValues(const std::map<std::string, Value, std::less<>>& table)  // NOLINT(google-explicit-constructor)
      : entries_(table.begin(), table.end()) {}
  bool operator==(const NamedValues&) const = default;

  [[nodiscard]] bool empty() const { return entries_.empty(); }
  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] const_iterator begin() const { return entries_.begin(); }
  [[nodiscard]] const_iterator end() const { return entries_.end(); }
  /// These two are for changing the values, and not the names.
  iterator begin() { return entries_.begin(); }
  iterator end() { return entries_.end(); }

  [[nodiscard]] const_iterator find(std::string_view name) const {
    const const_iterator found = place_for(name);
    return found != end() && found->first == name ? found : end();
  }
  [[nodiscard]] bool contains(std::string_view name) const { return find(name) != end(); }
  /// A blank one, such as 0, for a name that it lacks.
  [[nodiscard]] Value value_of(std::string_view name) const {
    const const_iterator found = find(name);
    return found != end() ? found->second : Value{};
  }

  /// A new one is blank.
  Value& operator[](std::string_view name) {
    const const_iterator place = place_for(name);
    if (place == end() || place->first != name) return entries_.insert(place, {name, Value{}})->second;
    return entries_[static_cast<std::size_t>(place - begin())].second;
  }
  /// False if it had none.
  bool erase(std::string_view name) {
    return entries_.erase_if([&](const value_type& entry) { return entry.first == name; }) > 0;
  }
  /// Those of the entries whose names it lacks.
  template <class Iterator>
  void insert(Iterator first, Iterator last) {
    for (; first != last; ++first) {
      if (!contains(first->first)) (*this)[first->first] = first->second;
    }
  }
  template <class Test>
  void erase_if(const Test& test) {
    entries_.erase_if(test);
  }
  void reserve(std::size_t count) { entries_.reserve(count); }
  void clear() { entries_.clear(); }

 private:
  [[nodiscard]] const_iterator place_for(std::string_view name) const {
    return std::partition_point(begin(), end(), [&](const value_type& entry) { return entry.first < name; });
  }

  SmallList<value_type> entries_;
};

}  // namespace riffle::world
