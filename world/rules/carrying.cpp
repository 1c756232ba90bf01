#include "world/rules/carrying.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/rules/effects.hpp"
#include "world/state/stats.hpp"
#include "world/view/naming.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr std::int64_t kLargestBundle = 1'000'000;

Refusal guests_keep_apart() { return {"Nothing passes between guests and saved players."}; }

bool crosses_guest_line(const Thing& thing, const Thing& receiver) {
  bool crosses = false;
  if (receiver.is_player()) {
    for_each_within(thing, [&](const Thing& each) {
      crosses |= each.claim && each.claim.guest != receiver.character->guest;
    });
  }
  return crosses;
}

/// Containers within containers, counting this one.
int nesting_in(const Thing& thing) {
  int deepest = 0;
  for (const Thing* inner : thing.contents) deepest = std::max(deepest, nesting_in(*inner));
  return deepest + (thing.is_container() ? 1 : 0);
}

bool is_within(const Thing* inner, const Thing& outer) {
  while (inner != nullptr && inner != &outer) inner = inner->holder;
  return inner != nullptr;
}

Objection check_place(const World& world, Place place) {
  const auto lying = std::ranges::count_if(place.level->things.at(place.spot),
                                           [](const Thing* thing) { return !thing->creature; });
  if (lying < world.settings.items_in_place) return std::nullopt;
  return Refusal{"There is no room here for anything more."};
}

/// `thing` is null for coins.
Objection check_container(const World& world, const Thing& actor, const Thing* thing,
                          const Thing& container) {
  if (!container.item || container.item->capacity == 0)
    return Refusal{capitalized(definite(container)) + " cannot hold things."};
  if (container.locked) return Refusal{capitalized(definite(container)) + " is locked."};
  if (thing != nullptr && is_within(&container, *thing)) return Refusal{"Nothing can go inside itself."};
  int nesting = thing != nullptr ? nesting_in(*thing) : 0;
  for (const Thing* outer = &container; outer != nullptr && outer->item; outer = outer->holder) {
    ++nesting;
    if (outer->claim && outer->claim.guest != actor.character->guest) return guests_keep_apart();
    const std::int64_t more = thing == nullptr || is_within(thing, *outer) ? 0 : heft(*thing);
    if (load_of(*outer) + more > outer->item->capacity ||
        std::ssize(outer->contents) >= world.settings.items_in_place) {
      return Refusal{fmt::format("There is no room for that in {}.", definite(*outer))};
    }
  }
  if (nesting <= world.settings.container_depth) return std::nullopt;
  return Refusal{fmt::format("Containers nest at most {} deep.", world.settings.container_depth)};
}

Objection check_destination(const World& world, const Thing& actor, const Thing* thing,
                            const Destination& to) {
  if (auto objection = check_storage(world)) return objection;
  if (const auto* place = std::get_if<Place>(&to)) return check_place(world, *place);
  const Thing& holder = *std::get<Thing*>(to);
  if (!holder.creature) return check_container(world, actor, thing, holder);
  if (&holder == &actor) return Refusal{"You have it already."};
  if (!holder.is_player()) return Refusal{capitalized(definite(holder)) + " has no use for that."};
  if (holder.character->guest != actor.character->guest) return guests_keep_apart();
  if (holder.character->preferences.ignored.contains(lowercase(actor.character->name)))
    return Refusal{name_of(holder) + " will not take it."};
  if (thing != nullptr && !can_carry(world, holder, heft(*thing)))
    return Refusal{name_of(holder) + " cannot carry that much."};
  return std::nullopt;
}

void narrate_handing(World& world, Thing& actor, const Thing& thing, const Destination& to) {
  Thing* const* holder = std::get_if<Thing*>(&to);
  if (holder == nullptr) {
    narrate(world, {"$n $(drop|drops) $o.", &actor, nullptr, &thing});
  } else if ((*holder)->creature) {
    narrate(world, {"$n $(give|gives) $o to $t.", &actor, *holder, &thing});
  } else {
    narrate(world, {"$n $(put|puts) $o in $w.", &actor, nullptr, &thing, definite(**holder)});
  }
}

