#include "server/host/serve.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <future>
#include <list>

#include "server/base/signals.hpp"
#include "server/building/workshop.hpp"
#include "server/config/version.hpp"
#include "server/control/control_wire.hpp"
#include "server/host/host_commands.hpp"
#include "server/http/http_server.hpp"
#include "server/log/log.hpp"
#include "server/loop/heap_trimmer.hpp"
#include "server/telnet/telnet_server.hpp"
#include "world/base/words.hpp"
#include "world/language/language.hpp"
#include "world/language/wording.hpp"

namespace riffle::server {
namespace {

std::vector<AddressRange> ranges_in(const std::vector<std::string>& written) {
  std::vector<AddressRange> ranges;
  for (const std::string& one : written) {
    if (const auto range = AddressRange::parse(one)) ranges.push_back(*range);
  }
  return ranges;
}

/// Raises the soft limit on descriptors as far as it goes, and fits the limit on connections under it.
ConnectionLimits connection_limits(const Settings& settings) {
  const ServerLimits& limits = settings.limits;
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
  return {connections, static_cast<std::size_t>(limits.connections_per_address), ranges_in(limits.exempt),
          ranges_in(settings.trusted_proxies)};
}

/// Wires the parts together. They are declared in the order in which they need each other.
class Server {
 public:
  Server(Settings& settings, ZoneSet zones, Handover inherited,
         std::future<std::vector<KeptConnection>> connections)
      : settings_(settings),
        program_(inherited.program.empty() ? path_of_this_program() : inherited.program),
        limiter_(connection_limits(settings)),
        listening_(inherited.listeners),
        driver_(loop_, settings),
        accounts_(loop_, driver_, limiter_, settings),
        sessions_(loop_, driver_, accounts_, settings),
        reloader_(loop_, driver_, settings, zones),
        workshop_(loop_, driver_, reloader_, settings),
        test_keeper_(loop_, settings),
        backups_(settings.data, settings.backups, verify_in_own_process),
        services_{loop_,
                  limiter_,
                  listening_,
                  sessions_,
                  driver_,
                  accounts_,
                  workshop_,
                  [this] { return figures(); },
                  [this] { return driver_.game().all_queued(); },
                  [this] { return driver_.defs(); }},
        upgrader_({loop_, driver_, listening_, [this] { return outline(); }, [this] { return is_quiet(); },
                   [this] { hand_over(); }}),
        commands_({settings, loop_, driver_, accounts_, sessions_, reloader_, test_keeper_, backups_,
                   upgrader_, services_.figures, [this] { renew_certificate(); },
                   [this](AllTexts texts) { return change_texts(std::move(texts)); }, [this] { shut_down(); },
                   inherited.failure.empty() ? "" : std::string{kUpgradeFailed} + inherited.failure}),
        last_call_(loop_) {
    loop_.on_stop_signal([this] { shut_down(); });
    loop_.on_hangup([this] { reload_on_signal(); });
    for (const ListenAddress& where : settings.listen) telnet_.emplace_back(services_, settings, where);
    if (settings.tls.listen)
      tls_.emplace(services_, settings, *settings.tls.listen, TlsContext{settings.tls});
    if (settings.http.listen)
      http_.emplace(services_, settings, *settings.http.listen, http::Purpose::everything);
    if (settings.http.metrics_listen)
      metrics_.emplace(services_, settings, *settings.http.metrics_listen, http::Purpose::monitoring);
    listening_.close_unclaimed();

    world::GameSettings game = settings.game;
    game.host_commands = HostCommands::declarations();
    accounts_.load(
        driver_.start(game, zones.sources, std::move(zones.defs), std::move(inherited.world),
                      {.deliver = [this](world::Delivery& delivery) { sessions_.deliver(delivery); },
                       .verdict = [this](const world::Verdict& verdict) { commands_.take_verdict(verdict); },
                       .host_request = [this](const world::HostRequest& request) { commands_.run(request); },
                       .edit_request = [this](const world::EditRequest& request) { workshop_.take(request); },
                       .kicked = [this](world::CharacterId who) { accounts_.tokens().end_all_of(who); },
                       .committed = [this] { sessions_.release_held(); },
                       .broken = [this] { shut_down(); },
                       .rewritten = [this] { reopen_control_socket(); },
                       .add_all_accounts = [this](SaveBatch& batch) { accounts_.add_all_to(batch); },
                       .words_changed = [this] { sessions_.words_changed(); }}));
    open_control_socket(Descriptor{inherited.control_socket});
    if (connections.valid()) take_over(inherited, connections.get());
  }

