#include "tests/support/rudeness.hpp"

#include <fmt/format.h>

#include <algorithm>
#include "tests/support/repeated.hpp"
#include "tests/support/scenario.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/world.hpp"
#include "world/play/commands/command_set.hpp"

namespace riffle::test {
namespace {

using Stopwatch = std::chrono::steady_clock;

/// "a", "b", ... "ba", "bb".
std::string letters_for(int number) {
  const std::string last(1, static_cast<char>('a' + number % 26));
  return number < 26 ? last : letters_for(number / 26) + last;
}

Lines awkward_words() {
  std::string all_different;
  for (int number = 0; all_different.size() < 4000; ++number) all_different += letters_for(number) + " ";
  return {"",
          "all",
          "zzz",
          "gem",
          "all.gem",
          "all in bag",
          "all from bag",
          "999 gems",
          "fan",
          "closer",
          repeated("g ", 23) + "z",
          repeated("gem in ", 11) + "bag",
          repeated("gem with ", 11) + "z",
          repeated("gem ", 24),
          "g gr gre grea great gree green ge gem o of",
          repeated("g", 60),
          repeated("h", 100),
          repeated("x", 4000),
          all_different};
}

std::string things_for(int size, std::string_view spot) {
  std::string zone =
      "monsters.rat = { hostile = false, hp = 1000000, damage = 0, behavior = 'wander' }\n"
      "monsters.trader.shop = { sells = ['bag'], buys = ['all'] }\n"
      "items.bag = { capacity = 1000000, heft = 0 }\n";
  std::string spawns = fmt::format(
      "{{ monster = 'trader', at = '{0}' }}, {{ item = 'bag', at = '{0}' }}, "
      "{{ monster = 'rat', at = '{0}', count = {1} }}",
      spot, size / 10);
  for (int number = 0; number < size; ++number) {
    zone += fmt::format("items.gem{0} = {{ name = 'a great green gem of {0}', heft = 0, value = 2 }}\n",
                        letters_for(number));
    spawns += fmt::format(", {{ item = 'gem{}', at = '{}' }}", letters_for(number), spot);
  }
  return fmt::format("{}spawn = [{}]\n", zone, spawns);
}

class Arena {
 public:
  Arena(std::string name, const std::string& zone, int size, const world::ClientTraits& client)
      : name_(std::move(name)),
        game_(Zones{{"arena.toml", zone}}, {.start = "arena", .items_in_place = 2 * size + 2}),
        rude_(game_.join("Rude", client)),
        client_(client) {
    for (int number = 0; number < size; ++number)
      game_.join("Fan" + letters_for(number), number % 50 == 0 ? client : world::ClientTraits{});
    home_ = body().place();
    for (const world::Thing* thing : home_.level->things.at(home_.spot)) {
      if (thing->item) wares_.push_back(thing->item.kind().def);
    }
    restock();
  }

  Offense try_line(const std::string& line) {
    Offense offense{name_, line};
    const auto measure = [&](const auto& deed) {
      const world::WorkMeter meter;
      const Stopwatch::time_point began = Stopwatch::now();
      deed();
      offense.time = std::max<std::chrono::duration<double>>(offense.time, Stopwatch::now() - began);
      offense.work = std::max(offense.work, meter.reading());
    };
    world::Game& game = game_.game();
    measure([&] {
      game.apply(game.without_secrets(world::Typed{rude_.id, line}).value_or(world::Typed{rude_.id, line}));
    });
    constexpr int kTicksWatched = 3;
    for (int tick = 0; tick < kTicksWatched && !game.is_idle(rude_.id); ++tick)
      measure([&] { game.advance_to(game.now() + world::Ticks{1}); });
    restock();
    return offense;
  }

 private:
  world::Thing& body() { return *game_.game().world().player(rude_.id); }

  /// Puts everything back by hand, which is far quicker than playing it back.
  void restock() {
    world::World& state = game_.game().world();
    game_.apply(world::LinkLost{rude_.id});
    game_.join("Rude", client_);
    visit_of(body()).allowance = {};
    visit_of(body()).speech_paid_until = world::kLongAgo;
    body().creature->fight = {};
    body().creature->timing.ready_at = state.now;
    relocate(state, body(), home_);

    const auto lying = [&] {
      return only(home_.level->things.at(home_.spot),
                  [](const world::Thing& thing) { return !thing.creature; });
    };
    if (lying().size() != wares_.size() || body().contents().size() != wares_.size()) {
      for (world::Thing* thing : lying()) destroy(state, *thing);
      for (world::Thing* thing : std::vector{body().contents()}) destroy(state, *thing);
      for (const auto& ware : wares_) {
        relocate(state, make_item(state, ware), home_);
        relocate(state, make_item(state, ware), &body());
      }
    }
    game_.advance({1});
    game_.game().committed(game_.game().take_changes().serial);
    game_.forget_output();
  }

  std::string name_;
  Scenario game_;
  Scenario::Player rude_;
  world::ClientTraits client_;
  world::Place home_;
  std::vector<std::shared_ptr<const world::ItemDef>> wares_;
};

}  // namespace

std::vector<Offense> search_for_offenses(int size) {
  constexpr world::ClientTraits kPage{
      .window = {500, 200}, .map_panel = true, .topics = {true, true, true, true, true, true}};
  const auto side = static_cast<std::size_t>(size / 5);
  const std::string field = repeated(repeated(".", side) + "\n", side);
  const std::string middle = fmt::format("x{0}y{0}", side / 2);
  const std::string hall =
      things_for(size, "hall") +
      "clock = 'turns'\nrooms.hall.exits.north = 'yard'\nrooms.yard.exits.south = 'hall'";
  const std::string grid =
      things_for(size, middle) + fmt::format("entrance = '{}'\nmap = '''\n{}'''", middle, field);

  std::vector<Offense> offenses;
  const world::CommandSet commands{{}};
  const auto search = [&](Arena arena) {
    for (const world::Command& command : commands.all()) {
      if (command.role != world::Role::player) continue;
      for (const std::string& words : awkward_words())
        offenses.push_back(arena.try_line(command.name + " " + words));
    }
    for (const std::string& words : awkward_words()) offenses.push_back(arena.try_line(words));
    offenses.push_back(arena.try_line("north"));
  };
  search({"a hall", hall, size, {}});
  search({"a lit field, on the page", grid, size, kPage});
  std::ranges::stable_sort(offenses, std::greater{}, &Offense::work);
  return offenses;
}

}  // namespace riffle::test
