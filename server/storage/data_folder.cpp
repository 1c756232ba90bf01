#include "server/storage/data_folder.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <fstream>

#include "server/log/log.hpp"
#include "server/storage/records.hpp"
#include "server/storage/sqlite.hpp"

namespace riffle::server {

namespace {

constexpr const char* kWorldMark = "world.txt";

}  // namespace

std::filesystem::path database_in(const std::filesystem::path& data_folder) {
  return data_folder / "riffle.db";
}

void create_private_folder(const std::filesystem::path& folder) {
  std::error_code error;
  if (std::filesystem::create_directories(folder, error)) {
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
  }
  if (error)
    throw StorageError(fmt::format("cannot create the folder {}: {}", folder.string(), error.message()));
}

bool is_meant_to_have_a_log(const std::filesystem::path& database) {
  constexpr std::streamoff kJournalModeOffset = 18;
  constexpr int kWalMode = 2;
  return std::ifstream{database, std::ios::binary}.seekg(kJournalModeOffset).get() == kWalMode;
}

std::filesystem::path unused_name_beside(const std::filesystem::path& database, std::string_view why) {
  for (int number = 1;; ++number) {
    std::filesystem::path name = database;
    name.replace_extension(fmt::format(".{}-{}.db", why, number));
    const bool is_taken = std::filesystem::exists(std::filesystem::symlink_status(name)) ||
                          std::filesystem::exists(name.string() + "-wal");
    if (!is_taken) return name;
  }
}

std::filesystem::path set_aside(const std::filesystem::path& database, std::string_view why, bool with_log) {
  std::filesystem::path aside = unused_name_beside(database, why);
  std::filesystem::rename(database, aside);
  if (!with_log) return aside;
  std::filesystem::rename(database.string() + "-wal", aside.string() + "-wal");
  try {
    if (is_meant_to_have_a_log(aside)) Database{aside, Database::Access::write}.fold_log();
  } catch (const SqliteError& error) {
    log::warn("its log could not be folded into {}", error.what());
  }
  return aside;
}

Descriptor claim_data_folder(const std::filesystem::path& folder) {
  create_private_folder(folder);
  // The lock is on the folder itself, because a lock file could be deleted from under a running server.
  Descriptor lock{::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
  if (!lock || ::access(folder.c_str(), W_OK) != 0) {
    throw StorageError(
        fmt::format("cannot write in the data folder {}: {}", folder.string(), system_cause()));
  }
  if (::flock(lock.number(), LOCK_EX | LOCK_NB) != 0) {
    throw StorageError(
        errno == EWOULDBLOCK
            ? fmt::format("the data folder {} is in use by another server; stop that one first",
                          folder.string())
            : fmt::format("cannot lock the data folder {}: {}", folder.string(), system_cause()));
  }
  return lock;
}

bool is_new_data_folder(const std::filesystem::path& folder) {
  const std::filesystem::path file = database_in(folder);
  const bool is_there = std::filesystem::exists(std::filesystem::symlink_status(file));
  std::error_code unknown;
  if (is_there && std::filesystem::file_size(file, unknown) != 0) return false;
  const bool has_backups = std::filesystem::directory_iterator{folder / "backups", unknown} !=
                           std::filesystem::directory_iterator{};
  if (!is_there && !has_backups && !std::filesystem::exists(folder / kWorldMark) &&
      !std::filesystem::exists(file.string() + "-wal"))
    return true;
  throw StorageError(
      fmt::format("{} is {}, and this folder has held a world. To go back to a backup, such as one in {}: "
                  "riffle restore FILE. "
                  "To begin a new world, start once with riffle serve --new-world",
                  file.string(), is_there ? "empty" : "missing", (folder / "backups").string()));
}

void mark_as_holding_a_world(const std::filesystem::path& folder) {
  if (std::filesystem::exists(folder / kWorldMark)) return;
  std::ofstream{folder / kWorldMark}
      << "This folder holds a world. While this file is here, Riffle begins no new one in it.\n";
}

}  // namespace riffle::server
