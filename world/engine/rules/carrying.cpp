#include "world/engine/rules/carrying.hpp"

#include <algorithm>
#include <utility>

#include "world/base/words.hpp"
#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/gifts.hpp"
#include "world/engine/rules/goal_progress.hpp"
#include "world/engine/rules/groups.hpp"
#include "world/engine/rules/purse.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/authors.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/gear.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

bool are_kept_apart(Claim one, Claim other) { return one && other && one.guest != other.guest; }

/// Containers within containers, counting this one.
int nesting_in(const Thing& thing) {
  int deepest = 0;
  for (const Thing* inner : thing.contents()) deepest = std::max(deepest, nesting_in(*inner));
  return deepest + (thing.is_container() ? 1 : 0);
}

bool is_inside(const Thing* inner, const Thing& outer) {
  while (inner != nullptr && inner != &outer) inner = inner->holder();
  return inner != nullptr;
}

/// In the actor's hands, or lying in their place.
bool is_at_hand(const Thing& actor, const Thing& thing) {
  const Thing& root = outermost(thing);
  return !thing.gone && (&root == &actor || (!root.creature && root.place() == actor.place()));
}

/// What is being handed over. Coins are no thing yet, and weigh nothing.
struct Load {
  const Thing* thing = nullptr;
  std::int64_t heft = 0;
};

Objection check_place(const World& world, const Thing& actor, Place place) {
  if (place != actor.place()) return no_longer_there();
  if (std::cmp_less(place.level->things.count_around(place.spot), world.settings.items_in_place))
    return std::nullopt;
  // Nobody but its owner can clear a player's corpse away, so it is in nobody's way.
  const auto takes_room = [](const Thing* thing) {
    return !thing->creature && !(thing->kind == ThingKind::corpse && thing->claim());
  };
  const auto lying = std::ranges::count_if(place.level->things.at(place.spot), takes_room);
  if (lying < world.settings.items_in_place) return std::nullopt;
  return Refusal{worded<"drop.no_room", "There is no room here for anything more.">()};
}

Objection check_container(const World& world, const Thing& actor, const Load& load, const Thing& container) {
  if (!is_at_hand(actor, container)) return no_longer_there();
  if (!container.item || container.item->capacity == 0)
    return Refusal{worded<"put.not_a_container", "{Thing:the} cannot hold things.">(name_of(container))};
  if (container.is_shut()) return Refusal{how_shut(container)};
  if (load.thing != nullptr && is_inside(&container, *load.thing))
    return Refusal{worded<"put.in_itself", "Nothing can go inside itself.">()};
  int nesting = load.thing != nullptr ? nesting_in(*load.thing) : 0;
  for (const Thing* outer = &container; outer != nullptr && outer->item; outer = outer->holder()) {
    ++nesting;
    if (outer->claim() && !actor.is_player())
      return Refusal{worded<"get.of_a_player", "That is a player's.">()};
    if (are_kept_apart(outer->claim(), side_of(world, actor))) return guests_keep_apart();
    const std::int64_t more = is_inside(load.thing, *outer) ? 0 : load.heft;
    if (load_of(*outer) + more > outer->item->capacity ||
        std::ssize(outer->contents()) >= world.settings.items_in_place)
      return Refusal{worded<"put.no_room", "There is no room for that in {container:the}.">(name_of(*outer))};
  }
  if (nesting <= world.settings.container_depth) return std::nullopt;
  return Refusal{
      worded<"put.too_deep", "Containers nest at most {most} deep.">(world.settings.container_depth)};
}

Objection check_receiver(const World& world, const Thing& actor, const Load& load, const Thing& receiver) {
  if (&receiver == &actor) return Refusal{worded<"give.to_yourself", "You have it already.">()};
  if (receiver.is_dying() || !are_adjacent(actor.place(), receiver.place())) return no_longer_there();
  if (are_kept_apart(side_of(world, actor), side_of(world, receiver))) return guests_keep_apart();
  if (actor.is_player() && receiver.monster && !is_welcome_gift(world, actor, receiver, load.thing))
    return Refusal{worded<"give.unwanted", "{Receiver:the} has no use for that.">(name_of(receiver))};
  // A monster can be handed more than it could lift, or else a builder would have to think of its strength.
  if (actor.is_player() && receiver.monster && load.thing != nullptr)
    return can_carry(world, receiver, -load_of(receiver))
               ? Objection{}
               : Refusal{worded<"give.receiver_full", "{Receiver:the} can hold no more.">(name_of(receiver))};
  const Thing* author = author_of(world, actor);
  if (author != nullptr && receiver.is_player() &&
      preferences_of(receiver).ignored.contains(author->character->id))
    return Refusal{worded<"give.declined", "{receiver} will not take it.">(name_of(receiver))};
  if (load.thing == nullptr) return std::nullopt;
  if (!can_carry(world, receiver, load.heft))
    return Refusal{worded<"give.too_heavy", "{Receiver:the} cannot carry that much.">(name_of(receiver))};
  return std::nullopt;
}

