#include "world/rulesets/circle/players/move_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"

namespace riffle::world::circle_import {

void MoveReport::Cases::add(std::int64_t more, std::string_view whose) {
  constexpr std::size_t kMostNamed = 12;
  count += more;
  if (whose == last) return;
  last = whose;
  if (named.size() < kMostNamed) {
    named.push_back(last);
  } else {
    ++unnamed;
  }
}

std::string MoveReport::Cases::names() const {
  if (unnamed > 0) return fmt::format("{} and {} more", fmt::join(named, ", "), unnamed);
  return fmt::format("{}", fmt::join(named, ", "));
}

void MoveReport::left(Counted what, std::int64_t count, const std::string& reason, std::string_view whose) {
  if (count > 0) accounts_[what].left[reason].add(count, whose);
}

std::vector<std::string> MoveReport::lines() const {
  std::vector<std::string> lines;
  for (const auto& [what, account] : accounts_) {
    lines.push_back(fmt::format("{}: {} read, {} moved.", capitalized(std::string{enum_name(what)}),
                                account.read, account.moved));
    std::int64_t missing = account.read - account.moved;
    for (const auto& [reason, cases] : account.left) {
      lines.push_back(fmt::format("  {} not moved: {} ({})", cases.count, reason, cases.names()));
      missing -= cases.count;
    }
    if (missing != 0)
      lines.push_back(fmt::format("  {} not accounted for, which is a bug in Riffle", missing));
  }
  lines.insert(lines.end(), lines_.begin(), lines_.end());
  for (const auto& [what, cases] : remarks_) lines.push_back(fmt::format("{}: {}.", what, cases.names()));
  return lines;
}

}  // namespace riffle::world::circle_import
