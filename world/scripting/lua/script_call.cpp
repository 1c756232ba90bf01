#include "world/scripting/lua/script_call.hpp"

#include <fmt/format.h>

#include "world/base/enum_names.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/content/loading/values.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/uids.hpp"
#include "world/engine/state/vaults.hpp"
#include "world/scripting/lua/confinement.hpp"
#include "world/scripting/lua/names.hpp"
#include "world/scripting/lua/vault_access.hpp"
#include "world/scripting/lua/zone_script.hpp"

namespace riffle::world {
namespace {

void add_lines(Text& text, std::string_view words, Color color) {
  for (std::size_t end = words.find('\n'); end != std::string_view::npos; end = words.find('\n')) {
    text.add(printable(words.substr(0, end)) + "\n", color);
    words.remove_prefix(end + 1);
  }
  text.add(printable(words), color);
}

}  // namespace

Thing* find_thing(const HandlerRun& run, const Handle& handle) {
  Thing* thing = run.world.things.find(handle.thing);
  if (thing != nullptr && is_in_vault(*thing)) return can_look_into_vault(run, *thing) ? thing : nullptr;
  if (thing == nullptr || !whereabouts(*thing) || is_stashed(*thing)) return nullptr;
  return can_perceive(run, *thing) && !run.journal.has_lost(*thing) ? thing : nullptr;
}

Thing* find_character(const HandlerRun& run, const Handle& handle) {
  return handle.kind == HandleKind::character ? run.world.player(id_in_uid(handle.name)) : nullptr;
}

Level* find_level(const HandlerRun& run, const Handle& handle) {
  const std::string zone{handle.zone};
  Level* level = run.world.level({handle.instance.value_or(run.instance()), zone});
  if (level == nullptr && !handle.instance) level = run.world.level({InstanceId{}, zone});
  return level != nullptr && !level->is_closing ? level : nullptr;
}

Place find_place(const HandlerRun& run, const Handle& handle) {
  Level* level = find_level(run, handle);
  const std::optional<Spot> spot = level != nullptr ? spot_named(*level->layout, handle.name) : std::nullopt;
  return spot ? Place{level, *spot} : Place{};
}

ZoneScript& ScriptCall::script() const { return ZoneScript::of(thread); }

const WorldDefs& ScriptCall::defs() const { return *script().defs; }

HandlerRun& ScriptCall::run() const {
  if (script().run == nullptr)
    throw ScriptError(
        fmt::format("{} works only inside a handler: as the file loads, there is no world yet", name_));
  return *script().run;
}

void ScriptCall::refuse(int argument, std::string_view wanted) const {
  std::string got = lua_isnone(thread, argument) ? "nothing" : luaL_typename(thread, argument);
  if (const std::optional<Handle> given = handle_at(thread, argument)) got = enum_name(given->kind);
  if (lua_isstring(thread, argument) != 0) {
    const bool is_number = lua_type(thread, argument) == LUA_TNUMBER;
    got = is_number ? std::string{check_text(thread, argument)} : in_quotes(check_text(thread, argument));
  }
  throw ScriptError(fmt::format("{} needs {}, and got {}", name_, wanted, got));
}

void ScriptCall::refuse_in_view(std::string_view what) const {
  const HandlerRun* running = script().run;
  if (running == nullptr || !running->handler.is_view()) return;
  throw ScriptError(fmt::format(R"(a handler of "{}" can only look, and fill in e.view, so it cannot use {})",
                                facts(running->handler.event_kind).name, what));
}

void ScriptCall::refuse_stale(std::string_view what) const {
  throw ScriptError(
      fmt::format("{} was asked of a stale handle: {}. Test its \"exists\" first", name_, what));
}

std::int64_t ScriptCall::whole(int argument, std::int64_t least, std::int64_t most) const {
  int is_whole = 0;
  const lua_Integer value =
      lua_type(thread, argument) == LUA_TNUMBER ? lua_tointegerx(thread, argument, &is_whole) : 0;
  if (is_whole == 0 || value < least || value > most)
    refuse(argument, fmt::format("a whole number from {} to {}", least, most));
  return value;
}

std::int64_t ScriptCall::amount(int argument) const {
  if (lua_type(thread, argument) != LUA_TSTRING) return whole(argument, 0, kMostGold);
  const std::optional<Dice> dice = parse_dice(raw_text(argument));
  if (!dice) refuse(argument, R"(a whole number, or dice such as "1d4+1")");
  spend(thread, dice->count);
  return dice->roll(*script().sandbox.terms().dice);
}

Ticks ScriptCall::duration(int argument) const {
  if (lua_type(thread, argument) != LUA_TSTRING) refuse(argument, R"(a duration, such as "3s")");
  return duration_of(raw_text(argument));
}

std::string_view ScriptCall::raw_text(int argument) const {
  if (lua_isstring(thread, argument) == 0) refuse(argument, "a string");
  const std::string_view text = check_text(thread, argument);
  spend(thread, std::ssize(text));
  return text;
}

std::string ScriptCall::line(int argument) const {
  return std::string{trimmed(printable(raw_text(argument)))};
}

Text ScriptCall::prose(int argument) const {
  Text text;
  if (!lua_istable(thread, argument)) {
    add_lines(text, raw_text(argument), Color::plain);
    return text;
  }
  lua_pushliteral(thread, "color");
  const bool has_color = lua_rawget(thread, argument) != LUA_TNIL;
  const std::optional<Color> color =
      has_color ? enum_named<Color>(raw_text(lua_gettop(thread))) : Color::plain;
  if (!color) refuse(lua_gettop(thread), "the name of a color");
  lua_pop(thread, 1);

  // A piece that is a table takes a slot of the stack, so this also stops one that holds itself.
  constexpr int kMostSlots = 16;
  if (lua_gettop(thread) > kMostSlots) throw ScriptError("that text is nested too deeply");
  for (lua_Integer position = 1; lua_rawgeti(thread, argument, position) != LUA_TNIL; ++position) {
    spend(thread, 10);
    text.append(prose(lua_gettop(thread)), *color);
    lua_pop(thread, 1);
  }
  lua_pop(thread, 1);
  return text;
}

std::string ScriptCall::key(int argument, DefinitionKind kind) const {
  const std::optional<Handle> given = handle_at(thread, argument);
  const bool is_handle = given && given->kind == HandleKind::definition && given->definition == kind;
  if (!is_handle && lua_isstring(thread, argument) == 0)
    refuse(argument, fmt::format("the id of a {}", enum_name(kind)));
  std::string key =
      is_handle ? std::string{given->name} : key_of(defs(), script().zone, kind, raw_text(argument));
  check_definition(*this, key);
  return key;
}

std::pair<std::string, std::string> ScriptCall::zoned_name(int argument) const {
  constexpr std::size_t kLongestName = 100;
  const std::string_view text = raw_text(argument);
  const std::size_t colon = text.find(':');
  const bool has_zone = colon != std::string_view::npos;
  const std::string zone{has_zone ? text.substr(0, colon) : script().zone};
  const std::string_view name = has_zone ? text.substr(colon + 1) : text;
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter == '-';
  };
  if (zone.empty() || name.empty() || text.size() > kLongestName || !std::ranges::all_of(name, is_plain) ||
      printable(zone) != zone)
    refuse(argument, fmt::format("a name of up to {} letters, digits, _ and -", kLongestName));
  check_reach(*this, PlaceRef{zone});
  return {zone, std::string{name}};
}

