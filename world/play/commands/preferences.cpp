#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/play/commands/command.hpp"
#include "world/play/view/presenting.hpp"
#include "world/play/view/prompt.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kMostAliases = 50;
constexpr std::size_t kLongestAlias = 300;

Preferences& edit_preferences(const Call& call) { return call.world.ledger.edit_preferences(call.actor); }

std::optional<Choice> read_choice(std::string_view args, bool is_on) {
  const std::string word = lowercase(args);
  if (word.empty()) return is_on ? Choice::off : Choice::on;
  if (word == "auto") return Choice::automatic;
  return word == "on" ? std::optional{Choice::on} : word == "off" ? std::optional{Choice::off} : std::nullopt;
}

std::string stated(std::string_view what, Choice choice) {
  if (choice == Choice::automatic) return fmt::format("{} follows what your client reports.", what);
  return fmt::format("{} is {}.", what, choice == Choice::on ? "on" : "off");
}

Command toggle(std::string name, bool Preferences::* preference, std::string_view what, std::string help) {
  return {.name = name, .usage = name + " [on | off]", .help = std::move(help), .run = [=](const Call& call) {
            const auto choice = read_choice(call.args, preferences_of(call.actor).*preference);
            if (!choice || choice == Choice::automatic) return wrong_usage();
            edit_preferences(call).*preference = choice == Choice::on;
            return call.reply(stated(what, *choice));
          }};
}

Result color(const Call& call) {
  const auto choice = read_choice(call.args, preferences_of(call.actor).color == Choice::on);
  if (!choice) return wrong_usage();
  edit_preferences(call).color = *choice;
  send(call.world, call.actor, display_for(call.actor));
  return call.reply({stated("Color", *choice), Color::bright_green});
}

Result unicode(const Call& call) {
  const auto choice = read_choice(call.args, preferences_of(call.actor).unicode == Choice::on);
  if (!choice) return wrong_usage();
  edit_preferences(call).unicode = *choice;
  send(call.world, call.actor, display_for(call.actor));
  return call.reply(stated("Drawing with Unicode", *choice));
}

Result screen_reader(const Call& call) {
  const auto choice = read_choice(call.args, uses_screen_reader(call.actor));
  if (!choice) return wrong_usage();
  edit_preferences(call).screen_reader = *choice;
  if (uses_screen_reader(call.actor)) {
    leave_keys_mode(call.world, call.actor);
    call.screen().close_up.reset();
  }
  return call.reply(stated("Screen-reader mode", *choice));
}

Result prompt(const Call& call) {
  const std::optional<Choice> choice = read_choice(call.args, preferences_of(call.actor).health_in_prompt);
  if (choice == Choice::on || choice == Choice::off) {
    edit_preferences(call).health_in_prompt = choice == Choice::on;
    return call.reply(stated("Health in the prompt", *choice));
  }
  const bool is_usual = lowercase(call.args) == "default";
  if (!is_usual && call.args.find_first_of("%>") == std::string_view::npos)
    return refused(
        fmt::format("Type on, off or default, or a format with some of these: {}.", prompt_codes()));
  if (const auto fault = fault_in_prompt(call.args)) return refused(*fault);
  Preferences& preferences = edit_preferences(call);
  preferences.prompt = is_usual ? "" : call.args;
  preferences.health_in_prompt = true;
  return call.reply(is_usual ? "You have the usual prompt."
                             : "That is your prompt now. To undo it: prompt default");
}

Result alias(const Call& call) {
  const auto& aliases = call.me().preferences->aliases;
  const auto [word, expansion] = first_word(call.args);
  const std::string name = lowercase(word);
  if (expansion.empty()) {
    std::vector<Text> lines;
    for (const auto& [known, meaning] : aliases) {
      if (name.empty() || name == known) lines.emplace_back(fmt::format("  {} = {}", known, meaning));
    }
    if (lines.empty()) return call.reply("You have no such alias. To make one: alias NAME COMMAND");
    tell_pages(call.world, call.actor, std::move(lines));
    return done();
  }
  if (name == "alias" || name == "unalias" || name == "stop" || name == "quit")
    return refused("That command keeps its meaning.");
  if (call.args.size() > kLongestAlias)
    return refused(fmt::format("An alias has at most {} bytes.", kLongestAlias));
  if (aliases.size() >= kMostAliases && !aliases.contains(name))
    return refused(fmt::format("You can have at most {} aliases.", kMostAliases));
  edit_preferences(call).aliases[name] = expansion;
  return call.reply(fmt::format("From now on, {} means: {}", name, expansion));
}

Result unalias(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  if (edit_preferences(call).aliases.erase(lowercase(call.args)) == 0)
    return refused("You have no such alias.");
  return call.reply("The alias is gone.");
}

}  // namespace

std::vector<Command> preference_commands() {
  return {
      {.name = "color",
       .aliases = {"colour"},
       .usage = "color [on | off | auto]",
       .help = "Choose whether you get color.",
       .run = color},
      {.name = "unicode",
       .usage = "unicode [on | off | auto]",
       .help = "Have grids drawn with lines and shades. It takes color, and a terminal that shows UTF-8.",
       .run = unicode},
      {.name = "screenreader",
       .usage = "screenreader [on | off | auto]",
       .help = "Have grids told in words, with no pictures and no repeated prompts.",
       .run = screen_reader},
      toggle("brief", &Preferences::brief, "Brief mode",
             "Leave out rooms' descriptions as you move. Looking still shows them."),
      {.name = "prompt",
       .usage = "prompt [on | off | default | FORMAT]",
       .help = fmt::format(
           "Alone, it turns your health in the prompt on or off. A format can have: {}. For Mudlet's "
           "mapper: prompt HP:%h/%H",
           prompt_codes()),
       .run = prompt},
      toggle("paging", &Preferences::paging, "Paging",
             "Pause long text at each screenful, if your client reports its height."),
      {.name = "alias",
       .quotes_commands = true,
       .usage = "alias [NAME [COMMAND; COMMAND...]]",
       .help = "List your aliases, or make one. What you type after its name replaces $*, or word by word $1 "
               "to $9; what none of those takes goes at the end. An alias cannot use another.",
       .run = alias},
      {.name = "unalias", .usage = "unalias NAME", .help = "Forget an alias.", .run = unalias},
  };
}

}  // namespace riffle::world
