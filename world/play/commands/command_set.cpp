#include "world/play/commands/command_set.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/runs.hpp"
#include "world/play/commands/base_commands.hpp"
#include "world/play/commands/skills.hpp"
#include "world/play/grammar/ways.hpp"

namespace riffle::world {
namespace {

using TableEntry = CommandTable::Entry;

Role role_of(const Thing& actor) { return actor.is_player() ? record_of(actor).role : Role::player; }

bool has_secrets(const Command& command) { return command.secret_after || command.quotes_commands; }

/// Whether it is the server's more than the game's, for one of that role.
bool is_reserved(const Command& command, Role role) {
  return command.role <= role && (command.in_full || command.role > Role::player || has_secrets(command));
}

bool is_a_move(const Thing& actor, const std::string& word) {
  const bool is_run =
      actor.place().level->grid() != nullptr && word.find_first_not_of("hjkl") == std::string::npos;
  return is_run || word == "<" || word == ">" || parse_direction(word);
}

Intent asking_for_all_of(std::string_view word) {
  return {.objection = fmt::format("Type \"{}\" in full, if you mean it.", word)};
}

Intent no_such_command(const CommandTable& table, std::string_view word, Role role,
                       std::vector<std::string_view> other_words) {
  for (const TableEntry& entry : table.entries()) {
    if (entry.command->role <= role && !entry.command->help.empty() && entry.word.size() > 1)
      other_words.push_back(entry.word);
  }
  const auto near = nearest(word, other_words);
  return {.objection =
              fmt::format("There is no command {}. {}", in_quotes(word),
                          near ? fmt::format("Did you mean \"{}\"?", *near) : "Type help for a list.")};
}

/// The line as it would be with each of the command's words. What takes over a command takes over those too.
std::vector<std::string> spelled_out(const Intent& intent) {
  if (intent.command == nullptr || intent.command->name.empty()) return {};
  std::vector<std::string> lines{intent.command->name + " " + intent.args};
  for (const std::string& alias : intent.command->aliases) lines.push_back(alias + " " + intent.args);
  return lines;
}

}  // namespace

/// Reads one line of one actor's.
class LineReader {
 public:
  LineReader(const CommandSet& commands, const World& world, const Thing& actor, std::string_view line)
      : commands_(commands),
        world_(world),
        actor_(actor),
        role_(role_of(actor)),
        dialect_(ruleset_of(actor).dialect),
        table_(commands.table_for(actor)),
        line_(trimmed(line)),
        word_(lowercase(first_word(line_).first)),
        rest_(first_word(line_).second) {}

  [[nodiscard]] Intent read() const {
    const Command* of_base = commands_.named(word_);
    const bool shields = of_base != nullptr && of_base->protects != nullptr && is_online(actor_);
    if (shields && of_base->protects(world_, rest_)) return {of_base, std::string{rest_}};

    std::optional<Intent> answer = answer_to_server();
    const bool is_the_games = !answer && (of_base == nullptr || !is_reserved(*of_base, role_));
    Intent intent = answer ? *std::move(answer) : meaning();
    const bool may_hold_a_secret = intent.command != nullptr && has_secrets(*intent.command);
    if (is_the_games && !may_hold_a_secret && dialect_.intercepts(world_, actor_, line_))
      intent.intercepted = line_;
    if (world_.scripts.has_commands && !line_.empty()) offer_to_scripts(intent);
    return intent;
  }

 private:
  [[nodiscard]] Intent as_base(std::string_view name, std::string_view args) const {
    return {commands_.named(name), std::string{args}};
  }

  /// To a page, a question or a hand of cards.
  [[nodiscard]] std::optional<Intent> answer_to_server() const {
    if (line_.empty()) return as_base("more", {});
    if (!rest_.empty() || !is_online(actor_)) return std::nullopt;
    const bool was_asked = !connection_of(actor_).asked_about.empty();
    if (word_ == "q" && !screen_of(actor_).more.empty()) return as_base("more", word_);
    if (word_ == "no" && was_asked) return as_base("stop", {});
    if (word_ == "yes" && was_asked) return as_base("yes", {});
    if (parse_count(word_, kMostGold) && !runs().hand_of(world_, actor_).empty())
      return as_base("keep", word_);
    return std::nullopt;
  }

  [[nodiscard]] Intent meaning() const {
    if (line_.front() == '\'' || line_.front() == '"')
      return of_table(*table_.whole("say"), trimmed(line_.substr(1)));
    if (line_.front() == ':') return of_table(*table_.whole("emote"), trimmed(line_.substr(1)));
    if (rest_.empty() && is_a_move(actor_, word_)) return move();

    const WayChoice exit =
        actor_.place().level->grid() != nullptr ? WayChoice{} : choose_way(actor_.place(), line_);
    if (exit.is_exact) return as_base("go", line_);
    const Command* of_base = commands_.named(word_);
    if (of_base != nullptr && of_base->in_full && of_base->role <= role_)
      return {of_base, std::string{rest_}};
    const Offer offer = best_offer(line_);
    if (offer == Offer::whole) return {&commands_.offered_, std::string{line_}};
    if (std::optional<Intent> whole = by_whole_word()) return *std::move(whole);

    Intent intent = by_abbreviation(exit.way);
    const bool is_no_command = intent.command == nullptr || intent.command->role > role_;
    if (offer != Offer::verb || !is_no_command) return intent;
    return {.objection =
                rest_.empty() ? capitalized(word_) + " what?" : fmt::format("You cannot {} that.", word_)};
  }

