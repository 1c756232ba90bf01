#include "world/scripting/lua/undoing.hpp"

#include <algorithm>
#include <ranges>

#include "world/base/units.hpp"
#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/gifts.hpp"
#include "world/engine/rules/purse.hpp"
#include "world/engine/rules/requirements.hpp"
#include "world/engine/rules/unmaking.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/own_values.hpp"
#include "world/engine/state/places.hpp"
#include "world/engine/state/script_states.hpp"
#include "world/engine/state/vaults.hpp"
#include "world/language/phrases.hpp"
#include "world/play/view/telling.hpp"
#include "world/scripting/lua/var_merging.hpp"

namespace riffle::world {
namespace {

bool is_held_within(const Thing* inner, const Thing& outer) {
  while (inner != nullptr && inner != &outer) inner = inner->holder();
  return inner != nullptr;
}

/// Null if its definition is gone. One of a closed zone's that was outside it is of the kind that it was.
Thing* item_like(World& world, const change::Loss& loss) {
  const std::shared_ptr<const ItemDef> def = world.defs->item(loss.definition);
  const bool was_kept = loss.state.claim || !loss.from.vault.empty();
  const bool is_outside = was_kept && !loss.state.of_run;
  if (def && !(is_outside && is_draft(*world.defs, loss.definition))) return &make_item(world, def);
  const auto kind = world.catalog.find(loss.definition);
  return kind != world.catalog.end() && was_kept ? &make_item(world, kind->second) : nullptr;
}

/// What a player has put into it since is theirs, and does not go back with it.
void hand_back_later_contents(World& world, Thing& thing, const std::vector<LastingRef>& earlier) {
  for (Thing* inner : std::vector{thing.contents()}) {
    if (inner->claim() && std::ranges::count(earlier, inner->serial, &LastingRef::serial) == 0) {
      hand_back(world, *inner, *world.player(inner->claim().by));
    } else {
      hand_back_later_contents(world, *inner, earlier);
    }
  }
}

}  // namespace

LastingRef ref_to(const Thing& thing) {
  if (thing.is_player()) return {.player = thing.character->id, .id = thing.id};
  return {.serial = thing.serial, .id = thing.id};
}

std::variant<LastingRef, SavedPlace, SharedScriptState> lasting_form(const World& world,
                                                                     const ScriptStateOwner& owner) {
  using Lasting = std::variant<LastingRef, SavedPlace, SharedScriptState>;
  const auto of_thing = [&](ThingId id) {
    const Thing* thing = world.things.find(id);
    return Lasting{thing != nullptr ? ref_to(*thing) : LastingRef{}};
  };
  return std::visit(Overloaded{of_thing, [](const auto& other) { return Lasting{other}; }}, owner);
}

FoundAt where_is(const Thing& thing) {
  if (is_in_vault(thing))
    return {.holder = ref_to(*thing.holder()), .vault = std::string{vault_holding(thing)}};
  const Thing& root = outermost(thing);
  return {.holder = thing.holder() != nullptr ? ref_to(*thing.holder()) : LastingRef{},
          .place = root.place() ? saved_form(root.place()) : root.character->journey->away_at};
}

std::optional<InstanceId> life_of(const Thing& creature) {
  if (!creature.is_player() || !has_borrowed_life(creature)) return std::nullopt;
  return record_of(creature).run ? record_of(creature).run->instance : InstanceId{};
}

CharacterId payer_in(const Change& change) {
  return std::visit(
      Overloaded{[](const change::Gold& gold) { return gold.by < 0 ? gold.creature.player : CharacterId{}; },
                 [](const change::Transfer& transfer) { return transfer.from.creature.player; },
                 [](const change::Move& move) { return move.state.claim.by; },
                 [](const change::Loss& loss) { return loss.state.claim.by; },
                 [](const change::Charge& charge) { return charge.user; },
                 [](const change::Gift& gift) { return gift.giver.player; },
                 [](const auto& /*other*/) { return CharacterId{}; }},
      change.what);
}

Thing* Undoing::find(const LastingRef& ref) const {
  if (ref.player != CharacterId{}) return world_.player(ref.player);
  const auto known = by_serial_.find(ref.serial);
  return world_.things.find(known != by_serial_.end() ? known->second : ref.id);
}

ScriptStateOwner Undoing::find_owner(
    const std::variant<LastingRef, SavedPlace, SharedScriptState>& owner) const {
  return std::visit(Overloaded{[&](const LastingRef& ref) { return ScriptStateOwner{id_of(find(ref))}; },
                               [](const auto& other) { return ScriptStateOwner{other}; }},
                    owner);
}

void Undoing::include(const Thing& player) {
  if (player.is_player() && std::ranges::count(players_, player.id) == 0) players_.push_back(player.id);
}

void Undoing::undo(std::span<const Change> changes) {
  for (const Change& change : changes | std::views::reverse)
    std::visit([&](const auto& one) { take_back_one(one); }, change.what);
  // A channel may have been empty half way through, and must not have lost its history for that.
  for (const Change& change : changes) {
    if (const auto* channel = std::get_if<change::Channel>(&change.what))
      drop_channel_if_unused(world_, channel->key);
  }
}

void Undoing::refund(const Escrow& escrow) {
  if (have_been_built_on(escrow.open)) return;
  undo(escrow.open);
  const bool is_all_at_hand =
      std::ranges::all_of(escrow.bargain, [&](const Change& change) { return can_be_taken_back(change); });
  if (is_all_at_hand && !have_been_built_on(escrow.bargain)) undo(escrow.bargain);
  tell_players();
}

void Undoing::tell_players() {
  for (const ThingId player : std::exchange(players_, {}))
    tell(world_, player,
         {worded<"script.undone", "Nothing comes of it, and you have what you had before.">(), Color::gray});
}

bool Undoing::can_be_taken_back(const Change& change) const {
  if (stands_through_a_vault(change)) return false;
  if (const auto* gold = std::get_if<change::Gold>(&change.what)) {
    const Thing* receiver = find(gold->creature);
    if (gold->by < 0 || receiver == nullptr) return true;
    if (life_of(*receiver) == gold->life) return receiver->amount() >= gold->by;
    const CharacterRecord& record = record_of(*receiver);
    return !gold->life && (record.run ? record.run->gold_outside : record.trial->gold_outside) >= gold->by;
  }
  if (const auto* award = std::get_if<change::Award>(&change.what)) {
    const Thing* item = find(award->item);
    return item != nullptr && item->amount() >= award->count &&
           (!item->claim() || item->claim().by == award->receiver.player);
  }
  return true;
}

/// What was had in a run or a closed zone ended with it.
bool Undoing::is_of_ended_life(const FoundAt& from, const ThingState& state) const {
  if (!state.claim) return false;
  const Thing* owner = world_.player(state.claim.by);
  return owner == nullptr ||
         (state.of_run && life_of(*owner) != from.place.level.instance && !record_of(*owner).trial);
}

/// Nothing if where it was is no more, or has come into another player's hands.
std::optional<Destination> Undoing::way_back(const Thing& thing, const FoundAt& from) const {
  if (Thing* holder = find(from.holder);
      holder != nullptr && !holder->is_dying() && !is_held_within(holder, thing)) {
    const Thing& root = outermost(*holder);
    if (!root.is_player() && !is_vault(root)) return holder;
    if (root.is_player() && root.character->id == thing.claim().by) return holder;
  }
  if (from.holder && thing.claim()) return std::nullopt;
  Level* level = world_.level(from.place.level);
  if (level == nullptr || level->is_closing || lacks_made_room(*level, from.place.spot)) return std::nullopt;
  return place_named(*level, from.place.spot);
}

void Undoing::put_back(Thing& thing, const FoundAt& from, const ThingState& state) {
  if (!from.vault.empty()) return put_back_in_vault(thing, from);
  Thing* owner = world_.player(state.claim.by);
  const Claim last_claim = thing.claim();
  const bool was_of_run = thing.state->of_run;
  if (Thing* last_owner = world_.player(last_claim.by)) include(*last_owner);
  claim_as(world_, thing, owner != nullptr ? claim_of(*owner) : Claim{}, state.of_run);

  std::optional<Destination> to = way_back(thing, from);
  const bool is_to_owner = to == Destination{owner};
  if (owner != nullptr && (!to || is_to_owner || barrier_between(world_, thing, *to))) {
    hand_back(world_, thing, *owner);
  } else if (to) {
    relocate_through_barriers(world_, thing, *to);
  } else if (last_claim || thing.holder() != nullptr || thing.place()) {
    return claim_as(world_, thing, last_claim, was_of_run);  // It has nowhere else to be.
  } else {
    return destroy(world_, thing);
  }
  if (thing.gone) return;

  if (owner != nullptr) include(*owner);
  if (owner == nullptr) world_.ledger.edit(thing).origin = state.origin;
  if (state.expires && thing.place())
    expire_after(world_, thing, std::max(*state.expires - world_.now, Ticks{1}));
  const Thing* wearer = thing.holder();
  if (!state.worn || wearer == nullptr || !wearer->creature || !(state.worn_on || thing.item->wear)) return;
  if (in_the_way(*wearer, state.worn_on ? *state.worn_on : *thing.item->wear) != nullptr &&
      !is_stashed(thing))
    return;
  ThingState& again = world_.ledger.edit(thing);
  again.worn = true;
  again.worn_on = state.worn_on;
}

/// It changes the purse that the creature had in hand then, though a run has begun or ended since.
void Undoing::take_back_one(const change::Gold& gold) {
  Thing* holder = find(gold.creature);
  if (holder == nullptr) return;
  include(*holder);
  if (life_of(*holder) == gold.life) {
    if (gold.by > 0) spend(world_, *holder, gold.by);
    if (gold.by < 0) take_back(world_, *holder, std::min(-gold.by, kMostGold - holder->amount()));
  } else if (!gold.life) {
    Gold& outside = edit_gold_outside(world_, *holder);
    outside = std::clamp<Gold>(outside - gold.by, 0, kMostGold);
  }
}

void Undoing::take_back_one(const change::Move& move) {
  Thing* item = find(move.item);
  if (item == nullptr || is_of_ended_life(move.from, move.state)) return;
  if (!is_where_it_was_put(*item, move)) return;
  hand_back_later_contents(world_, *item, move.contents);
  put_back(*item, move.from, move.state);
}

void Undoing::take_back_one(const change::Loss& loss) {
  if (is_of_ended_life(loss.from, loss.state)) return;
  Thing* made = loss.definition.empty() ? &make_gold(world_, 1) : item_like(world_, loss);
  if (made == nullptr) return;
  Thing& again = *made;
  if (loss.thing) by_serial_[loss.thing.serial] = again.id;
  ThingState& state = world_.ledger.edit(again) = loss.state;
  state.claim = {};
  state.worn = state.stashed = false;
  world_.ledger.edit_burned(again) = loss.burned;
  put_back(again, loss.from, loss.state);
  if (!loss.thing && !again.gone && !is_stashed(again))
    stow(world_, again, again.holder() != nullptr ? Destination{again.holder()} : Destination{again.place()});
}

void Undoing::take_back_one(const change::Award& award) {
  if (const Thing* receiver = find(award.receiver)) include(*receiver);
  for (const LastingRef& inner : award.contents | std::views::reverse) {
    if (Thing* thing = find(inner)) use_up_gift(world_, *thing, thing->amount());
  }
  if (Thing* item = find(award.item)) use_up_gift(world_, *item, award.count);
}

/// The last charge takes the item only when the handler has ended, or waits.
void Undoing::take_back_one(const change::Charge& charge) {
  Thing* item = find(charge.item);
  if (item != nullptr && item->state->uses == charge.uses) {
    --world_.ledger.edit(*item).uses;
  } else if (charge.loss) {
    take_back_one(*charge.loss);
  }
}

void Undoing::take_back_one(const change::Gift& gift) {
  Thing* giver = find(gift.giver);
  Thing* receiver = find(gift.receiver);
  if (giver == nullptr) return;
  std::string name;
  if (gift.item) {
    Thing* item = find(gift.item);
    if (item == nullptr || item->claim() != claim_of(*giver) || outermost(*item).is_player()) return;
    Thing& returned = portion_of(world_, *item, gift.amount);
    name = name_of(returned);
    hand_back(world_, returned, *giver);
    if (!returned.gone && !is_stashed(returned)) stow(world_, returned, giver);
  } else {
    // Whoever killed the receiver has had its purse.
    if (receiver == nullptr) return;
    const Gold kept = spend(world_, *receiver, gift.amount);
    // What a guest gave is not saved with the purse.
    const Gold coins = giver->character->guest ? gift.amount : kept;
    take_back_one(change::Gold{gift.giver, gift.life, -coins});
    name = gold_in_words(gift.amount);
  }
  if (receiver != nullptr && giver->place() == receiver->place()) {
    std::erase(players_, giver->id);
    world_.emit(GiftReturned{giver->id, receiver->id, std::move(name)});
  }
}

/// During a wait, another handler may have written it again.
void Undoing::take_back_one(const change::Write& write) {
  const ScriptStateOwner owner = find_owner(write.owner);
  const Var* found = find_var(script_state_of(world_, owner), write.before.name);
  Var current = found != nullptr ? *found : Var{.name = write.before.name, .zone = write.before.zone};
  if (current.value == write.written) return put_var(world_, owner, write.before);
  if (std::optional<std::string> rest = without_write(write, current.value)) {
    current.value = std::move(*rest);
    put_var(world_, owner, std::move(current));
  }
}

void Undoing::take_back_one(const change::Row& row) {
  if (world_.stores.entry(row.address).value == row.written) world_.stores.put(row.address, row.before);
}

void Undoing::take_back_one(const change::Alteration& was) {
  constexpr int kMost = ItemDef::kMostEnchantment;
  Thing* item = find(was.item);
  if (item == nullptr) return;
  ThingState& state = world_.ledger.edit(*item);
  state.enchantment = std::clamp(state.enchantment - was.enchanted_by, -kMost, kMost);
  state.cursed = was.cursed;
  state.uncursed = was.uncursed;
  state.known = was.known;
  state.label = was.label;
}

void Undoing::take_back_one(const change::Room& room) { take_back(world_, room); }

/// Its job finds no timer, and does nothing.
void Undoing::take_back_one(const change::Timer& started) {
  const ScriptStateOwner owner = find_owner(started.owner);
  if (std::ranges::count(script_state_of(world_, owner).timers, started.timer) == 0) return;
  edit_script_state(world_, owner, [&](ScriptState& script_state) {
    script_state.timers.erase_if([&](const SavedTimer& timer) { return timer == started.timer; });
  });
}

void Undoing::take_back_one(const change::Redescription& set) {
  if (Thing* thing = find(set.thing)) undo_alterations(world_, *thing, *set.before, *set.after);
}

void Undoing::take_back_one(const change::Flag& flag) {
  Thing* player = find(flag.player);
  if (player == nullptr) return;
  if (life_of(*player) == flag.life) set_flag(world_, *player, flag.name, !flag.is_set);
}

void refund_saved_escrows(World& world) {
  if (world.escrows->empty()) return;
  const SavedTable<EscrowNumber, Escrow>::Rows escrows = *world.escrows;
  for (const auto& [number, escrow] : escrows) {
    for (const std::vector<Change>* changes : {&escrow.bargain, &escrow.open}) {
      for (const Change& change : *changes) {
        if (Thing* payer = world.player(payer_in(change))) unpack(world, *payer);
        const auto* move = std::get_if<change::Move>(&change.what);
        if (Thing* receiver = move != nullptr ? world.player(move->receiver) : nullptr)
          unpack(world, *receiver);
        const auto* award = std::get_if<change::Award>(&change.what);
        if (Thing* receiver = award != nullptr ? world.player(award->receiver.player) : nullptr)
          unpack(world, *receiver);
      }
    }
  }
  std::map<ThingSerial, ThingId> by_serial;
  for (const Thing* thing : world.things.all()) {
    if (!thing->is_player()) by_serial[thing->serial] = thing->id;
  }

  Undoing undoing{world, std::move(by_serial)};
  for (const auto& [number, escrow] : escrows | std::views::reverse) {
    undoing.refund(escrow);
    world.escrows.erase(number);
  }
}

}  // namespace riffle::world
