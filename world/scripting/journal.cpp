#include "world/scripting/journal.hpp"

#include <algorithm>
#include <ranges>

#include "world/rules/gifts.hpp"
#include "world/state/gear.hpp"
#include "world/state/holding.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {

void Journal::note(const Thing& creature, Undo undo) {
  if (creature.is_player() && std::ranges::count(players_, creature.id) == 0) players_.push_back(creature.id);
  undos_.push_back(std::move(undo));
}

void Journal::note_loss(const World& world, const Thing& item, std::int64_t count) {
  const Thing* owner = item.claim() ? world.player(item.claim().by) : nullptr;
  if (owner == nullptr) return;
  ThingState state = *item.state;
  state.amount = count;
  state.claim = {};
  const bool was_worn = state.worn && count == item.amount();

  note(*owner, [id = owner->id, def = item.item ? item.item.kind().def : nullptr, state, was_worn,
                burned = *item.burned](World& later) {
    Thing* player = later.things.find(id);
    if (player == nullptr) return;
    Thing& again = def ? make_item(later, def) : make_gold(later, state.amount);
    later.ledger.edit(again) = state;
    later.ledger.edit_burned(again) = burned;
    const bool goes_back_on = was_worn && again.item->wear && in_the_way(*player, again) == nullptr;
    hand_back(later, again, *player);
    if (goes_back_on) later.ledger.edit(again).worn = true;
  });
}

void Journal::note_award(const Thing& creature, const Thing& item, std::int64_t count) {
  std::vector<ThingId> contents;
  for (const Thing* inner : item.contents())
    for_each_within(*inner, [&](const Thing& each) { contents.push_back(each.id); });
  note_delivery();
  note(creature, [id = item.id, count, contents = std::move(contents)](World& later) {
    for (const ThingId inner : contents | std::views::reverse) {
      if (Thing* thing = later.things.find(inner)) use_up_gift(later, *thing, thing->amount());
    }
    if (Thing* thing = later.things.find(id)) use_up_gift(later, *thing, count);
  });
}

void Journal::settle() {
  if (has_delivered_) *this = {};
}

void Journal::append(Journal later) {
  std::ranges::move(later.undos_, std::back_inserter(undos_));
  for (const ThingId player : later.players_) {
    if (std::ranges::count(players_, player) == 0) players_.push_back(player);
  }
}

void Journal::undo(World& world) {
  const Journal undone = std::exchange(*this, {});
  for (const Undo& undo : undone.undos_ | std::views::reverse) undo(world);
  for (const ThingId player : undone.players_)
    tell(world, player, {"Nothing comes of it, and you have what you had before.", Color::gray});
}

}  // namespace riffle::world
