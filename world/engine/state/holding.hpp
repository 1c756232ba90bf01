#pragma once

#include "world/engine/state/world.hpp"

// Making, moving and destroying things. These keep the lists and the ledger right, and apply no rule of the
// game.

namespace riffle::world {

/// The one function that moves a thing. What a player receives becomes theirs, with all that is in it.
/// It throws if there is a barrier in the way, so ask `barrier_between` where there can be one.
void relocate(World& world, Thing& thing, Destination to);
/// Only for the code that puts things on the right side of the barriers, or back where their rows have them.
void relocate_through_barriers(World& world, Thing& thing, Destination to);
/// Has a thing fade once it is outside `zone`.
void confine_to(World& world, Thing& thing, const std::string& zone);
/// Puts a player's corpse where only they will see it. Any time that it had stands.
void keep_for_owner(World& world, Thing& corpse, Place place);

/// The purse that waits for a player who has a borrowed life.
Gold& edit_gold_outside(World& world, Thing& player);
/// Adds to what else waits for them.
void stash(World& world, Thing& thing, Thing& player);
/// Puts all that a player carries where no rule can find it. What is worn stays marked so.
void stash_belongings(World& world, Thing& player);
/// The opposite.
void unstash_belongings(World& world, Thing& player);
/// Whether it is in a player's stash, or in a bag that is.
bool is_stashed(const Thing& thing);

/// With all that is in it.
void destroy(World& world, Thing& thing);
/// Makes things of a player's packed inventory. It has to come before anything looks at what one who is away
/// carries.
void unpack(World& world, Thing& player);
ThingState state_of(const PackedThing& thing, CharacterId owner);

/// Frees a thing and all that is in it, and leaves their rows where they are.
void unload(World& world, Thing& thing);
/// Gives a level another layout. `spot_for` says where in that each of `movers` is to be. They have to be all
/// of its things, unless the others' spots mean the same in both layouts.
void move_to_layout(World& world, Level& level, std::shared_ptr<const Layout> layout,
                    const std::vector<Thing*>& movers, const std::function<Spot(Thing&)>& spot_for);

// Each of these is nowhere until it is relocated.
Thing& make_item(World& world, const std::shared_ptr<const ItemDef>& def);
Thing& make_item(World& world, ItemKind& kind);
Thing& make_gold(World& world, Gold amount);
Thing& make_corpse(World& world, std::string label);
/// Only for `open_vault`. It stays nowhere.
Thing& make_vault(World& world, const std::string& address, CharacterId opener);
Thing& make_monster(World& world, std::shared_ptr<const MonsterDef> def, Rng& rng);
Thing& make_player(World& world, CharacterId id, std::string name, bool guest);
/// Makes an item one of another kind.
void redefine(World& world, Thing& item, const std::shared_ptr<const ItemDef>& def);
/// The same, for a monster that is in a place. Its body stays as it is.
void redefine(World& world, Thing& monster, std::shared_ptr<const MonsterDef> def);
/// Takes `amount` out of a bundle or a pile that has more, as a thing of its own.
Thing& split_off(World& world, Thing& whole, std::int64_t amount);

/// Makes `thing`, and all that is in it, a player's.
void claim(World& world, Thing& thing, Claim by);
/// The same, on the side of a run's door that `of_run` says.
void claim_as(World& world, Thing& thing, Claim by, bool of_run);
/// Makes `thing` belong to whoever owns `claimed`, and on the same side of a run's door, wherever they are
/// now.
void claim_along_with(World& world, Thing& thing, const Thing& claimed);
/// Has `thing`, which lies in a place, swept away after `lifetime`.
void expire_after(World& world, Thing& thing, Ticks lifetime);

}  // namespace riffle::world
