#include "world/engine/rules/belongings.hpp"

#include <algorithm>

#include "world/base/work.hpp"
#include "world/engine/rules/loot.hpp"
#include "world/engine/rules/mechanics.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/stats.hpp"

namespace riffle::world {
namespace {

constexpr std::int64_t kLargestBundle = 1'000'000;

bool can_merge(const Thing& one, const Thing& other) {
  if (&one == &other || one.kind != other.kind || one.claim() != other.claim() ||
      one.state->conjured != other.state->conjured || !other.state->origin.empty())
    return false;
  if (one.kind == ThingKind::gold) return one.amount() <= kMostGold - other.amount();
  if (!one.item || one.item->stack == 0 || one.item->key != other.item->key) return false;
  // Merging must not make what is partly used up new again.
  const auto condition = [](const Thing& item) {
    return std::tie(item.state->known, item.state->uses, item.state->spent_effects, item.script_state(),
                    item.state->label, item.state->enchantment, item.state->cursed, item.state->altered,
                    *item.burned);
  };
  return condition(one) == condition(other) && one.contents().empty() &&
         one.amount() + other.amount() <= kLargestBundle;
}

}  // namespace

bool can_carry(const World& world, const Thing& creature, std::int64_t more_heft, int more_things) {
  return load_of(creature) + more_heft <= strength(world, creature) &&
         std::ssize(creature.contents()) + more_things <= world.settings.items_in_place;
}

Thing& portion_of(World& world, Thing& thing, Portion portion) {
  return portion && *portion < thing.amount() ? split_off(world, thing, *portion) : thing;
}

Thing* make_filled_item(World& world, std::string_view key, Rng& rng) {
  const auto def = world.defs->item(key);
  if (!def) return nullptr;
  Thing& item = make_item(world, def);
  for (const DefinitionRef& name : def->contains) {
    if (Thing* inner = make_filled_item(world, name.key, rng)) relocate(world, *inner, &item);
  }
  fill_with_loot(world, item, def->loot, rng);
  return &item;
}

void fill_with_loot(World& world, Thing& holder, const std::optional<DefinitionRef>& table, Rng& rng) {
  if (!table) return;
  const bool is_of_closed_zone =
      holder.appearance() != nullptr && is_draft(*world.defs, holder.appearance()->key);
  if (is_draft(*world.defs, table->key) && !is_of_closed_zone) return;
  const Loot loot = draw_loot(*world.defs, table->key, rng);
  for (const std::string& key : loot.items) {
    if (Thing* item = make_filled_item(world, key, rng)) stow(world, *item, &holder);
  }
  if (loot.gold == 0) return;
  if (holder.creature) {
    world.ledger.edit(holder).amount = std::min(holder.amount() + loot.gold, kMostGold);
  } else {
    relocate(world, make_gold(world, loot.gold), &holder);
  }
}

Thing& give_card(World& world, Thing& creature, const std::shared_ptr<const ItemDef>& def) {
  const int most_health = max_health(creature);
  Thing& card = make_item(world, def);
  relocate(world, card, &creature);
  ThingState& state = world.ledger.edit(card);
  state.worn = state.known = true;
  if (creature.is_dying()) return card;
  Body& body = world.ledger.edit_body(creature);
  body.health = std::min(body.health + std::max(max_health(creature) - most_health, 0), max_health(creature));
  body.mana = std::min(body.mana, max_mana(creature));
  return card;
}

Thing* award_item(World& world, Thing& creature, std::string_view key) {
  if (!holds_for(world, creature, key)) return nullptr;
  if (const auto def = world.defs->item(key); def && def->wear == Slot::card) {
    Thing& card = give_card(world, creature, def);
    world.emit(ItemReceived{creature.id, glimpse_of(card)});
    return &card;
  }
  Thing* item = make_filled_item(world, key, creature.place().level->combat_rng);
  if (item == nullptr) return nullptr;
  const bool fits = can_carry(world, creature, heft(*item));
  world.emit(ItemReceived{creature.id, glimpse_of(*item), !fits});
  if (creature.is_player()) claim(world, *item, claim_of(creature));
  mechanics_of(creature).after_making(world, *item);
  return fits ? &stow(world, *item, &creature) : &let_fall(world, *item, creature.place());
}

Thing& stow(World& world, Thing& thing, Destination to) {
  relocate(world, thing, to);
  const bool comes_in_bundles = thing.kind == ThingKind::gold || (thing.item && thing.item->stack > 0);
  if (!comes_in_bundles || !thing.state->origin.empty()) return thing;
  const std::vector<Thing*> beside = thing.holder() != nullptr
                                         ? thing.holder()->contents()
                                         : thing.place().level->things.at(thing.place().spot);
  count_work(cost::kGlance, beside.size());
  const auto like =
      std::ranges::find_if(beside, [&](const Thing* other) { return can_merge(thing, *other); });
  if (like == beside.end()) return thing;
  world.ledger.edit(**like).amount += thing.amount();
  destroy(world, thing);
  return **like;
}

Thing& let_fall(World& world, Thing& thing, Place place) {
  Thing& left = stow(world, thing, place);
  if (left.state->origin.empty()) expire_after(world, left, kDroppedLifetime);
  return left;
}

void dissolve(World& world, Thing& thing) {
  const Place place = whereabouts(thing);
  Thing* const keeper = outermost(thing).is_player() ? thing.holder() : nullptr;
  for (Thing* inner : std::vector{thing.contents()}) {
    if (!inner->claim()) {
      dissolve(world, *inner);
    } else if (keeper != nullptr && (inner->kind != ThingKind::gold || !keeper->creature)) {
      stow(world, *inner, keeper);
    } else {
      let_fall(world, *inner, place);
    }
  }
  destroy(world, thing);
}

void remove_from_play(World& world, Thing& thing, Removed::By by, const Thing* builder) {
  world.emit(Removed{thing.id, whereabouts(thing), by, id_of(builder)});
  dissolve(world, thing);
}

void consume(World& world, Thing& item) {
  if (item.amount() <= 1) return dissolve(world, item);
  ThingState& state = world.ledger.edit(item);
  state.uses = 0;
  --state.amount;
}

}  // namespace riffle::world
