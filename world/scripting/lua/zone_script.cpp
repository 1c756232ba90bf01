#include "world/scripting/lua/zone_script.hpp"

#include <fmt/format.h>

#include "world/base/work.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/engine/rules/homes.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/scripting/lua/handles.hpp"
#include "world/scripting/lua/own_modules.hpp"
#include "world/scripting/lua/pack_scripts.hpp"

namespace riffle::world {
namespace {

/// A file may fill big tables as it loads.
constexpr int kHandlersInALoad = 5;
constexpr const char* kModules = "modules";

}  // namespace

std::string short_name_of(const Script& script) {
  const std::string name = script.file.substr(script.file.rfind('/') + 1);
  return script.pack.empty() ? name : fmt::format("{}/{}", script.pack, name);
}

ZoneScript::ZoneScript(std::shared_ptr<const WorldDefs> zones, std::string zone_id,
                       const GameSettings& settings)
    : zone(std::move(zone_id)),
      limits(settings.scripts),
      defs(std::move(zones)),
      is_confined(defs->scripts.at(zone)->is_confined()),
      is_closed(world::is_closed(*defs, zone)),
      home_(home_of(*defs, settings)),
      sandbox(static_cast<std::size_t>(limits.memory_kib) * 1024) {
  lua_State* state = sandbox.state();
  *static_cast<ZoneScript**>(lua_getextraspace(state)) = this;
  lua_newtable(state);
  lua_setfield(state, LUA_REGISTRYINDEX, kModules);
  // For walking vars, whatever the script does to its globals.
  lua_getglobal(state, "pairs");
  lua_setfield(state, LUA_REGISTRYINDEX, "pairs");
  open_handles(*this);
  if (const PackDef* pack = find_in(defs->packs, defs->scripts.at(zone)->pack)) {
    push_options(state, *pack);
    lua_setglobal(state, "options");
  }
}

Sandbox::Outcome ZoneScript::load() {
  const Script& script = *files_.emplace(zone, defs->scripts.at(zone)).first->second;
  lua_State* thread = lua_newthread(sandbox.state());
  Sandbox::Outcome outcome{.kind = Sandbox::Outcome::Kind::failed};
  if (std::optional<std::string> error = sandbox.compile(thread, short_name_of(script), script.text)) {
    outcome.error = *std::move(error);
  } else {
    Rng fixed{derive(Seed{}, zone)};
    const std::int64_t instructions = std::int64_t{limits.instructions} * kHandlersInALoad;
    outcome = sandbox.resume(thread, 0, {instructions, Work{kMostGold}, &fixed});
  }
  lua_pop(sandbox.state(), 1);

  sandbox.collect();
  if (sandbox.is_overgrown() && outcome.error.empty())
    outcome = {.kind = Sandbox::Outcome::Kind::failed,
               .error = fmt::format("this script keeps more than {} KiB (limits.script_memory_kib)",
                                    limits.memory_kib)};
  return outcome;
}

const std::string& ZoneScript::pack_of_caller(lua_State* thread) const {
  lua_Debug frame{};
  for (int level = 1; lua_getstack(thread, level, &frame) != 0; ++level) {
    lua_getinfo(thread, "S", &frame);
    for (const auto& [name, file] : files_) {
      if ("@" + short_name_of(*file) == frame.source) return file->pack;
    }
  }
  return files_.at(zone)->pack;
}

bool ZoneScript::has_pack(std::string_view name) {
  if (run == nullptr) packs_asked_about_.emplace(name);
  return defs->packs.contains(name);
}

const PlaceRef& ZoneScript::home() {
  has_asked_for_home_ = true;
  return home_;
}

void ZoneScript::require(lua_State* thread, const std::string& name) {
  const auto module = is_own_module(name)
                          ? own_module_named(name)
                          : defs->scripts.find(module_meant_by(*defs, pack_of_caller(thread), name));
  const std::string key = module->first;
  lua_getfield(thread, LUA_REGISTRYINDEX, kModules);
  if (lua_getfield(thread, -1, key.c_str()) != LUA_TNIL) return;
  lua_pop(thread, 1);

  if (!files_.insert(*module).second)
    throw ScriptError(fmt::format("the module {} requires itself, or has failed", in_quotes(name)));

  if (sandbox.compile(thread, short_name_of(*module->second), module->second->text))
    throw ScriptError(fmt::format("the module {} has a mistake", in_quotes(name)));
  if (const PackDef* pack = find_in(defs->packs, module->second->pack);
      pack != nullptr && pack->name != files_.at(zone)->pack)
    lend_options_to_chunk(thread, *pack);
  lua_call(thread, 0, 1);
  if (lua_isnil(thread, -1)) {
    lua_pop(thread, 1);
    lua_pushboolean(thread, 1);
  }
  lua_pushvalue(thread, -1);
  lua_setfield(thread, -3, key.c_str());
}

void ZoneScript::check_timer(std::string_view name) const {
  std::vector<std::string_view> names;
  for (const Handler& handler : handlers) {
    if (handler.kind == Handler::Kind::timer) names.emplace_back(handler.words);
  }
  count_work(cost::kGlance, handlers.size());
  if (std::ranges::count(names, name) == 0)
    throw ScriptError(fmt::format("this script has no timer {}{}", in_quotes(name), suggestion(name, names)));
}

bool ZoneScript::is_same_in(const WorldDefs& other, const GameSettings& settings) const {
  if (has_asked_for_home_) {
    const PlaceRef home = home_of(other, settings);
    if (home.zone != home_.zone || home.spot != home_.spot) return false;
  }
  // What a script may link depends on the zone that has the room.
  for (const ReservedExit& exit : reserved_exits) {
    const std::string id = exit.room.substr(0, exit.room.find(':'));
    if (!other.zone(id) || other.zone(id)->kind != defs->zone(id)->kind) return false;
  }
  if (world::is_closed(other, zone) != is_closed) return false;
  for (const std::string& pack : packs_asked_about_) {
    if (other.packs.contains(pack) != defs->packs.contains(pack)) return false;
  }
  if (!messages_read.are_alike_in(*defs->language, *other.language)) return false;
  return other.zone(zone) == defs->zone(zone) && std::ranges::all_of(files_, [&](const auto& entry) {
           if (is_own_module(entry.first)) return true;
           const Script* current = find_in(other.scripts, entry.first);
           return current != nullptr && *current == *entry.second &&
                  is_pack_set_alike(*defs, other, current->pack);
         });
}

void ZoneScript::lend_thread(HandlerRun& borrower) {
  if (spare_threads_.empty()) {
    borrower.thread = lua_newthread(sandbox.state());
    borrower.thread_number = luaL_ref(sandbox.state(), LUA_REGISTRYINDEX);
    return;
  }
  std::tie(borrower.thread, borrower.thread_number) = spare_threads_.back();
  spare_threads_.pop_back();
}

void ZoneScript::take_back(HandlerRun& borrower, bool is_thread_sound) {
  constexpr std::size_t kMostSpareThreads = 8;
  for (const HandlerRun::OpenTable& open : borrower.open_tables)
    luaL_unref(sandbox.state(), LUA_REGISTRYINDEX, open.table);
  if (is_thread_sound && spare_threads_.size() < kMostSpareThreads) {
    lua_settop(borrower.thread, 0);
    spare_threads_.emplace_back(borrower.thread, borrower.thread_number);
  } else {
    luaL_unref(sandbox.state(), LUA_REGISTRYINDEX, borrower.thread_number);
  }
}

}  // namespace riffle::world
