#pragma once

#include "world/engine/rules/consequences.hpp"
#include "world/scripting/effects/source.hpp"

// Commands that come from the place and from the things at hand.

namespace riffle::world {

/// The bearers whose commands `actor` could give: what they carry, what is at hand, the place, the zone.
std::vector<Source> sources_at_hand(const Thing& actor);
/// How far the words that were typed are this effect's `command`.
Offer offer_of(const Source& source, const EffectDef& effect, const std::vector<std::string>& typed);

}  // namespace riffle::world
