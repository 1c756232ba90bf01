// The one file that names the rulesets.

#include "world/rulesets/circle/ruleset.hpp"
#include "world/rulesets/standard/ruleset.hpp"

namespace riffle::world {

std::vector<const Ruleset*> built_in_rulesets() { return {&standard::ruleset(), &circle::ruleset()}; }

}  // namespace riffle::world
