#pragma once

#include "world/importing/circle/scribe.hpp"
#include "world/importing/circle/source.hpp"

namespace riffle::world::circle_import {

/// A section of a zone file for each social in `../misc`.
std::vector<std::string> import_socials(const Source& source, const Scribe& scribe, Remarks& remarks);

}  // namespace riffle::world::circle_import
