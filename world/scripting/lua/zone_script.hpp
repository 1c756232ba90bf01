#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "world/content/definitions/world_defs.hpp"
#include "world/engine/boundary/settings.hpp"
#include "world/scripting/lua/jobs.hpp"
#include "world/scripting/sandbox/sandbox.hpp"

namespace riffle::world {

/// One zone's Lua file, loaded: a state of its own, so that no other zone can reach its functions.
class ZoneScript {
 public:
  ZoneScript(std::shared_ptr<const WorldDefs> zones, std::string zone_id, const ScriptLimits& bounds);

  static ZoneScript& of(lua_State* thread) { return **static_cast<ZoneScript**>(lua_getextraspace(thread)); }

  /// Runs the file, which attaches the handlers. It does the same each time, and cannot reach the world.
  Sandbox::Outcome load();
  /// Pushes what a module returns. It is run once for each zone. Throws `ScriptError`.
  void require(lua_State* thread, const std::string& name);
  /// Throws `ScriptError` unless some handler is for a timer of that name.
  void check_timer(std::string_view name) const;
  /// Whether the zone, its file and the modules that it took are the same in `other`.
  [[nodiscard]] bool is_same_in(const WorldDefs& other) const;
  [[nodiscard]] const DefinitionsById<Script>& files() const { return files_; }

  /// Gives the run a thread with nothing on its stack.
  void lend_thread(HandlerRun& borrower);
  /// Frees all that the run holds in Lua.
  void take_back(HandlerRun& borrower, bool is_thread_sound);

  const std::string zone;
  const ScriptLimits limits;
  std::shared_ptr<const WorldDefs> defs;
  const bool is_confined;
  const bool is_closed;

 private:
  DefinitionsById<Script> files_;  ///< The sandbox points into these.
  std::vector<std::pair<lua_State*, int>> spare_threads_;

 public:
  Sandbox sandbox;
  std::deque<Handler> handlers;
  Jobs jobs;
  std::map<std::uint64_t, std::unique_ptr<HandlerRun>> asking_runs;  ///< By the numbers of their questions.
  Rng dice;                                                          ///< For handlers that run in no level.
  HandlerRun* run = nullptr;  ///< The innermost that is running. Null while the file loads.
  std::uint64_t handles_made = 0;
};

/// `abbey.lua`
std::string short_name_of(const Script& script);

}  // namespace riffle::world
