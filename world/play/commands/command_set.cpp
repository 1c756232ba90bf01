#include "world/play/commands/command_set.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/engine/rules/cards.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/play/commands/skills.hpp"
#include "world/play/grammar/ways.hpp"

namespace riffle::world {
namespace {

Command passed_to_host(const HostCommand& host) {
  return {.name = host.name,
          .role = host.role,
          .in_full = true,
          .since = host.since,
          .secret_after = host.secret_after,
          .usage = host.usage,
          .help = host.help,
          .order = [name = host.name](const Order& order) {
            World& world = order.world;
            const Ticket ticket = world.last_ticket = world.last_ticket.next();
            const auto from = order.by != nullptr ? std::optional{order.by->character->id} : std::nullopt;
            world.host_requests[ticket] = order.asker;
            world.outbox.host_requests.push_back(
                {ticket, from, name, std::string{order.args}, std::string{order.secret}});
          }};
}

Offer best_offer(const World& world, const Thing& actor, std::string_view line) {
  Offer best = Offer::none;
  for (const Listener* listener : world.listeners.in_order)
    best = std::max(best, listener->offers(world, actor, line));
  return best;
}

bool is_a_move(const Thing& actor, const std::string& word) {
  const bool is_run =
      actor.place().level->grid() != nullptr && word.find_first_not_of("hjkl") == std::string::npos;
  return is_run || word == "<" || word == ">" || parse_direction(word);
}

Role role_of(const Thing& actor) { return actor.is_player() ? record_of(actor).role : Role::player; }

/// No script sees a password, or takes away an exit, a way out of the game or a command of the staff's.
bool is_beyond_scripts(const Thing& actor, const Intent& intent, std::string_view line) {
  const Command* command = intent.command;
  if (command == nullptr) return false;
  if (command->secret_after || command->quotes_commands) return true;
  if (command->role > role_of(actor)) return false;
  if (command->name == "go")
    return is_a_move(actor, lowercase(line)) || choose_way(actor.place(), line).is_exact;
  return command->in_full || command->role > Role::player;
}

}  // namespace

CommandSet::CommandSet(const std::vector<HostCommand>& host_commands, std::unique_ptr<const Dialect> dialect)
    : offered_{.pace = Pace::turn,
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
              .run = make_named_gesture},
      dialect_(std::move(dialect)) {
  const auto add = [&](std::string_view subject, std::vector<Command> commands) {
    for (Command& command : commands) {
      command.subject = subject;
      if (command.usage.empty()) command.usage = command.name;
      by_word_.emplace(command.name, commands_.size());
      for (const std::string& alias : command.aliases) by_word_.emplace(alias, commands_.size());
      commands_.push_back(std::move(command));
    }
  };
  add("Looking", looking_commands());
  add("Looking", examining_commands());
  add("Moving", moving_commands());
  add("Moving", door_commands());
  add("Moving", walking_commands());
  add("Moving", posture_commands());
  add("Things", carrying_commands());
  add("Things", equipment_commands());
  add("Things", using_commands());
  add("Fighting", fighting_commands());
  add("Fighting", teamwork_commands());
  add("Adventure", adventuring_commands());
  add("Adventure", score_commands());
  add("Adventure", card_commands());
  add("Adventure", questing_commands());
  add("Adventure", watching_commands());
  add("Shops", shopping_commands());
  add("Talking", speech_commands());
  add("Talking", voice_commands());
  add("Company", company_commands());
  add("Company", group_commands());
  add("Company", mail_commands());
  add("Company", bulletin_commands());
  add("Company", note_commands());
  add("You", self_commands());
  add("You", skill_commands());
  add("Settings", preference_commands());
  add("Building", building_commands());
  add("Building", editing_commands());
  add("Building", zone_commands());
  add("Building", scripting_commands());
  add("Building", taping_commands());
  add("Running", moderating_commands());
  add("Running", sanction_commands());
  add("Running", staff_commands());
  add("Running", report_commands());
  add("Running", instance_commands());
  for (const HostCommand& host : host_commands)
    add(host.role == Role::player ? "Settings" : "Running", {passed_to_host(host)});
}

const Command* CommandSet::named(std::string_view word) const {
  const auto found = by_word_.find(word);
  return found == by_word_.end() ? nullptr : &commands_[found->second];
}

std::vector<CommandSet::Word> CommandSet::starting_with(std::string_view prefix, Role role) const {
  std::vector<Word> words;
  for (auto at = by_word_.lower_bound(prefix); at != by_word_.end() && at->first.starts_with(prefix); ++at) {
    const Command& command = commands_[at->second];
    if (command.role > role || command.help.empty() || std::ranges::count(words, &command, &Word::second) > 0)
      continue;
    if (!words.empty() && command.since > words.front().second->since) continue;
    if (!words.empty() && command.since < words.front().second->since) words.clear();
    words.emplace_back(at->first, &command);
  }
  return words;
}

const Command* CommandSet::meant_by(std::string_view word, Role role) const {
  if (const Command* exact = named(word)) return exact;
  const std::vector<Word> words = starting_with(word, role);
  return words.size() == 1 && !words.front().second->in_full ? words.front().second : nullptr;
}

Intent CommandSet::find(std::string_view word, Role role, std::vector<std::string_view> other_words) const {
  if (const Command* command = meant_by(word, role)) return {command};
  std::vector<std::string> names;
  for (const auto& [name, command] : starting_with(word, role)) names.emplace_back(name);
  if (names.size() == 1)
    return {.objection = fmt::format("Type \"{}\" in full, if you mean it.", names.front())};
  if (!names.empty()) return {.objection = fmt::format("Do you mean {}?", listed(names, "or"))};

  for (const auto& [known, index] : by_word_) {
    const Command& command = commands_[index];
    if (command.role <= role && !command.help.empty() && known.size() > 1) other_words.emplace_back(known);
  }
  const auto near = nearest(word, other_words);
  return {.objection =
              fmt::format("There is no command {}. {}", in_quotes(word),
                          near ? fmt::format("Did you mean \"{}\"?", *near) : "Type help for a list.")};
}

const Command* CommandSet::protecting_command_in(const World& world, const Thing& actor,
                                                 std::string_view line) const {
  if (!is_online(actor) || connection_of(actor).draft) return nullptr;
  const auto [word, args] = first_word(line);
  const Command* command = named(lowercase(word));
  return command != nullptr && command->protects != nullptr && command->protects(world, args) ? command
                                                                                              : nullptr;
}

Intent CommandSet::interpret(const World& world, const Thing& actor, std::string_view line) const {
  if (const Command* shield = protecting_command_in(world, actor, line))
    return {shield, std::string{first_word(line).second}};
  Intent intent = dialect_ && is_circle(actor.place()) ? dialect_->interpret(world, *this, actor, line)
                                                       : interpret_plainly(world, actor, trimmed(line));
  line = trimmed(line);
  if (!world.scripts.has_commands || line.empty() || is_beyond_scripts(actor, intent, line)) return intent;

  // A script that takes over a command takes over its abbreviations and its other names too.
  std::vector<std::string> readings{std::string{line}};
  if (intent.command != nullptr && !intent.command->name.empty()) {
    readings.push_back(intent.command->name + " " + intent.args);
    for (const std::string& alias : intent.command->aliases) readings.push_back(alias + " " + intent.args);
  }
  for (std::string& reading : readings) {
    if (!any_listener(world,
                      [&](const Listener& listener) { return listener.intercepts(world, actor, reading); }))
      continue;
    intent.intercepted = std::move(reading);
    break;
  }
  return intent;
}

const Command* CommandSet::named_by_rules(const World& world, const Thing& actor, const std::string& word,
                                          const Command* known) const {
  const Rulebook& rules = world.defs->rules;
  if (known != nullptr && known->role <= role_of(actor) && !known->is_gesture) return nullptr;
  if (const SpellDef* skill = find_in(rules.skills, word); skill != nullptr && skill->is_skill)
    return &skill_;
  return rules.socials.contains(word) ? &social_ : nullptr;
}

Intent CommandSet::interpret_plainly(const World& world, const Thing& actor, std::string_view line) const {
  const auto as = [&](std::string_view name, std::string_view args) {
    return Intent{named(name), std::string{args}};
  };
  if (line.empty()) return as("more", {});
  if (line.front() == '\'' || line.front() == '"')
    return unless_offered(world, actor, as("say", trimmed(line.substr(1))));
  if (line.front() == ':') return unless_offered(world, actor, as("emote", trimmed(line.substr(1))));

  const auto [typed_word, rest] = first_word(line);
  const std::string word = lowercase(typed_word);
  if (rest.empty() && word == "q" && is_online(actor) && !screen_of(actor).more.empty())
    return as("more", word);
  if (rest.empty() && word == "no" && is_online(actor) && !connection_of(actor).asked_about.empty())
    return as("stop", {});
  if (rest.empty() && parse_count(word, kMostGold) && !hand_of(world, actor).empty()) return as("keep", word);
  if (rest.empty() && is_a_move(actor, word)) return as("go", word);
  const WayChoice exit =
      actor.place().level->grid() != nullptr ? WayChoice{} : choose_way(actor.place(), line);
  if (exit.is_exact) return as("go", line);

  const Command* known = named(word);
  // No zone can take away what has to be typed in full, such as `quit` and `stop`.
  // The staff's later commands leave their names to zones, for players who could not give them.
  const bool is_reserved =
      known != nullptr && known->in_full && (known->since == Release::first || known->role <= role_of(actor));
  const Offer offer = is_reserved ? Offer::none : best_offer(world, actor, line);
  if (offer == Offer::whole) return {&offered_, std::string{line}};
  if (const Command* own = named_by_rules(world, actor, word, known)) return {own, std::string{line}};
  if (known != nullptr && known->since == Release::first)
    return unless_offered(world, actor, {known, std::string{rest}});
  Intent intent = interpret_short(actor, line, exit.way);
  if (offer == Offer::verb && (intent.command == nullptr || intent.command->role > role_of(actor)))
    intent = {.objection =
                  rest.empty() ? capitalized(word) + " what?" : fmt::format("You cannot {} that.", word)};
  return unless_offered(world, actor, std::move(intent));
}

/// A zone that takes over a command takes over its abbreviations and its other names too.
Intent CommandSet::unless_offered(const World& world, const Thing& actor, Intent intent) const {
  if (intent.command == nullptr || intent.command->in_full || world.offered_verbs.empty()) return intent;
  std::vector<std::string> names = intent.command->aliases;
  names.push_back(intent.command->name);
  for (const std::string& name : names) {
    const std::string line = name + " " + intent.args;
    if (best_offer(world, actor, line) == Offer::whole) return {&offered_, line};
  }
  return intent;
}

/// For a line whose first word may be short for a command, or for `exit`.
Intent CommandSet::interpret_short(const Thing& actor, std::string_view line,
                                   const std::optional<Way>& exit) const {
  const auto [typed_word, rest] = first_word(line);
  const std::string word = lowercase(typed_word);
  const Role role = role_of(actor);
  const Command* command = meant_by(word, role);
  if (exit && (command == nullptr || command->since != Release::first))
    return {named("go"), std::string{line}};
  if (exit && lowercase(exit->name).starts_with(word))
    return {.objection = fmt::format("Do you mean {} or {}?", command->name, exit->name)};
  if (command != nullptr) return {command, std::string{rest}};

  if (parse_direction(word) && word.size() > 2)
    return {.objection = fmt::format("To go that way, type {} by itself.", word)};
  std::vector<std::string_view> exit_names;
  if (actor.place().level->grid() == nullptr) {
    for (const Way& way : actor.place().level->ways_from(actor.place().spot)) exit_names.push_back(way.name);
  }
  return find(word, role, std::move(exit_names));
}

}  // namespace riffle::world
