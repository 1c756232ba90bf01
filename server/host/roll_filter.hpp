#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace riffle::server {

/// Both ends are included.
struct NumberSpan {
  std::int64_t lowest = 0;
  std::int64_t highest = std::numeric_limits<std::int64_t>::max();

  /// Reads "5" or "5-10".
  static std::optional<NumberSpan> parse(std::string_view text);
  [[nodiscard]] bool contains(std::int64_t number) const { return number >= lowest && number <= highest; }
};

/// The options of `users` and `plist`, as tbaMUD's staff type them: `plist 5-10 -n ad -m`.
class RollOptions {
 public:
  /// Each letter of `with_values` takes a word after it, and each of `switches` takes none. A bare word is
  /// the value of `l` if it starts with a digit, and otherwise that of `n`. Any other option gives nothing.
  static std::optional<RollOptions> parse(std::string_view words, std::string_view with_values,
                                          std::string_view switches);

  [[nodiscard]] bool has(char letter) const { return values_.contains(letter); }
  /// It is folded, and empty if the option was not given.
  [[nodiscard]] std::string text(char letter) const;
  /// It holds every number if the option was not given, and is unset if the value is no span.
  [[nodiscard]] std::optional<NumberSpan> span(char letter) const;

 private:
  std::map<char, std::string> values_;
};

}  // namespace riffle::server
