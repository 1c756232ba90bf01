#include "server/storage/copying.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include <cstdio>
#include <cstdlib>
#include "server/log/log.hpp"
#include "server/storage/sqlite.hpp"

namespace riffle::server {
namespace {

constexpr std::string_view kPartialMark = ".riffle-partial-";
constexpr std::string_view kRandomPart = "XXXXXX";

bool is_partial_copy(const std::filesystem::path& file) {
  const std::string ending = file.extension().string();
  return ending.starts_with(kPartialMark) && ending.size() == kPartialMark.size() + kRandomPart.size();
}

}  // namespace

PartialCopy::PartialCopy(std::filesystem::path file)
    : file_(std::move(file)),
      partial_(fmt::format("{}{}{}", file_.string(), kPartialMark, kRandomPart)),
      descriptor_(::mkostemp(partial_.data(), O_CLOEXEC)) {
  if (!descriptor_) fail();
  ::flock(descriptor_.number(), LOCK_EX | LOCK_NB);
}

PartialCopy::~PartialCopy() {
  if (!partial_.empty()) ::unlink(partial_.c_str());
}

void PartialCopy::fail() const {
  throw StorageError(fmt::format("cannot write {}: {}", file_.string(), system_cause()));
}

void PartialCopy::fill_from(Database& source) {
  Statement{source, "VACUUM INTO ?"}.run(std::filesystem::absolute(partial_).string());
  if (::fsync(descriptor_.number()) != 0) fail();
}

void PartialCopy::finish() {
  if (::renameat2(AT_FDCWD, partial_.c_str(), AT_FDCWD, file_.c_str(), RENAME_NOREPLACE) == 0)
    return keep_name();
  // NFS does not know the flag.
  if (errno != EINVAL || ::link(partial_.c_str(), file_.c_str()) != 0) fail();
  ::unlink(partial_.c_str());
  keep_name();
}

void PartialCopy::finish_in_place_of_any_file() {
  if (std::rename(partial_.c_str(), file_.c_str()) != 0) fail();
  keep_name();
}

void PartialCopy::keep_name() {
  partial_.clear();
  const Descriptor folder{::open(file_.parent_path().c_str(), O_RDONLY | O_CLOEXEC)};
  if (folder) ::fsync(folder.number());
}

void clear_partial_copies(const std::filesystem::path& folder) {
  std::error_code ignored;
  for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator{folder, ignored}) {
    if (!is_partial_copy(entry.path()) || !entry.is_regular_file(ignored)) continue;
    const Descriptor partial{::open(entry.path().c_str(), O_RDONLY | O_CLOEXEC)};
    if (!partial || ::flock(partial.number(), LOCK_EX | LOCK_NB) != 0) continue;
    std::filesystem::remove(entry.path().string() + "-journal", ignored);
    if (std::filesystem::remove(entry.path(), ignored))
      log::warn("removed {}, a copy of the database that was never finished", entry.path().string());
  }
}

}  // namespace riffle::server
