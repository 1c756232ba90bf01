#pragma once

#include "world/content/definitions/effect_def.hpp"
#include "world/content/documents/document.hpp"

namespace riffle::world {

/// Of an effect that has been read from `node`, all but `twin`. Saves hold these hashes, so they are taken
/// from the file's own keys and values, and owe nothing to how the code keeps them.
Digest digest_of(const Node& node, const EffectDef& effect);

}  // namespace riffle::world
