#pragma once

#include <atomic>
#include <filesystem>
#include <optional>
#include <string_view>

#include "server/base/descriptor.hpp"

namespace riffle::server {

/// Holds text in a mapped file, where it takes memory only once it is read. The file has no name, so nothing
/// outside the program can change it or cut it short. It stays mapped until the program ends.
class ProseArena {
 public:
  ProseArena(const std::filesystem::path& folder, std::size_t capacity);

  /// A copy, as well aligned as the lengths of all the earlier ones allow. Nothing if the arena could not be
  /// made, or if it or the disk is full. Any thread may call it.
  std::optional<std::string_view> keep(std::string_view bytes);

 private:
  Descriptor file_;
  std::string_view mapped_;
  std::atomic<std::size_t> used_ = 0;
};

}  // namespace riffle::server
