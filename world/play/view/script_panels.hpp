#pragma once

#include <string_view>

#include "world/engine/state/world.hpp"

// The panels that scripts show on the page. They belong to a player's visit, so they outlast a link.

namespace riffle::world {

/// Whether the player's client draws panels. One whose link is down may come back with such a client.
bool can_show_panels(const Thing& player);
bool has_panel(const Thing& player, std::string_view id);
/// How many of the player's panels are from that zone's script.
int count_panels_of(const Thing& player, std::string_view zone);

/// Opens the panel, or replaces the one that has its id. If the player then has more than `limits.panels`,
/// the one of another zone's that has gone longest without a change is closed.
void open_panel(World& world, Thing& player, ScriptPanel panel);
void close_panel(World& world, Thing& player, std::string_view id);

/// Sends the changes since `last`, and brings that up to date.
void present_script_panels(World& world, Thing& player, std::vector<ScriptPanel>& last);

}  // namespace riffle::world
