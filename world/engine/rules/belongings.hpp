#pragma once

#include "world/engine/rules/actions.hpp"
#include "world/engine/state/holding.hpp"

// What becomes of things, whoever or whatever causes it.

namespace riffle::world {

/// How long what is dropped lies about.
inline constexpr Ticks kDroppedLifetime = seconds(86'400);

/// Whether `creature` has the strength and the hands for so much more.
bool can_carry(const World& world, const Thing& creature, std::int64_t more_heft, int more_things = 1);
/// The thing itself, or so much split off it.
Thing& portion_of(World& world, Thing& thing, Portion portion);
inline std::int64_t amount_in(const Thing& thing, Portion portion) {
  return std::min(portion.value_or(thing.amount()), thing.amount());
}

/// A new item with what its definition says it contains. Null if there is no such definition.
Thing* make_filled_item(World& world, std::string_view key, Rng& rng);
/// Draws from a table into a container, or into a monster's pack and purse.
void fill_with_loot(World& world, Thing& holder, const std::optional<DefinitionRef>& table, Rng& rng);
/// It takes effect at once.
Thing& give_card(World& world, Thing& creature, const std::shared_ptr<const ItemDef>& def);
/// Gives a new item. If it is too heavy, it lands on the ground. Returns it, or the bundle that it joined.
Thing* award_item(World& world, Thing& creature, std::string_view key);

/// Relocates `thing`, or merges it with its like there. Returns whichever of the two is left.
Thing& stow(World& world, Thing& thing, Destination to);
/// Puts it on the ground until it is swept away.
Thing& let_fall(World& world, Thing& thing, Place place);
/// Destroys `thing`, but leaves whatever in it a player has owned.
void dissolve(World& world, Thing& thing);
/// The same, as news.
void remove_from_play(World& world, Thing& thing, Removed::By by, const Thing* builder = nullptr);
/// Uses up one of a bundle, or the whole of anything else.
void consume(World& world, Thing& item);
}  // namespace riffle::world
