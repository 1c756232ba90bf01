#pragma once

#include <string_view>
#include <vector>
#include "world/play/commands/command.hpp"
#include "world/space/layout/path_search.hpp"

// A search that may take more than one tick's budget. A command whose search is unfinished returns
// `unfinished()`, and is given again in a later tick, when the search goes on from where it was.

namespace riffle::world {

/// The player's search for `purpose`: the one that is under way, or else a new one. It starts again if they
/// have moved, or the walls have.
LongSearch& search_for(const Call& call, std::string_view purpose,
                       PathSearch::Keeps keeps = PathSearch::Keeps::whole_path);

/// Goes on with it for as long as the player's budget lasts. `query.most_spots` does not apply.
PathSearch::Outcome go_on_searching(const Call& call, LongSearch& search, PathQuery query);

}  // namespace riffle::world
