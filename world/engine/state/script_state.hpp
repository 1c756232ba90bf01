#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "world/base/boxed.hpp"
#include "world/base/extensions.hpp"
#include "world/base/small_list.hpp"
#include "world/base/units.hpp"
#include "world/engine/boundary/rows.hpp"
#include "world/engine/state/handles.hpp"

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
struct ScriptState {
  SmallList<Var> vars;  ///< In the order of their names.
  SmallList<SavedTimer> timers;
  Extensions extensions;

  bool operator==(const ScriptState&) const = default;

  [[nodiscard]] bool is_blank() const { return vars.empty() && timers.empty() && extensions.empty(); }
};

inline const ScriptState kBlankScriptState{};

/// The world's script state, or with `zone` that of a zone which has no level where it is asked for.
struct SharedScriptState {
  std::string zone;

  auto operator<=>(const SharedScriptState&) const = default;
};

/// Whose script state it is. A place with no spot stands for its level.
using ScriptStateOwner = std::variant<ThingId, SavedPlace, SharedScriptState>;

}  // namespace riffle::world
