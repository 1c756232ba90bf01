#pragma once

#include <functional>

#include "world/importing/circle_text.hpp"

namespace riffle::world::circle_import {

/// What the writing of one record needs to know.
struct Translation {
  Realm& realm;
  const Scribe& scribe;
  /// The literal that names an object from the zone being written. Nothing if there is no such object.
  std::function<std::optional<std::string>(Vnum)> item_name;
};

std::string item_as_toml(const Translation& to, Vnum vnum, const Object& object);
std::string monster_as_toml(const Translation& to, Vnum vnum, const Mob& mob,
                            const std::vector<const Shop*>& shops);

}  // namespace riffle::world::circle_import
