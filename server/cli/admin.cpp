#include "server/cli/admin.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "server/control/control_client.hpp"
#include "server/host/host_commands.hpp"
#include "server/storage/backups.hpp"
#include "server/storage/copying.hpp"
#include "server/storage/data_folder.hpp"
#include "server/storage/opening.hpp"
#include "server/storage/repairing.hpp"
#include "server/storage/restoring.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"

namespace riffle::server {
namespace {

ControlAnswer order_of_server(const std::filesystem::path& data_folder, const std::string& line) {
  return ask_server(data_folder, line, std::chrono::minutes{2});
}

int print_answer(const ControlAnswer& answer) {
  for (const std::string& line : answer.lines) fmt::print(answer.ok ? stdout : stderr, "{}\n", line);
  return answer.ok ? 0 : 1;
}

void load_backup(const std::filesystem::path& file) {
  prove_that_it_loads(file, std::filesystem::temp_directory_path());
}

/// The server may be another user's, and see other folders, so the copy is made from here.
ControlAnswer back_up_from_here(const std::filesystem::path& data_folder, const std::filesystem::path& file) {
  ControlAnswer saved =
      order_of_server(data_folder, fmt::format("backup {} {}", kCopiedByCtl, file.string()));
  if (!saved.ok) return saved;
  clear_partial_copies(file.parent_path());
  const BackupResult result = back_up(database_in(data_folder), file, load_backup);
  return {result.ok, {result.message}};
}

/// The old program answers just before it hands over, so the next to answer is the new one.
ControlAnswer upgrade_server(const std::filesystem::path& data_folder) {
  ControlAnswer answer = order_of_server(data_folder, "upgrade");
  if (!answer.ok) return answer;
  const ControlAnswer status = order_of_server(data_folder, "status");
  const auto tells_of_failure = [](const std::string& line) {
    return line.find(kUpgradeFailed) != std::string::npos;
  };
  answer.ok = std::ranges::none_of(status.lines, tells_of_failure);
  answer.lines.emplace_back(answer.ok ? "It has taken over." : "The old program is running again.");
  answer.lines.insert(answer.lines.end(), status.lines.begin(), status.lines.end());
  return answer;
}

}  // namespace

int give_order(const std::filesystem::path& data_folder, const std::vector<std::string>& words) {
  const std::string command = world::lowercase(words.front());
  if (command == "backup" && words.size() == 2)
    return print_answer(back_up_from_here(data_folder, std::filesystem::absolute(words[1])));
  if ((command == "upgrade" || command == "copyover") && words.size() == 1)
    return print_answer(upgrade_server(data_folder));
  return print_answer(order_of_server(data_folder, fmt::format("{}", fmt::join(words, " "))));
}

int verify(const std::filesystem::path& backup) {
  load_backup(backup);
  fmt::print("{} loads.\n", backup.string());
  return 0;
}

int repair(const std::filesystem::path& file, const std::filesystem::path& data_folder) {
  const std::filesystem::path database = file.empty() ? database_in(data_folder) : file;
  const Repair result = repair_database(database);
  if (result.findings.empty()) {
    fmt::print("Every row of {} can be read, so there is nothing to repair.\n", database.string());
    return 0;
  }
  for (const std::string& finding : result.findings) fmt::print("{}\n", world::printable(finding));
  fmt::print(
      "{0} is untouched. The repaired copy is {1}, and its table set_aside has those rows as they were.\n"
      "To put it in place: riffle restore {1} --data {2}\n",
      database.string(), result.copy.string(), data_folder.string());
  return 0;
}

int restore(const std::filesystem::path& backup, const std::filesystem::path& data_folder) {
  const std::optional<std::filesystem::path> replaced = restore_backup(backup, data_folder);
  fmt::print("Restored {} to {}.\n", backup.string(), database_in(data_folder).string());
  if (replaced) fmt::print("What was there is now {}.\n", replaced->string());
  if (!replaced) fmt::print("That folder had no database. If you meant another, name it with --data.\n");
  return 0;
}

}  // namespace riffle::server
