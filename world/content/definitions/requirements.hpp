#pragma once

#include <optional>
#include <string>

#include "world/base/units.hpp"
#include "world/content/definitions/formula.hpp"
#include "world/content/definitions/hours.hpp"
#include "world/content/definitions/references.hpp"

namespace riffle::world {

/// What has to hold for an effect to happen, or for a quest to be offered.
struct Requirements {
  std::optional<DefinitionRef> has_item;
  std::optional<DefinitionRef> lacks_item;
  Gold has_gold = 0;
  std::string has_flag;
  std::string lacks_flag;
  std::int64_t has_experience = 0;
  std::optional<DefinitionRef> on_quest;
  std::optional<DefinitionRef> done_quest;
  Hours hours;
  std::optional<Formula> when;

  [[nodiscard]] bool asks_nothing() const {
    return !has_item && !lacks_item && has_gold == 0 && has_flag.empty() && lacks_flag.empty() &&
           has_experience == 0 && !on_quest && !done_quest && hours.is_always() && !when;
  }
};

}  // namespace riffle::world
