#pragma once

#include "world/content/definitions/ruleset.hpp"

namespace riffle::world::circle {

/// The game of CircleMUD and tbaMUD, which docs/circle.md describes.
const Ruleset& ruleset();

// Its parts, each from the folder that has to do with it.
const ZoneFormat& zone_format();
const Traits& traits();
const Mechanics& mechanics();
const SavedParts& saved_parts();
const Presentation& presentation();
const Dialect& dialect();
std::unique_ptr<Listener> make_listener();

}  // namespace riffle::world::circle
