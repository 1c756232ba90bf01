#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/aliases.hpp"
#include "world/play/commands/command.hpp"
#include "world/play/commands/switches.hpp"
#include "world/play/view/presenting.hpp"
#include "world/play/view/prompt.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kMostAliases = 50;
constexpr std::size_t kLongestAlias = 300;

Preferences& edit_preferences(const Call& call) { return call.world.ledger.edit_preferences(call.actor); }

std::optional<Choice> read_choice(std::string_view args, bool is_on) {
  if (word_list<"switch.auto", "auto">.has(args)) return Choice::automatic;
  const std::optional<bool> turns_on = read_switch(args, is_on);
  if (!turns_on) return std::nullopt;
  return *turns_on ? Choice::on : Choice::off;
}

std::string stated(Wording setting, Choice choice) {
  if (choice == Choice::automatic)
    return worded<"preferences.is_automatic", "{setting} follows what your client reports.">(setting());
  return worded<"preferences.is_set", "{setting} is {is_on|yes=on|off}.">(setting(), choice == Choice::on);
}

Command toggle(std::string name, bool Preferences::* preference, Wording what, std::string help) {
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
  return call.reply({stated(wording<"preferences.color", "Color">, *choice), Color::bright_green});
}

Result unicode(const Call& call) {
  const auto choice = read_choice(call.args, preferences_of(call.actor).unicode == Choice::on);
  if (!choice) return wrong_usage();
  edit_preferences(call).unicode = *choice;
  send(call.world, call.actor, display_for(call.actor));
  return call.reply(stated(wording<"preferences.unicode", "Drawing with Unicode">, *choice));
}

Result screen_reader(const Call& call) {
  const auto choice = read_choice(call.args, uses_screen_reader(call.actor));
  if (!choice) return wrong_usage();
  edit_preferences(call).screen_reader = *choice;
  if (uses_screen_reader(call.actor)) {
    leave_keys_mode(call.world, call.actor);
    call.screen().close_up.reset();
  }
  return call.reply(stated(wording<"preferences.screen_reader", "Screen-reader mode">, *choice));
}

Result prompt(const Call& call) {
  const std::optional<Choice> choice = read_choice(call.args, preferences_of(call.actor).health_in_prompt);
  if (choice == Choice::on || choice == Choice::off) {
    edit_preferences(call).health_in_prompt = choice == Choice::on;
    return call.reply(stated(wording<"preferences.prompt", "{@Health} in the prompt">, *choice));
  }
  const bool is_usual = small_word<"default">.has(call.args);
  if (!is_usual && call.args.find_first_of("%>") == std::string_view::npos)
    return refused(
        worded<"prompt.how_to_set", "Type on, off or default, or a format with some of these: {codes}.">(
            prompt_codes()));
  if (const auto fault = fault_in_prompt(call.args)) return refused(*fault);
  Preferences& preferences = edit_preferences(call);
  preferences.prompt = is_usual ? "" : call.args;
  preferences.health_in_prompt = true;
  return call.reply(
      is_usual ? worded<"prompt.is_usual", "You have the usual prompt.">()
               : worded<"prompt.is_set", "That is your prompt now. To undo it: {!prompt} default">());
}

std::string help_on_formats() {
  return worded<"prompt.formats", "A format can have: {codes}.">(prompt_codes());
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
    if (lines.empty())
      return call.reply(
          worded<"alias.how_to_make", "You have no such alias. To make one: {!alias} NAME COMMAND">());
    tell_pages(call.world, call.actor, std::move(lines));
    return done();
  }
  if (keeps_its_meaning(name)) return refused(worded<"alias.reserved", "That command keeps its meaning.">());
  if (call.args.size() > kLongestAlias)
    return refused(worded<"alias.too_long", "An alias has at most {most} bytes.">(kLongestAlias));
  if (aliases.size() >= kMostAliases && !aliases.contains(name))
    return refused(worded<"alias.too_many", "You can have at most {most} aliases.">(kMostAliases));
  edit_preferences(call).aliases[name] = expansion;
  return call.reply(worded<"alias.made", "From now on, {name} means: {meaning}">(name, expansion));
}

Result unalias(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  if (edit_preferences(call).aliases.erase(lowercase(call.args)) == 0)
    return refused(worded<"alias.unknown", "You have no such alias.">());
  return call.reply(worded<"alias.gone", "The alias is gone.">());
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
      toggle("brief", &Preferences::brief, wording<"preferences.brief", "Brief mode">,
             "Leave out rooms' descriptions as you move. Looking still shows them."),
      {.name = "prompt",
       .usage = "prompt [on | off | default | FORMAT]",
       .help = "Alone, it turns your {@health} in the prompt on or off. Type {!prompt} HP:%h/%H for "
               "Mudlet's mapper.",
       .more_help = help_on_formats,
       .run = prompt},
      toggle("paging", &Preferences::paging, wording<"preferences.paging", "Paging">,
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
