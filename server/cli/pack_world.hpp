#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "server/files/pack_folders.hpp"

// A pack by itself, apart from any game: what `riffle test` and `riffle check` load for it.

namespace riffle::server {

inline constexpr std::string_view kTestsOfPack = "tests";

/// The folder of the pack, if `path` is that, one of its files, or among its tests.
std::optional<std::filesystem::path> pack_holding(const std::filesystem::path& path);

/// The packs, and before each of them those that it needs. One that is not among `packs` or `present` is
/// looked for beside the pack that needs it, and then among the shipped ones.
std::vector<PackFolder> with_needed_packs(const std::vector<PackFolder>& packs,
                                          const std::vector<PackFolder>& present = {});

/// The pack, those that it needs, and the zones of its folder `tests`. If `variant` is a folder within that
/// one, its files are added, and replace those of the same names.
std::vector<world::ZoneSource> read_world_of_pack(const std::filesystem::path& pack,
                                                  const std::filesystem::path& variant,
                                                  const world::ZoneLimits& limits);

}  // namespace riffle::server
