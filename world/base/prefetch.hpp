#pragma once

#include <cstddef>

namespace riffle::world {

/// Has the processor fetch all of `object` at once. Read a member at a time, one that is not in the cache
/// costs a wait for each line of it.
template <class Object>
void prefetch_whole(const Object& object) {
  constexpr std::size_t kCacheLine = 64;
  const auto* bytes = reinterpret_cast<const char*>(&object);
  for (std::size_t offset = 0; offset < sizeof object; offset += kCacheLine)
    __builtin_prefetch(bytes + offset);
  __builtin_prefetch(bytes + sizeof object - 1);
}

}  // namespace riffle::world
