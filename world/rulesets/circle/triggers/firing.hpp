#pragma once

// Which triggers each happening sets off, and what their answers mean.

#include "world/rulesets/circle/mechanics/spells.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/triggers/running.hpp"

namespace riffle::world::circle {

// Each of these three gives what the trigger returned, or nothing if none ran.
/// The first of the owner's that answers the cue and is not busy.
std::optional<int> fire_first(World& world, const Owner& owner, TriggerType type,
                              const Occasion& occasion = {});
/// The same, where each one's number is its chance in percent.
std::optional<int> fire_by_chance(World& world, const Owner& owner, TriggerType type,
                                  const Occasion& occasion = {});
std::optional<int> fire_each(World& world, const Owner& owner, TriggerType type);

/// `random` or `time`, for all that is in the zone.
void fire_throughout(World& world, Level& level, TriggerType type);
/// The same, for those with a global trigger in the zones that have nobody in them.
void fire_in_empty_zones(World& world, TriggerType type);

/// Whether any command trigger near the actor would be tried.
bool has_command_trigger_for(const World& world, const Thing& actor, std::string_view line);
/// Whether one of those is made for that word. One for `*` is not, nor one for only the first letter or two
/// of a longer word.
bool has_command_trigger_named(const World& world, const Thing& actor, std::string_view word);
/// Returns whether one took the command.
bool fire_on_command(World& world, Thing& actor, std::string_view line);
void fire_on_speech(World& world, Thing& speaker, std::string_view speech);
/// A monster's act triggers, for a line that it would read.
void overhear(World& world, Thing& monster, std::string_view pattern, const Act& act);
/// The same for all in the room. Such triggers look for tbaMUD's wording, which no player is shown.
void overhear_all(World& world, Place room, std::string_view pattern, Thing& actor, Thing* item = nullptr);
/// If it has none, nothing there is overheard.
bool has_scripted_monster(Place room);
void fire_on_bribe(World& world, Thing& monster, Thing& actor, Gold amount);
void fire_on_wounds(World& world, Thing& monster);
/// Nothing, if the blow is not to land at all.
std::optional<int> damage_after_triggers(World& world, Thing& attacker, Thing& victim, int amount,
                                         const Means& means);

// Each of these is false if a trigger has refused it.
bool lets_leave(World& world, Thing& mover, const Way& way);
bool lets_enter(World& world, Thing& mover, std::string_view came_from);
/// By the monsters of the room, and by those that remember the mover or are remembered.
/// After a step across a grid, those who were in the room of `last_cell` have greeted it already.
bool is_greeted(World& world, Thing& mover, std::string_view came_from, Place last_cell = {});
bool lets_handle_door(World& world, Thing& actor, std::string_view verb, std::string_view direction);
bool lets_drop(World& world, Thing& item, Thing& actor);
bool lets_give(World& world, Thing& item, Thing& giver, Thing& receiver);
bool lets_wear(World& world, Thing& item, Thing& wearer);
bool lets_consume(World& world, Thing& item, Thing& actor, std::string_view verb);
bool lets_cast(World& world, const Casting& casting);

}  // namespace riffle::world::circle
