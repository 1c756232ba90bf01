#include "world/rules/using.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/rules/belongings.hpp"
#include "world/rules/fighting.hpp"
#include "world/rules/wearing.hpp"
#include "world/sight/naming.hpp"
#include "world/sight/paths.hpp"
#include "world/state/stats.hpp"

namespace riffle::world {
namespace {

bool is_welcome(const Outcome& outcome) {
  if (const auto* change = std::get_if<outcome::ChangeStat>(&outcome))
    return change->value.stat == Stat::hittability ? change->value.by <= 0 : change->value.by >= 0;
  return std::holds_alternative<outcome::Heal>(outcome) ||
         std::holds_alternative<outcome::LiftCurse>(outcome);
}

/// Whether these can be worked on someone who has not asked for it.
bool are_welcome(const Effects& effects) {
  return std::ranges::all_of(effects, [](const EffectDef& effect) {
    return effect.on != Trigger::used || effect.affects == Affects::actor ||
           std::ranges::all_of(effect.outcomes, is_welcome);
  });
}

bool only_heal(const Effects& effects) {
  const auto heals = [](const EffectDef& effect) { return effect.has<outcome::Heal>(); };
  return std::ranges::any_of(effects, heals) && std::ranges::all_of(effects, [&](const EffectDef& effect) {
           return effect.outcomes.empty() ||
                  (effect.outcomes.size() == 1 && heals(effect) && effect.affects == Affects::target);
         });
}

Objection check_foe(const World& world, const Thing& actor, const Thing* target, int range) {
  if (target == nullptr) return Refusal{"There is nothing to aim at."};
  if (auto objection = check_violence(world, actor, *target)) return objection;
  if (!has_line_of_fire(actor, *target, range))
    return Refusal{capitalized(definite(*target)) + " is out of range."};
  return std::nullopt;
}

Objection check_friend(const World& world, const Thing& actor, const Thing* target, const Effects& effects) {
  if (target == nullptr) return check_storage(world);
  if (!are_welcome(effects)) return Refusal{"That works only on yourself."};
  if (!target->creature || target->is_dying() || !are_adjacent(actor.place(), target->place()))
    return Refusal{capitalized(definite(*target)) + " is out of reach."};
  return check_storage(world);
}

}  // namespace

Objection check(const World& world, const Use& use) {
  if (use.item.holder() != &use.actor && use.item.place() != use.actor.place()) return no_longer_there();
  if (!use.item.item || !answers_to(use.item.item->effects, Trigger::used))
    return Refusal{fmt::format("You find no way to use {}.", definite(use.item))};
  const ItemDef& def = *use.item.item;
  if (def.aim > 0) return check_foe(world, use.actor, use.target, def.aim);
  // To be refused for what it would do would give it away.
  if (use.target != nullptr && is_disguised(use.item)) return Refusal{"That works only on yourself."};
  if (use.target != nullptr && use.target->is_player() && use.actor.is_player() &&
      use.target->character->guest != use.actor.character->guest)
    return Refusal{"Nothing passes between guests and saved players."};
  return check_friend(world, use.actor, use.target, def.effects);
}

void apply(World& world, const Use& use) {
  Thing& item = use.item;
  const int charges = item.item->charges;
  const bool is_last_use = charges > 0 && ++world.ledger.edit(item).uses >= charges;
  world.emit(Used{use.actor.id, glimpse_of(item), id_of(use.target), is_last_use});
  reveal_nature(world, use.actor, item);
  if (item.item->aim > 0) trade_blows(world, use.actor, *use.target);
}

void use_up(World& world, const Used& used) {
  Thing* item = world.things.find(used.what.id);
  if (!used.is_last_use || item == nullptr) return;
  if (item->item->charges > 1) world.emit(UsedUp{used.actor, glimpse_of(*item)});
  consume(world, *item);
}

Objection check(const World& world, const Cast& cast) {
  const SpellDef& spell = *cast.spell;
  if (const int mana = body_of(cast.actor).mana; mana < spell.cost)
    return Refusal{fmt::format("That takes {} mana, and you have {}.", spell.cost, mana)};
  if (spell.range > 0) return check_foe(world, cast.actor, cast.target, spell.range);
  if (auto objection = check_friend(world, cast.actor, cast.target, spell.effects)) return objection;
  const Thing& patient = cast.target != nullptr ? *cast.target : cast.actor;
  if (only_heal(spell.effects) && body_of(patient).health >= max_health(patient))
    return Refusal{&patient == &cast.actor ? "You are not hurt."
                                           : capitalized(definite(patient)) + " is not hurt."};
  return std::nullopt;
}

void apply(World& world, const Cast& cast) {
  world.ledger.edit_body(cast.actor).mana -= cast.spell->cost;
  world.emit(SpellCast{cast.actor.id, cast.spell.get(), id_of(cast.target)});
  if (cast.spell->range > 0) trade_blows(world, cast.actor, *cast.target);
}

}  // namespace riffle::world
