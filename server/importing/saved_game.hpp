#pragma once

#include <memory>

#include "server/config/settings.hpp"
#include "server/storage/records.hpp"
#include "world/game/game.hpp"

namespace riffle::server {

struct SavedGame {
  std::unique_ptr<world::Game> game;
  SavedState state;  ///< It has none of the world's rows.
};

/// The game as a server would start it on the settings' data folder, which may not exist yet. Nothing in that
/// folder changes. Throws `StorageError`.
SavedGame load_saved_game(const Settings& settings, const std::shared_ptr<const world::WorldDefs>& defs);

}  // namespace riffle::server
