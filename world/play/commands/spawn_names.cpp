#include "world/play/commands/spawn_names.hpp"

#include <fmt/format.h>

namespace riffle::world {

SpawnDef spawn_named(const WorldDefs& defs, std::string_view zone, std::string_view kind,
                     std::string_view name) {
  std::vector<std::string> keys{std::string{name}};
  if (name.find(':') == std::string_view::npos) {
    keys = {fmt::format("{}:{}", zone, name)};
    for (const auto& [id, other] : defs.zones) keys.push_back(fmt::format("{}:{}", id, name));
  }
  for (const std::string& key : keys) {
    if (kind != "item" && defs.monster(key)) return {.monster = DefinitionRef{key}};
    if (kind != "monster" && defs.item(key)) return {.item = DefinitionRef{key}};
  }
  return {};
}

}  // namespace riffle::world
