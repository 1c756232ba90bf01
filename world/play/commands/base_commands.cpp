#include "world/play/commands/base_commands.hpp"

#include <array>

#include "world/base/words.hpp"
#include "world/language/entry.hpp"
#include "world/play/commands/dialect.hpp"
#include "world/play/commands/finding/finding.hpp"
#include "world/play/commands/staff_notices.hpp"

namespace riffle::world {
namespace {

// Players' fingers and scripts know this order. A new word goes at the end, where it takes no abbreviation
// from another.
// clang-format off
constexpr auto kWordOrder = std::to_array<std::string_view>({
    "look", "inventory", "help", "examine", "exits", "say", "score", "scores", "tell", "read", "reply", "who", "alias",
    "get", "give", "go", "take", "drink", "drop", "put", "wear", "wield", "remove", "equipment", "eat", "quit", "quaff",
    "kill", "attack", "hit", "follow", "flee", "fight", "shoot", "fire", "cast", "open", "close", "list", "lock",
    "use", "unlock", "buy", "sell", "value", "map", "scan", "search", "keys", "back", "enter", "wait", "watch", "track",
    "travel", "rest", "recall", "hold", "home", "explore", "stop", "zap", "spells", "goal", "talk", "ask", "emote",
    "chat", "channel", "channels", "history", "ignore", "newbie", "smile", "grin", "laugh", "nod", "bow", "wave",
    "shrug", "cheer", "hug", "thank", "group", "mail", "board", "post", "commands", "more", "color", "colour",
    "screenreader", "brief", "prompt", "paging", "unalias",
    "where", "stat", "goto", "spawn", "zones", "announce", "unmute", "purge", "reset", "grant", "revoke", "kick", "mute",
    "yes", "sit", "stand", "sleep", "wake", "throw", "consider", "assist", "split", "cards", "keep", "quests", "quest",
    "time", "watchers", "shout", "whisper", "title", "followers", "gtell", "gsay", "news", "motd", "report", "bug",
    "typo", "idea", "class", "classes", "skills", "practice", "unicode"});
// clang-format on

Command passed_to_host(const HostCommand& host) {
  const auto pass_on = [name = host.name](const Order& order) {
    World& world = order.world;
    const Ticket ticket = world.last_ticket = world.last_ticket.next();
    const auto from = order.by != nullptr ? std::optional{order.by->character->id} : std::nullopt;
    world.host_requests[ticket] = order.asker;
    world.outbox.host_requests.push_back(
        {ticket, from, name, std::string{order.args}, std::string{order.secret}});
  };
  return {.name = host.name,
          .role = host.role,
          .in_full = true,
          .secret_after = host.secret_after,
          .usage = host.usage,
          .help = host.help,
          .order = pass_on};
}

/// Besides those that have `protects`. Without one of these, a player could be stuck or left open to others.
constexpr auto kProtectedCommands =
    std::to_array<std::string_view>({"quit", "help", "stop", "more", "yes", "go", "followers", "watchers",
                                     "screenreader", "connect", "create"});

CommandWording wording_of(const Command& command, std::string_view layer) {
  CommandWording wording{.name = command.name,
                         .aliases = command.aliases,
                         .layer = std::string{layer},
                         .help = command.help,
                         .is_for_staff = command.role > Role::player,
                         .is_protected = command.protects != nullptr ||
                                         std::ranges::count(kProtectedCommands, command.name) > 0};
  // A usage that is only the name has nothing to translate.
  if (command.usage != command.name) wording.usage = command.usage;
  if (first_word(wording.usage).first == command.name)
    wording.usage.replace(0, command.name.size(), "{!" + command.name + "}");
  return wording;
}

std::vector<CommandWording> wordings_of_all_layers() {
  std::vector<CommandWording> wordings;
  const auto add = [&](const std::vector<Command>& commands, std::string_view layer) {
    std::set<std::string_view> names;
    for (const Command& command : commands) {
      const bool is_named = !command.name.empty() && !parse_direction(command.name);
      if (is_named && names.insert(command.name).second) wordings.push_back(wording_of(command, layer));
    }
  };
  add(base_commands({}), {});
  for (const Ruleset* ruleset : all_rulesets()) add(ruleset->dialect.commands(), ruleset->id);
  return wordings;
}

const CommandSource kCommandsOfTheWorld{wordings_of_all_layers};

}  // namespace

std::vector<Command> base_commands(const std::vector<HostCommand>& host_commands) {
  std::vector<Command> all;
  const auto add = [&](std::string_view subject, std::initializer_list<std::vector<Command> (*)()> files) {
    for (const auto commands_of_file : files) {
      for (Command& command : commands_of_file()) all.emplace_back(std::move(command)).subject = subject;
    }
  };
  add("Looking", {looking_commands, examining_commands});
  add("Moving", {moving_commands, door_commands, walking_commands, posture_commands});
  add("Things", {carrying_commands, equipment_commands, using_commands});
  add("Fighting", {fighting_commands, teamwork_commands});
  add("Adventure",
      {adventuring_commands, score_commands, card_commands, questing_commands, watching_commands});
  add("Shops", {shopping_commands});
  add("Talking", {speech_commands, voice_commands});
  add("Company", {company_commands, group_commands, mail_commands, bulletin_commands, note_commands});
  add("You", {self_commands, skill_commands});
  add("Settings", {preference_commands});
  add("Building", {building_commands, forcing_commands, editing_commands, zone_commands, scripting_commands,
                   taping_commands});
  add("Running",
      {moderating_commands, sanction_commands, staff_commands, report_commands, instance_commands});
  for (const HostCommand& host : host_commands)
    all.emplace_back(passed_to_host(host)).subject = host.role == Role::player ? "Settings" : "Running";

  add("Changing", {setting_commands, mending_commands, transferring_commands, snooping_commands,
                   echoing_commands, staff_channel_commands});
  add("Finding", {going_commands, inspecting_commands, seeking_commands, listing_commands,
                  staff_sense_commands, staff_notice_commands});
  add("Replaced", {editor_word_commands, replaced_word_commands});

  for (Command& command : all) {
    if (command.usage.empty()) command.usage = command.name;
  }
  return all;
}

std::span<const std::string_view> base_word_order() { return kWordOrder; }

}  // namespace riffle::world
