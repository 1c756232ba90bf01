#include "world/scripting/lua/checking.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "world/base/enum_names.hpp"
#include "world/base/words.hpp"
#include "world/scripting/lua/idle_handlers.hpp"
#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/names.hpp"
#include "world/scripting/lua/pack_scripts.hpp"
#include "world/scripting/lua/reserved_exits.hpp"
#include "world/scripting/lua/sentence_checking.hpp"
#include "world/scripting/lua/zone_script.hpp"
#include "world/scripting/sandbox/tokens.hpp"

namespace riffle::world {
namespace {

using Tokens = std::vector<Token>;

/// For a message of Lua's, which begins `abbey.lua:7: `. It goes to the file that it names.
Diagnostic diagnostic_from(const WorldDefs& defs, const Script& script, std::string_view message) {
  for (const auto& [name, other] : defs.scripts) {
    const std::string prefix = short_name_of(*other) + ":";
    if (!message.starts_with(prefix)) continue;
    const std::string_view rest = message.substr(prefix.size());
    const std::size_t colon = rest.find(':');
    const auto line = parse_count(rest.substr(0, colon), std::numeric_limits<int>::max());
    if (line && colon != std::string_view::npos)
      return {Severity::error,
              other->file,
              {static_cast<std::uint32_t>(*line), 1},
              std::string{trimmed(rest.substr(colon + 1))}};
  }
  return {Severity::error, script.file, {}, std::string{message}};
}

std::optional<Diagnostic> check_syntax(const WorldDefs& defs, const Script& script) {
  constexpr std::size_t kLongestScript = 1U << 20U;
  if (script.text.size() > kLongestScript)
    return Diagnostic{Severity::error, script.file, {}, "a Lua file can have at most 1 MiB"};
  Sandbox sandbox{0};
  if (const auto error = sandbox.compile(sandbox.state(), short_name_of(script), script.text))
    return diagnostic_from(defs, script, *error);
  for (const Token& token : tokens_of(script.text)) {
    if (token.text.size() > kLongestString || token.text.find('\0') != std::string::npos)
      return Diagnostic{Severity::error, script.file, token.at,
                        fmt::format("a string has at most {} bytes, and none that is zero", kLongestString)};
  }
  return std::nullopt;
}

bool opens_call(const Tokens& tokens, std::size_t index) {
  return index < tokens.size() &&
         (tokens[index].is("(") || tokens[index].is("{") || tokens[index].kind == Token::Kind::string);
}

/// For each argument of the call that opens at `index`: its token if it is one plain string, or else null.
std::vector<const Token*> literal_arguments(const Tokens& tokens, std::size_t index) {
  if (!tokens[index].is("(")) return {tokens[index].kind == Token::Kind::string ? &tokens[index] : nullptr};
  std::vector<const Token*> arguments;
  int depth = 0;
  // Only the first few can be names, and the last may be a long function.
  constexpr std::size_t kFarthest = 200;
  for (std::size_t at = index; at + 2 < tokens.size() && at < index + kFarthest; ++at) {
    if (tokens[at].is("(") || tokens[at].is("{") || tokens[at].is("[")) ++depth;
    if (tokens[at].is(")") || tokens[at].is("}") || tokens[at].is("]")) --depth;
    if (depth == 0 || tokens[at].is("function")) break;
    if (at != index && !(depth == 1 && tokens[at].is(","))) continue;
    const bool is_plain =
        tokens[at + 1].kind == Token::Kind::string && (tokens[at + 2].is(",") || tokens[at + 2].is(")"));
    arguments.push_back(is_plain ? &tokens[at + 1] : nullptr);
  }
  return arguments;
}

/// Reads a zone's file and its modules for the mistakes that would otherwise wait until a handler ran.
class Proofreader {
 public:
  Proofreader(ZoneScript& script, bool has_loaded, std::vector<Diagnostic>& diagnostics)
      : script_(script), defs_(*script.defs), has_loaded_(has_loaded), diagnostics_(diagnostics) {}

  ScriptUses read_all() {
    std::map<const Script*, Tokens> tokens;
    for (const auto& [name, file] : script_.files()) note_words(tokens[file.get()] = tokens_of(file->text));
    for (const auto& [name, file] : script_.files()) {
      Findings findings{file->file, diagnostics_};
      // A module's bare ids are those of whichever zone takes it, and it may have parts that this one never
      // calls.
      check_calls(tokens[file.get()], name == script_.zone, findings);
      check_compared_ids(tokens[file.get()], findings);
    }
    return std::move(uses_);
  }

 private:
  void note_words(const Tokens& tokens) {
    for (std::size_t index = 0; index < tokens.size(); ++index) {
      const Token& token = tokens[index];
      if (token.kind == Token::Kind::other) continue;
      const bool is_new = uses_.words.insert(token.text).second;
      if (token.kind == Token::Kind::string && (is_new || !strings_.contains(token.text)))
        note_string(token.text);
      if (token.kind == Token::Kind::name && is_defined_at(tokens, index)) own_names_.insert(token.text);
    }
  }

