#pragma once

#include "world/scripting/lua/script_call.hpp"

// The words of players that a script delivers, under the same walls as the game's own speech.

namespace riffle::world {

/// `channel:send(author, text)`
int send_on_channel(ScriptCall& call);
/// `channel:announce(text)`
int announce_to_channel(ScriptCall& call);
/// `creature:may_emote(deed)`
int ask_to_emote(ScriptCall& call);
/// `creature:address(words, lines)`
int address_listeners(ScriptCall& call);

}  // namespace riffle::world
