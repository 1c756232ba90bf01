#pragma once

#include "server/storage/batch_writer.hpp"
#include "tests/support/program.hpp"
#include "tests/support/row_store.hpp"

namespace riffle::test {

/// The server's own schema, writer and reader, on a file of its own. It gives each character an account.
class SqliteStore final : public RowStore {
 public:
  SqliteStore();
  void write(const world::Changes& changes) override;
  const world::Rows& rows() override;

 private:
  TempFolder folder_;
  server::Database database_;
  server::BatchWriter writer_;
  world::Rows rows_;
};

}  // namespace riffle::test
