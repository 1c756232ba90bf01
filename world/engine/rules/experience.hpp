#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

void gain_experience(World& world, Thing& player, std::int64_t experience);
/// The same, as news.
void award_experience(World& world, Thing& player, std::int64_t experience);
/// The others of the player's group who are in the same level.
std::vector<Thing*> companions_of(const Thing& player);
/// Counts the kill, and shares its experience among those of the killer's group in the level.
void credit_kill(World& world, Thing& killer, const Thing& monster);

std::vector<std::shared_ptr<const SpellDef>> known_spells(const World& world, const Thing& creature);
void teach(World& world, Thing& player, std::string_view spell_key);

}  // namespace riffle::world
