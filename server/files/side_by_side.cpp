#include "server/files/side_by_side.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

namespace riffle::server {

void side_by_side(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& job) {
  constexpr std::size_t kMostThreads = 8;
  constexpr std::size_t kJobsWorthAThread = 8;
  std::vector<std::exception_ptr> failures(count);
  std::atomic<std::size_t> next = 0;
  const auto do_some = [&] {
    for (std::size_t index = next++; index < count; index = next++) {
      try {
        job(index);
      } catch (...) {
        failures[index] = std::current_exception();
      }
    }
  };
  {
    std::vector<std::jthread> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>({threads, count / kJobsWorthAThread, kMostThreads}))
      helpers.emplace_back(do_some);
    do_some();
  }
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace riffle::server
