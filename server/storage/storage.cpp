#include "server/storage/storage.hpp"

#include <malloc.h>

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <future>
#include <iterator>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "server/storage/batch_writer.hpp"
#include "server/storage/data_folder.hpp"
#include "server/storage/live_database.hpp"
#include "server/storage/opening.hpp"
#include "server/storage/read_ahead.hpp"
#include "server/storage/state_reader.hpp"

namespace riffle::server {

class Storage::Writer {
 public:
  Writer(const std::filesystem::path& folder, StorageEvents events)
      : live_(folder), events_(std::move(events)) {}

  void load(const std::function<void(SavedState&, const world::ThingReader&)>& use) {
    Database& database = live_.database();
    std::future<void> search = std::async(std::launch::async, check_for_damage, database.file());
    try {
      database.cache_little();
      SavedState state = read_all_but_things(database);
      const auto read = [&](const auto& pass_on) { read_things(database, pass_on); };
      use(state, [&](const auto& take) { read_ahead(read, take); });
      database.free_cache();
      database.cache_as_usual();
    } catch (const world::UnreadableRow& row) {
      // Damage would be the deeper cause.
      search.get();
      refuse_bad_row(database.file(), row.what());
    } catch (const SqliteError& error) {
      search.get();
      refuse_if_damaged(database.file(), error);
    }
    search.get();
  }

  void save(std::vector<SaveBatch> batches) {
    if (has_whole_batch(batches) && !thread_.joinable()) give_up_at_.reset();
    // Until the first save, the database is the loading thread's.
    if (!thread_.joinable() && !give_up_at_) thread_ = std::thread{[this] { run(); }};
    {
      const std::scoped_lock lock{mutex_};
      std::ranges::move(batches, std::back_inserter(waiting_));
      uncommitted_since_.insert(uncommitted_since_.end(), batches.size(), Clock::now());
    }
    wake_.notify_one();
  }

  std::size_t queued() const {
    const std::scoped_lock lock{mutex_};
    return uncommitted_since_.size();
  }

  StorageStatus status() const {
    const std::scoped_lock lock{mutex_};
    StorageStatus status = totals_;
    status.queued = uncommitted_since_.size();
    if (status.queued > 0) {
      status.behind =
          std::chrono::floor<std::chrono::milliseconds>(Clock::now() - uncommitted_since_.front());
    }
    return status;
  }

