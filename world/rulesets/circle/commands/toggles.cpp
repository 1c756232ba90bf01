#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/language/measures.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/command_set.hpp"
#include "world/play/commands/dispatch.hpp"
#include "world/play/commands/switches.hpp"
#include "world/play/grammar/phrase.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"

namespace riffle::world::circle {
namespace {

struct Toggle {
  std::string_view command;
  std::string_view name;  ///< In the player's `toggles`, or the channel that is left.
  bool is_channel = false;
  Wording effect;            ///< Of having that name there.
  bool is_reversed = false;  ///< The toggle is on while the name is not there.
  bool is_command = true;    ///< Otherwise it is only a word for `toggle`.
};

constexpr auto kToggles = std::to_array<Toggle>({
    {"afk", "afk", false,
     wording<"circle.toggle.afk", "those who tell you something learn that you are away">},
    {"autoassist", "autoassist", false,
     wording<"circle.toggle.autoassist", "you join the fights of your group">},
    {"autoexits", "no_exits", false,
     wording<"circle.toggle.autoexits", "rooms are shown without their exits">, true},
    {"autogold", "autogold", false,
     wording<"circle.toggle.autogold", "you take the {@gold} of what you kill">},
    {"autoloot", "autoloot", false,
     wording<"circle.toggle.autoloot", "you take everything from what you kill">},
    {"automap", "automap", false, wording<"circle.toggle.automap", "a small map comes with each room">},
    {"autosac", "autosac", false,
     wording<"circle.toggle.autosac", "you offer the corpse of what you kill to the gods">},
    {"autosplit", "autosplit", false,
     wording<"circle.toggle.autosplit", "you share the {@gold} of what you kill with your group">},
    {"norepeat", "norepeat", false,
     wording<"circle.toggle.norepeat", "what you say is not shown back to you">},
    {"nosummon", "summonable", false,
     wording<"circle.toggle.nosummon", "players outside your group can move you by magic">, true},
    {"notell", "no_tell", false, wording<"circle.toggle.notell", "no player can tell you anything">},
    {"noauction", "auction", true, wording<"circle.toggle.noauction", "you do not hear auctions">},
    {"nogossip", "gossip", true, wording<"circle.toggle.nogossip", "you do not hear gossip">},
    {"nograts", "grats", true, wording<"circle.toggle.nograts", "you do not hear congratulations">},
    {"noshout", "shout", true, wording<"circle.toggle.noshout", "you do not hear shouts">},
    {"quest", "qsay", true, wording<"circle.toggle.quest", "you do not hear {!qsay}">, true, false},
});

/// Whether the folded `start` begins the command's name, in the game's words or in English.
bool begins_name_of(std::string_view start, std::string_view command) {
  return folded(word_for_command(command)).starts_with(start) || command.starts_with(start);
}

bool is_on(const Thing& player, const Toggle& toggle) {
  const Preferences& preferences = preferences_of(player);
  return (toggle.is_channel ? preferences.left_channels : preferences.toggles).contains(toggle.name);
}

std::string state_line(const Thing& player, const Toggle& toggle) {
  const bool is_set = is_on(player, toggle);
  const bool reads_on = is_set != toggle.is_reversed;
  return worded<"circle.toggle.state", "{toggle} is {is_on|yes=on|off}{effect|empty=|: {effect}}.">(
      word_for_command(toggle.command), reads_on, is_set ? toggle.effect() : "");
}

Result flip(const Call& call, const Toggle& toggle) {
  const bool says_on = kSwitchOn.has(call.args);
  if (!call.args.empty() && !says_on && !kSwitchOff.has(call.args)) return wrong_usage();
  const bool sets = call.args.empty() ? !is_on(call.actor, toggle) : says_on != toggle.is_reversed;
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
    if (!health)
      return refused(
          worded<"circle.wimpy.range", "Give a number from 0 to {most}, which is half your {@health}.">(
              most));
    call.world.ledger.edit_preferences(call.actor).wimpy = static_cast<int>(*health);
  }
  const int wimpy = preferences_of(call.actor).wimpy;
  return call.reply(
      wimpy > 0
          ? worded<"circle.wimpy.set", "You flee by yourself when your {@health} is under {least}.">(wimpy)
          : worded<"circle.wimpy.off", "You never flee by yourself.">());
}

/// The command that one of the immortals' toggles is here. Null unless the actor may give it of their own
/// will.
const Command* staff_toggle_named(const Call& call, std::string_view name) {
  constexpr auto kCommands =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"nohassle", "nohassle"},
                                                                    {"holylight", "holylight"},
                                                                    {"showvnums", "roomflags"},
                                                                    {"nowiz", "nowiz"},
                                                                    {"syslog", "syslog"},
                                                                    {"buildwalk", "buildwalk"}});
  if (!pulses_of(call.world).running.empty()) return nullptr;
  for (const auto& [word, command] : kCommands) {
    const CommandTable::Entry* entry = call.commands.table_for(call.actor).whole(command);
    if (entry != nullptr && word.starts_with(name) &&
        has_role(record_of(call.actor).role, entry->command->role))
      return entry->command;
  }
  return nullptr;
}

