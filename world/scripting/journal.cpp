#include "world/scripting/journal.hpp"

#include <algorithm>
#include <ranges>
#include <span>

#include "world/base/work.hpp"
#include "world/rules/gifts.hpp"
#include "world/state/gear.hpp"
#include "world/state/holding.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

std::string value_of(const World& world, const MemoOwner& owner, const std::string& name) {
  const Var* var = find_var(memo_of(world, owner), name);
  return var != nullptr ? var->value : "";
}

}  // namespace

void Journal::note(const Thing& creature, Undo undo) {
  if (creature.is_player() && std::ranges::count(players_, creature.id) == 0) players_.push_back(creature.id);
  undos_.push_back(std::move(undo));
}

void Journal::note_loss(const World& world, const Thing& item, std::int64_t count) {
  ThingState lost = *item.state;
  lost.amount = count;
  note_loss_of(world, item, std::move(lost));
}

void Journal::note_use(const World& world, const Thing& item) {
  ThingState unused = *item.state;
  unused.amount = 1;
  --unused.uses;
  Journal loss;
  if (item.state->uses >= item.item->charges) loss.note_loss_of(world, item, unused);
  // The last charge takes the item only when the handler has ended, or waits.
  note_quietly([id = item.id, uses = item.state->uses, loss](World& later) {
    Thing* thing = later.things.find(id);
    if (thing != nullptr && thing->state->uses == uses) {
      --later.ledger.edit(*thing).uses;
    } else {
      Journal{loss}.undo(later);
    }
  });
}

void Journal::note_loss_of(const World& world, const Thing& item, ThingState state) {
  const Thing* owner = item.claim() ? world.player(item.claim().by) : nullptr;
  if (owner == nullptr) return;

  state.claim = {};
  const bool was_worn = state.worn && state.amount == item.amount();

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

void Journal::rest_on(const MemoOwner& owner, const std::string& var) {
  count_work(cost::kGlance, premises_.size());
  const auto is_it = [&](const Premise& premise) { return premise.owner == owner && premise.var == var; };
  if (std::ranges::none_of(premises_, is_it)) premises_.push_back({owner, var});
}

void Journal::settle(const World& world) {
  if (has_delivered_) *this = {};
  for (Premise& premise : premises_) premise.value = value_of(world, premise.owner, premise.var);
  undos_before_wait_ = undos_.size();
  premises_before_wait_ = premises_.size();
}

void Journal::append(Journal later) {
  std::ranges::move(later.undos_, std::back_inserter(undos_));
  for (const ThingId player : later.players_) {
    if (std::ranges::count(players_, player) == 0) players_.push_back(player);
  }
}

void Journal::undo(World& world) {
  const Journal undone = std::exchange(*this, {});
  const std::span<const Undo> undos{undone.undos_};
  for (const Undo& undo : undos.subspan(undone.undos_before_wait_) | std::views::reverse) undo(world);
  for (const Premise& premise : std::span{undone.premises_}.first(undone.premises_before_wait_)) {
    const auto* id = std::get_if<ThingId>(&premise.owner);
    const bool is_gone = id != nullptr && world.things.find(*id) == nullptr;
    if (!is_gone && value_of(world, premise.owner, premise.var) != premise.value) return;
  }
  for (const Undo& undo : undos.first(undone.undos_before_wait_) | std::views::reverse) undo(world);

  for (const ThingId player : undone.players_)
    tell(world, player, {"Nothing comes of it, and you have what you had before.", Color::gray});
}

}  // namespace riffle::world
