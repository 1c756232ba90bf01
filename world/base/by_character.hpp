#pragma once

#include <unordered_map>
#include <vector>
#include "world/base/units.hpp"

namespace riffle::world {

/// Finds something of a character's by their id. Accounts are numbered from 1, so for them it takes one step.
/// It cannot be walked, for its order would not be fixed.
template <class Value>
class ByCharacter {
 public:
  /// Null if there is none.
  [[nodiscard]] Value* find(CharacterId id) const {
    if (id.value < kLowIds) return id.value < low_.size() ? low_[id.value] : nullptr;
    const auto found = high_.find(id.value);
    return found == high_.end() ? nullptr : found->second;
  }

  void put(CharacterId id, Value& value) {
    if (find(id) == nullptr) ++size_;
    if (id.value >= kLowIds) {
      high_[id.value] = &value;
      return;
    }
    if (id.value >= low_.size()) low_.resize(id.value + 1);
    low_[id.value] = &value;
  }

  void erase(CharacterId id) {
    if (find(id) == nullptr) return;
    --size_;
    if (id.value >= kLowIds) {
      high_.erase(id.value);
    } else {
      low_[id.value] = nullptr;
    }
  }

  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  static constexpr std::uint64_t kLowIds = 1U << 22U;

  std::vector<Value*> low_;
  std::unordered_map<std::uint64_t, Value*> high_;
  std::size_t size_ = 0;
};

}  // namespace riffle::world
