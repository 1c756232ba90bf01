#pragma once

#include <optional>

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// Whom and what a formula is about.
struct Parties {
  const Thing* actor = nullptr;
  const Thing* target = nullptr;  ///< If there is none, `target.` names the actor.
  std::int64_t blow = 0;
  int skill = 0;
  std::optional<int> level;  ///< In place of the actor's, while they grow.
};

std::int64_t evaluate(const World& world, const Formula& formula, const Parties& about, Rng& rng);
/// Never below 0.
std::int64_t evaluate(const World& world, const Amount& amount, const Parties& about, Rng& rng);

/// What a name in a formula stands for. Nothing if it is no such name.
std::optional<std::int64_t> number_named(const World& world, const Thing& creature, std::string_view name);

}  // namespace riffle::world
