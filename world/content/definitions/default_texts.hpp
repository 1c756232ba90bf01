#pragma once

#include <string>
#include <string_view>

#include "world/content/definitions/door_def.hpp"
#include "world/language/wording.hpp"

// What the loader calls things that a zone leaves unnamed. A zone is read before its game's language is
// known, so its definitions hold the English, and these functions give the game's own words when it is shown.

namespace riffle::world {

inline constexpr std::string_view kTeleporterName = "a teleporter";
inline constexpr std::string_view kTeleporterMessage = "A teleporter snatches you away!";
inline constexpr std::string_view kTeleporterMessageToOthers = "$name vanishes into a teleporter.";

inline std::string door_name(const DoorDef& door) {
  return door.name == DoorDef::kUsualName ? worded<"door.usual_name", "door">() : door.name.str();
}

inline std::string shown_item_name(const std::string& name) {
  return name == kTeleporterName ? worded<"teleporter.name", "a teleporter">() : name;
}

/// The message of an effect. `$name` is still to be filled in.
inline std::string shown_message(const std::string& message) {
  if (message == kTeleporterMessage)
    return worded<"teleporter.takes_you", "A teleporter snatches you away!">();
  if (message == kTeleporterMessageToOthers)
    return worded<"teleporter.takes_another", "{name} vanishes into a teleporter.">("$name");
  return message;
}

}  // namespace riffle::world
