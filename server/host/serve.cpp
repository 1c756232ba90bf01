#include "server/host/serve.hpp"

#include <malloc.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <list>

#include "server/building/workshop.hpp"
#include "server/config/version.hpp"
#include "server/control/control_wire.hpp"
#include "server/host/host_commands.hpp"
#include "server/http/http_server.hpp"
#include "server/log/log.hpp"
#include "server/telnet/telnet_server.hpp"

namespace riffle::server {
namespace {

/// Raises the soft limit on descriptors as far as it goes, and fits the limit on connections under it.
ConnectionLimits connection_limits(const ServerLimits& limits) {
  constexpr rlim_t kKeptDescriptors = 48;
  auto connections = static_cast<rlim_t>(limits.connections);
  if (rlimit files{}; ::getrlimit(RLIMIT_NOFILE, &files) == 0) {
    const rlimit raised{std::max(files.rlim_cur, std::min(files.rlim_max, connections + 1024)),
                        files.rlim_max};
    if (::setrlimit(RLIMIT_NOFILE, &raised) == 0) files = raised;
    connections = std::min(connections, std::max(files.rlim_cur, kKeptDescriptors + 1) - kKeptDescriptors);
  }
  if (connections < static_cast<rlim_t>(limits.connections))
    log::info("the descriptor limit allows {} connections", connections);
  ConnectionLimits fitted{connections, static_cast<std::size_t>(limits.connections_per_address)};
  for (const std::string& written : limits.exempt) {
    if (const auto range = AddressRange::parse(written)) fitted.exempt.push_back(*range);
  }
  return fitted;
}

/// Wires the parts together. They are declared in the order in which they need each other.
class Server {
 public:
  Server(const Settings& settings, ZoneSet zones)
      : settings_(settings),
        limiter_(connection_limits(settings.limits)),
        driver_(loop_, settings),
        accounts_(loop_, driver_, limiter_, settings),
        sessions_(loop_, driver_, accounts_, settings),
        reloader_(loop_, driver_, settings, zones),
        workshop_(loop_, driver_, reloader_, settings),
        test_keeper_(loop_, settings),
        backups_(settings.data, settings.backups),
        services_{loop_,
                  limiter_,
                  sessions_,
                  driver_,
                  accounts_,
                  workshop_,
                  [this] { return figures(); },
                  [this] { return driver_.game().all_queued(); },
                  [this] { return driver_.atlas(); }},
        commands_({loop_, driver_, accounts_, sessions_, reloader_, test_keeper_, backups_, services_.figures,
                   [this] { renew_certificate(); }, [this] { shut_down(); }}),
        last_call_(loop_) {
    loop_.on_stop_signal([this] { shut_down(); });
    loop_.on_hangup([this] { reload_on_signal(); });
    for (const ListenAddress& where : settings.listen) telnet_.emplace_back(services_, settings, where);
    if (settings.tls.listen)
      tls_.emplace(services_, settings, *settings.tls.listen, TlsContext{settings.tls});
    if (settings.http.listen) http_.emplace(services_, settings, *settings.http.listen);

    world::GameSettings game = settings.game;
    game.host_commands = HostCommands::declarations();
    accounts_.load(
        driver_.start(game, zones.sources, std::move(zones.atlas),
                      {.deliver = [this](world::Delivery& delivery) { sessions_.deliver(delivery); },
                       .verdict = [this](const world::Verdict& verdict) { commands_.take_verdict(verdict); },
                       .host_request = [this](const world::HostRequest& request) { commands_.run(request); },
                       .edit_request = [this](const world::EditRequest& request) { workshop_.take(request); },
                       .kicked = [this](world::CharacterId who) { accounts_.tokens().end_all_of(who); },
                       .committed = [this] { sessions_.release_held(); },
                       .broken = [this] { shut_down(); },
                       .rewritten = [this] { reopen_control_socket(); }}));
    open_control_socket();
  }

