// To a trigger, a corpse is a container and a pile of gold is money.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/stats.hpp"
#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/triggers/fields.hpp"
#include "world/rulesets/circle/triggers/finding.hpp"
#include "world/rulesets/circle/triggers/names.hpp"

namespace riffle::world::circle {
namespace {

const ItemFacts& facts_of_item(const Thing& item) {
  static const ItemFacts corpse{.type = ItemType::container, .values = {0, 0, 0, 1}};
  static const ItemFacts coins{.type = ItemType::money};
  static const ItemFacts foreign;
  if (item.item) return table_of(*item.item) != nullptr ? *table_of(*item.item) : foreign;
  return item.kind == ThingKind::corpse ? corpse : coins;
}

std::string value_field(const FieldCall& call) {
  const Thing& item = call.thing();
  const auto index = static_cast<std::size_t>(call.field.back() - '0');
  if (item.kind == ThingKind::gold && index == 0) return std::to_string(item.amount());
  return std::to_string(
      (item.item && table_of(*item.item) != nullptr ? values_of(item) : facts_of_item(item).values)
          .at(index));
}

/// The argument is added to it, and it stays above 0.
template <class Part>
std::string amount_field(const FieldCall& call, Part& (*edit)(World&, Thing&),
                         std::optional<int> Part::* field, int now) {
  if (call.argument.empty() || !call.thing().item) return std::to_string(now);
  const int changed = std::max(bounded(std::int64_t{now} + dg::to_int(call.argument)), 1);
  edit(call.world, call.thing()).*field = changed;
  return std::to_string(changed);
}

std::string weight_field(const FieldCall& call) {
  amount_field(call, alter, &Alterations::heft, own_heft_of(call.thing()));
  return std::to_string(heft(call.thing()));
}

std::string rent_field(const FieldCall& call) {
  return amount_field(call, edit_changes, &ItemChanges::rent,
                      changes_of(call.thing()).rent.value_or(facts_of_item(call.thing()).rent));
}

std::string extra_field(const FieldCall& call) {
  const std::vector<std::string> names = flag_names_of(call.thing());
  if (!call.argument.empty()) return as_truth(std::ranges::count(names, call.argument) > 0);
  return names.empty() ? "NOBITS " : fmt::format("{} ", fmt::join(names, " "));
}

std::string affects_field(const FieldCall& call) {
  const std::optional<Affect> affect = named_among<Affect>(kAffectNames, call.argument);
  return as_truth(affect && facts_of_item(call.thing()).affects.has(*affect));
}

std::string wearflag_field(const FieldCall& call) {
  const std::optional<BodyPlace> place = body_place_named(call.argument);
  return as_truth(
      place && facts_of_item(call.thing()).wear.has(place->slot == Slot::light ? Slot::held : place->slot));
}

std::string oset_field(const FieldCall& call) {
  std::string_view rest = call.argument;
  const std::string part = dg::take_argument(rest);
  if (!call.thing().item || rest.empty()) return "0";
  const std::string text = colored(rest).chars;
  if (dg::abbreviates(part, "alias")) {
    alter(call.world, call.thing()).aliases = text;
  } else if (dg::abbreviates(part, "apply")) {
    const std::string_view stat = stat_for_apply(dg::take_argument(rest)).value_or("");
    if (!stat.empty()) {
      int& bonus = alter(call.world, call.thing()).stats[std::string{stat}];
      bonus = within_growth(std::int64_t{bonus} + dg::to_int(rest));
    }
  } else if (dg::abbreviates(part, "longdesc")) {
    alter(call.world, call.thing()).presence = text;
  } else if (dg::abbreviates(part, "shortdesc")) {
    Alterations& own = alter(call.world, call.thing());
    own.name = text;
    // In tbaMUD an item keeps its line in a room when it is renamed.
    if (own.presence.empty()) own.presence = call.thing().item->presence.chars();
  } else {
    return "0";
  }
  return "1";
}

std::string bearer_field(const FieldCall& call, bool is_worn) {
  Thing* holder = call.thing().holder();
  return holder != nullptr && holder->creature && call.thing().is_worn() == is_worn
             ? handle_of(call.world, holder)
             : "";
}

int count_within(const FieldCall& call) {
  return count_items(call.world, call.argument, call.thing().contents());
}

}  // namespace

const FieldTable& item_fields() {
  using Call = const FieldCall&;
  static const FieldTable fields{
      {"affects", affects_field},
      {"carried_by", [](Call call) { return bearer_field(call, false); }},
      {"contents",
       [](Call call) {
         return handle_of(call.world,
                          call.thing().contents().empty() ? nullptr : call.thing().contents().back());
       }},
      {"cost",
       [](Call call) { return amount_field(call, alter, &Alterations::value, cost_of(call.thing())); }},
      {"cost_per_day", rent_field},
      {"count", [](Call call) { return std::to_string(count_within(call)); }},
      {"extra", extra_field},
      {"has_in", [](Call call) { return as_truth(count_within(call) > 0); }},
      {"is_inroom",
       [](Call call) { return call.thing().place() ? handle_of(call.world, call.thing().place()) : ""; }},
      {"is_pc", [](Call) { return std::string{"-1"}; }},
      {"name", [](Call call) { return aliases_of(call.thing()); }},
      {"next_in_list",
       [](Call call) {
         return next_field(call, call.thing().holder() != nullptr ? pack_of(*call.thing().holder())
                                                                  : items_in(call.thing().place()));
       }},
      {"oset", oset_field},
      {"room", [](Call call) { return handle_of(call.world, call.subject.place()); }},
      {"shortdesc",
       [](Call call) { return call.thing().item ? item_name(call.thing(), true) : name_of(call.thing()); }},
      {"timer", [](Call call) { return std::to_string(timer_of(call.world, call.thing())); }},
      {"type", [](Call call) { return name_among(kItemTypeNames, facts_of_item(call.thing()).type); }},
      {"val0", value_field},
      {"val1", value_field},
      {"val2", value_field},
      {"val3", value_field},
      {"vnum", [](Call call) { return vnum_field(call, vnum_of(call.thing()), kNothing); }},
      {"wearflag", wearflag_field},
      {"weight", weight_field},
      {"worn_by", [](Call call) { return bearer_field(call, true); }},
  };
  return fields;
}

}  // namespace riffle::world::circle
