#include <algorithm>
#include <array>
#include <cstring>

#include "world/base/words.hpp"
#include "world/scripting/sandbox/library.hpp"
#include "world/scripting/sandbox/pattern.hpp"

namespace riffle::world {
namespace {

constexpr std::string_view kPatternMagic = "^$*+?.()[]%-";
constexpr std::size_t kBytesCopiedInAnInstruction = 8;

std::int64_t price_of_copying(std::size_t bytes) {
  return static_cast<std::int64_t>(bytes / kBytesCopiedInAnInstruction);
}

Pattern pattern_at(lua_State* thread, int index, bool may_anchor) {
  constexpr std::int64_t kPriceOfAPiece = 4;
  const std::string_view text = check_text(thread, index);
  spend(thread, kPriceOfAPiece * (std::ssize(text) + 1));
  return Pattern{text, may_anchor};
}

std::optional<Pattern::Match> search(lua_State* thread, const Pattern& pattern, std::string_view subject,
                                     std::size_t from, std::optional<std::size_t> not_ending_at = {}) {
  std::string mistake;
  try {
    return pattern.search(
        subject, from, [thread](std::int64_t steps) { spend(thread, steps); }, not_ending_at);
  } catch (const ScriptError& error) {
    mistake = error.what();
  }
  luaL_error(thread, "%s", mistake.c_str());
  std::abort();
}

/// Lua counts from 1, and back from the end with a negative number.
std::size_t start_at(lua_State* thread, int index, std::size_t size) {
  const lua_Integer start = luaL_optinteger(thread, index, 1);
  if (start > 0) return static_cast<std::size_t>(start - 1);
  return start == 0 || start < -static_cast<lua_Integer>(size) ? 0 : size - static_cast<std::size_t>(-start);
}

void push_capture(lua_State* thread, std::string_view subject, const Pattern::Capture& capture) {
  if (capture.is_unfinished) luaL_error(thread, "unfinished capture");
  if (capture.is_position) return lua_pushinteger(thread, static_cast<lua_Integer>(capture.begin) + 1);
  push_text(thread, subject.substr(capture.begin, capture.end - capture.begin));
}

/// With no captures, the whole match stands for one.
Pattern::Capture capture_of(const Pattern::Match& match, std::size_t index) {
  return match.captures.empty() ? Pattern::Capture{match.begin, match.end} : match.captures[index];
}

int push_captures(lua_State* thread, std::string_view subject, const Pattern::Match& match) {
  const std::size_t count = std::max<std::size_t>(match.captures.size(), 1);
  luaL_checkstack(thread, static_cast<int>(count), nullptr);
  for (std::size_t index = 0; index < count; ++index) push_capture(thread, subject, capture_of(match, index));
  return static_cast<int>(count);
}

std::optional<Pattern::Match> find_plainly(lua_State* thread, std::string_view subject, std::size_t from) {
  const std::string_view wanted = check_text(thread, 2);
  spend(thread, 1 + price_of_copying(subject.size() + wanted.size()));
  const void* found = from <= subject.size() ? ::memmem(subject.data() + from, subject.size() - from,
                                                        wanted.data(), wanted.size())
                                             : nullptr;
  if (found == nullptr) return std::nullopt;
  const auto begin = static_cast<std::size_t>(static_cast<const char*>(found) - subject.data());
  return Pattern::Match{begin, begin + wanted.size()};
}

int no_match(lua_State* thread) {
  lua_pushnil(thread);
  return 1;
}

int string_find(lua_State* thread) {
  const std::string_view subject = check_text(thread, 1);
  const std::size_t from = start_at(thread, 3, subject.size());
  // As in Lua, a closing bracket alone does not make a pattern.
  const bool is_plain = lua_toboolean(thread, 4) != 0 ||
                        check_text(thread, 2).find_first_of("^$*+?.([%-") == std::string_view::npos;
  const auto match = is_plain ? find_plainly(thread, subject, from)
                              : search(thread, pattern_at(thread, 2, true), subject, from);
  if (!match) return no_match(thread);
  lua_pushinteger(thread, static_cast<lua_Integer>(match->begin) + 1);
  lua_pushinteger(thread, static_cast<lua_Integer>(match->end));
  return 2 + (match->captures.empty() ? 0 : push_captures(thread, subject, *match));
}

int string_match(lua_State* thread) {
  const std::string_view subject = check_text(thread, 1);
  const auto match =
      search(thread, pattern_at(thread, 2, true), subject, start_at(thread, 3, subject.size()));
  return match ? push_captures(thread, subject, *match) : no_match(thread);
}

/// Its upvalues are the subject, the pattern, where to go on, and whether a match ended there.
int next_match(lua_State* thread) {
  const std::string_view subject = check_text(thread, lua_upvalueindex(1));
  const auto from = static_cast<std::size_t>(lua_tointeger(thread, lua_upvalueindex(3)));
  const auto last_end = lua_toboolean(thread, lua_upvalueindex(4)) != 0 ? std::optional{from} : std::nullopt;
  const auto match = search(thread, pattern_at(thread, lua_upvalueindex(2), false), subject, from, last_end);
  if (!match) return 0;
  lua_pushinteger(thread, static_cast<lua_Integer>(match->end));
  lua_replace(thread, lua_upvalueindex(3));
  lua_pushboolean(thread, 1);
  lua_replace(thread, lua_upvalueindex(4));
  return push_captures(thread, subject, *match);
}

int string_gmatch(lua_State* thread) {
  const std::size_t from = start_at(thread, 3, check_text(thread, 1).size());
  check_text(thread, 2);
  lua_settop(thread, 2);
  lua_pushinteger(thread, static_cast<lua_Integer>(from));
  lua_pushboolean(thread, 0);
  lua_pushcclosure(thread, next_match, 4);
  return 1;
}

void add_filled_in(lua_State* thread, std::string& result, std::string_view form, std::string_view subject,
                   const Pattern::Match& match) {
  spend(thread, std::ssize(form));
  for (std::size_t at = 0; at < form.size() && result.size() <= kLongestString; ++at) {
    const char next = at + 1 < form.size() ? form[at + 1] : '\0';
    if (form[at] != '%' || next == '%') {
      result += form[at];
    } else if (next < '0' || next > '9') {
      luaL_error(thread, "invalid use of '%%' in replacement string");
    } else if (static_cast<std::size_t>(next - '0') > std::max<std::size_t>(match.captures.size(), 1)) {
      luaL_error(thread, "invalid capture index %%%c in replacement string", next);
    } else {
      push_capture(thread, subject,
                   next == '0' ? Pattern::Capture{match.begin, match.end}
                               : capture_of(match, static_cast<std::size_t>(next - '1')));
      result += check_text(thread, -1);
      lua_pop(thread, 1);
    }
    if (form[at] == '%') ++at;
  }
}

/// By the table or the function that is the third argument.
void add_looked_up(lua_State* thread, std::string& result, std::string_view subject,
                   const Pattern::Match& match) {
  if (lua_istable(thread, 3)) {
    push_capture(thread, subject, capture_of(match, 0));
    lua_gettable(thread, 3);
  } else {
    lua_pushvalue(thread, 3);
    lua_call(thread, push_captures(thread, subject, match), 1);
  }
  if (lua_toboolean(thread, -1) == 0) {
    result += subject.substr(match.begin, match.end - match.begin);
  } else if (lua_isstring(thread, -1) != 0) {
    result += check_text(thread, -1);
  } else {
    luaL_error(thread, "invalid replacement value (a %s)", luaL_typename(thread, -1));
  }
  lua_pop(thread, 1);
}

int string_gsub(lua_State* thread) {
  constexpr int kPriceOfAMatch = 10;
  const std::string_view subject = check_text(thread, 1);
  const Pattern pattern = pattern_at(thread, 2, true);
  const bool has_form = lua_isstring(thread, 3) != 0;
  luaL_argexpected(thread, has_form || lua_istable(thread, 3) || lua_isfunction(thread, 3), 3,
                   "string/function/table");
  const std::string_view form = has_form ? check_text(thread, 3) : "";
  const lua_Integer most =
      std::min(luaL_optinteger(thread, 4, LUA_MAXINTEGER), pattern.is_anchored() ? 1 : LUA_MAXINTEGER);

  std::string result;
  std::optional<std::size_t> last_end;
  lua_Integer count = 0;
  // One that has grown too long is refused when it is pushed.
  for (; count < most && result.size() <= kLongestString; ++count) {
    const auto match = search(thread, pattern, subject, last_end.value_or(0), last_end);
    if (!match) break;
    spend(thread, kPriceOfAMatch);
    result += subject.substr(0, match->begin).substr(last_end.value_or(0));
    if (has_form) {
      add_filled_in(thread, result, form, subject, *match);
    } else {
      add_looked_up(thread, result, subject, *match);
    }
    last_end = match->end;
  }
  push_text(thread, result.append(subject.substr(last_end.value_or(0))));
  lua_pushinteger(thread, count);
  return 2;
}

int string_escape(lua_State* thread) {
  const std::string_view text = check_text(thread, 1);
  spend(thread, std::ssize(text));
  std::string plain;
  for (const char c : text)
    plain.append(kPatternMagic.find(c) == std::string_view::npos ? "" : "%").push_back(c);
  push_text(thread, plain);
  return 1;
}

/// Lua compares strings a piece at a time between their zero bytes, which can take a thousand times as long.
void refuse_zero(lua_State* thread, int index) {
  if (luaL_checkinteger(thread, index) % 256 == 0 &&
      (lua_tointeger(thread, index) == 0 || lua_type(thread, 1) == LUA_TSTRING))
    luaL_error(thread, "a string cannot hold a zero byte here");
}

/// It also sees to it that no address is printed.
lua_Integer price_of_format(lua_State* thread) {
  constexpr lua_Integer kPriceOfAValue = 50;
  std::string_view rest = check_text(thread, 1);
  int argument = 1;
  for (auto at = rest.find('%'); at != std::string_view::npos; at = rest.find('%')) {
    const std::size_t letter = rest.find_first_not_of("-+ #0123456789.", at + 1);
    if (letter == std::string_view::npos) break;
    const char conversion = rest[letter];
    rest.remove_prefix(letter + 1);
    if (conversion == '%' || ++argument > lua_gettop(thread)) continue;
    if (conversion == 'p') luaL_error(thread, "there are no addresses here for '%%p' to print");
    if (conversion == 'c') refuse_zero(thread, argument);
    if (conversion != 's') continue;
    push_as_string(thread, argument);
    lua_replace(thread, argument);
  }
  return kPriceOfAValue * argument;
}

lua_Integer price_of_char(lua_State* thread) {
  for (int index = 1; index <= lua_gettop(thread); ++index) refuse_zero(thread, index);
  return lua_gettop(thread);
}

lua_Integer price_of_rep(lua_State* thread) {
  const auto each = static_cast<lua_Integer>(check_text(thread, 1).size() +
                                             (lua_isnoneornil(thread, 3) ? 0 : check_text(thread, 3).size()));
  const lua_Integer count = std::max<lua_Integer>(luaL_checkinteger(thread, 2), 0);
  constexpr auto kLongest = static_cast<lua_Integer>(kLongestString);
  if (count > kLongest || each * count > 2 * kLongest)
    luaL_error(thread, "a string can have at most %d bytes", static_cast<int>(kLongest));
  return count / 2;
}

lua_Integer price_of_walking(lua_State* thread) { return 1 + price_of_copying(check_text(thread, 1).size()); }

/// A step passes over any stray continuation bytes.
lua_Integer price_of_next_code(lua_State* thread) {
  const std::string_view text = check_text(thread, 1);
  const auto from = std::min(static_cast<std::size_t>(lua_tointeger(thread, 2)), text.size());
  const auto* next = std::ranges::find_if(
      text.substr(from), [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; });
  return price_of_copying(static_cast<std::size_t>(next - text.data()) - from);
}

/// Its upvalue is Lua's own, whose iterator gets a price.
int priced_codes(lua_State* thread) {
  const int results = lua_tocfunction(thread, lua_upvalueindex(1))(thread);
  lua_createtable(thread, 0, 1);
  lua_pushvalue(thread, -results - 1);
  lua_setfield(thread, -2, "step");
  put_price_on(thread, "step", price_of_next_code);
  lua_getfield(thread, -1, "step");
  lua_replace(thread, -results - 2);
  lua_pop(thread, 1);
  return results;
}

/// For the functions that return a value for each byte from the second argument to the third.
lua_Integer price_of_bytes(lua_State* thread) {
  const auto size = static_cast<lua_Integer>(check_text(thread, 1).size());
  const auto position = [&](lua_Integer given) {
    return std::clamp<lua_Integer>(given, -size, size) + (given < 0 ? size + 1 : 0);
  };
  const lua_Integer first = luaL_optinteger(thread, 2, 1);
  const lua_Integer count = position(luaL_optinteger(thread, 3, first)) - position(first);
  if (count >= kMostValues) luaL_error(thread, "a call can return at most %d values", kMostValues);
  return std::max<lua_Integer>(count, 0);
}

}  // namespace

void open_strings(lua_State* state) {
  constexpr std::array<luaL_Reg, 6> kOwn{{{"find", string_find},
                                          {"match", string_match},
                                          {"gmatch", string_gmatch},
                                          {"gsub", string_gsub},
                                          {"escape", string_escape},
                                          {nullptr, nullptr}}};
  luaopen_string(state);
  remove_fields(state, {"dump", "pack", "packsize", "unpack"});
  luaL_setfuncs(state, kOwn.data(), 0);
  put_price_on(state, "format", price_of_format);
  put_price_on(state, "char", price_of_char);
  put_price_on(state, "rep", price_of_rep);
  put_price_on(state, "byte", price_of_bytes);
  for (const char* name : {"lower", "upper", "reverse"}) put_price_on(state, name, price_of_walking);
  lua_setglobal(state, "string");

  luaopen_utf8(state);
  lua_getfield(state, -1, "codes");
  lua_pushcclosure(state, priced_codes, 1);
  lua_setfield(state, -2, "codes");
  lua_pushstring(state, "[\x01-\x7F\xC2-\xFD][\x80-\xBF]*");
  lua_setfield(state, -2, "charpattern");
  put_price_on(state, "char", price_of_char);
  put_price_on(state, "codepoint", price_of_bytes);
  for (const char* name : {"len", "offset"}) put_price_on(state, name, price_of_walking);
  lua_setglobal(state, "utf8");
}

}  // namespace riffle::world
