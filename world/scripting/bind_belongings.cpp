#include "world/rules/belongings.hpp"
#include "world/rules/loot.hpp"
#include "world/rules/purse.hpp"
#include "world/rules/wearing.hpp"
#include "world/scripting/members.hpp"
#include "world/scripting/zone_script.hpp"
#include "world/state/gear.hpp"
#include "world/view/telling.hpp"

// Gold and items that a script gives and takes. All of it is undone if the handler fails.

namespace riffle::world {
namespace {

/// Each run has a purse of its own, and so has a stay in closed zones.
std::optional<InstanceId> run_of(const Thing& creature) {
  if (!creature.is_player() || !has_borrowed_life(creature)) return std::nullopt;
  return standing_of(creature).run ? standing_of(creature).run->instance : InstanceId{};
}

/// Changes the purse that the creature had in hand in `run`, though a run has begun or ended since.
void mend_purse(World& world, ThingId id, std::optional<InstanceId> run, Gold by) {
  Thing* holder = world.things.find(id);
  if (holder == nullptr) return;
  if (run_of(*holder) == run) {
    if (by < 0) spend(world, *holder, -by);
    if (by > 0) take_back(world, *holder, std::min(by, kMostGold - holder->amount()));
  } else if (!run) {
    Gold& outside = edit_gold_outside(world, *holder);
    outside = std::clamp<Gold>(outside + by, 0, kMostGold);
  }
}

void give_gold_to(ScriptCall& call, Thing& creature, Gold amount) {
  const Gold before = creature.amount();
  award_gold(call.world(), creature, amount);
  if (creature.amount() == before) return;
  call.journal().note(
      creature, [id = creature.id, run = run_of(creature), given = creature.amount() - before](World& later) {
        mend_purse(later, id, run, -given);
      });
}

Thing* give_item_to(ScriptCall& call, Thing& creature, const std::string& key) {
  World& world = call.world();
  // What cannot be carried lands on the ground, which also has its limit.
  const Place here = creature.place();
  const bool has_room =
      std::ssize(creature.contents()) < world.settings.items_in_place &&
      std::ssize(here.level->things.at(here.spot)) < 2 * std::int64_t{world.settings.items_in_place};
  Thing* item = has_room ? award_item(world, creature, key) : nullptr;
  if (item != nullptr) call.journal().note_award(creature, *item, std::max(item->item->stack, 1));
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
  call.journal().note(creature, [id = creature.id, run = run_of(creature), amount](World& later) {
    mend_purse(later, id, run, amount);
  });
  return call.give_truth(true);
}

int take_item(ScriptCall& call) {
  Thing& creature = call.creature();
  Thing* item = carried(creature, call.key(2, DefinitionKind::item));
  if (item == nullptr) return call.give_truth(false);
  call.journal().note_loss(call.world(), *item, 1);
  consume(call.world(), *item);
  mark_for_presenting(call.world(), creature);
  return call.give_truth(true);
}

int give_loot(ScriptCall& call) {
  Thing& creature = call.creature();
  const Loot loot = draw_loot(call.atlas(), call.key(2, DefinitionKind::loot), creature.place().level->luck);
  for (const std::string& key : loot.items) give_item_to(call, creature, key);
  give_gold_to(call, creature, loot.gold);
  return 0;
}

int lift_all_curses(ScriptCall& call) {
  lift_curses(call.world(), call.creature());
  return 0;
}

}  // namespace

std::vector<Member> belonging_members() {
  using Form = Member::Form;
  constexpr HandleKinds kCreatures{HandleKind::creature};
  return {
      {kCreatures, Form::property, "gold", "", "integer", "In its purse.",
       [](ScriptCall& call) { return call.give_number(call.creature().amount()); }},
      {kCreatures, Form::deed, "give_gold", "amount: Amount", "", "Out of nowhere.", give_gold},
      {kCreatures, Form::taking, "take_gold", "amount: Amount", "boolean", "Takes all of that, or else none.",
       take_gold},
      {kCreatures, Form::deed, "give_item", "id: ItemId", "Item?",
       "A new one. If it is too heavy, it lands on the ground.",
       [](ScriptCall& call) {
         return call.give(give_item_to(call, call.creature(), call.key(2, DefinitionKind::item)));
       }},
      {kCreatures, Form::taking, "take_item", "id: ItemId", "boolean",
       "Destroys one that it carries. False if it has none.", take_item},
      {kCreatures, Form::deed, "give_loot", "table: LootId", "", "Whatever is drawn from a loot table.",
       give_loot},
      {kCreatures, Form::deed, "lift_curse", "", "", "Of all that it carries.", lift_all_curses},
  };
}

}  // namespace riffle::world
