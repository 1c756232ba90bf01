#include "world/engine/state/holding.hpp"

#include "world/engine/state/script_channels.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "world/base/words.hpp"
#include "world/base/work.hpp"
#include "world/engine/state/authors.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"
#include "world/engine/state/vaults.hpp"

namespace riffle::world {

/// The only code that can change where a thing is.
class Holding {
 public:
  static void take_out(World& world, Thing& thing, const Level* next_level) {
    count_work(cost::kChange);
    if (thing.holder_ != nullptr) {
      forget_burdens_with(thing);
      thing.holder_->forget_burden();
      take_from(list_for(thing, *thing.holder_), thing);
    }
    if (Level* level = thing.place_.level) {
      mark_views_stale(world, thing.place_);
      level->things.remove(thing);
      if (thing.is_player() && level != next_level) take_from(level->players, thing);
      if (thing.is_hostile()) --level->hostiles;
    }
    thing.holder_ = nullptr;
    thing.place_ = {};
  }

  static Thing& unpack(World& world, const PackedThing& packed, CharacterId owner) {
    Thing& thing = world.things.create(packed.kind != nullptr ? ThingKind::item : ThingKind::gold);
    thing.serial = packed.serial;
    if (packed.kind != nullptr) thing.item = CurrentItemDef{*packed.kind};
    thing.state.restore({}) = state_of(packed, owner);
    thing.burned.restore({}) = packed.burned;
    world.kinds.add(thing);
    return thing;
  }

  static void put_in(Thing& thing, Thing& holder) {
    forget_burdens_with(holder);
    thing.holder_ = &holder;
    list_for(thing, holder).push_back(&thing);
  }

  static void put_at(World& world, Thing& thing, Place place, const Level* last_level) {
    thing.place_ = place;
    place.level->things.add(thing);
    if (thing.is_player() && place.level != last_level) place.level->players.push_back(&thing);
    if (thing.is_hostile()) ++place.level->hostiles;
    mark_views_stale(world, place);
  }

  static void set_stashed(World& world, Thing& thing, bool is_stashed) {
    Thing& player = *thing.holder_;
    take_out(world, thing, nullptr);
    world.ledger.edit(thing).stashed = is_stashed;
    put_in(thing, player);
    world.ledger.guard(thing);
  }

