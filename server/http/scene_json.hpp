#pragma once

#include <string>

#include "world/engine/boundary/public_view.hpp"

// The bodies of the messages that only the page gets. docs/clients.md describes them.

namespace riffle::server::http {

/// Text and the names of colors by turns, so that the page has nothing to parse: `["plain text", "red",
/// "more"]`.
std::string spans_of(const world::Text& text);

std::string json_of(const world::Tiles& tiles);
std::string json_of(const world::RoomGraph& graph);
std::string json_of(const world::Panel& panel);
std::string json_of(const world::Moment& moment);
std::string json_of(const world::PublicBoards& boards, const world::Text& greeting, bool takes_guests);

}  // namespace riffle::server::http