  int run() {
    heap_trimmer_.start();
    const world::GameCounts counts = driver_.game().counts();
    log::info("Riffle {}: {} zones from {}, {} characters in {}", version(), counts.zones,
              settings_.zones.string(), counts.characters, settings_.data.string());
    // Before the addresses, so that whoever waits for "listening on" has read all that the start found.
    driver_.start_clock();
    backups_.start_timer();
    for (const TelnetServer& server : telnet_) log::info("listening on {}", server.address());
    if (tls_) log::info("TLS on {}", tls_->address());
    log_how_to_play();
    if (http_) log::info("or in a browser: http://{}/", http_->address());
    if (http_ && settings_.http.workshop) log::info("for builders: /workshop");
    if (metrics_) log::info("metrics on {}", metrics_->address());
    sessions_.finish_takeover();
    loop_.run();
    block_stop_and_reload_signals();
    return exit_status_;
  }

 private:
  void log_how_to_play() const {
    if (limiter_.is_proxy(*Address::parse("127.0.0.1")))
      return log::info("to play: go through the proxy, since this machine is in proxies.trusted");
    const std::string address = telnet_.front().address();
    const std::size_t colon = address.rfind(':');
    std::string host = address.substr(0, colon);
    if (host == "0.0.0.0" || host == "[::]") host = "localhost";
    if (host == "[::1]") host = "::1";
    log::info("to play: telnet {} {}", host, address.substr(colon + 1));
  }

  [[nodiscard]] ServerFigures figures() const {
    ServerFigures figures = driver_.figures();
    figures.connections = limiter_.connections();
    figures.playing = sessions_.playing();
    figures.refused_connections = limiter_.refusals();
    figures.failed_logins = accounts_.failed_logins();
    return figures;
  }

