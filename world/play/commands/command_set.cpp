#include "world/play/commands/command_set.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/runs.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/language/directions.hpp"
#include "world/language/nouns.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/base_commands.hpp"
#include "world/play/commands/declared_commands.hpp"
#include "world/play/commands/skills.hpp"
#include "world/play/commands/unused_commands.hpp"
#include "world/play/grammar/ways.hpp"

namespace riffle::world {
namespace {

using TableEntry = CommandTable::Entry;

Role role_of(const Thing& actor) { return actor.is_player() ? record_of(actor).role : Role::player; }

bool has_secrets(const Command& command) { return command.secret_after || command.quotes_commands; }

/// Whether it is the server's more than the game's, for one of that role.
bool is_reserved(const Command& command, Role role) {
  return has_role(role, command.role) &&
         (command.in_full || command.role > Role::player || has_secrets(command));
}

Intent asking_for_all_of(std::string_view word) {
  return {.objection = worded<"command.type_in_full", "Type \"{word}\" in full, if you mean it.">(word)};
}

Intent no_such_command(const CommandTable& table, std::string_view word, Role role,
                       std::vector<std::string_view> other_words) {
  for (const TableEntry& entry : table.entries()) {
    const bool is_worth_suggesting =
        entry.is_listed && entry.is_offered && !entry.command->help.empty() && entry.word.size() > 1;
    if (is_worth_suggesting && has_role(role, entry.command->role)) other_words.push_back(entry.written);
  }
  if (const auto near = nearest(word, other_words))
    return {.objection =
                worded<"command.unknown_with_guess", "There is no command {word}. Did you mean \"{guess}\"?">(
                    in_quotes(word), *near)};
  return {.objection = worded<"command.unknown", "There is no command {word}. Type {!help} for a list.">(
              in_quotes(word))};
}

const Command* command_in(const CommandTable& table, std::string_view word) {
  const TableEntry* entry = table.whole(word);
  return entry != nullptr ? entry->command : nullptr;
}

const Command* command_meant_in(const CommandTable& table, std::string_view word, Role role) {
  if (const Command* whole = command_in(table, word)) return whole;
  const TableEntry* entry = table.abbreviated(word, role);
  return entry != nullptr && !entry->command->in_full ? entry->command : nullptr;
}

Intent intent_found_in(const CommandTable& table, std::string_view word, Role role,
                       std::vector<std::string_view> other_words) {
  if (const Command* command = command_meant_in(table, word, role)) return {command};
  if (const TableEntry* entry = table.abbreviated(word, role)) return asking_for_all_of(entry->written);
  return no_such_command(table, word, role, std::move(other_words));
}

/// Null unless the actor is writing a `Draft`.
const Command* writing_command_of(const World& world, const Thing& actor) {
  const bool is_writing = is_online(actor) && connection_of(actor).draft;
  return is_writing ? world.defs->rules.ruleset->dialect.writing() : nullptr;
}

bool means_something(const Intent& intent) {
  return intent.command != nullptr || !intent.intercepted.empty();
}

/// The line as it would be with each of the command's words. What takes over a command takes over those too.
std::vector<std::string> spelled_out(const Intent& intent) {
  if (intent.command == nullptr || intent.command->name.empty()) return {};
  std::vector<std::string> lines{intent.command->name + " " + intent.args};
  for (const std::string& alias : intent.command->aliases) lines.push_back(alias + " " + intent.args);
  if (const auto own = language().command_names.find(intent.command->name);
      own != language().command_names.end()) {
    for (const std::string& word : own->second.words) lines.push_back(word + " " + intent.args);
  }
  return lines;
}

}  // namespace

/// Reads one line of one actor's.
class LineReader {
 public:
  enum class Source : std::uint8_t { player, script };

  LineReader(const CommandSet& commands, const CommandSet::Tables& tables, const World& world,
             const Thing& actor, std::string_view line, Source source)
      : commands_(commands),
        world_(world),
        actor_(actor),
        role_(role_of(actor)),
        dialect_(ruleset_of(actor).dialect),
        is_in_stock_words_(&tables == &commands.stock_),
        source_(source),
        table_(tables.by_ruleset.at(&ruleset_of(actor))),
        line_(trimmed(line)),
        word_(folded(first_word(line_).first)),
        rest_(first_word(line_).second),
        of_base_(command_in(tables.base, word_)),
        direction_(is_in_stock_words_ ? parse_direction(word_) : read_direction(word_)) {
    // The line is then read as a player's would be, and comes to the staff's command only if it is passed on.
    if (of_base_ != nullptr && of_base_->gives_way && role_ != Role::player &&
        (is_an_attack() || is_a_verb_of_the_game()))
      role_ = Role::player;
  }

