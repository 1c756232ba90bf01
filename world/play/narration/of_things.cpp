#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/trading.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/play/narration/narration.hpp"
#include "world/play/view/sentence.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

void tell_action(World& world, std::string_view pattern, ThingId actor, const Glimpse& what,
                 std::string_view words = {}) {
  tell_witnesses(world, {.pattern = pattern, .actor = actor, .object = name_at(world, what), .words = words});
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
    return tell_action(world, "$n $(take|takes) $o.", taken.actor, taken.what);
  tell_action(world, "$n $(take|takes) $o from $w.", taken.actor, taken.what,
              definite(subject_of(world, taken.container)));
}

void narrate(World& world, const Dropped& dropped) {
  tell_action(world, "$n $(drop|drops) $o.", dropped.actor, dropped.what);
}

void narrate(World& world, const Put& put) {
  tell_action(world, "$n $(put|puts) $o in $w.", put.actor, put.what,
              definite(subject_of(world, put.container)));
}

void narrate(World& world, const Given& given) {
  tell_witnesses(world,
                 {"$n $(give|gives) $o to $t.", given.actor, given.receiver, name_at(world, given.what)});
}

void narrate(World& world, const GiftReturned& returned) {
  tell_witnesses(world, {"$n hands $o back to $t.", returned.receiver, returned.giver, returned.gift});
}

void narrate(World& world, const ContainerHandled& handled) {
  tell_witnesses(world, {.pattern = fmt::format("$n $({0}|{0}s) $w.", enum_name(handled.how)),
                         .actor = handled.actor,
                         .words = definite(subject_of(world, handled.container))});
}

void narrate(World& world, const Worn& worn) {
  const Slot slot = subject_of(world, worn.what.id).slot();
  std::string_view pattern = "$n $(wear|wears) $o.";
  if (slot == Slot::weapon) pattern = "$n $(wield|wields) $o.";
  if (slot == Slot::light || slot == Slot::held) pattern = "$n $(hold|holds) $o.";
  tell_action(world, pattern, worn.actor, worn.what);
}

void narrate(World& world, const TakenOff& taken_off) {
  tell_action(world, "$n $(remove|removes) $o.", taken_off.actor, taken_off.what);
}

void narrate(World& world, const Revealed& revealed) {
  tell(world, revealed.bearer,
       fmt::format("It turns out to be {}.", name_of(subject_of(world, revealed.item))));
}

void narrate(World& world, const CurseTookHold& curse) {
  tell(world, curse.wearer,
       {"It is cursed! It clings to you, and leaves you easier to hit.", Color::bright_magenta});
}

void narrate(World& world, const CurseLifted& lifted) {
  tell(world, lifted.bearer,
       {fmt::format("The curse lifts from {}.", definite(subject_of(world, lifted.item))),
        Color::bright_cyan});
}

void narrate(World& world, const Bought& bought) {
  const std::string what =
      name_at(world, bought.what) + (bought.count > 1 ? fmt::format(" (x{})", bought.count) : "");
  tell_witnesses(world, {.pattern = "$n $(buy|buys) $o for $p gold.",
                         .actor = bought.actor,
                         .object = what,
                         .price = bought.price,
                         .aside = keepers_line(world, bought.keeper, bought.actor, &ShopDef::sold,
                                               subject_of(world, bought.what.id).item->name, bought.price)});
}

void narrate(World& world, const Sold& sold) {
  const std::string what = name_at(world, sold.what);
  tell_witnesses(world,
                 {.pattern = "$n $(sell|sells) $o for $p gold.",
                  .actor = sold.actor,
                  .object = what,
                  .price = sold.price,
                  .aside = keepers_line(world, sold.keeper, sold.actor, &ShopDef::bought, what, sold.price)});
}

void narrate(World& world, const GoldReceived& received) {
  tell(world, received.creature,
       {fmt::format("You receive {} gold.", received.amount), Color::bright_yellow});
}

void narrate(World& world, const GoldLost& lost) {
  tell(world, lost.creature, {fmt::format("You part with {} gold.", lost.amount), Color::yellow});
}

void narrate(World& world, const ItemReceived& received) {
  // The kit for a run is listed as a whole.
  const Thing& receiver = subject_of(world, received.creature);
  if (is_in_run(receiver) && !record_of(receiver).run->has_begun) return;
  const std::string_view fate = received.fell ? ", which is too heavy and falls at your feet" : "";
  tell(world, received.creature,
       {fmt::format("You receive {}{}.", name_at(world, received.what), fate), Color::cyan});
}

void narrate(World& world, const Used& used) {
  const std::optional<Usage> usage = subject_of(world, used.what.id).item->verb;
  const std::string_view from =
      usage == Usage::drink && !subject_of(world, used.what.id).is_portable() ? " from" : "";
  const std::string plainly = fmt::format("$n $({0}|{0}s){1} $o.", usage ? enum_name(*usage) : "use", from);
  std::string_view pattern = plainly;
  if (used.is_thrown || usage == Usage::hurl) {
    return tell_witnesses(world, {"$n $(throw|throws) $o at $t.", used.actor, used.target,
                                  item_name(subject_of(world, used.what.id), used.what.known)});
  }
  if (used.target != ThingId{})
    pattern = subject_of(world, used.what.id).item->aim > 0 ? "$n $(aim|aims) $o at $t."
                                                            : "$n $(use|uses) $o on $t.";
  tell_witnesses(world, {pattern, used.actor, used.target, name_at(world, used.what)});
}

void narrate(World& world, const UsedUp& used_up) {
  tell(world, used_up.actor,
       capitalized(definite(subject_of(world, used_up.what.id), used_up.what)) + " is used up.");
}

void narrate(World& world, const LightBurnedLow& burned) {
  const std::string name = capitalized(definite(subject_of(world, burned.light).item->name));
  tell(world, burned.bearer, {name + (burned.is_out ? " goes out." : " flickers."), Color::yellow});
}

}  // namespace riffle::world
