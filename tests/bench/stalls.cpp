// bench_stalls [NAME...]: rude players, each against a server of their own, while a bystander types `score`.
// If SCALE is set, crowds and heaps are so many times the size, and the limits are raised to match.

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <functional>
#include "tests/bench/stage.hpp"
#include "tests/support/circle_worlds.hpp"
#include "tests/support/repeated.hpp"

namespace riffle::test {
namespace {

using Clock = std::chrono::steady_clock;

constexpr Seconds kLength{4};

std::size_t scaled(std::size_t usual) {
  const char* scale = std::getenv("SCALE");
  return scale != nullptr ? static_cast<std::size_t>(static_cast<double>(usual) * std::stod(scale)) : usual;
}

enum class World : std::uint8_t { shipped, imported };

/// A server, with a quiet room for the bystander and whatever else a case needs.
class Trial {
 public:
  Trial(std::string name, World world) : name_(std::move(name)) {
    if (world == World::imported) {
      for (const auto& [file, text] : arena_zones()) stage.write_zone(file.substr(0, file.find('.')), text);
    } else {
      stage.copy_shipped_zones();
      stage.write_zone("quiet", "[rooms.quiet]");
    }
  }

  /// In the imported world. The bystander waits in the porch, and a crowd goes on from there into the arena.
  Crowd open_arena(std::size_t crowd_size) {
    stage.start("--set limits.exempt=127.0.0.1");
    bystander_ = std::make_unique<Client>(stage.port());
    bystander_->send("create Bystander password1\nclass warrior\n");
    bystander_->until("The Porch");
    return {stage.port(), crowd_size, "guest\nclass warrior\nnorth", "The Arena"};
  }

  /// The bystander waits in the quiet room, and everyone after them begins at `start`.
  void open(const std::string& start, const std::string& flags = "--set limits.exempt=127.0.0.1") {
    stage.start(fmt::format("--set start={} --set home=town {}", start, flags));
    bystander_ = stage.enter("create Bystander password1");
    static_cast<void>(stage.ctl("grant bystander builder"));
    bystander_->send("goto quiet\n");
    bystander_->until("Quiet");
    bystander_->send("channel leave chat\n");
    bystander_->until("You leave");
  }

  /// Does `rudeness` again and again for a few seconds, and prints how the bystander and the server fared.
  void measure(const std::function<void()>& rudeness, const Crowd* crowd = nullptr) {
    std::vector<double> waits;
    const Seconds cpu_before = cpu_time_of(stage.process());
    const Clock::time_point began = Clock::now();
    std::jthread asker{[&](const std::stop_token& stop) {
      while (!stop.stop_requested()) {
        const Clock::time_point asked = Clock::now();
        bystander_->send("score\n");
        if (!bystander_->until("Heft:").ends_with("Heft:")) return;
        waits.push_back(Seconds{Clock::now() - asked}.count());
        // Any sooner, and it would wait for its own limit of four commands a tick.
        std::this_thread::sleep_for(std::chrono::milliseconds{15});
      }
    }};
    int rounds = 0;
    for (; Clock::now() - began < kLength; ++rounds) rudeness();
    asker = {};
    const double share = (cpu_time_of(stage.process()) - cpu_before) / (Clock::now() - began);
    fmt::print("{:<12}{:>8}{:>12.1f}{:>8.0f}{:>9.0f}{:>9}\n", name_, rounds, std::ranges::max(waits) * 1e3,
               share * 100, kilobytes_of(stage.process(), "VmHWM") / 1000,
               crowd != nullptr ? crowd->dropped() : 0);
    std::fflush(stdout);
  }

  Stage stage;

