#include "server/host/roll_filter.hpp"

#include "world/base/words.hpp"

namespace riffle::server {

std::optional<NumberSpan> NumberSpan::parse(std::string_view text) {
  constexpr std::int64_t kMost = std::numeric_limits<int>::max();
  const std::size_t dash = text.find('-');
  const auto lowest = world::parse_count(text.substr(0, dash), kMost);
  const auto highest =
      dash == std::string_view::npos ? lowest : world::parse_count(text.substr(dash + 1), kMost);
  if (!lowest || !highest) return std::nullopt;
  return NumberSpan{*lowest, *highest};
}

std::optional<RollOptions> RollOptions::parse(std::string_view words, std::string_view with_values,
                                              std::string_view switches) {
  RollOptions options;
  std::optional<char> awaited;
  for (const std::string_view word : world::split_words(words)) {
    if (!word.starts_with('-')) {
      const bool is_number = word.front() >= '0' && word.front() <= '9';
      options.values_[awaited.value_or(is_number ? 'l' : 'n')] = world::folded(word);
      awaited.reset();
      continue;
    }
    if (awaited || word.size() != 2) return std::nullopt;
    const char letter = word.back();
    if (with_values.find(letter) != std::string_view::npos) {
      awaited = letter;
    } else if (switches.find(letter) != std::string_view::npos) {
      options.values_.try_emplace(letter);
    } else {
      return std::nullopt;
    }
  }
  if (awaited) return std::nullopt;
  return options;
}

std::string RollOptions::text(char letter) const { return has(letter) ? values_.at(letter) : std::string{}; }

std::optional<NumberSpan> RollOptions::span(char letter) const {
  if (!has(letter)) return NumberSpan{};
  return NumberSpan::parse(values_.at(letter));
}

}  // namespace riffle::server
