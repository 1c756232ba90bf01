#pragma once

#include <string>
#include <vector>

#include "server/storage/records.hpp"
#include "world/tools/importing/player_import.hpp"

namespace riffle::server {

/// Adds the old game's bans and forbidden words to `batch`.
/// What the staff have laid here stays as it is. Returns the lines of a report.
std::vector<std::string> import_bans(const world::ImportedPlayers& players, const std::vector<BanRow>& saved,
                                     SaveBatch& batch);

}  // namespace riffle::server
