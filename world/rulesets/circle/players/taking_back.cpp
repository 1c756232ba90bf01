#include "world/rulesets/circle/players/taking_back.hpp"

#include <algorithm>

#include "world/engine/state/books.hpp"
#include "world/engine/state/holding.hpp"
#include "world/rulesets/circle/players/move_register.hpp"

namespace riffle::world::circle_import {
namespace {

/// An entry's number is the first serial of a span, its score is the last, and its name is the owner's id.
constexpr const char* kMovedItemsBook = "moved items";

class SerialSpans {
 public:
  void add(std::int64_t first, std::int64_t last) { first_by_last_.emplace(last, first); }
  [[nodiscard]] bool empty() const { return first_by_last_.empty(); }
  [[nodiscard]] bool contains(ThingSerial serial) const {
    const auto number = static_cast<std::int64_t>(serial.value);
    const auto span = first_by_last_.lower_bound(number);
    return span != first_by_last_.end() && span->second <= number;
  }

 private:
  std::map<std::int64_t, std::int64_t> first_by_last_;
};

SerialSpans extract_spans_of_the_replaced(const Move& move) {
  World& world = move.world;
  std::set<std::string> kept;
  for (const EarlierImport& import : earlier_imports(world)) {
    if (!move.renewed.contains(import.id)) kept.insert(std::to_string(import.id.value));
  }
  SerialSpans spans;
  for (const auto& [key, entry] : read_book(world, kMovedItemsBook)) {
    if (kept.contains(entry.name)) continue;
    spans.add(key.number, entry.score);
    world.books.erase(key);
  }
  return spans;
}

void unpack_holders_of(World& world, const SerialSpans& spans) {
  const auto is_wanted = [&](const PackedThing& thing) { return spans.contains(thing.serial); };
  for (const auto& [name, player] : world.names) {
    if (std::ranges::any_of(player->character->packed_inventory, is_wanted)) unpack(world, *player);
  }
}

void empty_out_beside(World& world, Thing& bag) {
  while (!bag.contents().empty()) {
    Thing& inner = *bag.contents().back();
    if (bag.state->stashed) {
      stash(world, inner, *world.player(bag.claim().by));
    } else if (bag.holder() != nullptr) {
      relocate_through_barriers(world, inner, bag.holder());
    } else {
      relocate_through_barriers(world, inner, bag.place());
    }
  }
}

}  // namespace

void note_items_made_since(World& world, ThingSerial before, const Thing& owner) {
  if (world.last_thing == before) return;
  world.books.put({kMovedItemsBook, static_cast<std::int64_t>(before.next().value)},
                  {.name = std::to_string(owner.character->id.value),
                   .score = static_cast<std::int64_t>(world.last_thing.value)});
}

void take_back_items(Move& move) {
  World& world = move.world;
  const SerialSpans spans = extract_spans_of_the_replaced(move);
  if (spans.empty()) return;
  unpack_holders_of(world, spans);
  std::vector<Thing*> moved = world.things.all();
  std::erase_if(moved, [&](const Thing* thing) { return !spans.contains(thing->serial); });
  std::set<std::string> losers;
  for (Thing* thing : moved) {
    if (const Thing* owner = world.player(thing->claim().by)) losers.insert(owner->character->name);
    empty_out_beside(world, *thing);
    destroy(world, *thing);
  }
  for (const std::string& name : losers)
    move.report.remark("Characters who lose what they got from a replaced one, since that comes again", name);
}

}  // namespace riffle::world::circle_import