 private:
  std::string name_;
  std::unique_ptr<Client> bystander_;
};

/// Sends the lines, and reads until they have all been answered.
void run_through(Client& client, const std::string& lines) {
  client.send(lines + "\nspells\n");
  client.until("Mana: ");
}

void track_by_alias(Trial& trial) {
  trial.open("town");
  const Crowd crowd{trial.stage.port(), scaled(1000), "guest"};
  const auto rude = trial.stage.enter("guest");
  run_through(*rude, "alias t " + repeated("track $*;", 33));
  trial.measure(
      [&] {
        run_through(*rude, "t " + repeated("a b c d e f g h i j k l m n o p q r s t u v w x y z ", 78));
      },
      &crowd);
}

/// Rude is at the entrance of a maze of a million rooms, and has seen the first so many blocks of 512 of
/// them.
std::unique_ptr<Client> in_an_explored_maze(Trial& trial, int blocks) {
  trial.stage.write_zone("vast", "maze = { shape = 'square', size = [1000, 1000] }");
  trial.stage.start("--set start=vast");
  trial.stage.enter("create Rude password1").reset();
  trial.stage.stop();
  trial.stage.run_sql(fmt::format(
      "WITH RECURSIVE n(chunk) AS (SELECT 0 UNION ALL SELECT chunk + 1 FROM n WHERE chunk + 1 < {}) "
      "REPLACE INTO maps SELECT 0, 'vast', 1, chunk, deal, x'{}' FROM n, levels WHERE zone = 'vast'",
      blocks, repeated("ff", 64)));
  trial.open("town");
  return trial.stage.enter("connect Rude password1");
}

void travel_to_nowhere(Trial& trial) {
  const auto rude = in_an_explored_maze(trial, 1954);
  trial.measure([&] { run_through(*rude, "travel zzz"); });
}

void explore_from_afar(Trial& trial) {
  const auto rude = in_an_explored_maze(trial, 1952);
  trial.measure([&] {
    rude->send("explore\n");
    rude->until("Exits:");
    run_through(*rude, "stop");
  });
}

void track_afar(Trial& trial) {
  trial.stage.write_zone("vast",
                         "kind = 'grid'\nmaze = { shape = 'square', size = [1000, 1000], track = true "
                         "}\nmonsters.yak.hostile = false\n"
                         "spawn = [{ monster = 'yak', where = 'far' }]");
  trial.open("vast");
  const Crowd gang{trial.stage.port(), 31, "guest\ntrack yak"};
  trial.measure([] { std::this_thread::sleep_for(std::chrono::seconds{10}); }, &gang);
}

/// Not rude one by one, but all in one room and at once.
void cheer_together(Trial& trial) {
  trial.open("town");
  Crowd crowd{trial.stage.port(), scaled(1000), "guest"};
  trial.measure([&] { crowd.time_until_all_read("You say", [&] { crowd.send_all("say Hurrah\n"); }); },
                &crowd);
}

/// All in one imported room give that command at once, and each reads `answer`.
void act_together(Trial& trial, const std::string& line, const std::string& answer) {
  Crowd crowd = trial.open_arena(scaled(1000));
  trial.measure([&] { crowd.time_until_all_read(answer, [&] { crowd.send_all(line + "\n"); }); }, &crowd);
}

/// What is said on a channel reads alike to all, so each waits for the answer to a second command.
void gossip_together(Trial& trial) { act_together(trial, "gossip Hurrah\nscore", "Heft:"); }

void fight_together(Trial& trial) {
  const Crowd crowd = trial.open_arena(scaled(1000));
  trial.measure(
      [&] {
        crowd.send_all("kill dummy\n");
        std::this_thread::sleep_for(std::chrono::seconds{6});
      },
      &crowd);
}

void lead_followers(Trial& trial) {
  trial.open("town");
  const auto leader = trial.stage.enter("create Leader password1");
  Crowd crowd{trial.stage.port(), scaled(1000), "create NAME password1\nfollow leader", "You now follow"};
  trial.measure(
      [&] {
        for (const char* side : {"north", "south"})
          crowd.time_until_all_read("Exits:", [&] { run_through(*leader, side); });
      },
      &crowd);
}

/// To name the leader is to search the room, so the followers join in parties, which wait in the next one.
void lead_procession(Trial& trial) {
  constexpr std::size_t kParty = 250;
  trial.open("town");
  const auto leader = trial.stage.enter("create Leader password1");
  std::deque<Crowd> parties;
  const auto walk = [&](const std::string& side) {
    parties.back().time_until_all_read("Exits:", [&] { run_through(*leader, side); });
  };
  while (parties.size() * kParty < scaled(10'000)) {
    if (!parties.empty()) run_through(*leader, "recall");
    parties.emplace_back(trial.stage.port(), kParty,
                         fmt::format("create {}NAME password1\nfollow leader", bot_name(parties.size())),
                         "You now follow");
    walk("north");
  }
  trial.measure(
      [&] {
        for (const char* side : {"south", "north"}) walk(side);
      },
      &parties.back());
}

void chat_by_alias(Trial& trial) {
  trial.stage.write_zone("maze", "maze = { shape = 'square', size = [100, 100] }");
  trial.open("'maze:*'");
  const Crowd crowd{trial.stage.port(), std::min<std::size_t>(scaled(5000), 14'000), "guest"};
  const auto rude = trial.stage.enter("guest");
  run_through(*rude, "alias c " + repeated("chat $*;", 10));
  trial.measure([&] { run_through(*rude, "c " + repeated("spam ", 800)); }, &crowd);
}

void get_and_drop_all(Trial& trial) {
  const std::size_t items = scaled(1000);
  trial.stage.write_zone(
      "heap",
      fmt::format("items.torch.heft = 0\nspawn = [{{ item = 'torch', count = {} }}]\n[rooms.a]", items));
  trial.open("heap", fmt::format("--set limits.exempt=127.0.0.1 --set limits.items_in_place={}", items));
  const Crowd crowd{trial.stage.port(), 100, "guest"};
  const auto rude = trial.stage.enter("create Rude password1");
  trial.measure([&] { run_through(*rude, "get all\ndrop all"); }, &crowd);
}

/// As many guests as one address may have, each in a room of its own with a heap.
void gang_up(Trial& trial) {
  constexpr int kGang = 31;
  trial.stage.write_zone("heap",
                         "private = true\nback = 'town'\nitems.torch.heft = 0\nspawn = [{ item = 'torch', "
                         "count = 1000 }]\n[rooms.a]");
  trial.open("heap");
  std::vector<std::unique_ptr<Client>> gang(kGang);
  for (auto& member : gang) member = trial.stage.enter("guest");
  trial.measure([&] {
    for (const auto& member : gang) member->send("get all\ndrop all\n");
    for (const auto& member : gang) member->until("You drop");
  });
}

void flood_keys(Trial& trial) {
  trial.open("caves");
  const auto rude = trial.stage.enter("guest");
  rude->send("keys raw\n");
  rude->until("Health:");
  trial.measure([&] {
    rude->offer(repeated("?:a\x7f\x7f", scaled(200)));
    rude->until("never", std::chrono::milliseconds{0});
    std::this_thread::sleep_for(std::chrono::milliseconds{10});
  });
}

void come_and_go(Trial& trial, const std::string& lines) {
  trial.open("town", "");
  trial.measure([&] {
    Client rude{trial.stage.port()};
    run_through(rude, lines);
  });
  fmt::print(
      "{}",
      trial.stage.ctl("status | grep -E '^(players|instances)' | paste -sd' ' | sed 's/^/  then /'").output);
}

void die_and_leave(Trial& trial) {
  trial.stage.write_zone(
      "pit", "private = true\nback = 'town'\nrooms.a.effects = [{ give_gold = 1, damage = 1000 }]");
  trial.open("pit");
  {
    const Crowd dead{trial.stage.port(), scaled(7000), "create NAME password1\nquit", "Goodbye"};
  }
  const auto rude = trial.stage.enter("guest");
  trial.measure([&] { run_through(*rude, "look"); });
}

/// Each zone is the most that its limits allow.
void reload_and_reset(Trial& trial, const std::string& zone) {
  trial.open("town", std::getenv("SCALE") == nullptr
                         ? ""
                         : fmt::format("--set limits.spawns_in_zone={} --set limits.spawns_in_place={}",
                                       scaled(50'000), scaled(1000)));
  const auto order = [&](const std::string& line) {
    if (const Ran ran = trial.stage.ctl(line); ran.status != 0) throw std::runtime_error(ran.output);
  };
  trial.measure([&] {
    trial.stage.write_zone("full", zone);
    order("reload");
    order("reset full");
    trial.stage.write_zone("full", "[rooms.empty]");
    order("reload");
  });
}

void enter_a_vast_maze(Trial& trial) {
  trial.stage.write_zone("door", "rooms.a.exits.in = 'vast'");
  trial.stage.write_zone(
      "vast",
      "kind = 'grid'\nprivate = true\nback = 'door'\nmaze = { shape = 'square', size = [1000, 1000] }");
  trial.open("door");
  const auto rude = trial.stage.enter("guest");
  trial.measure([&] { run_through(*rude, "in\nup"); });
}

struct Case {
  std::string name;
  std::function<void(Trial&)> play;
  World world = World::shipped;
};

const std::vector<Case>& cases() {
  static const std::vector<Case> all{
      {"track", track_by_alias},
      {"trackers", track_afar},
      {"travel", travel_to_nowhere},
      {"explore", explore_from_afar},
      {"followers", lead_followers},
      {"procession", lead_procession},
      {"cheer", cheer_together},
      {"gossip", gossip_together, World::imported},
      {"social", [](Trial& trial) { act_together(trial, "nod", "You nod"); }, World::imported},
      {"flee", [](Trial& trial) { act_together(trial, "flee", "You flee"); }, World::imported},
      {"fight", fight_together, World::imported},
      {"chat", chat_by_alias},
      {"heap", get_and_drop_all},
      {"gang", gang_up},
      {"keys", flood_keys},
      {"instances", [](Trial& trial) { come_and_go(trial, "guest\nsouth\ncaves"); }},
      {"guests", [](Trial& trial) { come_and_go(trial, "guest"); }},
      {"corpses", die_and_leave},
      {"monsters",
       [](Trial& trial) {
         reload_and_reset(
             trial,
             fmt::format(
                 "kind = 'grid'\nmaze = {{ shape = 'square', size = [{}, 250] }}\nmonsters.orc = {{}}\n"
                 "spawn = [{}]",
                 scaled(250), repeated("{ monster = 'orc', count = 5000 },", scaled(10))));
       }},
      {"litter",
       [](Trial& trial) {
         reload_and_reset(
             trial,
             fmt::format("kind = 'grid'\nmaze = {{ shape = 'square', size = [{}, 250] }}\nitems.pea = {{}}\n"
                         "spawn = [{}]",
                         scaled(250), repeated("{ item = 'pea', count = 5000 },", scaled(10))));
       }},
      {"bags",
       [](Trial& trial) {
         reload_and_reset(trial,
                          fmt::format("items.pea = {{}}\nitems.bag = {{ capacity = 200, contains = [{}] }}\n"
                                      "spawn = [{{ item = 'bag', count = {} }}]\n[rooms.a]",
                                      repeated("'pea',", 199), scaled(250)));
       }},
      {"vast", enter_a_vast_maze}};
  return all;
}

}  // namespace

}  // namespace riffle::test

int main(int argc, char** argv) {
  using namespace riffle::test;
  const std::vector<std::string> wanted{argv + 1, argv + argc};
  prepare_for_many_sockets();
  fmt::print("case          rounds  slowest_ms   cpu_%  peak_mb  dropped\n");
  for (const auto& [name, play, world] : cases()) {
    if (!wanted.empty() && std::ranges::count(wanted, name) == 0) continue;
    try {
      Trial trial{name, world};
      play(trial);
    } catch (const std::runtime_error& error) {
      fmt::print("{:<12}failed: {}\n", name, error.what());
    }
  }
}
