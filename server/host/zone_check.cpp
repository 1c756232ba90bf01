// `zcheck`: what `riffle check` says of the zones that are being played.

#include <fmt/format.h>

#include <filesystem>

#include "server/host/host_commands.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/tools/lint/lint.hpp"

namespace riffle::server {
namespace {

/// With no `zone`, of all of them. It takes a while, and so runs on the thread that reads zones.
std::vector<std::string> warnings_about(const Settings& settings, const ZoneSet& zones,
                                        const std::string& zone) {
  constexpr std::uint64_t kDealsTried = 3;
  constexpr std::size_t kMostShown = 200;
  const world::LoadedZones loaded = linked_again(settings, zones);
  std::vector<world::Diagnostic> found = loaded.diagnostics;
  std::ranges::move(world::lint(loaded, settings.game.start, kDealsTried, settings.game.home),
                    std::back_inserter(found));

  std::vector<std::string> lines;
  std::int64_t count = 0;
  for (world::Diagnostic& warning : found) {
    const std::filesystem::path file{warning.file};
    if (!zone.empty() && world::lowercase(file.stem().string()) != zone) continue;
    ++count;
    warning.file = file.filename().string();
    if (lines.size() < kMostShown) lines.push_back(world::to_string(warning));
  }
  lines.push_back(fmt::format("{} has {}.", zone.empty() ? "The world" : "The zone " + zone,
                              world::counted(count, "warning")));
  return lines;
}

}  // namespace

void HostCommands::check_zones(const Request& request) {
  const std::string zone = request.arguments == "*" ? "" : world::lowercase(request.arguments);
  if (request.from && !reach_.driver.game().rights_of(*request.from).cover(zone))
    return refuse(request, "Name one of your own zones. To list them: zones");
  if (!zone.empty() && !reach_.driver.defs()->zone(zone))
    return refuse(request, fmt::format("There is no zone {}.", world::in_quotes(zone)));

  const auto lines = std::make_shared<std::vector<std::string>>();
  const auto check = [&settings = reach_.settings, zone, lines](const ZoneSet& current,
                                                                const world::ZoneJudge&) {
    *lines = warnings_about(settings, current, zone);
    return std::optional<ZoneSet>{};
  };
  reach_.reloader.change(check, [this, ticket = request.ticket, lines] { answer(ticket, true, *lines); });
}

}  // namespace riffle::server