  [[nodiscard]] Intent read() const {
    if (line_.starts_with(';') && is_staff(role_)) return as_base("wiznet", trimmed(line_.substr(1)));
    const bool shields = of_base_ != nullptr && of_base_->protects != nullptr && is_online(actor_);
    if (shields && of_base_->protects(world_, rest_)) return {of_base_, std::string{rest_}};

    std::optional<Intent> answer = answer_to_server();
    if (!answer && of_base_ != nullptr && of_base_->secret_after) {
      if (std::optional<Intent> of_game = games_use_of_word()) return *std::move(of_game);
    }
    const bool is_the_games = !answer && (of_base_ == nullptr || !is_reserved(*of_base_, role_));
    Intent intent = answer ? *std::move(answer) : meaning();
    const bool may_hold_a_secret = intent.command != nullptr && has_secrets(*intent.command);
    if (is_the_games && !may_hold_a_secret) offer_to_ruleset(intent);
    if (world_.scripts.has_commands && !line_.empty()) offer_to_scripts(intent);
    return intent;
  }

  /// Only what knows the word by name counts, so that no password reaches what listens to every line.
  [[nodiscard]] std::optional<Intent> games_use_of_word() const {
    if (is_plainly_for_the_server()) return std::nullopt;
    if (actor_.place().level->grid() == nullptr && way_typed_in_full(actor_.place(), line_))
      return as_base("go", line_);
    if (best_offer(line_) == Offer::whole) return Intent{&commands_.offered_, std::string{line_}};
    if (std::optional<Intent> own = skill_or_social()) return own;

    Intent intent;
    if (world_.scripts.verbs.contains(word_)) offer_to_scripts(intent);
    if (intent.declared) return intent;
    if (intent.intercepted.empty() && !dialect_.has_verb_at_hand(world_, actor_, word_)) return std::nullopt;
    intent = meaning();
    intent.intercepted = line_;
    return intent;
  }

 private:
  /// Such are a command of the staff's, `password` by itself, and a login line that a client has sent twice.
  [[nodiscard]] bool is_plainly_for_the_server() const {
    if (of_base_ == nullptr || !of_base_->secret_after || !has_role(role_, of_base_->role)) return false;
    if (of_base_->role > Role::player) return true;
    if (*of_base_->secret_after == 0) return rest_.empty();
    return actor_.is_player() && folded(first_word(rest_).first) == folded(actor_.character->name);
  }

  [[nodiscard]] std::optional<Intent> skill_or_social() const {
    const Rulebook& rules = rules_of(actor_);
    const std::shared_ptr<const SpellDef> skill = find_typed_skill(rules, word_);
    if (skill != nullptr && skill->is_skill) return Intent{&commands_.skill_, std::string{line_}};
    if (find_typed(rules.socials, word_)) return Intent{&commands_.social_, std::string{line_}};
    return std::nullopt;
  }

  [[nodiscard]] Intent as_base(std::string_view name, std::string_view args) const {
    return {commands_.named(name), std::string{args}};
  }

  [[nodiscard]] bool is_a_verb_of_the_game() const {
    const Rulebook& rules = rules_of(actor_);
    const std::shared_ptr<const SpellDef> skill = find_typed_skill(rules, word_);
    if ((skill != nullptr && skill->is_skill) || find_typed(rules.socials, word_)) return true;
    if (declared_as(word_, false) || dialect_.intercepts(world_, actor_, line_)) return true;
    return any_listener(world_,
                        [&](const Listener& listener) { return listener.intercepts(world_, actor_, line_); });
  }

  /// "at" is short for "attack" if nothing follows it, or only the name of a monster in sight.
  [[nodiscard]] bool is_an_attack() const {
    if (of_base_->name != "at") return false;
    const Phrase phrase = parse_phrase(rest_);
    const std::vector<std::string> words =
        keywords_of(phrase.quantity == Phrase::Quantity::nth ? phrase.name : rest_);
    const Fit needed = words.size() == 1 ? Fit::prefix : Fit::word;
    return rest_.empty() || std::ranges::any_of(things_in_sight(actor_), [&](const Thing* thing) {
             return thing->monster && fit_of(words, keywords_for(*thing)) >= needed;
           });
  }

