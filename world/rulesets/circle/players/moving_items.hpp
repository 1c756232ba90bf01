#pragma once

#include "world/rulesets/circle/players/move.hpp"

// Each item that was read goes through one of the functions here, which enter it in the report.

namespace riffle::world::circle_import {

/// Makes the items, with their bags filled, in the order in which the old game listed them. They are nowhere
/// yet.
std::vector<Thing*> make_items(Move& move, const std::vector<OldItem>& items, std::string_view whose);
/// Has the player wear and carry them, whatever they weigh and however many they are.
void give_items(Move& move, const std::vector<OldItem>& items, Thing& player);
inline constexpr const char* kOwnerStays = "the owner was not moved in this run";
void leave_items(Move& move, const std::vector<OldItem>& items, const std::string& reason,
                 std::string_view whose);

/// Those in the piles among the items, and in their bags.
Gold coins_among(const World& world, const std::vector<OldItem>& items);

}  // namespace riffle::world::circle_import