  /// Any name that is not just called, or read as a field, may be something of the script's own.
  static bool is_defined_at(const Tokens& tokens, std::size_t index) {
    const bool is_field = index > 0 && (tokens[index - 1].is(".") || tokens[index - 1].is(":"));
    if (!opens_call(tokens, index + 1))
      return !is_field || (index + 1 < tokens.size() && tokens[index + 1].is("="));
    while (index > 1 && (tokens[index - 1].is(".") || tokens[index - 1].is(":"))) index -= 2;
    return index > 0 && tokens[index - 1].is("function");
  }

  void note_string(const std::string& text) {
    strings_.insert(text);
    const std::string key = text.find(':') == std::string::npos ? script_.zone + ":" + text : text;
    for (std::size_t kind = 0; kind < names_of(DefinitionKind{}).size(); ++kind) {
      if (defs_.defines(static_cast<DefinitionKind>(kind), key))
        uses_.definitions.emplace(static_cast<DefinitionKind>(kind), key);
    }
  }

  /// A function takes `gem` for this zone's, but `.id` gives `zone:gem`.
  void check_compared_ids(const Tokens& tokens, Findings& findings) const {
    for (std::size_t index = 3; index < tokens.size(); ++index) {
      const Token& token = tokens[index];
      const bool is_compared = tokens[index - 3].is(".") && tokens[index - 2].is("id") &&
                               (tokens[index - 1].is("==") || tokens[index - 1].is("~="));
      if (token.kind != Token::Kind::string || !is_compared || defs_.zones.contains(token.text)) continue;
      const std::string key = script_.zone + ":" + token.text;
      const auto& rooms = defs_.zone(script_.zone)->rooms;
      if (defs_.item(key) || defs_.monster(key) || std::ranges::count(rooms, token.text, &RoomDef::id) > 0)
        findings.warning(token.at, fmt::format("an id has its zone before it; write {}", in_quotes(key)));
    }
  }

  void check_calls(const Tokens& tokens, bool has_own_ids, Findings& findings) {
    for (std::size_t index = 0; index < tokens.size(); ++index) {
      const Token& token = tokens[index];
      if (token.kind != Token::Kind::name || !opens_call(tokens, index + 1) ||
          own_names_.contains(token.text))
        continue;
      if (index > 0 && tokens[index - 1].is(".")) continue;
      const bool is_method = index > 0 && tokens[index - 1].is(":");
      if (!is_method) check_call_of_catalog(*defs_.language, tokens, index, findings);
      const auto member = std::ranges::find_if(all_members(), [&](const Member& one) {
        return one.name == token.text && one.is_global() != is_method;
      });
      if (member == all_members().end()) {
        check_unknown(token, is_method, findings);
      } else if (has_own_ids) {
        check_arguments(*member, literal_arguments(tokens, index + 1), findings);
      }
    }
  }

  [[nodiscard]] bool is_in_lua(const char* library, const std::string& name) const {
    lua_State* state = script_.sandbox.state();
    lua_pushglobaltable(state);
    if (library != nullptr) {
      lua_pushstring(state, library);
      lua_rawget(state, -2);
    }
    push_text(state, name);
    const bool is_there = lua_istable(state, -2) && lua_rawget(state, -2) != LUA_TNIL;
    lua_settop(state, 0);
    return is_there;
  }

  void check_unknown(const Token& token, bool is_method, Findings& findings) const {
    constexpr auto kKeywords = std::to_array<std::string_view>(
        {"and", "do", "else", "elseif", "end", "false", "function", "if", "in", "nil", "not", "or", "repeat",
         "return", "then", "true", "until", "while"});
    const bool is_of_event = is_method && token.text == "proceed";
    if (is_of_event || std::ranges::count(kKeywords, token.text) > 0 ||
        is_in_lua(is_method ? "string" : nullptr, token.text))
      return;
    std::vector<std::string_view> names{own_names_.begin(), own_names_.end()};
    for (const Member& member : all_members()) {
      if (member.is_global() != is_method) names.insert(names.begin(), member.name);
    }
    findings.warning(token.at, fmt::format("there is no function {}{}", in_quotes(token.text),
                                           suggestion(token.text, names)));
  }

  void check_arguments(const Member& member, const std::vector<const Token*>& arguments, Findings& findings) {
    const std::vector<Parameter> parameters = parameters_of(member);
    for (std::size_t index = 0; index < std::min(parameters.size(), arguments.size()); ++index) {
      if (arguments[index] == nullptr) continue;
      try {
        check_name(parameters[index].type, arguments[index]->text);
      } catch (const ScriptError& mistake) {
        findings.error(arguments[index]->at, mistake.what());
      }
    }
  }