void set_down(World& world, Thing& actor, Thing& thing, const Destination& to) {
  Thing& left = stow(world, thing, to);
  if (left.place && left.origin.empty()) expire_after(world, left, kDroppedLifetime);
  world.ledger.note_precious(left);
  world.ledger.note_precious(actor);
}

bool can_merge(const Thing& one, const Thing& other, Claim claim) {
  if (&one == &other || one.kind != other.kind || other.claim != claim || !other.origin.empty()) return false;
  if (one.kind == ThingKind::gold) return one.amount <= kMostGold - other.amount;
  return one.item && one.item->stack > 0 && one.item->key == other.item->key && one.known == other.known &&
         one.amount + other.amount <= kLargestBundle;
}

Attempt* attempt_of(Thing& creature) {
  return creature.is_player() && creature.character->attempt ? &*creature.character->attempt : nullptr;
}

/// Coins that a player has held count toward a goal only as far as they make up for some that were set aside.
void take_back(Thing& creature, Gold amount) {
  creature.amount += amount;
  Attempt* attempt = attempt_of(creature);
  if (attempt == nullptr) return;
  const Gold restored = std::min(attempt->set_aside, amount);
  attempt->set_aside -= restored;
  attempt->collected += restored;
}

}  // namespace

bool can_carry(const World& world, const Thing& creature, std::int64_t more_heft) {
  return load_of(creature) + more_heft <= strength(world, creature) &&
         std::ssize(creature.contents) < world.settings.items_in_place;
}

Thing& stow(World& world, Thing& thing, Destination to) {
  relocate(world, thing, to);
  if (!thing.origin.empty()) return thing;
  for (Thing* other :
       thing.holder != nullptr ? thing.holder->contents : thing.place.level->things.at(thing.place.spot)) {
    if (!can_merge(thing, *other, thing.claim)) continue;
    other->amount += thing.amount;
    world.ledger.note(*other);
    destroy(world, thing);
    return *other;
  }
  return thing;
}

void let_fall(World& world, Thing& thing, Place place) {
  Thing& left = stow(world, thing, place);
  if (left.origin.empty()) expire_after(world, left, kDroppedLifetime);
}

void dissolve(World& world, Thing& thing) {
  const Place place = whereabouts(thing);
  Thing* const owner = thing.holder != nullptr && outermost(thing).is_player() ? thing.holder : nullptr;
  for (Thing* inner : std::vector{thing.contents}) {
    if (!inner->claim) {
      dissolve(world, *inner);
    } else if (owner != nullptr && (inner->kind != ThingKind::gold || !owner->creature)) {
      stow(world, *inner, owner);
    } else {
      let_fall(world, *inner, place);
    }
  }
  destroy(world, thing);
}

void consume(World& world, Thing& item) {
  if (item.claim) world.ledger.note_precious(item);
  world.ledger.note(item);
  item.uses = 0;
  if (--item.amount <= 0) dissolve(world, item);
}

Gold earn(World& world, Thing& creature, Gold amount) {
  amount = std::min(amount, kMostGold - creature.amount);
  creature.amount += amount;
  if (Attempt* attempt = attempt_of(creature))
    attempt->collected = std::min(attempt->collected + amount, kMostGold);
  world.ledger.note_precious(creature);
  return amount;
}

Gold spend(World& world, Thing& creature, Gold amount) {
  amount = std::min(amount, creature.amount);
  creature.amount -= amount;
  if (Attempt* attempt = attempt_of(creature)) attempt->collected -= std::min(attempt->collected, amount);
  world.ledger.note_precious(creature);
  return amount;
}

Objection check(const World& world, const Take& take) {
  const Thing& thing = take.thing;
  if (!thing.is_portable()) return Refusal{fmt::format("You cannot take {}.", definite(thing))};
  for (const Thing* outer = thing.holder; outer != nullptr; outer = outer->holder) {
    if (outer->locked) return Refusal{capitalized(definite(*outer)) + " is locked."};
    if (outer->kind == ThingKind::corpse && outer->claim && outer->claim != claim_of(take.actor)) {
      return Refusal{"Only its owner can take from that."};
    }
  }
  if (crosses_guest_line(thing, take.actor)) return guests_keep_apart();
  if (thing.kind == ThingKind::gold) {
    if (thing.amount > kMostGold - take.actor.amount) return Refusal{"Your purse cannot hold that much."};
  } else if (&outermost(thing) != &take.actor && !can_carry(world, take.actor, heft(thing))) {
    return Refusal{capitalized(definite(thing)) + " is too heavy for you to carry."};
  }
  return check_storage(world);
}

