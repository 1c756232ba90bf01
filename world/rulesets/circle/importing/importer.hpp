#pragma once

#include <functional>
#include <optional>
#include <string>

#include "world/tools/importing/importing.hpp"

namespace riffle::world {

/// Gives the bytes of a file such as `wld/index` or `../misc/socials`, from the world's folder, or nothing if
/// there is none.
using ReadWorldFile = std::function<std::optional<std::string>(const std::string& path)>;

/// A CircleMUD 3.1 or tbaMUD world. `folder` is only for messages. With no `encoding`, it goes by the bytes.
Imported import_circle(const std::string& folder, const ReadWorldFile& read,
                       const std::string& encoding = {});

}  // namespace riffle::world