  /// The first word as it was typed, for a refusal.
  [[nodiscard]] std::string typed_word() const { return lowercase(first_word(line_).first); }

  [[nodiscard]] bool is_a_move() const {
    if (!rest_.empty()) return false;
    const bool is_run =
        actor_.place().level->grid() != nullptr && word_.find_first_not_of("hjkl") == std::string::npos;
    return is_run || word_ == "<" || word_ == ">" || direction_;
  }

  /// Null unless the game has the command of that English word.
  [[nodiscard]] const TableEntry* stock_entry(std::string_view word) const {
    const TableEntry* entry = commands_.stock_.by_ruleset.at(&ruleset_of(actor_)).whole(word);
    if (entry == nullptr || is_in_stock_words_) return entry;
    return language().removed_commands.contains(entry->command->name) ? nullptr : entry;
  }

  /// Null unless the line begins with a sign that stands for a command.
  [[nodiscard]] const TableEntry* entry_of_sign() const {
    if (line_.front() == '\'' || line_.front() == '"') return stock_entry("say");
    return line_.front() == ':' ? stock_entry("emote") : nullptr;
  }

  /// To a page, a question or a hand of cards.
  [[nodiscard]] std::optional<Intent> answer_to_server() const {
    if (line_.empty()) return as_base("more", {});
    if (!rest_.empty() || !is_online(actor_)) return std::nullopt;
    const bool was_asked = !connection_of(actor_).asked_about.empty();
    if (!screen_of(actor_).more.empty() && small_word<"q">.has(word_)) return as_base("more", word_);
    if (was_asked && small_word<"no">.has(word_)) return as_base("stop", {});
    if (was_asked && (of_base_ == commands_.named("yes") || small_word<"yes">.has(word_)))
      return as_base("yes", {});
    if (parse_count(word_, kMostGold) && !runs().hand_of(world_, actor_).empty())
      return as_base("keep", word_);
    return std::nullopt;
  }

  [[nodiscard]] Intent meaning() const {
    if (const TableEntry* entry = entry_of_sign()) return of_table(*entry, trimmed(line_.substr(1)));
    if (is_a_move()) return move();

    const bool has_exits = actor_.place().level->grid() == nullptr;
    if (has_exits && way_typed_in_full(actor_.place(), line_)) return as_base("go", line_);
    if (of_base_ != nullptr && of_base_->in_full && has_role(role_, of_base_->role))
      return {of_base_, std::string{rest_}};
    const Offer offer = best_offer(line_);
    if (offer == Offer::whole) return {&commands_.offered_, std::string{line_}};
    if (std::optional<Intent> whole = by_whole_word()) return *std::move(whole);

    Intent intent = by_abbreviation(has_exits ? choose_way(actor_.place(), line_).way : std::nullopt);
    const bool is_no_command = intent.command == nullptr || !has_role(role_, intent.command->role);
    if (offer != Offer::verb || !is_no_command) return intent;
    if (rest_.empty()) return {.objection = worded<"command.verb_what", "{Verb} what?">(typed_word())};
    return {.objection = worded<"command.cannot_verb_that", "You cannot {verb} that.">(typed_word())};
  }

  /// A ruleset may have a command for each direction.
  [[nodiscard]] Intent move() const {
    const std::optional<Direction> side = direction_;
    if (!side) return as_base("go", word_);
    if (const TableEntry* own = stock_entry(facts(*side).name)) return of_table(*own, {});
    // An English letter may be the game's for another direction, but an English name never is.
    return as_base("go", is_in_stock_words_ ? facts(*side).name : word_);
  }

  /// Where the ruleset has "goto" among its words, the staff can shorten it to "go" unless an exit is meant.
  [[nodiscard]] bool is_short_for_goto() const {
    if (word_ != "go" || rest_.empty() || source_ != Source::player || !is_staff(role_)) return false;
    const TableEntry* longer = table_.whole("goto");
    if (longer == nullptr || !longer->is_of_dialect || actor_.place().level->grid() != nullptr) return false;
    if (rest_ == "<" || rest_ == ">" || read_direction(folded(rest_))) return false;
    const WayChoice choice = choose_way(actor_.place(), rest_);
    return !choice.way && choice.rivals.empty();
  }

