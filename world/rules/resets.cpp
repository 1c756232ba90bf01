#include "world/rules/resets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "world/base/words.hpp"
#include "world/rules/carrying.hpp"
#include "world/rules/effects.hpp"
#include "world/rules/moving.hpp"
#include "world/rules/spawning.hpp"
#include "world/sight/paths.hpp"
#include "world/sight/sight.hpp"
#include "world/state/stats.hpp"
#include "world/view/room_view.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr Ticks kWarningTime = seconds(5);
/// A maze up to this size is dealt in about a millisecond, which is not worth another thread.
constexpr std::int64_t kCellsDealtInline = 2500;

bool is_quick_to_deal(const ZoneDef& zone) { return !zone.maze || zone.maze->cells() <= kCellsDealtInline; }

/// The same place in another layout, by its name.
std::optional<Spot> same_spot(const Layout& before, const Layout& after, Spot spot) {
  return &before.zone() == &after.zone() ? spot : after.find(before.name_of(spot));
}

void replace_layout(World& world, Level& level, std::shared_ptr<const Layout> layout) {
  const std::shared_ptr<const Layout> before = level.layout;
  const bool keeps_spots = &before->zone() == &layout->zone() && layout->grid() == nullptr;
  std::vector<std::pair<Thing*, std::optional<Spot>>> standing;
  for (Thing* thing : keeps_spots ? std::vector<Thing*>{} : level.things.all()) {
    standing.emplace_back(thing, same_spot(*before, *layout, thing->place.spot));
    level.things.remove(*thing);
  }
  for (const auto& [door, state] : std::exchange(level.doors, {})) {
    if (const auto spot = same_spot(*before, *layout, door.spot)) level.doors[{*spot, door.exit}] = state;
  }
  level.layout = std::move(layout);
  level.things.fit(*level.layout);
  SaveSerial unsaved;
  for (const auto& [spot, serial] : keeps_spots ? decltype(level.unsaved_places){} : level.unsaved_places)
    unsaved = std::max(unsaved, serial);
  if (unsaved != SaveSerial{}) level.unsaved_places = {{level.layout->entrance(), unsaved}};

  for (const auto& [thing, spot] : standing) {
    thing->place = nearest_open({&level, spot.value_or(level.layout->entrance())});
    level.things.add(*thing);
    world.ledger.mark_unsaved(thing->place, unsaved);
    if (spot != thing->place.spot) world.ledger.note_position(*thing);
    if (!spot)
      tell(world, *thing,
           {"The place where you stood is no more. You are taken somewhere safe.", Color::yellow});
  }
  world.outbox.discarded.push_back(before);
}

void wipe_maps(World& world, Level& level) {
  level.deal = level.deal.next();
  world.ledger.removals.forgotten_maps.push_back({std::nullopt, level.key});
  for (Thing* player : level.players) {
    if (seat_of(*player).client.topics.room || seat_of(*player).client.topics.grid)
      send(world, *player, MapStale{level.key.zone});
  }
}

/// Sets back what a reset does not replace, and clears away what it places anew.
void tidy(World& world, Level& level, bool redealt) {
  std::set<std::string_view> moved;
  for (const SpawnDef& spawn : level.zone->spawns) {
    if (level.zone->show || (redealt && spawn.where == Placement::nook && !spawn.at)) moved.insert(spawn.id);
  }
  const std::string spawned_by_effect = effect_origin(level);
  for (Thing* thing : level.things.all()) {
    if (thing->is_player() || thing->claim) continue;
    if (thing->origin == spawned_by_effect || moved.contains(thing->origin)) {
      dissolve(world, *thing);
      continue;
    }
    const bool locks = thing->item && thing->item->capacity > 0 && thing->item->key_item;
    const bool heals =
        thing->monster && !in_fight(world, *thing) && thing->creature->health < max_health(*thing);
    if (!heals && thing->spent_effects.empty() && !thing->known && thing->locked == locks) continue;
    if (heals) thing->creature->health = max_health(*thing);
    thing->spent_effects.clear();
    thing->known = false;
    thing->locked = locks;
    world.ledger.note(*thing);
  }
  level.doors.clear();
  level.spent_effects.clear();
  level.slain = level.rescued = 0;
  // A door is not shut on whoever stands in it.
  for (const Thing* thing : level.grid() != nullptr && !level.grid()->legend.empty()
                                ? level.things.all()
                                : std::vector<Thing*>{}) {
    if (level.is_shut(thing->place.spot)) level.doors[{thing->place.spot, {}}] = DoorState::open;
  }
}

