#pragma once

#include <functional>
#include <map>

#include "world/engine/rules/actions.hpp"
#include "world/scripting/effects/outcomes.hpp"

namespace riffle::world {

struct Occasion {
  EffectEvent on;
  Thing* actor = nullptr;
  Thing* target = nullptr;
  /// For `command` and `asked`: whether an effect is for the words that were typed.
  std::function<bool(const EffectDef&)> is_meant;
  bool is_first_reset = false;
};

/// Goes down a bearer's effects, tests their conditions, and lets them happen within the chain's budget.
class EffectRunner {
 public:
  explicit EffectRunner(const CommandSet& commands) : commands_(commands) {}

  /// Returns whether any had something to say or do.
  bool set_off(World& world, const Source& source, const Occasion& occasion);
  /// For what has been earned, which no budget or stall may drop.
  void grant(World& world, const Effects& effects, Thing& player) const;
  /// Tries the effects that refuse, ahead of the action.
  Objection ask(World& world, const Source& source, const Occasion& occasion);

 private:
  struct Response {
    bool is_answered = false;
    Objection objection;
  };
  Response run(World& world, const Source& source, const Occasion& occasion, bool refusals);
  void happen_at_reset(const Happening& happening, const Occasion& occasion);
  void report_overrun(World& world, const Source& source, const EffectDef& effect);

  const CommandSet& commands_;
  std::map<std::string, Tick> last_overrun_;  ///< By zone.
};

}  // namespace riffle::world
