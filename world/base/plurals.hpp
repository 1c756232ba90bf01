#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace riffle::world {

/// "a torch" and 200 make "200 torches". A name that is not safely put in the plural gets "(x200)" after it.
std::string so_many(std::int64_t count, std::string_view name);

}  // namespace riffle::world
