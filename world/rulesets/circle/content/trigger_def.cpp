#include "world/rulesets/circle/content/trigger_def.hpp"

namespace riffle::world::circle {
namespace {

/// The letter of each cue, in their order, for a monster, an item and a room. A blank is one that it lacks.
constexpr std::array<std::string_view, 3> kCueLetters{
    "abcdefghijklmnopqrtu          ",
    "abc          n pq t fghijls   ",
    "abcd           pqrt   h    fgs",
};

}  // namespace

bool TriggerDef::answers(Cue cue, OwnerKind owner) const {
  const char letter = kCueLetters.at(static_cast<std::size_t>(owner))[static_cast<std::size_t>(cue)];
  return letter != ' ' && (letters >> static_cast<unsigned>(letter - 'a') & 1U) != 0;
}

std::vector<Cue> TriggerDef::cues() const {
  std::vector<Cue> own;
  for (std::size_t cue = 0; cue < names_of(Cue{}).size(); ++cue) {
    if (answers(static_cast<Cue>(cue), made_for)) own.push_back(static_cast<Cue>(cue));
  }
  return own;
}

}  // namespace riffle::world::circle
