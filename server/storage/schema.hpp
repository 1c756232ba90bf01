#pragma once

#include <array>
#include <filesystem>
#include <string_view>

#include "server/storage/sqlite.hpp"

namespace riffle::server {

// How enumerations are spelled in the database, in the order of their values.
inline constexpr std::array<std::string_view, 3> kSavedRoles{"player", "builder", "admin"};
inline constexpr std::array<std::string_view, 5> kSavedThingKinds{"item", "gold", "corpse", "monster",
                                                                  "player"};
inline constexpr std::array<std::string_view, 2> kSavedBanKinds{"name", "address"};

/// Opens a database for the server, and brings its schema up to date. One that is damaged, foreign or from
/// a newer version is refused with `StorageError` before anything is written to it.
Database open_database(const std::filesystem::path& file);

[[noreturn]] void refuse_damaged(const std::filesystem::path& file, std::string_view symptom);

}  // namespace riffle::server
