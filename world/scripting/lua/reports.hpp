#pragma once

#include <string>
#include <string_view>

#include "world/scripting/lua/handler.hpp"
#include "world/scripting/lua/occurrences.hpp"

// What builders are told of scripts. Players are told none of it.

namespace riffle::world {

/// To the log and to the builders who are on.
void report(World& world, std::string_view zone, const std::string& message);
/// The same, unless that handler has been reported in the last few seconds.
void report_of(World& world, Handler& handler, const std::string& message);

/// To the builders who trace that zone.
void trace(World& world, std::string_view zone, const std::string& line);
/// `heard: actor Ada, text "hello", in abbey:nave`
std::string described(const World& world, const Occurrence& occurrence, Place place);

}  // namespace riffle::world
