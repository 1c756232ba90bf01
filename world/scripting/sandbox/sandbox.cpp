#include "world/scripting/sandbox/sandbox.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <new>

#include "world/base/work.hpp"
#include "world/scripting/sandbox/library.hpp"

namespace riffle::world {
namespace {

constexpr int kInstructionsInAHook = 100;
constexpr std::int64_t kInstructionsBetweenCollections = 100'000;
/// For the garbage that so many instructions can make.
constexpr std::size_t kRoomForGarbage = std::size_t{16} << 20U;
constexpr std::size_t kStringHeader = 32;
/// Shorter strings are shared, so whether one is made anew depends on what has been collected.
constexpr std::size_t kShortestOwnString = 128;
constexpr std::size_t kBytesInAnInstruction = 16;
constexpr std::size_t kBytesThatSlowAnInstruction = 8192;
constexpr std::int64_t kMetatablesThatSlowAnInstruction = 32;
constexpr const char* kMetatables = "metatables";

std::string over_memory(std::size_t limit) {
  return fmt::format("this script needs more than {} KiB of memory (limits.script_memory_kib)", limit / 1024);
}

/// "abbey.lua:7: ", of the innermost function that has lines.
std::string position_in(lua_State* thread) {
  constexpr int kMostLevels = 10;
  lua_Debug frame{};
  for (int level = 0; level < kMostLevels && lua_getstack(thread, level, &frame) != 0; ++level) {
    lua_getinfo(thread, "Sl", &frame);
    if (frame.currentline > 0)
      return fmt::format("{}:{}: ", static_cast<const char*>(frame.short_src), frame.currentline);
  }
  return {};
}

std::string error_on(lua_State* thread) {
  if (lua_type(thread, -1) != LUA_TSTRING)
    return fmt::format("{}an error was raised with a {} for its message", position_in(thread),
                       luaL_typename(thread, -1));
  constexpr std::size_t kLongestError = 1000;
  const std::string message{check_text(thread, -1).substr(0, kLongestError)};
  return message.find(".lua:") == std::string::npos ? position_in(thread) + message : message;
}

std::string traceback_of(lua_State* main, lua_State* thread) {
  luaL_traceback(main, thread, nullptr, 0);
  std::string traceback = lua_tostring(main, -1);
  lua_pop(main, 1);
  return traceback;
}

}  // namespace

Sandbox::Sandbox(std::size_t memory_bytes)
    : memory_limit_(memory_bytes), state_(lua_newstate(allocate, this)) {
  if (state_ == nullptr) throw std::bad_alloc();
  lua_gc(state_, LUA_GCSTOP);
  push_weak_table(state_, "k");
  lua_setfield(state_, LUA_REGISTRYINDEX, kMetatables);
  open_basics(state_);
  open_tables(state_);
  open_strings(state_);
}

Sandbox::~Sandbox() { lua_close(state_); }

Sandbox& Sandbox::of(lua_State* thread) {
  void* sandbox = nullptr;
  lua_getallocf(thread, &sandbox);
  return *static_cast<Sandbox*>(sandbox);
}

void* Sandbox::allocate(void* sandbox, void* block, std::size_t old_size, std::size_t new_size) {
  Sandbox& self = *static_cast<Sandbox*>(sandbox);
  // For a new block, Lua passes the type of what it is for in place of a size.
  const bool is_string = block == nullptr && old_size == LUA_TSTRING;
  const std::size_t had = block == nullptr ? 0 : old_size;
  if (new_size > had && !self.allows(is_string, new_size - had)) return nullptr;

  // Each block has its number just before it.
  std::uint64_t* const numbered = block != nullptr ? static_cast<std::uint64_t*>(block) - 1 : nullptr;
  if (new_size == 0) {
    std::free(numbered);
    self.memory_ -= had;
    return nullptr;
  }
  auto* const moved = static_cast<std::uint64_t*>(std::realloc(numbered, sizeof(std::uint64_t) + new_size));
  if (moved == nullptr) return nullptr;
  if (block == nullptr) *moved = ++self.blocks_made_;
  self.memory_ = self.memory_ - had + new_size;
  return moved + 1;
}

std::uint64_t Sandbox::birth_of(lua_State* thread, int index) {
  const void* object = lua_topointer(thread, index);
  // A built-in function with no upvalues is no block. Those lie in the program in a fixed order, above any
  // count.
  if (lua_iscfunction(thread, index) != 0) {
    if (lua_getupvalue(thread, index, 1) == nullptr) return std::bit_cast<std::uintptr_t>(object);
    lua_pop(thread, 1);
  }
  return *(static_cast<const std::uint64_t*>(object) - 1);
}

bool Sandbox::allows(bool is_string, std::size_t more_bytes) {
  if (stretch_ == nullptr) return true;
  if (is_string && more_bytes > kLongestString + kStringHeader) {
    stop(fmt::format("a string can have at most {} bytes", kLongestString));
    return false;
  }
  if (memory_ + more_bytes > memory_limit_ + kRoomForGarbage) {
    stop(over_memory(memory_limit_));
    return false;
  }
  if (is_string && more_bytes >= kShortestOwnString) {
    longest_string_ = std::max(longest_string_, more_bytes);
    charge(static_cast<std::int64_t>(more_bytes / kBytesInAnInstruction));
  }
  return true;
}

void Sandbox::charge(std::int64_t instructions) {
  // What is refused is not done, so it costs no more than there was to spend.
  instructions = std::clamp<std::int64_t>(
      instructions, 0, std::max<std::int64_t>(stretch_->terms.instructions - stretch_->spent, 0) + 1);
  count_work(cost::kGlance * instructions);
  spent_since_collecting_ += instructions;
  stretch_->spent += instructions;
  if (stretch_->spent > stretch_->terms.instructions) {
    stop(fmt::format("this ran for more than {} instructions (limits.script_instructions)",
                     stretch_->terms.instructions));
  } else if (stretch_->meter.reading() > stretch_->terms.work) {
    stop("this does too much in the world at once; spread it out with wait");
  }
}

/// From now on every instruction fails, so a `pcall` that catches one gets no further.
void Sandbox::stop(std::string why) {
  if (!stretch_->stop.empty()) return;
  stretch_->stop = std::move(why);
  lua_sethook(stretch_->thread, on_count, LUA_MASKCOUNT, 1);
}

void Sandbox::raise_if_stopped() {
  if (stretch_->stop.empty()) return;
  if (stretch_->stop.find(".lua:") == std::string::npos)
    stretch_->stop.insert(0, position_in(stretch_->thread));
  lua_pushboolean(stretch_->thread, 0);
  lua_error(stretch_->thread);
}

void Sandbox::spend(std::int64_t instructions) {
  if (stretch_ == nullptr) return count_work(cost::kGlance * instructions);
  charge(instructions);
  raise_if_stopped();
}

void Sandbox::on_count(lua_State* thread, lua_Debug* frame) {
  Sandbox& self = of(thread);
  if (lua_getlocal(thread, frame, -kMostValues - 1) != nullptr)
    self.stop(fmt::format("a call can pass at most {} values", kMostValues));
  const auto weight = 1 + static_cast<std::int64_t>(self.longest_string_ / kBytesThatSlowAnInstruction) +
                      self.metatables_ / kMetatablesThatSlowAnInstruction;
  self.spend(kInstructionsInAHook * weight);
  if (self.spent_since_collecting_ < kInstructionsBetweenCollections) return;
  self.collect();
  if (self.is_overgrown_) self.stop(over_memory(self.memory_limit_));
  self.raise_if_stopped();
}

void Sandbox::collect() {
  constexpr Work kUsualCollection{10'000};
  count_work(kUsualCollection);
  spent_since_collecting_ = 0;
  lua_gc(state_, LUA_GCCOLLECT);
  is_overgrown_ = memory_ > memory_limit_;

  metatables_ = 0;
  lua_getfield(state_, LUA_REGISTRYINDEX, kMetatables);
  for (lua_pushnil(state_); lua_next(state_, -2) != 0; lua_pop(state_, 1)) ++metatables_;
  lua_pop(state_, 1);
}

void Sandbox::note_metatable(lua_State* thread) {
  lua_getfield(thread, LUA_REGISTRYINDEX, kMetatables);
  lua_pushvalue(thread, -2);

  if (lua_rawget(thread, -2) == LUA_TNIL) ++metatables_;
  lua_pushvalue(thread, -3);
  lua_pushboolean(thread, 1);
  lua_rawset(thread, -4);
  lua_pop(thread, 2);
}

std::optional<std::string> Sandbox::compile(lua_State* thread, const std::string& name,
                                            std::string_view source) {
  count_work(cost::kGlance, source.size());

  if (luaL_loadbufferx(thread, source.data(), source.size(), ("@" + name).c_str(), "t") == LUA_OK)
    return std::nullopt;
  std::string error = lua_tostring(thread, -1);
  lua_pop(thread, 1);
  return error;
}

Sandbox::Outcome Sandbox::resume(lua_State* thread, int arguments, const Terms& terms) {
  Stretch stretch{thread, terms};
  Stretch* const outer = std::exchange(stretch_, &stretch);
  lua_sethook(thread, on_count, LUA_MASKCOUNT, kInstructionsInAHook);
  // For the instructions after the last hook.
  charge(kInstructionsInAHook);

  Outcome outcome;
  const int status = lua_resume(thread, nullptr, arguments, &outcome.results);
  stretch_ = nullptr;
  if (status == LUA_YIELD) outcome.kind = Outcome::Kind::yielded;
  if (!stretch.stop.empty() || (status != LUA_OK && status != LUA_YIELD)) {
    outcome = {.kind = Outcome::Kind::failed,
               .error = stretch.stop.empty() ? error_on(thread) : stretch.stop};
    if (outcome.error.find(".lua:") == std::string::npos) outcome.error.insert(0, position_in(thread));
    outcome.traceback = traceback_of(state_, thread);
  }
  if (outer == nullptr && outcome.kind != Outcome::Kind::failed &&
      spent_since_collecting_ >= kInstructionsBetweenCollections)
    collect();
  stretch_ = outer;
  return outcome;
}

}  // namespace riffle::world
