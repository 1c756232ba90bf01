#include "server/storage/read_ahead.hpp"

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

namespace riffle::server {
namespace {

using RowChunk = std::vector<world::ThingRow>;
constexpr std::size_t kRowsInAChunk = 512;
constexpr std::size_t kMostChunksAhead = 8;

/// Passes chunks from one thread to another. Either may close it.
class ChunkChannel {
 public:
  struct Closed : std::exception {};

  /// Waits for room. Throws `Closed`.
  void send(RowChunk chunk) {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return is_closed_ || chunks_.size() < kMostChunksAhead; });
    if (is_closed_) throw Closed{};
    chunks_.push_back(std::move(chunk));
    changed_.notify_one();
  }

  /// Nothing, once it is closed and all that was sent has been received.
  std::optional<RowChunk> receive() {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return is_closed_ || !chunks_.empty(); });
    if (chunks_.empty()) return std::nullopt;
    RowChunk chunk = std::move(chunks_.front());
    chunks_.pop_front();
    changed_.notify_one();
    return chunk;
  }

  void close() {
    const std::scoped_lock lock{mutex_};
    is_closed_ = true;
    changed_.notify_one();
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<RowChunk> chunks_;
  bool is_closed_ = false;
};

struct ChannelCloser {
  ChunkChannel& channel;
  ~ChannelCloser() { channel.close(); }
};

}  // namespace

void read_ahead(const std::function<void(const std::function<void(world::ThingRow&&)>&)>& read,
                const std::function<void(const world::ThingRow&)>& take) {
  ChunkChannel channel;
  std::future<void> reading = std::async(std::launch::async, [&] {
    const ChannelCloser closer{channel};
    RowChunk chunk;
    std::exception_ptr failure;
    try {
      read([&](world::ThingRow&& row) {
        chunk.reserve(kRowsInAChunk);
        chunk.push_back(std::move(row));
        if (chunk.size() == kRowsInAChunk) channel.send(std::exchange(chunk, {}));
      });
    } catch (...) {
      failure = std::current_exception();
    }
    channel.send(std::move(chunk));
    if (failure) std::rethrow_exception(failure);
  });
  // If `take` throws, this stops the reader, and then the future waits for it.
  const ChannelCloser closer{channel};
  while (const std::optional<RowChunk> chunk = channel.receive()) {
    for (const world::ThingRow& row : *chunk) take(row);
  }
  reading.get();
}

}  // namespace riffle::server
