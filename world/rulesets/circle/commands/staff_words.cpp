#include "world/rulesets/circle/commands/staff_words.hpp"

#include <array>

namespace riffle::world::circle {

std::span<const std::string_view> staff_words() {
  // clang-format off
  static constexpr auto kStaffWords = std::to_array<std::string_view>({
      "at", "advance", "attach", "ban", "checkload", "copyover", "date", "dc", "detach", "dig", "echo",
      "force", "freeze", "gecho", "goto", "handbook", "hcontrol", "holylight", "imotd", "invis", "last",
      "links", "load", "mlist", "mute", "nohassle", "notitle", "nowiz", "olist", "oset", "peace", "pardon",
      "plist", "purge", "qedit", "qlist", "qecho", "reload", "reroll", "restore", "rlist", "roomflags",
      "send", "set", "show", "shutdown", "skillset", "slist", "snoop", "stat", "teleport", "thaw",
      "transfer", "tlist", "tstat", "unban", "unaffect", "uptime", "users", "vnum", "vstat", "wiznet",
      "wizhelp", "wizlock", "zreset", "zlist", "zcheck", "zpurge"});
  // clang-format on
  return kStaffWords;
}

}  // namespace riffle::world::circle
