#include "world/rulesets/circle/players/prototype_bonuses.hpp"

#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/fields.hpp"
#include "world/rulesets/circle/importing/lines.hpp"
#include "world/rulesets/circle/importing/numbering.hpp"

namespace riffle::world::circle_import {
namespace {

void read_bonuses_in(const File& file, PrototypeBonuses& bonuses) {
  Vnum object = kNothing;
  Lines in{file};
  for (std::string_view line = in.line(); !line.empty(); line = in.line()) {
    if (line.starts_with('#')) object = parse_number(line.substr(1)).value_or(object);
    if (line != "A") continue;
    const auto [first, rest] = first_word(in.peek());
    const std::optional<int> location = parse_number(first);
    const std::optional<int> amount = parse_number(first_word(rest).first);
    if (location && amount) bonuses[object].push_back({applied_stat(in, *location), *amount});
  }
}

}  // namespace

PrototypeBonuses read_prototype_bonuses(const PlayerImportRequest& request) {
  const std::string folder = "world/obj";
  PrototypeBonuses bonuses;
  for (const std::string& name : request.list(folder)) {
    if (!name.ends_with(".obj")) continue;
    const std::string path = folder + "/" + name;
    read_bonuses_in({path, replaced(request.read(path).value_or(""), "\r", "")}, bonuses);
  }
  return bonuses;
}

}  // namespace riffle::world::circle_import
