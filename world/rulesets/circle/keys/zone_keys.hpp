#pragma once

#include "world/content/loading/keys.hpp"
#include "world/rulesets/circle/content/tables.hpp"

namespace riffle::world {

ValueKind<circle::Vnum> vnum();

/// A list of names.
template <class Enum>
ValueKind<EnumSet<Enum>> set_of() {
  const ValueKind<std::vector<Enum>> list = list_of(choice<Enum>());
  return {list.type, [read = list.read](Reading& reading, const Node& node) {
            EnumSet<Enum> set;
            for (const Enum value : read(reading, node).value_or(std::vector<Enum>{})) set.set(value);
            return std::optional{set};
          }};
}

ValueKind<circle::ZoneFacts> circle_zone_kind();
ValueKind<circle::RoomFacts> circle_room_kind();
ValueKind<circle::MonsterFacts> circle_monster_kind();
ValueKind<circle::ItemFacts> circle_item_kind();
ValueKind<circle::Rules> circle_rules_kind();
ValueKind<circle::Magic> circle_magic_kind();

/// `kNoVnum`, unless the id is a number.
circle::Vnum vnum_of_id(std::string_view id);

std::vector<const TableFacts*> circle_tables();
std::vector<const TableFacts*> circle_rule_tables();

}  // namespace riffle::world
