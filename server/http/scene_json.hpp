#pragma once

#include <boost/json.hpp>

#include "world/engine/boundary/public_view.hpp"

// The bodies of the messages that only the page gets. docs/clients.md describes them.

namespace riffle::server::http {

/// Text and the names of colors by turns, so that the page has nothing to parse: `["plain text", "red",
/// "more"]`.
boost::json::array spans_of(const world::Text& text);

boost::json::object json_of(const world::Tiles& tiles);
boost::json::object json_of(const world::RoomGraph& graph);
boost::json::object json_of(const world::Panel& panel);
boost::json::object json_of(const world::ScriptPanel& panel);
boost::json::object json_of(const world::Moment& moment);
boost::json::object json_of(const world::PublicBoards& boards, const world::Text& greeting,
                            bool takes_guests);

}  // namespace riffle::server::http
