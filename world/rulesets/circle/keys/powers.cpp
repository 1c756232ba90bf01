#include "world/rulesets/circle/keys/powers.hpp"

#include <fmt/format.h>

namespace riffle::world::circle {
namespace {

/// It names only the zone's own rooms and containers, and attaches no trigger.
bool keeps_to_zone(const Node& reset, const Node& table) {
  const Node* first = table.find("first");
  const Node* last = table.find("last");
  if (first == nullptr || last == nullptr) return false;
  return std::ranges::none_of(reset.children, [&](const Node& part) {
    const bool names_a_place = part.key == "room" || part.key == "into";
    const bool is_own = part.integer >= first->integer && part.integer <= last->integer;
    return (names_a_place && !is_own) || part.key == "trigger" || part.key == "variable";
  });
}

void add_triggers_under(const Node& node, const std::string& path, Powers& powers) {
  for (const Node& member : node.children) {
    if (node.key == "circle" && member.key == "triggers")
      powers[path + in_full(member)] = {member.key_at,
                                        "a trigger can act in any zone, so your rights cannot attach one"};
    add_triggers_under(member, path + member.key + ".", powers);
  }
}

struct NumberInUse {
  SourcePosition at;
  std::string owner;  ///< The zone that has the number in play, if any has.
};

/// By what is numbered, and the number.
std::map<std::pair<std::string_view, Vnum>, NumberInUse> numbers_in(const ZoneDef& zone, const Index& live) {
  std::map<std::pair<std::string_view, Vnum>, NumberInUse> numbers;
  const auto zone_of = [](const auto& def) { return def ? def->key.substr(0, def->key.find(':')) : ""; };
  for (const RoomDef& def : zone.rooms) {
    if (const RoomFacts* facts = table_of(def)) {
      const Index::Room* room = live.room(facts->vnum);
      numbers[{"room", facts->vnum}] = {def.source, room != nullptr ? room->zone->id : ""};
    }
  }
  for (const auto& [id, def] : zone.monsters) {
    if (const MonsterFacts* facts = table_of(*def))
      numbers[{"monster", facts->vnum}] = {def->source, zone_of(live.monster(facts->vnum))};
  }
  for (const auto& [id, def] : zone.items) {
    if (const ItemFacts* facts = table_of(*def))
      numbers[{"item", facts->vnum}] = {def->source, zone_of(live.item(facts->vnum))};
  }
  return numbers;
}

}  // namespace

void add_powers_of_zone_table(const Node& table, Powers& rules) {
  rules["circle"] = beyond_the_zone(table);
  for (const Node& member : table.children) {
    if (member.key != "resets" || member.type != Node::Type::list) {
      rules["circle." + in_full(member)] = beyond_the_zone(member);
      continue;
    }
    for (const Node& reset : member.children) {
      if (keeps_to_zone(reset, table)) continue;
      rules["reset " + in_full(reset)] = {
          reset.at,
          "a reset that names another zone's room or container, a trigger or a variable reaches beyond "
          "this zone, so your rights cannot change it"};
    }
  }
}

void add_attached_triggers(const Node& root, Powers& powers) { add_triggers_under(root, "", powers); }

void check_new_numbers(const ZoneDef& before, const ZoneDef& after, Role role, const Index& live,
                       Findings& findings) {
  const auto earlier = numbers_in(before, live);
  for (const auto& [numbered, use] : numbers_in(after, live)) {
    const auto [kind, vnum] = numbered;
    if (vnum == kNoVnum || earlier.contains(numbered)) continue;
    if (!use.owner.empty() && use.owner != after.id) {
      findings.error(use.at, fmt::format("the zone {} has the {} {} already, and a number has one owner",
                                         use.owner, kind, vnum.value));
    } else if (role < Role::builder && !is_in_range_of(before, vnum)) {
      findings.error(use.at, fmt::format("{} is not among this zone's numbers, so your rights cannot use it",
                                         vnum.value));
    }
  }
}

}  // namespace riffle::world::circle
