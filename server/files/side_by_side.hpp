#pragma once

#include <cstddef>
#include <functional>

namespace riffle::server {

/// Calls `job` with each index below `count`, on as many of `threads` as help. When all are done, it throws
/// what the first of those that failed threw.
void side_by_side(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& job);

}  // namespace riffle::server
