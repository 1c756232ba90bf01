#pragma once

#include "world/play/commands/command.hpp"

namespace riffle::world {

/// `builder` is null for the control socket, which may do anything.
Objection check_rights(const Thing* builder, std::string_view zone);
bool is_zone_builder(const Thing* player);
/// Null, with the order refused, if its first word names no character.
Thing* named_character(const Order& order);
std::string no_such_zone(const World& world, std::string_view name);

/// Asks the server to change a zone's file. The order is answered when it has.
void request_edit(const Order& order, EditRequest request);

}  // namespace riffle::world
