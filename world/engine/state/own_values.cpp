#include "world/engine/state/own_values.hpp"

#include "world/engine/state/stats.hpp"
#include "world/engine/state/world.hpp"

namespace riffle::world {
namespace {

void store_alterations(World& world, Thing& thing, Alterations alterations) {
  Boxed<Alterations>& kept =
      thing.is_player() ? world.ledger.edit_record(thing).altered : world.ledger.edit(thing).altered;
  if (alterations == Alterations{}) return kept.reset();
  kept = std::move(alterations);
}

}  // namespace

const Alterations& alterations_of(const Thing& thing) {
  static const Alterations none;
  const Boxed<Alterations>& kept = thing.is_player() ? record_of(thing).altered : thing.state->altered;
  return kept ? *kept : none;
}

void set_alterations(World& world, Thing& thing, Alterations alterations) {
  Thing* creature = thing.is_worn() ? thing.holder() : &thing;
  if (creature == nullptr || !creature->creature || creature->is_dying())
    return store_alterations(world, thing, std::move(alterations));

  const bool stays_unhurt = thing.monster && body_of(thing).health >= max_health(thing);
  store_alterations(world, thing, std::move(alterations));
  const Body& body = body_of(*creature);
  const int health = stays_unhurt ? max_health(*creature) : std::min(body.health, max_health(*creature));
  const int mana = std::min(body.mana, max_mana(*creature));
  if (health != body.health) world.ledger.edit_body(*creature).health = health;
  if (mana != body.mana) world.ledger.edit_body(*creature).mana = mana;
}

void undo_alterations(World& world, Thing& thing, const Alterations& before, const Alterations& after) {
  using A = Alterations;
  Alterations own = alterations_of(thing);
  const auto undo = [&](auto... fields) {
    ((own.*fields = own.*fields == after.*fields ? before.*fields : own.*fields), ...);
  };
  undo(&A::name, &A::aliases, &A::description, &A::presence, &A::heft, &A::value, &A::armor, &A::max_health,
       &A::damage, &A::stats);
  set_alterations(world, thing, std::move(own));
}

Text own_description(const Thing& thing) {
  const Text& altered = alterations_of(thing).description;
  const bool is_of_its_kind = thing.appearance() != nullptr && !thing.is_disguised();
  return altered.empty() && is_of_its_kind ? thing.appearance()->description.text() : altered;
}

Text own_presence(const Thing& thing) {
  const Alterations& altered = alterations_of(thing);
  if (!altered.presence.empty()) return altered.presence;
  // The line of its kind tells where the builder left it, and tells of it by the name of its kind.
  const bool has_been_moved = thing.claim() && thing.item_traits() == nullptr;
  if (thing.appearance() == nullptr || has_been_moved || !altered.name.empty()) return {};
  return thing.appearance()->presence;
}

Gold own_value(const Thing& item) {
  const std::optional<int>& altered = alterations_of(item).value;
  return altered ? *altered : item.item->value;
}

std::optional<Dice> own_damage(const Thing& thing) {
  if (const std::optional<Dice>& altered = alterations_of(thing).damage) return altered;
  if (thing.monster) return thing.monster->damage;
  return thing.item ? thing.item->damage : std::nullopt;
}

StatValues own_stats(const Thing& item) {
  StatValues stats = item.item->stats;
  for (const auto& [name, more] : alterations_of(item).stats) {
    if ((stats[name] += more) == 0) stats.erase(name);
  }
  return stats;
}

Dice dice_of_blows(const Thing& creature, const Thing* weapon) {
  const Dice unarmed = own_damage(creature).value_or(exactly(1));
  return weapon != nullptr ? own_damage(*weapon).value_or(unarmed) : unarmed;
}

}  // namespace riffle::world
