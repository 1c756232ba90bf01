#include "world/rulesets/circle/commands/dialect.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/play/commands/dispatch.hpp"
#include "world/play/commands/topics.hpp"
#include "world/play/grammar/ways.hpp"
#include "world/play/view/telling.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/commands/vocabulary.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"

namespace riffle::world::circle {
namespace {

std::string why_not_in(Position position) {
  constexpr std::array<std::string_view, 8> kReasons{"You are dead.",
                                                     "You are too badly hurt to do anything.",
                                                     "You are too badly hurt to do anything.",
                                                     "You are too stunned to do anything.",
                                                     "You are asleep. To get up: wake",
                                                     "Not while you are resting. To get up: stand",
                                                     "Not while you are sitting. To get up: stand",
                                                     "You are in a fight. To get away, flee."};
  return std::string{kReasons.at(static_cast<std::size_t>(position))};
}

Intent if_able(const Thing& actor, Position needs, Intent intent) {
  return position_of(actor) >= needs ? std::move(intent)
                                     : Intent{.objection = why_not_in(position_of(actor))};
}

/// The first word in lower case, or a sign that stands for one, and the rest.
std::pair<std::string, std::string_view> split_line(std::string_view line) {
  if (line.starts_with('\'') || line.starts_with(':'))
    return {std::string{line.front()}, trimmed(line.substr(1))};
  return {lowercase(first_word(line).first), first_word(line).second};
}

Role role_in_game(const Thing& actor) { return actor.is_player() ? record_of(actor).role : Role::player; }

/// For a line that is an answer to the server, or is none of the game's business.
bool is_beyond_the_game(const Thing& actor, const Command* usual, const std::string& word,
                        std::string_view rest) {
  if (word.empty()) return true;
  if (is_online(actor) && rest.empty()) {
    if (word == "q" && !screen_of(actor).more.empty()) return true;
    if ((word == "no" || word == "yes") && !connection_of(actor).asked_about.empty()) return true;
  }
  if (usual == nullptr) return false;
  return usual->role > Role::player ? usual->role <= role_in_game(actor)
                                    : usual->in_full || usual->secret_after || usual->quotes_commands;
}

class CircleDialect final : public Dialect {
 public:
  CircleDialect() {
    for (const auto subject :
         {sight_commands, status_commands, toggle_commands, way_commands, lock_commands, gear_commands,
          meal_commands, battle_commands, stealth_commands, magic_commands, shop_commands, service_commands,
          writing_commands, talk_commands, quest_commands, trial_commands}) {
      for (Command& command : subject()) add(std::move(command));
    }
    add(query("help", "help [COMMAND | TOPIC]", "List the commands, or explain one.",
              [this](const Call& call) { return help(call); }));
    add(query("commands", "commands", "List the commands.", list_commands));
  }

  [[nodiscard]] Intent interpret(const World& world, const CommandSet& usual, const Thing& actor,
                                 std::string_view line) const override {
    if (is_online(actor) && connection_of(actor).draft) return {&writing_, std::string{line}};
    line = trimmed(line);
    const auto [word, rest] = split_line(line);
    if (is_beyond_the_game(actor, usual.named(word), word, rest))
      return usual.interpret_plainly(world, actor, line);
    if (const Command* staffs = own(word);
        staffs != nullptr && staffs->role > Role::player && staffs->role <= role_in_game(actor))
      return {staffs, std::string{rest}};

    Intent intent = meaning_of(world, usual, actor, line);
    const bool may_hold_a_secret =
        intent.command != nullptr && (intent.command->secret_after || intent.command->quotes_commands);
    if (!may_hold_a_secret && has_command_trigger_for(world, actor, line)) intent.intercepted = line;
    return intent;
  }

 private:
  void add(Command command) { own_.emplace(std::string{command.name}, std::move(command)); }

  [[nodiscard]] const Command* own(std::string_view name) const {
    const auto found = own_.find(name);
    return found != own_.end() ? &found->second : nullptr;
  }

  [[nodiscard]] const Command* command_for(const CommandSet& usual, const Word& word) const {
    const std::string_view name = word.means.empty() ? word.name : word.means;
    return own(name) != nullptr ? own(name) : usual.named(name);
  }

