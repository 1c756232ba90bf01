#include <algorithm>

#include "world/content/loading/zone_format.hpp"
#include "world/engine/rules/purse.hpp"
#include "world/engine/sight/light.hpp"
#include "world/engine/state/own_values.hpp"
#include "world/engine/state/ruleset_traits.hpp"
#include "world/play/view/thing_view.hpp"
#include "world/scripting/lua/members.hpp"

// What a script needs to keep a shop: to name and price wares of which none has been made yet.

namespace riffle::world {
namespace {

/// Null for a monster or a spell.
std::shared_ptr<const ItemDef> kind_of_ware(const ScriptCall& call) {
  const Handle handle = call.handle();
  return handle.definition == DefinitionKind::item ? call.defs().item(handle.name) : nullptr;
}

int name_of_kind(ScriptCall& call) {
  const Handle handle = call.handle();
  if (const auto item = kind_of_ware(call)) return call.give_text(item->name);
  if (handle.definition == DefinitionKind::monster) {
    if (const auto monster = call.defs().monster(handle.name)) return call.give_text(monster->name);
  } else if (const auto spell = call.defs().spell(handle.name)) {
    return call.give_text(spell->name);
  }
  return call.give_nil();
}

int value_of_kind(ScriptCall& call) {
  const auto item = kind_of_ware(call);
  return item ? call.give_number(item->value) : call.give_nil();
}

int stack_of_kind(ScriptCall& call) {
  const auto item = kind_of_ware(call);
  return item ? call.give_number(item->stack) : call.give_nil();
}

int stack_of_ware(ScriptCall& call) {
  const Thing& thing = call.thing();
  return call.give_number(thing.item ? thing.item->stack : 0);
}

int worth_of_ware(ScriptCall& call) {
  const Thing& thing = call.thing();
  if (!thing.item || thing.state->conjured || is_burnt_out(thing)) return call.give_number(0);
  const Traits* traits = thing.item_traits();
  if (traits != nullptr && traits->is_unsellable(thing)) return call.give_number(0);
  const Gold value = own_value(thing);
  if (thing.item->stack == 0) return call.give_number(value);
  return call.give_number(std::min(value * thing.amount() / thing.item->stack, kMostGold));
}

int facts_of_ware(ScriptCall& call) {
  const Thing& thing = call.thing();
  return call.give_text(thing.item ? item_facts(thing) : "");
}

int shop_rates_of_ware(ScriptCall& call) {
  const bool is_a_kind = call.handle().kind == HandleKind::definition;
  const std::shared_ptr<const ItemDef> kind = is_a_kind ? kind_of_ware(call) : nullptr;
  const ItemDef* item = kind.get();
  if (!is_a_kind && call.thing().item) item = &*call.thing().item;
  ShopRates rates;
  if (item != nullptr) rates = call.defs().rules.ruleset->format.shop_rates(call.defs(), *item);
  return call.give_number(rates.least_asked) + call.give_number(rates.most_paid);
}

}  // namespace

std::vector<Member> ware_members() {
  constexpr auto kProperty = Member::Form::property;
  constexpr HandleKinds kKinds{HandleKind::definition};
  constexpr HandleKinds kItems{HandleKind::item};
  return {
      {kKinds, kProperty, "name", "", "string", "As its zone file gives it.", name_of_kind},
      {kKinds, kProperty, "value", "", "integer?", "What a new item of that kind is worth.", value_of_kind},
      {kKinds, kProperty, "stack", "", "integer?",
       "The pieces in a new bundle, or 0 if that item comes singly.", stack_of_kind},
      {kItems, kProperty, "stack", "", "integer", "The pieces in a whole bundle, or 0 if it comes singly.",
       stack_of_ware},
      {kItems, kProperty, "worth", "", "integer",
       "Its `value`, or for a bundle that of the pieces in it. 0 for what no shop buys, such as a light that "
       "has burnt out.",
       worth_of_ware},
      {kItems, kProperty, "facts", "", "string",
       "The line of numbers that `examine` shows, such as \"Heft 1, 2 charges.\" It is empty if there is "
       "none.",
       facts_of_ware},
      {{HandleKind::definition, HandleKind::item},
       Member::Form::query,
       "shop_rates",
       "",
       "integer, integer",
       "Two percents of its value: the least that a shop with no end of it asks, up to 100, and the most "
       "that a shop pays, from 100. A script's shop that pays no more than the first and asks more than the "
       "second cannot be played against the ruleset's shops.",
       shop_rates_of_ware},
  };
}

}  // namespace riffle::world
