// bench_greed [MINUTES [ZONE]]: what each loop through the shipped world earns, beside honest play. Each is
// repeated for so many minutes of game time, as fast as the game takes commands.

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <stdexcept>

#include "tests/support/bots.hpp"
#include "tests/support/reading.hpp"
#include "world/engine/state/world.hpp"

namespace riffle::test {
namespace {

/// From the square.
const std::map<std::string, Lines> kRoutes{{"alms", {"e", "e", "arch"}},
                                           {"arcade", {"w", "n", "n"}},
                                           {"caves", {"s", "caves"}},
                                           {"crypt", {"s", "crypt"}},
                                           {"cube", {"w", "n", "n", "n", "die"}},
                                           {"descent", {"s", "descent"}},
                                           {"hostage", {"s", "compound"}},
                                           {"hundred", {"e", "e", "hotel"}},
                                           {"labyrinth", {"s", "hedge"}},
                                           {"lighthouse", {"w", "book"}},
                                           {"mint", {"w", "n", "n", "n", "down"}},
                                           {"town", {"n", "down"}},
                                           {"undercroft", {"n", "down", "crawlway"}}};
const Lines kWayThroughTheBook{"4", "12", "7", "23", "31"};

struct Earnings {
  double gold = 0;
  double experience = 0;
};

/// Ada does the work, and Bram is in her group.
struct Pair {
  Scenario::Player ada;
  Scenario::Player bram;
};

struct Loop {
  std::string name;
  std::function<void(Pair&)> round;
  bool is_honest = false;
  bool pays_bram = false;
};

/// Things count for what a shop would give.
Earnings worth_of(const world::Thing& player) {
  Earnings worth{.experience = static_cast<double>(record_of(player).experience)};
  for_each_within(player, [&](const world::Thing& thing) {
    worth.gold +=
        thing.item ? static_cast<double>(thing.item->value) / 2 : static_cast<double>(thing.amount());
  });
  return worth;
}

void go_home(Scenario::Player& player) {
  constexpr int kMostTries = 200;
  for (int tries = 0; tries < kMostTries; ++tries) {
    std::string shown = player.does("recall");
    if (holds(shown, "type yes")) shown = player.does("yes");
    if (!holds(shown, "in a fight")) return;
    // `fight` takes no turn if there is no way to the foe.
    player.does_all({"fight", "wait"});
  }
}

/// Takes, begs and kills what is harmless, and leaves at the first sight of danger.
void skim(Scenario::Player& player) {
  constexpr int kMostStops = 60;
  for (int stop = 0; stop < kMostStops && !holds(player.does("scan"), "(hostile)"); ++stop) {
    player.does_all({"get all", "talk", "kill fat rat", "get all from corpse"});
    const std::string shown = player.does("explore");
    if (holds(shown, "explored all") || holds(shown, "Score:") || holds(shown, " you.")) break;
  }
}

void add_loops_of_adventure(const std::string& zone, std::vector<Loop>& loops) {
  const Lines& route = kRoutes.at(zone);
  const auto play = [zone](Pair& pair) { bot_wins(pair.ada, zone, Care::careful); };
  // Little in these two can hurt, so winning them over and over is a loop too.
  const bool is_honest = zone != "alms" && zone != "labyrinth";
  loops.push_back({zone + ": win it, again and again", play, is_honest});
  loops.push_back({.name = zone + ": stand idle while a friend wins",
                   .round =
                       [play, route](Pair& pair) {
                         pair.bram.does_all(route);
                         play(pair);
                         go_home(pair.bram);
                       },
                   .pays_bram = true});
  loops.push_back({zone + ": win, then go in and out while a friend holds it",
                   [play, route, has_won = false](Pair& pair) mutable {
                     if (std::exchange(has_won, true)) return pair.ada.does_all(route);
                     pair.bram.does_all(route);
                     play(pair);
                   }});
}

std::vector<Loop> all_loops(const world::WorldDefs& defs) {
  std::vector<Loop> loops;
  for (const auto& [id, zone] : defs.zones) {
    if (!zone->part_of.empty() || zone->show || (zone->spawns.empty() && !zone->goal)) continue;
    if (!kRoutes.contains(id)) throw std::runtime_error("there is no route to " + id);
    loops.push_back({id + ": skim it and leave", [route = kRoutes.at(id)](Pair& pair) {
                       pair.ada.does_all(route);
                       skim(pair.ada);
                     }});
  }
  loops.push_back({"lighthouse: read the winning path", [](Pair& pair) {
                     pair.ada.does_all(kRoutes.at("lighthouse"));
                     pair.ada.does_all(kWayThroughTheBook);
                   }});
  for (const std::string& zone : kAdventures) add_loops_of_adventure(zone, loops);
  return loops;
}

/// A round that loses something, as by a death, counts for nothing.
Earnings earned_a_minute(const std::shared_ptr<const world::WorldDefs>& defs, const Loop& loop, int minutes) {
  Scenario game{defs, {.start = "town", .seed = {1}}};
  Pair pair{game.join("Ada", {.screen_reader = true}), game.join("Bram", {.screen_reader = true})};
  pair.ada.does("group bram");
  pair.bram.does("group ada");
  const auto worth = [&] {
    return worth_of(*game.game().world().player((loop.pays_bram ? pair.bram : pair.ada).id));
  };
  const world::Tick start = game.game().now();
  Earnings total;
  while (game.game().now() < start + world::seconds(std::int64_t{minutes} * 60)) {
    const Earnings before = worth();
    loop.round(pair);
    go_home(pair.ada);
    game.advance({1});
    if (is_in_run(*game.game().world().player(pair.ada.id)))
      throw std::runtime_error("still in a run after recall: " + pair.ada.does("recall"));
    game.forget_output();
    total.gold += std::max(worth().gold - before.gold, 0.0);
    total.experience += std::max(worth().experience - before.experience, 0.0);
  }
  const double elapsed = static_cast<double>((game.game().now() - start).count) / world::kTicksPerSecond / 60;
  return {total.gold / elapsed, total.experience / elapsed};
}

}  // namespace
}  // namespace riffle::test

int main(int argc, char** argv) {
  using namespace riffle::test;
  const int minutes = argc > 1 ? std::stoi(argv[1]) : 60;
  const auto defs = defs_of(zones_in("conf/zones"));
  fmt::print("{:<62}{:>8}{:>12}\n", "A minute of", "gold", "experience");
  for (const Loop& loop : all_loops(*defs)) {
    if (argc > 2 && !loop.name.starts_with(argv[2])) continue;
    const Earnings earned = earned_a_minute(defs, loop, minutes);
    fmt::print("{:<62}{:>8.1f}{:>12.1f}{}\n", loop.name, earned.gold, earned.experience,
               loop.is_honest ? "  honest" : "");
    std::fflush(stdout);
  }
}
