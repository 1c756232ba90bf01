#include "tests/support/allocations.hpp"

#include <cstdlib>
#include <new>

namespace {

thread_local std::size_t allocations_so_far = 0;

}  // namespace

// GCC tells of its sanitizers by macros, and Clang by features.
#ifndef __has_feature
#define __has_feature(name) 0
#endif

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || __has_feature(address_sanitizer) || \
    __has_feature(thread_sanitizer)

// A sanitizer keeps its own `operator new`, and calls this for each allocation.
extern "C" void __sanitizer_malloc_hook(const volatile void* /*memory*/, std::size_t /*size*/) {
  ++allocations_so_far;
}

#else

// Inlined, these would look to GCC like a mismatch of `new` and `free`.
[[gnu::noinline]] void* operator new(std::size_t size) {
  ++allocations_so_far;
  if (void* memory = std::malloc(size)) return memory;
  throw std::bad_alloc{};
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

#endif

namespace riffle::test {

std::size_t allocations_in(const std::function<void()>& work) {
  const std::size_t before = allocations_so_far;
  work();
  return allocations_so_far - before;
}

}  // namespace riffle::test
