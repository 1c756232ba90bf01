#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/base/boxed.hpp"
#include "world/base/text.hpp"
#include "world/base/units.hpp"
#include "world/content/definitions/references.hpp"
#include "world/content/definitions/rule_defs.hpp"

namespace riffle::world {

struct TitleDef {
  std::string name;
  std::int64_t score = 0;
};

/// `[run]`: the zone is played with one fresh life, down level after level, for a score.
struct RunDef {
  static constexpr int kMostCells = 2500;  ///< So that the next level is dealt on the spot.

  std::vector<std::string> classes;  ///< The first is the default.
  std::optional<int> strength;
  int rest = 1;
  int tougher = 0;
  int shuffle = 0;
  std::vector<DefinitionRef> cards;
  int hand = 3;
  int level_score = 50;
  std::vector<TitleDef> titles;
  bool daily = false;
  Text ended;
  Boxed<RulesDef> rules;
  SourcePosition source;
};

}  // namespace riffle::world
