#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/engine/state/world.hpp"

// Who is on the channels that scripts make, and what those are called.

namespace riffle::world {

/// How many lines a player's history, or a channel's, keeps.
inline constexpr std::size_t kRemembered = 30;

/// Null if there is none.
const ScriptChannel* find_channel(const World& world, std::string_view key);
std::string_view name_in_channel_key(std::string_view key);
/// Its title, or else its name.
std::string shown_name_of_channel(const World& world, std::string_view key);
int count_channels_of(const World& world, std::string_view zone);

inline bool is_on_channel(const Thing& player, std::string_view key) {
  return record_of(player).channels.contains(key);
}
/// In the order of their ids.
std::vector<Thing*> members_in_game(const World& world, const ScriptChannel& channel);

// If there is no such channel, these two make it, and it counts against `zone`.
void join_channel(World& world, const std::string& key, const std::string& zone, Thing& player);
void set_channel_title(World& world, const std::string& key, const std::string& zone, std::string title);

/// The player can still report what was said there, until they leave the game.
void leave_channel(World& world, const std::string& key, Thing& player);
/// Forgets a channel that has no member and no title. That loses its history, so it is a step of its own.
void drop_channel_if_unused(World& world, std::string_view key);
/// Does nothing if there is no such channel.
void add_to_history(World& world, std::string_view key, Remark remark);
/// Up to the remark of that number, and with it.
void forget_history_up_to(World& world, std::string_view key, std::uint64_t last);

/// For a character who is being destroyed.
void strike_from_channels(World& world, const Thing& player);
/// For a world that has just been restored.
void index_channels(World& world);
/// The history of the channels that the player is on, and the end of those that they have been taken off.
std::vector<Remark> channel_lines_to_report(const World& world, const Thing& player);
void undo_channel_change(World& world, const change::Channel& change);

}  // namespace riffle::world
