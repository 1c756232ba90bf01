#include "world/rulesets/circle/players/moving_items.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/engine/state/barriers.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/stats.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/players/own_kinds.hpp"

namespace riffle::world::circle_import {
namespace {

std::shared_ptr<const ItemDef> prototype_of(const World& world, const OldItem& item) {
  return item.vnum == kNothing ? nullptr : circle::index_of(world).item({item.vnum});
}

Gold coins_in_pile(const World& world, const OldItem& item) {
  static const circle::ItemFacts blank;
  const auto prototype = prototype_of(world, item);
  const circle::ItemFacts& usual = prototype ? *circle::table_of(*prototype) : blank;
  if (item.type.value_or(usual.type) != circle::ItemType::money) return 0;
  return std::max(item.values.value_or(usual.values)[0], 0);
}

circle::ItemChanges changes_from(const circle::ItemFacts& usual, const circle::ItemFacts& saved) {
  circle::ItemChanges changes;
  if (saved.values != usual.values) changes.values = saved.values;
  if (saved.flags != usual.flags) changes.flags = saved.flags;
  if (saved.rent != usual.rent) changes.rent = saved.rent;
  if (saved.action != usual.action) changes.writing = saved.action;
  for (const SmallString& barred : saved.bars) {
    if (std::ranges::count(usual.bars, barred) == 0) changes.bars.push_back(barred);
  }
  return changes;
}

Alterations alterations_from(const ItemDef& usual, const ItemDef& saved) {
  const circle::ItemFacts& facts = *circle::table_of(saved);
  Alterations own;
  if (saved.name != usual.name) own.name = saved.name;
  if (facts.aliases != circle::table_of(usual)->aliases) own.aliases = facts.aliases;
  if (saved.presence != usual.presence || !own.name.empty()) own.presence = saved.presence.chars();
  if (saved.heft != usual.heft) own.heft = saved.heft;
  if (saved.value != usual.value) own.value = bounded(saved.value);
  own.stats = saved.stats;
  for (const auto& [stat, amount] : usual.stats) {
    own.stats[stat] = within_growth(std::int64_t{own.stats[stat]} - amount);
    if (own.stats[stat] == 0) own.stats.erase(stat);
  }
  if (circle::ItemChanges changes = changes_from(*circle::table_of(usual), facts);
      changes != circle::ItemChanges{})
    own.extensions.fill<circle::ItemChanges>() = std::move(changes);
  return own;
}

/// Null if too little is known of it.
Thing* make_one_item(Move& move, const OldItem& item, std::string_view whose) {
  World& world = move.world;
  const auto prototype = prototype_of(world, item);
  const ItemDef saved = kind_as_saved(move, item, prototype.get(), whose);
  if (saved.name.empty()) return nullptr;
  if (!prototype && item.vnum != kNothing)
    move.report.remark("Items whose number no zone has, and that are made from their saved fields alone",
                       fmt::format("{} of {}", item.vnum, whose));

  // An item of a closed zone's own kind would fade outside that zone.
  const bool is_of_prototype =
      prototype && !is_draft(*world.defs, prototype->key) && is_within_alterations(saved, *prototype);
  Thing& made = is_of_prototype ? make_item(world, prototype) : make_item(world, own_kind_for(world, saved));
  if (Alterations own = alterations_from(*made.item, saved); own != Alterations{})
    circle::alter(world, made) = std::move(own);
  if (const int hours = circle::table_of(saved)->timer; hours > 0) circle::set_timer(world, made, hours);
  return &made;
}

/// Adds the item to `made`, and after it whatever it held and cannot hold here. Returns null if it is lost.
Thing* add_item_to(std::vector<Thing*>& made, Move& move, const OldItem& item, std::string_view whose) {
  const Gold coins = coins_in_pile(move.world, item);
  Thing* thing = make_one_item(move, item, whose);
  if (thing != nullptr) {
    move.report.moved(Counted::items, 1);
    move.report.moved(Counted::coins, coins);
    made.push_back(thing);
  } else {
    const std::string reason = "no zone has the item's number, and its file has no name for it";
    const std::string which = fmt::format("{} of {}", item.vnum, whose);
    move.report.left(Counted::items, 1, reason, which);
    move.report.left(Counted::coins, coins, reason, which);
  }
  for (Thing* inner : make_items(move, item.contents, whose)) {
    if (thing != nullptr && thing->is_container()) {
      relocate(move.world, *inner, thing);
    } else {
      made.push_back(inner);
    }
  }
  return thing;
}

}  // namespace

std::vector<Thing*> make_items(Move& move, const std::vector<OldItem>& items, std::string_view whose) {
  std::vector<Thing*> made;
  for (const OldItem& item : items) add_item_to(made, move, item, whose);
  return made;
}

void give_items(Move& move, const std::vector<OldItem>& items, Thing& player) {
  const std::string& name = player.character->name;
  std::vector<Thing*> made;
  std::vector<std::pair<Thing*, Slot>> worn;
  for (const OldItem& item : items) {
    Thing* thing = add_item_to(made, move, item, name);
    if (thing != nullptr && item.worn_on) worn.emplace_back(thing, *item.worn_on);
  }
  for (Thing* thing : made) relocate(move.world, *thing, &player);
  for (const auto& [thing, slot] : worn) {
    if (!circle::equip(move.world, *thing, slot))
      move.report.remark("Characters who carry an item that they wore, since they may not wear it", name);
  }
}

void leave_items(Move& move, const std::vector<OldItem>& items, const std::string& reason,
                 std::string_view whose) {
  move.report.left(Counted::items, count_items(items), reason, whose);
  move.report.left(Counted::coins, coins_among(move.world, items), reason, whose);
}

Gold coins_among(const World& world, const std::vector<OldItem>& items) {
  Gold coins = 0;
  for (const OldItem& item : items) coins += coins_in_pile(world, item) + coins_among(world, item.contents);
  return coins;
}

}  // namespace riffle::world::circle_import
