#include "world/rulesets/circle/players/player_importer.hpp"

#include <fmt/format.h>

#include "world/rulesets/circle/players/moving_in.hpp"
#include "world/rulesets/circle/players/reading_players.hpp"

namespace riffle::world {
namespace {

/// A fault that many files have is told of at its first few places, and then counted.
std::vector<std::string> lines_on_old_files(const circle_import::Remarks& remarks) {
  constexpr std::size_t kMostAlike = 3;
  std::vector<std::string> lines;
  for (const Diagnostic& fault : remarks.faults()) lines.push_back(printable(to_string(fault)));
  std::map<std::string, std::size_t> counts;
  for (const Diagnostic& warning : remarks.warnings()) {
    if (++counts[warning.message] <= kMostAlike) lines.push_back(printable(to_string(warning)));
  }
  for (const auto& [message, count] : counts) {
    if (count > kMostAlike)
      lines.push_back(fmt::format("In {} more places: {}", count - kMostAlike, printable(message)));
  }
  const std::vector<std::string> omissions = remarks.omissions();
  if (!omissions.empty()) lines.emplace_back("Left out:");
  for (const std::string& omission : omissions) lines.push_back(printable(omission));
  for (const std::string& question : remarks.questions()) lines.push_back(printable(question));
  return lines;
}

}  // namespace

ImportedPlayers import_circle_players(World& world, const PlayerImportRequest& request) {
  const circle_import::OldGame old = circle_import::read_old_game({.folder = request.folder,
                                                                   .read = request.read,
                                                                   .list = request.list,
                                                                   .encoding = request.encoding,
                                                                   .fork_file = request.fork_file});
  ImportedPlayers imported = circle_import::move_in(world, old, request);
  std::vector<std::string> report = lines_on_old_files(old.remarks);
  if (!old.encoding.empty()) report.push_back(sentence_on_encoding(old.encoding, !request.encoding.empty()));
  for (const std::string& line : imported.report) report.push_back(printable(line));
  imported.report = std::move(report);
  return imported;
}

}  // namespace riffle::world
