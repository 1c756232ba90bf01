#include "world/engine/rules/purse.hpp"
#include "world/engine/state/authors.hpp"

#include <algorithm>

namespace riffle::world {
namespace {

Attempt* edit_attempt(World& world, Thing& creature) {
  if (!creature.is_player() || !record_of(creature).attempt) return nullptr;
  return &*world.ledger.edit_record(creature).attempt;
}

}  // namespace

Gold earn(World& world, Thing& creature, Gold amount) {
  amount = std::min(amount, kMostGold - creature.amount());
  world.ledger.edit(creature).amount += amount;
  if (const Thing* author = author_of(world, creature)) note_coins_from(creature, claim_of(*author), amount);
  if (Attempt* attempt = edit_attempt(world, creature))
    attempt->collected = std::min(attempt->collected + amount, kMostGold);
  return amount;
}

Gold spend(World& world, Thing& creature, Gold amount) {
  amount = std::min(amount, creature.amount());
  world.ledger.edit(creature).amount -= amount;
  creature.creature->guests_coins = guests_coins_of(creature);
  if (Attempt* attempt = edit_attempt(world, creature))
    attempt->collected -= std::min(attempt->collected, amount);
  return amount;
}

void award_gold(World& world, Thing& creature, Gold amount) {
  if (const Gold won = earn(world, creature, amount); won > 0) world.emit(GoldReceived{creature.id, won});
}

void levy_gold(World& world, Thing& creature, Gold amount) {
  if (const Gold lost = spend(world, creature, amount); lost > 0) world.emit(GoldLost{creature.id, lost});
}

Gold coins_free_for(const Thing& payer, Claim side) {
  return payer.amount() - (side.guest ? 0 : guests_coins_of(payer));
}

void note_coins_from(Thing& receiver, Claim side, Gold amount) {
  if (receiver.monster && side.guest) receiver.creature->guests_coins += amount;
}

void set_aside(World& world, Thing& creature, Gold amount) {
  if (Attempt* attempt = edit_attempt(world, creature))
    attempt->set_aside += std::min(attempt->collected, amount);
  spend(world, creature, amount);
}

void take_back(World& world, Thing& creature, Gold amount) {
  world.ledger.edit(creature).amount += amount;
  Attempt* attempt = edit_attempt(world, creature);
  if (attempt == nullptr) return;
  const Gold restored = std::min(attempt->set_aside, amount);
  attempt->set_aside -= restored;
  attempt->collected += restored;
}

}  // namespace riffle::world