  /// A ruleset may have a command for each direction.
  [[nodiscard]] Intent move() const {
    const std::optional<Direction> side = parse_direction(word_);
    const TableEntry* own = side ? table_.whole(facts(*side).name) : nullptr;
    return own != nullptr ? of_table(*own, {}) : as_base("go", word_);
  }

  [[nodiscard]] std::optional<Intent> by_whole_word() const {
    const Command* of_base = commands_.named(word_);
    if (of_base != nullptr && is_reserved(*of_base, role_))
      return unless_offered({of_base, std::string{rest_}});
    const TableEntry* entry = table_.whole(word_);
    if (entry != nullptr && entry->command->role > role_) entry = nullptr;

    if (entry == nullptr || entry->command->is_gesture) {
      const Rulebook& rules = rules_of(actor_);
      const SpellDef* skill = find_in(rules.skills, word_);
      if (skill != nullptr && skill->is_skill) return Intent{&commands_.skill_, std::string{line_}};
      if (rules.socials.contains(word_)) return Intent{&commands_.social_, std::string{line_}};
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
    if (entry != nullptr) return asking_for_all_of(entry->word);
    if (parse_direction(word_) && word_.size() > 2)
      return {.objection = fmt::format("To go that way, type {} by itself.", word_)};

    std::vector<std::string_view> exit_names;
    if (actor_.place().level->grid() == nullptr) {
      for (const Way& way : actor_.place().level->ways_from(actor_.place().spot))
        exit_names.push_back(way.name);
    }
    return no_such_command(table_, word_, role_, std::move(exit_names));
  }

  [[nodiscard]] Intent of_table(const TableEntry& entry, std::string_view args) const {
    const Command& command = *entry.command;
    if (!entry.is_of_dialect) return unless_offered({&command, std::string{args}});
    for (const std::string_view word : {entry.word, std::string_view{command.name}}) {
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

  /// No script sees a password, or takes away an exit, a way out of the game or a command of the staff's.
  [[nodiscard]] std::vector<std::string> readings_for_scripts(const Intent& intent) const {
    const Command* command = intent.command;
    const std::string as_typed{line_};
    if (command != nullptr && has_secrets(*command)) return {};
    if (command != nullptr && is_reserved(*command, role_))
      return intent.is_abbreviated ? std::vector{as_typed} : std::vector<std::string>{};
    const bool takes_an_exit =
        command != nullptr && command->name == "go" &&
        (is_a_move(actor_, lowercase(line_)) || choose_way(actor_.place(), line_).is_exact);
    if (takes_an_exit) return {};

    std::vector<std::string> readings = spelled_out(intent);
    readings.insert(readings.begin(), as_typed);
    return readings;
  }

  void offer_to_scripts(Intent& intent) const {
    for (std::string& reading : readings_for_scripts(intent)) {
      const auto wants_it = [&](const Listener& listener) {
        return listener.intercepts(world_, actor_, reading);
      };
      if (!any_listener(world_, wants_it)) continue;
      intent.intercepted = std::move(reading);
      return;
    }
  }

  const CommandSet& commands_;
  const World& world_;
  const Thing& actor_;
  Role role_;
  const Dialect& dialect_;
  const CommandTable& table_;
  std::string_view line_;
  std::string word_;
  std::string_view rest_;
};

CommandSet::CommandSet(const std::vector<HostCommand>& host_commands)
    : base_(base_commands(host_commands)),
      base_table_(base_, Dialect{}),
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
  for (const Ruleset* ruleset : all_rulesets()) tables_.try_emplace(ruleset, base_, ruleset->dialect);
}

Intent CommandSet::interpret(const World& world, const Thing& actor, std::string_view line) const {
  const bool is_writing = is_online(actor) && connection_of(actor).draft;
  const Command* writing = is_writing ? world.defs->rules.ruleset->dialect.writing() : nullptr;
  if (writing != nullptr) return {writing, std::string{line}};
  return LineReader{*this, world, actor, line}.read();
}

const CommandTable& CommandSet::table_for(const Thing& actor) const { return tables_.at(&ruleset_of(actor)); }

const Command* CommandSet::named(std::string_view word) const {
  const TableEntry* entry = base_table_.whole(word);
  return entry != nullptr ? entry->command : nullptr;
}

const Command* CommandSet::meant_by(std::string_view word, Role role) const {
  if (const Command* whole = named(word)) return whole;
  const TableEntry* entry = base_table_.abbreviated(word, role);
  return entry != nullptr && !entry->command->in_full ? entry->command : nullptr;
}

Intent CommandSet::find(std::string_view word, Role role, std::vector<std::string_view> other_words) const {
  if (const Command* command = meant_by(word, role)) return {command};
  if (const TableEntry* entry = base_table_.abbreviated(word, role)) return asking_for_all_of(entry->word);
  return no_such_command(base_table_, word, role, std::move(other_words));
}

}  // namespace riffle::world
