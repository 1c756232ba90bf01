#include "world/rulesets/circle/mechanics/items.hpp"

#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/corpses.hpp"
#include "world/engine/rules/footing.hpp"
#include "world/engine/rules/timers.hpp"
#include "world/engine/rules/wearing.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/own_values.hpp"
#include "world/engine/state/time_of_day.hpp"
#include "world/rulesets/circle/mechanics/monsters.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"
#include "world/rulesets/circle/triggers/owner.hpp"

namespace riffle::world::circle {
namespace {

bool has_room_in(const World& world, const Destination& to) {
  const Place* room = std::get_if<Place>(&to);
  const std::size_t count = room != nullptr ? room->level->things.count_around(room->spot)
                                            : std::get<Thing*>(to)->contents().size();
  return std::cmp_less(count, world.settings.items_in_place);
}

}  // namespace

void set_value(World& world, Thing& item, std::size_t index, int value) {
  Values values = values_of(item);
  values.at(index) = value;
  edit_changes(world, item).values = values;
}

void set_flag(World& world, Thing& item, ItemFlag flag, bool is_set) {
  std::optional<EnumSet<ItemFlag>>& flags = edit_changes(world, item).flags;
  if (!flags) flags = table_of(*item.item)->flags;
  flags->set(flag, is_set);
}

bool is_barred_from(const Thing& creature, const Thing& item) {
  return is_barred(creature, table_of(*item.item)->bars) || is_barred(creature, changes_of(item).bars);
}

Alterations& alter(World& world, Thing& thing) { return world.ledger.edit(thing).altered.fill(); }

int cost_of(const Thing& thing) {
  if (!thing.item) return bounded(thing.amount());
  // The value of what comes in bundles is that of a whole bundle.
  return bounded(thing.item->stack > 0 ? own_value(thing) * thing.amount() / thing.item->stack
                                       : own_value(thing));
}

int own_heft_of(const Thing& thing) {
  if (thing.state->altered && thing.state->altered->heft) return *thing.state->altered->heft;
  return thing.item ? thing.item->heft : 0;
}

void change_heft(World& world, Thing& item, int by) {
  const int heft = std::max(within_growth(std::int64_t{own_heft_of(item)} + by), 0);
  alter(world, item).heft = heft;
}

int timer_of(const World& world, const Thing& item) {
  return bounded(changes_of(item).timer_ends.value_or(0) - hours_passed(world));
}

void set_timer(World& world, Thing& item, int hours) {
  edit_changes(world, item).timer_ends =
      hours > 0 ? std::optional{hours_passed(world) + hours} : std::nullopt;
}

Thing* load_monster(World& world, Vnum vnum, Place room) {
  std::shared_ptr<const MonsterDef> def = index_of(world).monster(vnum);
  if (!def || !is_circle(room) || !has_room_in(world, room)) return nullptr;
  Thing& monster = make_monster(world, std::move(def), room.level->combat_rng);
  relocate(world, monster, free_place_near(monster, room));
  set_going(world, monster);
  note_owner(world, monster);
  return &monster;
}

Thing* load_item(World& world, Vnum vnum, Destination to) {
  const std::shared_ptr<const ItemDef> def = index_of(world).item(vnum);
  if (!def || to == Destination{Place{}} || !has_room_in(world, to)) return nullptr;
  Thing& item = make_item(world, def);
  relocate(world, item, to);
  if (item.holder() != nullptr && item.holder()->item) claim_along_with(world, item, *item.holder());
  if (table_of(*def)->timer > 0) set_timer(world, item, table_of(*def)->timer);
  note_owner(world, item);
  return &item;
}

void bring_into_play(World& world, Thing& made) {
  std::vector<Thing*> things;
  for_each_within(made, [&](Thing& each) { things.push_back(&each); });
  for (Thing* thing : things) {
    if (thing->gone) continue;
    if (const ItemFacts* facts = item_table(*thing); facts != nullptr && facts->timer > 0)
      set_timer(world, *thing, facts->timer);
    note_owner(world, *thing);
    const LineageScope own_budget{world, with_own_budget(world)};
    fire_by_chance(world, *thing, TriggerType::load);
  }
}

void purge_after_use(World& world, Thing& item) {
  // A trigger that has had it used goes on before the chain ends, and must find it gone.
  if (!pulses_of(world).running.empty()) return purge(world, item);
  pulses_of(world).used_up.push_back(item.id);
}

bool is_used_up(const World& world, const Thing& item) {
  return item.gone || std::ranges::count(pulses_of(world).used_up, item.id) > 0;
}

bool equip(World& world, Thing& item, Slot slot) {
  if (in_the_way(*item.holder(), slot) != nullptr || is_barred_from(*item.holder(), item)) return false;
  put_on(world, item, slot);
  return true;
}

void purge(World& world, Thing& thing) {
  if (thing.gone) return;
  if (thing.kind == ThingKind::corpse && thing.claim()) return carry_home(world, thing);
  if (thing.creature) spill(world, thing);
  world.emit(Removed{thing.id, whereabouts(thing)});
  destroy(world, thing);
}

void spill(World& world, Thing& holder) {
  for (Thing* inner : std::vector{holder.contents()}) let_fall(world, *inner, whereabouts(holder));
}

}  // namespace riffle::world::circle
