#include "world/play/commands/secrets.hpp"

#include <algorithm>

#include "world/base/words.hpp"
#include "world/language/nouns.hpp"
#include "world/play/commands/aliases.hpp"
#include "world/play/commands/asking.hpp"
#include "world/play/commands/declared_commands.hpp"
#include "world/play/grammar/phrase.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kShortestTellingPrefix = 3;

class Concealer {
 public:
  Concealer(const World& world, const CommandSet& commands, const Thing* player)
      : world_(world), commands_(commands), player_(player) {}

  [[nodiscard]] std::optional<Concealed> typed(std::string_view line) const {
    const auto [word, args] = first_word(line);
    const std::optional<std::string_view> meaning = alias_named(word);
    if (!meaning) return plain(line);
    const auto parts = expand_alias(*meaning, args);
    // Too long to run, and too long to tell what it would have been.
    if (!parts) return Concealed{.line = std::string{word}, .secrecy = Secrecy::withheld};

    std::optional<Concealed> whole;
    for (const std::string& part : *parts) {
      std::optional<Concealed> concealed = plain(part);
      if (!concealed && is_alias_for_secrets(first_word(part).first))
        return Concealed{.line = std::string{word}, .secrecy = Secrecy::withheld};
      if (!concealed) continue;
      if (parts->size() == 1) return concealed;
      if (has_secret(*concealed)) return Concealed{.line = std::string{word}, .secrecy = Secrecy::withheld};
      whole = Concealed{std::string{line}};
    }
    return whole;
  }

 private:
  static bool has_secret(const Concealed& concealed) {
    return concealed.secrecy == Secrecy::withheld || !concealed.secret.empty();
  }

  [[nodiscard]] Role role() const { return player_ != nullptr ? record_of(*player_).role : Role::admin; }

  /// As it will be when the lines that are still in the queue have run.
  [[nodiscard]] std::optional<std::string_view> alias_named(std::string_view word) const {
    if (player_ == nullptr || is_within_an_alias_) return std::nullopt;
    const auto& aliases = preferences_of(*player_).aliases;
    const std::list<QueuedLine>& queue = connection_of(*player_).queue;
    if (aliases.empty() && queue.empty()) return std::nullopt;
    const std::string name = lowercase(word);
    for (auto line = queue.rbegin(); line != queue.rend(); ++line) {
      const auto [verb, rest] = first_word(line->text);
      const auto [defined, meaning] = first_word(rest);
      if (meaning.empty() || lowercase(defined) != name) continue;
      if (commands_.meant_by(folded(verb), role()) == commands_.named("alias")) return meaning;
    }
    const auto alias = aliases.find(name);
    return alias == aliases.end() ? std::nullopt : std::optional<std::string_view>{alias->second};
  }

  /// For a line that is no alias.
  [[nodiscard]] std::optional<Concealed> plain(std::string_view line) const {
    const auto [typed_word, args] = first_word(line);
    const std::string word = folded(typed_word);
    if (std::optional<Concealed> concealed = for_script(word, line)) return concealed;
    const Command* command = command_for(word, !args.empty());
    if (command == nullptr && !args.empty()) {
      if (is_meant_for_the_full_screen(word, line) || is_a_list_with_a_secret(line))
        return Concealed{.line = word, .secrecy = Secrecy::withheld};
      command = slip_for(word);
    }
    if (command == nullptr) return std::nullopt;
    if (command->as_secret_line != nullptr && has_role(role(), command->role)) {
      if (const std::optional<std::string> other = command->as_secret_line(args)) return plain(*other);
    }
    if (command->quotes_commands && quotes_a_secret(first_word(args).second))
      return Concealed{.line = word, .secrecy = Secrecy::withheld};
    if (!command->secret_after) return std::nullopt;
    auto [open, secret] = split_secret(*command, args);
    // What should be a name and is nobody's may be the password, typed too early.
    const bool is_the_games_one_word =
        secret.empty() && player_ != nullptr && commands_.interpret_as_the_games(world_, *player_, line);
    if (!open.empty() && !is_the_games_one_word && !world_.names.contains(folded(open))) {
      open = {};
      secret = args;
    }
    return Concealed{open.empty() ? word : word + " " + std::string{open}, Secrecy::cut, std::string{secret}};
  }

