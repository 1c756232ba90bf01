#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "world/base/units.hpp"

namespace riffle::world {

/// A UTC day, counted from 1970-01-01.
using Date = Id<struct DateTag, std::int32_t>;

/// "2026-12-25"
std::string spelled(Date date);
std::optional<Date> parse_date(std::string_view text);

}  // namespace riffle::world
