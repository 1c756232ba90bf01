#include "server/loop/heap_trimmer.hpp"

#include <malloc.h>
#include <sys/resource.h>

namespace riffle::server {
namespace {

/// The heap only grows by touching new pages, and those are far cheaper to count than its free blocks.
long pages_touched_so_far() {
  rusage usage{};
  ::getrusage(RUSAGE_SELF, &usage);
  return usage.ru_minflt;
}

}  // namespace

void HeapTrimmer::start() {
  // These two would otherwise rise to the size of the largest block ever freed.
  constexpr int kLargeBlockBytes = 1 << 20;
  ::mallopt(M_MMAP_THRESHOLD, kLargeBlockBytes);
  ::mallopt(M_TRIM_THRESHOLD, kLargeBlockBytes);
  trim();
  look_later();
}

void HeapTrimmer::trim() {
  ::malloc_trim(0);
  pages_touched_ = pages_touched_so_far();
}

void HeapTrimmer::look_later() {
  constexpr std::chrono::seconds kBetweenLooks{3};
  constexpr long kPagesWorthATrim = 512;
  next_look_.set(kBetweenLooks, [this] {
    if (pages_touched_so_far() - pages_touched_ >= kPagesWorthATrim) trim();
    look_later();
  });
}

}  // namespace riffle::server
