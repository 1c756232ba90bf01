#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

namespace riffle::world {

/// The strings that a script's source writes out, which tells its own patterns from a player's words.
class Literals {
 public:
  /// The source must compile.
  void add(std::string_view source);
  [[nodiscard]] bool has(std::string_view text) const { return lines_as_pattern_.contains(text); }
  /// Whether a call on that line has it written as its pattern, replacement or format.
  [[nodiscard]] bool is_pattern_on_line(std::string_view text, int line) const;

 private:
  std::map<std::string, std::set<int>, std::less<>> lines_as_pattern_;
};

}  // namespace riffle::world