void apply(World& world, const Take& take) {
  Thing& actor = take.actor;
  Thing& thing = take.thing;
  Thing* const source = thing.holder;
  if (source == nullptr) {
    narrate(world, {"$n $(take|takes) $o.", &actor, nullptr, &thing});
  } else {
    narrate(world, {"$n $(take|takes) $o from $w.", &actor, nullptr, &thing, definite(*source)});
  }
  const bool is_new = &outermost(thing) != &actor;
  if (thing.kind == ThingKind::gold) {
    if (thing.claim || !actor.is_player()) take_back(actor, thing.amount);
    if (!thing.claim && actor.is_player()) earn(world, actor, thing.amount);
    destroy(world, thing);
  } else {
    thing.known |= thing.item->hidden;
    Thing& held = stow(world, thing, &actor);
    if (is_new) set_off(world, held, {.on = Trigger::picked_up, .actor = &actor});
  }
  if (actor.is_player()) world.ledger.note_precious(actor);
  if (!actor.gone) world.ledger.note(actor);
  if (source != nullptr && source->kind == ThingKind::corpse && source->contents.empty() && source->claim)
    destroy(world, *source);
}

Objection check(const World& world, const HandOver& hand) {
  if (hand.thing.worn && hand.thing.is_cursed())
    return Refusal{capitalized(definite(hand.thing)) + " is cursed, and will not come off."};
  return check_destination(world, hand.actor, &hand.thing, hand.to);
}

void apply(World& world, const HandOver& hand) {
  narrate_handing(world, hand.actor, hand.thing, hand.to);
  set_down(world, hand.actor, hand.thing, hand.to);
}

Objection check(const World& world, const Pay& pay) {
  if (pay.amount > pay.actor.amount) return Refusal{fmt::format("You have only {} gold.", pay.actor.amount)};
  if (pay.amount <= 0) return Refusal{"You have no gold."};
  Thing* const* holder = std::get_if<Thing*>(&pay.to);
  if (holder != nullptr && (*holder)->is_player() && pay.amount > kMostGold - (*holder)->amount)
    return Refusal{"Their purse cannot hold that much."};
  return check_destination(world, pay.actor, nullptr, pay.to);
}

void apply(World& world, const Pay& pay) {
  if (Attempt* attempt = attempt_of(pay.actor))
    attempt->set_aside += std::min(attempt->collected, pay.amount);
  Thing& coins = make_gold(world, spend(world, pay.actor, pay.amount));
  claim(world, coins, claim_of(pay.actor));
  narrate_handing(world, pay.actor, coins, pay.to);
  Thing* const* holder = std::get_if<Thing*>(&pay.to);
  if (holder == nullptr || !(*holder)->is_player()) return set_down(world, pay.actor, coins, pay.to);
  take_back(**holder, coins.amount);
  world.ledger.note_precious(**holder);
  destroy(world, coins);
}

void gather_treasure(World& world, Thing& player) {
  const Place place = player.place;
  for (Thing* thing : place.level->things.at(place.spot)) {
    const bool treasure =
        thing->kind == ThingKind::gold || (thing->item && thing->item->treasure && !thing->is_hidden());
    if (treasure && !thing->gone && player.place == place) attempt(world, Take{player, *thing});
  }
}

void sweep(World& world, Level& level) {
  for (Thing* thing : level.things.all()) {
    if (thing->gone || !thing->expires) continue;
    if (*thing->expires > world.now) {
      world.agenda.book_by(level.sweep_timer, *thing->expires, {Task::Kind::sweep, nullptr, &level});
      continue;
    }
    stir(world, thing->place);
    if (thing->claim) {
      destroy(world, *thing);
    } else {
      dissolve(world, *thing);
    }
  }
}

}  // namespace riffle::world
