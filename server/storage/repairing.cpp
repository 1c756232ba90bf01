#include "server/storage/repairing.hpp"

#include <fmt/format.h>

#include <optional>
#include <set>

#include "server/storage/copying.hpp"
#include "server/storage/data_folder.hpp"
#include "server/storage/opening.hpp"
#include "server/storage/row_surgery.hpp"
#include "server/storage/schema.hpp"
#include "server/storage/sqlite.hpp"
#include "server/storage/state_reader.hpp"
#include "world/engine/saving/salvage.hpp"
#include "world/game/game.hpp"

namespace riffle::server {
namespace {

/// Empty once the database loads. Bad details are all found at once, and other faults one at a time.
std::vector<world::UnreadableRow> bad_rows_in(Database& database) {
  try {
    const SavedState state = read_state(database);
    std::vector<world::UnreadableRow> bad = world::rows_with_bad_details(state.world);
    if (bad.empty()) world::Game::check_rows(state.world);
    return bad;
  } catch (const world::UnreadableRow& row) {
    return {row};
  }
}

std::vector<std::string> repair_rows(Database& database) {
  RowSurgery surgery{database};
  std::vector<std::string> findings = surgery.mend_references();
  std::set<std::string> treated;
  for (auto bad = bad_rows_in(database); !bad.empty(); bad = bad_rows_in(database)) {
    for (const world::UnreadableRow& row : bad) {
      if (!treated.insert(row.what()).second)
        throw StorageError(fmt::format(
            "this cannot be repaired: {}. To go back to a sound backup: riffle restore FILE", row.what()));
      findings.push_back(surgery.treat(row));
    }
  }
  return findings;
}

}  // namespace

Repair repair_database(const std::filesystem::path& file) {
  if (!std::filesystem::is_regular_file(file))
    throw StorageError(fmt::format("there is no file {}", file.string()));
  // SQLite would delete the log of an empty one.
  if (std::filesystem::is_empty(file))
    throw StorageError(
        fmt::format("{} is empty. To go back to a backup: riffle restore FILE", file.string()));
  Repair repair{.copy = unused_name_beside(file, "repaired")};
  PartialCopy copy{repair.copy};
  try {
    Database source{file, Database::Access::read};
    const std::int64_t format = format_of(source);
    copy.fill_from(source);
    Database database{copy.partial(), Database::Access::write};
    database.execute("PRAGMA secure_delete = ON; BEGIN");
    migrate(database, format);
    repair.findings = repair_rows(database);
    database.execute("COMMIT");
  } catch (const SqliteError& error) {
    refuse_if_damaged(file, error);
  }
  if (repair.findings.empty()) return {};
  prove_that_it_loads(copy.partial(), file.parent_path());
  copy.finish();
  return repair;
}

}  // namespace riffle::server
