#include "server/importing/saved_game.hpp"

#include <fmt/format.h>

#include <fstream>

#include "server/storage/copying.hpp"
#include "server/storage/data_folder.hpp"
#include "server/storage/opening.hpp"
#include "world/base/words.hpp"

namespace riffle::server {
namespace {

/// Fills `copy` with a database that has no log, and makes it one that needs none.
void copy_resting_database(const std::filesystem::path& file, const PartialCopy& copy) {
  std::ofstream bytes{copy.partial(), std::ios::binary};
  if (!(bytes << std::ifstream{file, std::ios::binary}.rdbuf()).flush())
    throw StorageError(
        fmt::format("cannot copy {} to {}, to read it there", file.string(), copy.partial().string()));
  bytes.close();
  try {
    Database{copy.partial(), Database::Access::write}.execute("PRAGMA journal_mode = DELETE");
  } catch (const SqliteError& error) {
    refuse_if_damaged(file, error);
  }
}

}  // namespace

SavedGame load_saved_game(const Settings& settings, const std::shared_ptr<const world::WorldDefs>& defs) {
  if (is_new_data_folder(settings.data))
    return {std::make_unique<world::Game>(settings.game, defs, world::Rows{}), {}};

  SavedGame saved;
  const auto take = [&](SavedState& state, const world::ThingReader& things) {
    saved.game = std::make_unique<world::Game>(settings.game, defs, state.world, things);
    state.world = {};
    saved.state = std::move(state);
  };
  const std::filesystem::path file = database_in(settings.data);
  const std::filesystem::path scratch = std::filesystem::temp_directory_path();
  if (!is_meant_to_have_a_log(file) || std::filesystem::exists(file.string() + "-wal")) {
    try_database(file, scratch, take);
    return saved;
  }
  // Even a reader would leave a log and its index beside this one.
  const PartialCopy copy{scratch / "riffle.db"};
  copy_resting_database(file, copy);
  try {
    try_database(copy.partial(), scratch, take);
  } catch (const StorageError& error) {
    throw StorageError(world::replaced(error.what(), copy.partial().string(), file.string()));
  }
  return saved;
}

}  // namespace riffle::server