void set_off_reset_effects(World& world, Level& level) {
  const Occasion reset{.on = Trigger::reset};
  const auto answers = [](const Effects& effects) {
    return std::ranges::count(effects, Trigger::reset, &EffectDef::on) > 0;
  };
  const ZoneDef& zone = *level.zone;
  set_off(world, level, reset);
  const bool has_places =
      (zone.maze && answers(zone.maze->room.effects)) ||
      std::ranges::any_of(zone.rooms, answers, &RoomDef::effects) ||
      std::ranges::any_of(zone.legend, [&](const auto& entry) { return answers(entry.second.effects); });
  for (const Spot spot : has_places ? level.layout->open_spots() : std::span<const Spot>{})
    set_off(world, Place{&level, spot}, reset);
  for (Thing* thing : level.things.all()) set_off(world, *thing, reset);
}

void restock(World& world, Level& level, bool redealt) {
  ++world.resets;
  tidy(world, level, redealt);
  Rng rng{derive(derive(level.seed, level.key.zone), level.zone->maze ? 0 : level.resets)};
  top_up(world, level, rng);
  world.ledger.note(level);
  level.next_reset.reset();
  book_reset(world, level);
}

void install(World& world, Level& level, const PendingDeal& deal, std::shared_ptr<const Layout> layout) {
  const bool reshaped = layout && layout->shape_hash() != level.layout->shape_hash();
  const bool redealt = deal.is_reset && level.zone->maze;
  const bool edited = level.zone != deal.zone;
  level.zone = deal.zone;
  level.seed = deal.seed;
  if (layout) replace_layout(world, level, std::move(layout));
  if (reshaped || redealt) wipe_maps(world, level);
  if (edited) restock_edited(world, level);
  if (deal.is_reset) restock(world, level, redealt);
  for (Thing* player : level.players) {
    remember_surroundings(world, *player);
    if (redealt || reshaped) {
      tell(world, *player,
           {redealt ? "With a sound like shuffled cards, the walls change around you."
                    : "The world shifts around you.",
            Color::bright_magenta});
      show_surroundings(world, *player, true);
    }
    seat_of(*player).view_changed = true;
    touch(world, *player);
  }
  if (deal.is_reset) set_off_reset_effects(world, level);
  if (deal.asker.console || deal.asker.player != ThingId{}) {
    world.ledger.make_urgent();
    answer(world, deal.asker, true,
           {redealt ? fmt::format("Reset {}, and dealt it with seed {}.", level.key.zone, level.seed.value)
                    : fmt::format("Reset {}.", level.key.zone)});
  }
}

void begin_deal(World& world, Level& level, const PendingDeal& deal) {
  if (!deal.zone->maze && deal.zone == level.zone) return install(world, level, deal, nullptr);
  if (is_quick_to_deal(*deal.zone)) return install(world, level, deal, lay_out(deal.zone, deal.seed));
  const Ticket ticket = world.last_ticket = world.last_ticket.next();
  world.deals[ticket] = deal;
  world.outbox.deal_requests.push_back({ticket, deal.zone, deal.seed});
}

bool has_timer(const ZoneDef& zone) { return zone.reset.every && zone.reset.when != ResetWhen::never; }

}  // namespace

Level& add_level(World& world, const LevelKey& key, Seed seed) {
  Level& level = *(world.levels[key] = std::make_unique<Level>());
  level.key = key;
  level.zone = world.atlas->zone(key.zone);
  level.seed = seed;
  level.layout = lay_out(level.zone, seed);
  level.things.fit(*level.layout);
  const Seed streams = derive(derive(derive(world.seed, key.zone), key.instance.value),
                              static_cast<std::uint64_t>(world.now.count));
  level.luck = Rng{derive(streams, "luck")};
  level.whims = Rng{derive(streams, "whims")};
  return level;
}

