#pragma once

// What scripts hear that happens in no place: that they have started, and that a character is renamed or
// gone.
//
// A script may be absent when a character goes: its pack is removed, or a crash takes a guest. So the uids
// that it has read are saved, and each start is followed by a roll call of them.

#include "world/scripting/lua/zone_script.hpp"

namespace riffle::world {

class Scripts;

/// The script has learned this player's uid, and may keep it.
void note_acquaintance(World& world, const ZoneScript& script, const Thing& player);

/// For a script that has just started.
void queue_first_jobs(const World& world, ZoneScript& script);
/// Goes on from after that uid, until it finds one who is gone or has done enough for one step.
void call_roll(World& world, const CommandSet& commands, ZoneScript& script, const std::string& last_uid);

void tell_scripts(World& world, const CommandSet& commands, const Scripts& scripts,
                  const CharacterRenamed& renamed);
void tell_scripts(World& world, const CommandSet& commands, const Scripts& scripts,
                  const CharacterGone& gone);

}  // namespace riffle::world
