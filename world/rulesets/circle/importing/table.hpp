#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <vector>

#include "world/base/enum_names.hpp"
#include "world/base/enum_set.hpp"

namespace riffle::world::circle_import {

/// A TOML table that is being written. A value that is empty, false or the `usual` one is left out.
class Table {
 public:
  /// `literal` is TOML already, and is always written.
  Table& raw(std::string_view key, std::string_view literal);
  Table& number(std::string_view key, std::int64_t value);
  Table& number(std::string_view key, std::int64_t value, std::int64_t usual);
  Table& flag(std::string_view key, bool is_set);
  /// What is over the limit of a zone file's texts is cut off.
  Table& text(std::string_view key, std::string_view value);
  Table& numbers(std::string_view key, const std::vector<int>& values);
  Table& texts(std::string_view key, const std::vector<std::string>& values);
  Table& table(std::string_view key, const Table& inner);

  template <class Enum>
  Table& name(std::string_view key, Enum value, Enum usual) {
    return value == usual ? *this : text(key, enum_name(value));
  }

  template <class Enum>
  Table& names(std::string_view key, EnumSet<Enum> set) {
    std::vector<std::string> names;
    for (std::size_t index = 0; index < names_of(Enum{}).size(); ++index) {
      if (const auto value = static_cast<Enum>(index); set.has(value)) names.emplace_back(enum_name(value));
    }
    return texts(key, names);
  }

  [[nodiscard]] bool empty() const { return pairs_.empty(); }
  /// `{ a = 1, b = 2 }`
  [[nodiscard]] std::string in_braces() const;
  /// A line for each key.
  [[nodiscard]] std::string lines() const;
  /// The same under `[header]`, after an empty line.
  [[nodiscard]] std::string section(std::string_view header) const;

 private:
  std::vector<std::string> pairs_;
};

/// In quotes, unless TOML takes it without.
std::string as_key(std::string_view key);

}  // namespace riffle::world::circle_import