PlaceRef ScriptCall::place_name(int argument) const {
  const std::optional<Handle> given = handle_at(thread, argument);
  if (given && given->kind == HandleKind::zone) return {.zone = std::string{given->zone}};
  if (!given) {
    PlaceRef named = place_of(defs(), script().zone, raw_text(argument));
    check_reach(*this, named);
    return named;
  }
  const SavedPlace saved = saved_form(place(argument));
  return {.zone = saved.level.zone, .spot = saved.spot};
}

Handle ScriptCall::handle(int argument) const {
  const std::optional<Handle> given = handle_at(thread, argument);
  if (!given) refuse(argument, "a handle");
  return *given;
}

Thing& ScriptCall::thing(int argument) const {
  const std::optional<Handle> given = handle_at(thread, argument);
  if (!given || given->thing == ThingId{}) refuse(argument, "a creature or an item");
  Thing* found = find_thing(run(), *given);
  if (found == nullptr)
    refuse_stale(given->kind == HandleKind::item ? "that item is gone"
                                                 : "that creature is dead, or has left the game");
  return *found;
}

Thing& ScriptCall::creature(int argument) const {
  const std::optional<Handle> given = handle_at(thread, argument);
  if (!given || given->kind != HandleKind::creature) refuse(argument, "a creature");
  return thing(argument);
}

Thing& ScriptCall::character(int argument) const {
  const std::optional<Handle> given = handle_at(thread, argument);
  if (given && given->kind == HandleKind::creature && thing(argument).is_player()) return thing(argument);
  if (!given || given->kind != HandleKind::character) refuse(argument, "a player");
  Thing* found = find_character(run(), *given);
  if (found == nullptr) refuse_stale("that character is deleted");
  return *found;
}

Place ScriptCall::place(int argument) const {
  const std::optional<Handle> given = handle_at(thread, argument);
  if (!given || given->kind != HandleKind::place) refuse(argument, "a place");
  const Place found = find_place(run(), *given);
  if (!found) refuse_stale(fmt::format("there is no {}:{} in this instance", given->zone, given->name));
  return found;
}

Level& ScriptCall::level(int argument) const {
  const Handle given = handle(argument);
  Level* found = find_level(run(), given);
  if (found == nullptr) refuse_stale(fmt::format("the zone {} has no places in this instance", given.zone));
  return *found;
}

ScriptStateOwner ScriptCall::owner_of(const Handle& handle) const {
  if (handle.kind == HandleKind::world) return SharedScriptState{};
  if (handle.kind == HandleKind::character) {
    const Thing* player = find_character(run(), handle);
    if (player == nullptr) refuse_stale("their owner is deleted");
    return player->id;
  }
  if (handle.thing != ThingId{}) {
    if (find_thing(run(), handle) == nullptr) refuse_stale("their owner is gone");
    return handle.thing;
  }
  if (handle.kind == HandleKind::place) {
    const Place found = find_place(run(), handle);
    if (!found) refuse_stale("their place is gone");
    return saved_form(found);
  }
  if (const Level* found = find_level(run(), handle)) return SavedPlace{found->key, ""};
  if (handle.instance) refuse_stale("their instance has closed");
  return SharedScriptState{std::string{handle.zone}};
}

int ScriptCall::give_nil() const {
  lua_pushnil(thread);
  return 1;
}

int ScriptCall::give_truth(bool value) const {
  lua_pushboolean(thread, static_cast<int>(value));
  return 1;
}

int ScriptCall::give_number(std::int64_t value) const {
  lua_pushinteger(thread, value);
  return 1;
}

int ScriptCall::give_text(std::string_view text) const {
  push_text(thread, text);
  return 1;
}

int ScriptCall::give(const Thing* thing) const {
  push_handle(thread, thing);
  return 1;
}

int ScriptCall::give(Place place) const {
  push_handle(thread, place);
  return 1;
}

}  // namespace riffle::world
