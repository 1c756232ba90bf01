#pragma once

#include "world/rulesets/circle/importing/scribe.hpp"
#include "world/rulesets/circle/importing/source.hpp"

namespace riffle::world::circle_import {

struct ImportedTitles {
  std::string toml;    ///< For the end of rules.toml.
  std::string report;  ///< Where they came from.
};

/// Those of the game's own `src/class.c`, and ours for each class of which that says nothing.
ImportedTitles import_titles(const Source& source, const Scribe& scribe);

}  // namespace riffle::world::circle_import
