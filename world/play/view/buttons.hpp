#pragma once

#include <vector>

#include "world/engine/state/world.hpp"

// The commands that suit a thing, the likeliest first. They promise nothing: the rules may still refuse them.

namespace riffle::world {

std::vector<Button> buttons_for_carried(const World& world, const Thing& player, const Thing& item);
/// For what is in sight.
std::vector<Button> buttons_for_seen(const World& world, const Thing& player, const Thing& thing);
std::vector<Button> buttons_for_player(const Thing& player, const Thing& other);

/// Gives the command of that name. Its label is the command's word, unless it has one of its own.
Button button_for(std::string_view command, std::string_view args, std::string label = {});
/// Takes out those whose commands the game has removed.
void drop_removed_commands(std::vector<Button>& buttons);

/// Those beside the player who keep a shop that is open, by the engine's own rules.
std::vector<Thing*> open_shops_by(const World& world, const Thing& player);
/// For one who is down to half their health, the use of something that they know to heal.
std::optional<Button> remedy_for(const World& world, const Thing& player);
/// Those whose groups the player could join now.
std::vector<const Thing*> hosts_inviting(const World& world, const Thing& player);

}  // namespace riffle::world