  void check_name(std::string_view type, const std::string& text) {
    constexpr std::array<std::pair<std::string_view, DefinitionKind>, 5> kDefinitions{
        {{"ItemId", DefinitionKind::item},
         {"MonsterId", DefinitionKind::monster},
         {"SpellId", DefinitionKind::spell},
         {"QuestId", DefinitionKind::quest},
         {"LootId", DefinitionKind::loot}}};
    for (const auto& [name, kind] : kDefinitions) {
      if (type == name) key_of(defs_, script_.zone, kind, text);
    }
    if (type == "SpawnId") spawn_of(defs_, script_.zone, text);
    if (type == "PatternId") check_pattern_id(defs_, script_.zone, text);
    if (type == "SpotId") spot_of(defs_, script_.zone, text);
    if (type == "PlaceId") uses_.places.push_back(place_of(defs_, script_.zone, text));
    if (type == "ConditionId") condition_named(defs_, text);
    if (type == "ClassId") class_named(defs_, text);
    if (type == "EventName") script_event_named(text);
    if (type == "Duration") duration_of(text);
    if (type == "TimerName" && has_loaded_) script_.check_timer(text);
  }

  ZoneScript& script_;
  const WorldDefs& defs_;
  bool has_loaded_;
  std::vector<Diagnostic>& diagnostics_;
  ScriptUses uses_;
  std::set<std::string> strings_;
  std::set<std::string> own_names_;
};

/// Returns the names of the files that it took.
std::vector<std::string> check_zone_script(LoadedZones& loaded, WorldDefs& checked, const std::string& zone,
                                           const GameSettings& settings, ExitReservations& exits) {
  ZoneScript script{loaded.defs, zone, settings};
  const Sandbox::Outcome outcome = script.load();
  std::vector<Diagnostic> found;
  const ScriptUses& uses = checked.script_uses[zone] =
      Proofreader{script, outcome.error.empty(), found}.read_all();
  loaded.mentioned.insert(loaded.mentioned.end(), uses.definitions.begin(), uses.definitions.end());

  if (!outcome.error.empty()) {
    Diagnostic failure = diagnostic_from(checked, *checked.scripts.at(zone), outcome.error);
    const auto is_the_same = [&](const Diagnostic& other) {
      return other.message == failure.message && other.position.line == failure.position.line;
    };
    if (std::ranges::none_of(found, is_the_same)) found.push_back(std::move(failure));
  }
  for (const Handler& handler : script.handlers) {
    const std::optional<std::string> why = why_never_run(checked, handler);
    if (!why) continue;
    const std::string message = fmt::format("{}: {} cannot happen here, since {}", handler.source,
                                            in_quotes(facts(handler.event_kind).name), *why);
    found.push_back(diagnostic_from(checked, *checked.scripts.at(zone), message));
    found.back().severity = Severity::warning;
  }
  claim_commands(script, checked, found);
  exits.add(script, found);
  std::ranges::stable_sort(found, {}, &Diagnostic::position);
  std::ranges::move(found, std::back_inserter(loaded.diagnostics));

  std::vector<std::string> names;
  for (const auto& [name, file] : script.files()) names.push_back(name);
  return names;
}

}  // namespace

void check_scripts(LoadedZones& loaded, const GameSettings& settings) {
  if (loaded.defs->scripts.empty()) return;
  const bool are_zones_sound = loaded.ok();
  const auto checked = std::make_shared<WorldDefs>(*loaded.defs);
  std::map<std::string, Diagnostic> unsound;
  for (const auto& [name, script] : checked->scripts) {
    if (std::optional<Diagnostic> mistake = check_syntax(*checked, *script))
      unsound.emplace(name, *std::move(mistake));
  }

  std::set<std::string> taken;
  ExitReservations exits;
  for (const auto& [name, script] : checked->scripts) {
    // A pack may have modules that are only for games to require.
    if (!script->pack.empty()) taken.insert(name);
    if (!checked->zones.contains(name)) continue;
    taken.insert(name);
    if (are_zones_sound && !unsound.contains(name))
      std::ranges::move(check_zone_script(loaded, *checked, name, settings, exits),
                        std::inserter(taken, taken.end()));
  }

  // A stray Lua file in a folder from before there were scripts must not keep it from loading.
  const bool are_all_taken_known = loaded.ok() && std::ranges::none_of(unsound, [&](const auto& one) {
                                     return taken.contains(one.first);
                                   });
  for (const auto& [name, script] : checked->scripts) {
    if (taken.contains(name) && unsound.contains(name)) loaded.diagnostics.push_back(unsound.at(name));
    if (!taken.contains(name) && are_all_taken_known)
      loaded.diagnostics.push_back({Severity::warning,
                                    script->file,
                                    {},
                                    fmt::format("no zone has this file's name, and no script requires it{}",
                                                suggestion(name, checked->zone_ids()))});
  }
  loaded.defs = checked;
}

}  // namespace riffle::world
