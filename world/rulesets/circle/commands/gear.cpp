// Putting things on, and getting rid of them.

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/carrying.hpp"
#include "world/engine/rules/conjuring.hpp"
#include "world/engine/rules/performing.hpp"
#include "world/engine/rules/purse.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/play/commands/for_each.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/mechanics/handling.hpp"
#include "world/rulesets/circle/mechanics/hooks.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"

namespace riffle::world::circle {
namespace {

bool fits_on(const Thing& item, Slot slot) {
  if (!item.item) return false;
  if (table_of(*item.item) == nullptr) return item.item->wear == slot;
  const bool is_held_for_use = is_a(item, ItemType::wand) || is_a(item, ItemType::staff) ||
                               is_a(item, ItemType::scroll) || is_a(item, ItemType::potion);
  return table_of(*item.item)->wear.has(slot) || (slot == Slot::held && is_held_for_use);
}

/// The first of these that it fits.
std::optional<Slot> slot_among(const Thing& item, std::span<const Slot> slots) {
  const auto found = std::ranges::find_if(slots, [&](Slot slot) { return fits_on(item, slot); });
  return found != slots.end() ? std::optional{*found} : std::nullopt;
}

Result put_on_one_of(const Call& call, std::string_view name, std::span<const Slot> slots,
                     std::string_view verb) {
  if (name.empty()) return wrong_usage();
  const auto suits = [&](const Thing& item) { return slot_among(item, slots).has_value(); };
  const auto is_ready = [&](const Thing& item) { return suits(item) && !item.is_worn(); };
  const Chosen chosen = choose_carried(
      call.actor, name, {.asking = {.number = Number::several}, .suits = suits, .is_among_all = is_ready});
  if (chosen.is_all && !chosen) return refused(fmt::format("You carry nothing more to {}.", verb));
  return for_each_chosen(call, chosen, [&](Thing& item, Portion) -> Objection {
    const std::optional<Slot> slot = slot_among(item, slots);
    return slot ? perform(call.world, Wear{call.actor, item, slot})
                : Refusal{fmt::format("You cannot {} {}.", verb, definite(item))};
  });
}

Result wear(const Call& call) {
  using enum Slot;
  constexpr std::array kOnTheBody{wrist, waist, cloak, shield, arms, hands,
                                  feet,  legs,  head,  body,   neck, finger};
  const std::size_t blank = call.args.rfind(' ');
  const std::string last = blank != std::string_view::npos ? lowercase(call.args.substr(blank + 1)) : "";
  const std::optional<Slot> named = last == "about" ? cloak : enum_named<Slot>(last);
  const bool names_an_item = choose_carried(call.actor, call.args, {}).confidence > 0;
  if (!named || names_an_item) return put_on_one_of(call, call.args, kOnTheBody, "wear");
  std::string_view name = trimmed(call.args.substr(0, blank));
  if (name.ends_with(" on")) name.remove_suffix(3);
  return put_on_one_of(call, name, std::array{*named}, "wear");
}

Result take_off(const Call& call) {
  std::optional<Result> of_a_notice = take_down_notice(call);
  return of_a_notice ? *std::move(of_a_notice) : as_usual(call, "remove");
}

/// Has `dispose` take each item that the actor may let go of.
Result give_up(const Call& call, const std::function<Objection(Thing&)>& dispose) {
  if (call.args.empty()) return wrong_usage();
  if (lowercase(call.args) == "all") return refused("Not all at once. Name what you mean.");
  if (const Objection objection = check_storage(call.world)) return refused(objection->why);
  const Chosen chosen =
      choose(call.args, pack_of(call.actor), {{"You carry no {}.", Stakes::costly, Number::several}});
  return for_each_chosen(call, chosen, [&](Thing& item, Portion) -> Objection {
    if (has_flag(item, ItemFlag::no_drop))
      return Refusal{fmt::format("You cannot let go of {}. It must be cursed.", definite(item))};
    if (!item.contents().empty()) return Refusal{fmt::format("Empty {} first.", definite(item))};
    if (Objection objection =
            objection_of_scripts(call.world, HandOver{call.actor, item, call.actor.place()}))
      return objection;
    if (item.holder() != &call.actor) return no_longer_there();
    const bool is_let_go = fire_by_chance(call.world, item, TriggerType::drop, {.actor = &call.actor}) != 0;
    return is_let_go && item.holder() == &call.actor ? dispose(item) : already_told();
  });
}

Result junk(const Call& call) {
  return give_up(call, [&](Thing& item) {
    constexpr int kMostPaid = 200;
    const int pay = earns_nothing(item) ? 0 : std::clamp(cost_of(item) / 16, 1, kMostPaid);
    show(call.world, {.pattern = "$n $(junk|junks) $o.", .actor = call.actor.id, .object = name_of(item)});
    purge(call.world, item);
    if (pay > 0) award_gold(call.world, call.actor, pay);
    return Objection{};
  });
}

Result donate(const Call& call) {
  return give_up(call, [&](Thing& item) -> Objection {
    const std::vector<Vnum>& rooms = rules_in(call.world).donation_rooms;
    const Place room = rooms.empty() ? Place{} : room_at(call.world, call.level().combat_rng.pick(rooms));
    if (!room || std::cmp_greater_equal(room.level->things.count_around(room.spot),
                                        call.world.settings.items_in_place))
      return Refusal{"There is nowhere to send it."};
    if (Objection objection = check_passage(call.world, item, room)) return objection;
    if (has_flag(item, ItemFlag::no_donate))
      return Refusal{capitalized(definite(item)) + " cannot be donated."};
    show(call.world,
         {.pattern = "$n $(donate|donates) $o.", .actor = call.actor.id, .object = name_of(item)});
    say_in(call.world, room, capitalized(name_of(item)) + " has been donated, and appears here.");
    let_fall(call.world, item, room);
    return std::nullopt;
  });
}

Result offer_up(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  std::vector<Thing*> at_hand =
      only(things_lying_by(call.actor), [](const Thing& thing) { return !thing.creature; });
  std::ranges::copy(pack_of(call.actor), std::back_inserter(at_hand));
  const Chosen chosen = choose(call.args, at_hand);
  if (!chosen) return refused(chosen.why_not);
  Thing& thing = chosen.one();
  const bool is_anothers = (thing.kind == ThingKind::corpse && thing.claim()) ||
                           (thing.killers_right && thing.killers_right->until > call.world.now &&
                            thing.killers_right->killer != claim_of(call.actor).by);
  if (is_anothers || has_flag(thing, ItemFlag::no_drop) || (thing.item && thing.item->fixed) ||
      thing.kind == ThingKind::gold)
    return refused("The gods will not take that.");
  if (const Objection objection = check_storage(call.world)) return refused(objection->why);
  const bool is_carried = thing.holder() == &call.actor;
  const Action deed =
      is_carried ? Action{HandOver{call.actor, thing, call.actor.place()}} : Action{Take{call.actor, thing}};
  if (const Objection objection = objection_of_scripts(call.world, deed)) return refused(objection->why);
  if (thing.gone || whereabouts(thing) != call.actor.place()) return refused(no_longer_there().why);
  sacrifice(call.world, call.actor, thing);
  return took_turn();
}

}  // namespace

std::vector<Command> gear_commands() {
  return {
      turn_command("wear", "wear THING [PLACE] | all", "Put on armor or an ornament.", wear),
      turn_command(
          "wield", "wield WEAPON", "Take a weapon in hand.",
          [](const Call& call) { return put_on_one_of(call, call.args, std::array{Slot::weapon}, "wield"); }),
      turn_command("hold", "hold THING", "Hold a light, so that it shines, or a wand or a staff, to use it.",
                   [](const Call& call) {
                     return put_on_one_of(call, call.args, std::array{Slot::light, Slot::held}, "hold");
                   }),
      turn_command("remove", "remove THING | all | NUMBER",
                   "Take something off, or take your notice off a board.", take_off),
      turn_command("junk", "junk THING", "Destroy something that you carry, for a coin or so.", junk),
      turn_command("donate", "donate THING", "Send something to where newcomers can take it.", donate),
      turn_command("sacrifice", "sacrifice THING", "Offer a corpse or an item to the gods, for a trifle.",
                   offer_up),
  };
}

}  // namespace riffle::world::circle
