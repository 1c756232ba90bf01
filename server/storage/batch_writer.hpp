#pragma once

#include <span>

#include "server/storage/sqlite.hpp"

namespace riffle::server {

/// Turns batches into SQL, through statements that are prepared once.
class BatchWriter {
 public:
  explicit BatchWriter(Database& database);

  /// One transaction. If it throws `SqliteError` nothing was changed, and it can be called again.
  void commit(std::span<const SaveBatch> batches);

 private:
  void write(const SaveBatch& batch);
  void remove(const world::Changes& changes);
  /// Each of `tables` is as "maps WHERE character".
  void remove_rows_of(world::CharacterId id, std::initializer_list<const char*> tables);
  void put(const world::Rows& rows);
  void put(const world::PositionRow& row);
  void put(const world::ThingRow& row);

  Database* database_;
  Statement begin_;
  Statement commit_;
  Statement put_world_;
  Statement put_account_;
  Statement put_character_;
  Statement update_position_;
  Statement insert_position_;
  Statement put_thing_;
  Statement put_level_;
  Statement put_map_;
  Statement put_record_;
  Statement put_definition_;
  Statement put_once_effects_;
  Statement put_script_state_;
  Statement put_escrow_;
  Statement put_place_;
  Statement put_store_row_;
  Statement put_last_numbers_;
  Statement put_ban_;
  Statement put_audit_;
  Statement put_token_;
  Statement remove_token_;
  Statement remove_thing_;
  Statement remove_level_;
  Statement remove_all_maps_;
  Statement remove_map_;
  Statement remove_record_;
  Statement remove_escrow_;
  Statement remove_place_;
  Statement remove_store_row_;
  Statement remove_ban_;
  Statement remove_old_refusal_;
};

}  // namespace riffle::server
