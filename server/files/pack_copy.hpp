#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "server/files/pack_folders.hpp"

// Putting a copy of a pack into a zones folder, and taking it out. A copy holds a hidden receipt with a hash
// of each file as it came, by which the admin's edits are told from the pack's own changes.

namespace riffle::server {

/// The bytes of a pack's files, by their paths from its folder.
using PackContents = std::map<std::string, std::string>;

PackContents contents_of(const PackFolder& pack, const world::ZoneLimits& limits);

struct PackReceipt {
  bool is_of_shipped_pack = false;
  std::map<std::string, std::string> hashes;
  bool operator==(const PackReceipt&) const = default;
};

PackReceipt receipt_for(const PackContents& contents, bool is_shipped);
/// It is empty for a pack that was copied by hand.
PackReceipt receipt_in(const std::filesystem::path& pack);
/// The files that have been changed, added or deleted since the receipt was written.
std::vector<std::string> edited_files(const PackContents& present, const PackReceipt& receipt);

struct PackMerge {
  PackContents contents;
  std::vector<std::string> kept;  ///< The admin's edits that stand, since the pack left those files alone.
  std::vector<std::string> conflicts;  ///< Files that both have changed. `contents` has the pack's.
};
PackMerge merge_update(const PackContents& present, const PackReceipt& receipt, const PackContents& offered);

/// Changes to a game's packs. Nothing is seen until `commit`, and then each pack changes in one step.
class PackChanges {
 public:
  explicit PackChanges(std::filesystem::path zones);
  PackChanges(const PackChanges&) = delete;
  PackChanges& operator=(const PackChanges&) = delete;
  ~PackChanges();

  void put(const std::string& name, const PackContents& contents, const PackReceipt& receipt);
  void remove(const std::string& name);
  /// Returns where the old folders now are that held something besides the pack as it came, by pack.
  std::map<std::string, std::filesystem::path> commit();

 private:
  /// Leaves the folder that was there, if any was, in the staging folder.
  void swap_in(const std::string& name) const;
  [[nodiscard]] std::filesystem::path keep(const std::string& name) const;

  std::filesystem::path zones_;
  std::filesystem::path packs_;
  std::filesystem::path staging_;
  std::vector<std::string> names_;
  bool may_hold_old_folders_ = false;
};

}  // namespace riffle::server
