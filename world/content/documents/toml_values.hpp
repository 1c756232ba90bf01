#pragma once

#include <string>
#include <string_view>

namespace riffle::world {

bool is_bare_key(std::string_view key);
/// In quotes, if it needs them.
std::string key_literal(std::string_view key);
/// A string. If it is long it takes several lines, as a builder would write it.
std::string folded_literal(std::string_view text);

}  // namespace riffle::world
