#pragma once

// What the staff are shown of the `circle` tables, and of what these rules keep with a thing.

#include "world/play/commands/directory.hpp"
#include "world/rulesets/circle/triggers/owner.hpp"

namespace riffle::world::circle {

template <class Enum>
std::vector<std::string> spelled_members(EnumSet<Enum> set) {
  std::vector<std::string> names;
  for (const Enum member : set.members()) names.emplace_back(enum_name(member));
  return names;
}
std::vector<std::string> type_names_of(const TriggerDef& trigger);

/// Each gives the number and the name, such as "3001 (the baker)".
std::string monster_in_words(const WorldDefs& defs, Vnum vnum);
std::string item_in_words(const WorldDefs& defs, Vnum vnum);
std::string room_in_words(const WorldDefs& defs, Vnum vnum);
std::string trigger_in_words(const WorldDefs& defs, Vnum vnum);

void describe_table(const WorldDefs& defs, const RoomFacts& room, FactSheet& sheet);
void describe_table(const WorldDefs& defs, const MonsterFacts& monster, FactSheet& sheet);
void describe_table(const WorldDefs& defs, const ItemFacts& item, FactSheet& sheet);
void describe_table(const WorldDefs& defs, const Shop& shop, FactSheet& sheet);
void describe_table(const WorldDefs& defs, const Quest& quest, FactSheet& sheet);
void describe_trigger(const TriggerDef& trigger, FactSheet& sheet);

void describe_in_play(const World& world, const Owner& owner, FactSheet& sheet);

}  // namespace riffle::world::circle
