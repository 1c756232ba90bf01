#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "world/scripting/lua/script_call.hpp"

namespace riffle::world {

/// Reads a table with named fields that a script has passed. Each mistake is a `ScriptError` that names the
/// table and the field. It leaves Lua's stack as it found it.
///
///   const LuaFields fields{call, 2, "a row", {"text", "buttons"}};
///   row.text = fields.prose("text");
class LuaFields {
 public:
  /// Refuses what is no table, and a table with any other key.
  LuaFields(const ScriptCall& call, int table, std::string_view what,
            const std::vector<std::string_view>& known);

  [[nodiscard]] bool has(const char* key) const;
  [[nodiscard]] bool is_false(const char* key) const;
  // These two give nothing for a field that is missing.
  /// One line with no control codes. Blanks at its ends are kept.
  [[nodiscard]] std::string string(const char* key) const;
  [[nodiscard]] Text prose(const char* key) const;
  [[nodiscard]] Thing& creature(const char* key) const;
  /// Calls `read` with the index on the stack of each element of a list, if the field is there.
  void each(const char* key, const std::function<void(int)>& read) const;

  [[noreturn]] void refuse(std::string_view key, std::string_view wanted) const;

 private:
  /// Returns the type of what it has pushed.
  int push(const char* key) const;

  const ScriptCall& call_;
  int table_;
  std::string_view what_;
};

/// Whether the value is a table whose keys are just 1, 2, 3 and so on.
bool is_plain_list(lua_State* thread, int index);
/// Calls `read` with the index on the stack of each element.
void for_each_element(lua_State* thread, int list, const std::function<void(int)>& read);

}  // namespace riffle::world
