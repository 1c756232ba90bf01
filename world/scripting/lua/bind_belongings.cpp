#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/loot.hpp"
#include "world/engine/rules/purse.hpp"
#include "world/engine/rules/wearing.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/uids.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/telling.hpp"
#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/undoing.hpp"
#include "world/scripting/lua/zone_script.hpp"

// Gold and items that a script gives and takes. All of it is undone if the handler fails.

namespace riffle::world {
namespace {

void give_gold_to(ScriptCall& call, Thing& creature, Gold amount) {
  const Gold before = creature.amount();
  award_gold(call.world(), creature, amount);
  if (creature.amount() == before) return;
  call.journal().note({change::Gold{ref_to(creature), life_of(creature), creature.amount() - before}});
}

Thing* give_item_to(ScriptCall& call, Thing& creature, const std::string& key) {
  World& world = call.world();
  // What cannot be carried lands on the ground, which also has its limit.
  const Place here = creature.place();
  const bool has_room =
      std::ssize(creature.contents()) < world.settings.items_in_place &&
      std::ssize(here.level->things.at(here.spot)) < 2 * std::int64_t{world.settings.items_in_place};
  Thing* item = has_room ? award_item(world, creature, key) : nullptr;
  if (item != nullptr) call.journal().note_award(&creature, *item, std::max(item->item->stack, 1));
  return item;
}

int give_gold(ScriptCall& call) {
  give_gold_to(call, call.creature(), call.amount(2));
  return 0;
}

int take_gold(ScriptCall& call) {
  Thing& creature = call.creature();
  const Gold amount = call.amount(2);
  if (amount > creature.amount()) return call.give_truth(false);
  levy_gold(call.world(), creature, amount);
  call.journal().note({change::Gold{ref_to(creature), life_of(creature), -amount}});
  return call.give_truth(true);
}

int take_item(ScriptCall& call) {
  Thing& creature = call.creature();
  Thing* item = carried(creature, call.key(2, DefinitionKind::item));
  if (item == nullptr) return call.give_truth(false);
  if (item->amount() > 1) {
    call.journal().note_loss(*item, 1);
    consume(call.world(), *item);
  } else {
    take_apart(call.world(), call.journal(), *item);
  }
  mark_for_presenting(call.world(), creature);
  return call.give_truth(true);
}

int give_loot(ScriptCall& call) {
  Thing& creature = call.creature();
  const std::string table = call.key(2, DefinitionKind::loot);
  if (!holds_for(call.world(), creature, table)) return 0;
  const Loot loot = draw_loot(call.defs(), table, creature.place().level->combat_rng);
  for (const std::string& key : loot.items) give_item_to(call, creature, key);
  give_gold_to(call, creature, loot.gold);
  return 0;
}

int lift_all_curses(ScriptCall& call) {
  for_each_within(call.creature(), [&](const Thing& item) {
    if (item.is_cursed()) call.journal().note_alteration(item, *item.state);
  });
  lift_curses(call.world(), call.creature());
  return 0;
}

int owner_of_item(ScriptCall& call) {
  const Claim claim = call.thing().claim();
  return claim ? call.give_text(uid_of(claim.by)) : call.give_nil();
}

}  // namespace

std::vector<Member> belonging_members() {
  using Form = Member::Form;
  constexpr HandleKinds kCreatures{HandleKind::creature};
  return {
      {kCreatures, Form::property, "gold", "", "integer", "In its purse.",
       [](ScriptCall& call) { return call.give_number(call.creature().amount()); }},
      {kCreatures, Form::operation, "give_gold", "amount: Amount", "", "Out of nowhere.", give_gold},
      {kCreatures, Form::taking, "take_gold", "amount: Amount", "boolean", "Takes all of that, or else none.",
       take_gold},
      {kCreatures, Form::operation, "give_item", "id: ItemId", "Item?",
       "A new one. If it is too heavy, it lands on the ground.",
       [](ScriptCall& call) {
         return call.give(give_item_to(call, call.creature(), call.key(2, DefinitionKind::item)));
       }},
      {kCreatures, Form::taking, "take_item", "id: ItemId", "boolean",
       "Destroys one that it carries. False if it has none.", take_item},
      {kCreatures, Form::operation, "give_loot", "table: LootId", "", "Whatever is drawn from a loot table.",
       give_loot},
      {kCreatures, Form::operation, "lift_curse", "", "", "Of all that it carries.", lift_all_curses},
      {{HandleKind::item},
       Form::property,
       "owner",
       "",
       "string?",
       "The `uid` of the player who holds it, or who last did.",
       owner_of_item},
      {{HandleKind::item},
       Form::property,
       "tag",
       "",
       "string",
       "A word that names this very item in a command, for `act` or a button.",
       [](ScriptCall& call) { return call.give_text(tag_of(call.thing())); }},
  };
}

}  // namespace riffle::world