  void open_control_socket(Descriptor inherited = Descriptor{}) {
    control_.emplace(loop_.io(), settings_.data, std::move(inherited),
                     [this](std::string line, ControlServer::Reply reply) {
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
    if (stopping_) return;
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

  bool change_texts(AllTexts texts) {
    if (texts.greeting == settings_.greeting && texts.of_world == settings_.game.texts) return false;
    settings_.greeting = std::move(texts.greeting);
    settings_.game.texts = texts.of_world;
    driver_.apply(world::TextsChanged{std::move(texts.of_world)});
    return true;
  }

  [[nodiscard]] Handover outline() const {
    return {program_, std::filesystem::absolute(settings_.data).string(), listening_.sockets()};
  }

  [[nodiscard]] bool is_quiet() const {
    // One order is the upgrade itself.
    return !accounts_.is_hashing() && !driver_.is_dealing() && commands_.open_orders() <= 1 &&
           (!http_ || http_->is_quiet()) && (!metrics_ || metrics_->is_quiet());
  }

  /// Saves, and becomes the new program. Nothing that is not saved has been told, so it may be killed at any
  /// point.
  void hand_over() {
    for (TelnetServer& server : telnet_) server.prepare_to_hand_over();
    Handover handover = outline();
    handover.world = driver_.game().hand_over(sessions_.links());
    if (!driver_.finish()) return stop(false);
    sessions_.part_for_upgrade();
    std::vector<KeptConnection> connections;
    for (TelnetServer& server : telnet_) {
      server.hand_over(connections);
      handover.spent_pollers.push_back(server.poller_descriptor());
    }
    handover.control_socket = control_ ? control_->socket() : -1;
    handover.guests_so_far = accounts_.guests_so_far();
    handover.guest_tokens = accounts_.tokens().of_guests();
    log::info("upgrade: everything is saved; handing {} over",
              world::counted(std::ssize(connections), "connection"));
    log::error("{}{}", kUpgradeFailed, become_program(std::move(handover), connections));
    stop(true);
    exit_status_ = 1;
  }

  void take_over(const Handover& handover, const std::vector<KeptConnection>& connections) {
    accounts_.number_guests_after(handover.guests_so_far);
    for (const Tokens::OfGuest& token : handover.guest_tokens) accounts_.tokens().take_over(token);
    for (const KeptConnection& connection : connections) telnet_.front().take_over(connection);
    if (!handover.failure.empty()) log::error("{}{}", kUpgradeFailed, handover.failure);
    log::info("upgrade: took {} over", world::counted(std::ssize(connections), "connection"));
  }

  void shut_down() {
    if (stopping_) return;
    log::info("shutting down");
    upgrader_.abandon();
    stop(driver_.finish());
  }

  void stop(bool saved) {
    stopping_ = true;
    for (TelnetServer& server : telnet_) server.stop_listening();
    if (tls_) tls_->stop_listening();
    if (http_) http_->stop_listening();
    if (metrics_) metrics_->stop_listening();
    control_.reset();
    exit_status_ = saved ? 0 : 1;
    log::write(
        saved ? log::Severity::info : log::Severity::error,
        saved ? "everything is saved" : "the last changes could not be saved; no player was told of them");
    sessions_.close_all(
        saved ? world::worded<"server.shutting_down", "The server is shutting down. Everything is saved.">()
              : world::worded<"server.shutting_down_unsaved", "The server is shutting down.">());
    await_goodbyes(Clock::now() + std::chrono::seconds{1});
  }

  void await_goodbyes(Clock::time_point deadline) {
    if (limiter_.connections() == 0 || Clock::now() >= deadline) return loop_.stop();
    last_call_.set(std::chrono::milliseconds{10}, [this, deadline] { await_goodbyes(deadline); });
  }

  Settings& settings_;
  std::string program_;
  EventLoop loop_;
  ConnectionLimiter limiter_;
  Listening listening_;
  WorldDriver driver_;
  Accounts accounts_;
  Sessions sessions_;
  Reloader reloader_;
  Workshop workshop_;
  TestKeeper test_keeper_;
  Backups backups_;
  Services services_;
  Upgrader upgrader_;
  HostCommands commands_;
  std::optional<ControlServer> control_;
  std::list<TelnetServer> telnet_;
  std::optional<TelnetServer> tls_;
  std::optional<http::HttpServer> http_;
  std::optional<http::HttpServer> metrics_;
  Alarm last_call_;
  HeapTrimmer heap_trimmer_{loop_};
  bool stopping_ = false;
  int exit_status_ = 0;
};

}  // namespace

int serve(Settings settings) {
  // A reader of the log that goes away, or a limit on the size of files, is an error to handle and no cause
  // to die. Nor is SIGHUP, which reloads once the server has started.
  for (const int signal : {SIGPIPE, SIGXFSZ, SIGHUP}) static_cast<void>(std::signal(signal, SIG_IGN));
  Inheritance inherited = inherit().value_or(Inheritance{});
  const log::Output output{settings.log};
  // Linking the zones needs it, and another core is idle while their files are listed.
  const auto english = std::async(std::launch::async, [] { static_cast<void>(world::english()); });

  Server server{settings, read_zones(settings, ZoneCache::Use::serve), std::move(inherited.handover),
                std::move(inherited.connections)};
  return server.run();
}

}  // namespace riffle::server