Objection check_destination(const World& world, const Thing& actor, const Load& load, const Destination& to) {
  if (auto objection = check_storage(world)) return objection;
  if (Objection objection = load.thing != nullptr ? check_passage(world, *load.thing, to) : std::nullopt)
    return objection;
  if (const auto* place = std::get_if<Place>(&to)) return check_place(world, actor, *place);
  const Thing& holder = *std::get<Thing*>(to);
  return holder.creature ? check_receiver(world, actor, load, holder)
                         : check_container(world, actor, load, holder);
}

Objection check_killers_right(const World& world, const Thing& taker, const Thing& thing) {
  const KillersRight* right = outermost(thing).killers_right.get();
  const Thing* killer = right != nullptr && right->until > world.now ? world.player(right->killer) : nullptr;
  const Thing* author = author_of(world, taker);
  if (killer == nullptr || author == nullptr || killer == author || are_grouped(*killer, *author) ||
      killer->place().level != taker.place().level)
    return std::nullopt;
  return Refusal{worded<"get.anothers_kill", "That is {killer}'s kill, for {time} more.">(
      name_of(*killer), spelled(right->until - world.now))};
}

/// What comes out of one's own bag weighs more only if the bag made it lighter.
bool can_lift(const World& world, const Thing& taker, const Thing& thing, std::int64_t full_heft) {
  if (&outermost(thing) != &taker) return can_carry(world, taker, full_heft);
  std::int64_t felt = full_heft;
  for (const Thing* bag = thing.holder(); bag->item; bag = bag->holder())
    felt -= bag->item->lightens.of(felt);
  return felt == full_heft || can_carry(world, taker, full_heft - felt);
}

bool is_collecting_to_pay(const World& world, const Thing& creature) {
  if (!creature.is_player() || !record_of(creature).attempt || record_of(creature).attempt->over)
    return false;
  const GoalDef* goal = goal_at(world, *creature.place().level);
  return goal != nullptr && goal->pay;
}

const Thing* receiver_monster(const Destination& to) {
  Thing* const* holder = std::get_if<Thing*>(&to);
  return holder != nullptr && (*holder)->monster ? *holder : nullptr;
}

/// Null if `to` is a place or a container.
Thing* receiver_at(const Destination& to) {
  Thing* const* holder = std::get_if<Thing*>(&to);
  return holder != nullptr && (*holder)->creature ? *holder : nullptr;
}

/// Who can have the coins afterwards. It is nobody in particular if a wild monster drops them.
Claim side_paid_by(const World& world, const Pay& pay) {
  const Thing* receiver = receiver_at(pay.to);
  const Claim own = side_of(world, pay.actor);
  return own || receiver == nullptr ? own : side_of(world, *receiver);
}

/// The pile is gone afterwards.
void pocket(World& world, Thing& creature, Thing& coins) {
  if (coins.claim()) {
    take_back(world, creature, coins.amount());
    note_coins_from(creature, coins.claim(), coins.amount());
  } else {
    earn(world, creature, coins.amount());
  }
  destroy(world, coins);
}

void hand_to(World& world, const Thing& actor, Thing& thing, const Destination& to) {
  const Glimpse what = glimpse_of(thing);
  if (const auto* place = std::get_if<Place>(&to)) {
    world.emit(Dropped{actor.id, what});
    let_fall(world, thing, *place);
    return;
  }
  Thing& holder = *std::get<Thing*>(to);
  if (!holder.creature) {
    world.emit(Put{actor.id, what, holder.id});
    stow(world, thing, &holder);
  } else if (thing.kind == ThingKind::gold) {
    world.emit(Given{actor.id, what, holder.id});
    pocket(world, holder, thing);
  } else if (holder.monster && actor.is_player()) {
    // It is kept apart from the monster's own, since it may have to be handed back.
    relocate(world, thing, &holder);
    world.emit(Given{actor.id, what, holder.id, thing.id});
  } else {
    world.emit(Given{actor.id, what, holder.id, stow(world, thing, &holder).id});
  }
}

}  // namespace

Refusal guests_keep_apart() {
  return {worded<"give.guests_apart", "Nothing passes between guests and saved players.">()};
}

Refusal nothing_passes_a_seal() {
  return {worded<"give.barrier",
                 "Nothing passes into or out of a run, or a part of the world that is not open.">()};
}

Objection check_own_gold(const World& world, const Thing& payer, Gold amount) {
  if (!is_collecting_to_pay(world, payer) || payer.amount() - amount >= record_of(payer).attempt->collected)
    return std::nullopt;
  return Refusal{
      worded<"purse.not_yours",
             "What you have collected here is not yours. It stays in your purse until you leave.">()};
}

void part_with_own_gold(World& world, Thing& payer, Gold amount) {
  if (is_collecting_to_pay(world, payer)) {
    world.ledger.edit(payer).amount -= amount;
  } else {
    set_aside(world, payer, amount);
  }
}

