#pragma once

#include <map>
#include <set>
#include <utility>

namespace riffle::world {

class Ledger;

/// The right to set saved state to what its row already says. Only restoring and unpacking have it.
class FromRow {
  friend class Holding;
  friend class Restoration;
  FromRow() = default;
};

/// State that outlasts a restart. Anyone may read it, and the only way to change it is through the ledger,
/// which thereby knows what to save.
template <class State>
class Saved {
 public:
  Saved() = default;
  Saved(const Saved&) = delete;
  Saved& operator=(const Saved&) = delete;

  const State& operator*() const { return state_; }
  const State* operator->() const { return &state_; }
  State& restore(FromRow /*right*/) { return state_; }

 private:
  friend class Ledger;
  State state_{};
};

/// Saved rows that belong to no thing. It notes for itself which of them have changed.
template <class Key, class Row>
class SavedTable {
 public:
  using Rows = std::map<Key, Row, std::less<>>;

  const Rows& operator*() const { return rows_; }
  const Rows* operator->() const { return &rows_; }
  [[nodiscard]] const Row* find(const Key& key) const {
    const auto found = rows_.find(key);
    return found == rows_.end() ? nullptr : &found->second;
  }

  void put(const Key& key, Row row) {
    changed_.insert(key);
    rows_[key] = std::move(row);
  }
  /// Blank if there was none. It is for use at once.
  Row& edit(const Key& key) {
    changed_.insert(key);
    return rows_[key];
  }

  void erase(const Key& key) {
    changed_.insert(key);
    rows_.erase(key);
  }
  void restore(FromRow /*right*/, const Key& key, Row row) { rows_[key] = std::move(row); }

  [[nodiscard]] bool has_changes() const { return !changed_.empty(); }
  std::set<Key> take_changed() { return std::exchange(changed_, {}); }

 private:
  Rows rows_;
  std::set<Key> changed_;
};

}  // namespace riffle::world
