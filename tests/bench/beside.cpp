// bench_beside TBAMUD_FOLDER [PLAYERS]: Riffle and a built tbaMUD, one after the other, on tbaMUD's stock
// world.

#include <fmt/format.h>
#include <sys/epoll.h>
#include <sys/select.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <map>
#include <span>

#include "tests/bench/stage.hpp"
#include "tests/bench/wire.hpp"
#include "world/base/rng.hpp"
#include "world/base/words.hpp"
#include "world/content/loading/loader.hpp"

namespace riffle::test {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr const char* kTemple = "3001";
constexpr const char* kRiffleFlags = "--set start=30:3001 --set limits.exempt=127.0.0.1";
constexpr int kStarts = 5;
/// tbaMUD waits in `select`, and has some files open besides.
constexpr std::size_t kMostPlayers = FD_SETSIZE - 16;

// A new character tires after 82 steps, which these three have to stay under.
constexpr int kStepsToSpreadOut = 20;
constexpr Seconds kWarmUp{3};
constexpr Seconds kMeasured{30};
/// After this long, a step counts as refused. A monster may have started a fight.
constexpr Seconds kPatience{2};

struct Room {
  std::string title;
  std::vector<std::pair<std::string, std::string>> ways;  ///< A direction, and the room that it leads to.
};
using Town = std::map<std::string, Room>;

/// Midgaard's rooms, with only the ways that anyone can take at any hour.
Town town_in(const std::string& zone_file) {
  const auto is_guarded_or_dark = [](std::string_view room) {
    constexpr auto kRooms =
        std::to_array<std::string_view>({"3003", "3018", "3022", "3028", "3030", "3065", "3066"});
    return std::ranges::count(kRooms, room) > 0;
  };
  const world::ParsedZone parsed = world::parse_zone({zone_file, contents_of(zone_file)});
  if (!parsed.zone) throw std::runtime_error("this world has no zone 30");
  Town town;
  for (const world::RoomDef& room : parsed.zone->rooms) {
    town[room.id].title = room.title.chars();
    for (const world::ExitDef& exit : room.exits) {
      if (exit.to.zone == parsed.id && !exit.door && !is_guarded_or_dark(exit.to.spot))
        town[room.id].ways.emplace_back(exit.name, exit.to.spot);
    }
  }
  return town;
}

double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return values.at(values.size() / 2);
}

Seconds time_of(const std::function<void()>& deed) {
  const Clock::time_point began = Clock::now();
  deed();
  return Clock::now() - began;
}

struct Figures {
  double first_start_ms = 0;
  double restart_ms = 0;
  double edited_start_ms = 0;
  double resting_mb = 0;
  double resting_own_mb = 0;
  double walking_mb = 0;
  double walking_own_mb = 0;
  double cpu_us = 0;
  double median_ms = 0;
  double p99_ms = 0;
  double answered = 0;
  double refused = 0;
};

/// Players who each walk at random from the temple, along the same route in either server.
class Walkers {
 public:
  Walkers(const Town& town, std::size_t count) : town_(town), walkers_(count) {}
  Walkers(const Walkers&) = delete;
  Walkers& operator=(const Walkers&) = delete;
  ~Walkers() { ::close(poller_); }

  /// Each sends `lines`, with its own name in place of NAME, and then walks off to make room for the next.
  void log_in(int port, const std::string& lines, Seconds gap) {
    for (std::size_t index = 0; index < walkers_.size(); ++index) {
      Walker& walker = walkers_[index];
      walker.wire = std::make_unique<Wire>(port, Transport::telnet);
      walker.rng = world::Rng{world::Seed{index}};
      epoll_event event{EPOLLIN, {.u64 = index}};
      ::epoll_ctl(poller_, EPOLL_CTL_ADD, walker.wire->descriptor(), &event);
      ask(walker, world::replaced(lines, "NAME", bot_name(index)));
      listen_until(Clock::now() + gap);
    }
    await_answers(Seconds{10});
    for (const Walker& walker : walkers_) {
      if (walker.steps == 0)
        throw std::runtime_error("a player never came to the temple, and read: " + walker.heard);
    }
  }

  void measure(pid_t server, Figures& figures) {
    walk(kWarmUp);
    waits_.clear();
    refused_ = 0;
    const Seconds cpu_before = cpu_time_of(server);
    walk(kMeasured);
    const Seconds cpu = cpu_time_of(server) - cpu_before;
    await_answers(kPatience);

    std::ranges::sort(waits_);
    figures.answered = static_cast<double>(waits_.size());
    figures.refused = static_cast<double>(refused_ + unanswered());
    figures.cpu_us = cpu.count() * 1e6 / (figures.answered + figures.refused);
    figures.median_ms = median_of(waits_) * 1e3;
    figures.p99_ms = waits_.at(waits_.size() * 99 / 100) * 1e3;
    figures.walking_mb = kilobytes_of(server, "VmRSS") / 1000;
    figures.walking_own_mb = kilobytes_of(server, "RssAnon") / 1000;
  }

 private:
  using Moment = std::chrono::time_point<Clock, Seconds>;

