#pragma once

#include <map>

#include "world/play/commands/command.hpp"

namespace riffle::world {

/// What a line means: a command and its arguments, or else why it means nothing.
struct Intent {
  const Command* command = nullptr;
  std::string args;
  std::string objection;
  std::string secret;
  std::string intercepted;  ///< The line as a script is to see it first, if one is.

  [[nodiscard]] Pace pace() const {
    const Pace own = command != nullptr ? command->pace : Pace::free;
    return own == Pace::free && !intercepted.empty() ? Pace::turn : own;
  }
};

/// The commands of the zones that have a `circle`. They come before the usual ones.
class Dialect {
 public:
  virtual ~Dialect() = default;
  [[nodiscard]] virtual Intent interpret(const World& world, const CommandSet& usual, const Thing& actor,
                                         std::string_view line) const = 0;
};

class CommandSet {
 public:
  explicit CommandSet(const std::vector<HostCommand>& host_commands,
                      std::unique_ptr<const Dialect> dialect = nullptr);

  [[nodiscard]] const std::vector<Command>& all() const { return commands_; }
  /// By its name or an alias, in lower case. Null if there is none.
  [[nodiscard]] const Command* named(std::string_view word) const;
  /// By those, or by a prefix that fits only one of those that `role` may give. Null if there is none.
  [[nodiscard]] const Command* meant_by(std::string_view word, Role role) const;
  /// The same, or why there is none.
  [[nodiscard]] Intent find(std::string_view word, Role role,
                            std::vector<std::string_view> other_words = {}) const;
  /// Also reads exits, steps on a grid, and the commands that the place and the things at hand offer.
  [[nodiscard]] Intent interpret(const World& world, const Thing& actor, std::string_view line) const;

  /// The same, with no dialect and no script.
  [[nodiscard]] Intent interpret_plainly(const World& world, const Thing& actor, std::string_view line) const;

 private:
  using Word = std::pair<std::string_view, const Command*>;
  /// One word for each command that `prefix` is short for, of the earliest release that has any.
  [[nodiscard]] std::vector<Word> starting_with(std::string_view prefix, Role role) const;
  /// Null unless the line starts with the whole name of a command that protects a player.
  [[nodiscard]] const Command* protecting_command_in(const World& world, const Thing& actor,
                                                     std::string_view line) const;
  /// The skill or social of the game's own rules that `word` names, if that comes before `known`.
  [[nodiscard]] const Command* named_by_rules(const World& world, const Thing& actor, const std::string& word,
                                              const Command* known) const;
  [[nodiscard]] Intent interpret_short(const Thing& actor, std::string_view line,
                                       const std::optional<Way>& exit) const;

  [[nodiscard]] Intent unless_offered(const World& world, const Thing& actor, Intent intent) const;

  std::vector<Command> commands_;
  std::map<std::string, std::size_t, std::less<>> by_word_;
  Command offered_;
  Command skill_;
  Command social_;
  std::unique_ptr<const Dialect> dialect_;
};

}  // namespace riffle::world
