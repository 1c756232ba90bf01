#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/scripting/lua/commanding.hpp"
#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/names.hpp"
#include "world/scripting/lua/zone_script.hpp"

namespace riffle::world {
namespace {

Attachment attachment_of(const ScriptCall& call) {
  using Kind = Attachment::Kind;
  const Handle handle = call.handle();
  const std::string zone{handle.zone};
  if (handle.kind == HandleKind::world) return {};
  if (handle.kind == HandleKind::zone) return {Kind::zone, zone};
  if (handle.kind == HandleKind::place) {
    if (const std::optional<char> glyph = glyph_named(*call.defs().zone(zone), handle.name))
      return {Kind::cells, zone + ":" + *glyph};
    return {Kind::place, fmt::format("{}:{}", zone, handle.name)};
  }
  const std::string key{handle.name};
  if (handle.definition == DefinitionKind::monster) return {Kind::monster, key};
  if (handle.definition == DefinitionKind::item) return {Kind::item, key};
  return {Kind::spell, key};
}

int attach(ScriptCall& call, Handler handler) {
  if (!lua_isfunction(call.thread, 3)) call.refuse(3, "a function to run");
  handler.script = &call.script();
  handler.to = attachment_of(call);
  const bool is_for_casting = (handler.kind == Handler::Kind::on || handler.kind == Handler::Kind::before) &&
                              handler.event_kind == ScriptEvent::cast;
  if (handler.to.kind == Attachment::Kind::spell && !is_for_casting)
    throw ScriptError(R"(a spell has only the event "cast")");

  luaL_where(call.thread, 1);
  const std::string_view where = check_text(call.thread, -1);
  handler.source = where.substr(0, where.rfind(':'));
  lua_pushvalue(call.thread, 3);
  handler.function = luaL_ref(call.thread, LUA_REGISTRYINDEX);
  call.script().handlers.push_back(std::move(handler));
  return 0;
}

int attach_before(ScriptCall& call) {
  const ScriptEvent event_kind = script_event_named(call.raw_text(2));
  if (facts(event_kind).before == ScriptEventFacts::Before::cannot)
    throw ScriptError(fmt::format(R"(no deed leads up to "{}", so there is nothing to refuse; use "on")",
                                  facts(event_kind).name));
  return attach(call, {.kind = Handler::Kind::before, .event_kind = event_kind});
}

std::string words_to_answer(const ScriptCall& call) {
  const std::string line = lowercase(call.line(2));
  if (line.empty()) call.refuse(2, "a word");
  return fmt::format("{}", fmt::join(split_words(line), " "));
}

int attach_command(ScriptCall& call) {
  if (lua_istable(call.thread, 2)) return attach(call, declared_command_in(call));
  const std::string words = folded(words_to_answer(call));
  check_word_of_command(first_word(words).first);
  return attach(call, {.kind = Handler::Kind::command, .words = words});
}

int attach_topic(ScriptCall& call) {
  if (attachment_of(call).kind != Attachment::Kind::monster) throw ScriptError("only a monster has topics");
  return attach(call, {.kind = Handler::Kind::topic, .words = words_to_answer(call)});
}

}  // namespace

std::vector<Member> attaching_members() {
  constexpr auto kAttaching = Member::Form::attaching;
  constexpr HandleKinds kBearers{HandleKind::definition, HandleKind::place, HandleKind::zone,
                                 HandleKind::world};
  return {
      {kBearers, kAttaching, "on", "event: EventName, handler: Handler", "", "Runs when it has happened.",
       [](ScriptCall& call) {
         return attach(call, {.kind = Handler::Kind::on, .event_kind = script_event_named(call.raw_text(2))});
       }},
      {kBearers, kAttaching, "before", "event: EventName, handler: Handler", "",
       "Runs ahead of the deed, and ahead of the rules' own check. It refuses by returning the reason.",
       attach_before},
      {kBearers, kAttaching, "command", "words: string|Command, handler?: Handler", "",
       "Runs when a line that begins with these words is typed there, or with that thing at hand. `e.args` "
       "is the rest. Returning false passes the line on. With a table, it declares a command that is like "
       "the game's own.",
       attach_command},
      {{HandleKind::definition},
       kAttaching,
       "topic",
       "words: string, handler: Handler",
       "",
       "Runs when a player asks this monster about that, or says it nearby. `talk` lists it.",
       attach_topic},
      {kBearers, kAttaching, "timer", "name: string, handler: Handler", "",
       "Runs when a timer of that name is due. The zone's and then the world's answer for an owner that has "
       "none, such as a player.",
       [](ScriptCall& call) { return attach(call, {.kind = Handler::Kind::timer, .words = call.line(2)}); }},
      {kBearers, kAttaching, "every", "interval: Duration, handler: Handler", "",
       "Runs that often by the clock, while a player is in the zone. The world's always runs.",
       [](ScriptCall& call) {
         return attach(call, {.kind = Handler::Kind::every, .interval = call.duration(2)});
       }},
      {{HandleKind::definition},
       Member::Form::property,
       "id",
       "",
       "string",
       "`zone:id`.",
       [](ScriptCall& call) { return call.give_text(call.handle().name); }},
  };
}

}  // namespace riffle::world
