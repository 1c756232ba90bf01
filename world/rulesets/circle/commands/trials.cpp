// For builders: seeing what triggers a thing has, and setting one off by hand.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/pulses.hpp"
#include "world/rulesets/circle/mechanics/walking.hpp"
#include "world/rulesets/circle/triggers/running.hpp"

namespace riffle::world::circle {
namespace {

std::string described(const TriggerDef& trigger) {
  std::vector<std::string> types;
  for (const TriggerType type : trigger.types()) types.emplace_back(enum_name(type));
  return fmt::format("{} {} ({}; {}:{})", trigger.vnum.value, trigger.name, fmt::join(types, ", "),
                     trigger.file, trigger.first_line);
}

Result list_triggers(const Call& call) {
  std::vector<Owner> owners{call.actor.place()};
  for (Thing* thing : things_within_reach(call.actor)) owners.emplace_back(*thing);
  std::string text;
  for (const Owner& owner : owners) {
    for (const Vnum vnum : owner.triggers()) {
      const TriggerDef* trigger = index_of(call.world).trigger(vnum);
      if (trigger == nullptr) continue;
      text += fmt::format("{}{}: {}{}", text.empty() ? "" : "\n",
                          owner.thing != nullptr ? name_of(*owner.thing) : "this room", described(*trigger),
                          is_busy(call.world, owner, vnum) ? ", waiting" : "");
    }
  }
  return call.reply(text.empty() ? "Nothing here has a trigger." : text);
}

/// The first definition of that kind that has the trigger, or else the first of the trigger's own zone.
template <class Definitions>
Vnum first_bearer(const World& world, Vnum trigger, Definitions ZoneDef::* kind) {
  const auto has_it = [&](const auto& entry) {
    return table_of(*entry.second) != nullptr &&
           std::ranges::count(table_of(*entry.second)->triggers, trigger) > 0;
  };
  for (const ZoneDef* zone : index_of(world).zones) {
    if (const auto found = std::ranges::find_if(zone->*kind, has_it); found != (zone->*kind).end())
      return table_of(*found->second)->vnum;
  }
  Vnum nearest = kNoVnum;
  for (const ZoneDef* zone : index_of(world).zones) {
    if ((zone->*kind).empty() || table_of(*(zone->*kind).begin()->second) == nullptr) continue;
    nearest = table_of(*(zone->*kind).begin()->second)->vnum;
    if (table_of(*zone)->last >= trigger) break;
  }
  return nearest;
}

/// One in the world that has it, or else one that is loaded here for the purpose.
std::optional<Owner> owner_for(const Call& call, const TriggerDef& trigger) {
  World& world = call.world;
  if (trigger.made_for == OwnerKind::room) {
    for (const Index::Room& room : index_of(world).rooms) {
      if (std::ranges::count(table_of(*room.def)->triggers, trigger.vnum) > 0)
        return room_at(world, room.vnum);
    }
    return call.actor.place();
  }
  const bool is_for_a_monster = trigger.made_for == OwnerKind::monster;
  for (Thing* thing : is_for_a_monster ? world.things.all() : std::vector<Thing*>{}) {
    if (thing->monster && is_about(*thing) && Owner{*thing}.has_trigger(trigger.vnum) &&
        !is_busy(world, *thing, trigger.vnum))
      return *thing;
  }
  Thing* made =
      is_for_a_monster
          ? load_monster(world, first_bearer(world, trigger.vnum, &ZoneDef::monsters), call.actor.place())
          : load_item(world, first_bearer(world, trigger.vnum, &ZoneDef::items), &call.actor);
  return made != nullptr ? std::optional<Owner>{*made} : std::nullopt;
}

/// What the game would have told it, with the builder as the actor.
Occasion occasion_for(const Call& call, const TriggerDef& trigger, std::string_view words) {
  const std::vector<Thing*> pack = pack_of(call.actor);
  const std::string said = dg::defused(words.empty() ? trigger.words.view() : words);
  return {.actor = &call.actor,
          .victim = &call.actor,
          .object = pack.empty() ? nullptr : pack.back(),
          .words = {{"cmd", dg::defused(trigger.words)},
                    {"arg", dg::defused(words)},
                    {"speech", said},
                    {"direction", "north"},
                    {"amount", std::to_string(trigger.number)}}};
}

Result set_off(const Call& call) {
  if (call.args.empty()) return list_triggers(call);
  const auto [number, words] = first_word(call.args);
  const TriggerDef* trigger =
      dg::is_number(number) ? index_of(call.world).trigger({dg::to_int(number)}) : nullptr;
  if (trigger == nullptr) return refused("There is no trigger of that number.");
  const std::optional<Owner> owner = owner_for(call, *trigger);
  if (!owner || !is_circle(owner->place())) return refused("There is nothing to attach it to.");
  if (is_busy(call.world, *owner, trigger->vnum)) return refused("It is still waiting to go on.");

  if (!owner->has_trigger(trigger->vnum)) attach(call.world, *owner, trigger->vnum);
  if (owner->place() != call.actor.place()) transport(call.world, call.actor, owner->place());
  call.reply(fmt::format("In room {} you set off {}.", vnum_of(owner->place()).value, described(*trigger)));
  pulses_of(call.world).last_complaints.erase(trigger->vnum);
  as_one_chain(call.world, [&, words = words] {
    run_trigger(call.world, *owner, *trigger, occasion_for(call, *trigger, words));
  });
  return done();
}

}  // namespace

std::vector<Command> trial_commands() {
  return {
      {.name = "trigger",
       .role = Role::builder,
       .usage = "trigger [NUMBER [WORDS]]",
       .help =
           "List the triggers at hand. With a number, go to what has that one and set it off, as its actor.",
       .run = set_off}};
}

}  // namespace riffle::world::circle
