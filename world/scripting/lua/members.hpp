#pragma once

#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "world/scripting/lua/script_call.hpp"

// The binding tables. Lua's functions, `riffle check`, the reference and the editor's stubs all come from
// them.

namespace riffle::world {

/// Some kinds of handle.
class HandleKinds {
 public:
  constexpr HandleKinds(std::initializer_list<HandleKind> kinds) {
    for (const HandleKind kind : kinds) bits_ |= bit_of(kind);
  }

  [[nodiscard]] constexpr bool has(HandleKind kind) const { return (bits_ & bit_of(kind)) != 0; }
  [[nodiscard]] constexpr bool is_empty() const { return bits_ == 0; }

 private:
  static constexpr unsigned bit_of(HandleKind kind) { return 1U << static_cast<unsigned>(kind); }

  unsigned bits_ = 0;
};

struct Member {
  enum class Form : std::uint8_t {
    property,
    query,      ///< A function that changes nothing in the world.
    telling,    ///< It only says something.
    asking,     ///< It puts a question to a player, and the handler waits for the answer.
    taking,     ///< It takes from someone, or keeps books.
    operation,  ///< It gives, or changes the world.
    attaching,  ///< It is only for while the file loads.
  };

  HandleKinds of;  ///< With none, it is a global function.
  Form form = Form::query;
  std::string_view name;
  std::string_view parameters;  ///< As LuaLS has them: `amount: integer, by?: Creature`.
  std::string_view returns;
  std::string_view help;
  /// Pushes its results, and returns how many there are, or `kYield`.
  int (*run)(ScriptCall&) = nullptr;

  [[nodiscard]] bool is_of(HandleKind kind) const { return of.has(kind); }
  [[nodiscard]] bool is_global() const { return of.is_empty(); }
};

inline constexpr int kYield = -1;

struct Parameter {
  std::string_view name;
  std::string_view type;
  bool is_optional = false;
};

std::vector<Parameter> parameters_of(const Member& member);

const std::vector<Member>& all_members();

// Each file of bindings declares one subject.
std::vector<Member> global_members();
std::vector<Member> attaching_members();
std::vector<Member> thing_members();
std::vector<Member> creature_members();
std::vector<Member> asking_members();
std::vector<Member> belonging_members();
std::vector<Member> record_members();
std::vector<Member> place_members();
std::vector<Member> zone_members();
std::vector<Member> run_members();
std::vector<Member> keeping_members();
std::vector<Member> altering_members();
std::vector<Member> room_members();
std::vector<Member> character_members();
std::vector<Member> store_members();
std::vector<Member> vault_members();
std::vector<Member> channel_members();
std::vector<Member> client_members();
std::vector<Member> pack_members();
std::vector<Member> sentence_members();
std::vector<Member> ware_members();

/// Pays for the call and runs it. What it throws becomes a Lua error.
int invoke(lua_State* thread, const Member& member);
/// The same, for what is no member.
int invoke(lua_State* thread, std::string_view name, int (*run)(ScriptCall&));

}  // namespace riffle::world
