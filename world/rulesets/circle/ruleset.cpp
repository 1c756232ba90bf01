#include "world/rulesets/circle/ruleset.hpp"

namespace riffle::world::circle {

const Ruleset& ruleset() {
  static const Ruleset circle{.id = "circle",
                              .format = zone_format(),
                              .traits = traits(),
                              .mechanics = mechanics(),
                              .saved_parts = saved_parts(),
                              .presentation = presentation(),
                              .dialect = dialect(),
                              .make_listener = make_listener};
  return circle;
}

}  // namespace riffle::world::circle
