#include "world/play/commands/helping.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/directions.hpp"
#include "world/language/phrases.hpp"
#include "world/play/commands/declared_commands.hpp"
#include "world/play/commands/engine_topics.hpp"
#include "world/play/commands/topics.hpp"
#include "world/play/grammar/ways.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

/// The staff's subjects, and those that scripts name, are shown as they are.
std::string heading_of_subject(std::string_view subject) {
  constexpr auto kHeadings = std::to_array<Wording>(
      {wording<"help.subjects.looking", "Looking">, wording<"help.subjects.moving", "Moving">,
       wording<"help.subjects.things", "Things">, wording<"help.subjects.fighting", "Fighting">,
       wording<"help.subjects.adventure", "Adventure">, wording<"help.subjects.shops", "Shops">,
       wording<"help.subjects.talking", "Talking">, wording<"help.subjects.company", "Company">,
       wording<"help.subjects.you", "You">, wording<"help.subjects.settings", "Settings">});
  if (subject.empty()) return worded<"help.subjects.this_game", "This game">();
  const auto* heading = std::ranges::find(kHeadings, subject, [](Wording one) { return one.entry->english; });
  return heading != kHeadings.end() ? (*heading)() : std::string{subject};
}

/// Answers one `help`.
class HelpReader {
 public:
  explicit HelpReader(const Order& order)
      : order_(order),
        role_(order.by != nullptr ? record_of(*order.by).role : Role::admin),
        word_(folded(order.args)) {
    if (order.by == nullptr) return;
    topics_ = general_topics(order.world, order.commands);
    declared_ = declared_commands_at_hand(order.world, *order.by);
    std::erase_if(declared_, [&](const DeclaredCommand& command) { return !has_role(role_, command->role); });
  }

  void answer() {
    if (word_.empty()) return order_.report(command_list());
    if (show_topic_of_zones(order_.args, false)) return;
    for (const DeclaredCommand& command : declared_) {
      if (has_word(*command, word_) && !only_wraps(*command)) return explain(*command);
    }
    const NamedTopic* topic = topic_named();
    if (topic != nullptr) return show(topic->markup());
    if (const std::vector<std::string> lines = help_from_rules(); !lines.empty()) return order_.report(lines);
    // An abbreviation of a command comes before an abbreviation of a topic.
    if (order_.commands.meant_by(word_, role_) == nullptr && show_topic_of_zones(order_.args, true)) return;
    if (names_a_way()) return explain(*order_.commands.named("go"));

    const Intent intent = order_.by != nullptr ? order_.commands.find(word_, role_, other_words())
                                               : order_.commands.find_for_console(word_);
    const Command* meant = intent.command;
    if (meant != nullptr && (order_.commands.is_offered(*meant) || order_.commands.typed_as(word_) == meant))
      return explain(*meant);
    for (const DeclaredCommand& command : declared_) {
      if (has_word_that_begins(*command, word_)) return explain(*command);
    }
    if (meant != nullptr) return explain(*meant);
    for (const NamedTopic& each : topics_) {
      if (each.words.front().starts_with(word_)) return show(each.markup());
    }
    order_.refuse(intent.objection);
  }

 private:
  using Rows = std::vector<std::pair<std::string, std::vector<std::string>>>;

  [[nodiscard]] std::string shown_word(const Command& command) const {
    return order_.by != nullptr ? std::string{word_for_command(command.name)} : command.name;
  }

  /// Whether a script's command leaves the help to the game's command of the same name.
  [[nodiscard]] bool only_wraps(const Command& declared) const {
    return declared.help.empty() && order_.commands.typed_as(word_) != nullptr;
  }

  /// Whether it is a listed command that the ruleset has and the base has not.
  [[nodiscard]] bool is_of_ruleset(const CommandTable::Entry& entry) const {
    return order_.commands.typed_as(entry.word) == nullptr && has_role(role_, entry.command->role) &&
           !entry.command->help.empty();
  }

  static void add_to(Rows& rows, const std::string& heading, const std::string& word) {
    auto row = std::ranges::find(rows, heading, [](const auto& one) { return one.first; });
    if (row == rows.end()) row = rows.insert(row, {heading, {}});
    row->second.push_back(word);
  }

  [[nodiscard]] Rows rows_of_commands() const {
    Rows rows;
    for (const Command& command : order_.commands.all()) {
      const bool is_usable =
          order_.by != nullptr ? order_.commands.is_offered(command) : command.order != nullptr;
      if (is_usable && has_role(role_, command.role) && !command.help.empty())
        add_to(rows, heading_of_subject(command.subject), shown_word(command));
    }
    if (order_.by == nullptr) return rows;
    for (const DeclaredCommand& command : declared_) {
      const std::string word = shown_word(*command);
      const auto lists_it = [&](const auto& row) { return std::ranges::count(row.second, word) > 0; };
      if (std::ranges::none_of(rows, lists_it)) add_to(rows, heading_of_subject(command->subject), word);
    }
    for (const CommandTable::Entry& entry : order_.commands.table_for(*order_.by).entries()) {
      if (entry.is_listed && is_of_ruleset(entry))
        add_to(rows, heading_of_subject({}), std::string{entry.written});
    }
    return rows;
  }

