#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "world/play/commands/command_table.hpp"

namespace riffle::world {

/// Says what a line means. It looks in these layers, in this order:
///
///   1. the exits of the actor's place
///   2. what the place and the things at hand offer
///   3. the game's own: its scripts' commands, its skills and its socials
///   4. the ruleset's commands
///   5. the base
///
/// A whole word in any layer beats an abbreviation in any other. No layer takes a command that shields a
/// player, that has to be typed in full, or that is the staff's, from one who may give it.
class CommandSet {
 public:
  explicit CommandSet(const std::vector<HostCommand>& host_commands);

  /// For an actor in a place.
  [[nodiscard]] Intent interpret(const World& world, const Thing& actor, std::string_view line) const;
  /// The last two layers, as they are for that actor.
  [[nodiscard]] const CommandTable& table_for(const Thing& actor) const;

  // The rest know only the base.
  [[nodiscard]] const std::vector<Command>& all() const { return base_; }
  /// By its name or an alias, in lower case. Null if there is none.
  [[nodiscard]] const Command* named(std::string_view word) const;
  /// By those, or by an abbreviation of one that `role` may give. Null if there is none.
  [[nodiscard]] const Command* meant_by(std::string_view word, Role role) const;
  /// The same, or why there is none.
  [[nodiscard]] Intent find(std::string_view word, Role role,
                            std::vector<std::string_view> other_words = {}) const;

 private:
  friend class LineReader;

  std::vector<Command> base_;
  CommandTable base_table_;
  std::map<const Ruleset*, CommandTable> tables_;
  Command offered_;
  Command skill_;
  Command social_;
};

}  // namespace riffle::world
