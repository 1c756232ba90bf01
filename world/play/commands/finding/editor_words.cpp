// tbaMUD's menus for editing are not here. Each of their words says how its work is done instead.

#include <fmt/format.h>

#include "world/play/commands/directory.hpp"
#include "world/play/commands/finding/finding.hpp"

namespace riffle::world {
namespace {

constexpr std::string_view kWhereFilesAreEdited =
    "A zone's files are edited at /workshop on the game's web site, or on the server, followed by: reload";

/// With a number or an id, it also says in which file that definition is.
Command editor_word(std::string name, std::vector<std::string> aliases, std::optional<Category> category,
                    std::string_view advice) {
  const std::string help = fmt::format("{} {}", advice, kWhereFilesAreEdited);
  const auto explain = [help, category](const Order& order) {
    std::vector<std::string> lines{"There are no editing menus here. " + help};
    if (category && !order.args.empty())
      lines.push_back(fmt::format("To see its file and line: vstat {} {}", enum_name(*category), order.args));
    order.report(std::move(lines));
  };
  const std::string usage = name + " [WORDS]";
  return {.name = std::move(name),
          .aliases = std::move(aliases),
          .role = Role::zone_builder,
          .usage = usage,
          .help = help,
          .order = explain};
}

}  // namespace

std::vector<Command> editor_word_commands() {
  using enum Category;
  return {
      editor_word(
          "redit", {"rcopy", "buildwalk"}, room,
          "Change the room that you stand in with retitle, describe, dig, link, unlink and door. All else "
          "about it is under [rooms] in its zone's file."),
      editor_word("medit", {"mcopy"}, monster, "A monster is written under [monsters] in its zone's file."),
      editor_word("oedit", {"ocopy"}, item, "An item is written under [items] in its zone's file."),
      editor_word(
          "zedit", {}, zone,
          "Have each reset bring something here with populate. A zone's settings and resets are at the top "
          "of its file, and an admin makes a zone with newzone."),
      editor_word("sedit", {"scopy"}, shop, "A shop is written in its zone's file."),
      editor_word("qedit", {}, quest, "A quest is written in its zone's file."),
      editor_word("trigedit", {"tcopy"}, trigger,
                  "Triggers are in the .trg file beside a zone's file, and Lua scripts in the .lua file."),
      editor_word(
          "hedit", {"tedit", "aedit", "msgedit"}, std::nullopt,
          "Pages of help, socials and the messages of fights are written in zone files too. The greeting, "
          "the news and the message of the day are text files beside them."),
      editor_word("cedit", {}, std::nullopt,
                  "The game's rules are in the zone file that has [rules], and the server's settings in "
                  "riffle.toml."),
      editor_word(
          "saveall", {"olc"}, std::nullopt,
          "Nothing waits to be saved: each building command writes its file at once, and play is saved as "
          "it happens."),
  };
}

}  // namespace riffle::world