  [[nodiscard]] std::vector<std::string> command_list() const {
    Rows rows = rows_of_commands();
    if (order_.by != nullptr) {
      std::vector<std::string>& gestures =
          rows.emplace_back(worded<"help.subjects.gestures", "Gestures">(), 0).second;
      for (const auto& [id, social] : order_.world.defs->rules.socials) gestures.push_back(id);
      std::vector<std::string>& names =
          rows.emplace_back(worded<"help.subjects.topics", "Topics">(), 0).second;
      for (const NamedTopic& topic : topics_) names.push_back(topic.name);
    }
    std::vector<std::string> lines;
    for (const auto& [heading, words] : rows) {
      if (!words.empty()) lines.push_back(fmt::format("  {:<11} {}", heading + ":", fmt::join(words, " ")));
    }
    lines.push_back(worded<"help.how_to_learn_more", "Type {!help} and one of these words to learn more.">());
    return lines;
  }

  [[nodiscard]] const NamedTopic* topic_named() const {
    const auto topic = std::ranges::find_if(
        topics_, [&](const NamedTopic& one) { return std::ranges::count(one.words, word_) > 0; });
    return topic != topics_.end() ? &*topic : nullptr;
  }

  [[nodiscard]] std::vector<std::string_view> other_words() const {
    std::vector<std::string_view> words;
    for (const NamedTopic& topic : topics_) words.emplace_back(topic.name);
    for (const DeclaredCommand& command : declared_) words.emplace_back(command->name);
    return words;
  }

  /// A direction or an exit is no command of its own, but a player takes it for one.
  [[nodiscard]] bool names_a_way() const {
    if (order_.commands.typed_as(word_) != nullptr) return false;
    return read_direction(word_) || word_ == "<" || word_ == ">" ||
           (order_.by != nullptr && choose_way(order_.by->place(), word_).is_exact);
  }

  /// Explains a command of the ruleset's, a skill or a social. It is empty for any other word.
  [[nodiscard]] std::vector<std::string> help_from_rules() const {
    if (const Command* known = order_.commands.typed_as(word_);
        known != nullptr && has_role(role_, known->role))
      return {};
    const CommandTable::Entry* entry =
        order_.by != nullptr ? order_.commands.table_for(*order_.by).whole(word_) : nullptr;
    if (entry != nullptr && is_of_ruleset(*entry))
      return {usage_line(usage_of(*entry->command)), help_of(*entry->command)};

    const Rulebook& rules = order_.by != nullptr ? rules_of(*order_.by) : order_.world.defs->rules;
    const std::string usage =
        usage_line(worded<"help.usage_with_someone", "{word} [SOMEONE]">(lowercase(order_.args)));
    if (const auto skill = find_typed_skill(rules, word_); skill != nullptr && skill->is_skill)
      return {usage,
              skill->description.empty() ? worded<"help.of_a_skill", "A skill.">() : skill->description};
    if (find_typed(rules.socials, word_))
      return {usage, worded<"help.of_a_gesture", "A gesture, for those who can see you.">()};
    return {};
  }

  void show(std::string_view markup) const {
    order_.report({});
    tell_pages(order_.world, *order_.by, lines_of_topic(markup));
  }

  /// Shows a `[[help]]`, and returns whether there is one.
  [[nodiscard]] bool show_topic_of_zones(std::string_view word, bool allows_prefix) const {
    if (order_.by == nullptr) return false;
    const HelpTopic* topic = own_topic(order_.world, lowercase(word), role_, allows_prefix);
    if (topic == nullptr) topic = own_topic(order_.world, folded(word), role_, allows_prefix);
    if (topic != nullptr) show(topic->text);
    return topic != nullptr;
  }

  [[nodiscard]] std::vector<std::string> spare_words_of(const Command& command) const {
    const auto own = language().command_names.find(command.name);
    if (own != language().command_names.end() && order_.by != nullptr)
      return {own->second.words.begin() + 1, own->second.words.end()};
    std::vector<std::string> words = command.aliases;
    if (command.layer.empty() && order_.by != nullptr)
      std::erase_if(words,
                    [&](const std::string& word) { return order_.commands.typed_as(word) != &command; });
    return words;
  }

  /// A `[[help]]` for the command takes the place of the command's own help.
  void explain(const Command& command) const {
    if (show_topic_of_zones(shown_word(command), false) || show_topic_of_zones(command.name, false)) return;
    std::vector<std::string> lines{usage_line(usage_of(command))};
    if (!command.help.empty()) {
      lines.push_back(help_of(command));
    } else if (command.layer.empty()) {
      lines.push_back(worded<"help.of_a_login_line", "It is for logging in.">());
    }
    if (const std::vector<std::string> words = spare_words_of(command); !words.empty())
      lines.push_back(worded<"help.other_words", "Also: {words}.">(joined_by_commas(words)));
    order_.report(std::move(lines));
  }

  const Order& order_;
  Role role_;
  std::string word_;
  std::vector<NamedTopic> topics_;
  std::vector<DeclaredCommand> declared_;
};

}  // namespace

void give_help(const Order& order) { HelpReader{order}.answer(); }

}  // namespace riffle::world