  int run() {
    ::malloc_trim(0);  // Parsing leaves much behind.
    const world::GameCounts counts = driver_.game().counts();
    log::info("Riffle {}: {} zones from {}, {} characters in {}", version(), counts.zones,
              settings_.zones.string(), counts.characters, settings_.data.string());
    for (const TelnetServer& server : telnet_) log::info("listening on {}", server.address());
    if (tls_) log::info("TLS on {}", tls_->address());
    const std::string address = telnet_.front().address();
    const std::string host = address.substr(0, address.rfind(':'));
    log::info("to play: telnet {} {}",
              host == "0.0.0.0" || host == "[::]" ? "localhost"
              : host == "[::1]"                   ? "::1"
                                                  : host,
              address.substr(host.size() + 1));
    if (http_) log::info("or in a browser: http://{}/", http_->address());
    if (http_ && settings_.http.workshop) log::info("for builders: /workshop");
    driver_.start_clock();
    loop_.run();
    return exit_status_;
  }

 private:
  [[nodiscard]] ServerFigures figures() const {
    ServerFigures figures = driver_.figures();
    figures.connections = limiter_.connections();
    figures.playing = sessions_.playing();
    figures.refused_connections = limiter_.refusals();
    figures.failed_logins = accounts_.failed_logins();
    return figures;
  }

  void open_control_socket() {
    control_.emplace(loop_.io(), settings_.data, [this](std::string line, ControlServer::Reply reply) {
      commands_.take_order(std::move(line), std::move(reply));
    });
  }

  /// It may have gone the same way as the database.
  void reopen_control_socket() {
    if (stopping_ || std::filesystem::exists(ControlAddress{settings_.data}.file())) return;
    try {
      open_control_socket();
    } catch (const std::runtime_error& error) {
      log::error("riffle ctl will not work until a restart: {}", error.what());
    }
  }

  void reload_on_signal() {
    log::info("SIGHUP: reloading");
    commands_.take_order("reload", [this](const ControlAnswer& answer) {
      if (answer.ok) return;
      log::warn("the reload on SIGHUP failed: {}", answer.lines.back());
      driver_.apply(world::Announced{"A reload on SIGHUP failed. To see why: reload", world::Role::admin});
    });
  }

  void renew_certificate() {
    if (tls_) tls_->renew(TlsContext{settings_.tls});
  }

  void shut_down() {
    if (std::exchange(stopping_, true)) return;
    log::info("shutting down");
    for (TelnetServer& server : telnet_) server.stop_listening();
    if (tls_) tls_->stop_listening();
    if (http_) http_->stop_listening();
    control_.reset();
    const bool saved = driver_.finish();
    exit_status_ = saved ? 0 : 1;
    log::write(
        saved ? log::Severity::info : log::Severity::error,
        saved ? "everything is saved" : "the last changes could not be saved; no player was told of them");
    sessions_.close_all(saved ? "The server is shutting down. Everything is saved."
                              : "The server is shutting down.");
    await_goodbyes(Clock::now() + std::chrono::seconds{1});
  }

  void await_goodbyes(Clock::time_point deadline) {
    if (limiter_.connections() == 0 || Clock::now() >= deadline) return loop_.stop();
    last_call_.set(std::chrono::milliseconds{10}, [this, deadline] { await_goodbyes(deadline); });
  }

  const Settings& settings_;
  EventLoop loop_;
  ConnectionLimiter limiter_;
  WorldDriver driver_;
  Accounts accounts_;
  Sessions sessions_;
  Reloader reloader_;
  Workshop workshop_;
  TestKeeper test_keeper_;
  Backups backups_;
  Services services_;
  HostCommands commands_;
  std::optional<ControlServer> control_;
  std::list<TelnetServer> telnet_;
  std::optional<TelnetServer> tls_;
  std::optional<http::HttpServer> http_;
  Alarm last_call_;
  bool stopping_ = false;
  int exit_status_ = 0;
};

}  // namespace

int serve(const Settings& settings) {
  // A reader of the log that goes away, or a limit on the size of files, is an error to handle and no cause
  // to die. Nor is SIGHUP, which reloads once the server has started.
  for (const int signal : {SIGPIPE, SIGXFSZ, SIGHUP}) static_cast<void>(std::signal(signal, SIG_IGN));
  const log::Output output{settings.log};
  Server server{settings, read_zones(settings)};
  return server.run();
}

}  // namespace riffle::server
