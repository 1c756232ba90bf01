#include "world/engine/rules/resets.hpp"

#include <algorithm>
#include <utility>

#include "world/base/work.hpp"
#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/lost_property.hpp"
#include "world/engine/rules/mechanics.hpp"
#include "world/engine/rules/passes.hpp"
#include "world/engine/rules/stocking.hpp"
#include "world/engine/rules/tidying.hpp"
#include "world/engine/rules/timers.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/budgets.hpp"
#include "world/engine/state/maps.hpp"
#include "world/engine/state/places.hpp"
#include "world/engine/state/time_of_day.hpp"

namespace riffle::world {
namespace {

/// A maze up to this size is dealt in about a millisecond, which is not worth another thread.
constexpr std::int64_t kCellsDealtInline = 2500;
constexpr std::size_t kCellsLaidOutInline = 25'000;

/// The same place in another layout, by its name.
std::optional<Spot> same_spot(const Layout& before, const Layout& after, Spot spot) {
  if (is_made(spot)) return after.grid() == nullptr ? std::optional{spot} : std::nullopt;
  if (&before.zone() == &after.zone() || have_same_spots(before, after)) return spot;
  return after.find(before.name_of(spot));
}

/// What lies in a room that an edit removes is moved to the entrance. That will not do for what was safe in
/// the room, or if there is no entrance.
void rescue_from_lost_rooms(World& world, Level& level, const Layout& after) {
  const bool has_entrance = after.zone().has_places();
  const auto needs_rescue = [&](const Thing& thing) {
    const Place place = thing.place();
    const bool was_safe = is_made(place.spot) || keeps_items(place);
    return !thing.is_player() && (was_safe || !has_entrance) && !same_spot(*level.layout, after, place.spot);
  };
  for (Thing* thing : level.things.all_with_kept_that(needs_rescue)) {
    const Place place = thing->place();
    if (!thing->gone) send_after_master(world, *thing);
    if (!thing->gone && thing->place() == place) return_to_owners(world, *thing);
    if (!thing->gone && thing->place() == place && !thing->is_kept()) destroy(world, *thing);
  }
}

/// The things that `after` has no place for under the number of their spot, and the players.
std::vector<Thing*> stragglers(const World& world, const Level& level, const Layout& after) {
  const Layout& before = *level.layout;
  const bool are_both_rooms = before.grid() == nullptr && after.grid() == nullptr;
  if (!are_both_rooms && !have_same_spots(before, after)) return level.things.all_with_kept();
  // Finding a room by its name takes long, so that is done once for each.
  std::vector<bool> is_found(are_both_rooms ? before.spot_count() : 0);
  const auto keeps_its_spot = [&](Spot spot) {
    if (!are_both_rooms) return is_footing(after, spot);
    if (is_made(spot) || is_found[spot.value]) return true;
    is_found[spot.value] = same_spot(before, after, spot) == spot;
    return static_cast<bool>(is_found[spot.value]);
  };
  return only(unsorted_things_of(world, level),
              [&](const Thing& thing) { return thing.is_player() || !keeps_its_spot(thing.place().spot); });
}

void replace_layout(World& world, Level& level, const std::shared_ptr<const Layout>& dealt,
                    bool is_prepared) {
  if (!level.places) index_places(world, level);
  const std::shared_ptr<const Layout> before = level.layout;
  const std::shared_ptr<const Layout> after = with_made_rooms(level, altered(dealt, level.state->walls));
  if (&before->zone() != &after->zone()) rescue_from_lost_rooms(world, level, *after);
  world.outbox.discarded.push_back(before);
  level.dealt = dealt;
  LevelState& state = world.ledger.edit(level);
  for (const auto& [door, door_state] : std::exchange(state.doors, {})) {
    if (const auto spot = same_spot(*before, *after, door.spot)) state.doors[{*spot, door.exit}] = door_state;
  }
  const bool keeps_spots = &before->zone() == &after->zone() && after->grid() == nullptr;
  if (keeps_spots) {
    level.layout = after;
    return;
  }
  const auto spot_for = [&](const Thing& thing) {
    const std::optional<Spot> spot = same_spot(*before, *after, thing.place().spot);
    if (!spot && thing.is_player() && after->zone().has_places()) world.emit(Displaced{thing.id});
    return nearest_footing(*after, spot.value_or(after->entrance()));
  };
  move_to_layout(world, level, after,
                 is_prepared ? stragglers(world, level, *after) : level.things.all_with_kept(), spot_for);
}

void forget_progress(World& world, Level& level) {
  LevelState& state = world.ledger.edit(level);
  state.spent_effects.clear();
  state.slain = state.rescued = 0;
  state.shares.clear();
  state.carried_out = 0;
}

/// A door is not shut on whoever stands in it.
void set_doors_back(World& world, Level& level) {
  LevelState& state = world.ledger.edit(level);
  state.doors.clear();
  if (level.grid() == nullptr || level.grid()->legend.empty()) return;
  const auto is_in_a_door = [&](const Thing& thing) { return level.is_shut(thing.place().spot); };
  for (const Thing* thing : level.things.all_that(is_in_a_door))
    state.doors[{thing->place().spot, {}}] = DoorState::open;
}

void restock(World& world, Level& level, const PendingDeal& deal, bool redealt) {
  ++world.resets;
  if (!mechanics_of(level).resets_by_itself(*level.zone)) {
    if (!deal.is_prepared) Tidying{*level.zone, redealt}.tidy_all(world, level);
    forget_progress(world, level);
    set_doors_back(world, level);
  }
  const Rng rng{
      derive(derive(level.state->seed, level.key.zone), level.zone->maze ? 0 : level.state->resets)};
  top_up(world, level, rng);
  world.ledger.edit(level).next_reset.reset();
  book_reset(world, level);
}

/// Unlike that of any earlier level of its name, so that nobody's old map of one passes for a map of this.
DealNumber first_deal_number(const World& world) {
  return {
      static_cast<std::uint32_t>(world.last_thing.value + static_cast<std::uint64_t>(world.now.count) + 1)};
}

void stock_for_the_first_time(World& world, Level& level) {
  // All that scripts deal into a level of a run follows from its seed too.
  if (level.state->dungeon) {
    level.combat_rng = Rng{derive(level.state->seed, "luck")};
    level.ai_rng = Rng{derive(level.state->seed, "whims")};
  }
  if (has_spawns_with_hours(*level.zone)) world.ledger.edit(level).hour_kept = hours_passed(world);
  restock(world, level, {}, false);
  emit_when_stocked(world, level, LevelReset{.level = &level, .is_first = true});
}

void take_up_edited_spawns(World& world, Level& level) {
  // An adventure that is under way does not get its dead back.
  if (level.key.instance == InstanceId{} || level.stocking) top_up(world, level);
  book_reset(world, level);
  if (level.is_awake()) wake_monsters(world, level);
}

void install(World& world, Level& level, const PendingDeal& deal, std::shared_ptr<const Layout> layout) {
  const bool restores_walls =
      deal.is_reset && !level.state->walls.empty() && !mechanics_of(level).resets_by_itself(*deal.zone);
  if (restores_walls) world.ledger.edit(level).walls.clear();
  if (restores_walls && !layout) layout = level.dealt;
  const LevelChanged change{.level = &level,
                            .is_redealt = deal.is_reset && level.zone->maze,
                            .is_reshaped = layout && layout->shape_hash() != level.layout->shape_hash(),
                            .is_edited = level.zone != deal.zone};
  level.zone = deal.zone;
  world.ledger.edit(level).seed = deal.seed;
  if (layout) replace_layout(world, level, layout, deal.is_prepared);
  if (change.is_reshaped || change.is_redealt) {
    forget_all_maps(world, level);
    forget_texts_of_maze(world, level);
  }
  if (change.is_edited && !deal.is_prepared) remove_orphans(world, level);
  if (change.is_edited) take_up_edited_spawns(world, level);
  if (deal.is_reset && deal.restocks) restock(world, level, deal, change.is_redealt);
  if (!deal.restocks) set_doors_back(world, level);

  world.emit(change);
  if (deal.is_reset && deal.restocks) emit_when_stocked(world, level, LevelReset{&level});
  if (deal.asker.console || deal.asker.player != ThingId{})
    emit_when_stocked(world, level, ResetFinished{&level, deal.asker});
}

Seed next_seed_of(World& world, Level& level) {
  // Short enough to be typed again after `--seed`.
  constexpr std::uint64_t kSeeds = 1'000'000'000'000;
  const std::uint64_t resets = ++world.ledger.edit(level).resets;
  return {derive(level.state->seed, resets).value % kSeeds};
}

void begin_deal(World& world, Level& level, const PendingDeal& deal) {
  // Where one order concerns a thousand instances, most of them take the slow way, one at a time.
  if (!is_step_long(world) && !needs_passes(world, level)) {
    if (!deal.zone->maze && deal.zone == level.zone) return install(world, level, deal, nullptr);
    if (is_quick_to_deal(*deal.zone)) return install(world, level, deal, lay_out(deal.zone, deal.seed));
  }
  const Ticket ticket = world.last_ticket = world.last_ticket.next();
  world.deals[ticket] = deal;
  world.outbox.deal_requests.push_back({ticket, deal.zone, deal.seed});
}

/// Does over many ticks what `install` would do to each thing, while the old walls still stand. So a restart
/// finds the level as it was before the deal, with some of its things tidied.
void prepare_for_deal(World& world, Level& level, const PendingDeal& deal, const Dealt& dealt) {
  std::optional<SpawnQuota> quota;
  if (deal.zone != level.zone) quota.emplace(*deal.zone);
  std::optional<Tidying> tidying;
  if (deal.is_reset && deal.restocks && !mechanics_of(level).resets_by_itself(*deal.zone)) {
    tidying.emplace(*deal.zone, level.zone->maze.has_value());
    world.ledger.edit(level).is_half_stocked = true;
  }
  auto prepare = [&world, &level, zone = deal.zone, after = dealt.layout, quota,
                  tidying](Thing& thing) mutable {
    if (thing.place().level != &level || zone != world.defs->zone(zone->id)) return;
    if (quota && !quota->admits(thing, level)) return dissolve(world, thing);
    if (tidying) tidying->tidy(world, thing);
    if (!thing.gone) step_clear_of_new_walls(world, thing, *after);
  };
  const auto finish = [&world, dealt] {
    world.deals.at(dealt.ticket).is_prepared = true;
    finish_deal(world, dealt);
  };
  add_pass(world, level, {.visit = prepare, .finish = finish});
}

}  // namespace

bool is_quick_to_deal(const ZoneDef& zone) {
  return zone.maze ? zone.maze->cells() <= kCellsDealtInline : cells_in(zone) <= kCellsLaidOutInline;
}

Level& add_level(World& world, const LevelKey& key, std::shared_ptr<const Layout> layout) {
  Level& level = *(world.levels[key] = std::make_unique<Level>());
  level.key = key;
  level.defs = &world.defs;
  level.zone = world.defs->zone(key.zone);
  level.is_closed = is_closed(*world.defs, *level.zone);
  level.layout = level.dealt = std::move(layout);
  index_places(world, level);
  level.things.fit(*level.layout);
  const Seed streams = derive(derive(derive(world.seed, key.zone), key.instance.value),
                              static_cast<std::uint64_t>(world.now.count));
  level.combat_rng = Rng{derive(streams, "luck")};
  level.ai_rng = Rng{derive(streams, "whims")};
  return level;
}

Seed first_seed_of(const World& world, InstanceId instance) {
  return instance == InstanceId{} ? world.seed : derive(world.seed, instance.value);
}

Level& open_level(World& world, const LevelKey& key, std::shared_ptr<const Layout> layout) {
  const Seed seed = first_seed_of(world, key.instance);
  Level& level =
      add_level(world, key, layout ? std::move(layout) : lay_out(world.defs->zone(key.zone), seed));
  world.ledger.edit(level) = {.seed = seed, .deal = first_deal_number(world)};
  stock_for_the_first_time(world, level);
  return level;
}

Seed seed_of_depth(const Dungeon& dungeon) {
  return derive(dungeon.seed, static_cast<std::uint64_t>(dungeon.depth));
}

Level& open_dungeon(World& world, const LevelKey& key, Dungeon dungeon) {
  const Seed seed = seed_of_depth(dungeon);
  Level& level = add_level(world, key, lay_out(world.defs->zone(key.zone), seed));
  world.ledger.edit(level) = {.seed = seed, .deal = first_deal_number(world), .dungeon = std::move(dungeon)};
  stock_for_the_first_time(world, level);
  return level;
}

void deal_next_level(World& world, Level& level) {
  const Seed seed = seed_of_depth(*level.state->dungeon);
  LevelState& state = world.ledger.edit(level);
  state.seed = seed;
  state.walls.clear();
  std::erase_if(state.script_states, [](const auto& script_state) { return !script_state.first.empty(); });
  world.outbox.discarded.push_back(level.layout);
  level.dealt = lay_out(level.zone, seed);
  // Where the players stood must have no bearing on where things are dealt.
  move_to_layout(world, level, level.dealt, level.things.all_with_kept(),
                 [&](const Thing&) { return level.dealt->entrance(); });
  forget_all_maps(world, level);
  stock_for_the_first_time(world, level);
}

void redeal_at_once(World& world, Level& level, Seed seed) {
  install(world, level, {.level = level.key, .zone = level.zone, .seed = seed, .restocks = false},
          lay_out(level.zone, seed));
}

void reset_level(World& world, Level& level, std::optional<Seed> seed, const Asker& asker) {
  const Seed next = next_seed_of(world, level);
  world.agenda.cancel(level.reset_timer);
  begin_deal(world, level, {level.key, world.defs->zone(level.key.zone), seed.value_or(next), true, asker});
}

void redeal_level(World& world, Level& level, std::optional<Seed> seed) {
  const Seed next = next_seed_of(world, level);
  begin_deal(world, level,
             {.level = level.key,
              .zone = world.defs->zone(level.key.zone),
              .seed = seed.value_or(next),
              .restocks = false});
}

bool is_being_dealt(const World& world, const Level& level) {
  count_work(cost::kLookup, world.deals.size());
  return std::ranges::any_of(world.deals, [&](const auto& deal) { return deal.second.level == level.key; });
}

void run_timed_reset(World& world, Level& level) {
  if (!level.is_seen() || level.zone->reset.when != ResetWhen::empty) reset_level(world, level);
}

void refit_level(World& world, Level& level) {
  begin_deal(world, level, {level.key, world.defs->zone(level.key.zone), level.state->seed, false});
}

void restock_edited(World& world, Level& level) {
  remove_orphans(world, level);
  take_up_edited_spawns(world, level);
}

std::shared_ptr<const Layout> layout_from(const Dealt& dealt, const std::shared_ptr<const ZoneDef>& zone,
                                          Seed seed) {
  const UncountedWork done_by_another_thread;
  return dealt.layout ? dealt.layout : lay_out(zone, seed);
}

void finish_deal(World& world, const Dealt& dealt) {
  auto entry = world.deals.extract(dealt.ticket);
  if (!entry) return;
  PendingDeal& deal = entry.mapped();
  Level* level = world.level(deal.level);
  if (level == nullptr || level->is_closing) return world.emit(ResetFinished{nullptr, deal.asker});
  // A reload or a reset may have overtaken this deal.
  const auto current = world.defs->zone(deal.level.zone);
  if (!deal.is_reset && level->zone == current) return;
  if (deal.zone != current) {
    deal.zone = current;
    deal.is_prepared = false;
    return begin_deal(world, *level, deal);
  }
  const std::shared_ptr<const Layout> layout = layout_from(dealt, deal.zone, deal.seed);
  if (deal.is_prepared || !needs_passes(world, *level)) return install(world, *level, deal, layout);
  prepare_for_deal(world, *level, deal, {dealt.ticket, layout});
  world.deals.insert(std::move(entry));
}

}  // namespace riffle::world
