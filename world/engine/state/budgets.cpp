#include "world/engine/state/budgets.hpp"

namespace riffle::world {
namespace {

constexpr int kBudgetsInATick = 20;
constexpr int kCostlyBudgetsInATick = 10;
constexpr int kBudgetsInALongStep = 5;
constexpr int kBudgetsInTheLongestStep = 40;
constexpr std::size_t kGreatAudience = 100;

}  // namespace

void charge(World& world, const Thing& player, Work work, std::uint64_t notices) {
  if (!is_online(player)) return;
  const Work budget = world.settings.work;
  visit_of(player).allowance.spend(work, world.now, budget);
  const bool is_costly =
      work > budget * 2 || notices > kGreatAudience || (work * 4 > budget && is_among_many_things(player));
  if (is_costly) world.costly_work.spend(work, world.now, budget * kCostlyBudgetsInATick);
}

Work work_left(const World& world, const Thing& player) {
  return visit_of(player).allowance.left(world.now, world.settings.work);
}

Tick next_chance(const World& world, const Thing& player) {
  return visit_of(player).allowance.clear_at(world.settings.work);
}

Tick next_reading(const World& world, const Thing& player) { return next_chance(world, player) + Ticks{-1}; }

Tick next_chance_of_costly(const World& world) {
  return world.costly_work.clear_at(world.settings.work * kCostlyBudgetsInATick);
}

namespace {

Ticks speech_cost(const World& world) {
  return {std::max<std::int64_t>(kTicksPerSecond / world.settings.speech_per_second, 1)};
}

}  // namespace

Tick next_chance_to_speak(const World& world, const Thing& player) {
  return {visit_of(player).speech_paid_until.count -
          (world.settings.speech_burst - 1) * speech_cost(world).count};
}

void charge_for_speech(const World& world, const Thing& player, std::string_view words) {
  constexpr std::ptrdiff_t kBytesInALine = 400;
  const std::int64_t lines = 1 + std::ssize(words) / kBytesInALine;
  Tick& paid_until = visit_of(player).speech_paid_until;
  paid_until = std::max(paid_until, world.now) + Ticks{speech_cost(world).count * lines};
}

bool is_among_many_things(const Thing& player) {
  constexpr std::size_t kMany = 300;
  const Occupancy& things = player.place().level->things;
  return player.contents().size() + things.count_around(player.place().spot) > kMany ||
         things.count_players_in(player.place().spot) > kGreatAudience;
}

bool has_great_audience(const World& world) { return world.online.size() > kGreatAudience; }

bool is_tick_spent(const World& world) {
  return world.tick_work.at == world.now && world.tick_work.spent >= world.settings.work * kBudgetsInATick;
}

void charge_tick(World& world, Work work) {
  if (world.tick_work.at != world.now) world.tick_work = {world.now};
  world.tick_work.spent = world.tick_work.spent + work;
}

bool is_step_long(const World& world) {
  return world.has_started && world.step_work.reading() >= world.settings.work * kBudgetsInALongStep;
}

bool is_too_long_for_one_step(const World& world, Work done) {
  return done >= world.settings.work * kBudgetsInTheLongestStep;
}

}  // namespace riffle::world
