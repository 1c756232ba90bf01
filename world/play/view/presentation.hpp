#pragma once

#include <string>
#include <string_view>

#include "world/engine/sight/naming.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {

/// What a player has chosen to be shown, in a game whose rules offer the choice.
struct ViewOptions {
  bool lists_exits = true;
  bool draws_map = false;      ///< With each room.
  bool repeats_speech = true;  ///< What they say is shown back to them.
};

/// What a ruleset adds to what players are shown. By default it adds nothing.
class Presentation {
 public:
  virtual ~Presentation() = default;

  /// "sleeping", or nothing for a creature that is as it usually is.
  [[nodiscard]] virtual std::string stance_of(const Thing& creature) const {
    const Posture posture = body_of(creature).posture;
    return posture != Posture::standing ? posture_name(posture) : "";
  }
  /// What follows a thing's line in a room, such as " (glowing)".
  [[nodiscard]] virtual std::string marks_on(const Thing& /*thing*/, const Thing& /*viewer*/) const {
    return {};
  }
  /// For the staff's `roomflags`, such as "indoors peaceful, city".
  [[nodiscard]] virtual std::string flags_on(Place room) const {
    const std::string darkness = room_of(room)->dark ? "dark" : "lit";
    return room_of(room)->peaceful ? darkness + " peaceful" : darkness;
  }
  /// What follows the health in the usual prompt.
  [[nodiscard]] virtual std::string gauges_of(const Thing& /*player*/) const { return {}; }
  /// For `%v` in a prompt.
  [[nodiscard]] virtual int moves_of(const Thing& /*player*/) const { return 0; }
  /// What a player who has died is told, in place of the summary of their life.
  [[nodiscard]] virtual std::string obituary_of(const Thing& /*player*/) const { return {}; }
  /// Whether its listener calls `show_arrival`, when it sees fit.
  [[nodiscard]] virtual bool shows_arrivals() const { return false; }
  [[nodiscard]] virtual ViewOptions view_options_of(const Thing& /*player*/) const { return {}; }

  // These are for the page's buttons.
  /// The name of a command. It is empty if the ruleset has no use of its own for the item.
  [[nodiscard]] virtual std::string_view verb_to_use(const Thing& /*item*/) const { return {}; }
  [[nodiscard]] virtual std::string line_to_cast(const SpellDef& spell) const {
    return line_for("cast", spell.name);
  }
  [[nodiscard]] virtual bool is_worth_searching(const ZoneDef& /*zone*/) const { return true; }
};

inline const Presentation& presentation_for(const Thing& creature) {
  return ruleset_of(creature).presentation;
}

}  // namespace riffle::world
