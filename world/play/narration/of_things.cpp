
#include "world/base/words.hpp"
#include "world/engine/rules/trading.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/views.hpp"
#include "world/language/nouns.hpp"
#include "world/language/wording.hpp"
#include "world/play/narration/narration.hpp"
#include "world/play/view/sentence.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

void tell_action(World& world, Wording pattern, ThingId actor, const Glimpse& what, ThingId target = {}) {
  tell_witnesses(
      world,
      {.pattern = pattern, .actor = actor, .target = target, .object = name_at(world, what), .what = what});
}

void tell_action_with(World& world, Wording pattern, ThingId actor, const Glimpse& what, ThingId container) {
  tell_witnesses(world, {.pattern = pattern,
                         .actor = actor,
                         .object = name_at(world, what),
                         .words = name_of(subject_of(world, container)),
                         .what = what,
                         .named_in_words = container});
}

Wording pattern_of_use(const Thing& item, bool is_aimed) {
  if (is_aimed && item.item->aim > 0)
    return narration<"use.aims", "{Actor} {actor|you=aim|aims} {object} at {target}.">;
  if (is_aimed) return narration<"use.uses_on", "{Actor} {actor|you=use|uses} {object} on {target}.">;
  const std::optional<Usage> usage = item.item->verb;
  if (usage == Usage::drink && !item.is_portable())
    return narration<"use.drinks_from", "{Actor} {actor|you=drink|drinks} from {object}.">;
  if (usage == Usage::drink) return narration<"use.drinks", "{Actor} {actor|you=drink|drinks} {object}.">;
  if (usage == Usage::eat) return narration<"use.eats", "{Actor} {actor|you=eat|eats} {object}.">;
  if (usage == Usage::read) return narration<"use.reads", "{Actor} {actor|you=read|reads} {object}.">;
  if (usage == Usage::zap) return narration<"use.zaps", "{Actor} {actor|you=zap|zaps} {object}.">;
  return narration<"use.uses", "{Actor} {actor|you=use|uses} {object}.">;
}

/// Empty if the shop has none.
std::string keepers_line(const World& world, ThingId keeper_id, ThingId customer, std::string ShopDef::* line,
                         std::string_view item, Gold price) {
  const Thing& keeper = subject_of(world, keeper_id);
  const std::string& words = (*keeper.monster->shop).*line;
  return words.empty() ? "" : keeper_says(keeper, words, subject_of(world, customer), item, price);
}

}  // namespace

void narrate(World& world, const Taken& taken) {
  if (taken.container == ThingId{})
    return tell_action(world, narration<"get.takes", "{Actor} {actor|you=take|takes} {object}.">, taken.actor,
                       taken.what);
  tell_action_with(
      world, narration<"get.takes_from", "{Actor} {actor|you=take|takes} {object} from {container:the}.">,
      taken.actor, taken.what, taken.container);
}

void narrate(World& world, const Dropped& dropped) {
  tell_action(world, narration<"drop.drops", "{Actor} {actor|you=drop|drops} {object}.">, dropped.actor,
              dropped.what);
}

void narrate(World& world, const Put& put) {
  tell_action_with(world, narration<"put.puts", "{Actor} {actor|you=put|puts} {object} in {container:the}.">,
                   put.actor, put.what, put.container);
}

void narrate(World& world, const Given& given) {
  tell_action(world, narration<"give.gives", "{Actor} {actor|you=give|gives} {object} to {target}.">,
              given.actor, given.what, given.receiver);
}

void narrate(World& world, const GiftReturned& returned) {
  tell_witnesses(world, {narration<"give.hands_back", "{Actor} hands {object} back to {target}.">,
                         returned.receiver, returned.giver, returned.gift});
}

void narrate(World& world, const ContainerHandled& handled) {
  constexpr std::array kPatterns{
      narration<"container.opens", "{Actor} {actor|you=open|opens} {container:the}.">,
      narration<"container.closes", "{Actor} {actor|you=close|closes} {container:the}.">,
      narration<"container.locks", "{Actor} {actor|you=lock|locks} {container:the}.">,
      narration<"container.unlocks", "{Actor} {actor|you=unlock|unlocks} {container:the}.">};
  tell_witnesses(world, {.pattern = kPatterns.at(static_cast<std::size_t>(handled.how)),
                         .actor = handled.actor,
                         .words = name_of(subject_of(world, handled.container)),
                         .named_in_words = handled.container});
}

