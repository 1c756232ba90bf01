#include "server/storage/backups.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "server/log/log.hpp"
#include "server/storage/copying.hpp"
#include "server/storage/data_folder.hpp"
#include "server/storage/records.hpp"
#include "server/storage/sqlite.hpp"
#include "server/storage/state_reader.hpp"

namespace riffle::server {
namespace {

namespace fs = std::filesystem;

/// The first backup leaves the machine to the start.
constexpr std::chrono::seconds kAfterStart{2};
constexpr std::chrono::seconds kLongestWaitToTryAgain = std::chrono::hours{1};
constexpr std::string_view kRequestedPrefix = "backup-";

/// Names with one prefix sort by age.
std::string name_from_time(std::string_view prefix) {
  const auto now = std::chrono::system_clock::now();
  const auto milliseconds = now.time_since_epoch() / std::chrono::milliseconds{1} % 1000;
  return fmt::format("{}{:%Y%m%dT%H%M%S}.{:03}Z.db", prefix,
                     fmt::gmtime(std::chrono::system_clock::to_time_t(now)), milliseconds);
}

/// Oldest first.
std::vector<fs::path> timed_backups(const fs::path& folder, std::string_view prefix) {
  std::vector<fs::path> files;
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::directory_iterator{folder, missing}) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with(prefix) && name.ends_with("Z.db")) files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

/// It names the world, so that one world's backups never push out another's.
std::string timed_prefix_for(const fs::path& database) {
  Database source{database, Database::Access::read};
  return fmt::format("timed-{}-", read_world_id(source));
}

/// A backup that filled the disk would stop the world from saving.
bool has_room_for_backup(const fs::path& database, const fs::path& folder) {
  constexpr std::uintmax_t kSpareBytes = std::uintmax_t{32} << 20U;
  std::error_code unknown;
  const std::uintmax_t size = fs::file_size(database, unknown);
  return unknown || fs::space(folder, unknown).available > 2 * size + kSpareBytes;
}

}  // namespace

BackupResult back_up(const fs::path& database, const fs::path& file, const Verifier& verify) {
  try {
    if (fs::exists(fs::symlink_status(file)))
      throw StorageError(fmt::format("{} already exists", file.string()));
    PartialCopy copy{file};
    {
      Database source{database, Database::Access::read};
      copy.fill_from(source);
    }
    verify(copy.partial());
    copy.finish();
    return {true,
            fmt::format("Backed up to {} ({} bytes), and it loads.", file.string(), fs::file_size(file))};
  } catch (const std::exception& error) {
    return {false, fmt::format("The backup failed: {}.", error.what())};
  }
}

class Backups::Copier {
 public:
  struct Request {
    fs::path file;
    Done done;
  };

  Copier(const fs::path& data_folder, const BackupSettings& settings, Verifier verify)
      : verify_(std::move(verify)),
        database_(database_in(data_folder)),
        folder_(fs::absolute(settings.folder.empty() ? data_folder / "backups" : settings.folder)),
        every_(settings.every),
        keep_(static_cast<std::size_t>(settings.keep)) {
    clear_unfinished();
    thread_ = std::jthread{[this](const std::stop_token& stop) { run(stop); }};
  }

  void start_timer() {
    if (every_.count() == 0) return;
    const std::scoped_lock lock{mutex_};
    timed_prefix_ = timed_prefix_for(database_);
    next_timed_ = Clock::now() + std::max<Clock::duration>(time_to_first(), std::min(every_, kAfterStart));
    wake_.notify_one();
  }

  void add(Request request) {
    const std::scoped_lock lock{mutex_};
    requests_.push_back(std::move(request));
    wake_.notify_one();
  }

  std::string timed_failure() {
    const std::scoped_lock lock{mutex_};
    return timed_failure_;
  }

 private:
  using Clock = std::chrono::steady_clock;

  /// While a backup is being written, this links to its folder, which may be anywhere.
  [[nodiscard]] fs::path signpost() const { return database_.parent_path() / "backup-under-way"; }

