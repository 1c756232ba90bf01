#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "world/content/definitions/world_defs.hpp"
#include "world/engine/boundary/settings.hpp"
#include "world/language/lookup.hpp"
#include "world/scripting/lua/jobs.hpp"
#include "world/scripting/sandbox/sandbox.hpp"

namespace riffle::world {

/// An exit that a script has said it will link.
struct ReservedExit {
  std::string room;  ///< `zone:room`
  std::string name;  ///< Folded.
};

/// One zone's Lua file, loaded: a state of its own, so that no other zone can reach its functions.
class ZoneScript {
 public:
  ZoneScript(std::shared_ptr<const WorldDefs> zones, std::string zone_id, const GameSettings& settings);

  static ZoneScript& of(lua_State* thread) { return **static_cast<ZoneScript**>(lua_getextraspace(thread)); }

  /// Runs the file, which attaches the handlers. It does the same each time, and cannot reach the world.
  Sandbox::Outcome load();
  /// Pushes what a module returns. It is run once for each zone. Throws `ScriptError`.
  void require(lua_State* thread, const std::string& name);
  /// A script that asks this while it loads is started afresh when the answer changes.
  bool has_pack(std::string_view name);
  /// The game's. A script that asks this is started afresh when the answer changes.
  const PlaceRef& home();
  /// Throws `ScriptError` unless some handler is for a timer of that name.
  void check_timer(std::string_view name) const;
  /// Whether the zone, its file, the modules that it took and their options are the same in `other`.
  [[nodiscard]] bool is_same_in(const WorldDefs& other, const GameSettings& settings) const;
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
  /// The pack of the file whose code is calling.
  [[nodiscard]] const std::string& pack_of_caller(lua_State* thread) const;

  std::set<std::string> packs_asked_about_;
  PlaceRef home_;
  bool has_asked_for_home_ = false;
  DefinitionsById<Script> files_;  ///< The sandbox points into these.
  std::vector<std::pair<lua_State*, int>> spare_threads_;

 public:
  Sandbox sandbox;
  std::deque<Handler> handlers;
  std::vector<ReservedExit> reserved_exits;
  Jobs jobs;
  std::map<std::uint64_t, std::unique_ptr<HandlerRun>> asking_runs;  ///< By the numbers of their questions.
  Rng dice;                                                          ///< For handlers that run in no level.
  HandlerRun* run = nullptr;  ///< The innermost that is running. Null while the file loads.
  std::uint64_t handles_made = 0;
  MessagesRead messages_read;  ///< As the file loaded.
};

/// `abbey.lua`, or for a pack's file `market/auctions.lua`.
std::string short_name_of(const Script& script);

}  // namespace riffle::world