  [[nodiscard]] std::optional<Intent> by_whole_word() const {
    if (is_short_for_goto()) return as_base("goto", rest_);
    if (of_base_ != nullptr && is_reserved(*of_base_, role_))
      return unless_offered({of_base_, std::string{rest_}});
    const TableEntry* entry = table_.whole(word_);
    if (entry != nullptr && !has_role(role_, entry->command->role)) entry = nullptr;

    if (entry == nullptr || entry->command->is_gesture) {
      if (std::optional<Intent> own = skill_or_social()) return own;
    }
    if (entry == nullptr) return std::nullopt;
    if (!entry->is_of_dialect) {
      std::optional<Intent> gesture = dialect_.read_gesture(world_, actor_, word_, rest_);
      if (gesture && !gesture->is_abbreviated) return gesture;
    }
    return of_table(*entry, rest_);
  }

  [[nodiscard]] Intent by_abbreviation(const std::optional<Way>& exit) const {
    const TableEntry* entry = table_.abbreviated(word_, role_);
    // An exit that has a word in the table is abbreviated as that word is.
    if (exit && (entry == nullptr || table_.whole(exit->name) == nullptr)) return as_base("go", line_);
    if (entry == nullptr || !entry->is_of_dialect) {
      if (std::optional<Intent> gesture = dialect_.read_gesture(world_, actor_, word_, rest_))
        return *std::move(gesture);
    }
    if (entry != nullptr && !entry->command->in_full) {
      Intent intent = of_table(*entry, rest_);
      intent.is_abbreviated = true;
      return intent;
    }
    // It is the staff's, and is refused as that.
    if (const TableEntry* whole = table_.whole(word_)) return {whole->command, std::string{rest_}};
    if (entry != nullptr) return asking_for_all_of(entry->written);
    if (direction_ && word_.size() > 2)
      return {.objection = worded<"command.direction_alone", "To go that way, type {direction} by itself.">(
                  typed_word())};
    std::vector<std::string_view> other_words;
    const std::vector<DeclaredCommand> declared = declared_commands_at_hand(world_, actor_);
    for (const DeclaredCommand& command : declared) {
      if (!may_give(*command)) continue;
      other_words.emplace_back(command->name);
      other_words.insert(other_words.end(), command->aliases.begin(), command->aliases.end());
    }
    if (actor_.place().level->grid() == nullptr) {
      for (const Way& way : actor_.place().level->ways_from(actor_.place().spot))
        other_words.push_back(exit_name(way.name));
    }
    return no_such_command(table_, typed_word(), role_, std::move(other_words));
  }

  [[nodiscard]] Intent of_table(const TableEntry& entry, std::string_view args) const {
    const Command& command = *entry.command;
    if (!entry.is_of_dialect) return unless_offered({&command, std::string{args}});
    for (const std::string_view word : {entry.english, std::string_view{command.name}}) {
      if (Objection objection = dialect_.check_word(actor_, word))
        return {.objection = std::move(objection->why)};
    }
    const bool takes_no_words = command.usage == command.name;
    return unless_offered({&command, takes_no_words ? "" : std::string{args}});
  }

  [[nodiscard]] Offer best_offer(std::string_view line) const {
    Offer best = Offer::none;
    for (const Listener* listener : world_.listeners.in_order)
      best = std::max(best, listener->offers(world_, actor_, line));
    return best;
  }

  [[nodiscard]] Intent unless_offered(Intent intent) const {
    if (intent.command->in_full || world_.offered_verbs.empty()) return intent;
    for (std::string& line : spelled_out(intent)) {
      if (best_offer(line) == Offer::whole) return {&commands_.offered_, std::move(line)};
    }
    return intent;
  }

  /// A ruleset's triggers listen for the line as it was typed, and for the English name of its command.
  void offer_to_ruleset(Intent& intent) const {
    if (dialect_.intercepts(world_, actor_, line_)) {
      intent.intercepted = line_;
      return;
    }
    if (!commands_.has_own_words_ || intent.command == nullptr || intent.command->name.starts_with(word_))
      return;
    const std::string& name = intent.command->name;
    if (!language().command_names.contains(name) && !parse_direction(name)) return;
    std::string in_english = name + " " + intent.args;
    if (dialect_.intercepts(world_, actor_, in_english)) intent.intercepted = std::move(in_english);
  }

  [[nodiscard]] bool is_kept_from_scripts(const Command& command) const {
    return has_secrets(command) || is_reserved(command, role_) || command.name == "stop" ||
           dialect_.outranks_scripts(actor_, command);
  }

