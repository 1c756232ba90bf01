#include "world/play/commands/directory.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <limits>

#include "world/base/words.hpp"
#include "world/play/commands/dialect.hpp"

namespace riffle::world {

void FactSheet::add(std::string_view line) {
  count_work(cost::kName);
  lines_.push_back(fmt::format("  {}", line));
}

void FactSheet::add(std::string_view label, std::string_view value) {
  if (!trimmed(value).empty()) add(fmt::format("{}: {}", label, replaced(trimmed(value), "\n", " ")));
}

void FactSheet::add_list(std::string_view label, const std::vector<std::string>& values) {
  add(label, fmt::format("{}", fmt::join(values, ", ")));
}

void FactSheet::add_numbers(std::string_view label, const StatValues& values) {
  std::vector<std::string> numbers;
  for (const auto& [name, value] : values) {
    if (value != 0) numbers.push_back(fmt::format("{} {:+}", name, value));
  }
  add_list(label, numbers);
}

void FactSheet::add_section(std::string_view label, const std::vector<std::string>& lines) {
  if (!lines.empty()) add(fmt::format("{}:", label));
  for (const std::string& line : lines) add("  " + line);
}

std::string position_in(std::string_view file, std::uint32_t line) {
  const std::string_view name = file.substr(file.rfind('/') + 1);
  return line == 0 ? std::string{name} : fmt::format("{}:{}", name, line);
}

const Directory& directory_of(const WorldDefs& defs) {
  static const Directory adds_nothing;
  const Directory* own = defs.rules.ruleset->dialect.directory();
  return own != nullptr ? *own : adds_nothing;
}

std::optional<int> parse_definition_number(std::string_view word) {
  const std::optional<std::int64_t> number = parse_count(word, std::numeric_limits<int>::max());
  if (!number) return std::nullopt;
  return static_cast<int>(*number);
}

std::string key_for_number(const WorldDefs& defs, Category category, std::string_view word) {
  const std::optional<int> number = parse_definition_number(word);
  return number ? directory_of(defs).key_numbered(defs, category, *number) : "";
}

}  // namespace riffle::world
