#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "world/base/boxed.hpp"
#include "world/engine/rules/actions.hpp"
#include "world/engine/state/script_states.hpp"
#include "world/play/commands/dialect.hpp"
#include "world/scripting/lua/handler.hpp"
#include "world/scripting/lua/journal.hpp"
struct lua_State;

namespace riffle::world {

class CommandSet;
struct CreationProgress;

/// One run of one handler, from when it is set off until it ends, over any number of waits. All that a script
/// does is done through one, which is how every operation knows its zone.
struct HandlerRun {
  /// A table that was read from `vars` or written to them. It is written back if the handler changes it.
  struct OpenTable {
    ScriptStateOwner owner;
    std::string name;
    int table = 0;     ///< In Lua's registry.
    std::string json;  ///< As it last was.
  };

  World& world;
  const CommandSet& commands;
  Handler& handler;
  std::optional<LevelKey> level;  ///< Where it happens. `zone` and `room` mean those of this instance.
  ThingId actor;

  Journal journal;
  std::vector<OpenTable> open_tables;
  std::vector<std::function<void()>>
      afterwards;  ///< What cannot be undone waits for the handler to end or wait.

  lua_State* thread = nullptr;
  int thread_number = 0;  ///< In Lua's registry.
  Ticks wait;
  bool has_waited = false;
  Objection wall_before_wait;  ///< That it was behind at a wait. The guest or the run may be gone by now.
  std::optional<Question>
      question;  ///< If it has one when it yields, it waits for the answer and not the clock.
  ThingId asked;
  ThingId answered_by;                   ///< Whose answer it is going on from.
  Boxed<Intent> intent;                  ///< Of a command: what `e:proceed()` carries out.
  CreationProgress* creation = nullptr;  ///< Of `created`. It outlives the run.

  [[nodiscard]] InstanceId instance() const { return level ? level->instance : InstanceId{}; }
};

}  // namespace riffle::world
