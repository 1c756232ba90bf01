#include "world/engine/rules/using.hpp"

#include <algorithm>

#include "world/base/words.hpp"
#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/fighting.hpp"
#include "world/engine/rules/wearing.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/evaluation.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

constexpr int kThrowingRange = 6;

bool is_welcome(const World& world, const Outcome& outcome) {
  if (const auto* afflict = std::get_if<outcome::Afflict>(&outcome)) {
    const ConditionDef* condition = find_in(world.defs->rules.conditions, afflict->value);
    return condition != nullptr && condition->helpful;
  }
  if (const auto* change = std::get_if<outcome::ChangeStat>(&outcome))
    return change->value.stat == Stat::hittability ? change->value.by <= 0 : change->value.by >= 0;
  return std::holds_alternative<outcome::Heal>(outcome) ||
         std::holds_alternative<outcome::LiftCurse>(outcome) ||
         std::holds_alternative<outcome::RestoreMana>(outcome) ||
         std::holds_alternative<outcome::Cure>(outcome);
}

/// Whether these can be worked on someone who has not asked for it.
bool are_welcome(const World& world, const Effects& effects) {
  return std::ranges::all_of(effects, [&](const EffectDef& effect) {
    return effect.on != EffectEvent::used || effect.affects == Affects::actor ||
           std::ranges::all_of(effect.outcomes,
                               [&](const Outcome& outcome) { return is_welcome(world, outcome); });
  });
}

bool only_heal(const Effects& effects) {
  const auto heals = [](const EffectDef& effect) { return effect.has<outcome::Heal>(); };
  return std::ranges::any_of(effects, heals) && std::ranges::all_of(effects, [&](const EffectDef& effect) {
           return effect.outcomes.empty() ||
                  (effect.outcomes.size() == 1 && heals(effect) && effect.affects == Affects::target);
         });
}

bool succeeds(const World& world, const Cast& cast) {
  constexpr int kCertain = 100;
  Rng& combat_rng = cast.actor.place().level->combat_rng;
  const int skill = proficiency(cast.actor, *cast.spell);
  if (cast.spell->success)
    return evaluate(world, *cast.spell->success,
                    {.actor = &cast.actor, .target = cast.target, .skill = skill}, combat_rng) != 0;
  return skill == kCertain || combat_rng.below(kCertain) < skill;
}

Objection check_foe(const World& world, const Thing& actor, const Thing* target, int range) {
  if (target == nullptr) return Refusal{worded<"aim.no_target", "There is nothing to aim at.">()};
  if (auto objection = check_violence(world, actor, *target)) return objection;
  if (!has_line_of_fire(actor, *target, range))
    return Refusal{worded<"aim.out_of_range", "{Target:the} is out of range.">(name_of(*target))};
  return std::nullopt;
}

Objection check_friend(const World& world, const Thing& actor, const Thing* target, const Effects& effects) {
  if (target == nullptr) return check_storage(world);
  if (!are_welcome(world, effects))
    return Refusal{worded<"aim.only_yourself", "That works only on yourself.">()};
  // Otherwise anyone could make a shopkeeper unseen.
  const bool afflicts =
      std::ranges::any_of(effects, [](const EffectDef& effect) { return effect.has<outcome::Afflict>(); });
  if (afflicts && actor.is_player() && target->monster && body_of(*target).leader != actor.id)
    return Refusal{worded<"aim.only_friends", "That works only on players, and on those who follow you.">()};
  if (!target->creature || target->is_dying() || !are_adjacent(actor.place(), target->place()))
    return Refusal{worded<"aim.out_of_reach", "{Target:the} is out of reach.">(name_of(*target))};
  return check_storage(world);
}

}  // namespace

bool has_a_use(const World& world, const Thing& thing) {
  return thing.item && (answers_to(thing.item->effects, EffectEvent::used) ||
                        world.scripts.usable_items.contains(thing.item->key));
}

bool can_be_thrown(const World& world, const Thing& thing) {
  return has_a_use(world, thing) && (thing.item->verb == Usage::hurl || thing.item->verb == Usage::drink);
}

