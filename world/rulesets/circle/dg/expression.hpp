#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace riffle::world::dg {

using Substitute = std::function<std::string(std::string_view)>;

/// As tbaMUD does it. The weakest operator cuts the text at its first place, so `10 - 3 - 2` is 9, and both
/// sides are always worked out. What is left between operators goes through `substitute`.
std::string evaluate(std::string_view expression, const Substitute& substitute);
/// What `==` and `case` go by.
bool are_equal(std::string_view one, std::string_view other);

}  // namespace riffle::world::dg
