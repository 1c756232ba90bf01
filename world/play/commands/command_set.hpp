#pragma once

#include <map>
#include <memory>
#include <set>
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

  /// Takes the game's words for the commands. Until this is called, they are the stock English ones.
  void adopt(const WorldDefs& defs);

  /// For a line in the game's words, from a player in a place.
  [[nodiscard]] Intent interpret_typed(const World& world, const Thing& actor, std::string_view line) const;
  /// For a line that a script, an effect or a trigger has a creature give. The stock English words come
  /// first, with those of removed commands, so that such a line means the same in every game.
  [[nodiscard]] Intent interpret(const World& world, const Thing& actor, std::string_view line) const;
  /// For a line that may hold a password, such as one that starts with `create`: what it means if the game
  /// has its own use for that word where the player stands.
  [[nodiscard]] std::optional<Intent> interpret_as_the_games(const World& world, const Thing& player,
                                                             std::string_view line) const;
  /// The last two layers, as they are for that actor.
  [[nodiscard]] const CommandTable& table_for(const Thing& actor) const;

  // The rest know only the base.
  [[nodiscard]] const std::vector<Command>& all() const { return base_; }
  [[nodiscard]] const CommandTable& base_table() const { return words().base; }
  /// False if the game has removed the command, or has no use for it.
  [[nodiscard]] bool is_offered(const Command& command) const;
  /// By its English name or alias, whatever the game calls it. Null if there is none.
  [[nodiscard]] const Command* named(std::string_view word) const;
  /// By one of the game's words for it, folded. Null if there is none.
  [[nodiscard]] const Command* typed_as(std::string_view word) const;
  /// By those, or by an abbreviation of one that `role` may give. Null if there is none.
  [[nodiscard]] const Command* meant_by(std::string_view word, Role role) const;
  /// The same, or why there is none.
  [[nodiscard]] Intent find(std::string_view word, Role role,
                            std::vector<std::string_view> other_words = {}) const;
  /// The same for the control socket, whose words are the English ones in every game. It also has those of
  /// the game's ruleset, if they are typed in full and mean nothing in the base.
  [[nodiscard]] Intent find_for_console(std::string_view word) const;

 private:
  friend class LineReader;

  struct Tables {
    CommandTable base;
    std::map<const Ruleset*, CommandTable> by_ruleset;
  };

  [[nodiscard]] const Tables& words() const { return of_game_ ? *of_game_ : stock_; }

  std::vector<Command> base_;
  Tables stock_;
  std::unique_ptr<Tables> of_game_;
  const Ruleset* ruleset_of_game_ = nullptr;
  bool has_own_words_ = false;
  std::set<std::string_view> not_offered_;
  Command offered_;
  Command skill_;
  Command social_;
};

}  // namespace riffle::world
