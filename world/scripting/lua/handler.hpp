#pragma once

#include <memory>
#include <optional>
#include <string>

#include "world/base/units.hpp"
#include "world/engine/state/handles.hpp"
#include "world/scripting/lua/script_events.hpp"

namespace riffle::world {

class ZoneScript;
struct Command;

/// What a handler is attached to.
struct Attachment {
  enum class Kind : std::uint8_t { monster, item, spell, place, cells, zone, world };

  Kind kind = Kind::world;
  /// A definition's key; `zone:name` for a place; `zone:glyph` for all the cells that show it; or a zone's
  /// id.
  std::string key;
};

/// A Lua function, and what sets it off.
struct Handler {
  enum class Kind : std::uint8_t { on, before, command, topic, timer, every };

  ZoneScript* script = nullptr;
  int function = 0;    ///< Its number in Lua's registry, which is also the order in which it was attached.
  std::string source;  ///< "abbey.lua:6"
  Attachment to;
  Kind kind = Kind::on;
  ScriptEvent event_kind = ScriptEvent::entered;
  std::string words;  ///< Of a command, folded; of a topic, in lower case; or a timer's name.
  std::shared_ptr<const Command> declared;  ///< The record of a command that was given as a table.
  std::string button;                       ///< The label of its button, if it has one.
  Ticks interval;

  Tick last_reported = kLongAgo;

  /// Whether it works out what one player is shown, and so may change nothing.
  [[nodiscard]] bool is_view() const {
    return kind == Kind::on && (event_kind == ScriptEvent::described || event_kind == ScriptEvent::prompted ||
                                event_kind == ScriptEvent::hearing);
  }
  /// Whether it runs by the clock while its zone is awake.
  [[nodiscard]] bool is_pulse() const {
    return kind == Kind::every || (kind == Kind::on && event_kind == ScriptEvent::hour);
  }
};

}  // namespace riffle::world
