#pragma once

#include <variant>

#include "world/state/world.hpp"

// Making, moving and destroying things. These keep the lists and the ledger right, and apply no rule of the
// game.

namespace riffle::world {

/// `Place{}` is nowhere, which is where a player who is away stays.
using Destination = std::variant<Place, Thing*>;

/// The one function that moves a thing. What a player receives becomes theirs, with all that is in it.
void relocate(World& world, Thing& thing, Destination to);
/// With all that is in it.
void destroy(World& world, Thing& thing);

// Each of these is nowhere until it is relocated.
Thing& make_item(World& world, std::shared_ptr<const ItemDef> def);
Thing& make_gold(World& world, Gold amount);
Thing& make_corpse(World& world, std::string label);
Thing& make_monster(World& world, std::shared_ptr<const MonsterDef> def, Rng& rng);
Thing& make_player(World& world, CharacterId id, std::string name, bool guest);

void claim(World& world, Thing& thing, Claim by);
inline Claim claim_of(const Thing& player) { return {player.character->id, player.character->guest}; }

/// Has `thing`, which lies in a place, swept away after `lifetime`.
void expire_after(World& world, Thing& thing, Ticks lifetime);
/// Has `creature` act at `at`, unless it is to act sooner.
void rouse(World& world, Thing& creature, Tick at);

/// What `player` remembers of this deal of `level`.
MapMemory& memory_of(Thing& player, const Level& level);
void forget_map(World& world, Thing& player, const Level& level);

}  // namespace riffle::world
