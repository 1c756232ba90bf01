#include "server/storage/data_folder.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include "server/storage/records.hpp"

namespace riffle::server {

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

std::filesystem::path set_aside(const std::filesystem::path& database, std::string_view why, bool with_log) {
  for (int number = 1;; ++number) {
    std::filesystem::path aside = database;
    aside.replace_extension(fmt::format(".{}-{}.db", why, number));
    if (std::filesystem::exists(std::filesystem::symlink_status(aside))) continue;
    std::filesystem::rename(database, aside);
    if (with_log) std::filesystem::rename(database.string() + "-wal", aside.string() + "-wal");
    return aside;
  }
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

void create_database_file(const std::filesystem::path& folder) {
  // It holds password hashes. SQLite gives its other files the same mode.
  const std::filesystem::path file = database_in(folder);
  if (!Descriptor{::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)}) {
    throw StorageError(fmt::format("cannot write {}: {}", file.string(), system_cause()));
  }
}

}  // namespace riffle::server
