#pragma once

#include <functional>

#include "world/engine/boundary/rows.hpp"

namespace riffle::server {

/// Has `read` run on another thread, a bounded number of rows ahead of `take`, which runs on this one. What
/// `read` throws is thrown here, after the rows that came before it. Either way, `read` has ended on return.
void read_ahead(const std::function<void(const std::function<void(world::ThingRow&&)>&)>& read,
                const std::function<void(const world::ThingRow&)>& take);

}  // namespace riffle::server
