#pragma once

#include "world/rulesets/circle/importing/realm.hpp"
#include "world/rulesets/circle/importing/source.hpp"

namespace riffle::world::circle_import {

/// Forks with the guild patch name their guildmasters in `gld` files. Each of those becomes a trainer.
void read_guilds(const Source& source, Realm& realm, Remarks& remarks);

}  // namespace riffle::world::circle_import