  /// No script sees a password, or takes away an exit, a way out of the game or a command of the staff's. The
  /// first reading is the line as it was typed.
  [[nodiscard]] std::vector<std::string> readings_for_scripts(const Intent& intent) const {
    const Command* command = intent.command;
    const std::string as_typed{line_};
    if (command != nullptr && is_kept_from_scripts(*command))
      return intent.is_abbreviated ? std::vector{as_typed} : std::vector<std::string>{};
    const bool takes_an_exit = command != nullptr && command->name == "go" &&
                               (is_a_move() || way_typed_in_full(actor_.place(), line_));
    if (takes_an_exit) return {};
    std::vector<std::string> readings = spelled_out(intent);
    readings.insert(readings.begin(), as_typed);
    return readings;
  }

  [[nodiscard]] bool may_give(const Command& declared) const {
    return source_ == Source::player ? has_role(role_of(actor_), declared.role)
                                     : declared.given_by == GivenBy::any_creature;
  }

  /// With `is_last_resort`, it may be one that the player lacks the role for, so that it is refused as that.
  [[nodiscard]] DeclaredCommand declared_as(const std::string& word, bool is_last_resort) const {
    if (!world_.scripts.verbs.contains(word)) return nullptr;
    DeclaredCommand forbidden;
    for (const DeclaredCommand& command : declared_commands_at_hand(world_, actor_)) {
      if (!has_word(*command, word)) continue;
      if (may_give(*command)) return command;
      if (is_last_resort && source_ == Source::player) forbidden = command;
    }
    return forbidden;
  }

  /// A script's words come last in the order, so they take no abbreviation from a command that players use.
  [[nodiscard]] DeclaredCommand declared_by_abbreviation(const Intent& intent) const {
    const Command* rival = intent.command;
    const bool gives_way =
        rival == nullptr ||
        (intent.is_abbreviated && (rival->role > Role::player || !commands_.is_offered(*rival)));
    if (!gives_way || table_.whole(word_) != nullptr) return nullptr;
    for (const DeclaredCommand& command : declared_commands_at_hand(world_, actor_)) {
      if (may_give(*command) && has_word_that_begins(*command, word_)) return command;
    }
    return nullptr;
  }

  /// What a script's command wraps: the command of the same name, if there is one.
  [[nodiscard]] Intent beneath(const Command& declared) const {
    const TableEntry* entry = stock_entry(declared.name);
    if (entry != nullptr && has_role(role_, entry->command->role) && !is_kept_from_scripts(*entry->command))
      return of_table(*entry, rest_);
    return {.objection = usage_line(usage_of(declared))};
  }

  /// Whether the first word is in full that of what the line would otherwise mean.
  [[nodiscard]] bool is_named_in_full(const Intent& intent) const {
    if (intent.command == nullptr || intent.is_abbreviated || !has_role(role_, intent.command->role))
      return false;
    return intent.command->name != "go" || table_.whole(word_) != nullptr;
  }

  void hand_to(DeclaredCommand declared, std::string_view args, Intent& intent) const {
    const bool is_alias = folded(declared->name) != word_ && has_word_that_begins(*declared, word_);
    if (is_alias && !has_secrets(*declared)) intent.aliased = line_;
    intent.intercepted = fmt::format("{} {}", declared->name, args);
    intent.declared = std::move(declared);
  }