Level& open_level(World& world, const LevelKey& key) {
  Level& level = add_level(
      world, key, key.instance == InstanceId{} ? world.seed : derive(world.seed, key.instance.value));
  // Unlike any earlier level of this name, so that nobody's old map of one passes for a map of this.
  level.deal = {
      static_cast<std::uint32_t>(world.last_thing.value + static_cast<std::uint64_t>(world.now.count) + 1)};
  restock(world, level, false);
  set_off_reset_effects(world, level);
  return level;
}

void reset_level(World& world, Level& level, std::optional<Seed> seed, const Asker& asker) {
  // Short enough to be typed again after `--seed`.
  constexpr std::uint64_t kSeeds = 1'000'000'000'000;
  const Seed next{derive(level.seed, ++level.resets).value % kSeeds};
  world.agenda.cancel(level.reset_timer);
  begin_deal(world, level, {level.key, world.atlas->zone(level.key.zone), seed.value_or(next), true, asker});
}

void refit_level(World& world, Level& level) {
  begin_deal(world, level, {level.key, world.atlas->zone(level.key.zone), level.seed, false});
}

void restock_edited(World& world, Level& level) {
  remove_orphans(world, level);
  // An adventure that is under way does not get its dead back.
  if (level.key.instance == InstanceId{}) top_up(world, level, level.whims);
  if (level.next_reset &&
      (!has_timer(*level.zone) || *level.next_reset > world.now + *level.zone->reset.every))
    level.next_reset.reset();
  book_reset(world, level);
  if (level.is_awake()) wake_monsters(world, level);
  world.ledger.note(level);
}

void finish_deal(World& world, const Dealt& dealt) {
  auto entry = world.deals.extract(dealt.ticket);
  if (!entry) return;
  PendingDeal& deal = entry.mapped();
  Level* level = world.level(deal.level);
  if (level == nullptr)
    return answer(world, deal.asker, false, {"That zone was closed while it was being dealt."});
  // A reload or a reset may have overtaken this deal.
  const auto current = world.atlas->zone(deal.level.zone);
  if (!deal.is_reset && level->zone == current) return;
  if (deal.zone != current) {
    deal.zone = current;
    return begin_deal(world, *level, deal);
  }
  install(world, *level, deal, dealt.layout ? dealt.layout : lay_out(deal.zone, deal.seed));
}

void book_reset(World& world, Level& level) {
  world.agenda.cancel(level.reset_timer);
  if (!has_timer(*level.zone)) return level.next_reset.reset();
  if (!level.next_reset) level.next_reset = world.now + *level.zone->reset.every;
  if (level.zone->maze && level.zone->reset.when == ResetWhen::always) {
    const Tick warning{level.next_reset->count -
                       std::min(kWarningTime.count, level.zone->reset.every->count / 2)};
    world.agenda.book(level.reset_timer, std::max(warning, world.now),
                      {Task::Kind::warn_of_reset, nullptr, &level});
  } else {
    world.agenda.book(level.reset_timer, std::max(*level.next_reset, world.now),
                      {Task::Kind::reset, nullptr, &level});
  }
}

void warn_of_reset(World& world, Level& level) {
  for (Thing* player : level.players)
    tell(world, *player, {"The walls tremble. This maze is about to be dealt anew.", Color::bright_magenta});
  world.agenda.book(level.reset_timer, std::max(level.next_reset.value_or(world.now), world.now),
                    {Task::Kind::reset, nullptr, &level});
}

void run_timed_reset(World& world, Level& level) {
  const bool occupied = !level.players.empty() || !level.watchers.empty();
  if (!occupied || level.zone->reset.when != ResetWhen::empty) reset_level(world, level);
}

void run_overdue_reset(World& world, Level& level) {
  const bool is_dealing =
      std::ranges::any_of(world.deals, [&](const auto& deal) { return deal.second.level == level.key; });
  if (level.next_reset && !level.reset_timer && !is_dealing && world.level(level.key) == &level)
    book_reset(world, level);
}

}  // namespace riffle::world
