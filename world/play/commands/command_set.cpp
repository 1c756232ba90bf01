#include "world/play/commands/command_set.hpp"

#include "world/play/commands/base_commands.hpp"
#include "world/play/commands/intents.hpp"
#include "world/play/commands/line_reader.hpp"
#include "world/play/commands/skills.hpp"
#include "world/play/commands/unused_commands.hpp"

namespace riffle::world {
namespace {

using TableEntry = CommandTable::Entry;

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

}  // namespace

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
