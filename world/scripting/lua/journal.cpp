#include "world/scripting/lua/journal.hpp"

#include <algorithm>
#include <ranges>
#include <span>

#include "world/engine/rules/belongings.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/script_states.hpp"
#include "world/scripting/lua/undoing.hpp"

namespace riffle::world {
namespace {

/// A handler that trades on and on is not undone back to its start.
constexpr std::size_t kLongestBargain = 1000;

std::string value_of(const World& world, const ScriptStateOwner& owner, const std::string& name) {
  const Var* var = find_var(script_state_of(world, owner), name);
  return var != nullptr ? var->value : "";
}

std::vector<LastingRef> refs_to_contents(const Thing& holder) {
  std::vector<LastingRef> contents;
  for (const Thing* inner : holder.contents())
    for_each_within(*inner, [&](const Thing& each) { contents.push_back(ref_to(each)); });
  return contents;
}

change::Loss loss_of(const Thing& thing, std::int64_t count) {
  change::Loss loss{.from = where_is(thing),
                    .definition = thing.item ? thing.item->key : "",
                    .state = *thing.state,
                    .burned = *thing.burned};
  loss.state.amount = count;
  if (count == thing.amount()) {
    loss.thing = ref_to(thing);
  } else {
    loss.state.worn = false;
  }
  return loss;
}

}  // namespace

void Journal::note_record(const Thing& player, Undo undo) {
  records_.emplace_back(player.id, std::move(undo));
}

change::Move move_of(const Thing& item) {
  return {ref_to(item), where_is(item), *item.state, refs_to_contents(item)};
}

void Journal::note_move(const Thing& item) { note({move_of(item)}); }

void Journal::note_loss(const Thing& thing, std::int64_t count) { note({loss_of(thing, count)}); }

void Journal::note_end_of(const Thing& monster) {
  for (std::vector<Change>* changes : {&account_.bargain, &account_.open}) {
    for (Change& change : *changes) {
      const auto* gift = std::get_if<change::Gift>(&change.what);
      if (gift != nullptr && !gift->item && gift->receiver.id == monster.id)
        change.what = change::Gold{gift->giver, gift->life, -gift->amount};
    }
  }
}

void Journal::note_use(const Thing& item) {
  change::Charge charge{.item = ref_to(item), .user = item.claim().by, .uses = item.state->uses};
  if (item.state->uses >= item.item->charges) {
    charge.loss = loss_of(item, 1);
    --charge.loss->state.uses;
  }
  note({std::move(charge)});
}

void Journal::note_award(const Thing* creature, const Thing& item, std::int64_t count) {
  note_delivery();
  note({change::Award{ref_to(item), creature != nullptr ? ref_to(*creature) : LastingRef{}, count,
                      refs_to_contents(item)}});
}

void Journal::note_alteration(const Thing& item, const ThingState& before) {
  note({change::Alteration{ref_to(item), item.state->enchantment - before.enchantment, before.cursed,
                           before.uncursed, before.known, before.label}});
}

void Journal::note_timer(const World& world, const ScriptStateOwner& owner, SavedTimer timer) {
  count_work(cost::kGlance, account_.open.size());
  if (has_payment(account_.open)) note({change::Timer{lasting_form(world, owner), std::move(timer)}});
}

void Journal::rest_on(const ScriptStateOwner& owner, const std::string& var) {
  count_work(cost::kGlance, premises_.size());
  const auto is_it = [&](const Premise& premise) { return premise.owner == owner && premise.var == var; };
  if (std::ranges::none_of(premises_, is_it)) premises_.push_back({owner, var});
}

void Journal::settle(const World& world) {
  if (std::exchange(has_delivered_, false) && !is_all_or_nothing_) {
    std::vector<Change>& bargain = account_.bargain;
    std::ranges::move(std::exchange(account_.open, {}), std::back_inserter(bargain));
    const bool stands_for_good = !std::exchange(records_, {}).empty() || bargain.size() > kLongestBargain;
    if (stands_for_good || !has_payment(bargain)) bargain.clear();
    premises_.clear();
    row_premises_.clear();
  }
  for (auto& [row, value] : row_premises_) value = world.stores.entry(row).value;
  for (Premise& premise : premises_) premise.value = value_of(world, premise.owner, premise.var);
  open_before_wait_ = account_.open.size();
  premises_before_wait_ = premises_.size();
}

void Journal::hold_in_escrow(World& world) {
  settle(world);
  count_work(cost::kGlance, account_.bargain.size() + account_.open.size());
  const bool has_open_stake = is_all_or_nothing_ ? !account_.open.empty() : has_payment(account_.open);
  if (account_.bargain.empty() && !has_open_stake) return release_escrow(world);
  if (!escrow_) escrow_ = ++world.last_escrow;
  count_work(cost::kChange, account_.bargain.size() + account_.open.size());
  world.escrows.put(*escrow_, account_);
  for (const std::vector<Change>* changes : {&account_.bargain, &account_.open}) {
    for (const Change& change : *changes) {
      if (const Thing* payer = world.player(payer_in(change)))
        lives_of_payers_[payer->character->id] = life_of(*payer);
    }
  }
}

void Journal::resume(const World& world) {
  for (const auto& [id, life] : std::exchange(lives_of_payers_, {})) {
    const Thing* payer = world.player(id);
    if (payer != nullptr && (!is_online(*payer) || life_of(*payer) != life)) lost_payers_.insert(id);
  }
}

bool Journal::has_lost(const Thing& player) const {
  return player.is_player() && lost_payers_.contains(player.character->id);
}

void Journal::release_escrow(World& world) {
  if (escrow_) world.escrows.erase(*std::exchange(escrow_, std::nullopt));
}

bool Journal::do_premises_hold(const World& world) const {
  for (const auto& [row, value] : row_premises_) {
    if (value && world.stores.entry(row).value != *value) return false;
  }
  return std::ranges::all_of(std::span{premises_}.first(premises_before_wait_), [&](const Premise& premise) {
    const auto* id = std::get_if<ThingId>(&premise.owner);
    const bool is_gone = id != nullptr && world.things.find(*id) == nullptr;
    return is_gone || value_of(world, premise.owner, premise.var) == premise.value;
  });
}

void Journal::close(World& world) {
  const bool has_given_up = !has_delivered_ && account_.open.size() == open_before_wait_;
  if (escrow_ && has_given_up && !lost_payers_.empty()) return undo(world);
  release_escrow(world);
}

void Journal::undo(World& world) {
  release_escrow(world);
  const Journal undone = std::exchange(*this, {});
  Undoing undoing{world};
  for (const auto& [player, undo] : undone.records_ | std::views::reverse) {
    undo(world);
    if (const Thing* thing = world.things.find(player)) undoing.include(*thing);
  }
  const std::span<const Change> open{undone.account_.open};
  undoing.undo(open.subspan(undone.open_before_wait_));
  const std::span<const Change> before_wait = open.first(undone.open_before_wait_);
  if (undone.is_all_or_nothing_ ||
      (undone.do_premises_hold(world) && !undoing.have_been_built_on(before_wait)))
    undoing.undo(before_wait);
  if (undone.owes_bargain_back()) undoing.refund({.bargain = undone.account_.bargain});
  undoing.tell_players();
}

void Journal::refund(World& world) {
  release_escrow(world);
  if (is_all_or_nothing_) return undo(world);
  Undoing{world}.refund(std::exchange(*this, {}).account_);
}

void take_apart(World& world, Journal& journal, Thing& thing) {
  const Place place = whereabouts(thing);
  Thing* const keeper = outermost(thing).is_player() ? thing.holder() : nullptr;
  // The last goes first, so that they are put back in their order.
  while (!thing.contents().empty()) {
    Thing& inner = *thing.contents().back();
    if (!inner.claim()) {
      take_apart(world, journal, inner);
      continue;
    }
    journal.note_move(inner);
    if (keeper != nullptr && (inner.kind != ThingKind::gold || !keeper->creature)) {
      relocate(world, inner, keeper);
    } else {
      relocate(world, inner, place);
      expire_after(world, inner, kDroppedLifetime);
    }
  }
  if (thing.monster) journal.note_end_of(thing);
  if (thing.item || thing.kind == ThingKind::gold) journal.note_loss(thing, thing.amount());
  destroy(world, thing);
}

}  // namespace riffle::world
