#pragma once

#include <string_view>

#include "world/engine/state/world.hpp"

namespace riffle::world {

inline bool is_listening(const Thing& thing) { return is_online(thing) && connection_of(thing).is_up; }

/// Has the player presented with whatever is new, at the end of the command or of the tick.
void mark_for_presenting(World& world, Thing& player);
void redraw_for_spectators(World& world, const Thing& runner);
/// Those who watch the player's run do not get it.
void send_privately(World& world, Thing& player, Notice notice);
/// The player is not shown it. Whatever they are sent goes to their snoopers without this.
void show_to_snoopers(World& world, const Thing& player, const Notice& notice);
/// Sends a notice that may wait that long for something else to be shown with.
void send_within(World& world, Thing& player, Notice notice, Ticks wait);
/// For those who watch the player's run from a link.
void keep_for_broadcast(const Thing& runner, const Prose& line);
/// Among hundreds of players it waits, up to a second, for the next thing that they are told. That saves a
/// prompt and a write for each step that anyone takes.
void send_small_news(World& world, Thing& player, const Prose& news);
// These three do nothing for a monster, or for a player with no link.
void send(World& world, Thing& player, Notice notice);
void tell(World& world, Thing& player, Text text);
void tell(World& world, ThingId player, Text text);
/// A screenful at a time, for a client that reports its height. Those who watch the player's run do not get
/// it.
void tell_pages(World& world, Thing& player, std::vector<Text> lines);
void tell_everyone(World& world, const Text& text, Role from_role = Role::player);
void tell_builders_of(World& world, std::string_view zone, const Text& text);
/// Has the server forget words that no command took. `player` is null for the console.
void note_untaken(World& world, const Thing* player, std::string_view words);
/// Ends an order.
void answer(World& world, const Asker& asker, bool ok, std::vector<std::string> lines);

/// A builder's text, with `$name` filled in so that it cannot be read as colors.
Text personalized(std::string_view markup, std::string_view name);

}  // namespace riffle::world
