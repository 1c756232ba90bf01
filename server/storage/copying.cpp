#include "server/storage/copying.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <cstdio>
#include <cstdlib>

#include "server/base/descriptor.hpp"
#include "server/storage/sqlite.hpp"

namespace riffle::server {

void copy_database(const std::filesystem::path& database, const std::filesystem::path& file) {
  const auto failure = [&file] {
    return StorageError(fmt::format("cannot write {}: {}", file.string(), system_cause()));
  };
  if (std::filesystem::exists(std::filesystem::symlink_status(file)))
    throw StorageError(fmt::format("{} already exists", file.string()));
  std::string partial = file.string() + ".partial-XXXXXX";
  const Descriptor copy{::mkostemp(partial.data(), O_CLOEXEC)};
  if (!copy) throw failure();
  try {
    Database source{database, Database::Access::read};
    Statement{source, "VACUUM INTO ?"}.run(partial);
    if (::fsync(copy.number()) != 0 || std::rename(partial.c_str(), file.c_str()) != 0) throw failure();
  } catch (...) {
    ::unlink(partial.c_str());
    throw;
  }
  const Descriptor folder{::open(file.parent_path().c_str(), O_RDONLY | O_CLOEXEC)};
  if (folder) ::fsync(folder.number());
}

}  // namespace riffle::server