 private:
  static std::vector<Thing*>& list_for(const Thing& thing, Thing& holder) {
    if (thing.state->stashed && holder.is_player()) return holder.character->stash;
    if (!holder.contents_) holder.contents_ = std::make_unique<Thing::Contents>();
    return holder.contents_->things;
  }
};

namespace {

Thing& make_numbered(World& world, ThingKind kind) {
  count_work(cost::kChange);
  Thing& thing = world.things.create(kind);
  thing.serial = world.last_thing = world.last_thing.next();
  return thing;
}

void add_body(World& world, Thing& thing) {
  thing.creature = std::make_unique<Creature>();
  thing.creature->timing.aged_at = world.now;
  thing.creature->defs = &world.defs;
}

bool is_within(const Thing* inner, const Thing& outer) {
  while (inner != nullptr && inner != &outer) inner = inner->holder();
  return inner != nullptr;
}

void note_newcomer(World& world, const Thing& thing) {
  if (world.scripts.has_pulses) world.chain.newcomers.push_back(thing.id);
}

void relocate_creature(World& world, Thing& creature, Place to) {
  const Level* const before = creature.place().level;
  // A made room is saved with all that is in it.
  const bool passes_made_room = is_made(creature.place().spot) || is_made(to.spot);
  Holding::take_out(world, creature, to.level);
  if (to) Holding::put_at(world, creature, to, before);
  creature.creature->stay = creature.creature->stay.next();
  // Where a monster stands need not be exact after a restart, so its steps are not worth a write. A pet's
  // are.
  const bool is_a_pet = body_of(creature).leader != ThingId{} && has_quality(creature, Quality::roams);
  if (creature.is_player() || is_a_pet || passes_made_room || to.level != before)
    world.ledger.note_position(creature);
  if (to && to.level != before) note_newcomer(world, creature);
  if (creature.is_player() && to) world.ledger.hold_back_viewers(to, creature.character->unsaved.last_gain);
}

/// A closed zone's definitions hold only in closed zones, whatever has made a thing from one.
void confine_drafts_in(World& world, Thing& made) {
  const Place place = whereabouts(made);
  if (!place || place.level->is_closed) return;
  for_each_within(made, [&](Thing& each) {
    const bool is_stray =
        each.item ? each.item.kind().is_draft : each.monster && is_draft(*world.defs, each.monster->key);
    if (!is_stray || is_closed(*world.defs, place.level->key.zone)) return;
    const SmallString& key = each.appearance()->key;
    confine_to(world, each, key.substr(0, key.find(':')));
  });
}

ItemKind& kind_of_new(World& world, const std::shared_ptr<const ItemDef>& def) {
  const bool is_closed_away = is_draft(*world.defs, def->key);
  Catalog& catalog = is_closed_away ? world.drafts : world.catalog;
  return catalog.try_emplace(def->key, ItemKind{.def = def, .is_draft = is_closed_away}).first->second;
}

void release(World& world, Thing& thing) {
  Holding::take_out(world, thing, nullptr);
  if (thing.creature) {
    world.agenda.cancel(thing.creature->timing.next_act);
    world.agenda.cancel(thing.creature->timing.next_symptom);
    world.followers.note(thing.id, {});
  }
  world.kinds.remove(thing);
  world.things.retire(thing);
}

}  // namespace

void claim_as(World& world, Thing& thing, Claim by, bool of_run) {
  Thing* guest = by.guest ? world.player(by.by) : nullptr;
  for_each_within(thing, [&](Thing& each) {
    if (each.claim() == by) return;
    ThingState& state = world.ledger.edit(each);
    state.claim = by;
    state.origin.clear();
    state.of_run = of_run;
    world.ledger.guard(each);
    if (guest == nullptr) return;
    SmallList<ThingId>& claimed = visit_of(*guest).claimed;
    if (claimed.size() == claimed.capacity()) {
      claimed.erase_if([&](ThingId id) {
        const Thing* held = world.things.find(id);
        return held == nullptr || held->claim() != by;
      });
    }
    claimed.push_back(each.id);
  });
}

void relocate(World& world, Thing& thing, Destination to) {
  if (thing.is_player()) return relocate_through_barriers(world, thing, to);
  if (barrier_between(world, thing, to)) throw std::logic_error("a thing cannot pass that barrier");
  const bool is_new = thing.holder() == nullptr && !thing.place();
  relocate_through_barriers(world, thing, to);
  if (is_new) confine_drafts_in(world, thing);

  // What a pet takes by order, its master has taken.
  const Thing& root = outermost(thing);
  if (const Thing* master = root.monster && &root != &thing ? author_of(world, root) : nullptr)
    claim(world, thing, claim_of(*master));
}

void confine_to(World& world, Thing& thing, const std::string& zone) {
  world.ledger.edit(thing).conjured = true;
  world.conjured[thing.id] = zone;
  world.emit(Strayed{});
}

void relocate_through_barriers(World& world, Thing& thing, Destination to) {
  Thing* const holder = std::holds_alternative<Thing*>(to) ? std::get<Thing*>(to) : nullptr;
  if (thing.gone || (holder != nullptr && (holder->gone || thing.creature || is_within(holder, thing))))
    throw std::logic_error("a thing cannot be moved there");
  if (thing.creature) return relocate_creature(world, thing, std::get<Place>(to));

  note_newcomer(world, thing);
  ThingState& state = world.ledger.edit(thing);
  state.worn = false;
  state.worn_on.reset();
  state.expires.reset();
  thing.killers_right.reset();
  Thing* const last_holder = thing.holder();
  Holding::take_out(world, thing, nullptr);
  if (last_holder != nullptr) state.stashed = false;
  if (holder == nullptr) {
    Holding::put_at(world, thing, std::get<Place>(to), nullptr);
  } else {
    Holding::put_in(thing, *holder);
    if (const Thing& root = outermost(thing); root.is_player()) claim(world, thing, claim_of(root));
  }
  world.ledger.guard(thing);
  close_if_empty_vault(world, last_holder);
}

Gold& edit_gold_outside(World& world, Thing& player) {
  CharacterRecord& record = world.ledger.edit_record(player);
  return record.run ? record.run->gold_outside : record.trial->gold_outside;
}

void stash(World& world, Thing& thing, Thing& player) {
  relocate_through_barriers(world, thing, &player);
  for_each_within(thing, [&](Thing& each) { world.ledger.edit(each).of_run = false; });
  Holding::set_stashed(world, thing, true);
}

void stash_belongings(World& world, Thing& player) {
  for (Thing* thing : std::vector{player.contents()}) Holding::set_stashed(world, *thing, true);
}

void unstash_belongings(World& world, Thing& player) {
  for (Thing* thing : std::vector{player.character->stash}) {
    Holding::set_stashed(world, *thing, false);
    note_newcomer(world, *thing);
  }
}

bool is_stashed(const Thing& thing) {
  const Thing* outer = &thing;
  while (outer != nullptr && !outer->state->stashed) outer = outer->holder();
  return outer != nullptr;
}

void keep_for_owner(World& world, Thing& corpse, Place place) {
  const Boxed<Tick> expires = corpse.state->expires;
  world.ledger.guard(corpse);
  Holding::take_out(world, corpse, nullptr);
  world.ledger.edit(corpse).kept = true;
  relocate_through_barriers(world, corpse, place);
  if (expires) expire_after(world, corpse, *expires - world.now);
}

void destroy(World& world, Thing& thing) {
  if (thing.gone) return;
  while (!thing.contents().empty()) destroy(world, *thing.contents().back());
  if (thing.gone) return;  // A vault goes with the last thing in it.
  world.ledger.guard(thing);
  if (is_in_vault(thing)) world.ledger.commit_before_telling();
  if (is_vault(thing)) world.vaults.remove(thing.state->label);
  if (thing.is_player()) {
    while (!thing.character->stash.empty()) destroy(world, *thing.character->stash.back());
    strike_from_channels(world, thing);
    if (Thing* parcels = parcels_for(world, thing)) destroy(world, *parcels);
    world.characters.erase(thing.character->id);
    world.names.erase(folded(thing.character->name));
    if (!thing.character->guest) world.ledger.note_erased(thing);
  } else {
    world.ledger.note_removed(thing.serial);
  }
  Thing* const last_holder = thing.holder();
  release(world, thing);
  close_if_empty_vault(world, last_holder);
}

ThingState state_of(const PackedThing& thing, CharacterId owner) {
  return {.amount = thing.amount,
          .claim = {owner},
          .uses = thing.uses,
          .worn = thing.worn,
          .known = thing.known,
          .uncursed = thing.uncursed,
          .locked = thing.locked};
}

void unpack(World& world, Thing& player) {
  const std::vector<PackedThing> packed_inventory = std::exchange(player.character->packed_inventory, {});
  world.packed_things -= packed_inventory.size();
  count_work(cost::kName, packed_inventory.size());
  std::map<ThingSerial, Thing*> things{{ThingSerial{}, &player}};
  for (const PackedThing& packed : packed_inventory)
    things[packed.serial] = &Holding::unpack(world, packed, player.character->id);
  for (const PackedThing& packed : packed_inventory)
    Holding::put_in(*things.at(packed.serial), *things.at(packed.container));
}

void unload(World& world, Thing& thing) {
  while (!thing.contents().empty()) unload(world, *thing.contents().back());
  release(world, thing);
}

void move_to_layout(World& world, Level& level, std::shared_ptr<const Layout> layout,
                    const std::vector<Thing*>& movers, const std::function<Spot(Thing&)>& spot_for) {
  SaveSerial unsaved;
  for (const auto& [spot, serial] : level.unsaved_places) unsaved = std::max(unsaved, serial);
  level.unsaved_places.clear();
  world.ledger.let_go_of(level);

  const bool is_redeal = &layout->zone() == &level.layout->zone();
  std::vector<std::pair<Thing*, Spot>> record;
  level.traffic.clear();
  for (Thing* thing : movers) {
    const Spot spot = record.emplace_back(thing, spot_for(*thing)).second;
    // A monster that only steps out of a new wall is no more worth a write than after any other step.
    const bool has_moved = is_redeal ? spot != thing->place().spot && !thing->monster
                                     : layout->name_of(spot) != level.layout->name_of(thing->place().spot);
    if (has_moved) world.ledger.note_position(*thing);
    Holding::take_out(world, *thing, &level);
  }
  std::erase_if(world.chain.changed_cells, [&](Place cell) { return cell.level == &level; });
  world.ledger.note_level(level.key);
  level.layout = std::move(layout);
  level.things.fit(*level.layout);
  for (const auto& [thing, spot] : record) {
    Holding::put_at(world, *thing, {&level, spot}, &level);
    world.ledger.hold_back_viewers(thing->place(), unsaved);
  }
  // Those who are there are shown the whole level anew.
  std::erase_if(world.chain.changed_cells, [&](Place cell) { return cell.level == &level; });
}

Thing& make_item(World& world, const std::shared_ptr<const ItemDef>& def) {
  return make_item(world, kind_of_new(world, def));
}

Thing& make_item(World& world, ItemKind& kind) {
  Thing& item = make_numbered(world, ThingKind::item);
  item.item = CurrentItemDef{kind};
  world.kinds.add(item);
  ThingState& state = world.ledger.edit(item);
  state.amount = std::max(kind.def->stack, 1);
  state.locked = item.has_lock();
  return item;
}

void redefine(World& world, Thing& item, const std::shared_ptr<const ItemDef>& def) {
  ThingState& state = world.ledger.edit(item);
  world.kinds.remove(item);
  item.item = CurrentItemDef{kind_of_new(world, def)};
  world.kinds.add(item);
  state.altered.reset();
  state.worn &= state.worn_on || def->wear;
}

void redefine(World& world, Thing& monster, std::shared_ptr<const MonsterDef> def) {
  monster.place().level->hostiles += (def->hostile ? 1 : 0) - (monster.is_hostile() ? 1 : 0);
  world.kinds.remove(monster);
  monster.monster = std::move(def);
  world.kinds.add(monster);
}

Thing& make_gold(World& world, Gold amount) {
  Thing& pile = make_numbered(world, ThingKind::gold);
  world.ledger.edit(pile).amount = amount;
  return pile;
}

Thing& make_corpse(World& world, std::string label) {
  Thing& corpse = make_numbered(world, ThingKind::corpse);
  world.ledger.edit(corpse).label = std::move(label);
  return corpse;
}

Thing& make_vault(World& world, const std::string& address, CharacterId opener) {
  Thing& vault = make_numbered(world, ThingKind::vault);
  world.ledger.edit(vault).label = address;
  world.vaults.add(address, {&vault, opener});
  return vault;
}

Thing& make_monster(World& world, std::shared_ptr<const MonsterDef> def, Rng& rng) {
  Thing& monster = make_numbered(world, ThingKind::monster);
  add_body(world, monster);
  const int health = std::max(bounded(def->hp.roll(rng)), 1);
  world.ledger.edit_body(monster) = {
      .health = health, .base_health = health, .mana = def->mana, .posture = def->posture};
  world.ledger.edit(monster).amount = def->gold.roll(rng);
  monster.monster = std::move(def);
  world.kinds.add(monster);
  return monster;
}

Thing& make_player(World& world, CharacterId id, std::string name, bool guest) {
  Thing& player = world.things.create(ThingKind::player);
  world.characters.put(id, player);
  world.names[folded(name)] = &player;
  player.character = std::make_unique<Character>();
  player.character->id = id;
  player.character->name = std::move(name);
  player.character->guest = guest;
  add_body(world, player);
  Body& body = world.ledger.edit_body(player);
  body.base_health = world.settings.player_health;
  body.health = max_health(player);
  body.mana = max_mana(player);
  world.ledger.note_new_player(player);
  return player;
}

Thing& split_off(World& world, Thing& whole, std::int64_t amount) {
  Thing& part = make_numbered(world, whole.kind);
  part.item = whole.item;
  world.kinds.add(part);
  world.ledger.edit(part) = {.amount = amount,
                             .enchantment = whole.state->enchantment,
                             .known = whole.state->known,
                             .uncursed = whole.state->uncursed,
                             .cursed = whole.state->cursed,
                             .conjured = whole.state->conjured,
                             .label = whole.state->label,
                             .spent_effects = whole.state->spent_effects,
                             .script_state = only_vars_of(whole),
                             .altered = whole.state->altered};
  if (const auto bond = world.conjured.find(whole.id); bond != world.conjured.end())
    world.conjured[part.id] = bond->second;
  world.ledger.edit_burned(part) = *whole.burned;
  world.ledger.edit(whole).amount -= amount;
  claim_along_with(world, part, whole);
  return part;
}

void claim(World& world, Thing& thing, Claim by) {
  const Thing* owner = world.player(by.by);
  claim_as(world, thing, by, owner != nullptr && has_borrowed_life(*owner));
}

void claim_along_with(World& world, Thing& thing, const Thing& claimed) {
  if (claimed.claim()) claim_as(world, thing, claimed.claim(), claimed.state->of_run);
}

void expire_after(World& world, Thing& thing, Ticks lifetime) {
  // One that has a time already is being restored as its row has it.
  if (is_safe_from_sweeping(thing) && world.has_started) return;
  Level& level = *thing.place().level;
  world.ledger.edit(thing).expires = world.now + lifetime;
  world.agenda.book_by(level.sweep_timer, world.now + lifetime, {Task::Kind::sweep, nullptr, &level});
}

}  // namespace riffle::world
