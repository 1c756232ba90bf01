#include "world/commands/command_set.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/commands/finding.hpp"
#include "world/documents/diagnostic.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

Command passed_to_host(const HostCommand& host) {
  return {.name = host.name,
          .role = host.role,
          .in_full = true,
          .usage = host.usage,
          .help = host.help,
          .order = [name = host.name](const Order& order) {
            World& world = order.world;
            const Ticket ticket = world.last_ticket = world.last_ticket.next();
            world.host_requests[ticket] = order.asker;
            world.outbox.host_requests.push_back(
                {ticket, order.by != nullptr ? std::optional{order.by->character->id} : std::nullopt, name,
                 std::string{order.args}});
          }};
}

void audit(World& world, std::string who, const Intent& intent, bool allowed) {
  // What follows a refused command could be anything, a password among others.
  const bool has_args = allowed && !intent.args.empty();
  world.outbox.audit.push_back(
      {std::move(who), intent.command->name + (has_args ? " " + intent.args : ""), allowed});
}

}  // namespace

Outcome Call::reply(Text text) const {
  tell(world, actor, std::move(text));
  return done();
}

void Order::report(std::vector<std::string> lines) const { answer(world, asker, true, std::move(lines)); }

void Order::refuse(std::string why) const {
  ++world.refusals;
  answer(world, asker, false, {std::move(why)});
}

CommandSet::CommandSet(const std::vector<HostCommand>& host_commands) {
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
  add("Moving", moving_commands());
  add("Moving", walking_commands());
  add("Things", thing_commands());
  add("Fighting", fighting_commands());
  add("Adventure", adventuring_commands());
  add("Shops", shopping_commands());
  add("Talking", speech_commands());
  add("Company", company_commands());
  add("Company", mail_commands());
  add("You", self_commands());
  add("Settings", preference_commands());
  add("Building", building_commands());
  add("Running", moderating_commands());
  for (const HostCommand& host : host_commands)
    add(host.role == Role::player ? "Settings" : "Running", {passed_to_host(host)});
}

Intent CommandSet::find(std::string_view word, Role role, std::vector<std::string_view> other_words) const {
  if (const auto exact = by_word_.find(word); exact != by_word_.end()) return {&commands_[exact->second]};
  std::vector<const Command*> fitting;
  std::vector<std::string> names;
  for (auto at = by_word_.lower_bound(word); at != by_word_.end() && at->first.starts_with(word); ++at) {
    const Command& command = commands_[at->second];
    if (command.role > role || std::ranges::count(fitting, &command) > 0) continue;
    fitting.push_back(&command);
    names.push_back(at->first);
  }
  if (fitting.size() == 1 && !fitting.front()->in_full) return {fitting.front()};
  if (fitting.size() == 1)
    return {.objection = fmt::format("Type \"{}\" in full, if you mean it.", names.front())};
  if (!fitting.empty()) return {.objection = fmt::format("Do you mean {}?", listed(names, "or"))};
  for (const auto& [known, index] : by_word_) {
    if (commands_[index].role <= role && known.size() > 1) other_words.emplace_back(known);
  }
  const auto near = nearest(word, other_words);
  return {.objection =
              fmt::format("There is no command {}. {}", in_quotes(word),
                          near ? fmt::format("Did you mean \"{}\"?", *near) : "Type help for a list.")};
}

Intent CommandSet::interpret(const Thing& player, std::string_view line) const {
  const auto as = [&](std::string_view name, std::string_view args) {
    return Intent{&commands_[by_word_.find(name)->second], std::string{args}};
  };
  line = trimmed(line);
  if (line.empty()) return as("more", {});
  if (line.front() == '\'' || line.front() == '"') return as("say", trimmed(line.substr(1)));
  if (line.front() == ':') return as("emote", trimmed(line.substr(1)));

  const auto [typed_word, rest] = first_word(line);
  const std::string word = lowercase(typed_word);
  const bool on_grid = player.place.level->grid() != nullptr;
  const bool is_step = on_grid && (word.find_first_not_of("hjkl") == std::string::npos);
  if (rest.empty() && (is_step || word == "<" || word == ">" || parse_direction(word))) return as("go", word);
  const WayChoice exit = on_grid ? WayChoice{} : choose_way(player.place, line);
  if (exit.is_exact) return as("go", line);

  const auto known = by_word_.find(word);
  if (known != by_word_.end()) return {&commands_[known->second], std::string{rest}};
  const std::vector<Way> ways = player.place.level->ways_from(player.place.spot);
  std::vector<std::string_view> exit_names;
  for (const Way& way : on_grid ? std::vector<Way>{} : ways) exit_names.push_back(way.name);
  Intent intent = find(word, player.character->role, std::move(exit_names));
  if (intent.command == nullptr && exit.way) return as("go", line);
  if (intent.command != nullptr && exit.way && lowercase(exit.way->name).starts_with(word)) {
    return {.objection = fmt::format("Do you mean {} or {}?", intent.command->name, exit.way->name)};
  }
  intent.args = rest;
  return intent;
}

Outcome carry_out(World& world, const CommandSet& commands, Thing& player, const Intent& intent) {
  if (intent.command == nullptr) return refused(intent.objection);
  const Command& command = *intent.command;
  const Character& character = *player.character;
  const bool allowed = character.role >= command.role;
  if (command.role != Role::player) audit(world, character.name, intent, allowed);
  if (!allowed)
    return refused(
        fmt::format("Only {} may do that.", command.role == Role::admin ? "an admin" : "a builder"));
  if (command.pace == Pace::speech && character.muted) return refused("An admin has muted you.");
  if (command.order) {
    seat_of(player).awaits_answer = true;
    command.order({world, commands, &player, intent.args, {.player = player.id}, command.usage});
    return done();
  }
  Outcome outcome = command.run({world, commands, player, intent.args});
  if (outcome.kind == Outcome::Kind::refused && outcome.why.empty()) outcome.why = "Usage: " + command.usage;
  return outcome;
}

void carry_out(World& world, const CommandSet& commands, const Ordered& ordered) {
  const Asker asker{.console = ordered.ticket};
  const auto [word, rest] = first_word(ordered.line);
  Intent intent = commands.find(lowercase(word), Role::admin);
  intent.args = rest;
  if (intent.command == nullptr) return answer(world, asker, false, {intent.objection});
  if (!intent.command->order)
    return answer(world, asker, false,
                  {fmt::format("\"{}\" needs a character: give it in the game.", intent.command->name)});
  if (intent.command->role != Role::player) audit(world, "console", intent, true);
  intent.command->order({world, commands, nullptr, intent.args, asker, intent.command->usage});
}

}  // namespace riffle::world
