#pragma once

#include <map>
#include <string>
#include <vector>

#include "world/content/loading/loader.hpp"

namespace riffle::world {

/// `given`, as a value of the same type as the option's default. If it cannot be one, that is reported.
std::optional<Node> as_value_of_option(const PackOption& option, const Node& given, Findings& findings);

/// Gives the packs' options what the files say under `[packs.NAME]`.
void set_pack_options(std::map<std::string, PackDef, std::less<>>& packs, std::vector<ParsedZone>& files);

/// Every text and key in the packs' options that has the form `zone:id`.
std::set<std::string> ids_in_options(const WorldDefs& defs);

/// As TOML on one line.
std::string value_as_toml(const Node& value);

/// Whether it warns of options for a pack that the game does not have.
bool is_of_absent_pack(const Diagnostic& diagnostic);

}  // namespace riffle::world
