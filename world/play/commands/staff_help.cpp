#include "world/play/commands/staff_help.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>

#include "world/play/commands/command_set.hpp"
#include "world/play/commands/power.hpp"

namespace riffle::world {

std::vector<std::string> staff_command_list(const CommandSet& commands, const Thing& player) {
  const Role role = record_of(player).role;
  std::map<std::string_view, std::set<std::string_view>> words_by_subject;
  for (const CommandTable* table : {&commands.base_table(), &commands.table_for(player)}) {
    for (const CommandTable::Entry& entry : table->entries()) {
      const Command& command = *entry.command;
      if (command.role == Role::player || !has_role(role, command.role)) continue;
      if (!entry.is_listed || command.help.empty()) continue;
      const std::string_view subject = command.subject;
      words_by_subject[subject.empty() ? "This game" : subject].insert(entry.written);
    }
  }
  std::vector<std::string> lines;
  for (const auto& [subject, words] : words_by_subject)
    lines.push_back(fmt::format("  {:<11} {}", fmt::format("{}:", subject), fmt::join(words, " ")));
  if (is_staff(role) && role < Role::builder)
    lines.emplace_back("You can build only in the zones that you have been granted.");
  if (role == Role::guide) lines.push_back(limit_for_guides());
  if (!lines.empty()) lines.emplace_back("The words under Replaced only say what to use in their place.");
  return lines;
}

}  // namespace riffle::world