  [[nodiscard]] Intent meaning_of(const World& world, const CommandSet& usual, const Thing& actor,
                                  std::string_view line) const {
    const auto [word, rest] = split_line(line);
    const auto offers_it = [&](const Listener& listener) {
      return listener.offers(world, actor, line) == Offer::whole;
    };
    const bool is_zones_own = (!parse_direction(word) && choose_way(actor.place(), line).is_exact) ||
                              any_listener(world, offers_it);
    if (is_zones_own || (word == "go" && !rest.empty())) return usual.interpret_plainly(world, actor, line);

    if (const Word* known = word_abbreviated_by(word)) {
      const Command* command = command_for(usual, *known);
      if (command->in_full)
        return {.objection = fmt::format("Type \"{}\" in full, if you mean it.", command->name)};
      return if_able(actor, known->needs,
                     {command, command->usage == command->name ? "" : std::string{rest}});
    }
    const Social* social = social_abbreviated_by(*world.defs, word, level_of(actor));
    const Command* exact = usual.named(word);
    if (social != nullptr && (social->id == word || exact == nullptr || exact->role > Role::player))
      return if_able(actor, social->position, {&social_, fmt::format("{} {}", social->id, rest)});
    return usual.interpret_plainly(world, actor, line);
  }

  static Result list_commands(const Call& call) {
    std::vector<std::string_view> names;
    for (const Word& word : vocabulary()) {
      if (word.means.empty()) names.push_back(word.name);
    }
    std::ranges::sort(names);
    return call.reply(
        fmt::format("{}\nAlso: class, skills, color, ignore, newbie, password, and ! for your last line "
                    "again.\nTo learn more: help WORD. For gestures: socials",
                    fmt::join(names, " ")));
  }

  /// What this server does with a command comes first, and then what the world has to say of that word.
  [[nodiscard]] Result help(const Call& call) const {
    const std::string word = lowercase(call.args);
    if (word.empty()) return list_commands(call);
    const Word* known = word_abbreviated_by(word);
    const Command* command =
        known != nullptr && known->name == word ? command_for(call.commands, *known) : own(word);
    if (command == nullptr) command = call.commands.named(word);
    if (command != nullptr && (command->role > role_in_game(call.actor) || command->help.empty()))
      command = nullptr;
    const HelpTopic* topic = own_topic(call.world, word, role_in_game(call.actor), command == nullptr);
    if (topic == nullptr)
      topic = own_topic(call.world, replaced(word, " ", "-"), role_in_game(call.actor), command == nullptr);
    if (command == nullptr && topic == nullptr) return as_usual(call, "help");

    std::vector<Text> lines = topic != nullptr ? lines_of_topic(topic->text) : std::vector<Text>{};
    if (command != nullptr)
      lines.insert(lines.begin(), Text{fmt::format("Usage: {}\n{}{}", command->usage, command->help,
                                                   topic != nullptr ? "\n" : ""),
                                       Color::bright_white});
    tell_pages(call.world, call.actor, std::move(lines));
    return done();
  }

  std::map<std::string, Command, std::less<>> own_;
  Command social_{.pace = Pace::speech,
                  .given_by = GivenBy::any_creature,
                  .usage = "SOCIAL [SOMEONE]",
                  .run = make_social};
  Command writing_{.usage = "WORDS", .run = go_on_writing};
};

}  // namespace

std::unique_ptr<const Dialect> make_dialect() { return std::make_unique<CircleDialect>(); }

std::string_view command_abbreviated_by(std::string_view word) {
  const Word* known = word_abbreviated_by(word);
  return known != nullptr ? known->name : "";
}

bool is_players_command(const WorldDefs& defs, std::string_view word) {
  return word_abbreviated_by(split_line(word).first) != nullptr ||
         social_abbreviated_by(defs, word, std::numeric_limits<int>::max()) != nullptr;
}

Result as_usual(const Call& call, std::string_view name) {
  return carry_out(call.world, call.commands, call.actor,
                   {call.commands.named(name), std::string{call.args}});
}

const SpellDef* learned_skill(const Call& call, std::string_view id) {
  const SpellDef* skill = skill_with_id(call.world, id);
  return skill != nullptr && skill_in(call.actor, *skill) > 0 ? skill : nullptr;
}

Result lacks_skill(std::string_view name) {
  return refused(fmt::format("You have not learned to {}. To see what you can learn: practice", name));
}

}  // namespace riffle::world::circle
