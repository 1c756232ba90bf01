#include "world/rulesets/circle/mechanics/special_spells.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/destinations.hpp"
#include "world/engine/rules/groups.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/rules/homes.hpp"
#include "world/engine/rules/moving.hpp"
#include "world/engine/rules/trials.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/authors.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/holding.hpp"
#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/mechanics/appraisal.hpp"
#include "world/rulesets/circle/mechanics/drinks.hpp"
#include "world/rulesets/circle/mechanics/fighting.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/monsters.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"

namespace riffle::world::circle {
namespace {

bool send_to(World& world, Thing& creature, Place to) {
  if (!to || is_barred(world, creature, to)) return false;
  if (has_flag(creature.place(), ZoneFlag::no_teleport) || has_flag(to, ZoneFlag::no_teleport)) return false;
  part_from_foes(world, creature);
  move(world, creature, to, Travel::teleport);
  return true;
}

Place any_open_room(World& world, Place from) {
  constexpr int kTries = 100;
  for (int tried = 0; tried < kTries; ++tried) {
    const Place room = room_at(world, from.level->combat_rng.pick(index_of(world).rooms).vnum);
    const bool is_off_limits =
        facts_of(room).flags.has_any_of({RoomFlag::secluded, RoomFlag::death, RoomFlag::staff_only}) ||
        has_flag(room, ZoneFlag::closed) || has_flag(room, ZoneFlag::no_teleport);
    if (room && !is_off_limits && !room.level->is_closed) return room;
  }
  return {};
}

/// Nobody is moved by another player against their will.
bool consents(const World& world, const Casting& casting, const Thing& target) {
  const Thing* author = casting.caster != nullptr ? author_of(world, *casting.caster) : nullptr;
  if (!target.is_player() || author == nullptr || author == &target) return true;
  return are_grouped(*author, target) || has_toggle(target, "summonable");
}

bool summon(World& world, const Casting& casting, Thing& target) {
  return is_circle(target.place()) && consents(world, casting, target) &&
         !has_flag(target, MonsterFlag::aggressive) && send_to(world, target, casting.room);
}

bool enthrall(World& world, const Casting& casting, Thing& target) {
  const std::optional<Formula>& hours = casting.spell.circle->hours;
  Thing* master = casting.caster;
  if (master == nullptr || !target.monster || is_charmed(*master) || is_charmed(target) ||
      leader_of(world, *master) == &target)
    return false;
  part_from_foes(world, target);
  charm(world, target, *master,
        hours ? std::optional{evaluate_for(world, *hours, *master, &target)} : std::nullopt);
  return true;
}

/// Null if it does not come.
Thing* raise_servant(World& world, const Casting& casting) {
  if (casting.caster == nullptr || is_charmed(*casting.caster)) return nullptr;
  Thing* servant = load_monster(world, casting.spell.circle->makes, casting.room);
  if (servant == nullptr) return nullptr;
  if (casting.spell.circle->does == SpellEffect::clone)
    alter(world, *servant).name = name_of(*casting.caster);
  world.emit(Spawned{servant->id});
  charm(world, *servant, *casting.caster);
  return servant;
}

bool use_up_material(World& world, const Casting& casting) {
  const Vnum needed = casting.spell.circle->needs;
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
  spill(world, corpse);
  purge(world, corpse);
  return true;
}

bool create_item(World& world, const Casting& casting) {
  Thing* made =
      casting.caster != nullptr ? load_item(world, casting.spell.circle->makes, casting.caster) : nullptr;
  if (made == nullptr) return false;
  show(world,
       {.pattern = "$n $(conjure|conjures) $o.", .actor = casting.caster->id, .object = name_of(*made)});
  fire_by_chance(world, *made, TriggerType::load);
  return true;
}

std::string whereabouts_in_words(const Thing& item, const Thing& seeker) {
  if (item.holder() == nullptr) return "is in " + title_of(item.place()).chars;
  const std::string holder = name_seen_by(*item.holder(), seeker);
  if (!item.holder()->creature) return "is in " + holder;
  return fmt::format("is {} by {}", item.is_worn() ? "worn" : "carried", holder);
}

bool locate(World& world, const Casting& casting) {
  if (casting.caster == nullptr) return false;
  int found = 0;
  for (const Thing* thing : world.things.all()) {
    if (found >= casting.power / 2) break;
    if (!thing->item || !thing->item->circle || !is_circle(whereabouts(*thing)) ||
        !dg::is_called(casting.words, thing->item->circle->aliases))
      continue;
    const Level* level = whereabouts(*thing).level;
    const bool is_closed_away = level->is_closed && level != casting.room.level;
    if (is_closed_away || is_stashed(*thing) || is_unseen_staff(outermost(*thing), *casting.caster)) continue;
    ++found;
    say_to(
        world, *casting.caster,
        fmt::format("{} {}.", capitalized(name_of(*thing)), whereabouts_in_words(*thing, *casting.caster)));
  }
  return found > 0;
}

bool tell_caster(World& world, const Casting& casting, const std::string& news) {
  if (casting.caster != nullptr) say_to(world, *casting.caster, news);
  return true;
}

bool is_edible(const Thing& item) { return item.is_a(ItemType::food) || holds_liquid(item); }

bool change_flag(World& world, Thing& item, ItemFlag flag, bool is_set) {
  if (item.has(flag) == is_set) return false;
  set_flag(world, item, flag, is_set);
  // A curse takes a side off a weapon's dice.
  if (flag == ItemFlag::no_drop && item.is_a(ItemType::weapon))
    set_value(world, item, 2, item.values()[2] + (is_set ? -1 : 1));
  return true;
}

bool change_poison(World& world, Thing& item, bool is_poisoned) {
  if (!is_edible(item) || (item.values()[3] != 0) == is_poisoned) return false;
  set_value(world, item, 3, is_poisoned ? 1 : 0);
  return true;
}

bool enchant(World& world, const Casting& casting, Thing& item) {
  if (casting.caster == nullptr || !item.is_a(ItemType::weapon) || item.has(ItemFlag::magic) ||
      !item.item->stats.empty())
    return false;
  set_flag(world, item, ItemFlag::magic, true);
  for (const auto& [name, formula] : casting.spell.circle->stats)
    alter(world, item).stats[name] =
        within_growth(evaluate_for(world, formula, *casting.caster, nullptr, casting.power));
  const std::string_view alignment = alignment_of(*casting.caster);
  if (alignment != "neutral") alter(world, item).bars.emplace_back(alignment == "good" ? "evil" : "good");
  return true;
}

bool change_item(World& world, const Casting& casting, Thing& item) {
  constexpr int kHeftBlessedForALevel = 5;
  switch (casting.spell.circle->does) {
    case SpellEffect::bless:
      return own_heft_of(item) <= kHeftBlessedForALevel * casting.power &&
             change_flag(world, item, ItemFlag::blessed, true);
    case SpellEffect::curse:
      return change_flag(world, item, ItemFlag::no_drop, true);
    case SpellEffect::lift_curse:
      return change_flag(world, item, ItemFlag::no_drop, false);
    case SpellEffect::veil:
      return !item.has(ItemFlag::no_invisibility) && change_flag(world, item, ItemFlag::invisible, true);
    case SpellEffect::poison:
      return change_poison(world, item, true);
    case SpellEffect::purify:
      return change_poison(world, item, false);
    case SpellEffect::enchant:
      return enchant(world, casting, item);
    case SpellEffect::create_water:
      return item.is_a(ItemType::drink) && fill_with(world, item, 0, room_left_in(item)) > 0;
    default:
      return false;
  }
}

}  // namespace

bool work_special(World& world, const Casting& casting) {
  switch (casting.spell.circle->does) {
    case SpellEffect::clone:
      return use_up_material(world, casting) && raise_servant(world, casting) != nullptr;
    case SpellEffect::create_item:
      return create_item(world, casting);
    case SpellEffect::locate:
      return locate(world, casting);
    case SpellEffect::darken:
      say_in(world, casting.room, "Darkness pours into the place.");
      return casting.room.level->darkened.insert(casting.room.spot).second;
    default:
      return false;
  }
}

bool work_special_on_creature(World& world, const Casting& casting, Thing& target) {
  switch (casting.spell.circle->does) {
    case SpellEffect::recall:
      return target.is_player() && consents(world, casting, target) &&
             send_to(world, target, resolve(world, target, home_of(world)));
    case SpellEffect::teleport:
      return target.is_player() && consents(world, casting, target) &&
             send_to(world, target, any_open_room(world, casting.room));
    case SpellEffect::summon:
      return summon(world, casting, target);
    case SpellEffect::charm:
      return enthrall(world, casting, target);
    case SpellEffect::sleep:
      part_from_foes(world, target);
      set_posture(world, target, Posture::sleeping);
      return true;
    case SpellEffect::detect_poison:
      return tell_caster(
          world, casting,
          fmt::format("You sense {}poison in {}.", has_affect(target, Affect::poisoned) ? "" : "no ",
                      &target == casting.caster ? "yourself" : definite(target)));
    case SpellEffect::identify:
      return tell_caster(world, casting, appraisal_of(world, target));
    default:
      return false;
  }
}

bool work_special_on_item(World& world, const Casting& casting, Thing& item) {
  const SpellEffect effect = casting.spell.circle->does;
  if (effect == SpellEffect::animate) return animate(world, casting, item);
  if (!item.item || !item.item->circle) return false;
  if (effect == SpellEffect::identify) return tell_caster(world, casting, appraisal_of(world, item));
  if (effect == SpellEffect::detect_poison)
    return tell_caster(world, casting,
                       fmt::format("You sense {}poison in {}.",
                                   is_edible(item) && item.values()[3] != 0 ? "" : "no ", definite(item)));
  if (!change_item(world, casting, item)) return false;
  say_in(world, casting.room, capitalized(definite(item)) + " shimmers for a moment.");
  return true;
}

}  // namespace riffle::world::circle
