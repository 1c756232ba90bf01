#include <fmt/format.h>

#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/gifts.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/own_values.hpp"
#include "world/engine/state/vaults.hpp"
#include "world/language/wording.hpp"
#include "world/play/view/telling.hpp"
#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/picking.hpp"

// What creatures and items have in common, and what only items have.

namespace riffle::world {
namespace {

bool is_within_thing(const Thing* inner, const Thing& outer) {
  while (inner != nullptr && inner != &outer) inner = inner->holder();
  return inner != nullptr;
}

int depth_of(const Thing& thing) {
  int deepest = 0;
  for (const Thing* inner : thing.contents()) deepest = std::max(deepest, 1 + depth_of(*inner));
  return deepest;
}

/// Scripts are bound by no one's strength or reach, but by what keeps the world sound.
bool can_hold(const World& world, const Thing& holder, const Thing& item) {
  if (!holder.creature && !(holder.item && holder.item->capacity > 0)) return false;
  if (is_within_thing(&holder, item) || holder.is_dying() ||
      std::ssize(holder.contents()) >= world.settings.items_in_place)
    return false;

  int depth = depth_of(item);
  for (const Thing* outer = &holder; outer != nullptr; outer = outer->holder()) {
    if (outer->item) ++depth;
  }
  return depth <= world.settings.container_depth && (item.is_portable() || !outermost(holder).is_player());
}

int move_item(ScriptCall& call) {
  World& world = call.world();
  Thing& item = call.thing();
  if (!item.item || item.is_card()) return call.give_truth(false);
  if (call.handle(2).kind == HandleKind::place) {
    const Place place = open_place_at(call.place(2));
    if (barrier_between(world, item, place)) return call.give_truth(false);
    if (std::cmp_greater_equal(place.level->things.at(place.spot).size(), world.settings.items_in_place))
      return call.give_truth(false);
    call.journal().note_move(item);
    relocate(world, item, place);
    if (item.claim()) expire_after(world, item, kDroppedLifetime);
    return call.give_truth(true);
  }

  Thing& holder = call.thing(2);
  if (!can_hold(world, holder, item) || barrier_between(world, item, &holder)) return call.give_truth(false);
  call.journal().note_move(item);
  relocate(world, item, &holder);
  claim_along_with(world, item, holder);
  if (outermost(holder).is_player()) call.journal().note_delivery();
  mark_for_presenting(world, outermost(holder));
  return call.give_truth(true);
}

int destroy_thing(ScriptCall& call) {
  Thing& thing = call.thing();
  if (thing.is_player() || (thing.kind == ThingKind::corpse && thing.claim()))
    throw ScriptError("no script can destroy a player, or a player's corpse");
  // One that is dying leaves its corpse as usual.
  if (thing.is_dying()) return 0;
  mark_for_presenting(call.world(), outermost(thing));
  if (!is_in_vault(thing)) call.world().emit(Removed{thing.id, whereabouts(thing), Removed::By::effect});
  take_apart(call.world(), call.journal(), thing);
  return 0;
}

int id_of_thing(ScriptCall& call) {
  const Thing& thing = call.thing();
  return call.give_text(thing.appearance() != nullptr ? std::string_view{thing.appearance()->key}
                                                      : enum_name(thing.kind));
}

int serial_of_thing(ScriptCall& call) {
  const Thing& thing = call.thing();
  return call.give_text(thing.is_player() ? fmt::format("player {}", thing.character->id.value)
                                          : fmt::format("thing {}", thing.serial.value));
}

int place_of_thing(ScriptCall& call) {
  const Thing* thing = find_thing(call.run(), call.handle());
  return call.give(thing != nullptr ? whereabouts(*thing) : Place{});
}

int holder_of_item(ScriptCall& call) {
  const Thing* holder = call.thing().holder();
  return holder != nullptr && is_vault(*holder) ? call.give_nil() : call.give(holder);
}

int echo_around(ScriptCall& call) {
  const Thing& thing = call.thing();
  send_to_all(call.world(), witnesses(whereabouts(thing)), call.prose(2), &thing);
  return 0;
}

int set_hidden(ScriptCall& call) {
  Thing& item = call.thing();
  if (item.item) call.world().ledger.edit(item).known = true;
  mark_views_stale(call.world(), item.place());
  return 0;
}

int set_locked(ScriptCall& call) {
  Thing& box = call.thing();
  if (box.has_lock()) call.world().ledger.edit(box).locked = call.truth(2);
  return call.give_truth(box.has_lock());
}

}  // namespace

std::vector<Member> thing_members() {
  using Form = Member::Form;
  constexpr HandleKinds kThings{HandleKind::creature, HandleKind::item};
  constexpr HandleKinds kItems{HandleKind::item};
  return {
      {kThings, Form::property, "exists", "", "boolean",
       "False once it is destroyed, has left the game, or has died and left its corpse. Then only this and "
       "`place` can be read.",
       [](ScriptCall& call) { return call.give_truth(find_thing(call.run(), call.handle()) != nullptr); }},
      {kThings, Form::property, "id", "", "string",
       "Its definition's `zone:id`, or else `player`, `gold` or `corpse`.", id_of_thing},
      {kThings, Form::property, "name", "", "string", "As players read it.",
       [](ScriptCall& call) {
         return call.give_text(is_unseen_staff(call.thing()) ? worded<"script.someone", "someone">()
                                                             : name_of(call.thing()));
       }},
      {kThings, Form::property, "serial", "", "string",
       "Tells it from every other that there is or ever was, whatever its name. Keep this in `vars`, and not "
       "a name.",
       serial_of_thing},
      {kThings, Form::property, "place", "", "Place?", "Where it is, or whatever holds it is.",
       place_of_thing},
      {kThings, Form::query, "items", "id?: ItemId", "Item[]",
       "What it carries or holds, or only those of one kind.",
       [](ScriptCall& call) { return call.give_all(items_among(call, call.thing().contents(), 2)); }},
      {kThings, Form::query, "has_item", "id: ItemId", "Item?",
       "One of that kind that it has, in a bag or not.",
       [](ScriptCall& call) { return call.give(carried(call.thing(), call.key(2, DefinitionKind::item))); }},
      {kThings, Form::telling, "echo", "text: Text", "",
       "Tells those who can see where it is, other than itself.", echo_around},
      {kThings, Form::taking, "destroy", "", "",
       "Takes it out of the world. What a player owns inside it is left.", destroy_thing},

      {kItems, Form::property, "holder", "", "Creature|Item|nil",
       "Who carries it, or the item that it is in.", holder_of_item},
      {kItems, Form::property, "amount", "", "integer", "The pieces of a bundle, or the coins of a pile.",
       [](ScriptCall& call) { return call.give_number(call.thing().amount()); }},
      {kItems, Form::property, "heft", "", "integer", "With all that is in it.",
       [](ScriptCall& call) { return call.give_number(heft(call.thing())); }},
      {kItems, Form::property, "value", "", "integer",
       "What shops reckon from. Of a bundle, it is for a whole one.",
       [](ScriptCall& call) { return call.give_number(call.thing().item ? own_value(call.thing()) : 0); }},
      {kItems, Form::property, "is_worn", "", "boolean", "Or wielded.",
       [](ScriptCall& call) { return call.give_truth(call.thing().is_worn()); }},
      {kItems, Form::property, "is_locked", "", "boolean", "Of a container.",
       [](ScriptCall& call) { return call.give_truth(call.thing().is_locked()); }},
      {kItems, Form::taking, "move_to", "where: Creature|Item|Place", "boolean",
       "Puts it there, without a word. False if that cannot hold it, or if it would pass between a guest and "
       "a saved player, or into or out of a run or a closed zone.",
       move_item},
      {kItems, Form::operation, "reveal", "", "", "It is no longer hidden or disguised.", set_hidden},
      {kItems, Form::operation, "set_locked", "locked: boolean", "boolean",
       "With no key. False if it has no lock.", set_locked},
  };
}

}  // namespace riffle::world
