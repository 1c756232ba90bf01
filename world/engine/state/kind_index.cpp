#include "world/engine/state/kind_index.hpp"

#include <utility>

#include "world/base/rng.hpp"
#include "world/engine/state/thing.hpp"

namespace riffle::world {
namespace {

std::uint32_t hash_of_kind(std::string_view key) { return static_cast<std::uint32_t>(stable_hash(key)); }

}  // namespace

void KindIndex::add(const Thing& thing) {
  if (thing.appearance() == nullptr) return;
  const std::uint32_t slot = thing.id.slot;
  std::uint32_t& first =
      first_by_hash_.try_emplace(hash_of_kind(thing.appearance()->key), kNoSlot).first->second;
  if (links_.size() <= slot) links_.resize(slot + 1);
  links_[slot] = {.next = first};
  if (first != kNoSlot) links_[first].previous = slot;
  first = slot;
}

void KindIndex::remove(const Thing& thing) {
  if (thing.appearance() == nullptr) return;
  const Link link = links_[thing.id.slot];
  if (link.next != kNoSlot) links_[link.next].previous = link.previous;
  if (link.previous != kNoSlot) {
    links_[link.previous].next = link.next;
  } else {
    first_by_hash_[hash_of_kind(thing.appearance()->key)] = link.next;
  }
}

std::vector<Thing*> KindIndex::all_of(std::string_view key, const Things& things) const {
  std::vector<Thing*> found;
  count_work(cost::kLookup);
  const auto first = first_by_hash_.find(hash_of_kind(key));
  if (first == first_by_hash_.end()) return found;
  for (std::uint32_t slot = first->second; slot != kNoSlot; slot = links_[slot].next) {
    count_work(cost::kLookup);
    Thing& thing = things.in_slot(slot);
    if (std::string_view{thing.appearance()->key} == key) found.push_back(&thing);
  }
  return found;
}

}  // namespace riffle::world
