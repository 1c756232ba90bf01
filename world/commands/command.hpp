#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "world/rules/actions.hpp"

namespace riffle::world {

class CommandSet;

struct Outcome {
  enum class Kind : std::uint8_t { done, took_turn, refused };
  Kind kind = Kind::done;
  std::string why;  ///< Of a refusal. If it is empty, the command's usage is shown.
};
inline Outcome done() { return {}; }
inline Outcome took_turn() { return {Outcome::Kind::took_turn}; }
inline Outcome refused(std::string why) { return {Outcome::Kind::refused, std::move(why)}; }
inline Outcome wrong_usage() { return refused({}); }

/// A command that a player gave with their body.
struct Call {
  World& world;
  const CommandSet& commands;
  Thing& actor;
  std::string_view args;

  [[nodiscard]] Character& me() const { return *actor.character; }
  [[nodiscard]] Seat& seat() const { return seat_of(actor); }
  [[nodiscard]] Level& level() const { return *actor.place.level; }
  [[nodiscard]] bool on_grid() const { return level().grid() != nullptr; }
  /// Tells the player, at no cost.
  Outcome reply(Text text) const;  // NOLINT(modernize-use-nodiscard): it may be one of several

  template <class Action>
  [[nodiscard]] Outcome attempt(const Action& action) const {
    const Objection objection = world::attempt(world, action);
    return objection ? refused(objection->why) : took_turn();
  }
};

/// A command that needs no body, and so can also come from the control socket. It must be answered once.
struct Order {
  World& world;
  const CommandSet& commands;
  Thing* by;  ///< Null for the control socket.
  std::string_view args;
  Asker asker;
  std::string_view usage;

  void report(std::vector<std::string> lines) const;
  void refuse(std::string why) const;
  void refuse_usage() const { refuse("Usage: " + std::string{usage}); }
};

/// What a command waits for.
enum class Pace : std::uint8_t {
  free,    ///< It changes nothing, and is limited only to a few a tick.
  speech,  ///< Also limited as speech.
  turn,    ///< It may take a turn.
};

/// The dispatcher enforces this record and `help` reads it, so the two cannot drift apart.
struct Command {
  std::string name;
  std::vector<std::string> aliases;
  Pace pace = Pace::free;
  Role role = Role::player;
  bool in_full = false;  ///< Too weighty to be reached by a prefix.
  std::string usage;
  std::string help;
  std::function<Outcome(const Call&)> run;  ///< It has either this or the next.
  std::function<void(const Order&)> order;
  std::string_view subject;
};

// Each file of commands declares one subject.
std::vector<Command> looking_commands();
std::vector<Command> moving_commands();
std::vector<Command> walking_commands();
std::vector<Command> thing_commands();
std::vector<Command> fighting_commands();
std::vector<Command> adventuring_commands();
std::vector<Command> shopping_commands();
std::vector<Command> speech_commands();
std::vector<Command> company_commands();
std::vector<Command> mail_commands();
std::vector<Command> preference_commands();
std::vector<Command> self_commands();
std::vector<Command> building_commands();
std::vector<Command> moderating_commands();

inline constexpr std::array<std::string_view, 3> kRoleNames{"player", "builder", "admin"};

}  // namespace riffle::world
