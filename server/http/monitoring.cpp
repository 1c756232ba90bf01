#include "server/http/monitoring.hpp"

#include <fmt/format.h>

#include <iterator>

#include "server/config/version.hpp"

namespace riffle::server::http {
namespace {

constexpr std::chrono::seconds kStuckAfter{5};

class Exposition {
 public:
  template <class Number>
  void gauge(std::string_view name, std::string_view help, Number value, std::string_view labels = {}) {
    describe(name, "gauge", help);
    line("riffle_{}{} {}", name, labels, value);
  }

  void counter(std::string_view name, std::string_view help, std::uint64_t value) {
    describe(name, "counter", help);
    line("riffle_{} {}", name, value);
  }

  void histogram(std::string_view name, std::string_view help, const Timings& timings) {
    describe(name, "histogram", help);
    std::uint64_t so_far = 0;
    for (std::size_t i = 0; i < Timings::kBounds.size(); ++i) {
      so_far += timings.buckets[i];
      line(R"(riffle_{}_bucket{{le="{}"}} {})", name, Timings::kBounds[i], so_far);
    }
    line(R"(riffle_{}_bucket{{le="+Inf"}} {})", name, timings.count);
    line("riffle_{}_sum {}", name, timings.total_seconds);
    line("riffle_{}_count {}", name, timings.count);
  }

  std::string take() { return std::move(text_); }

 private:
  template <class... Args>
  void line(fmt::format_string<Args...> pattern, Args&&... args) {
    fmt::format_to(std::back_inserter(text_), pattern, std::forward<Args>(args)...);
    text_ += '\n';
  }

  void describe(std::string_view name, std::string_view type, std::string_view help) {
    line("# HELP riffle_{} {}", name, help);
    line("# TYPE riffle_{} {}", name, type);
  }

  std::string text_;
};

}  // namespace

Response health_response(const ServerFigures& figures) {
  if (figures.tick_lag > kStuckAfter) {
    return plain_response(Status::unavailable,
                          fmt::format("the world is {} ms behind", figures.tick_lag.count()));
  }
  if (figures.storage_stalled) return plain_response(Status::unavailable, "storage is stalled");
  return plain_response(Status::ok, "ok");
}

Response metrics_response(const ServerFigures& figures, std::size_t queued_commands) {
  using Seconds = std::chrono::duration<double>;
  const world::GameCounts& game = figures.game;
  Exposition out;
  out.gauge("build_info", "Always 1; the label holds the version.", 1,
            fmt::format(R"({{version="{}"}})", version()));
  out.gauge("start_time_seconds", "When the server started, in Unix time.",
            std::chrono::system_clock::to_time_t(figures.started));

  out.gauge("connections", "Open connections of every kind.", figures.connections);
  out.gauge("sessions", "Connections that are logged in.", figures.playing);
  out.gauge("players", "Players in the world, with or without a link.", game.players);
  out.gauge("characters", "Characters that the world knows, present or not.", game.characters);
  out.gauge("things", "Players, monsters and items in memory.", game.things);
  out.gauge("zones", "Zones that are loaded.", game.zones);
  out.gauge("instances", "Private copies of adventures.", game.instances);

  out.counter("commands_total", "Commands that have run.", game.commands);
  out.counter("refusals_total", "Commands that the world refused.", game.refusals);
  out.gauge("queued_commands", "Commands that wait their turn.", queued_commands);
  out.counter("resets_total", "Zone resets.", game.resets);
  out.counter("refused_connections_total", "Connections turned away by a limit or ban.",
              figures.refused_connections);
  out.counter("failed_logins_total", "Wrong passwords.", figures.failed_logins);

  out.histogram("tick_seconds", "The work of each tick in which something was due.", figures.ticks);
  out.gauge("tick_lag_seconds", "How long a tick has been overdue.", Seconds{figures.tick_lag}.count());
  out.histogram("commit_seconds", "The time that each transaction took.", figures.commits);
  out.counter("failed_commits_total", "Transactions that failed and were tried again.",
              figures.failed_commits);
  out.gauge("storage_stalled", "1 while saving is too far behind.", figures.storage_stalled ? 1 : 0);

  return {.type = "text/plain; version=0.0.4; charset=utf-8",
          .body = std::make_shared<const std::string>(out.take())};
}

}  // namespace riffle::server::http
