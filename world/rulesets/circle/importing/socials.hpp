#pragma once

#include "world/rulesets/circle/importing/scribe.hpp"
#include "world/rulesets/circle/importing/source.hpp"

namespace riffle::world::circle_import {

/// A section of a zone file for each social in `../misc`.
std::vector<std::string> import_socials(const Source& source, const Scribe& scribe, Remarks& remarks);

}  // namespace riffle::world::circle_import
