#include "world/rulesets/circle/content/trigger_def.hpp"

namespace riffle::world::circle {
namespace {

/// The letter of each type, in their order, for a monster, an item and a room. A blank is one that it lacks.
constexpr std::array<std::string_view, 3> kCueLetters{
    "abcdefghijklmnopqrtu          ",
    "abc          n pq t fghijls   ",
    "abcd           pqrt   h    fgs",
};

}  // namespace

bool TriggerDef::answers(TriggerType type, OwnerKind owner) const {
  const char letter = kCueLetters.at(static_cast<std::size_t>(owner))[static_cast<std::size_t>(type)];
  return letter != ' ' && (letters >> static_cast<unsigned>(letter - 'a') & 1U) != 0;
}

std::vector<TriggerType> TriggerDef::types() const {
  std::vector<TriggerType> own;
  for (std::size_t type = 0; type < names_of(TriggerType{}).size(); ++type) {
    if (answers(static_cast<TriggerType>(type), made_for)) own.push_back(static_cast<TriggerType>(type));
  }
  return own;
}

}  // namespace riffle::world::circle
