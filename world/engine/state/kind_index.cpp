#include "world/engine/state/kind_index.hpp"

#include <utility>

#include "world/base/rng.hpp"
#include "world/engine/state/thing.hpp"

namespace riffle::world {
namespace {

std::uint32_t hash_of_kind(std::string_view key) {
  const std::uint64_t hash = stable_hash(key);
  return std::max(static_cast<std::uint32_t>(hash ^ (hash >> 32U)), 1U);
}

}  // namespace

std::size_t KindIndex::position_of(std::uint32_t hash) const {
  const std::size_t mask = lists_.size() - 1;
  std::size_t position = hash & mask;
  while (lists_[position].hash != hash && lists_[position].hash != 0) position = (position + 1) & mask;
  return position;
}

void KindIndex::grow() {
  for (const List& list : std::exchange(lists_, std::vector<List>(lists_.size() * 2))) {
    if (list.hash != 0) lists_[position_of(list.hash)] = list;
  }
}

void KindIndex::add(const Thing& thing) {
  if (thing.appearance() == nullptr) return;
  if (lists_used_ >= lists_.size() * 3 / 4) grow();
  const std::uint32_t hash = hash_of_kind(thing.appearance()->key);
  List& list = lists_[position_of(hash)];
  if (std::exchange(list.hash, hash) == 0) ++lists_used_;

  const std::uint32_t slot = thing.id.slot;
  while (links_.size() <= slot) links_.emplace_back();
  links_[slot] = {.next = list.first};
  if (list.first != kNoSlot) links_[list.first].previous = slot;
  list.first = slot;
}

void KindIndex::remove(const Thing& thing) {
  if (thing.appearance() == nullptr) return;
  const Link link = links_[thing.id.slot];
  if (link.next != kNoSlot) links_[link.next].previous = link.previous;
  if (link.previous != kNoSlot) {
    links_[link.previous].next = link.next;
  } else {
    lists_[position_of(hash_of_kind(thing.appearance()->key))].first = link.next;
  }
}

std::vector<Thing*> KindIndex::all_of(std::string_view key, const Things& things) const {
  std::vector<Thing*> found;
  for (auto slot = lists_[position_of(hash_of_kind(key))].first; slot != kNoSlot; slot = links_[slot].next) {
    Thing& thing = things.in_slot(slot);
    if (std::string_view{thing.appearance()->key} == key) found.push_back(&thing);
  }
  count_work(cost::kLookup, 1 + found.size());
  return found;
}

}  // namespace riffle::world
