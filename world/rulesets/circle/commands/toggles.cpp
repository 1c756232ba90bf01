#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"

namespace riffle::world::circle {
namespace {

struct Toggle {
  std::string_view command;
  std::string_view name;  ///< In the player's `toggles`, or the channel that is left.
  bool is_channel = false;
  std::string_view when_on;
};

constexpr auto kToggles = std::to_array<Toggle>({
    {"afk", "afk", false, "those who tell you something learn that you are away"},
    {"autoassist", "autoassist", false, "you join the fights of your group"},
    {"autogold", "autogold", false, "you take the gold of what you kill"},
    {"autoloot", "autoloot", false, "you take everything from what you kill"},
    {"autosac", "autosac", false, "you offer the corpse of what you kill to the gods"},
    {"autosplit", "autosplit", false, "you share the gold of what you kill with your group"},
    {"nosummon", "summonable", false, "players outside your group can move you by magic"},
    {"notell", "no_tell", false, "no player can tell you anything"},
    {"noauction", "auction", true, "you do not hear auctions"},
    {"nogossip", "gossip", true, "you do not hear gossip"},
    {"nograts", "grats", true, "you do not hear congratulations"},
    {"noshout", "shout", true, "you do not hear shouts"},
});

bool is_on(const Thing& player, const Toggle& toggle) {
  const Preferences& preferences = preferences_of(player);
  return (toggle.is_channel ? preferences.left_channels : preferences.toggles).contains(toggle.name);
}

/// `nosummon` is on while a player is not summonable.
std::string state_line(const Thing& player, const Toggle& toggle) {
  const bool is_set = is_on(player, toggle);
  const bool reads_on = is_set != (toggle.name == "summonable");
  return fmt::format("{} is {}{}{}.", toggle.command, reads_on ? "on" : "off", is_set ? ": " : "",
                     is_set ? toggle.when_on : "");
}

Result flip(const Call& call, const Toggle& toggle) {
  const std::string word = lowercase(call.args);
  if (!word.empty() && word != "on" && word != "off") return wrong_usage();
  const bool sets =
      word.empty() ? !is_on(call.actor, toggle) : (word == "on") != (toggle.name == "summonable");
  Preferences& preferences = call.world.ledger.edit_preferences(call.actor);
  auto& names = toggle.is_channel ? preferences.left_channels : preferences.toggles;
  names.erase(std::string{toggle.name});
  if (sets) names.emplace(toggle.name);
  return call.reply(state_line(call.actor, toggle));
}

Result set_wimpy(const Call& call) {
  const int most = max_health(call.actor) / 2;
  if (!call.args.empty()) {
    const std::optional<std::int64_t> health = parse_count(call.args, most);
    if (!health) return refused(fmt::format("Give a number from 0 to {}, which is half your health.", most));
    call.world.ledger.edit_preferences(call.actor).wimpy = static_cast<int>(*health);
  }
  const int wimpy = preferences_of(call.actor).wimpy;
  return call.reply(wimpy > 0 ? fmt::format("You flee by yourself when your health is under {}.", wimpy)
                              : "You never flee by yourself.");
}

Result toggle(const Call& call) {
  const auto [word, rest] = first_word(call.args);
  const std::string name = lowercase(word);
  const Call inner{call.world, call.commands, call.actor, rest};
  if (name.empty()) {
    for (const Toggle& each : kToggles) call.reply("  " + state_line(call.actor, each));
    return set_wimpy(inner);
  }
  if (std::string_view{"wimpy"}.starts_with(name)) return set_wimpy(inner);
  if (name == "brief" || name == "color") return as_usual(inner, name);
  const auto* found =
      std::ranges::find_if(kToggles, [&](const Toggle& each) { return each.command.starts_with(name); });
  return found != kToggles.end() ? flip(inner, *found)
                                 : refused("There is no such toggle. To list them: toggle");
}

Result choose_prompt(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  if (call.args.find('%') != std::string_view::npos || lowercase(call.args) == "default")
    return as_usual(call, "prompt");
  const bool is_bare = lowercase(call.args) == "none" || lowercase(call.args) == "off";
  call.world.ledger.edit_preferences(call.actor).health_in_prompt = !is_bare;
  return call.reply(is_bare ? "Your prompt is bare." : "Your prompt shows your health, mana and moves.");
}

}  // namespace

std::vector<Command> toggle_commands() {
  std::vector<Command> commands{
      query("toggle", "toggle [NAME [on | off]]", "List your settings, or change one.", toggle),
      query("wimpy", "wimpy [HEALTH]", "Flee by yourself when your health is under that.", set_wimpy),
      query("display", "display all | none | default | FORMAT",
            "Choose whether your prompt shows your numbers, or give it a format such as: %h/%H hp %v moves",
            choose_prompt),
  };
  for (const Toggle& each : kToggles) {
    const std::string name{each.command};
    commands.push_back(query(name, name + " [on | off]", fmt::format("Choose whether {}.", each.when_on),
                             [&each](const Call& call) { return flip(call, each); }));
  }
  return commands;
}

}  // namespace riffle::world::circle
