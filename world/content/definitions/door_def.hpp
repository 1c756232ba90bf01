#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "world/base/enum_names.hpp"
#include "world/content/definitions/references.hpp"

namespace riffle::world {

BOOST_DEFINE_FIXED_ENUM_CLASS(DoorState, std::uint8_t, open, closed, locked);

/// `door = true`, `door = "locked"`, or `door = { name = "gate", state = "locked", key = "iron_key" }`.
/// The loader gives the way back the same door, if it is in the same zone and says nothing of its own.
struct DoorDef {
  static constexpr std::string_view kUsualName = "door";

  SmallString name{kUsualName};         ///< A player is shown `door_name`.
  DoorState state = DoorState::closed;  ///< After a reset. Defaults to `locked` with a key.
  std::optional<DefinitionRef> key;
  SmallString keywords;
  bool keyhole = false;  ///< It can be picked, though there is no key.
  bool pickproof = false;
  bool hidden = false;  ///< While it is closed, its exit is not listed.
};

}  // namespace riffle::world