Objection check(const World& world, const Use& use) {
  if (use.item.holder() != &use.actor && use.item.place() != use.actor.place()) return no_longer_there();
  if (!use.item.item || !has_a_use(world, use.item))
    return Refusal{worded<"use.no_use", "You find no way to use {item:the}.">(name_of(use.item))};
  const ItemDef& def = *use.item.item;
  if (use.is_thrown && def.aim == 0) return check_foe(world, use.actor, use.target, kThrowingRange);
  if (def.aim > 0) return check_foe(world, use.actor, use.target, def.aim);
  // To be refused for what it would do would give it away.
  if (use.target != nullptr && is_disguised(use.item))
    return Refusal{worded<"aim.only_yourself", "That works only on yourself.">()};
  if (use.target != nullptr && use.target->is_player() && use.actor.is_player() &&
      use.target->character->guest != use.actor.character->guest)
    return Refusal{worded<"give.guests_apart", "Nothing passes between guests and saved players.">()};
  return check_friend(world, use.actor, use.target, def.effects);
}

void apply(World& world, const Use& use) {
  Thing& item = use.item;
  const int charges = item.item->charges;
  const bool is_last_use = charges > 0 && ++world.ledger.edit(item).uses >= charges;
  world.emit(Used{use.actor.id, glimpse_of(item), id_of(use.target), is_last_use, use.is_thrown});
  reveal_nature(world, use.actor, item);
  if (item.item->aim > 0 || use.is_thrown) trade_blows(world, use.actor, *use.target);
}

void use_up(World& world, const Used& used) {
  Thing* item = world.things.find(used.what.id);
  // A script that failed has given the charge back.
  if (!used.is_last_use || item == nullptr || item->state->uses < item->item->charges) return;
  if (item->item->charges > 1) world.emit(UsedUp{used.actor, glimpse_of(*item)});
  consume(world, *item);
}

Objection check_readiness(const World& world, const Thing& caster, const SpellDef& spell) {
  if (!holds_for(world, caster, spell.key))
    return Refusal{
        worded<"cast.of_closed_zone", "{Spell} is of a part of the world that is closed just now.">(
            spell.name)};
  if (const Ticks left = cooldown_left(caster, spell); left.count > 0)
    return Refusal{worded<"cast.too_soon", "You can use {spell} again in {time}.">(
        spell.name, spelled_for(caster, left))};
  return std::nullopt;
}

void begin_cooldown(World& world, Thing& caster, const SpellDef& spell) {
  if (spell.cooldown) world.ledger.edit_body(caster).cooldowns.push_back({spell.key, *spell.cooldown});
}

Objection check(const World& world, const Cast& cast) {
  const SpellDef& spell = *cast.spell;
  if (Objection objection = check_readiness(world, cast.actor, spell)) return objection;
  if (proficiency(cast.actor, spell) == 0)
    return Refusal{worded<"cast.unpracticed", "You have yet to practice {spell}.">(spell.name)};
  if (const int mana = body_of(cast.actor).mana; mana < spell.cost)
    return Refusal{
        worded<"cast.too_costly", "That takes {cost} {@mana:cost}, and you have {left}.">(spell.cost, mana)};
  if (spell.range > 0) return check_foe(world, cast.actor, cast.target, spell.range);
  if (auto objection = check_friend(world, cast.actor, cast.target, spell.effects)) return objection;
  const Thing& patient = cast.target != nullptr ? *cast.target : cast.actor;
  if (only_heal(spell.effects) && body_of(patient).health >= max_health(patient))
    return Refusal{&patient == &cast.actor
                       ? worded<"cast.you_are_unhurt", "You are not hurt.">()
                       : worded<"cast.unhurt", "{Target:the} is not hurt.">(name_of(patient))};
  return std::nullopt;
}

void apply(World& world, const Cast& cast) {
  world.ledger.edit_body(cast.actor).mana -= cast.spell->cost;
  begin_cooldown(world, cast.actor, *cast.spell);
  if (succeeds(world, cast)) {
    world.emit(SpellCast{cast.actor.id, cast.spell.get(), id_of(cast.target)});
  } else {
    world.emit(SpellFailed{cast.actor.id, cast.spell.get()});
  }
  if (cast.spell->range > 0) trade_blows(world, cast.actor, *cast.target);
}

}  // namespace riffle::world
