#pragma once

#include "world/content/loading/loader.hpp"

namespace riffle::world {

/// Lays the words of all the files over those of the language that they name. Each mistake is added to the
/// diagnostics of its file.
std::shared_ptr<const Language> gather_language(std::vector<ParsedZone>& files, const Ruleset& ruleset);

}  // namespace riffle::world
