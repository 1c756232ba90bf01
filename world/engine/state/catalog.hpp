#pragma once

#include <map>
#include <memory>
#include <string>

#include "world/content/definitions/thing_defs.hpp"

namespace riffle::world {

/// All the items of one key share this, so that a reload gives them a new definition in one step.
struct ItemKind {
  std::shared_ptr<const ItemDef> def;
  bool is_orphan = false;  ///< No open zone defines it any more. What players own keeps the last definition.
  bool is_draft = false;   ///< It is of a closed zone, and for the items that are in closed zones.
};

/// By key. Entries are never removed, because items point at them.
using Catalog = std::map<std::string, ItemKind, std::less<>>;

/// An item's definition, as of now.
class CurrentItemDef {
 public:
  CurrentItemDef() = default;
  explicit CurrentItemDef(ItemKind& kind) : kind_(&kind) {}

  explicit operator bool() const { return kind_ != nullptr; }
  const ItemDef& operator*() const { return *kind_->def; }
  const ItemDef* operator->() const { return kind_->def.get(); }
  [[nodiscard]] ItemKind& kind() const { return *kind_; }

 private:
  ItemKind* kind_ = nullptr;
};

}  // namespace riffle::world