  /// The English word for a command that the game has renamed is still followed by a password.
  [[nodiscard]] const Command* command_for(const std::string& word, bool may_be_abbreviated) const {
    const Command* in_english = commands_.named(word);
    if (player_ == nullptr && in_english != nullptr) return in_english;
    if (const Command* whole = commands_.typed_as(word)) return whole;
    if (in_english != nullptr && in_english->secret_after) return in_english;
    const Command* abbreviated = may_be_abbreviated ? commands_.meant_by(word, role()) : nullptr;
    return abbreviated != nullptr ? abbreviated : in_english;
  }

  /// For a script's command that has secret arguments, and for a word that can only have been meant for one.
  [[nodiscard]] std::optional<Concealed> for_script(const std::string& word, std::string_view line) const {
    const auto takes_a_secret = [](const DeclaredCommand& command) {
      return command->secret_after.has_value();
    };
    const std::vector<DeclaredCommand>& all = world_.scripts.declared_commands;
    if (player_ == nullptr || std::ranges::none_of(all, takes_a_secret)) return std::nullopt;
    const Intent intent = commands_.interpret_typed(world_, *player_, line);
    DeclaredCommand command = intent.declared;
    // The line may run in another place than it was typed in, so the command need not be at hand.
    if (intent.intercepted.empty() && (intent.command == nullptr || intent.is_abbreviated)) {
      const bool may_be_a_slip = intent.command == nullptr && word.size() >= kShortestTellingPrefix;
      for (const DeclaredCommand& each : all) {
        const bool is_near =
            may_be_a_slip && (has_word_that_begins(*each, word) || nearest(word, {each->name}));
        if (takes_a_secret(each) && (is_near || has_word(*each, word))) command = each;
      }
    }
    if (!command || !takes_a_secret(command)) return std::nullopt;
    const auto [open, secret] = split_secret(*command, first_word(line).second);
    if (secret.empty()) return std::nullopt;
    return Concealed{open.empty() ? word : word + " " + std::string{open}, Secrecy::cut, std::string{secret}};
  }

  /// Its English name, and the words that the game has given it.
  static std::vector<std::string> words_of(const Command& command) {
    std::vector<std::string> words{command.name};
    if (const auto own = language().command_names.find(command.name); own != language().command_names.end()) {
      for (const std::string& word : own->second.words) words.push_back(folded(word));
    }
    return words;
  }

  /// With its colon it would be an emote.
  [[nodiscard]] bool is_meant_for_the_full_screen(const std::string& word, std::string_view line) const {
    if (!word.starts_with(':')) return false;
    const std::string bare = word.substr(1);
    const Command* command = command_for(bare, false);
    if (command != nullptr && command->quotes_commands)
      return quotes_a_secret(first_word(first_word(line).second).second);
    return std::ranges::any_of(commands_.all(), [&](const Command& each) {
      return each.secret_after && !each.help.empty() &&
             std::ranges::any_of(words_of(each),
                                 [&](const std::string& own) { return own == bare || nearest(bare, {own}); });
    });
  }

  /// Such as `look;setpassword ...`, which only an alias can hold.
  [[nodiscard]] bool is_a_list_with_a_secret(std::string_view line) const {
    const std::string_view word = first_word(line).first;
    const std::size_t semicolon = word.find(';');
    const bool is_speech = word.find_first_of("'\":") == 0;
    return !is_speech && semicolon != std::string_view::npos &&
           quotes_a_secret(line.substr(line.find(';') + 1));
  }

  /// Aliases do not nest, so a line that names one within another fails, with whatever was typed after it.
  [[nodiscard]] bool is_alias_for_secrets(std::string_view word) const {
    const std::optional<std::string_view> meaning = alias_named(word);
    if (!meaning || commands_.typed_as(folded(word)) != nullptr) return false;
    Concealer within = *this;
    within.is_within_an_alias_ = true;
    return std::ranges::any_of(commands_in(*meaning),
                               [&](std::string_view part) { return within.plain(part).has_value(); });
  }

