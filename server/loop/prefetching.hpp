#pragma once

#include <algorithm>
#include <span>

#include "world/engine/boundary/outputs.hpp"

namespace riffle::server {

/// News that has waited a while has left the cache. This has the processor fetch the first lines side by
/// side, where rendering them would wait for each in turn. GCC drops a call of a function that only
/// prefetches, so it has to be inlined.
[[gnu::always_inline]] inline void prefetch_prose_of(std::span<const world::Delivery> deliveries) {
  constexpr std::size_t kMostAtOnce = 128;
  const auto first = deliveries.first(std::min(deliveries.size(), kMostAtOnce));
  for (const world::Delivery& delivery : first) {
    const auto* prose = delivery.message.as<world::Prose>();
    if (prose == nullptr) continue;
    __builtin_prefetch(prose->text->chars.data());
    __builtin_prefetch(prose->text->runs.data());
  }
}

}  // namespace riffle::server
