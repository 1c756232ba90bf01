#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "server/storage/records.hpp"

namespace riffle::server {

/// Called on the storage thread, never after `close` has returned.
struct StorageEvents {
  /// Every batch up to this one is on disk. It also ends a fault.
  std::function<void(world::SaveSerial)> committed;
  /// A save failed and will be tried again until it succeeds. Called once for each new cause.
  std::function<void(const std::string& cause)> failed;
  /// A save broke one of the database's constraints, which is a bug. Neither it nor any later one is saved.
  std::function<void(const std::string& cause)> refused;
  /// The database's files went missing, and have been written anew.
  std::function<void(const std::string& news)> rewritten;
  /// The database has been written over. Nothing more is committed until a batch comes that `is_whole`.
  std::function<void()> overwritten;
};

struct StorageStatus {
  std::size_t queued = 0;               ///< Batches that are not yet committed.
  std::chrono::milliseconds behind{0};  ///< How long the oldest of them has waited.
  std::string fault;                    ///< Empty unless the last attempt failed.
  std::string last_rewrite;             ///< What `rewritten` last said, if anything.
  bool awaits_whole_batch = false;
  std::uint64_t commits = 0;  ///< These three count from start-up.
  std::uint64_t failures = 0;
  std::chrono::microseconds commit_time{0};
};

/// riffle.db in a data folder, written on a thread of its own. Batches that are waiting share one commit.
class Storage {
 public:
  /// Creates the folder and the database if need be, and locks them against another server. Throws
  /// `StorageError` if they are in use, unwritable, plainly damaged, foreign or from a newer version.
  Storage(const std::filesystem::path& folder, StorageEvents events);
  Storage(const Storage&) = delete;
  Storage& operator=(const Storage&) = delete;
  /// Closes, if that has not been done.
  ~Storage();

  /// Reads everything, while another thread searches the file for damage. Call one of these before the first
  /// `save`. They throw `StorageError`, also for a row that `use` finds unreadable.
  [[nodiscard]] SavedState load();
  /// The state that `use` gets has no things: it reads those itself.
  void load(const std::function<void(SavedState&, const world::ThingReader&)>& use);

  /// Queues a batch and returns at once. After `close`, only a whole one is saved, by another `close`.
  /// The caller bounds the queue, by waiting for `committed`.
  void save(SaveBatch batch);
  /// Queues several, in order, so that they share one commit.
  void save_together(std::vector<SaveBatch> batches);
  /// Any thread may ask.
  [[nodiscard]] StorageStatus status() const;

  /// Saves what is queued, trying for at most `patience`, and says whether all of it was saved.
  bool close(std::chrono::milliseconds patience = std::chrono::seconds{5});

 private:
  class Writer;
  std::unique_ptr<Writer> writer_;
};

}  // namespace riffle::server
