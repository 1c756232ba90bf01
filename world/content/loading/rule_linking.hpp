#pragma once

#include <vector>

#include "world/content/loading/loader.hpp"

namespace riffle::world {

/// Gathers the rules of all the files, and reports what two of them define.
Rulebook gather_rules(std::vector<ParsedZone>& files);
/// By zone, for each run that has rules of its own or is in a game of another ruleset.
std::map<std::string, Rulebook, std::less<>> gather_rules_of_runs(const Rulebook& game,
                                                                  std::vector<ParsedZone>& files);

/// Reports each stat, class, condition or table that the file names and the rules lack.
void check_rule_names(const Rulebook& rules, const ParsedZone& file, Findings& findings);

}  // namespace riffle::world
