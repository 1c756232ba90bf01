// The staff's channel. It emits no event, so no script or trigger hears it.

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/state/rank.hpp"
#include "world/play/commands/command.hpp"
#include "world/play/commands/staff_rules.hpp"
#include "world/play/commands/switches.hpp"
#include "world/play/view/channel_speech.hpp"
#include "world/play/view/hearing.hpp"

namespace riffle::world {
namespace {

bool hears_staff_channel(const Thing& player) {
  return is_staff(player) && !preferences_of(player).left_channels.contains(kStaffChannel);
}

Result listen_to_staff(const Call& call, bool listens) {
  auto& left = call.world.ledger.edit_preferences(call.actor).left_channels;
  left.erase(std::string{kStaffChannel});
  if (!listens) left.emplace(kStaffChannel);
  return call.reply(listens ? "You hear the staff's channel." : "You no longer hear the staff's channel.");
}

Result list_staff_on_channel(const Call& call) {
  std::vector<std::string> names;
  count_work(cost::kLookup, call.world.online.size());
  for (const auto& [key, player] : call.world.online) {
    if (!is_staff(*player)) continue;
    names.push_back(player->character->name + (hears_staff_channel(*player) ? "" : " (not listening)"));
  }
  return call.reply(fmt::format("The staff in the game: {}.", listed(names)));
}

Result show_staff_history(const Call& call) {
  const std::deque<Remark>& said = call.world.channel_history[std::string{kStaffChannel}];
  if (show_history(call.world, call.actor, {said.begin(), said.end()})) return done();
  return call.reply("Nothing has been said on the staff's channel.");
}

/// Whether one of the staff is of that rank or above. Nothing, if the word is neither a role nor a level.
std::optional<bool> is_of_rank(const Thing& staff, std::string_view rank) {
  if (const std::optional<Role> role = enum_named<Role>(rank)) return has_role(record_of(staff).role, *role);
  const std::optional<std::int64_t> least = parse_count(rank, kMostGold);
  const std::optional<int> level = staff_rules_of(staff).level_of_staff(staff);
  if (!least || !level) return std::nullopt;
  return *level >= *least;
}

/// `rank` is empty for a line to all of the staff. Only such a line is kept, since they all read the history.
Result say_on_staff_channel(const Call& call, const std::string& rank, std::string_view words) {
  if (!hears_staff_channel(call.actor))
    return refused("You have turned the staff's channel off. Type: nowiz off");
  std::string heading{kStaffChannel};
  if (!rank.empty()) heading += " " + rank;
  Text line = line_on_channel(heading, call.actor, words);
  if (words.size() > 1 && words.starts_with('*')) {
    line = {fmt::format("[{}] {} ", heading, call.me().name), Color::bright_blue};
    line.add(trimmed(words.substr(1)));
  }
  const SpokenLine said{call.world, call.actor, kStaffChannel, std::move(line)};
  count_work(cost::kLookup, call.world.online.size());
  for (const auto& [key, player] : call.world.online) {
    if (!hears_staff_channel(*player)) continue;
    if (rank.empty() || is_of_rank(*player, rank) == true) said.tell_to(call.world, *player);
  }
  if (!rank.empty()) return done();
  std::deque<Remark>& history = call.world.channel_history[std::string{kStaffChannel}];
  if (history.size() == kRemembered) history.pop_front();
  history.push_back(said.remark(call.world));
  return done();
}

Result speak_to_higher_ranks(const Call& call) {
  const auto [word, words] = first_word(call.args.substr(1));
  const std::string rank = lowercase(word);
  const std::optional<bool> is_among_them = is_of_rank(call.actor, rank);
  if (!is_among_them) return refused("That was not sent. After the #, name who may hear it, such as: #admin");
  if (!*is_among_them) return refused("That was not sent, since you are not of that rank.");
  if (words.empty()) return wrong_usage();
  return say_on_staff_channel(call, rank, words);
}

Result speak_to_staff(const Call& call) {
  if (call.args.empty()) return show_staff_history(call);
  if (call.args == "@") return list_staff_on_channel(call);
  if (call.args == "+" || call.args == "-") return listen_to_staff(call, call.args == "+");
  if (call.args.starts_with('#')) return speak_to_higher_ranks(call);
  return say_on_staff_channel(call, {}, call.args);
}

Result toggle_staff_channel(const Call& call) {
  const std::optional<bool> is_deaf = read_switch(call.args, !hears_staff_channel(call.actor));
  return is_deaf ? listen_to_staff(call, !*is_deaf) : wrong_usage();
}

}  // namespace

std::vector<Command> staff_channel_commands() {
  return {
      {.name = "wiznet",
       .aliases = {"wiz"},
       .pace = Pace::speech,
       .role = Role::guide,
       .in_full = true,
       .usage = "wiznet [[#RANK] WORDS | *DEED | @]",
       .help =
           "Speak to all of the staff. A line that starts with ; does the same. After #moderator, #admin "
           "or a level such as #33, only those of that rank hear it. With @ it lists the staff, and alone "
           "it shows what was lately said.",
       .run = speak_to_staff},
      {.name = "nowiz",
       .role = Role::guide,
       .usage = "nowiz [on | off]",
       .help = "Stop hearing the staff's channel, or start again.",
       .run = toggle_staff_channel},
  };
}

}  // namespace riffle::world