/// For those of tbaMUD's toggles that are not in the table.
Result change_other_setting(const Call& call, const std::string& name) {
  if (abbreviates_one_of(name, word_list<"circle.toggle.words.summonable", "summonable">)) {
    Toggle summonable = *std::ranges::find(kToggles, "nosummon", &Toggle::command);
    summonable.is_reversed = false;
    summonable.command = "summonable";
    return flip(call, summonable);
  }
  if (begins_name_of(name, "brief")) return as_usual(call, "brief");
  if (begins_name_of(name, "color")) {
    const bool is_a_shade = word_list<"circle.toggle.words.shades", "brief, normal, complete">.has(call.args);
    return as_usual(call, "color", is_a_shade ? kSwitchOn.shown() : call.args);
  }
  if (abbreviates_one_of(name, word_list<"circle.toggle.words.screen", "pagelength, screenwidth">))
    return call.reply(
        worded<"circle.toggle.screen",
               "Text is fitted to the size that your client reports. To have no pauses: {!paging} off">());
  for (const std::string_view fixed : {"compact", "autokey", "autodoor"}) {
    const CommandTable::Entry* entry =
        call.commands.table_for(call.actor).whole(folded(word_for_command(fixed)));
    if (entry != nullptr && begins_name_of(name, fixed)) return entry->command->run(call);
  }
  if (const Command* command = staff_toggle_named(call, name))
    return carry_out(call.world, call.commands, call.actor, {command, std::string{call.args}});
  return refused(worded<"circle.toggle.no_such", "There is no such toggle. To list them: {!toggle}">());
}

Result toggle(const Call& call) {
  const auto [word, rest] = first_word(call.args);
  const std::string name = folded(word);
  const Call inner{call.world, call.commands, call.actor, rest};
  if (name.empty()) {
    for (const Toggle& each : kToggles) call.reply("  " + state_line(call.actor, each));
    return set_wimpy(inner);
  }
  if (begins_name_of(name, "wimpy")) return set_wimpy(inner);
  const auto* found =
      std::ranges::find_if(kToggles, [&](const Toggle& each) { return begins_name_of(name, each.command); });
  return found != kToggles.end() ? flip(inner, *found) : change_other_setting(inner, name);
}

/// `hmv` and the like choose among health, mana and moves. Nothing, for any other word.
std::optional<std::string> format_for_letters(std::string_view word) {
  const std::string letters = lowercase(word);
  if (letters.find_first_not_of("hmv") != std::string::npos) return std::nullopt;
  std::vector<std::string> gauges;
  for (const char* gauge : {"%hH", "%mM", "%vV"}) {
    if (letters.find(gauge[1]) != std::string::npos) gauges.emplace_back(gauge);
  }
  return fmt::format("{}", fmt::join(gauges, " "));
}

Result choose_prompt(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  if (call.args.find('%') != std::string_view::npos || small_word<"default">.has(call.args))
    return as_usual(call, "prompt");
  if (const std::optional<std::string> format = format_for_letters(call.args))
    return as_usual(call, "prompt", *format);
  const bool is_bare = word_list<"circle.display.none", "none, off">.has(call.args);
  const bool is_full = means_all(call.args) || word_list<"circle.display.on", "on, auto">.has(call.args);
  if (!is_bare && !is_full) return wrong_usage();
  Preferences& preferences = call.world.ledger.edit_preferences(call.actor);
  preferences.health_in_prompt = is_full;
  if (is_bare) return call.reply(worded<"circle.display.bare", "Your prompt is bare.">());
  preferences.prompt.clear();
  std::vector<std::string> gauges;
  for (const Measure measure : {Measure::health, Measure::mana, Measure::moves}) {
    if (shows(measure)) gauges.push_back(word_for(measure));
  }
  return call.reply(
      worded<"circle.display.full", "Your prompt shows your {numbers|empty=numbers|{numbers}}.">(
          joined_by_and(gauges)));
}

}  // namespace

std::vector<Command> toggle_commands() {
  std::vector<Command> commands{
      query("toggle", "toggle [NAME [on | off]]", "List your settings, or change one.", toggle),
      query("wimpy", "wimpy [HEALTH]", "Flee by yourself when your {@health} is under that.", set_wimpy),
      query("display", "display all | none | hmv | default | FORMAT",
            "Choose whether your prompt shows your numbers, or give it a format such as: %h/%H {@hp} %v "
            "{@moves}",
            choose_prompt),
  };
  for (const Toggle& each : kToggles) {
    if (!each.is_command) continue;
    const std::string name{each.command};
    commands.push_back(query(name, name + " [on | off]",
                             fmt::format("Choose whether {}.", each.effect.entry->english),
                             [&each](const Call& call) { return flip(call, each); }));
  }
  return commands;
}

}  // namespace riffle::world::circle
