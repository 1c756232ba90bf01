#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/engine/boundary/rows.hpp"

namespace riffle::server {

class Database;

/// What `riffle repair` does to one bad row, in a database of the current format. The row goes into the table
/// `set_aside`, and the rows that depend on it are kept. It returns a line that says what it did.
class RowSurgery {
 public:
  explicit RowSurgery(Database& database);

  std::string treat(const world::UnreadableRow& row);
  /// For the rows that refer to one that is missing.
  std::vector<std::string> mend_references();

 private:
  /// `condition` is SQL.
  void copy_aside(const std::string& table, const std::string& condition, std::string_view why);
  void move_aside(const std::string& table, const std::string& condition, std::string_view why);
  /// The first column of the first row. Empty if there is none.
  std::string text_from(const std::string& query);

  std::string treat_thing(const std::string& condition, std::string_view why);
  std::string treat_vault(const std::string& id, std::string_view why);
  std::string treat_character(const std::string& id, std::string_view why);
  /// For one whose run or trial could not be read. False if they were in none.
  bool bring_outside(const std::string& id, const std::string& old_details);
  std::string treat_position(const std::string& id, std::string_view why);
  std::string treat_definition(const std::string& key, std::string_view why);
  std::string treat_world(std::string_view why);

  Database& database_;
};

}  // namespace riffle::server
