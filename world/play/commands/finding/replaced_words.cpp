// The words of tbaMUD's staff, other than its editors, whose work is done in another way here.

#include "world/play/commands/finding/finding.hpp"

namespace riffle::world {
namespace {

Command replaced_word(const std::string& name, std::vector<std::string> aliases, const std::string& advice) {
  return {.name = name,
          .aliases = std::move(aliases),
          .role = Role::guide,
          .gives_way = true,
          .usage = name + " [WORDS]",
          .help = advice,
          .order = [advice](const Order& order) { order.refuse(advice); }};
}

}  // namespace

std::vector<Command> replaced_word_commands() {
  return {
      replaced_word(
          "switch", {},
          "Nobody takes another's body here. To play a monster, go unseen, and use: force MONSTER COMMAND"),
      replaced_word("return", {}, "You are always in your own body here. To be seen again: visible"),
      replaced_word(
          "zlock", {"zunlock"},
          "No zone is locked here. To stop someone from building in one, an admin uses: revoke NAME "
          "ZONE. To keep players out of it: closezone ZONE"),
      replaced_word("astat", {},
                    "A social is written in a zone's file, which in an imported game is socials.toml."),
      replaced_word("recent", {}, "A moderator or an admin lists the latest logins with: last"),
      replaced_word(
          "file", {},
          "Bugs, typos and ideas are listed by: reports. An admin reads what the staff have done with: "
          "audit. All else is in the server's log."),
      replaced_word(
          "changelog", {},
          "Tell players what has changed in news.txt. The workshop keeps each version of a zone's file, "
          "with its author."),
      replaced_word("export", {},
                    "A zone is one .toml file, with any .trg or .lua file beside it. Copy those."),
      replaced_word("helpcheck", {},
                    "Every command has its help built in. To check the zones' files: zcheck"),
      replaced_word(
          "wizupdate", {},
          "In an imported game, wizlist and immlist are texts in help.toml. Edit them there, and reload. "
          "To list all of the staff: plist -i"),
      replaced_word("zoneresets", {}, "The time to each zone's next reset is shown by: zones"),
  };
}

}  // namespace riffle::world
