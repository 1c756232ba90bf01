#include "server/files/pack_copy.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <set>
#include <sstream>
#include <stdexcept>

#include "server/files/files.hpp"
#include "world/base/rng.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"

namespace riffle::server {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kReceiptFile = ".added";
constexpr std::string_view kReceiptOfShipped = "# Written by riffle add, for a shipped pack.";
constexpr std::string_view kReceiptOfOther = "# Written by riffle add.";

/// Line ends do not count, since git changes them on some systems.
std::string hash_in_receipt(const std::string& bytes) {
  return fmt::format("{:016x}", world::stable_hash(world::replaced(bytes, "\r\n", "\n")));
}

/// Empty for a file that is not there.
std::string hash_named(const PackReceipt& receipt, const std::string& name) {
  const auto found = receipt.hashes.find(name);
  return found != receipt.hashes.end() ? found->second : "";
}

std::string text_of_receipt(const PackReceipt& receipt) {
  std::string text = fmt::format("{}\n", receipt.is_of_shipped_pack ? kReceiptOfShipped : kReceiptOfOther);
  for (const auto& [name, hash] : receipt.hashes) text += fmt::format("{} {}\n", hash, name);
  return text;
}

bool is_anything_at(const fs::path& path) {
  std::error_code missing;
  return fs::exists(fs::symlink_status(path, missing));
}

/// A hidden file, such as a folder `.git`, is the admin's too. What cannot be read is taken to be.
bool holds_admins_work(const fs::path& folder) {
  if (fs::is_symlink(folder)) return false;
  try {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{folder}) {
      if (entry.path().filename().string().starts_with('.') && entry.path() != folder / kReceiptFile)
        return true;
    }
    return !edited_files(contents_of({"pack", folder}, {}), receipt_in(folder)).empty();
  } catch (const std::runtime_error&) {
    return true;
  }
}

void move_pack_folder(const fs::path& from, const fs::path& to) {
  if (std::rename(from.c_str(), to.c_str()) != 0)
    throw std::runtime_error(
        fmt::format("cannot move {} to {}: {}", from.string(), to.string(), system_cause()));
}

}  // namespace

PackContents contents_of(const PackFolder& pack, const world::ZoneLimits& limits) {
  constexpr std::size_t kMostBytesInPack = std::size_t{256} << 20U;
  PackContents contents;
  std::size_t total = 0;
  for (const ZoneFile& file : pack.all_files()) {
    const std::string name = file.name_in_pack();
    if (world::printable(name) != name)
      throw std::runtime_error(
          fmt::format("the name of {} is not plain text", world::printable(file.path.string())));
    const std::string& bytes = contents[name] = file.read(limits).bytes;
    if (bytes.size() > limits.file_bytes)
      throw std::runtime_error(fmt::format("{} is over the limit of {} bytes (limits.zone_file_bytes)",
                                           file.path.string(), limits.file_bytes));
    total += bytes.size();
    if (total > kMostBytesInPack)
      throw std::runtime_error(fmt::format("{} has more than the {} bytes that a pack can have",
                                           pack.path.string(), kMostBytesInPack));
  }
  return contents;
}

PackReceipt receipt_for(const PackContents& contents, bool is_shipped) {
  PackReceipt receipt{.is_of_shipped_pack = is_shipped};
  for (const auto& [name, bytes] : contents) receipt.hashes.emplace(name, hash_in_receipt(bytes));
  return receipt;
}

PackReceipt receipt_in(const fs::path& pack) {
  PackReceipt receipt;
  if (!is_anything_at(pack / kReceiptFile)) return receipt;
  std::istringstream lines{world::replaced(read_file(pack / kReceiptFile), "\r\n", "\n")};
  for (std::string line; std::getline(lines, line);) {
    receipt.is_of_shipped_pack |= line == kReceiptOfShipped;
    const std::size_t blank = line.find(' ');
    if (!line.starts_with('#') && blank != std::string::npos)
      receipt.hashes.emplace(line.substr(blank + 1), line.substr(0, blank));
  }
  return receipt;
}

