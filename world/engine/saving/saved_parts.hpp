#pragma once

#include "world/base/extensions.hpp"
#include "world/content/definitions/thing_defs.hpp"

namespace riffle::world {

class Fields;

/// The saved types that have `Extensions`.
enum class Extended : std::uint8_t { achievements, alterations, condition, script_state };

/// What a ruleset saves, beside the engine's own fields and in the same JSON object. Every ruleset is asked
/// about every row, whichever is in force, so that nothing is lost while a game's rules are being changed.
class SavedParts {
 public:
  virtual ~SavedParts() = default;

  /// Lists the parts that it keeps there, as with `io.extension<Bank>("bank", extensions)`.
  virtual void describe(Fields& /*io*/, Extended /*owner*/, Extensions& /*extensions*/) const {}
  /// The same for its table in the copy of an item's definition.
  virtual void describe_item(Fields& /*io*/, ItemDef& /*item*/) const {}
};

}  // namespace riffle::world
