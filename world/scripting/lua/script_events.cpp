#include "world/scripting/lua/script_events.hpp"

#include <fmt/format.h>

#include <vector>

#include "world/content/documents/diagnostic.hpp"
#include "world/scripting/sandbox/sandbox.hpp"

namespace riffle::world {

const std::array<ScriptEventFacts, kScriptEventCount>& all_script_events() {
  constexpr auto kYes = ScriptEventFacts::Before::can_refuse;
  constexpr auto kNo = ScriptEventFacts::Before::cannot;
  static constexpr std::array<ScriptEventFacts, kScriptEventCount> kEvents{{
      {"entered", kYes, "what is there",
       "A player came into `place`, `from` another, by the exit `name`. A zone hears only of those who come "
       "from outside it."},
      {"left", kYes, "what is there",
       "A player left `place` by the exit `name`. A zone hears only of those who leave it."},
      {"moved", kYes, "the monster", "Any creature went to `place`, `from` another."},
      {"met", kNo, "the monster", "A player and the monster `target` came within reach of each other."},
      {"created", kNo, "only the world",
       "A new character or a guest is about to see their first room, which waits until the handler has "
       "ended. If it is cut short or fails, it is undone, and runs again."},
      {"logged_in", kNo, "what is there", "A player came into the game."},
      {"logged_out", kNo, "what is there", "A player left it. Only their `name` is left to read."},
      {"renamed", kNo, "only zones and the world",
       "The character `uid`, who was called `text`, is now called `name`."},
      {"deleted", kNo, "only zones and the world",
       "The character `uid`, who was called `name`, is deleted, or was a guest and has left. A script that "
       "missed it hears when it next loads, with no `name`."},
      {"loaded", kNo, "only zones and the world",
       "This script has started, with the server or after a reload."},
      {"described", kNo, "what is described",
       "`actor` is about to be shown `item`, `target` or else `place`, as [`view`](views.md) has it. A place "
       "hears only of itself."},
      {"prompted", kNo, "nothing else",
       "`actor` is about to get a prompt, whose own fields come from `view`."},
      {"hearing", kNo, "nothing else", "`target` is about to hear `actor` say `text`, as `view` has it."},
      {"turn", kNo, "what the player wears", "A player took a turn, on either clock."},
      {"heard", kYes, "what is in earshot, or is carried by the speaker",
       "Someone said `text`, or asked `target` about it. No monster hears itself."},
      {"talked_to", kYes, "the monster", "Someone talked to `target`."},
      {"emoted", kYes, "what is in earshot", "Someone acted out `text`."},
      {"gestured", kYes, "what is in earshot", "Someone made the gesture `name`, perhaps at `target`."},
      {"followed", kYes, "the follower", "A creature began to follow `target`."},
      {"picked_up", kYes, "the item and its container", "Someone took `item`, perhaps out of `container`."},
      {"dropped", kYes, "the item", "Someone put `item` down."},
      {"deposited", kYes, "the item",
       "A script put `item`, which a player carried, in a vault, or sent it to someone. What is in it can "
       "refuse too."},
      {"put", kYes, "the item and the container", "Someone put `item` in `container`."},
      {"given", kYes, "the receiver and the item",
       "Someone gave `item` to `target`. A monster with such a handler takes gifts."},
      {"worn", kYes, "the item", "Someone put `item` on, or wielded it."},
      {"removed", kYes, "the item", "Someone took `item` off."},
      {"used", kYes, "the item",
       "Someone used `item`, perhaps on `target`. An item with such a handler can be used, and has "
       "`charges`."},
      {"bought", kYes, "the shopkeeper", "A player bought `amount` of the item `name` from `target`."},
      {"sold", kYes, "the shopkeeper", "A player sold `item` to `target`."},
      {"searched", kYes, "what is there", "Someone searched."},
      {"opened", kYes, "the container",
       "Someone opened the door across the exit `name`, or a `container` that has a lid."},
      {"closed", kYes, "the container", "Someone closed such a door or container."},
      {"locked", kYes, "the container", "Someone locked the door across the exit `name`, or `container`."},
      {"unlocked", kYes, "the container", "Someone unlocked such a door or container."},
      {"hit", kYes, "the attacker and its weapon",
       "A blow landed on `target` for `amount`. One that kills is `killed` instead. `before` comes ahead of "
       "any attack."},
      {"struck", kYes, "the target and what it wears", "The same blow, as the other side has it."},
      {"missed", kNo, "both sides", "A blow at `target` missed."},
      {"hurt", kNo, "the target", "`target` lost `amount` of health to anything at all, and lives."},
      {"killed", kYes, "the victim and the killer's weapon",
       "`target` died, perhaps by `actor`. A refusal leaves it with 1 health, and whatever the handler "
       "healed."},
      {"cast", kYes, "the spell and its target",
       "Someone cast the spell, or used the skill, `name`, perhaps on `target`."},
      {"rested", kYes, "what is there", "Someone sat down to rest."},
      {"afflicted", kNo, "the target", "`target` came under the condition `name`."},
      {"recovered", kNo, "the target", "It ended."},
      {"leveled", kNo, "what the player wears", "A player rose to the level `amount`."},
      {"chose_class", kYes, "what is there", "A player chose the class `name`."},
      {"quest_started", kNo, "the giver", "A player took up the quest `name`."},
      {"quest_finished", kNo, "what is there", "A player finished it."},
      {"won", kNo, "nothing else",
       "A player won the goal of the zone `name`, with the score `amount`. That zone hears it wherever they "
       "are."},
      {"lost", kNo, "nothing else", "Or lost it."},
      {"descended", kNo, "what the player wears", "A player of a run came down to the level `amount`."},
      {"card_kept", kNo, "the card", "A player kept the card `item`."},
      {"run_ended", kNo, "nothing else",
       "A player came out of a run of the zone `name`, with the score `amount`. That zone hears it."},
      {"spawned", kNo, "what came", "`target` or `item` came between resets."},
      {"reset", kNo, "all that is in the zone", "The zone was reset, or first opened."},
      {"dealt", kNo, "nothing else", "The zone's maze was dealt anew."},
      {"hour", kNo, "all that is in the zone",
       "The hour `amount` struck. Like `every`, it comes only while the zone is awake."},
  }};
  return kEvents;
}

ScriptEvent script_event_named(std::string_view name) {
  std::vector<std::string_view> names;
  for (const ScriptEventFacts& event_kind : all_script_events()) {
    if (event_kind.name == name) return static_cast<ScriptEvent>(names.size());
    names.push_back(event_kind.name);
  }
  throw ScriptError(fmt::format("there is no event {}{}", in_quotes(name), suggestion(name, names)));
}

}  // namespace riffle::world
