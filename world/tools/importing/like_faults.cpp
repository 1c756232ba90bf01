#include "world/tools/importing/like_faults.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "world/base/words.hpp"

namespace riffle::world {
namespace {

bool is_particular_of_fault(std::string_view word) {
  constexpr auto kDirections = std::to_array<std::string_view>(
      {"north", "east", "south", "west", "up", "down", "northwest", "northeast", "southeast", "southwest"});
  return word.find_first_of("0123456789") != std::string_view::npos ||
         std::ranges::find(kDirections, word) != kDirections.end();
}

/// What like faults have in common.
std::string pattern_of_fault(const Diagnostic& fault) {
  std::string message = fault.message;
  if (const std::size_t quote = message.find('"'); quote != std::string::npos)
    message.erase(quote, message.rfind('"') - quote);
  std::string pattern = fault.severity == Severity::error ? "error" : "warning";
  for (const std::string_view word : split_words(message)) {
    if (!is_particular_of_fault(word)) pattern.append(" ").append(word);
  }
  return pattern;
}

}  // namespace

std::vector<Diagnostic> with_like_faults_counted(const std::vector<Diagnostic>& diagnostics) {
  constexpr int kMostListed = 3;
  std::map<std::string, int> counts;
  for (const Diagnostic& one : diagnostics) ++counts[pattern_of_fault(one)];
  std::set<std::string> told;
  std::vector<Diagnostic> kept;
  for (const Diagnostic& one : diagnostics) {
    const std::string pattern = pattern_of_fault(one);
    const int count = counts.at(pattern);
    if (count <= kMostListed) {
      kept.push_back(one);
    } else if (told.insert(pattern).second) {
      kept.emplace_back(one).message += fmt::format(" (and {} more like it)", count - 1);
    }
  }
  return kept;
}

}  // namespace riffle::world