void narrate(World& world, const Worn& worn) {
  const Slot slot = subject_of(world, worn.what.id).slot();
  Wording pattern = narration<"wear.wears", "{Actor} {actor|you=wear|wears} {object}.">;
  if (slot == Slot::weapon) pattern = narration<"wear.wields", "{Actor} {actor|you=wield|wields} {object}.">;
  if (slot == Slot::light || slot == Slot::held)
    pattern = narration<"wear.holds", "{Actor} {actor|you=hold|holds} {object}.">;
  tell_action(world, pattern, worn.actor, worn.what);
}

void narrate(World& world, const TakenOff& taken_off) {
  tell_action(world, narration<"wear.removes", "{Actor} {actor|you=remove|removes} {object}.">,
              taken_off.actor, taken_off.what);
}

void narrate(World& world, const Revealed& revealed) {
  const SeenBy seen{world, subject_of(world, revealed.bearer)};
  tell(world, revealed.bearer,
       worded<"use.revealed", "It turns out to be {item}.">(name_of(subject_of(world, revealed.item))));
}

void narrate(World& world, const CurseTookHold& curse) {
  tell(world, curse.wearer,
       {worded<"wear.cursed", "It is cursed! It clings to you, and leaves you easier to hit.">(),
        Color::bright_magenta});
}

void narrate(World& world, const CurseLifted& lifted) {
  const SeenBy seen{world, subject_of(world, lifted.bearer)};
  tell(world, lifted.bearer,
       {worded<"wear.curse_lifts", "The curse lifts from {item:the}.">(
            name_of(subject_of(world, lifted.item))),
        Color::bright_cyan});
}

void narrate(World& world, const Bought& bought) {
  const std::string name = name_at(world, bought.what);
  const std::string what = bought.count > 1 ? with_count(name, bought.count) : name;
  tell_witnesses(
      world,
      {.pattern = narration<"shop.buys", "{Actor} {actor|you=buy|buys} {object} for {price} {@gold:price}.">,
       .actor = bought.actor,
       .object = what,
       .price = bought.price,
       .aside = keepers_line(world, bought.keeper, bought.actor, &ShopDef::sold,
                             subject_of(world, bought.what.id).item->name, bought.price),
       .what = bought.count > 1 ? Glimpse{} : bought.what});
}

void narrate(World& world, const Sold& sold) {
  const std::string what = name_at(world, sold.what);
  tell_witnesses(
      world,
      {.pattern =
           narration<"shop.sells", "{Actor} {actor|you=sell|sells} {object} for {price} {@gold:price}.">,
       .actor = sold.actor,
       .object = what,
       .price = sold.price,
       .aside = keepers_line(world, sold.keeper, sold.actor, &ShopDef::bought, what, sold.price)});
}

void narrate(World& world, const GoldReceived& received) {
  tell(world, received.creature,
       {worded<"purse.received", "You receive {amount} {@gold:amount}.">(received.amount),
        Color::bright_yellow});
}

void narrate(World& world, const GoldLost& lost) {
  tell(world, lost.creature,
       {worded<"purse.lost", "You part with {amount} {@gold:amount}.">(lost.amount), Color::yellow});
}

void narrate(World& world, const ItemReceived& received) {
  if (received.is_from_vault) return;
  // The kit for a run is listed as a whole.
  const Thing& receiver = subject_of(world, received.creature);
  if (is_in_run(receiver) && !record_of(receiver).run->has_begun) return;

  const SeenBy seen{world, receiver};
  tell(world, received.creature,
       {worded<"give.received", "You receive {item}{fell|yes=, which is too heavy and falls at your feet}.">(
            name_at(world, received.what), received.fell),
        Color::cyan});
}

void narrate(World& world, const Used& used) {
  const std::optional<Usage> usage = subject_of(world, used.what.id).item->verb;

  if (used.is_thrown || usage == Usage::hurl) {
    const Thing& item = subject_of(world, used.what.id);
    // One piece of a bundle is thrown, which its name with a count would not say.
    return tell_witnesses(
        world, {.pattern = narration<"use.throws", "{Actor} {actor|you=throw|throws} {object} at {target}.">,
                .actor = used.actor,
                .target = used.target,
                .object = item_name(item, used.what.known),
                .what = item.item->stack > 0 ? Glimpse{} : used.what});
  }
  tell_action(world, pattern_of_use(subject_of(world, used.what.id), used.target != ThingId{}), used.actor,
              used.what, used.target);
}

void narrate(World& world, const UsedUp& used_up) {
  tell(world, used_up.actor, worded<"use.used_up", "{Item:the} is used up.">(name_at(world, used_up.what)));
}

void narrate(World& world, const LightBurnedLow& burned) {
  tell(world, burned.bearer,
       worded_in<"light.burns_low", "{Light:the} {is_out|yes=goes out|flickers}.">(
           Color::yellow, item_name(subject_of(world, burned.light), true), burned.is_out));
}

}  // namespace riffle::world
