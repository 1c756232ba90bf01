// The staff's channel. It emits no event, so no script or trigger hears it.

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/state/rank.hpp"
#include "world/play/commands/command.hpp"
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

Result speak_to_staff(const Call& call) {
  if (call.args.empty()) return show_staff_history(call);
  if (call.args == "@") return list_staff_on_channel(call);
  if (call.args == "+" || call.args == "-") return listen_to_staff(call, call.args == "+");
  // In tbaMUD such a line is kept from the lower ranks, so it must not go to all.
  if (call.args.starts_with('#') && parse_count(first_word(call.args).first.substr(1), kMostGold))
    return refused("All of the staff hear this channel, so that was not sent. For one of them, use tell.");
  if (!hears_staff_channel(call.actor))
    return refused("You have turned the staff's channel off. Type: nowiz off");

  Text line = line_on_channel(kStaffChannel, call.actor, call.args);
  if (call.args.size() > 1 && call.args.starts_with('*')) {
    line = {fmt::format("[{}] {} ", kStaffChannel, call.me().name), Color::bright_blue};
    line.add(trimmed(call.args.substr(1)));
  }
  const SpokenLine said{call.world, call.actor, kStaffChannel, std::move(line)};
  count_work(cost::kLookup, call.world.online.size());
  for (const auto& [key, player] : call.world.online) {
    if (hears_staff_channel(*player)) said.tell_to(call.world, *player);
  }
  std::deque<Remark>& history = call.world.channel_history[std::string{kStaffChannel}];
  if (history.size() == kRemembered) history.pop_front();
  history.push_back(said.remark(call.world));
  return done();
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
       .usage = "wiznet [WORDS | *DEED | @]",
       .help = "Speak to all of the staff. A line that starts with ; does the same. With @ it lists them, "
               "and alone "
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
