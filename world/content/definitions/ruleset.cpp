#include "world/content/definitions/ruleset.hpp"

namespace riffle::world {
namespace {

std::vector<const Ruleset*>& known_rulesets() {
  static std::vector<const Ruleset*> rulesets = built_in_rulesets();
  return rulesets;
}

}  // namespace

const std::vector<const Ruleset*>& all_rulesets() { return known_rulesets(); }

const Ruleset& default_ruleset() { return *known_rulesets().front(); }

void add_ruleset(const Ruleset& ruleset) { known_rulesets().push_back(&ruleset); }

}  // namespace riffle::world
