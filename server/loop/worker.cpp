#include "server/loop/worker.hpp"

#include <sys/resource.h>
#include <unistd.h>

namespace riffle::server {

void Worker::add(std::function<void()> job) {
  {
    const std::scoped_lock lock{mutex_};
    jobs_.push_back(std::move(job));
  }
  wake_.notify_one();
}

void Worker::run(const std::stop_token& stop) {
  constexpr int kBehindTheGame = 10;
  ::setpriority(PRIO_PROCESS, static_cast<id_t>(::gettid()), kBehindTheGame);
  while (true) {
    std::unique_lock lock{mutex_};
    if (!wake_.wait(lock, stop, [this] { return !jobs_.empty(); }) || stop.stop_requested()) return;
    const std::function<void()> job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    job();
  }
}

}  // namespace riffle::server