  void clear_unfinished() const {
    for (const fs::path& folder : {signpost(), folder_, database_.parent_path()})
      clear_partial_copies(folder);
    take_signpost_down();
  }

  void take_signpost_down() const {
    std::error_code ignored;
    fs::remove(signpost(), ignored);
  }

  /// Counts from the newest timed backup, so that restarts do not put the next one off for ever.
  Clock::duration time_to_first() const {
    const std::vector<fs::path> files = timed_backups(folder_, timed_prefix_);
    if (files.empty()) return {};
    std::error_code gone;
    const fs::file_time_type written = fs::last_write_time(files.back(), gone);
    if (gone) return {};
    const Clock::duration age = fs::file_time_type::clock::now() - written;
    return every_ - std::clamp<Clock::duration>(age, {}, every_);
  }

  void run(const std::stop_token& stop) {
    constexpr int kBehindTheGame = 10;
    ::setpriority(PRIO_PROCESS, static_cast<id_t>(::gettid()), kBehindTheGame);
    while (true) {
      if (const std::optional<Request> request = next_request(stop)) {
        request->done(
            copy_to(request->file.empty() ? name_from_time(kRequestedPrefix) : request->file.string()));
      } else if (stop.stop_requested()) {
        return;
      } else {
        copy_on_timer();
      }
    }
  }

  /// Nothing if the timer or a stop came first.
  std::optional<Request> next_request(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    const auto asked = [this] { return !requests_.empty(); };
    wake_.wait(lock, stop, [&] { return asked() || next_timed_; });
    if (next_timed_) wake_.wait_until(lock, stop, *next_timed_, asked);
    if (!asked()) return {};
    Request request = std::move(requests_.front());
    requests_.pop_front();
    return request;
  }

  BackupResult copy_to(const fs::path& name) const {
    const fs::path file = folder_ / name;
    try {
      if (name.is_relative()) create_private_folder(folder_);
      // A full data folder is no reason not to make a backup elsewhere.
      std::error_code ignored;
      fs::create_directory_symlink(file.parent_path(), signpost(), ignored);
      BackupResult result = back_up(database_, file, verify_);
      take_signpost_down();
      return result;
    } catch (const std::exception& error) {
      take_signpost_down();
      return {false, fmt::format("The backup failed: {}.", error.what())};
    }
  }

  void copy_on_timer() {
    const BackupResult result =
        has_room_for_backup(database_, folder_)
            ? copy_to(name_from_time(timed_prefix_))
            : BackupResult{
                  false, fmt::format("The backup failed: the disk of {} is nearly full.", folder_.string())};
    log::write(result.ok ? log::Severity::info : log::Severity::error, result.message);
    {
      const std::scoped_lock lock{mutex_};
      timed_failure_ = result.ok ? "" : result.message;
      next_timed_ = Clock::now() + (result.ok ? every_ : std::min(every_, kLongestWaitToTryAgain));
    }
    if (!result.ok) return;
    const std::vector<fs::path> files = timed_backups(folder_, timed_prefix_);
    for (std::size_t old = 0; old + keep_ < files.size(); ++old) {
      std::error_code error;
      fs::remove(files[old], error);
      if (error) log::warn("cannot remove the old backup {}: {}", files[old].string(), error.message());
    }
  }

  Verifier verify_;
  fs::path database_;
  fs::path folder_;
  std::chrono::seconds every_;
  std::size_t keep_;
  std::string timed_prefix_;
  std::optional<Clock::time_point> next_timed_;  ///< Unset while there is no timer.

  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::deque<Request> requests_;
  std::string timed_failure_;
  std::jthread thread_;
};

Backups::Backups(const fs::path& data_folder, const BackupSettings& settings, Verifier verify)
    : copier_(std::make_unique<Copier>(data_folder, settings, std::move(verify))) {}

Backups::~Backups() = default;

void Backups::start_timer() { copier_->start_timer(); }

void Backups::request(fs::path file, Done done) { copier_->add({std::move(file), std::move(done)}); }

std::string Backups::timed_failure() const { return copier_->timed_failure(); }

}  // namespace riffle::server
