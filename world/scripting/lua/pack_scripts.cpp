#include "world/scripting/lua/pack_scripts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "world/base/words.hpp"
#include "world/content/loading/pack_options.hpp"
#include "world/language/entry.hpp"
#include "world/play/commands/command.hpp"

namespace riffle::world {
namespace {

void push_value_of_option(lua_State* thread, const Node& value) {
  luaL_checkstack(thread, 3, nullptr);
  if (value.type == Node::Type::boolean) return lua_pushboolean(thread, value.integer != 0 ? 1 : 0);
  if (value.type == Node::Type::integer) return lua_pushinteger(thread, value.integer);
  if (value.type == Node::Type::fraction) return lua_pushnumber(thread, value.fraction);
  if (value.type == Node::Type::text) {
    lua_pushstring(thread, value.text.c_str());
    return;
  }
  lua_newtable(thread);
  lua_Integer position = 0;
  for (const Node& child : value.children) {
    push_value_of_option(thread, child);
    if (value.type == Node::Type::list) {
      lua_rawseti(thread, -2, ++position);
    } else {
      lua_setfield(thread, -2, child.key.c_str());
    }
  }
}

/// Any number of packs may wrap one of the game's own commands.
bool only_wraps_a_command(const Handler& handler) {
  if (handler.declared && !handler.declared->help.empty()) return false;
  return std::ranges::any_of(all_command_wordings(), [&](const CommandWording& command) {
    return command.name == handler.words || std::ranges::count(command.aliases, handler.words) > 0;
  });
}

Diagnostic mistake_at_handler(const Handler& handler, std::string message) {
  const ZoneScript& script = *handler.script;
  const std::size_t colon = handler.source.rfind(':');
  Diagnostic mistake{.file = script.files().at(script.zone)->file, .message = std::move(message)};
  for (const auto& [name, file] : script.files()) {
    if (colon == std::string::npos || short_name_of(*file) != handler.source.substr(0, colon)) continue;
    const auto line = parse_count(handler.source.substr(colon + 1), std::numeric_limits<int>::max());
    mistake.file = file->file;
    mistake.position = {static_cast<std::uint32_t>(line.value_or(0)), 1};
  }
  return mistake;
}

}  // namespace

std::string module_meant_by(const WorldDefs& defs, const std::string& pack, const std::string& name) {
  const std::size_t slash = name.find('/');
  const bool is_own = slash == std::string::npos;
  const std::string owner = is_own ? pack : name.substr(0, slash);
  const std::string file = is_own ? name : name.substr(slash + 1);
  if (!is_own && !defs.packs.contains(owner))
    throw ScriptError(
        fmt::format(R"(there is no pack {}; a module is "NAME", or "PACK/NAME")", in_quotes(owner)));
  const PackDef* user = find_in(defs.packs, pack);
  if (user != nullptr && owner != pack && !user->needs.contains(owner))
    throw ScriptError(fmt::format(R"(to require a module of {}, the pack {} has to list it under "needs")",
                                  in_quotes(owner), in_quotes(pack)));

  const std::string prefix = owner.empty() ? "" : owner + "/";
  const PackDef* provider = find_in(defs.packs, owner);
  if (provider != nullptr ? provider->zones.contains(file) : defs.zones.contains(file))
    throw ScriptError(fmt::format("{} is a zone, and no module", in_quotes(name)));
  if (defs.scripts.contains(prefix + file)) return prefix + file;

  std::vector<std::string_view> names;
  for (const auto& [other, script] : defs.scripts) {
    if (script->pack == owner && other.view().starts_with(prefix))
      names.push_back(std::string_view{other}.substr(is_own ? prefix.size() : 0));
  }
  throw ScriptError(fmt::format("there is no module {}{}{}", in_quotes(name),
                                owner.empty() ? "" : " in the pack " + in_quotes(owner),
                                suggestion(name, names)));
}

void push_options(lua_State* thread, const PackDef& pack) {
  lua_newtable(thread);
  for (const auto& [name, option] : pack.options) {
    push_value_of_option(thread, option.value);
    lua_setfield(thread, -2, name.c_str());
  }
}

void lend_options_to_chunk(lua_State* thread, const PackDef& pack) {
  luaL_checkstack(thread, 4, nullptr);
  lua_newtable(thread);
  push_options(thread, pack);
  lua_setfield(thread, -2, "options");
  lua_newtable(thread);
  for (const char* access : {"__index", "__newindex"}) {
    lua_pushglobaltable(thread);
    lua_setfield(thread, -2, access);
  }
  lua_setmetatable(thread, -2);
  // A chunk's one upvalue is its `_ENV`.
  lua_setupvalue(thread, -2, 1);
}

bool is_pack_set_alike(const WorldDefs& one, const WorldDefs& other, const std::string& pack) {
  const PackDef* before = find_in(one.packs, pack);
  const PackDef* after = find_in(other.packs, pack);
  if (before == nullptr || after == nullptr) return before == after;
  const auto is_same_option = [](const auto& old, const auto& now) {
    return old.first == now.first && value_as_toml(old.second.value) == value_as_toml(now.second.value);
  };
  const auto is_same_need = [](const auto& old, const auto& now) { return old.first == now.first; };
  return std::ranges::equal(before->options, after->options, is_same_option) &&
         std::ranges::equal(before->needs, after->needs, is_same_need);
}

void claim_commands(const ZoneScript& script, WorldDefs& defs, std::vector<Diagnostic>& mistakes) {
  const std::string& pack = defs.scripts.at(script.zone)->pack;
  if (pack.empty()) return;
  for (const Handler& handler : script.handlers) {
    const bool is_for_the_world =
        handler.kind == Handler::Kind::command && handler.to.kind == Attachment::Kind::world;
    if (!is_for_the_world || only_wraps_a_command(handler)) continue;
    std::set<std::string> words{handler.words};
    if (handler.declared) {
      for (const std::string& alias : handler.declared->aliases) words.insert(folded(alias));
    }
    for (const std::string& word : words) {
      const PackCommand claim{.pack = pack, .is_alias = word != handler.words};
      const std::string& first = defs.pack_commands.emplace(word, claim).first->second.pack;
      if (first == pack) continue;
      mistakes.push_back(
          mistake_at_handler(handler, fmt::format("the packs {} and {} both have the command {}",
                                                  in_quotes(first), in_quotes(pack), in_quotes(word))));
    }
  }
}

}  // namespace riffle::world
