#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/content/definitions/world_defs.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/scripting/lua/handles.hpp"
#include "world/scripting/lua/run.hpp"

namespace riffle::world {

// What a handle stands for now. Each is null, or nowhere, if that is gone.

/// A player who has left the game is gone too, with all that they carry.
Thing* find_thing(const HandlerRun& run, const Handle& handle);
/// For a Character, who may be away.
Thing* find_character(const HandlerRun& run, const Handle& handle);
/// For a zone or a place.
Level* find_level(const HandlerRun& run, const Handle& handle);
Place find_place(const HandlerRun& run, const Handle& handle);

/// A script's call of one of its functions. Arguments count from 1, which is the handle before the colon.
/// Whatever is wrong with one is thrown as a `ScriptError`.
class ScriptCall {
 public:
  ScriptCall(lua_State* lua, std::string_view name) : thread(lua), name_(name) {}

  [[nodiscard]] ZoneScript& script() const;
  [[nodiscard]] const WorldDefs& defs() const;
  /// There is none while the file loads, and then these three throw.
  [[nodiscard]] HandlerRun& run() const;
  [[nodiscard]] World& world() const { return run().world; }
  [[nodiscard]] Journal& journal() const { return run().journal; }

  [[nodiscard]] bool has(int argument) const { return !lua_isnoneornil(thread, argument); }
  [[nodiscard]] bool truth(int argument) const { return lua_toboolean(thread, argument) != 0; }
  [[nodiscard]] std::int64_t whole(int argument, std::int64_t least, std::int64_t most) const;
  /// A whole number from 0, or dice, which it rolls.
  [[nodiscard]] std::int64_t amount(int argument) const;
  [[nodiscard]] Ticks duration(int argument) const;
  [[nodiscard]] std::string_view raw_text(int argument) const;
  /// One line, with no control codes.
  [[nodiscard]] std::string line(int argument) const;
  /// A string, or a list of strings and of `{ "words", color = "red" }`. Nothing in it is read as markup.
  [[nodiscard]] Text prose(int argument) const;

  /// The key of a definition that exists.
  [[nodiscard]] std::string key(int argument, DefinitionKind kind) const;
  /// The zone and the name in `name` or `zone:name`, as a store or a vault has them. The zone need not be
  /// loaded.
  [[nodiscard]] std::pair<std::string, std::string> zoned_name(int argument) const;
  /// From a handle or a name.
  [[nodiscard]] PlaceRef place_name(int argument) const;

  [[nodiscard]] Handle handle(int argument = 1) const;
  [[nodiscard]] Thing& thing(int argument = 1) const;
  [[nodiscard]] Thing& creature(int argument = 1) const;
  /// The player that a Character or a Creature stands for. The first may be away.
  [[nodiscard]] Thing& character(int argument = 1) const;
  [[nodiscard]] Place place(int argument = 1) const;
  [[nodiscard]] Level& level(int argument = 1) const;
  [[nodiscard]] ScriptStateOwner owner_of(const Handle& handle) const;

  // Each of these pushes one result, and returns 1.
  int give_nil() const;
  int give_truth(bool value) const;
  int give_number(std::int64_t value) const;
  int give_text(std::string_view text) const;
  int give(const Thing* thing) const;
  int give(Place place) const;
  template <class Element>
  int give_all(const std::vector<Element>& elements) const {
    constexpr int kPriceOfAnElement = 20;
    spend(thread, kPriceOfAnElement * std::ssize(elements));
    lua_createtable(thread, static_cast<int>(elements.size()), 0);
    lua_Integer position = 0;
    for (const Element& element : elements) {
      if constexpr (std::convertible_to<Element, std::string_view>) {
        give_text(element);
      } else {
        give(element);
      }
      lua_rawseti(thread, -2, ++position);
    }
    return 1;
  }

  [[noreturn]] void refuse(int argument, std::string_view wanted) const;
  /// Throws if the handler is a view's, which can change nothing and cannot wait.
  void refuse_in_view(std::string_view what) const;

  lua_State* const thread;

 private:
  [[noreturn]] void refuse_stale(std::string_view what) const;

  std::string_view name_;
};

}  // namespace riffle::world