  struct Walker {
    std::unique_ptr<Wire> wire;
    world::Rng rng;
    std::string room = kTemple;  ///< Where it is, or is about to be.
    std::string last_room;
    int steps = 0;
    std::optional<Clock::time_point> asked_at;
    std::string heard;  ///< Since it asked.
  };

  static void ask(Walker& walker, const std::string& line) {
    walker.heard.clear();
    walker.asked_at = Clock::now();
    walker.wire->send(line + "\n");
  }

  void step(Walker& walker) const {
    const auto& [direction, room] = walker.rng.pick(town_.at(walker.room).ways);
    walker.last_room = std::exchange(walker.room, room);
    ++walker.steps;
    ask(walker, direction);
  }

  /// Others' comings and goings end with a prompt too, so an answer is known by the title of the room.
  void hear(Walker& walker) {
    const std::optional<std::string> text = walker.wire->receive();
    if (!text) throw std::runtime_error("the server dropped a player, who last read: " + walker.heard);
    if (!walker.asked_at) return;
    walker.heard += *text;
    if (walker.heard.find(town_.at(walker.room).title) == std::string::npos) return;
    waits_.push_back(Seconds{Clock::now() - *std::exchange(walker.asked_at, std::nullopt)}.count());
    if (walker.steps < kStepsToSpreadOut) step(walker);
  }

  void listen_until(Moment end) {
    std::array<epoll_event, 256> events{};
    do {
      const Seconds left = end - Clock::now();
      const timespec timeout{0, std::clamp<long>(std::lround(left.count() * 1e9), 0, 999'999'999)};
      const int ready = ::epoll_pwait2(poller_, events.data(), events.size(), &timeout, nullptr);
      for (const epoll_event& event : std::span{events}.first(static_cast<std::size_t>(std::max(ready, 0))))
        hear(walkers_[event.data.u64]);
    } while (Clock::now() < end);
  }

  [[nodiscard]] std::ptrdiff_t unanswered() const {
    return std::ranges::count_if(walkers_, [](const Walker& walker) { return walker.asked_at.has_value(); });
  }

  void await_answers(Seconds patience) {
    for (const Moment end = Clock::now() + patience; unanswered() > 0 && Clock::now() < end;)
      listen_until(Clock::now() + Seconds{0.01});
  }

  /// Steps go out evenly, one a second from each who is not still waiting for an answer.
  void walk(Seconds length) {
    const Moment began = Clock::now();
    const Seconds gap = Seconds{1} / static_cast<double>(walkers_.size());
    for (std::size_t turn = 0; Clock::now() < began + length; ++turn) {
      Walker& walker = walkers_[turn % walkers_.size()];
      if (walker.asked_at && Clock::now() > *walker.asked_at + kPatience) {
        walker.asked_at.reset();
        walker.room = walker.last_room;
        ++refused_;
      }
      if (!walker.asked_at) step(walker);
      listen_until(began + gap * static_cast<double>(turn + 1));
    }
  }

  const Town& town_;
  std::vector<Walker> walkers_;
  std::vector<double> waits_;
  std::ptrdiff_t refused_ = 0;
  int poller_ = ::epoll_create1(EPOLL_CLOEXEC);
};

/// A copy of tbaMUD's `lib` with no characters, and the server that runs in it.
class TbaStage {
 public:
  explicit TbaStage(const fs::path& tbamud) : program_(tbamud / "bin/circle") {
    fs::copy(tbamud / "lib", folder_ / "lib", fs::copy_options::recursive);
    fs::remove(folder_ / "lib/plrfiles/index");
    // Negotiating with a client would swallow the lines that are sent ahead of their questions.
    folder_.write("lib/etc/config",
                  fmt::format("dflt_ip = 127.0.0.1\nmax_playing = {}\nnameserver_is_slow = 1\n"
                              "protocol_negotiation = 0\n",
                              kMostPlayers + 1));
  }

  void start(const std::string& flags) {
    server_.emplace(fmt::format("cd {} && exec '{}' {} {}", folder_ / "", program_.string(), flags, port_),
                    folder_ / "log", "Entering game loop");
  }
  void stop() { server_.reset(); }
  [[nodiscard]] pid_t process() const { return server_->id(); }
  [[nodiscard]] int port() const { return port_; }
  [[nodiscard]] std::string path_of(const std::string& name) const { return folder_ / name; }

 private:
  fs::path program_;
  TempFolder folder_;
  int port_ = unused_port(5200, 5299);
  std::optional<ServerProcess> server_;
};

void add_blank_line(const std::string& file) { std::ofstream{file, std::ios::app} << '\n'; }
void edit_midgaard(const Stage& stage) { add_blank_line(stage.path_of("zones/30.toml")); }
void edit_midgaard(const TbaStage& stage) { add_blank_line(stage.path_of("lib/world/wld/30.wld")); }

