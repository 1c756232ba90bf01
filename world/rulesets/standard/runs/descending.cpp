#include "world/rulesets/standard/runs/descending.hpp"

#include <algorithm>

#include "world/engine/rules/moving.hpp"
#include "world/engine/rules/resets.hpp"
#include "world/engine/state/holding.hpp"

namespace riffle::world::standard {
namespace {

constexpr int kLastWarning = 10;

/// Each comes a third sooner than the one before, down to a quarter of the first.
int turns_between_shuffles(const RunDef& run, int shuffles) {
  int turns = run.shuffle;
  for (; shuffles > 0 && turns > run.shuffle / 4; --shuffles) turns = turns * 2 / 3;
  return std::max({turns, run.shuffle / 4, 1});
}

/// The clock goes by whoever has taken the most turns, so company neither hurries it nor slows it.
bool count_towards_shuffle(Dungeon& dungeon, CharacterId player) {
  const auto runner = std::ranges::find(dungeon.runners, player, &Runner::id);
  if (runner == dungeon.runners.end()) return false;
  const int most = std::ranges::max(dungeon.runners, {}, &Runner::turns).turns;
  return ++runner->turns > most;
}

void shuffle(World& world, Level& level) {
  Dungeon& dungeon = *world.ledger.edit(level).dungeon;
  dungeon.turns_to_shuffle = turns_between_shuffles(*level.zone->run, ++dungeon.shuffles);
  redeal_at_once(world, level, derive(seed_of_depth(dungeon), static_cast<std::uint64_t>(dungeon.shuffles)));
}

}  // namespace

void descend(World& world, Level& level, const Thing* first) {
  for (Thing* thing : level.things.all_with_kept()) {
    if (!thing->is_player()) destroy(world, *thing);
  }
  Dungeon& dungeon = *world.ledger.edit(level).dungeon;
  ++dungeon.depth;
  dungeon.shuffles = 0;
  for (Runner& runner : dungeon.runners) runner.turns = 0;
  dungeon.turns_to_shuffle = level.zone->run->shuffle;
  deal_next_level(world, level);
  for (Thing* player : std::vector{level.players}) {
    world.ledger.edit_record(*player).run->depth = level.state->dungeon->depth;
    player->creature->fight = {};
    world.emit(Descended{player->id, id_of(first)});
    move(world, *player, {&level, level.layout->entrance()}, Travel::descent);
  }
}

void count_turn_in_run(World& world, Thing& player) {
  Level& level = *player.place().level;
  if (!record_of(player).run->has_begun) world.ledger.edit_record(player).run->has_begun = true;
  const int interval = level.zone->run->shuffle;
  if (interval == 0) return;
  Dungeon& dungeon = *world.ledger.edit(level).dungeon;
  if (!count_towards_shuffle(dungeon, player.character->id)) return;

  const int left = --dungeon.turns_to_shuffle;
  if (left <= 0) return shuffle(world, level);
  if (left == kLastWarning || left == interval / 5) world.emit(ShuffleIsNear{&level, left});
}

void delay_shuffle(World& world, Level& level, int turns) {
  constexpr int kLongest = 1'000'000;
  int& left = world.ledger.edit(level).dungeon->turns_to_shuffle;
  const int before = std::exchange(left, std::clamp(left + turns, std::min(left, kLastWarning), kLongest));
  if (left == kLastWarning && before > left) world.emit(ShuffleIsNear{&level, left});
}

}  // namespace riffle::world::standard
