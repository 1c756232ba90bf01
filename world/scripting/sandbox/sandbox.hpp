#pragma once

// Not lua.hpp, which forces C linkage. The C++ build has that on Debian 12, and its own on Debian 13.
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "world/base/rng.hpp"
#include "world/base/work.hpp"

namespace riffle::world {

/// A script's mistake, as a function that it called finds it. It becomes a Lua error at the caller's line.
class ScriptError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// No instruction may take long, and some take as long as a string is.
inline constexpr std::size_t kLongestString = 65'536;
/// The most values that one call can pass or return.
inline constexpr int kMostValues = 1000;

/// One Lua state, with no way out of it, in which all work is bounded and nothing depends on addresses or
/// time.
///
/// Lua's collector is stopped, and is run whole after every so much work. So when memory is measured, and
/// what a weak table holds, is the same in a replay.
class Sandbox {
 public:
  /// What one stretch of running may do.
  struct Terms {
    std::int64_t instructions = 0;
    Work work;  ///< With all that its calls cause in the world.
    Rng* dice = nullptr;
  };

  struct Outcome {
    enum class Kind : std::uint8_t { returned, yielded, failed };

    Kind kind = Kind::returned;
    int results = 0;
    std::string error;  ///< It begins with the file and the line, where there is one.
    std::string traceback;
  };

  /// While one lives, nothing is refused, so the state can be worked on outside a protected call.
  class Unbounded;

  explicit Sandbox(std::size_t memory_bytes);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  static Sandbox& of(lua_State* thread);
  [[nodiscard]] lua_State* state() const { return state_; }

  /// Pushes the chunk's function, or else returns why not.
  std::optional<std::string> compile(lua_State* thread, const std::string& name, std::string_view source);
  /// Starts the function on the thread's stack, or goes on from its yield. A thread that failed is of no more
  /// use.
  Outcome resume(lua_State* thread, int arguments, const Terms& terms);
  /// Whether what the script keeps was over the limit when it was last measured.
  [[nodiscard]] bool is_overgrown() const { return is_overgrown_; }
  /// Measures that now.
  void collect();

  // These are for the functions that a script calls.

  /// Raises an error that no `pcall` can stop, once the stretch has had its share.
  void spend(std::int64_t instructions);
  [[nodiscard]] const Terms& terms() const { return stretch_->terms; }
  /// Counts the tables and functions in the order in which they were made, which unlike their addresses is
  /// the same in every run.
  static std::uint64_t birth_of(lua_State* thread, int index);
  /// For the table on top of the stack. With many, a lookup may go down a long chain of them.
  void note_metatable(lua_State* thread);

 private:
  struct Stretch {
    lua_State* thread;
    const Terms& terms;
    std::int64_t spent = 0;
    WorkMeter meter;
    std::string stop;  ///< Why it may not go on.
  };

  static void* allocate(void* sandbox, void* block, std::size_t old_size, std::size_t new_size);
  static void on_count(lua_State* thread, lua_Debug* frame);
  [[nodiscard]] bool allows(bool is_string, std::size_t more_bytes);
  void charge(std::int64_t instructions);
  void stop(std::string why);
  void raise_if_stopped();

  std::size_t memory_limit_;
  std::size_t memory_ = 0;
  bool is_overgrown_ = false;
  std::int64_t spent_since_collecting_ = 0;
  std::size_t longest_string_ =
      0;  ///< These two make single instructions slow, and so make them count for more.
  std::int64_t metatables_ = 0;
  std::uint64_t blocks_made_ = 0;
  Stretch* stretch_ = nullptr;
  lua_State* state_ = nullptr;
};

class Sandbox::Unbounded {
 public:
  explicit Unbounded(Sandbox& sandbox)
      : sandbox_(sandbox), outer_(std::exchange(sandbox.stretch_, nullptr)) {}
  Unbounded(const Unbounded&) = delete;
  Unbounded& operator=(const Unbounded&) = delete;
  ~Unbounded() { sandbox_.stretch_ = outer_; }

 private:
  Sandbox& sandbox_;
  Stretch* outer_;
};

inline void spend(lua_State* thread, std::int64_t instructions) { Sandbox::of(thread).spend(instructions); }

inline void push_text(lua_State* thread, std::string_view text) {
  lua_pushlstring(thread, text.data(), text.size());
}

/// Of a string or a number. It is good while that stays on the stack.
inline std::string_view check_text(lua_State* thread, int index) {
  std::size_t size = 0;
  const char* text = luaL_checklstring(thread, index, &size);
  return {text, size};
}

}  // namespace riffle::world
