#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "world/engine/rules/mechanics.hpp"
#include "world/engine/rules/performing.hpp"

namespace riffle::world {

class CommandSet;

struct Result {
  enum class Kind : std::uint8_t { done, took_turn, refused, unfinished };
  Kind kind = Kind::done;
  std::string why;  ///< Of a refusal. If it is empty, the command's usage is shown.
};
inline Result done() { return {}; }
inline Result took_turn() { return {Result::Kind::took_turn}; }
/// It has changed nothing yet, and is to be given again when the player has the budget.
inline Result unfinished() { return {Result::Kind::unfinished}; }
inline Result refused(std::string why) { return {Result::Kind::refused, std::move(why)}; }
inline Result wrong_usage() { return refused({}); }

/// A command that a creature gave with its body.
struct Call {
  World& world;
  const CommandSet& commands;
  Thing& actor;
  std::string_view args;

  [[nodiscard]] Level& level() const { return *actor.place().level; }
  [[nodiscard]] bool on_grid() const { return level().grid() != nullptr; }
  // These four are only for a player.
  [[nodiscard]] Character& me() const { return *actor.character; }
  [[nodiscard]] Visit& visit() const { return visit_of(actor); }
  [[nodiscard]] Connection& connection() const { return connection_of(actor); }
  [[nodiscard]] Screen& screen() const { return screen_of(actor); }

  /// Tells the player, at no cost.
  Result reply(Text text) const;  // NOLINT(modernize-use-nodiscard): it may be one of several
  /// An action that takes a turn.
  [[nodiscard]] Result attempt(const Action& action) const;
  /// One that does not.
  [[nodiscard]] Result attempt_freely(const Action& action) const;
};

/// A command that needs no body, and so can also come from the control socket. It must be answered once.
struct Order {
  World& world;
  const CommandSet& commands;
  Thing* by;  ///< Null for the control socket.
  std::string_view args;
  Asker asker;
  std::string_view usage;
  std::string_view secret;

  void report(std::vector<std::string> lines) const;
  void refuse(std::string why) const;
  void refuse_usage() const;
};

/// What a command waits for.
enum class Pace : std::uint8_t {
  free,    ///< It changes nothing, and is limited only to a few a tick.
  speech,  ///< Also limited as speech.
  turn,    ///< It may take a turn.
};

enum class GivenBy : std::uint8_t {
  players,     ///< Only of their own will.
  any_player,  ///< Also one whom a script has act.
  any_creature,
};

/// The dispatcher enforces this record and `help` reads it, so the two cannot drift apart.
struct Command {
  std::string name;
  std::vector<std::string> aliases;
  Pace pace = Pace::free;
  bool works_when_muted = false;  ///< Though it has the pace of speech.
  GivenBy given_by = GivenBy::players;
  Role role = Role::player;
  bool in_full = false;     ///< Too weighty to be reached by a prefix.
  bool is_gesture = false;  ///< A game's own rules can give its name another meaning.
  /// It is the staff's, but its name is an everyday verb. Where the game has that verb, the game's comes
  /// first.
  bool gives_way = false;
  /// For a command that shields a player from others: whether these arguments are meant for it. If they are,
  /// no zone, script, trigger or social can take the line.
  bool (*protects)(const World& world, std::string_view args) = nullptr;

  /// All after so many arguments is secret. It reaches no log, audit row, history or recording.
  std::optional<int> secret_after;
  bool quotes_commands = false;  ///< After its first argument come commands, which may have secrets.
  /// For arguments that amount to another command, which has a secret: that command's line.
  std::optional<std::string> (*as_secret_line)(std::string_view args) = nullptr;
  std::string usage;  ///< If it is left out, the command takes no words, and any are refused.
  std::string help;   ///< If it is left out, the command is not listed.
  std::string (*more_help)() = nullptr;    ///< What follows `help`, and depends on the game.
  std::function<Result(const Call&)> run;  ///< It has either this or the next.
  std::function<void(const Order&)> order;
  std::string subject;     ///< The heading under which `help` lists it.
  std::string_view layer;  ///< The id of the ruleset that has it, `kLayerOfScripts`, or empty for the base.
};

inline constexpr std::string_view kLayerOfScripts = "scripts";

/// A command's usage and its help, in the game's words.
std::string usage_of(const Command& command);
std::string help_of(const Command& command);
/// "Usage: get ITEM"
std::string usage_line(std::string_view usage);

// Each file of commands declares one subject.
std::vector<Command> looking_commands();
std::vector<Command> examining_commands();
std::vector<Command> moving_commands();
std::vector<Command> door_commands();
std::vector<Command> walking_commands();
std::vector<Command> carrying_commands();
std::vector<Command> equipment_commands();
std::vector<Command> using_commands();
std::vector<Command> fighting_commands();
std::vector<Command> adventuring_commands();
std::vector<Command> score_commands();
std::vector<Command> card_commands();
std::vector<Command> questing_commands();
std::vector<Command> skill_commands();
std::vector<Command> watching_commands();
std::vector<Command> shopping_commands();
std::vector<Command> speech_commands();
std::vector<Command> voice_commands();
std::vector<Command> posture_commands();
std::vector<Command> teamwork_commands();
std::vector<Command> company_commands();
std::vector<Command> group_commands();
std::vector<Command> mail_commands();
std::vector<Command> preference_commands();
std::vector<Command> self_commands();
std::vector<Command> building_commands();
std::vector<Command> editing_commands();
std::vector<Command> zone_commands();
std::vector<Command> scripting_commands();
std::vector<Command> taping_commands();
std::vector<Command> instance_commands();
std::vector<Command> moderating_commands();
std::vector<Command> sanction_commands();
std::vector<Command> staff_commands();
std::vector<Command> setting_commands();
std::vector<Command> mending_commands();
std::vector<Command> forcing_commands();
std::vector<Command> snooping_commands();
std::vector<Command> echoing_commands();
std::vector<Command> staff_channel_commands();
std::vector<Command> transferring_commands();
std::vector<Command> note_commands();
std::vector<Command> report_commands();
std::vector<Command> bulletin_commands();

}  // namespace riffle::world
