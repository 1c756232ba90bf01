#include "world/scripting/lua/view_running.hpp"

#include <fmt/format.h>

#include <set>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/language/prompt_format.hpp"
#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/reports.hpp"
#include "world/scripting/lua/vars.hpp"
#include "world/scripting/lua/zone_script.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kMostViewFields = 32;

/// What the C function that calls the handler works with.
struct Viewing {
  const Bearing& bearing;
  const Occurrence& occurrence;
  const ViewFields& before;
  ViewFields after;
};

void push_view_event(const ScriptCall& call, const Viewing& viewing) {
  const World& world = call.world();
  const Occurrence& occurrence = viewing.occurrence;
  lua_State* thread = call.thread;
  const auto set_thing = [&](const char* field, ThingId id) {
    push_handle(thread, world.things.find(id));
    lua_setfield(thread, -2, field);
  };
  const auto set_text = [&](const char* field, std::string_view text) {
    spend(thread, std::ssize(text) / 16);
    push_text(thread, text);
    lua_setfield(thread, -2, field);
  };

  lua_createtable(thread, 0, 6);
  push_handle(thread, world, viewing.bearing.self);
  lua_setfield(thread, -2, "self");
  push_handle(thread, occurrence.place);
  lua_setfield(thread, -2, "place");
  set_thing("actor", occurrence.actor);
  set_thing("target", occurrence.target);
  if (occurrence.item) set_thing("item", occurrence.item->id);
  if (!occurrence.text.empty()) set_text("text", occurrence.text);
  if (!occurrence.name.empty()) set_text("name", occurrence.name);
  lua_createtable(thread, 0, static_cast<int>(viewing.before.size()));
  for (const auto& [name, text] : viewing.before) set_text(name.c_str(), text.chars);
  lua_setfield(thread, -2, "view");
}

/// Of the table on top of the stack. They are sorted, so that a replay finds the same mistake first.
std::set<std::string> names_in_view(lua_State* thread) {
  std::set<std::string> names;
  std::size_t count = 0;
  for (lua_pushnil(thread); count <= kMostViewFields && lua_next(thread, -2) != 0; lua_pop(thread, 1)) {
    ++count;
    if (lua_type(thread, -2) == LUA_TSTRING) names.emplace(check_text(thread, -2));
  }
  if (count > kMostViewFields)
    throw ScriptError(fmt::format("e.view has at most {} fields", kMostViewFields));
  if (names.size() < count) throw ScriptError("each field of e.view needs a name");
  return names;
}

void check_name_in_view(const Viewing& viewing, const std::string& name) {
  if (viewing.occurrence.event_kind == ScriptEvent::prompted) {
    if (is_prompt_field(name)) return;
    throw ScriptError(
        fmt::format("{} cannot name a prompt's field: use letters, digits and underscores", in_quotes(name)));
  }
  if (viewing.before.contains(name)) return;
  std::vector<std::string> known;
  for (const auto& [field, text] : viewing.before) known.push_back(field);
  throw ScriptError(fmt::format("e.view has no {}, only {}", in_quotes(name), listed(known)));
}

void check_text_in_view(const Viewing& viewing, const std::string& name, const Text& text) {
  const bool is_of_prompt = viewing.occurrence.event_kind == ScriptEvent::prompted;
  std::size_t longest = kLongestOwnName;
  if (!is_of_prompt && name == "presence") longest = kLongestOwnPresence;
  if (!is_of_prompt && (name == "description" || name == "text")) longest = kLongestOwnDescription;
  if (text.chars.size() > longest)
    throw ScriptError(
        fmt::format("e.view.{} has {} bytes, and may have {}", name, text.chars.size(), longest));
  const bool may_have_lines = !is_of_prompt && name == "description";
  if (!may_have_lines && text.chars.find('\n') != std::string::npos)
    throw ScriptError(fmt::format("e.view.{} has to be one line", name));
  if (!is_of_prompt && name == "name" && trimmed(text.chars).empty())
    throw ScriptError("e.view.name cannot be empty");
}

/// Lua got the old text as a plain string, so what has only been added to keeps its colors.
Text with_colors_of(const Text& old, const Text& written) {
  if (!written.runs.empty() || !written.chars.starts_with(old.chars)) return written;
  Text text = old;
  return std::move(text.add(std::string_view{written.chars}.substr(old.chars.size())));
}

/// The event is on top of the stack.
void read_view(const ScriptCall& call, Viewing& viewing) {
  lua_State* thread = call.thread;
  lua_pushliteral(thread, "view");
  if (lua_rawget(thread, -2) != LUA_TTABLE) throw ScriptError("e.view has to stay a table");
  viewing.after = viewing.before;
  for (const std::string& name : names_in_view(thread)) {
    check_name_in_view(viewing, name);
    push_text(thread, name);
    const int type = lua_rawget(thread, -2);
    Text& field = viewing.after[name];
    const bool is_untouched = type == LUA_TSTRING && check_text(thread, -1) == field.chars;
    if (!is_untouched && lua_toboolean(thread, -1) != 0) {
      const std::string label = "e.view." + name;
      const Text written = ScriptCall{thread, label}.prose(lua_gettop(thread));
      check_text_in_view(viewing, name, written);
      field = with_colors_of(field, written);
    }
    lua_pop(thread, 1);
  }
}

/// Its argument points to a `Viewing`. It runs in the sandbox, so that reading `e.view` is bounded too.
int call_view_handler(lua_State* thread) {
  return invoke(thread, "e.view", [](ScriptCall& call) {
    Viewing& viewing = *static_cast<Viewing*>(lua_touserdata(call.thread, 1));
    push_view_event(call, viewing);
    lua_rawgeti(call.thread, LUA_REGISTRYINDEX, viewing.bearing.handler->function);
    lua_pushvalue(call.thread, -2);
    lua_call(call.thread, 1, 0);
    read_view(call, viewing);
    // This refuses if the handler has changed a table from `vars`.
    return write_tables_back(call.thread);
  });
}

}  // namespace

void run_view_handler(World& world, const CommandSet& commands, const Bearing& bearing,
                      const Occurrence& occurrence, Work work, ViewFields& fields) {
  Handler& handler = *bearing.handler;
  ZoneScript& script = *handler.script;
  const Sandbox::Unbounded unbounded{script.sandbox};
  HandlerRun run{.world = world,
                 .commands = commands,
                 .handler = handler,
                 .level = occurrence.place.level->key,
                 .actor = occurrence.actor};
  Viewing viewing{bearing, occurrence, fields};
  script.lend_thread(run);
  lua_pushcfunction(run.thread, call_view_handler);
  lua_pushlightuserdata(run.thread, &viewing);

  // Looking must not use up the luck of a zone's fights.
  Rng dice{derive(derive(world.seed, "views"), static_cast<std::uint64_t>(world.now.count))};
  HandlerRun* const outer = std::exchange(script.run, &run);
  const Sandbox::Outcome outcome =
      script.sandbox.resume(run.thread, 1, {script.limits.instructions, work, &dice});
  script.run = outer;

  const bool has_ended = outcome.kind == Sandbox::Outcome::Kind::returned;
  script.take_back(run, has_ended);
  if (has_ended) {
    fields = std::move(viewing.after);
    return;
  }
  const bool has_position = outcome.error.find(".lua:") != std::string::npos;
  report_of(
      world, handler,
      fmt::format("{}{}\n{}", has_position ? "" : handler.source + ": ", outcome.error, outcome.traceback));
  script.sandbox.collect();
}

}  // namespace riffle::world