  bool close(std::chrono::milliseconds patience) {
    if (thread_.joinable()) {
      {
        const std::scoped_lock lock{mutex_};
        give_up_at_ = Clock::now() + patience;
      }
      wake_.notify_one();
      thread_.join();
    }
    return queued() == 0;
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds kFirstPause{5};
  static constexpr std::chrono::milliseconds kLongestPause{500};

  static constexpr std::chrono::seconds kBetweenLooks{1};
  static constexpr std::size_t kThingsInAHugeBatch = 5000;

  enum class Attempt : std::uint8_t { committed, failed, hopeless };

  void run() {
    auto pause = kFirstPause;
    while (gather(group_)) {
      switch (try_commit(group_)) {
        case Attempt::committed:
          clear_group();
          pause = kFirstPause;
          break;
        case Attempt::failed:
          if (!rest(pause)) return;
          pause = std::min(pause * 2, kLongestPause);
          break;
        case Attempt::hopeless:
          return;
      }
    }
  }

  /// A save of a whole world, such as the first, leaves megabytes behind in the cache and on the heap.
  void clear_group() {
    const bool was_huge = std::ranges::any_of(
        group_, [](const SaveBatch& batch) { return batch.world.rows.things.size() >= kThingsInAHugeBatch; });
    group_.clear();
    if (!was_huge) return;
    live_.free_cache();
    ::malloc_trim(0);
  }

  /// Adds the waiting batches to those that failed. With none, it returns after a while all the same, to have
  /// the files looked at. False once there will be no more.
  bool gather(std::vector<SaveBatch>& group) {
    std::unique_lock lock{mutex_};
    wake_.wait_for(lock, kBetweenLooks, [&] { return !group.empty() || !waiting_.empty() || give_up_at_; });
    std::ranges::move(waiting_, std::back_inserter(group));
    waiting_.clear();
    return !group.empty() || !give_up_at_;
  }

  /// False if it is time to give up.
  bool rest(std::chrono::milliseconds pause) {
    std::unique_lock lock{mutex_};
    if (give_up_at_ && Clock::now() >= *give_up_at_) return false;
    const auto until = std::min(Clock::now() + pause, give_up_at_.value_or(Clock::time_point::max()));
    wake_.wait_until(lock, until,
                     [&, was_closing = give_up_at_.has_value()] { return give_up_at_ && !was_closing; });
    return true;
  }

  Attempt try_commit(const std::vector<SaveBatch>& group) {
    const Clock::time_point began = Clock::now();
    try {
      if (live_.is_overwritten() && !write_whole(group)) return await_whole_batch();
      if (written_ < group.size()) live_.commit(std::span{group}.subspan(written_));
      written_ = group.size();
      if (live_.is_overwritten()) return await_whole_batch();
      if (const std::optional<std::string> news = live_.put_back_in_place()) note_rewrite(*news);
    } catch (const std::exception& error) {
      const bool was_misled = !has_whole_batch(group) && live_.is_overwritten();
      return was_misled ? await_whole_batch() : note_failure(error);
    }
    written_ = 0;
    {
      const std::scoped_lock lock{mutex_};
      uncommitted_since_.erase(uncommitted_since_.begin(), uncommitted_since_.begin() + std::ssize(group));
      totals_.fault.clear();
      totals_.awaits_whole_batch = false;
      if (group.empty()) return Attempt::committed;
      ++totals_.commits;
      totals_.commit_time += std::chrono::ceil<std::chrono::microseconds>(Clock::now() - began);
    }
    if (events_.committed) events_.committed(group.back().world.serial);
    return Attempt::committed;
  }

  static bool has_whole_batch(const std::vector<SaveBatch>& group) {
    return std::ranges::any_of(group, &SaveBatch::is_whole);
  }

  /// False if no batch of the group is whole.
  bool write_whole(const std::vector<SaveBatch>& group) {
    const auto whole = std::ranges::find_if(group, &SaveBatch::is_whole);
    if (whole == group.end()) return false;
    std::vector<SaveBatch> batches;
    for (auto earlier = group.begin(); earlier != whole; ++earlier)
      batches.push_back({.audit = earlier->audit});
    batches.insert(batches.end(), whole, group.end());
    live_.write_whole(batches);
    written_ = group.size();
    return true;
  }

  Attempt await_whole_batch() {
    std::unique_lock lock{mutex_};
    totals_.fault = "the database has been written over";
    const bool is_news = !std::exchange(totals_.awaits_whole_batch, true);
    const bool is_closing = give_up_at_.has_value();
    const bool may_have_come = has_whole_batch(group_) || has_whole_batch(waiting_);
    lock.unlock();
    if (is_closing && !may_have_come) return Attempt::hopeless;
    if (is_news && events_.overwritten) events_.overwritten();
    return Attempt::failed;
  }

  void note_rewrite(const std::string& news) {
    {
      const std::scoped_lock lock{mutex_};
      totals_.last_rewrite = news;
    }
    if (events_.rewritten) events_.rewritten(news);
  }

  Attempt note_failure(const std::exception& error) {
    const std::string cause = error.what();
    std::unique_lock lock{mutex_};
    ++totals_.failures;
    const bool is_news = std::exchange(totals_.fault, cause) != cause;
    lock.unlock();
    const auto* refusal = dynamic_cast<const SqliteError*>(&error);
    if (refusal != nullptr && refusal->cause() == SqliteError::Cause::request) {
      if (events_.refused) events_.refused(cause);
      return Attempt::hopeless;
    }
    if (is_news && events_.failed) events_.failed(cause);
    return Attempt::failed;
  }

  LiveDatabase live_;
  std::vector<SaveBatch> group_;  ///< The batches that are being written.
  std::size_t written_ =
      0;  ///< Batches of the group that are committed, but not yet known to be in the right file.
  StorageEvents events_;

  mutable std::mutex mutex_;
  std::condition_variable wake_;
  std::vector<SaveBatch> waiting_;
  std::deque<Clock::time_point> uncommitted_since_;  ///< For the batches being written, then those waiting.
  std::optional<Clock::time_point> give_up_at_;      ///< Set by `close`.
  StorageStatus totals_;

  std::thread thread_;
};

Storage::Storage(const std::filesystem::path& folder, StorageEvents events)
    : writer_(std::make_unique<Writer>(folder, std::move(events))) {}

Storage::~Storage() { close(); }

void Storage::load(const std::function<void(SavedState&, const world::ThingReader&)>& use) {
  writer_->load(use);
}

SavedState Storage::load() {
  SavedState whole;
  load([&](SavedState& state, const world::ThingReader& things) {
    things([&](const world::ThingRow& row) { state.world.things.push_back(row); });
    whole = std::move(state);
  });
  return whole;
}

void Storage::save(SaveBatch batch) {
  std::vector<SaveBatch> batches;
  batches.push_back(std::move(batch));
  save_together(std::move(batches));
}

void Storage::save_together(std::vector<SaveBatch> batches) { writer_->save(std::move(batches)); }

StorageStatus Storage::status() const { return writer_->status(); }

bool Storage::close(std::chrono::milliseconds patience) { return writer_->close(patience); }

}  // namespace riffle::server
