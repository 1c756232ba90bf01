#include "world/scripting/lua/commanding.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "world/base/enum_names.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/play/commands/dispatch.hpp"
#include "world/play/view/telling.hpp"
#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/zone_script.hpp"

namespace riffle::world {
namespace {

/// Reads the table of `command { ... }`.
class DeclarationReader {
 public:
  explicit DeclarationReader(ScriptCall& call) : call_(call), thread_(call.thread) {}

  Handler read() {
    lua_settop(thread_, kTable);
    check_keys();
    Command command{.layer = kLayerOfScripts};
    lua_rawgeti(thread_, kTable, 1);
    command.name = word_on_top("its name first");
    read_aliases(command);
    command.subject = text("group");
    command.help = text("help");
    command.usage = text("usage");
    if (command.usage.empty()) command.usage = command.name;
    command.role = role();
    command.pace = pace();
    command.secret_after = secret_after();
    if (command.role == Role::player && !command.secret_after) command.given_by = GivenBy::any_creature;

    Handler handler{.kind = Handler::Kind::command, .words = folded(command.name), .button = button(command)};
    handler.declared = std::make_shared<const Command>(std::move(command));
    if (push("run") != LUA_TFUNCTION) refuse("run", "a function");
    return handler;
  }

 private:
  static constexpr int kTable = 2;
  static constexpr int kValue = 3;

  [[noreturn]] static void refuse(std::string_view key, std::string_view wanted) {
    throw ScriptError(fmt::format("a command's {} must be {}", in_quotes(key), wanted));
  }

  /// Leaves the value of that key just above the table, and returns its type.
  int push(const char* key) {
    lua_settop(thread_, kTable);
    lua_pushstring(thread_, key);
    return lua_rawget(thread_, kTable);
  }

  /// Lua's own order of keys is not the same in every run, so the first in the alphabet is reported.
  void check_keys() {
    const std::vector<std::string_view> known{"aliases", "group",  "help",         "usage",  "role",
                                              "turn",    "speech", "secret_after", "button", "run"};
    std::set<std::string> unknown;
    for (lua_pushnil(thread_); lua_next(thread_, kTable) != 0; lua_pop(thread_, 1)) {
      spend(thread_, 1);
      if (lua_type(thread_, -2) != LUA_TSTRING) continue;
      if (const std::string_view key = check_text(thread_, -2); std::ranges::count(known, key) == 0)
        unknown.emplace(key);
    }
    if (!unknown.empty())
      throw ScriptError(fmt::format("a command has no key {}{}", in_quotes(*unknown.begin()),
                                    suggestion(*unknown.begin(), known)));
    if (lua_rawlen(thread_, kTable) > 1)
      throw ScriptError(
          "a command has one name; give the others as its \"aliases\", and the function as its \"run\"");
  }

  std::string word_on_top(std::string_view wanted) {
    const int top = lua_gettop(thread_);
    std::string word = lua_type(thread_, top) == LUA_TSTRING ? lowercase(call_.line(top)) : "";
    if (split_words(word).size() != 1)
      throw ScriptError(fmt::format("a command needs {}, as one word", wanted));
    check_word_of_command(folded(word));
    lua_pop(thread_, 1);
    return word;
  }

  void read_aliases(Command& command) {
    const int type = push("aliases");
    if (type == LUA_TNIL) return;
    if (type != LUA_TTABLE) refuse("aliases", "a list of words");
    for (lua_Integer position = 1; lua_rawgeti(thread_, kValue, position) != LUA_TNIL; ++position) {
      std::string alias = word_on_top("each alias");
      // A list from the catalog holds the name too.
      if (alias != command.name) command.aliases.push_back(std::move(alias));
    }
  }

  std::string text(const char* key) {
    const int type = push(key);
    if (type != LUA_TNIL && type != LUA_TSTRING) refuse(key, "a string");
    return type == LUA_TNIL ? "" : call_.line(kValue);
  }

  bool truth(const char* key, bool usual) {
    const int type = push(key);
    if (type != LUA_TNIL && type != LUA_TBOOLEAN) refuse(key, "true or false");
    return type == LUA_TNIL ? usual : call_.truth(kValue);
  }

  Role role() {
    const std::string name = text("role");
    const std::optional<Role> role = name.empty() ? Role::player : enum_named<Role>(name);
    if (!role) refuse("role", fmt::format("one of {}", fmt::join(names_of(Role{}), ", ")));
    return *role;
  }

  Pace pace() {
    const bool is_speech = truth("speech", false);
    const bool takes_a_turn = truth("turn", !is_speech);
    if (is_speech && takes_a_turn) throw ScriptError("speech takes no turn, so a command cannot have both");
    if (is_speech) return Pace::speech;
    return takes_a_turn ? Pace::turn : Pace::free;
  }

  std::optional<int> secret_after() {
    constexpr int kMostOpenArguments = 9;
    if (push("secret_after") == LUA_TNIL) return std::nullopt;
    const lua_Integer count = lua_isinteger(thread_, kValue) != 0 ? lua_tointeger(thread_, kValue) : -1;
    if (count < 0 || count > kMostOpenArguments)
      refuse("secret_after", fmt::format("a number of words from 0 to {}", kMostOpenArguments));
    return static_cast<int>(count);
  }

  std::string button(const Command& command) {
    if (push("button") != LUA_TBOOLEAN) return text("button");
    return call_.truth(kValue) ? capitalized(command.name) : "";
  }

  ScriptCall& call_;
  lua_State* thread_;
};

/// A long search is carried through at once, since the line cannot be given again without its handler.
Result carry_out_whole(const ScriptCall& call, Thing& actor) {
  constexpr int kPriceOfATry = 200;
  HandlerRun& run = call.run();
  for (;;) {
    spend(call.thread, kPriceOfATry);
    Result result = carry_out(run.world, run.commands, actor, *run.intent);
    if (result.kind != Result::Kind::unfinished || !is_online(actor) || connection_of(actor).walk)
      return result;
  }
}

int proceed(ScriptCall& call) {
  HandlerRun& run = call.run();
  if (!run.intent) throw ScriptError("proceed works only in the handler of a command");
  Thing* actor = find_thing(run, {.kind = HandleKind::creature, .thing = run.actor});
  if (actor == nullptr)
    throw ScriptError("proceed came too late: whoever gave the command is dead, or has left the game");
  // A player may now spend or pass on what the handler has given, so that cannot be taken back.
  if (actor->is_player()) run.journal.settle(run.world);
  const Result result = carry_out_whole(call, *actor);
  narrate_news(run.world);
  // It may have begun a walk or a fight.
  if (is_online(*actor)) schedule(run.world, *actor, run.world.now + Ticks{1});
  if (result.kind == Result::Kind::refused) {
    if (!was_already_told(result.why)) tell(run.world, *actor, result.why);
    return call.give_truth(false) + call.give_text(result.why);
  }
  run.journal.note_delivery();
  run.journal.note_lasting_operation();
  return call.give_truth(true);
}

}  // namespace

Handler declared_command_in(ScriptCall& call) { return DeclarationReader{call}.read(); }

void check_word_of_command(std::string_view word) {
  if (word == "quit" || word == "stop" || word == "password")
    throw ScriptError(fmt::format(R"(no script can take "{}" away)", word));
}

int proceed_with_command(lua_State* thread) { return invoke(thread, "proceed", proceed); }

}  // namespace riffle::world
