// bench_limits [NAME...]: a job that fills each limit, at its usual size and at ten times that. If nothing
// grows faster than its job, time and memory grow tenfold too.

#include <fmt/format.h>
#include <malloc.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include "tests/support/repeated.hpp"
#include "tests/support/scenario.hpp"

namespace riffle::test {
namespace {

/// So that no job is put off or cut short.
constexpr world::Work kBoundless{1'000'000'000'000};

/// Sets a game up, and returns the job to do in it.
using Job = std::function<void()>;
using SetUp = std::function<Job(std::optional<Scenario>&, int size)>;

Job read_a_long_line(std::optional<Scenario>& game, int bytes) {
  auto ada = game.emplace(fixture_zones(), world::GameSettings{.start = "village:forge", .work = kBoundless})
                 .join("Ada");
  std::string words;
  for (int number = 0; std::ssize(words) < bytes; ++number) words += fmt::format("w{} ", number);
  return [=]() mutable {
    for (const char* verb :
         {"", "get ", "give ", "use ", "look ", "open ", "track ", "travel ", "buy ", "say "})
      ada.does(verb + words);
  };
}

Job fill_the_queue(std::optional<Scenario>& game, int lines) {
  auto ada =
      game.emplace(fixture_zones(),
                   world::GameSettings{.start = "village", .queued_commands = lines, .work = kBoundless})
          .join("Ada");
  return [=]() mutable {
    for (int line = 1; line < lines; ++line) ada.types("wait");
    ada.does("wait");
  };
}

Job get_and_drop_a_heap(std::optional<Scenario>& game, int items) {
  const Zones zones{
      {"a.toml",
       fmt::format("items.pea.heft = 0\nspawn = [{{ item = 'pea', count = {} }}]\n[rooms.a]", items)}};
  auto ada =
      game.emplace(zones, world::GameSettings{.items_in_place = items, .work = kBoundless}).join("Ada");
  return [=]() mutable { ada.does_all({"get all", "drop all"}); };
}

Job nest_bags(std::optional<Scenario>& game, int depth) {
  const Zones zones{
      {"a.toml",
       fmt::format(
           "items.bag = {{ heft = 0, capacity = 9 }}\nspawn = [{{ item = 'bag', count = {} }}]\n[rooms.a]",
           depth)}};
  auto ada =
      game.emplace(zones, world::GameSettings{.container_depth = depth, .work = kBoundless}).join("Ada");
  ada.does("get bag");
  return [=]() mutable {
    for (int bag = 1; bag < depth; ++bag) ada.does_all({"get bag", "put 1.bag in 2.bag"});
  };
}

Job come_and_go(Scenario& game, int players, const Lines& lines, world::Origin origin = {}) {
  return [&game, players, lines, origin] {
    for (int number = 0; number < players; ++number) {
      game.join(fmt::format("P{}", number), {}, origin).does_all(lines);
      game.forget_output();
    }
  };
}

Job open_instances(std::optional<Scenario>& game, int count) {
  const Zones zones{{"a.toml", "private = true\n[rooms.a]"}};
  return come_and_go(
      game.emplace(zones, world::GameSettings{.instances = count, .instances_per_address = count}), count, {},
      {1});
}

Job leave_corpses(std::optional<Scenario>& game, int count) {
  const Zones zones{
      {"a.toml", "[rooms.a]"},
      {"b.toml", "maze = { shape = 'square', size = [30, 30] }\neffects = [{ give_gold = 1, damage = 99 }]"}};
  return come_and_go(
      game.emplace(zones, world::GameSettings{.start = "b:*", .home = "a", .corpses_per_address = count}),
      count, {"quit"}, {1});
}

Job leave_guests(std::optional<Scenario>& game, int count) {
  game.emplace(Zones{{"a.toml", "maze = { shape = 'square', size = [30, 30] }"}},
               world::GameSettings{.start = "a:*", .lingering_guests_per_address = count});
  return [&game, count] {
    for (int number = 0; number < 2 * count; ++number)
      game->apply(world::LinkLost{game->join(fmt::format("Guest{}", number), {}, {1}).id});
  };
}

Job connect_players(std::optional<Scenario>& game, int count) {
  game.emplace(Zones{{"a.toml", "maze = { shape = 'square', size = [1000, 1000] }"}},
               world::GameSettings{.start = "a:*"});
  return come_and_go(*game, count, {"look"});
}

Job set_off_effects(std::optional<Scenario>& game, int count) {
  const Zones zones{{"a.toml", fmt::format("rooms.a.effects = [{}]",
                                           repeated("{ command = 'pull', give_gold = 1 },", count))}};
  auto ada = game.emplace(zones, world::GameSettings{.chain_effects = count, .work = kBoundless}).join("Ada");
  return [=]() mutable { ada.does("pull"); };
}

Job reload_with(std::optional<Scenario>& game, const std::string& zone) {
  game.emplace(Zones{{"a.toml", "[rooms.a]"}}, world::GameSettings{.work = kBoundless});
  return [&game, zone] {
    const world::LoadedZones loaded = world::load_zones(
        {{"a.toml", "[rooms.a]"}, {"b.toml", zone}}, {.file_bytes = zone.size() + 9, .cells = 100'000'000});
    if (!loaded.ok()) throw std::runtime_error(to_string(loaded.diagnostics.front()));
    game->apply(world::Reloaded{loaded.defs});
  };
}

Job spawn_in_a_zone(std::optional<Scenario>& game, int count) {
  return reload_with(
      game,
      fmt::format("kind = 'grid'\nmaze = {{ shape = 'square', size = [{}, 250] }}\nmonsters.orc = {{}}\n"
                  "spawn = [{}]",
                  count / 200, repeated("{ monster = 'orc', count = 50000 },", count / 50'000)));
}

Job spawn_in_a_place(std::optional<Scenario>& game, int count) {
  return reload_with(
      game, fmt::format("items.pea = {{}}\nspawn = [{{ item = 'pea', count = {} }}]\n[rooms.a]", count));
}

Job deal_cells(std::optional<Scenario>& game, int cells) {
  return reload_with(game, fmt::format("maze = {{ shape = 'square', size = [{}, 1000] }}", cells / 1000));
}

Job read_a_zone_file(std::optional<Scenario>& game, int bytes) {
  std::string zone;
  for (int room = 0; std::ssize(zone) < bytes; ++room)
    zone += fmt::format("[rooms.r{}]\ndescription = '{}'\n", room, repeated("word ", 200));
  return reload_with(game, zone);
}

struct Limit {
  std::string name;
  int usual = 0;
  SetUp set_up;
};

/// `container_depth` cannot be set above 100.
std::vector<Limit> limits() {
  return {{"line_bytes", 4096, read_a_long_line},
          {"queued_commands", 100, fill_the_queue},
          {"items_in_place", 1000, get_and_drop_a_heap},
          {"container_depth", 10, nest_bags},
          {"instances", 2000, open_instances},
          {"corpses_per_address", 16, leave_corpses},
          {"lingering_guests_per_address", 8, leave_guests},
          {"connections", 15'000, connect_players},
          {"chain_effects", 2000, set_off_effects},
          {"spawns_in_zone", 50'000, spawn_in_a_zone},
          {"spawns_in_place", 1000, spawn_in_a_place},
          {"zone_cells", 1'000'000, deal_cells},
          {"zone_file_bytes", 16 << 20, read_a_zone_file}};
}

struct Usage {
  double milliseconds = 0;
  double kilobytes = 0;  ///< That the job leaves allocated.
};

double allocated_kilobytes() {
  const struct mallinfo2 heap = ::mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / 1000;
}

/// The best of three.
Usage usage_of(const Limit& limit, int size) {
  std::vector<Usage> runs;
  while (runs.size() < 3) {
    std::optional<Scenario> game;
    const Job job = limit.set_up(game, size);
    const double before = allocated_kilobytes();
    const auto began = std::chrono::steady_clock::now();
    job();
    runs.push_back(
        {std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - began}.count(),
         allocated_kilobytes() - before});
  }
  return std::ranges::min(runs, {}, &Usage::milliseconds);
}

}  // namespace

}  // namespace riffle::test

int main(int argc, char** argv) {
  using namespace riffle::test;
  const Lines wanted{argv + 1, argv + argc};
  fmt::print("limit                            usual        ms  tenfold        kb  tenfold\n");
  for (const Limit& limit : limits()) {
    if (!wanted.empty() && std::ranges::count(wanted, limit.name) == 0) continue;
    const Usage usual = usage_of(limit, limit.usual);
    const Usage tenfold = usage_of(limit, 10 * limit.usual);
    fmt::print("{:<29}{:>9}{:>10.2f}{:>8.1f}x{:>10.0f}{:>8.1f}x\n", limit.name, limit.usual,
               usual.milliseconds, tenfold.milliseconds / usual.milliseconds, usual.kilobytes,
               tenfold.kilobytes / usual.kilobytes);
    std::fflush(stdout);
  }
}