  void offer_to_scripts(Intent& intent) const {
    const std::vector<std::string> readings = readings_for_scripts(intent);
    for (const std::string& reading : readings) {
      const bool is_as_typed = &reading == readings.data();
      const auto [word, args] = first_word(reading);
      if (DeclaredCommand declared = declared_as(folded(word), intent.command == nullptr)) {
        // What the place or a thing at hand offers in just these words comes before the game's scripts.
        if (intent.command == &commands_.offered_ && best_offer(line_) == Offer::whole) return;
        if (is_as_typed && !is_named_in_full(intent)) intent = beneath(*declared);
        return hand_to(std::move(declared), args, intent);
      }
      const auto wants_it = [&](const Listener& listener) {
        return listener.intercepts(world_, actor_, reading);
      };
      if (!any_listener(world_, wants_it)) continue;
      // One who means the script's word must not give a command of the staff's if the script passes it on.
      if (intent.command != nullptr && intent.is_abbreviated && is_kept_from_scripts(*intent.command))
        intent = asking_for_all_of(word_for_command(intent.command->name));
      intent.intercepted = reading;
      return;
    }
    if (DeclaredCommand declared = readings.empty() ? nullptr : declared_by_abbreviation(intent)) {
      intent = beneath(*declared);
      hand_to(std::move(declared), rest_, intent);
    }
  }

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

CommandSet::CommandSet(const std::vector<HostCommand>& host_commands)
    : base_(base_commands(host_commands)),
      stock_{.base{base_, Dialect{}}},
      offered_{.pace = Pace::turn,
               .given_by = GivenBy::any_creature,
               .usage = "WORDS",
               .run = [](const Call& call) { return call.attempt(Invoke{call.actor, call.args}); }},
      skill_{.pace = Pace::turn,
             .given_by = GivenBy::any_creature,
             .usage = "SKILL [SOMEONE]",
             .run = use_named_skill},
      social_{.pace = Pace::speech,
              .given_by = GivenBy::any_creature,
              .usage = "GESTURE [SOMEONE]",
              .run = make_named_gesture} {
  for (const Ruleset* ruleset : all_rulesets())
    stock_.by_ruleset.try_emplace(ruleset, base_, ruleset->dialect, ruleset->id);
}

void CommandSet::adopt(const WorldDefs& defs) {
  const Language& own = *defs.language;
  ruleset_of_game_ = defs.rules.ruleset;
  has_own_words_ = defs.language != english();
  not_offered_ = unused_commands(defs);
  // NOLINTNEXTLINE(modernize-make-unique): a table cannot be moved, so it has to be made in its place.
  of_game_.reset(new Tables{.base{stock_.base, own, not_offered_}});
  for (const auto& [ruleset, stock] : stock_.by_ruleset)
    of_game_->by_ruleset.try_emplace(ruleset, stock, own, not_offered_);
  for (const Command& command : base_) {
    if (own.removed_commands.contains(command.name)) not_offered_.insert(command.name);
  }
}

Intent CommandSet::interpret_typed(const World& world, const Thing& actor, std::string_view line) const {
  if (const Command* writing = writing_command_of(world, actor)) return {writing, std::string{line}};
  return LineReader{*this, words(), world, actor, line, LineReader::Source::player}.read();
}

std::optional<Intent> CommandSet::interpret_as_the_games(const World& world, const Thing& player,
                                                         std::string_view line) const {
  if (writing_command_of(world, player) != nullptr) return std::nullopt;
  return LineReader{*this, words(), world, player, line, LineReader::Source::player}.games_use_of_word();
}

Intent CommandSet::interpret(const World& world, const Thing& actor, std::string_view line) const {
  if (const Command* writing = writing_command_of(world, actor)) return {writing, std::string{line}};
  const auto read_with = [&](const Tables& tables) {
    return LineReader{*this, tables, world, actor, line, LineReader::Source::script}.read();
  };
  if (!has_own_words_) return read_with(words());
  Intent in_english = read_with(stock_);
  if (means_something(in_english) && !in_english.is_abbreviated) return in_english;
  Intent in_own_words = read_with(words());
  const bool is_whole_word = means_something(in_own_words) && !in_own_words.is_abbreviated;
  return is_whole_word || !means_something(in_english) ? in_own_words : in_english;
}

const CommandTable& CommandSet::table_for(const Thing& actor) const {
  return words().by_ruleset.at(&ruleset_of(actor));
}

bool CommandSet::is_offered(const Command& command) const {
  return !command.layer.empty() || !not_offered_.contains(command.name);
}

const Command* CommandSet::named(std::string_view word) const { return command_in(stock_.base, word); }

const Command* CommandSet::typed_as(std::string_view word) const { return command_in(base_table(), word); }

const Command* CommandSet::meant_by(std::string_view word, Role role) const {
  const Command* meant = command_meant_in(base_table(), word, role);
  // By itself, a word of the staff's that gives way is still the abbreviation that players know it as.
  const TableEntry* older =
      meant != nullptr && meant->gives_way ? base_table().abbreviated(word, Role::player) : nullptr;
  return older != nullptr && !older->command->in_full ? older->command : meant;
}

Intent CommandSet::find(std::string_view word, Role role, std::vector<std::string_view> other_words) const {
  return intent_found_in(base_table(), word, role, std::move(other_words));
}

Intent CommandSet::find_for_console(std::string_view word) const {
  Intent intent = intent_found_in(stock_.base, word, Role::admin, {});
  if (intent.command != nullptr || ruleset_of_game_ == nullptr) return intent;
  if (const Command* own = command_in(stock_.by_ruleset.at(ruleset_of_game_), word)) return {own};
  return intent;
}

}  // namespace riffle::world
