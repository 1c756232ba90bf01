#pragma once

#include "world/rulesets/circle/players/move.hpp"

// An old item can differ from its prototype in more than an item here can, or have no prototype at all. Such
// an item gets a kind of its own, which no zone defines and which is saved as that of a deleted item is.

namespace riffle::world::circle_import {

/// The prototype with each field that was saved for the item in its place. `prototype` may be null.
ItemDef kind_as_saved(Move& move, const OldItem& item, const ItemDef* prototype, std::string_view whose);
/// Whether an item of the prototype's kind can be altered into one that is as `saved` says.
bool is_within_alterations(const ItemDef& saved, const ItemDef& prototype);
/// Items that were saved alike share one kind.
ItemKind& own_kind_for(World& world, const ItemDef& saved);

}  // namespace riffle::world::circle_import
