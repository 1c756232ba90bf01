#include "server/storage/audit_log.hpp"

#include <algorithm>

#include "server/storage/data_folder.hpp"
#include "server/storage/sqlite.hpp"

namespace riffle::server {

std::vector<AuditRow> read_audit_log(const std::filesystem::path& data_folder, std::int64_t count,
                                     const std::string& word) {
  Database database{database_in(data_folder), Database::Access::read};
  Statement select{database, R"sql(
    SELECT time, who, line, allowed FROM audit
    WHERE instr(lower(who || iif(allowed, ' ', ' was refused ') || line), lower(?1)) > 0 AND NOT (allowed AND line || ' ' LIKE 'audit %')
    ORDER BY id DESC LIMIT ?2)sql"};
  select.bind_all(word, count);
  std::vector<AuditRow> rows;
  while (select.next_row())
    rows.push_back({std::chrono::sys_seconds{std::chrono::seconds{select.integer(0)}}, select.text(1),
                    select.text(2), select.integer(3) != 0});
  std::ranges::reverse(rows);
  return rows;
}

}  // namespace riffle::server
