#pragma once

#include <optional>

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// Otherwise it is dealt on another thread.
bool is_quick_to_deal(const ZoneDef& zone);

/// With nothing in it.
Level& add_level(World& world, const LevelKey& key, std::shared_ptr<const Layout> layout);
Seed first_seed_of(const World& world, InstanceId instance);
/// Adds a level and gives it its first reset. With no layout, it is dealt on the spot.
Level& open_level(World& world, const LevelKey& key, std::shared_ptr<const Layout> layout = nullptr);

Seed seed_of_depth(const Dungeon& dungeon);
/// The same, for the first level of a run.
Level& open_dungeon(World& world, const LevelKey& key, Dungeon dungeon);
/// Deals and stocks a run's level for its new depth. It must hold nothing but players.
void deal_next_level(World& world, Level& level);
/// As `redeal_level`, for a maze that is small enough not to wait.
void redeal_at_once(World& world, Level& level, Seed seed);

/// Resets at once, or for a big maze once it has been dealt. `asker` is answered when it is in place.
void reset_level(World& world, Level& level, std::optional<Seed> seed = {}, const Asker& asker = {});
/// Deals its maze anew, and leaves its monsters, its things and its timer as they are.
void redeal_level(World& world, Level& level, std::optional<Seed> seed = {});
bool is_being_dealt(const World& world, const Level& level);
void run_timed_reset(World& world, Level& level);
/// Gives the level its zone's new definition, and keeps its deal and its state.
void refit_level(World& world, Level& level);
/// Brings the spawns of a level whose zone has been edited into line with it.
void restock_edited(World& world, Level& level);
/// What was dealt for a request. A replay has to deal it again.
std::shared_ptr<const Layout> layout_from(const Dealt& dealt, const std::shared_ptr<const ZoneDef>& zone,
                                          Seed seed);
void finish_deal(World& world, const Dealt& dealt);

}  // namespace riffle::world
