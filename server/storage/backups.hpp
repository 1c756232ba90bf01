#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "server/config/settings.hpp"

namespace riffle::server {

struct BackupResult {
  bool ok = false;
  std::string message;  ///< One line for whoever asked.
};

/// Throws unless the database in that file loads.
using Verifier = std::function<void(const std::filesystem::path&)>;

/// Copies all that is committed to `file`, which must not exist. The copy gets that name only once it has
/// been seen to load.
BackupResult back_up(const std::filesystem::path& database, const std::filesystem::path& file,
                     const Verifier& verify);

/// Copies the live database on a thread of its own, on request and on a timer, without delaying commits.
/// Make it after the `Storage` of the same folder, and destroy it first.
class Backups {
 public:
  /// Called on the backup thread.
  using Done = std::function<void(BackupResult)>;

  Backups(const std::filesystem::path& data_folder, const BackupSettings& settings, Verifier verify);
  Backups(const Backups&) = delete;
  Backups& operator=(const Backups&) = delete;
  ~Backups();

  /// Once the world has been loaded.
  void start_timer();

  /// As `back_up`. A relative path is in the backup folder,
  /// and an empty one gets a name from the time.
  void request(std::filesystem::path file, Done done);
  /// Empty, unless the last backup on the timer failed.
  [[nodiscard]] std::string timed_failure() const;

 private:
  class Copier;
  std::unique_ptr<Copier> copier_;
};

}  // namespace riffle::server
