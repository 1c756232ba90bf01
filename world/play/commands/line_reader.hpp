#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/engine/rules/consequences.hpp"
#include "world/play/commands/command_set.hpp"
#include "world/play/commands/declared_commands.hpp"
#include "world/play/grammar/ways.hpp"

namespace riffle::world {

/// Reads one line of one actor's.
class LineReader {
 public:
  enum class Source : std::uint8_t { player, script };

  LineReader(const CommandSet& commands, const CommandSet::Tables& tables, const World& world,
             const Thing& actor, std::string_view line, Source source);

  [[nodiscard]] Intent read() const;
  /// Only what knows the word by name counts, so that no password reaches what listens to every line.
  [[nodiscard]] std::optional<Intent> games_use_of_word() const;

 private:
  /// Such are a command of the staff's, `password` by itself, and a login line that a client has sent twice.
  [[nodiscard]] bool is_plainly_for_the_server() const;
  [[nodiscard]] std::optional<Intent> skill_or_social() const;
  [[nodiscard]] Intent as_base(std::string_view name, std::string_view args) const;
  [[nodiscard]] bool is_a_verb_of_the_game() const;
  /// "at" is short for "attack" if nothing follows it, or only the name of a monster in sight.
  [[nodiscard]] bool is_an_attack() const;
  /// The first word as it was typed, for a refusal.
  [[nodiscard]] std::string typed_word() const;
  [[nodiscard]] bool is_a_move() const;
  /// Null unless the game has the command of that English word.
  [[nodiscard]] const CommandTable::Entry* stock_entry(std::string_view word) const;
  /// Null unless the line begins with a sign that stands for a command.
  [[nodiscard]] const CommandTable::Entry* entry_of_sign() const;
  /// To a page, a question or a hand of cards.
  [[nodiscard]] std::optional<Intent> answer_to_server() const;
  [[nodiscard]] Intent meaning() const;
  /// A ruleset may have a command for each direction.
  [[nodiscard]] Intent move() const;
  /// Where the ruleset has "goto" among its words, the staff can shorten it to "go" unless an exit is meant.
  [[nodiscard]] bool is_short_for_goto() const;
  [[nodiscard]] std::optional<Intent> by_whole_word() const;
  [[nodiscard]] Intent by_abbreviation(const std::optional<Way>& exit) const;
  [[nodiscard]] Intent of_table(const CommandTable::Entry& entry, std::string_view args) const;
  [[nodiscard]] Offer best_offer(std::string_view line) const;
  [[nodiscard]] Intent unless_offered(Intent intent) const;

  // These are in `line_reader_scripts.cpp`.
  /// A ruleset's triggers listen for the line as it was typed, and for the English name of its command.
  void offer_to_ruleset(Intent& intent) const;
  [[nodiscard]] bool is_kept_from_scripts(const Command& command) const;
  /// No script sees a password, or takes away an exit, a way out of the game or a command of the staff's.
  [[nodiscard]] bool is_for_scripts_as_typed(const Intent& intent) const;
  [[nodiscard]] bool may_give(const Command& declared) const;
  /// With `is_last_resort`, it may be one that the player lacks the role for, so that it is refused as that.
  [[nodiscard]] DeclaredCommand declared_as(const std::string& word, bool is_last_resort) const;
  /// A script's words come last in the order, so they take no abbreviation from a command that players use.
  [[nodiscard]] DeclaredCommand declared_by_abbreviation(const Intent& intent) const;
  /// What a script's command wraps: the command of the same name, if there is one.
  [[nodiscard]] Intent beneath(const Command& declared) const;
  /// Whether the first word is in full that of what the line would otherwise mean.
  [[nodiscard]] bool is_named_in_full(const Intent& intent) const;
  void hand_to(DeclaredCommand declared, std::string_view args, Intent& intent) const;
  /// Returns whether that settles what the line means.
  bool offer_reading(std::string_view reading, bool is_as_typed, Intent& intent) const;
  void offer_to_scripts(Intent& intent) const;

  const CommandSet& commands_;
  const World& world_;
  const Thing& actor_;
  Role role_;
  const Dialect& dialect_;
  bool is_in_stock_words_;
  Source source_;
  const CommandTable& table_;
  std::string_view line_;
  std::string word_;
  std::string_view rest_;
  const Command* of_base_;
  std::optional<Direction> direction_;
};

}  // namespace riffle::world
