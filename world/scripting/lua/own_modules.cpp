#include "world/scripting/lua/own_modules.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/content/loading/pack_reading.hpp"
#include "world/language/wording.hpp"
#include "world/scripting/lua/script_call.hpp"

namespace riffle::world {
namespace {

/// This puts in the catalog what `entrance.lua` says.
[[maybe_unused]] const auto& kWayOffAGrid = wording<"grid.other_way", "From here you can also go by: {exit}">;

DefinitionsById<Script> gather_own_modules() {
  DefinitionsById<Script> modules;
  for (const EmbeddedFile& file : module_files()) {
    const std::string name = fmt::format("{}/{}", kNameOfProgram, file.name.substr(0, file.name.find('.')));
    modules.emplace(name, std::make_shared<const Script>(
                              Script{name + ".lua", std::string{file.bytes}, std::string{kNameOfProgram}}));
  }
  return modules;
}

}  // namespace

bool is_own_module(std::string_view name) {
  return name.starts_with(kNameOfProgram) && name.substr(kNameOfProgram.size()).starts_with('/');
}

DefinitionsById<Script>::const_iterator own_module_named(const std::string& name) {
  static const DefinitionsById<Script> modules = gather_own_modules();
  if (const auto found = modules.find(name); found != modules.end()) return found;
  std::vector<std::string_view> names;
  for (const auto& [other, module] : modules) names.emplace_back(other);
  throw ScriptError(fmt::format("there is no module {}{}", in_quotes(name), suggestion(name, names)));
}

}  // namespace riffle::world
