#pragma once

#include "world/engine/rules/actions.hpp"

namespace riffle::world {

Objection check(const World& world, const Take& take);
Objection check(const World& world, const HandOver& hand);
Objection check(const World& world, const Pay& pay);
void apply(World& world, const Take& take);
void apply(World& world, const HandOver& hand);
void apply(World& world, const Pay& pay);

/// Stands against moving the thing there, by any means, if there is a barrier in the way.
Objection check_passage(const World& world, const Thing& thing, const Destination& to);

Refusal guests_keep_apart();
Refusal nothing_passes_a_seal();

/// What has been collected for a goal that is to be paid cannot be hidden from those who would take it.
Objection check_own_gold(const World& world, const Thing& payer, Gold amount);
/// Takes coins that `check_own_gold` allows out of a purse.
void part_with_own_gold(World& world, Thing& payer, Gold amount);

/// Whether the actor could take it, if they stood where it is.
Objection check_lifting(const World& world, const Take& take);

}  // namespace riffle::world