Objection check_passage(const World& world, const Thing& thing, const Destination& to) {
  const std::optional<Barrier> barrier = barrier_between(world, thing, to);
  if (!barrier) return std::nullopt;
  if (barrier == Barrier::guests) return guests_keep_apart();
  return nothing_passes_a_seal();
}

Objection check(const World& world, const Take& take) {
  return is_at_hand(take.actor, take.thing) || !take.thing.is_portable() ? check_lifting(world, take)
                                                                         : no_longer_there();
}

Objection check_lifting(const World& world, const Take& take) {
  const Thing& thing = take.thing;
  if (!thing.is_portable())
    return Refusal{worded<"get.fixed", "You cannot take {thing:the}.">(name_of(thing))};
  for (const Thing* outer = thing.holder(); outer != nullptr; outer = outer->holder()) {
    if (outer->is_shut()) return Refusal{how_shut(*outer)};
    if (outer->kind == ThingKind::corpse && outer->claim() && outer->claim() != claim_of(take.actor))
      return Refusal{worded<"get.only_owner", "Only its owner can take from that.">()};
  }
  if (Objection objection = check_passage(world, thing, &take.actor)) return objection;
  if (Objection objection = check_killers_right(world, take.actor, thing)) return objection;
  const std::int64_t amount = amount_in(thing, take.portion);
  if (thing.kind == ThingKind::gold) {
    // Coins would lose their owner in a monster's purse.
    if (thing.claim() && !take.actor.is_player())
      return Refusal{worded<"get.of_a_player", "That is a player's.">()};
    if (amount > kMostGold - take.actor.amount())
      return Refusal{worded<"purse.full", "Your purse cannot hold that much.">()};
  } else if (!can_lift(world, take.actor, thing, heft(thing, amount))) {
    return Refusal{worded<"get.too_heavy", "{Thing:the} is too heavy for you to carry.">(name_of(thing))};
  }
  return check_storage(world);
}

void apply(World& world, const Take& take) {
  Thing* const container = take.thing.holder();
  const bool is_new = &outermost(take.thing) != &take.actor;
  Thing& thing = portion_of(world, take.thing, take.portion);
  Taken taken{
      .actor = take.actor.id, .what = glimpse_of(thing), .container = id_of(container), .is_new = is_new};
  if (thing.kind == ThingKind::gold) {
    pocket(world, take.actor, thing);
  } else {
    if (thing.is_hidden()) world.ledger.edit(thing).known = true;
    taken.held = stow(world, thing, &take.actor).id;
  }
  world.emit(taken);
  const bool is_players_corpse =
      container != nullptr && container->kind == ThingKind::corpse && container->claim();
  if (is_players_corpse && container->contents().empty()) destroy(world, *container);
}

Objection check(const World& world, const HandOver& hand) {
  const Thing& thing = hand.thing;
  if (thing.holder() != &hand.actor) return no_longer_there();
  if (thing.is_worn() && thing.is_card())
    return Refusal{worded<"cards.stays", "A card that you have kept stays with you.">()};
  if (thing.is_worn() && thing.is_cursed())
    return Refusal{worded<"wear.stuck", "{Item:the} is cursed, and will not come off.">(name_of(thing))};
  return check_destination(world, hand.actor, {&thing, heft(thing, amount_in(thing, hand.portion))}, hand.to);
}

void apply(World& world, const HandOver& hand) {
  hand_to(world, hand.actor, portion_of(world, hand.thing, hand.portion), hand.to);
}

Objection check(const World& world, const Pay& pay) {
  if (pay.amount > pay.actor.amount())
    return Refusal{worded<"purse.only", "You have only {amount} {@gold:amount}.">(pay.actor.amount())};
  if (pay.amount <= 0) return Refusal{worded<"purse.empty", "You have no {@gold}.">()};
  if (pay.amount > coins_free_for(pay.actor, side_paid_by(world, pay))) return guests_keep_apart();
  if (receiver_monster(pay.to) == nullptr) {
    if (Objection objection = check_own_gold(world, pay.actor, pay.amount)) return objection;
  }
  if (const Thing* receiver = receiver_at(pay.to);
      receiver != nullptr && pay.amount > kMostGold - receiver->amount())
    return Refusal{worded<"give.their_purse_full", "Their purse cannot hold that much.">()};
  return check_destination(world, pay.actor, {}, pay.to);
}

void apply(World& world, const Pay& pay) {
  const Claim side = side_paid_by(world, pay);
  const Gold from_guests = side.guest ? std::min(guests_coins_of(pay.actor), pay.amount) : 0;
  pay.actor.creature->guests_coins -= from_guests;
  if (receiver_monster(pay.to) == nullptr) {
    part_with_own_gold(world, pay.actor, pay.amount);
  } else {
    set_aside(world, pay.actor, pay.amount);
  }
  Thing& coins = make_gold(world, pay.amount);
  if (author_of(world, pay.actor) != nullptr || from_guests > 0) claim(world, coins, side);
  hand_to(world, pay.actor, coins, pay.to);
}

}  // namespace riffle::world
