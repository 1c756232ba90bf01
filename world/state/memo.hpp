#pragma once

#include <string>
#include <vector>

#include "world/base/units.hpp"

namespace riffle::world {

struct Var {
  std::string name;
  std::string value;  ///< JSON.
  std::string zone;   ///< Whose script wrote it last. Empty for a builder.

  bool operator==(const Var&) const = default;
};

struct SavedTimer {
  std::string zone;  ///< Whose script answers it.
  std::string name;
  Tick due;

  bool operator==(const SavedTimer&) const = default;
};

/// What scripts keep with a thing, a place, a zone or the world.
struct Memo {
  std::vector<Var> vars;  ///< In the order of their names.
  std::vector<SavedTimer> timers;

  bool operator==(const Memo&) const = default;

  [[nodiscard]] bool is_blank() const { return vars.empty() && timers.empty(); }
};

}  // namespace riffle::world
