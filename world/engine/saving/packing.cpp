#include "world/engine/saving/packing.hpp"

#include <algorithm>

#include "world/engine/state/holding.hpp"

namespace riffle::world {
namespace {

/// False for what is in a bag that lies somewhere, and for what is inside itself.
bool is_carried(const std::vector<PackedThing>& packed_inventory, const PackedThing& thing) {
  const PackedThing* outer = &thing;
  for (std::size_t depth = 0; depth < packed_inventory.size(); ++depth) {
    if (outer->container == ThingSerial{}) return true;
    const auto holder =
        std::ranges::lower_bound(packed_inventory, outer->container, {}, &PackedThing::serial);
    if (holder == packed_inventory.end() || holder->serial != outer->container) return false;
    outer = &*holder;
  }
  return false;
}

}  // namespace

ThingRow row_of(const PackedThing& thing, CharacterId owner) {
  ThingRow row{.id = thing.serial,
               .kind = thing.kind != nullptr ? ThingKind::item : ThingKind::gold,
               .definition = thing.kind != nullptr ? thing.kind->def->key : "",
               .amount = thing.amount,
               .holder = owner,
               .details = details_of(ThingRecord{.state = state_of(thing, owner), .burned = thing.burned})};
  if (thing.container != ThingSerial{}) row.holder = thing.container;
  return row;
}

std::optional<PackedThing> InventoryPacker::packed(const ThingRow& row, const ThingRecord& record) const {
  const ThingState& state = record.state;
  const bool is_plain = state.origin.empty() && state.label.empty() && !state.expires &&
                        state.spent_effects.empty() && !state.script_state && state.enchantment == 0 &&
                        !state.cursed && !state.stashed && !state.of_run && !state.conjured &&
                        !state.worn_on && !state.altered;
  if (!is_plain || (row.kind != ThingKind::item && row.kind != ThingKind::gold)) return std::nullopt;

  ItemKind* kind = row.kind == ThingKind::item ? &world_.catalog.find(row.definition)->second : nullptr;
  const auto* container = std::get_if<ThingSerial>(&row.holder);
  if (state.worn && (container != nullptr || !kind->def->wear || worn_elsewhere_.contains(kind)))
    return std::nullopt;
  return PackedThing{.serial = row.id,
                     .container = container != nullptr ? *container : ThingSerial{},
                     .kind = kind,
                     .amount = row.amount,
                     .uses = state.uses,
                     .burned = record.burned,
                     .worn = state.worn,
                     .known = state.known,
                     .uncursed = state.uncursed,
                     .locked = state.locked};
}

void InventoryPacker::take(const ThingRow& row, const ThingRecord& record) {
  const Claim owner = record.state.claim;
  if (!owner || std::holds_alternative<SavedPlace>(row.holder)) return loose_.push_back(row);

  if (const std::optional<PackedThing> thing = packed(row, record)) {
    Character& character = *world_.player(owner.by)->character;
    if (character.packed_inventory.empty()) owners_.push_back(&character);
    character.packed_inventory.push_back(*thing);
  } else {
    const auto* container = std::get_if<ThingSerial>(&row.holder);
    holders_of_loose_.emplace(owner.by, container != nullptr ? *container : ThingSerial{});
    loose_.push_back(row);
  }
}

void InventoryPacker::sort_out(Character& owner) {
  const std::vector<PackedThing> all = std::exchange(owner.packed_inventory, {});
  const auto holds_something_loose = [&](const PackedThing& thing) {
    return holders_of_loose_.contains({owner.id, thing.serial}) && is_carried(all, thing);
  };
  const bool stays_packed =
      !holders_of_loose_.contains({owner.id, {}}) && std::ranges::none_of(all, holds_something_loose);
  if (stays_packed) owner.packed_inventory.reserve(all.size());
  for (const PackedThing& thing : all) {
    if (stays_packed && is_carried(all, thing)) {
      owner.packed_inventory.push_back(thing);
    } else {
      loose_.push_back(row_of(thing, owner.id));
    }
  }
  world_.packed_things += owner.packed_inventory.size();
}

std::vector<ThingRow> InventoryPacker::finish() {
  for (Character* owner : owners_) sort_out(*owner);
  std::ranges::sort(loose_, {}, &ThingRow::id);
  return std::move(loose_);
}

}  // namespace riffle::world
