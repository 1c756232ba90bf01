#pragma once

#include "world/content/loading/loader.hpp"

// `[messages]` and `[translations]` can replace a text of a pack's zone, by an id such as
// `crafting.items.blade.name`. That is how a pack's things come in the game's language.

namespace riffle::world {

/// Whether the id, if it is no message's, has the shape of a path into a zone of a pack.
bool is_path_into_a_pack(std::string_view id, const std::vector<ParsedZone>& files);

/// Reads each zone that has such texts again, with them in place. A mistake is added to the file that gives
/// the text, also if it is in a language that the game does not speak.
void reword_zones(std::vector<ParsedZone>& files);

}  // namespace riffle::world