  [[nodiscard]] bool quotes_a_secret(std::string_view quoted) const {
    return std::ranges::any_of(commands_in(quoted), [&](std::string_view part) {
      const auto [word, args] = first_word(part);
      if (!is_only_placeholders(args) && is_alias_for_secrets(word)) return true;
      const std::optional<Concealed> concealed = plain(part);
      return concealed &&
             (concealed->secrecy == Secrecy::withheld || !is_only_placeholders(concealed->secret));
    });
  }

  /// The command with secrets that a word which means nothing was probably meant for.
  [[nodiscard]] const Command* slip_for(const std::string& word) const {
    if (word.size() < kShortestTellingPrefix || word.find_first_of("'\":") == 0) return nullptr;
    for (const Command& command : commands_.all()) {
      const auto is_near = [&](const std::string& own) {
        return own.starts_with(word) || nearest(word, {own});
      };
      if (!command.secret_after || std::ranges::none_of(words_of(command), is_near)) continue;
      return means_something_here(word) ? nullptr : &command;
    }
    return nullptr;
  }

  /// The line may run in another room than it was typed in, so all the zone's exits count.
  [[nodiscard]] bool means_something_here(const std::string& word) const {
    if (player_ == nullptr) return false;
    if (commands_.table_for(*player_).whole(word) != nullptr || world_.scripts.verbs.contains(word))
      return true;
    if (world_.offered_verbs.contains(word) ||
        world_.defs->rules.ruleset->dialect.has_verb(*world_.defs, word))
      return true;
    return std::ranges::any_of(player_->place().level->zone->rooms, [&](const RoomDef& room) {
      return std::ranges::any_of(room.exits, [&](const ExitDef& exit) {
        return !parse_direction(exit.name) && fit_of({&word, 1}, keywords_of(exit.name)) == Fit::word;
      });
    });
  }

  const World& world_;
  const CommandSet& commands_;
  const Thing* player_;
  bool is_within_an_alias_ = false;  ///< An alias may quote itself.
};

/// A trigger or a handler that listens to every line does not make a command of a stray password.
bool is_known_by_name(const World& world, const Thing& player, const Intent& intent) {
  if (intent.command != nullptr || intent.declared) return true;
  if (intent.intercepted.empty()) return false;
  const std::string word = folded(first_word(intent.intercepted).first);
  return world.scripts.verbs.contains(word) ||
         ruleset_of(player).dialect.has_verb_at_hand(world, player, word);
}

}  // namespace

std::pair<std::string_view, std::string_view> split_secret(const Command& command, std::string_view args) {
  args = trimmed(args);
  std::string_view secret = args;
  for (int word = 0; word < *command.secret_after; ++word) secret = first_word(secret).second;
  return {trimmed(args.substr(0, args.size() - secret.size())), secret};
}

std::optional<Concealed> conceal(const World& world, const CommandSet& commands, const Thing* player,
                                 std::string_view line) {
  if (player != nullptr && is_sure_to_be_an_answer(*player)) return std::nullopt;
  return Concealer{world, commands, player}.typed(line);
}

bool may_tell_a_secret(const World& world, const Thing& player, const Intent& intent,
                       const QueuedLine& line) {
  if (line.secrecy != Secrecy::none || !is_known_by_name(world, player, intent)) return true;
  if (is_being_asked(player)) return visit_of(player).questions.front().kind == Question::Kind::line;
  const auto may_hold_one = [&](const Command* command) {
    if (command == nullptr) return false;
    // An old alias may hold a password, and the list of aliases may go on for pages.
    return command->secret_after || command->quotes_commands || command->name == "more" ||
           !has_role(record_of(player).role, command->role);
  };
  return may_hold_one(intent.command) || may_hold_one(intent.declared.get());
}

}  // namespace riffle::world
