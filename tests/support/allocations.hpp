#pragma once

#include <cstddef>
#include <functional>

namespace riffle::test {

/// How often `work` takes memory from the heap, on this thread.
std::size_t allocations_in(const std::function<void()>& work);

}  // namespace riffle::test
