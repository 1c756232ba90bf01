#include "server/storage/restoring.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include "server/storage/copying.hpp"
#include "server/storage/data_folder.hpp"
#include "server/storage/opening.hpp"

namespace riffle::server {
namespace {

void give_to_owner_of(const std::filesystem::path& folder, const std::filesystem::path& file) {
  struct stat owner{};
  if (::stat(folder.c_str(), &owner) == 0 &&
      (owner.st_uid == ::geteuid() || ::chown(file.c_str(), owner.st_uid, owner.st_gid) == 0))
    return;
  throw StorageError(
      fmt::format("cannot give the database to the owner of {}: {}; run this as that user, or as root",
                  folder.string(), system_cause()));
}

}  // namespace

std::optional<std::filesystem::path> restore_backup(const std::filesystem::path& backup,
                                                    const std::filesystem::path& data_folder) {
  if (!std::filesystem::is_regular_file(backup))
    throw StorageError(fmt::format("there is no file {}", backup.string()));
  const std::filesystem::path file = database_in(data_folder);
  if (std::error_code absent; std::filesystem::equivalent(backup, file, absent))
    throw StorageError(fmt::format("{} is the database itself, and no backup", backup.string()));
  const Descriptor claim = claim_data_folder(data_folder);
  prove_that_it_loads(backup, data_folder);

  PartialCopy copy{file};
  {
    Database source{backup, Database::Access::read};
    copy.fill_from(source);
  }
  give_to_owner_of(data_folder, copy.partial());
  const std::filesystem::path log = file.string() + "-wal";
  std::optional<std::filesystem::path> replaced;
  if (std::filesystem::exists(std::filesystem::symlink_status(file)))
    replaced = set_aside(file, "replaced", std::filesystem::exists(log));
  if (std::filesystem::exists(log)) {
    replaced = unused_name_beside(file, "replaced").string() + "-wal";
    std::filesystem::rename(log, *replaced);
  }
  std::filesystem::remove(file.string() + "-shm");
  copy.finish();
  return replaced;
}

}  // namespace riffle::server
