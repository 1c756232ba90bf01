#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/language/wording.hpp"
#include "world/play/commands/command.hpp"

namespace riffle::world {

class Directory;
class StaffRules;

/// What a line means: a command and its arguments, or else why it means nothing.
struct Intent {
  const Command* command = nullptr;
  std::string args;
  std::string objection;
  std::string secret;
  std::string intercepted;      ///< The line as a script is to see it first, if one is.
  bool is_abbreviated = false;  ///< The first word was only the start of the command's.

  /// A script's command that gets the line first. Then `command` is the one that it wraps, if any.
  std::shared_ptr<const Command> declared;
  /// The line as it was typed, if that was with an alias of that command or an abbreviation. What is nearer
  /// at hand may answer to that very word.
  std::string aliased;
  const void* wrapper = nullptr;  ///< The handler that has said to proceed. Only those after it see the line.

  [[nodiscard]] Pace pace() const {
    const Pace own = command != nullptr ? command->pace : Pace::free;
    if (own != Pace::free || intercepted.empty()) return own;
    return declared ? declared->pace : Pace::turn;
  }
};

struct Channel {
  std::string_view name;
  Wording purpose;
};

/// A ruleset's layer of the table of commands. It lies over the base, and by default it is empty.
class Dialect {
 public:
  struct Word {
    std::string_view name;
    std::string_view means;  ///< The name of a command, of this layer or of the base.
  };

  /// Where the base's commands do as this kind of game's players expect.
  struct Customs {
    bool lists_worn_things_apart = false;  ///< `inventory` leaves them to `equipment`.
    bool all_means_all_from = false;       ///< `get all chest` empties the chest.
    bool wakes_sitting = false;
    bool follows_monsters = false;
    std::string_view word_for_stop;
    std::size_t longest_note = 1000;  ///< In bytes, of a letter or a notice.
  };

  virtual ~Dialect() = default;

  /// One takes the place of the base's command of the same name, which it can still call through
  /// `CommandSet::named`.
  [[nodiscard]] virtual std::vector<Command> commands() const { return {}; }
  /// In the order in which an abbreviation tries them. The base's words follow.
  [[nodiscard]] virtual std::vector<Word> words() const { return {}; }
  /// Why the actor cannot give the command with this word just now, whatever follows it.
  [[nodiscard]] virtual Objection check_word(const Thing& /*actor*/, std::string_view /*word*/) const {
    return std::nullopt;
  }
  /// For a word that is, or begins, that of a gesture which the ruleset has from the game's files.
  [[nodiscard]] virtual std::optional<Intent> read_gesture(const World& /*world*/, const Thing& /*actor*/,
                                                           std::string_view /*word*/,
                                                           std::string_view /*rest*/) const {
    return std::nullopt;
  }
  /// Whether the ruleset's listener would like to `obey` the line, as it was typed, ahead of its command.
  [[nodiscard]] virtual bool intercepts(const World& /*world*/, const Thing& /*actor*/,
                                        std::string_view /*line*/) const {
    return false;
  }
  /// Whether, where the actor now is, this command comes ahead of a script's that has the same word.
  [[nodiscard]] virtual bool outranks_scripts(const Thing& /*actor*/, const Command& /*command*/) const {
    return false;
  }
  /// Whether the game's files give the word a meaning anywhere, so that it is no slip for a command with a
  /// password.
  [[nodiscard]] virtual bool has_verb(const WorldDefs& /*defs*/, std::string_view /*word*/) const {
    return false;
  }
  /// Whether something at hand listens for that word in particular, and not for whatever is typed.
  [[nodiscard]] virtual bool has_verb_at_hand(const World& /*world*/, const Thing& /*actor*/,
                                              std::string_view /*word*/) const {
    return false;
  }
  /// What takes each line while a player has a `Draft`. Only a ruleset that starts one needs it.
  [[nodiscard]] virtual const Command* writing() const { return nullptr; }
  /// What it adds to the staff's tools that find and inspect. Null if it adds nothing.
  [[nodiscard]] virtual const Directory* directory() const { return nullptr; }
  /// What it adds to the staff's tools that change things. Null if it adds nothing.
  [[nodiscard]] virtual const StaffRules* staff_rules() const { return nullptr; }
  /// Besides the usual.
  [[nodiscard]] virtual std::vector<Channel> channels() const { return {}; }
  [[nodiscard]] virtual Customs customs() const { return {}; }
};

inline Dialect::Customs customs_of(const Thing& creature) { return ruleset_of(creature).dialect.customs(); }

}  // namespace riffle::world
