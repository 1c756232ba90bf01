#pragma once

#include <span>

#include "world/engine/rules/actions.hpp"

namespace riffle::world::circle {

struct SkillKind {
  std::string_view id;
  Objection (*check)(const World& world, const Cast& cast);
  void (*apply)(World& world, const Cast& cast);
};

// Each file of skills has one subject.
std::span<const SkillKind> battle_skills();
std::span<const SkillKind> stealth_skills();

/// Tells listeners that the skill has worked.
void announce_success(World& world, const Cast& cast);
/// Makes the skill's roll, and announces a success.
bool rolls_for(World& world, const Cast& cast, std::int64_t power = 0);
/// Its user can do nothing more for the skill's `lag`.
void take_lag(World& world, const Cast& cast);

}  // namespace riffle::world::circle
