// bench_load SECONDS WORKLOAD...: real connections on loopback, to a server that it starts and stops.
// If ZONES names a folder, the server holds that world too. With `floor` among the workloads, those with as
// many players are also given as multiples of it.

#include <fmt/format.h>
#include <sys/epoll.h>

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <span>
#include <thread>

#include "tests/bench/stage.hpp"
#include "tests/bench/wire.hpp"
#include "tests/support/program.hpp"
#include "world/base/rng.hpp"
#include "world/base/words.hpp"

namespace riffle::test {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t kPlayersOnTheFloor = 10'000;

struct Workload {
  std::string name;
  std::size_t players = 1000;
  std::string zone =
      "maze = { shape = 'square', size = [32, 32], description = 'Damp stone on every side, and every side "
      "the same.' }";
  Seconds interval{1};
  Transport transport = Transport::telnet;
  std::string chore;  ///< An admin's command, given again and again meanwhile.
  std::string script;
};

/// Each command of a workload sets off one of these handlers.
constexpr const char* kSmallHandlers = R"(
local function jingle(e)
  if e.actor.gold > 100 then e.actor:tell("You jingle.") end
  return false
end
zone:on("moved", jingle)
zone:command("look", jingle)
zone:command("score", jingle)
)";

std::vector<Workload> workloads() {
  const std::string maze =
      "maze = { shape = 'square', size = [100, 100], description = 'Damp stone on every side, and every side "
      "the same.' }";
  const std::string dungeon =
      "kind = 'grid'\ndeath = 'entrance'\nmaze = { shape = 'square', size = [300, 300], chambers = 1500, "
      "loops = 0.2 }\n"
      "monsters.orc = { hp = 20, damage = '1d2-1', hittability = 70, behavior = 'hunt' }\nspawn = [{ monster "
      "= 'orc', count = 5000 }]";
  return {{"floor", kPlayersOnTheFloor},
          {"maze", 10'000, maze},
          {"sparse", 10'000, world::replaced(maze, "100", "1000")},
          {"small"},
          {.name = "scripted", .script = kSmallHandlers},
          {"soak", 150},
          {"fight", 1000, dungeon, Seconds{0.5}},
          {"crowd", 500, "[rooms.hall]", Seconds{10}},
          {.name = "redeal", .players = 10'000, .zone = maze, .chore = "reset vast"},
          {.name = "backup", .chore = "backup"},
          {.name = "reload", .chore = "reload zone"},
          {.name = "tls", .transport = Transport::tls},
          {.name = "mccp2", .transport = Transport::mccp2},
          {.name = "websocket", .transport = Transport::websocket}};
}

struct LoadFigures {
  double cpu_us = 0;
  double median_ms = 0;
  double p99_ms = 0;
};

struct Bot {
  std::unique_ptr<Wire> wire;
  std::optional<Clock::time_point> asked_at;
  std::string awaited;  ///< What ends the answer.
  std::string exits;
  bool has_died = false;  ///< Which ends the full screen.
};

class Run {
 public:
  explicit Run(const Workload& workload)
      : workload_(workload), program_(program_under_test()), bots_(workload.players) {
    folder_.write("zones/zone.toml", workload.zone);
    if (!workload.script.empty()) folder_.write("zones/zone.lua", workload.script);
    if (const char* more = std::getenv("ZONES")) std::filesystem::copy(more, folder_ / "zones");
    if (workload.name == "redeal")
      folder_.write("zones/vast.toml", "maze = { shape = 'square', size = [1000, 1000] }");
    std::string command = fmt::format(
        "exec {} serve --zones {} --data {} --listen 127.0.0.1:0 --set 'start=zone:*' --set "
        "limits.exempt=127.0.0.1 "
        "--set passwords.memory_kib=8 --set passwords.passes=1",
        program_, folder_ / "zones", folder_ / "data");
    if (workload.transport == Transport::websocket) command += " --set http.listen=127.0.0.1:0";
    if (workload.transport == Transport::tls) {
      shell(
          fmt::format("openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=x "
                      "-keyout {0} -out {0}",
                      folder_ / "pem"));
      command += fmt::format(" --set tls.listen=127.0.0.1:0 --set tls.certificate={0} --set tls.key={0}",
                             folder_ / "pem");
    }
    server_.emplace(
        workload.name == "floor" ? "exec " + (benchmarks_folder() / "bench_floor").string() : command,
        folder_ / "log");
  }
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  ~Run() { ::close(poller_); }

  LoadFigures measure(Seconds length) {
    const double idle_memory = memory_kb();
    const Clock::time_point began = Clock::now();
    log_in();
    const Seconds login_time = Clock::now() - began;
    waits_.clear();
    int chores = 0;
    std::jthread admin{[&](const std::stop_token& stop) {
      for (; !workload_.chore.empty() && !stop.stop_requested(); ++chores) do_chore(chores);
    }};
    const double cpu_before = cpu_seconds();
    play(length);
    const double cpu = cpu_seconds() - cpu_before;
    admin = {};
    std::ranges::sort(waits_);
    const auto late = std::ranges::count_if(waits_, [](double wait) { return wait > 1; }) +
                      std::ranges::count_if(bots_, [](const Bot& bot) { return bot.asked_at.has_value(); });
    const LoadFigures figures{.cpu_us = cpu * 1e6 / static_cast<double>(waits_.size()),
                              .median_ms = waits_.at(waits_.size() / 2) * 1e3,
                              .p99_ms = waits_.at(waits_.size() * 99 / 100) * 1e3};
    fmt::print("{:<10}{:>7}{:>9}{:>8}{:>6}{:>9.1f}{:>10.3f}{:>9.3f}{:>9.1f}{:>10.1f}{:>9.1f}{:>7}\n",
               workload_.name, bots_.size(), waits_.size(), dropped_, late, figures.cpu_us, figures.median_ms,
               figures.p99_ms, waits_.back() * 1e3,
               (memory_kb() - idle_memory) / static_cast<double>(bots_.size()), login_time.count(), chores);
    return figures;
  }

 private:
  void do_chore(int number) const {
    if (workload_.name == "reload")
      folder_.write("zones/zone.toml", fmt::format("name = 'Draft {}'\n{}", number, workload_.zone));
    const Ran ran =
        shell(fmt::format("{} ctl --data {} {} && sleep 0.2", program_, folder_ / "data", workload_.chore));
    if (ran.status != 0) fmt::print("  the chore failed: {}", ran.output);
  }

  [[nodiscard]] double cpu_seconds() const { return cpu_time_of(server_->id()).count(); }
  [[nodiscard]] double memory_kb() const { return kilobytes_of(server_->id(), "VmRSS"); }

  void ask(Bot& bot, const std::string& text, std::string awaited) {
    bot.awaited = std::move(awaited);
    bot.asked_at = Clock::now();
    ++unanswered_;
    bot.wire->send(text);
  }

  /// It sleeps rather than spins: on two cores, a spinning generator would be measuring its own greed.
  void listen() {
    constexpr int kPatienceMs = 1;
    std::array<epoll_event, 256> events;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    const int ready = ::epoll_wait(poller_, events.data(), events.size(), kPatienceMs);
    for (const epoll_event& event : std::span{events}.first(static_cast<std::size_t>(std::max(ready, 0)))) {
      Bot& bot = bots_[event.data.u64];
      const std::optional<std::string> text = bot.wire->receive();
      if (!text) {
        ::epoll_ctl(poller_, EPOLL_CTL_DEL, bot.wire->descriptor(), nullptr);
        ++dropped_;
        continue;
      }
      if (const std::size_t at = text->find("Exits: "); at != std::string::npos)
        bot.exits = text->substr(at, text->find('.', at) - at);
      const bool dies = text->find("You have died.") != std::string::npos;
      bot.has_died |= dies;
      if (!bot.asked_at || (!dies && text->find(bot.awaited) == std::string::npos)) continue;
      waits_.push_back(Seconds{Clock::now() - *std::exchange(bot.asked_at, std::nullopt)}.count());
      --unanswered_;
    }
  }

  void wait_until_fewer_than(int unanswered, Seconds patience) {
    for (const auto deadline = Clock::now() + patience; unanswered_ >= unanswered && Clock::now() < deadline;)
      listen();
  }

  void connect(std::size_t index, std::string_view verb) {
    Bot& bot = bots_[index];
    bot.wire = std::make_unique<Wire>(port_, workload_.transport);
    epoll_event event{EPOLLIN, {.u64 = index}};
    ::epoll_ctl(poller_, EPOLL_CTL_ADD, bot.wire->descriptor(), &event);

    const bool keys = workload_.name == "fight";
    ask(bot, fmt::format("{} {} password1\n{}", verb, bot_name(index), keys ? "keys raw\n" : ""),
        keys ? "Health: " : "Exits: ");
  }

  void log_in() {
    port_ = server_->port(workload_.transport == Transport::tls         ? "TLS on "
                          : workload_.transport == Transport::websocket ? "browser: "
                                                                        : "listening on ");
    for (std::size_t index = 0; index < bots_.size(); ++index) {
      connect(index, "create");
      wait_until_fewer_than(100, Seconds{10});
    }
    wait_until_fewer_than(1, Seconds{10});
  }

  void give_command(Bot& bot) {
    if (std::exchange(bot.has_died, false)) return ask(bot, "\x7f\x7fkeys raw\n", "Health: ");
    // A key may change nothing on the screen. So a new mark is typed on the command line after each, to show
    // when the key has been answered, and is erased before the next.
    if (workload_.name == "fight") {
      const std::string mark = bot.awaited == "~" ? "`" : "~";
      return ask(bot, fmt::format("\x7f\x7f{}:{}", rng_.pick(std::string_view{"hjklffff"}), mark), mark);
    }
    if (workload_.name == "crowd") return ask(bot, "say Has anyone seen my lantern?\n", "You say");
    std::vector<std::string> moves;
    for (const char* side : {"north", "east", "south", "west"}) {
      if (bot.exits.find(side) != std::string::npos) moves.emplace_back(side);
    }
    const int kind = rng_.below(3);
    // Another player's coming and going also ends with a prompt, so the answer is known by its own words.
    // The floor has no score, and an imported game words its own differently.
    const bool is_score = kind == 1 && workload_.name != "floor" && std::getenv("ZONES") == nullptr;
    ask(bot,
        (is_score                      ? "score"
         : kind == 2 && !moves.empty() ? rng_.pick(moves)
                                       : "look") +
            "\n",
        is_score ? "Health: " : "Exits: ");
  }

  void take_turn(Bot& bot) {
    if (bot.asked_at) return;
    // In the soak, one command in five is a dropped link and a new login, as a guest or as the same
    // character.
    if (workload_.name == "soak" && rng_.below(5) == 0) {
      connect(static_cast<std::size_t>(&bot - bots_.data()), rng_.below(2) == 0 ? "guest" : "connect");
    } else {
      give_command(bot);
    }
  }

  /// Each bot's moment in the interval, soonest first. They are random, so commands come in clumps, and
  /// players who are next to each other in the server's memory do not follow each other.
  std::vector<std::pair<Seconds, Bot*>> draw_turns() {
    constexpr int kMoments = 1'000'000;
    std::vector<std::pair<Seconds, Bot*>> turns;
    for (Bot& bot : bots_) turns.emplace_back(workload_.interval * rng_.below(kMoments) / kMoments, &bot);
    std::ranges::sort(turns);
    return turns;
  }

  /// All the commands that are due go out in one burst, whether or not the server is keeping up. Bursts make
  /// the floor cheaper, and make each reply wait for those ahead of it.
  void play(Seconds length) {
    const std::vector<std::pair<Seconds, Bot*>> turns = draw_turns();
    const Clock::time_point began = Clock::now();
    const auto time_of = [&](std::size_t turn) {
      const std::size_t round = turn / turns.size();
      return workload_.interval * static_cast<double>(round) + turns[turn % turns.size()].first;
    };
    for (std::size_t turn = 0; Clock::now() - began < length; listen()) {
      while (time_of(turn) <= std::min<Seconds>(Clock::now() - began, length)) {
        take_turn(*turns[turn++ % turns.size()].second);
        if (workload_.name == "soak" && turn % (turns.size() * 60) == 0)
          fmt::print("  after {} min: {} KB\n", turn / turns.size() / 60, memory_kb());
      }
    }
    wait_until_fewer_than(1, Seconds{1});
  }

  const Workload& workload_;
  std::string program_;
  TempFolder folder_;
  std::vector<Bot> bots_;
  std::optional<ServerProcess> server_;
  int poller_ = ::epoll_create1(0);
  world::Rng rng_;
  std::vector<double> waits_;
  int unanswered_ = 0;
  int dropped_ = 0;
  int port_ = 0;
};

}  // namespace
}  // namespace riffle::test

int main(int argc, char** argv) {
  using namespace riffle::test;
  const std::vector<std::string> args{argv + 1, argv + argc};
  prepare_for_many_sockets();
  fmt::print(
      "workload  players commands dropped  late   cpu_us median_ms   p99_ms   max_ms kb/player  login_s "
      "chores\n");
  std::optional<LoadFigures> floor;
  for (const Workload& workload : workloads()) {
    if (args.size() > 1 && std::ranges::count(args, workload.name) == 0) continue;
    const LoadFigures figures = Run{workload}.measure(Seconds{args.empty() ? 20 : std::stod(args[0])});
    if (workload.name == "floor") {
      floor = figures;
    } else if (floor && workload.players == kPlayersOnTheFloor) {
      fmt::print("{:<40}{:>9.2f}{:>10.2f}{:>9.2f}\n", "  times the floor", figures.cpu_us / floor->cpu_us,
                 figures.median_ms / floor->median_ms, figures.p99_ms / floor->p99_ms);
    }
    std::fflush(stdout);
  }
}
