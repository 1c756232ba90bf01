#include "world/rulesets/standard/runs/cards.hpp"

#include "world/engine/rules/belongings.hpp"
#include "world/engine/state/gear.hpp"
#include "world/language/wording.hpp"

namespace riffle::world::standard {

std::vector<std::shared_ptr<const ItemDef>> hand_of(const World& world, const Thing& player) {
  std::vector<std::shared_ptr<const ItemDef>> hand;
  if (!is_in_run(player)) return hand;
  const Run& run = *record_of(player).run;
  if (run.cards_kept >= run.depth - 1) return hand;

  const Level& level = *player.place().level;
  std::vector<DefinitionRef> deck = level.zone->run->cards;
  count_work(cost::kName, deck.size());
  Rng{derive(derive(level.state->dungeon->seed, "cards"), static_cast<std::uint64_t>(run.cards_kept))}
      .shuffle(deck);
  for (const DefinitionRef& name : deck) {
    if (std::ssize(hand) == level.zone->run->hand) break;
    auto card = world.defs->item(name.key);
    if (card && carried(player, name.key) == nullptr) hand.push_back(std::move(card));
  }
  return hand;
}

Objection check_keeping(const World& world, const Keep& keep) {
  if (std::ranges::count(hand_of(world, keep.actor), keep.card) == 0)
    return Refusal{worded<"cards.not_dealt", "You have not been dealt that card.">()};
  return check_storage(world);
}

void keep_card(World& world, const Keep& keep) {
  ++world.ledger.edit_record(keep.actor).run->cards_kept;
  world.emit(CardKept{keep.actor.id, id_of(&give_card(world, keep.actor, keep.card))});
}

}  // namespace riffle::world::standard
