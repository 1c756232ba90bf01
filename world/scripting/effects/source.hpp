#pragma once

#include <optional>

#include "world/content/definitions/effect_lists.hpp"
#include "world/engine/state/world.hpp"

namespace riffle::world {

/// A bearer of effects, looked up.
struct Source {
  Bearer bearer;
  const Effects* effects = nullptr;
  Thing* thing = nullptr;  ///< Null for a place, a zone or a spell.
  Place place;             ///< Where its effects happen if they have no subject.

  [[nodiscard]] bool answers(EffectEvent trigger) const {
    return effects != nullptr && answers_to(*effects, trigger);
  }
  /// Which list of which zone its effects are.
  [[nodiscard]] EffectList list() const;
};

Source source_of(Thing& thing);
Source source_of(Place place);
Source source_of(const ZoneDef& zone, Place place);
Source source_of(const ConditionDef& condition, Place place);
Source source_of(const SpellDef& spell, Place place);

}  // namespace riffle::world
