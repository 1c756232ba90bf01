#pragma once

#include "world/engine/boundary/rows.hpp"

namespace riffle::test {

/// Where a scenario saves.
class RowStore {
 public:
  RowStore() = default;
  RowStore(const RowStore&) = delete;
  RowStore& operator=(const RowStore&) = delete;
  virtual ~RowStore() = default;

  virtual void write(const world::Changes& changes) = 0;
  /// Good until the next `write`.
  virtual const world::Rows& rows() = 0;
};

class MemoryStore final : public RowStore {
 public:
  void write(const world::Changes& changes) override;
  const world::Rows& rows() override { return rows_; }

 private:
  world::Rows rows_;
};

}  // namespace riffle::test