std::vector<std::string> edited_files(const PackContents& present, const PackReceipt& receipt) {
  std::set<std::string> edited;
  for (const auto& [name, bytes] : present) {
    if (hash_named(receipt, name) != hash_in_receipt(bytes)) edited.insert(name);
  }
  for (const auto& [name, hash] : receipt.hashes) {
    if (!present.contains(name)) edited.insert(name);
  }
  return {edited.begin(), edited.end()};
}

PackMerge merge_update(const PackContents& present, const PackReceipt& receipt, const PackContents& offered) {
  const PackReceipt ours = receipt_for(present, false);
  const PackReceipt theirs = receipt_for(offered, false);
  PackMerge merge{.contents = offered};
  for (const std::string& name : edited_files(present, receipt)) {
    if (hash_named(ours, name) == hash_named(theirs, name)) continue;
    if (hash_named(theirs, name) != hash_named(receipt, name)) {
      merge.conflicts.push_back(name);
      continue;
    }
    merge.kept.push_back(name);
    merge.contents.erase(name);
    if (present.contains(name)) merge.contents.emplace(name, present.at(name));
  }
  return merge;
}

PackChanges::PackChanges(fs::path zones) : zones_(std::move(zones)), packs_(zones_ / kPacksFolder) {
  std::error_code error;
  fs::create_directories(packs_, error);
  std::string name = (packs_ / ".changing-XXXXXX").string();
  if (error || ::mkdtemp(name.data()) == nullptr)
    throw std::runtime_error(
        fmt::format("cannot write in {}: {}", packs_.string(), error ? error.message() : system_cause()));
  staging_ = name;
}

PackChanges::~PackChanges() {
  std::error_code ignored;
  if (!may_hold_old_folders_) fs::remove_all(staging_, ignored);
}

void PackChanges::put(const std::string& name, const PackContents& contents, const PackReceipt& receipt) {
  for (const auto& [file, bytes] : contents) {
    const fs::path path = staging_ / name / file;
    fs::create_directories(path.parent_path());
    replace_file(path, bytes);
  }
  replace_file(staging_ / name / kReceiptFile, text_of_receipt(receipt));
  names_.push_back(name);
}

void PackChanges::remove(const std::string& name) { names_.push_back(name); }

void PackChanges::swap_in(const std::string& name) const {
  const fs::path live = packs_ / name;
  const fs::path staged = staging_ / name;
  if (!is_anything_at(staged)) {
    if (is_anything_at(live)) move_pack_folder(live, staged);
  } else if (!is_anything_at(live)) {
    move_pack_folder(staged, live);
  } else if (::renameat2(AT_FDCWD, staged.c_str(), AT_FDCWD, live.c_str(), RENAME_EXCHANGE) != 0) {
    // Not every file system can exchange two names.
    const fs::path aside = staging_ / (name + ".old");
    move_pack_folder(live, aside);
    move_pack_folder(staged, live);
    move_pack_folder(aside, staged);
  }
  fs::remove(packs_ / fmt::format("{}{}", name, kShippedMark));
}

fs::path PackChanges::keep(const std::string& name) const {
  const fs::path folder = packs_ / ".kept";
  fs::create_directories(folder);
  for (int number = 1;; ++number) {
    fs::path kept = folder / fmt::format("{}-{}", name, number);
    if (is_anything_at(kept)) continue;
    move_pack_folder(staging_ / name, kept);
    return kept;
  }
}

std::map<std::string, fs::path> PackChanges::commit() {
  may_hold_old_folders_ = true;
  {
    const PacksLock lock{zones_, PacksLock::For::changing};
    for (const std::string& name : names_) swap_in(name);
  }
  const Descriptor folder{::open(packs_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
  ::fsync(folder.number());

  std::map<std::string, fs::path> kept;
  for (const std::string& name : names_) {
    if (is_anything_at(staging_ / name) && holds_admins_work(staging_ / name)) kept.emplace(name, keep(name));
  }
  may_hold_old_folders_ = false;
  return kept;
}

}  // namespace riffle::server
