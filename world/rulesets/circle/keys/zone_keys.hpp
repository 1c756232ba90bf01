#pragma once

#include "world/content/loading/keys.hpp"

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

template <class Value>
ValueKind<Boxed<Value>> boxed(const ValueKind<Value>& kind) {
  return {kind.type, [read = kind.read](Reading& reading, const Node& node) {
            std::optional<Value> value = read(reading, node);
            return value ? std::optional{Boxed{*std::move(value)}} : std::nullopt;
          }};
}

ValueKind<Boxed<circle::ZoneFacts>> circle_zone_kind();
ValueKind<Boxed<circle::RoomFacts>> circle_room_kind();
ValueKind<Boxed<circle::MonsterFacts>> circle_monster_kind();
ValueKind<Boxed<circle::ItemFacts>> circle_item_kind();
ValueKind<Boxed<circle::Rules>> circle_rules_kind();
ValueKind<Boxed<circle::Magic>> circle_magic_kind();

// Each fills in what follows from a `circle`.
void finish_circle_zone(Reading& reading, const Node& root, ZoneDef& zone);
void finish_circle_monster(const Node& node, MonsterDef& monster);
void finish_circle_item(const Node& node, ItemDef& item);

std::vector<const TableFacts*> circle_tables();
std::vector<const TableFacts*> circle_rule_tables();

}  // namespace riffle::world
