#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

void gain_experience(World& world, Thing& player, std::int64_t experience);
/// The same, as news.
void award_experience(World& world, Thing& player, std::int64_t experience);
/// The others of the player's group who are in the same level.
std::vector<Thing*> companions_of(const Thing& player);
/// In the tallies of the player's life and of their attempt.
void count_kill(World& world, Thing& killer);

std::vector<std::shared_ptr<const SpellDef>> known_spells(const World& world, const Thing& creature);
void teach(World& world, Thing& player, std::string_view spell_key);

}  // namespace riffle::world
