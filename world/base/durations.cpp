#include "world/base/durations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "world/base/words.hpp"

namespace riffle::world {

std::optional<std::int64_t> parse_milliseconds(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, std::int64_t>, 5> kUnits{
      {{"ms", 1}, {"s", 1000}, {"m", 60'000}, {"h", 3'600'000}, {"d", 86'400'000}}};
  const std::size_t end = std::min(text.find_first_not_of("0123456789."), text.size());
  const auto* unit =
      std::ranges::find(kUnits, trimmed(text.substr(end)), [](const auto& row) { return row.first; });
  const std::size_t point = std::min(text.find('.'), end);
  std::string decimals{text.substr(0, end).substr(std::min(point + 1, end))};
  decimals.resize(3, '0');
  const auto whole = parse_count(text.substr(0, point), 1'000'000);
  const auto thousandths = parse_count(decimals, 999);
  if (unit == kUnits.end() || !whole || !thousandths) return std::nullopt;
  return (*whole * 1000 + *thousandths) * unit->second / 1000;
}

std::string in_words(std::chrono::milliseconds length) {
  using namespace std::chrono;  // NOLINT(google-build-using-namespace)
  const auto whole = ceil<std::chrono::seconds>(length);
  if (whole > days{2} || whole == days{1} || whole == days{2})
    return counted(ceil<days>(whole).count(), "day");
  if (whole >= hours{2} || whole == hours{1}) return counted(ceil<hours>(whole).count(), "hour");
  if (whole >= minutes{2} || whole == minutes{1}) return counted(ceil<minutes>(whole).count(), "minute");
  return counted(whole.count(), "second");
}

Term parse_term(std::string_view words) {
  const auto [first, rest] = first_word(words);
  const std::string_view digits = first.substr(first.starts_with('-') || first.starts_with('+') ? 1 : 0);
  if (digits.empty() || digits.front() < '0' || digits.front() > '9') return {.reason = std::string{words}};
  const std::optional<std::int64_t> length = parse_milliseconds(lowercase(first));
  if (length > 0) return {.length = std::chrono::milliseconds{*length}, .reason = std::string{rest}};
  return {.reason = std::string{words},
          .mistake = fmt::format("\"{}\" is no duration. Write one as 30s, 10m, 2h or 7d.", first)};
}

std::string because(std::string_view reason) { return reason.empty() ? "." : fmt::format(": {}", reason); }

}  // namespace riffle::world
