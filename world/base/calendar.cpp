#include "world/base/calendar.hpp"

#include <fmt/format.h>

#include <chrono>

#include "world/base/words.hpp"

namespace riffle::world {

std::string spelled(Date date) {
  const std::chrono::year_month_day day{std::chrono::sys_days{std::chrono::days{date.value}}};
  return fmt::format("{:04}-{:02}-{:02}", int{day.year()}, unsigned{day.month()}, unsigned{day.day()});
}

std::optional<Date> parse_date(std::string_view text) {
  if (text.size() != 10 || text[4] != '-' || text[7] != '-') return std::nullopt;
  const auto part = [&](std::size_t at, std::size_t length) {
    return static_cast<int>(parse_count(text.substr(at, length), 9999).value_or(0));
  };
  const std::chrono::year_month_day day = std::chrono::year{part(0, 4)} / part(5, 2) / part(8, 2);
  if (!day.ok()) return std::nullopt;
  return Date{static_cast<std::int32_t>(std::chrono::sys_days{day}.time_since_epoch().count())};
}

}  // namespace riffle::world