/// `make` gives a stage that has never been started. Returns the last of them, with its server running.
template <class Make>
auto measure_starts(const Make& make, const std::string& flags, Figures& figures) {
  decltype(make()) stage;
  std::vector<double> first_starts;
  std::vector<double> restarts;
  std::vector<double> edited_starts;
  std::vector<double> resting;
  std::vector<double> resting_own;
  const auto start = [&](std::vector<double>& times) {
    times.push_back(time_of([&] { stage->start(flags); }).count() * 1e3);
    std::this_thread::sleep_for(Seconds{1});
    resting.push_back(kilobytes_of(stage->process(), "VmRSS") / 1000);
    resting_own.push_back(kilobytes_of(stage->process(), "RssAnon") / 1000);
  };
  for (int round = 0; round < kStarts; ++round) {
    stage.reset();
    stage = make();
    start(first_starts);
    stage->stop();
    start(restarts);
    stage->stop();
    edit_midgaard(*stage);
    start(edited_starts);
  }
  figures.first_start_ms = median_of(first_starts);
  figures.restart_ms = median_of(restarts);
  figures.edited_start_ms = median_of(edited_starts);
  figures.resting_mb = std::ranges::max(resting);
  figures.resting_own_mb = std::ranges::max(resting_own);
  return stage;
}

Figures measure_riffle(const std::string& zones, const Town& town, std::size_t players) {
  const auto make = [&] {
    auto stage = std::make_unique<Stage>();
    stage->copy_zones(zones);
    return stage;
  };
  Figures figures;
  const auto stage = measure_starts(make, kRiffleFlags, figures);
  Walkers walkers{town, players};
  walkers.log_in(stage->port(), "create NAME password1", Seconds{0.02});
  walkers.measure(stage->process(), figures);
  return figures;
}

Figures measure_tbamud(const fs::path& tbamud, const Town& town, std::size_t players) {
  // The name, its confirmation, the password twice, the sex, the class, the news, and the menu.
  const std::string creation = "NAME\ny\npassword1\npassword1\nm\nw\nok\n1";
  // It accepts one connection in each pulse of 0.1 s.
  constexpr Seconds kBetweenLogins{0.105};
  Figures figures;
  const auto stage = measure_starts([&] { return std::make_unique<TbaStage>(tbamud); }, "-d lib", figures);
  {
    // The first character is made an immortal, who starts elsewhere.
    Client first{stage->port()};
    first.send(world::replaced(creation, "NAME", "Founder") + "\n");
    first.until("Exits");
  }
  Walkers walkers{town, players};
  walkers.log_in(stage->port(), creation, kBetweenLogins);
  walkers.measure(stage->process(), figures);
  return figures;
}

void print_both(const Figures& tbamud, const Figures& riffle) {
  const auto row = [&](std::string_view name, double Figures::* figure, int decimals) {
    fmt::print("{:<28}{:>10.{}f}{:>10.{}f}", name, tbamud.*figure, decimals, riffle.*figure, decimals);
    fmt::print("{:>10}\n", tbamud.*figure > 0 ? fmt::format("{:.3f}", riffle.*figure / tbamud.*figure) : "");
  };
  fmt::print("{:<28}{:>10}{:>10}{:>10}\n", "", "tbaMUD", "Riffle", "ratio");
  row("first start, ms", &Figures::first_start_ms, 0);
  row("restart, ms", &Figures::restart_ms, 0);
  row("start after an edit, ms", &Figures::edited_start_ms, 0);
  row("memory at rest, MB", &Figures::resting_mb, 1);
  row("  of that, in no file", &Figures::resting_own_mb, 1);
  row("memory with players, MB", &Figures::walking_mb, 1);
  row("  of that, in no file", &Figures::walking_own_mb, 1);
  row("CPU a command, us", &Figures::cpu_us, 0);
  row("median reply, ms", &Figures::median_ms, 2);
  row("99th percentile, ms", &Figures::p99_ms, 2);
  row("steps answered", &Figures::answered, 0);
  row("steps refused", &Figures::refused, 0);
}

void compare(const fs::path& tbamud, std::size_t players) {
  if (!fs::exists(tbamud / "bin/circle"))
    throw std::runtime_error("there is no bin/circle in " + tbamud.string());
  if (players == 0 || players > kMostPlayers)
    throw std::runtime_error(fmt::format("tbaMUD can take 1 to {} players", kMostPlayers));
  const TempFolder folder;
  const Ran import = shell(fmt::format("{} import circle '{}' --out {}", program_under_test(),
                                       (tbamud / "lib/world").string(), folder / "zones"));
  if (import.status != 0) throw std::runtime_error(import.output);
  const Town town = town_in(folder / "zones/30.toml");

  fmt::print("{} players walk Midgaard for {:.0f} s in each server. tbaMUD lets in ten a second.\n", players,
             kMeasured.count());
  std::fflush(stdout);
  const Figures riffle = measure_riffle(folder / "zones", town, players);
  print_both(measure_tbamud(tbamud, town, players), riffle);
}

}  // namespace
}  // namespace riffle::test

int main(int argc, char** argv) {
  if (argc < 2) {
    fmt::print(stderr, "Usage: scripts/bench beside TBAMUD_FOLDER [PLAYERS]\n");
    return 2;
  }
  try {
    riffle::test::prepare_for_many_sockets();
    riffle::test::compare(std::filesystem::absolute(argv[1]), argc > 2 ? std::stoul(argv[2]) : 1000);
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}
