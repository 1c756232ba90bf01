#include "world/content/loading/zone_format.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"

namespace riffle::world {

void index_for_rulesets(WorldDefs& defs) {
  for (const Ruleset* ruleset : all_rulesets()) ruleset->format.index(defs);
}

std::vector<Diagnostic> lint_for_rulesets(const WorldDefs& defs) {
  std::vector<Diagnostic> warnings;
  for (const Ruleset* ruleset : all_rulesets())
    std::ranges::move(ruleset->format.lint(defs), std::back_inserter(warnings));
  return warnings;
}

std::string in_full(const Node& node) {
  std::string text = fmt::format("{}={},{},{}(", string_literal(node.key), string_literal(node.text),
                                 node.integer, node.fraction);
  for (const Node& child : node.children) text += in_full(child);
  return text + ")";
}

Power beyond_the_zone(const Node& member) {
  return {member.key_at,
          fmt::format("{} reaches beyond this zone, so your rights cannot change it", in_quotes(member.key))};
}

}  // namespace riffle::world
