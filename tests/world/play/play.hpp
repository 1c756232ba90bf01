#pragma once

#include <gmock/gmock.h>

#include "tests/support/scenario.hpp"

namespace riffle::test {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;
using world::seconds;
using world::Ticks;

inline std::ptrdiff_t times(const Lines& lines, std::string_view part) {
  return std::ranges::count_if(lines,
                               [&](const std::string& line) { return line.find(part) != std::string::npos; });
}

}  // namespace riffle::test
