#include "world/rulesets/standard/runs/run_door.hpp"

#include "world/engine/rules/growth.hpp"
#include "world/engine/rules/lives.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/stats.hpp"
#include "world/language/wording.hpp"
#include "world/rulesets/standard/runs/daily.hpp"
#include "world/rulesets/standard/runs/run_scores.hpp"

namespace riffle::world::standard {
namespace {

bool has_been_in(const Dungeon& dungeon, const Thing& player) {
  return std::ranges::count(dungeon.runners, player.character->id, &Runner::id) > 0;
}

/// Two of one household who go in together have seen nothing beforehand.
bool sets_out_with_a_housemate(const Level& level, const Thing& player) {
  return std::ranges::any_of(level.players, [&](const Thing* other) {
    const Boxed<Run>& run = record_of(*other).run;
    return run && !run->has_begun && !run->marks.has_seen_deal &&
           visit_of(*other).address == visit_of(player).address;
  });
}

/// The one that they played last, or else the first.
const ClassDef* default_class(const World& world, const Thing& player, const ZoneDef& zone) {
  const std::vector<std::string>& classes = zone.run->classes;
  if (classes.empty()) return nullptr;
  const auto last = std::ranges::find(classes, record_of(player).run_records.at(zone.id).class_id);
  return find_in(world.defs->rules.classes, last != classes.end() ? *last : classes.front());
}

void lend_fresh_life(World& world, Thing& player, Run run) {
  static_cast<BorrowedLife&>(run) = put_life_away(world, player);
  CharacterRecord& record = world.ledger.edit_record(player);
  static_cast<Achievements&>(record) = {.life = {.first_turn = player.character->journey->turns}};
  RunRecord& of_zone = record.run_records[run.zone];
  of_zone.last_daily = std::max(of_zone.last_daily, run.day);
  record.run = Boxed{std::move(run)};

  Body& body = world.ledger.edit_body(player);
  body = {.base_health = body.base_health, .leader = body.leader};
  body.health = max_health(player);
  body.mana = max_mana(player);
}

void begin_run(World& world, Thing& player, Level& level) {
  const Dungeon& dungeon = *level.state->dungeon;
  const ZoneDef& zone = *level.zone;
  Run run{.zone = zone.id, .instance = level.key.instance, .day = dungeon.day, .depth = dungeon.depth};
  // Only a builder gets in so late, or twice.
  run.marks.is_aided = dungeon.depth > 1 || has_been_in(dungeon, player);
  run.marks.is_aided |= record_of(player).is_unseen || record_of(player).is_unharmed;
  if (dungeon.day) {
    run.is_scored = dungeon.day == world.today && !has_tried_today(world, player, zone.id);
    run.marks.has_seen_deal =
        note_sight_of_deal(world, player, zone.id) && !sets_out_with_a_housemate(level, player);
  }

  if (level.is_closed) run.is_scored = false;

  Dungeon& edited = *world.ledger.edit(level).dungeon;
  edited.marks.has_seen_deal |= !run.is_scored || run.marks.has_seen_deal;
  edited.marks.is_aided |= run.marks.is_aided;
  if (!has_been_in(dungeon, player)) edited.runners.push_back({player.character->id, player.character->name});

  lend_fresh_life(world, player, std::move(run));
  if (const ClassDef* class_def = default_class(world, player, zone)) begin_run_as(world, player, *class_def);
  world.emit(RunBegan{player.id});
}

}  // namespace

void leave_run_for(World& world, Thing& player, Place to) {
  const Boxed<Run>& held = record_of(player).run;
  if (!held || !to) return;
  if (!held->is_over && to.level->key == LevelKey{held->instance, held->zone} && to.level->zone->run) return;
  conclude_run(world, player,
               player.place() ? worded<"scores.ending.walked_away", "walked away">()
                              : worded<"scores.ending.never_came_back", "never came back">());

  CharacterRecord& record = world.ledger.edit_record(player);
  Run run = std::move(*record.run);
  record.run.reset();
  record.run_records[run.zone].class_id = record.class_id;
  give_life_back(world, player, std::move(run));
}

void enter_run_here(World& world, Thing& player) {
  Level& level = *player.place().level;
  if (!level.zone->run || !level.state->dungeon) return;
  if (!record_of(player).run) return begin_run(world, player, level);

  // Their group may have gone deeper while they were away.
  const Dungeon& dungeon = *level.state->dungeon;
  if (record_of(player).run->depth != dungeon.depth)
    world.ledger.edit_record(player).run->depth = dungeon.depth;
  if (dungeon.day == world.today) note_sight_of_deal(world, player, level.key.zone);
}

bool is_open_to(const World& world, const Level& level, const Thing& player, bool wants_daily) {
  const std::optional<Dungeon>& dungeon = level.state->dungeon;
  return dungeon && dungeon->depth == 1 && !has_been_in(*dungeon, player) &&
         dungeon->day == (wants_daily ? std::optional{world.today} : std::nullopt);
}

void mark_as_aided(World& world, Thing& player) {
  Level& level = *player.place().level;
  if (!record_of(player).run || !level.state->dungeon) return;
  world.ledger.edit_record(player).run->marks.is_aided = true;
  world.ledger.edit(level).dungeon->marks.is_aided = true;
}

}  // namespace riffle::world::standard
