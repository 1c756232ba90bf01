#include "world/rulesets/circle/mechanics/special_spells.hpp"

#include "world/base/words.hpp"
#include "world/engine/rules/destinations.hpp"
#include "world/engine/rules/footing.hpp"
#include "world/engine/rules/groups.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/rules/homes.hpp"
#include "world/engine/rules/moving.hpp"
#include "world/engine/rules/purse.hpp"
#include "world/engine/rules/trials.hpp"
#include "world/engine/rules/wearing.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/authors.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/holding.hpp"
#include "world/language/wording.hpp"
#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/mechanics/appraisal.hpp"
#include "world/rulesets/circle/mechanics/drinks.hpp"
#include "world/rulesets/circle/mechanics/fighting.hpp"
#include "world/rulesets/circle/mechanics/groups.hpp"
#include "world/rulesets/circle/mechanics/hooks.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/monsters.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/quests.hpp"
#include "world/rulesets/circle/mechanics/searching.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"

namespace riffle::world::circle {
namespace {

bool tell_caster(World& world, const Casting& casting, const std::string& news) {
  if (casting.caster != nullptr) say_to(world, *casting.caster, news);
  return true;
}

Place any_open_room(World& world, Place from) {
  constexpr int kTries = 100;
  for (int tried = 0; tried < kTries; ++tried) {
    const Place room = room_at(world, from.level->combat_rng.pick(index_of(world).rooms).vnum);
    const bool is_off_limits =
        facts_of(room).flags.has_any_of({RoomFlag::secluded, RoomFlag::death, RoomFlag::staff_only}) ||
        has_flag(room, ZoneFlag::closed) || has_flag(room, ZoneFlag::no_teleport);
    if (room && !is_off_limits && !room.level->is_closed && house_in(room) == nullptr) return room;
  }
  return {};
}

/// Nobody is moved by another player against their will. Anyone can join an open group, so that is leave only
/// to be taken home.
bool consents(const World& world, const Casting& casting, const Thing& target) {
  const Thing* author = casting.caster != nullptr ? author_of(world, *casting.caster) : nullptr;
  if (!target.is_player() || author == nullptr || author == &target) return true;
  if (has_toggle(target, "summonable")) return true;
  return are_grouped(*author, target) &&
         (table_of(casting.spell)->does == SpellEffect::recall || !options_of_group(world, target).is_open);
}

/// It is always true: either the target goes, or the caster learns why not.
bool send_to(World& world, const Casting& casting, Thing& target, Place to) {
  if (!consents(world, casting, target)) {
    const Thing& author = *author_of(world, *casting.caster);
    if (!ignores(world, target, author))
      say_to(world, target,
             worded<"circle.summon.tried",
                    "{Caster} has tried to move you by magic. To allow that: {!nosummon}">(
                 name_seen_by(author, target)));
    return tell_caster(
        world, casting,
        worded<"circle.summon.protected", "{Target} has not agreed to be moved by magic.">(name_of(target)));
  }
  const bool is_warded =
      has_flag(target.place(), ZoneFlag::no_teleport) || has_flag(to, ZoneFlag::no_teleport);
  if (!to || is_warded || is_barred(world, target, to))
    return tell_caster(world, casting,
                       worded<"circle.summon.no_way", "Magic finds no way between the two places.">());
  part_from_foes(world, target);
  move(world, target, target.monster ? free_place_near(target, to) : to, Travel::teleport);
  return true;
}

bool summon(World& world, const Casting& casting, Thing& target) {
  if (has_flag(target, MonsterFlag::aggressive))
    return tell_caster(
        world, casting,
        worded<"circle.summon.too_fierce", "{Target:the} is too fierce to be called here.">(name_of(target)));
  // Nobody is brought into an instance that is not theirs, nor a monster out of one.
  const bool is_within_reach =
      is_circle(target.place()) && target.place().level->key.instance == casting.room.level->key.instance;
  return send_to(world, casting, target, is_within_reach ? casting.room : Place{});
}

Objection check_enthralling(const World& world, const Thing& master, const Thing& target) {
  if (!target.monster) return Refusal{worded<"circle.charm.player", "No player can be charmed.">()};
  if (is_charmed(master))
    return Refusal{worded<"circle.charm.own_master", "One who is charmed can have no followers.">()};
  if (is_charmed(target))
    return Refusal{worded<"circle.charm.taken", "{Target:the} has a master already.">(name_of(target))};
  if (leader_of(world, master) == &target)
    return Refusal{
        worded<"circle.charm.circle", "You would have to stop following {target:the}.">(name_of(target))};
  return std::nullopt;
}

bool enthrall(World& world, const Casting& casting, Thing& target) {
  const std::optional<Formula>& hours = table_of(casting.spell)->hours;
  Thing* master = casting.caster;
  if (master == nullptr) return false;
  Objection objection = check_enthralling(world, *master, target);
  if (!objection) objection = objection_of_scripts(world, Follow{target, master});
  if (objection) return was_already_told(objection->why) || tell_caster(world, casting, objection->why);
  if (!is_about(*master)) return false;
  part_from_foes(world, target);
  charm(world, target, *master,
        hours ? std::optional{evaluate_for(world, *hours, *master, &target)} : std::nullopt);
  return true;
}

/// Null if it does not come.
Thing* raise_servant(World& world, const Casting& casting) {
  if (casting.caster == nullptr || is_charmed(*casting.caster)) return nullptr;
  Thing* servant = load_monster(world, table_of(casting.spell)->makes, casting.room);
  if (servant == nullptr) return nullptr;
  if (table_of(casting.spell)->does == SpellEffect::clone)
    alter(world, *servant).name = name_of(*casting.caster);
  world.emit(Spawned{servant->id});
  charm(world, *servant, *casting.caster);
  return servant;
}

bool use_up_material(World& world, const Casting& casting) {
  const Vnum needed = table_of(casting.spell)->needs;
  if (needed == kNoVnum || casting.caster == nullptr) return true;
  const std::vector<Thing*> held =
      only(pack_of(*casting.caster), [&](const Thing& item) { return vnum_of(item) == needed; });
  if (!held.empty()) purge(world, *held.front());
  return !held.empty();
}

bool animate(World& world, const Casting& casting, Thing& corpse) {
  Thing* servant =
      corpse.kind == ThingKind::corpse && !corpse.claim() ? raise_servant(world, casting) : nullptr;
  if (servant == nullptr) return false;
  const auto can_be_carried = [&](const Thing& thing) {
    return thing.item && !barrier_between(world, thing, servant);
  };
  for (Thing* item : only(corpse.contents(), can_be_carried)) relocate(world, *item, servant);
  for (Thing* coins : only(corpse.contents(), [](const Thing& thing) {
         return thing.kind == ThingKind::gold && !thing.claim();
       })) {
    earn(world, *servant, coins->amount());
    destroy(world, *coins);
  }
  spill(world, corpse);
  purge(world, corpse);
  return true;
}

bool create_item(World& world, const Casting& casting) {
  Thing* made =
      casting.caster != nullptr ? load_item(world, table_of(casting.spell)->makes, casting.caster) : nullptr;
  if (made == nullptr) return false;
  show(world,
       {.pattern = narration<"circle.spell.conjures", "{Actor} {actor|you=conjure|conjures} {object}.">,
        .actor = casting.caster->id,
        .object = name_of(*made)});
  fire_by_chance(world, *made, TriggerType::load);
  if (!made->gone) note_find(world, *casting.caster, *made);
  return true;
}

std::string whereabouts_in_words(const Thing& item, const Thing& seeker) {
  if (item.holder() == nullptr)
    return worded<"circle.locate.in_room", "{Item} is in {room}.">(name_of(item),
                                                                   title_of(item.place()).chars);
  const std::string holder = name_seen_by(*item.holder(), seeker);
  if (!item.holder()->creature)
    return worded<"circle.locate.in_container", "{Item} is in {container}.">(name_of(item), holder);
  if (item.is_worn())
    return worded<"circle.locate.worn", "{Item} is worn by {holder}.">(name_of(item), holder);
  return worded<"circle.locate.carried", "{Item} is carried by {holder}.">(name_of(item), holder);
}

bool locate(World& world, const Casting& casting) {
  if (casting.caster == nullptr) return false;
  int found = 0;
  for (const Thing* thing : all_aliased(world, ThingKind::item, casting.words)) {
    if (found >= casting.power / 2) break;
    if (!is_circle(whereabouts(*thing))) continue;
    const Level* level = whereabouts(*thing).level;
    const bool is_apart = level->is_closed || level->key.instance != InstanceId{};
    const bool is_closed_away = is_apart && level != casting.room.level;
    if (is_closed_away || is_stashed(*thing) || is_unseen_staff(outermost(*thing), *casting.caster)) continue;
    ++found;
    say_to(world, *casting.caster, whereabouts_in_words(*thing, *casting.caster));
  }
  return found > 0;
}

/// Returns false if it was dark already.
bool darken(Place room) {
  std::set<Spot>& darkened = room.level->extensions.fill<Gloom>().darkened;
  const bool was_light = darkened.insert(room.spot).second;
  const Grid* grid = room.level->grid();
  if (grid == nullptr) return was_light;
  for (Point offset{0, -kCellsOfARoom}; offset.y <= kCellsOfARoom; ++offset.y) {
    for (offset.x = -kCellsOfARoom; offset.x <= kCellsOfARoom; ++offset.x) {
      if (const Point cell = point_of(room) + offset; grid->size.contains(cell))
        darkened.insert(grid->spot_at(cell));
    }
  }
  return was_light;
}

/// An item with no table has only the curse and the enchantment that the engine knows.
bool change_plain_item(World& world, SpellEffect effect, Thing& item) {
  if (effect == SpellEffect::curse && !item.is_cursed()) {
    ThingState& state = world.ledger.edit(item);
    state.cursed = true;
    state.uncursed = false;
  } else if (effect == SpellEffect::lift_curse && item.is_cursed()) {
    world.ledger.edit(item).uncursed = true;
  } else if (effect == SpellEffect::enchant && item.item->damage && item.state->enchantment == 0) {
    world.ledger.edit(item).enchantment = 1;
  } else {
    return false;
  }
  return true;
}

std::string poison_sensed_in(const Thing& thing, const Casting& casting, bool is_poisoned) {
  if (&thing == casting.caster)
    return worded<"circle.detect_poison.self", "You sense {is_poisoned|no=no }poison in yourself.">(
        is_poisoned);
  return worded<"circle.detect_poison.other", "You sense {is_poisoned|no=no }poison in {thing:the}.">(
      is_poisoned, name_of(thing));
}

bool is_edible(const Thing& item) { return is_a(item, ItemType::food) || holds_liquid(item); }

bool change_flag(World& world, Thing& item, ItemFlag flag, bool is_set) {
  if (has_flag(item, flag) == is_set) return false;
  set_flag(world, item, flag, is_set);
  // A curse takes a side off a weapon's dice.
  if (flag == ItemFlag::no_drop && is_a(item, ItemType::weapon))
    set_value(world, item, 2, values_of(item)[2] + (is_set ? -1 : 1));
  return true;
}

bool change_poison(World& world, Thing& item, bool is_poisoned) {
  if (!is_edible(item) || (values_of(item)[3] != 0) == is_poisoned) return false;
  set_value(world, item, 3, is_poisoned ? 1 : 0);
  return true;
}

bool enchant(World& world, const Casting& casting, Thing& item) {
  if (casting.caster == nullptr || !is_a(item, ItemType::weapon) || has_flag(item, ItemFlag::magic) ||
      !item.item->stats.empty())
    return false;
  set_flag(world, item, ItemFlag::magic, true);
  for (const auto& [name, formula] : table_of(casting.spell)->stats)
    alter(world, item).stats[name] =
        within_growth(evaluate_for(world, formula, *casting.caster, nullptr, casting.power));
  const std::string_view alignment = alignment_of(*casting.caster);
  if (alignment != "neutral")
    edit_changes(world, item).bars.emplace_back(alignment == "good" ? "evil" : "good");
  return true;
}

bool change_item(World& world, const Casting& casting, Thing& item) {
  constexpr int kHeftBlessedForALevel = 5;
  switch (table_of(casting.spell)->does) {
    case SpellEffect::bless:
      return own_heft_of(item) <= kHeftBlessedForALevel * level_of_user(casting) &&
             change_flag(world, item, ItemFlag::blessed, true);
    case SpellEffect::curse:
      return change_flag(world, item, ItemFlag::no_drop, true);
    case SpellEffect::lift_curse:
      return change_flag(world, item, ItemFlag::no_drop, false);
    case SpellEffect::veil:
      return !has_flag(item, ItemFlag::no_invisibility) &&
             change_flag(world, item, ItemFlag::invisible, true);
    case SpellEffect::poison:
      return change_poison(world, item, true);
    case SpellEffect::purify:
      return change_poison(world, item, false);
    case SpellEffect::enchant:
      return enchant(world, casting, item);
    case SpellEffect::create_water:
      return is_a(item, ItemType::drink) && fill_with(world, item, 0, room_left_in(item)) > 0;
    default:
      return false;
  }
}

}  // namespace

bool work_special(World& world, const Casting& casting) {
  switch (table_of(casting.spell)->does) {
    case SpellEffect::clone:
      return use_up_material(world, casting) && raise_servant(world, casting) != nullptr;
    case SpellEffect::create_item:
      return create_item(world, casting);
    case SpellEffect::locate:
      return locate(world, casting);
    case SpellEffect::darken:
      say_in(world, casting.room, worded<"circle.spell.darkness", "Darkness pours into the place.">());
      return darken(casting.room);
    default:
      return false;
  }
}

bool work_special_on_creature(World& world, const Casting& casting, Thing& target) {
  switch (table_of(casting.spell)->does) {
    case SpellEffect::recall:
      return target.is_player() && send_to(world, casting, target, resolve(world, target, home_of(world)));
    case SpellEffect::teleport:
      return target.is_player() && send_to(world, casting, target, any_open_room(world, casting.room));
    case SpellEffect::summon:
      return summon(world, casting, target);
    case SpellEffect::charm:
      return enthrall(world, casting, target);
    case SpellEffect::sleep:
      part_from_foes(world, target);
      set_posture(world, target, Posture::sleeping);
      return true;
    case SpellEffect::detect_poison:
      return tell_caster(world, casting,
                         poison_sensed_in(target, casting, has_affect(target, Affect::poisoned)));
    case SpellEffect::identify:
      return tell_caster(world, casting, appraisal_of(world, target));
    default:
      return false;
  }
}

bool work_special_on_item(World& world, const Casting& casting, Thing& item) {
  const SpellEffect effect = table_of(casting.spell)->does;
  if (effect == SpellEffect::animate) return animate(world, casting, item);
  if (!item.item) return false;
  if (effect == SpellEffect::identify && casting.caster != nullptr && item_table(item) == nullptr)
    reveal_nature(world, *casting.caster, item);
  if (effect == SpellEffect::identify) return tell_caster(world, casting, appraisal_of(world, item));
  if (effect == SpellEffect::detect_poison)
    return tell_caster(world, casting,
                       poison_sensed_in(item, casting, is_edible(item) && values_of(item)[3] != 0));
  const bool has_changed = item_table(item) != nullptr ? change_item(world, casting, item)
                                                       : change_plain_item(world, effect, item);
  if (!has_changed) return false;
  say_in(world, casting.room,
         worded<"circle.spell.shimmers", "{Item:the} shimmers for a moment.">(name_of(item)));
  return true;
}

}  // namespace riffle::world::circle
