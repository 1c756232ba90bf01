#include <fmt/format.h>

#include <algorithm>

#include "server/config/version.hpp"
#include "server/host/host_commands.hpp"
#include "server/host/serve.hpp"
#include "server/storage/data_folder.hpp"
#include "server/storage/opening.hpp"
#include "server/telnet/tls.hpp"

namespace riffle::server {
namespace {

void check_against_running_server(const Settings& settings, const Handover& running) {
  std::error_code unknown;
  if (!std::filesystem::equivalent(settings.data, running.data_folder, unknown))
    throw std::runtime_error(
        fmt::format("the data folder is now {}, and the server has {}; that takes a restart",
                    settings.data.string(), running.data_folder));

  std::vector<ListenAddress> wanted = settings.listen;
  for (const auto& where : {settings.tls.listen, settings.http.listen, settings.http.metrics_listen}) {
    if (where) wanted.push_back(*where);
  }
  for (const ListenAddress& where : wanted) {
    if (std::ranges::count(wanted, where) > 1 && where.port != 0)
      throw std::runtime_error(fmt::format("two settings ask to listen on port {}", where.port));
    if (std::ranges::count(running.listeners, where, &ListeningSocket::where) == 0) try_listening(where);
  }
}

}  // namespace

int check_before_serving(const Settings& settings) {
  const std::optional<Inheritance> running = inherit();
  if (running) check_against_running_server(settings, running->handover);
  if (settings.tls.listen) static_cast<void>(TlsContext{settings.tls});
  // A new build cannot use the cache of the old. Before an upgrade, it makes its own while nobody has to
  // wait.
  const ZoneSet zones = read_zones(settings, running ? ZoneCache::Use::update : ZoneCache::Use::read);
  if (!is_new_data_folder(settings.data)) {
    try_database(database_in(settings.data), settings.data,
                 [&](SavedState& state, const world::ThingReader& things) {
                   world::Game game{settings.game, zones.defs, state.world, things};
                   world::Outbox outbox;
                   game.take_output(outbox);
                   for (const world::LogLine& line : outbox.log) fmt::print("warning: {}\n", line.text);
                 });
  }
  fmt::print("Riffle {}{}\n", version(), kPassedCheck);
  return 0;
}

}  // namespace riffle::server
