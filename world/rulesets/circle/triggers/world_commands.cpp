// What a trigger can make, change and unmake.

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/carrying.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/trials.hpp"
#include "world/engine/rules/walls.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/stats.hpp"
#include "world/rulesets/circle/dg/reading.hpp"
#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/mechanics/exits.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/quests.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"
#include "world/rulesets/circle/mechanics/searching.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/triggers/commands.hpp"
#include "world/rulesets/circle/triggers/finding.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"
#include "world/rulesets/circle/triggers/names.hpp"
#include "world/rulesets/circle/triggers/variables.hpp"

namespace riffle::world::circle {
namespace {

void announce_loaded(Script& script, Thing* made, std::string_view kind, Vnum vnum) {
  const bool is_defined = kind == "monster" ? index_of(script.world).monster(vnum) != nullptr
                                            : index_of(script.world).item(vnum) != nullptr;
  if (made == nullptr)
    return script.complain(is_defined ? "there is no room for more there"
                                      : fmt::format("there is no {} {}", kind, vnum.value));
  set_global(script.world, keeper_for(script.owner), "lastloaded", handle_of(script.world, made), 0);
  fire_by_chance(script.world, *made, TriggerType::load);
}

/// A creature or a container that is named, or else the monster's own hands, or the ground.
Destination destination_for(Script& script, Vnum vnum, std::string_view name) {
  const auto def = index_of(script.world).item(vnum);
  if (name.empty() && script.owner.kind() == OwnerKind::monster && def && !def->fixed)
    return script.owner.thing;
  if (Thing* creature = creature_in(script.world, script.here(), name)) return creature;
  Thing* container = item_near(script.world, script.owner, script.here(), name);
  return container != nullptr && is_a(*container, ItemType::container) ? Destination{container}
                                                                       : Destination{script.here()};
}

void load_an_item(Script& script, Vnum vnum, std::string_view arguments) {
  const Destination to = destination_for(script, vnum, dg::take_argument(arguments));
  Thing* item = load_item(script.world, vnum, to);
  if (item != nullptr && item->place()) expire_after(script.world, *item, kDroppedLifetime);
  const std::optional<BodyPlace> place = body_place_named(dg::take_argument(arguments));
  if (item != nullptr && place && item->holder() != nullptr && item->holder()->creature &&
      table_of(*item->item)->wear.has(place->slot))
    equip(script.world, *item, place->slot);
  announce_loaded(script, item, "item", vnum);
  if (item != nullptr && !item->gone && item->holder() != nullptr && item->holder()->is_player())
    note_find(script.world, *item->holder(), *item);
}

void load(Script& script, std::string_view arguments) {
  const std::string kind = dg::take_argument(arguments);
  const std::string number = dg::take_argument(arguments);
  const Vnum vnum{dg::to_int(number)};
  const bool is_monster = dg::abbreviates(kind, "mob");
  if (!dg::is_number(number) || (!is_monster && !dg::abbreviates(kind, "obj")))
    return script.complain("it can load a mob or an obj, by its number");
  if (!is_monster) return load_an_item(script, vnum, arguments);
  if (const Place room = arguments.empty() ? script.here() : take_room(script, arguments))
    announce_loaded(script, load_monster(script.world, vnum, room), "monster", vnum);
}

void purge_room(Script& script) {
  const Place room = script.here();
  for (const auto list : {people_in, items_in}) {
    for (Thing* thing : list(room)) {
      if (!thing->is_player() && thing != script.owner.thing) purge(script.world, *thing);
    }
  }
}

void purge_named(Script& script, std::string_view arguments) {
  const std::string name = dg::take_argument(arguments);
  if (name.empty()) return purge_room(script);
  Thing* thing = is_monsters_self(script.owner, name) ? script.owner.thing
                                                      : creature_in(script.world, script.here(), name);
  if (thing == nullptr) thing = item_near(script.world, script.owner, script.here(), name);
  if (thing == nullptr)
    return script.complain(name.starts_with(kIdMark)
                               ? "what it is to purge is gone"
                               : fmt::format("there is no {} to purge", in_quotes(name)));
  if (thing->is_player()) return script.complain("a player cannot be purged");
  purge(script.world, *thing);
}

void junk(Script& script, std::string_view arguments) {
  const std::string name = dg::take_argument(arguments);
  const std::vector<Thing*> held = script.owner.thing->contents();
  const bool takes_all = name == "all" || name.starts_with("all.");
  for (Thing* item : held) {
    if (name != "all" && !dg::is_called(takes_all ? name.substr(4) : name, aliases_of(*item))) continue;
    purge(script.world, *item);
    if (!takes_all) return;
  }
}

void do_at(Script& script, std::string_view arguments) {
  const Place room = take_room(script, arguments);
  if (!room) return;
  if (arguments.empty()) return script.complain("it does not say what to do there");
  Thing* monster = script.owner.kind() == OwnerKind::monster ? script.owner.thing : nullptr;
  if (monster != nullptr && is_barred(script.world, *monster, room))
    return script.complain("no monster goes into a house, or into or out of a closed zone");
  const Place before = monster != nullptr ? monster->place() : std::exchange(script.stage, room);
  narrate_news(script.world);
  if (monster != nullptr) relocate(script.world, *monster, room);
  carry_out(script, arguments);
  narrate_news(script.world);
  if (monster == nullptr) script.stage = before;
  if (monster != nullptr && is_about(*monster) && monster->place() == room)
    relocate(script.world, *monster, before);
}

/// A monster keeps its health, unless the number has a minus before it.
void transform(Script& script, std::string_view arguments) {
  World& world = script.world;
  Thing& thing = *script.owner.thing;
  const Vnum vnum{std::abs(within_growth(dg::to_int(arguments)))};
  const auto monster = thing.monster ? index_of(world).monster(vnum) : nullptr;
  const auto item = thing.item ? index_of(world).item(vnum) : nullptr;
  if (!dg::is_number(trimmed(arguments)) || (!monster && !item))
    return script.complain("there is nothing to become under " + in_quotes(arguments));
  pin_triggers(world, thing);
  narrate_news(world);
  if (item) {
    redefine(world, thing, item);
    if (table_of(*item)->timer > 0) set_timer(world, thing, table_of(*item)->timer);
    return;
  }
  shift_stat(world, thing, kVnumShift, table_of(*thing.monster)->vnum.value - vnum.value);
  redefine(world, thing, monster);
  note_transformed(world, thing);
  Body& body = world.ledger.edit_body(thing);
  if (arguments.starts_with('-'))
    body.health = body.base_health = std::max(bounded(monster->hp.roll(thing.place().level->combat_rng)), 1);
}

/// Sets the part of an exit that `field` names, apart from whether it is shut. False if there is no such
/// part.
bool change_exit(Script& script, MadeExit& exit, std::string_view field, std::string_view value) {
  if (dg::abbreviates(field, "description")) {
    exit.description = colored(value).chars;
  } else if (dg::abbreviates(field, "flags")) {
    const std::uint32_t bits = dg::read_bits(trimmed(value));
    exit.has_door = bits != 0;
    exit.pickproof = (bits & exit_bits::kPickproof) != 0;
    exit.hidden = (bits & exit_bits::kHidden) != 0;
  } else if (dg::abbreviates(field, "key")) {
    const auto key = index_of(script.world).item({dg::to_int(value)});
    exit.key = key ? key->key : "";
    exit.keyhole = !key && dg::to_int(value) >= 0;
  } else if (dg::abbreviates(field, "name")) {
    exit.keywords = colored(value).chars;
  } else if (dg::abbreviates(field, "room")) {
    const Index::Room* room = index_of(script.world).room({dg::to_int(value)});
    if (room == nullptr) script.complain("there is no room " + in_quotes(value));
    exit.zone = room != nullptr ? room->zone->id : "";
    exit.spot = room != nullptr ? room->def->id : "";
  } else {
    return false;
  }
  return true;
}

/// `door room direction field value`
void change_door(Script& script, std::string_view arguments) {
  const std::string number = dg::take_argument(arguments);
  const std::string side = dg::take_argument(arguments);
  const std::string field = dg::take_argument(arguments);
  const Place room = room_named(script.world, script.here(), number);
  const auto* name =
      std::ranges::find_if(kExitNames, [&](std::string_view exit) { return dg::abbreviates(side, exit); });
  if (!room || name == kExitNames.end())
    return script.complain(
        fmt::format("there is no room {}, or no direction {}", in_quotes(number), in_quotes(side)));

  const std::optional<MadeExit> before = exit_from(room, *name);
  MadeExit exit = before.value_or(MadeExit{.keyhole = true});
  const bool purges = dg::abbreviates(field, "purge");
  if (!purges && !change_exit(script, exit, field, arguments))
    return script.complain("an exit has no " + in_quotes(field));
  if (purges && before) set_side(script.world, room, *name, DoorState::open);
  if (purges ? before.has_value() : exit != before) {
    if (const Objection objection =
            remake_exit(script.world, room, *name, purges ? Boxed<MadeExit>{} : Boxed{exit}))
      return script.complain(objection->why);
  }
  if (!dg::abbreviates(field, "flags")) return;
  const std::uint32_t bits = dg::read_bits(trimmed(arguments));
  DoorState state = DoorState::open;
  if ((bits & exit_bits::kClosed) != 0)
    state = (bits & exit_bits::kLocked) != 0 ? DoorState::locked : DoorState::closed;
  set_side(script.world, room, *name, state);
}

/// An item moves itself, and a room what is named.
void move_items(Script& script, std::string_view arguments) {
  std::vector<Thing*> items{script.owner.thing};
  if (script.owner.kind() == OwnerKind::room) {
    const std::string name = dg::take_argument(arguments);
    items = name == "all" ? items_in(script.here())
                          : std::vector{item_near(script.world, script.owner, script.here(), name)};
  }
  if (std::ranges::count(items, nullptr) > 0) return script.complain("there is no such item to move");
  const Place to = take_room(script, arguments);
  if (!to) return;
  for (Thing* item : items) {
    if (const Objection objection = check_passage(script.world, *item, to))
      return script.complain(objection->why);
    let_fall(script.world, *item, to);
  }
}

void set_item_timer(Script& script, std::string_view hours) {
  if (hours.empty() || std::isdigit(static_cast<unsigned char>(hours.front())) == 0)
    return script.complain("a timer is a number of hours");
  set_timer(script.world, *script.owner.thing, std::min(dg::to_int(hours), 1'000'000));
}

void set_item_value(Script& script, std::string_view arguments) {
  const auto index = static_cast<std::size_t>(dg::to_number(dg::take_argument(arguments)));
  const Thing& item = *script.owner.thing;
  if (index >= Values{}.size() || !dg::is_number(trimmed(arguments)) || !item.item ||
      table_of(*item.item) == nullptr)
    return script.complain(R"("osetval" takes 0, 1, 2 or 3, and then a number)");
  set_value(script.world, *script.owner.thing, index, dg::to_int(arguments));
}

}  // namespace

std::vector<TriggerCommand> world_commands() {
  return {
      {"load", "mow", load},        {"purge", "mow", purge_named},  {"at", "mow", do_at},
      {"door", "mow", change_door}, {"transform", "mo", transform}, {"move", "ow", move_items},
      {"junk", "m", junk},          {"timer", "o", set_item_timer}, {"setval", "o", set_item_value},
  };
}

}  // namespace riffle::world::circle
