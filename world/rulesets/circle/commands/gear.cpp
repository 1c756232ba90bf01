// Putting things on, and getting rid of them.

#include "world/base/words.hpp"
#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/carrying.hpp"
#include "world/engine/rules/conjuring.hpp"
#include "world/engine/rules/performing.hpp"
#include "world/engine/rules/purse.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/views.hpp"
#include "world/language/wording.hpp"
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

/// The refusals of one of the commands that put something on.
struct PuttingOn {
  Wording nothing_more;
  Wording cannot;
};

constexpr PuttingOn kWearing{wording<"circle.wear.nothing_more", "You carry nothing more to wear.">,
                             wording<"circle.wear.cannot", "You cannot wear {item:the}.">};
constexpr PuttingOn kWielding{wording<"circle.wield.nothing_more", "You carry nothing more to wield.">,
                              wording<"circle.wield.cannot", "You cannot wield {item:the}.">};
constexpr PuttingOn kHolding{wording<"circle.hold.nothing_more", "You carry nothing more to hold.">,
                             wording<"circle.hold.cannot", "You cannot hold {item:the}.">};

Result put_on_one_of(const Call& call, std::string_view name, std::span<const Slot> slots,
                     const PuttingOn& refusals) {
  if (name.empty()) return wrong_usage();
  const auto suits = [&](const Thing& item) { return slot_among(item, slots).has_value(); };
  const auto is_ready = [&](const Thing& item) { return suits(item) && !item.is_worn(); };
  const Chosen chosen = choose_carried(
      call.actor, name, {.asking = {.number = Number::several}, .suits = suits, .is_among_all = is_ready});
  if (chosen.is_all && !chosen) return refused(refusals.nothing_more());
  return for_each_chosen(call, chosen, [&](Thing& item, Portion) -> Objection {
    const std::optional<Slot> slot = slot_among(item, slots);
    return slot ? perform(call.world, Wear{call.actor, item, slot}) : Refusal{refusals.cannot(name_of(item))};
  });
}

std::optional<Slot> wear_place_called(std::string_view typed) {
  if (word_list<"circle.wear.about", "about">.has(typed)) return Slot::cloak;
  const std::string word = folded(typed);
  for (std::size_t index = 0; index < names_of(Slot{}).size(); ++index) {
    if (const auto slot = static_cast<Slot>(index); folded(slot_name(slot)) == word) return slot;
  }
  return enum_named<Slot>(word);
}

Result wear(const Call& call) {
  using enum Slot;
  constexpr std::array kOnTheBody{wrist, waist, cloak, shield, arms, hands,
                                  feet,  legs,  head,  body,   neck, finger};
  const std::size_t blank = call.args.rfind(' ');
  const std::optional<Slot> named =
      blank != std::string_view::npos ? wear_place_called(call.args.substr(blank + 1)) : std::nullopt;
  const bool names_an_item = choose_carried(call.actor, call.args, {}).confidence > 0;
  if (!named || names_an_item) return put_on_one_of(call, call.args, kOnTheBody, kWearing);
  std::string_view name = trimmed(call.args.substr(0, blank));
  const std::size_t link = name.rfind(' ');
  if (link != std::string_view::npos && small_word<"on">.has(name.substr(link + 1)))
    name = name.substr(0, link);
  return put_on_one_of(call, name, std::array{*named}, kWearing);
}

Result take_off(const Call& call) {
  std::optional<Result> of_a_notice = take_down_notice(call);
  return of_a_notice ? *std::move(of_a_notice) : as_usual(call, "remove");
}

/// Has `dispose` take each item that the actor may let go of.
Result give_up(const Call& call, const std::function<Objection(Thing&)>& dispose) {
  if (call.args.empty()) return wrong_usage();
  if (means_all(call.args))
    return refused(worded<"circle.junk.not_all", "Not all at once. Name what you mean.">());
  if (const Objection objection = check_storage(call.world)) return refused(objection->why);
  const Chosen chosen =
      choose(call.args, pack_of(call.actor), {{kNoneCarried, Stakes::costly, Number::several}});
  return for_each_chosen(call, chosen, [&](Thing& item, Portion) -> Objection {
    if (is_stuck(item)) return stuck(item);
    if (!item.contents().empty())
      return Refusal{worded<"circle.item.empty_first", "Empty {item:the} first.">(name_of(item))};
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
    show(call.world, {.pattern = narration<"circle.junk.done", "{Actor} {actor|you=junk|junks} {object}.">,
                      .actor = call.actor.id,
                      .object = name_of(item),
                      .what = glimpse_of(item)});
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
      return Refusal{worded<"circle.donate.nowhere", "There is nowhere to send it.">()};
    if (Objection objection = check_passage(call.world, item, room)) return objection;
    if (has_flag(item, ItemFlag::no_donate))
      return Refusal{worded<"circle.donate.cannot", "{Item:the} cannot be donated.">(name_of(item))};
    show(call.world,
         {.pattern = narration<"circle.donate.done", "{Actor} {actor|you=donate|donates} {object}.">,
          .actor = call.actor.id,
          .object = name_of(item),
          .what = glimpse_of(item)});
    say_in(call.world, room,
           worded<"circle.donate.appears", "{Item} has been donated, and appears here.">(
               ordinary_name_of(item)));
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
    return refused(worded<"circle.sacrifice.refused", "The gods will not take that.">());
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
      turn_command("wield", "wield WEAPON", "Take a weapon in hand.",
                   [](const Call& call) {
                     return put_on_one_of(call, call.args, std::array{Slot::weapon}, kWielding);
                   }),
      turn_command("hold", "hold THING", "Hold a light, so that it shines, or a wand or a staff, to use it.",
                   [](const Call& call) {
                     return put_on_one_of(call, call.args, std::array{Slot::light, Slot::held}, kHolding);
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
