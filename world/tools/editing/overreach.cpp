#include "world/tools/editing/overreach.hpp"

#include <fmt/format.h>

#include <map>

#include "world/base/words.hpp"
#include "world/content/definitions/effect_lists.hpp"
#include "world/content/documents/document.hpp"
#include "world/content/documents/encoding.hpp"

namespace riffle::world {
namespace {

/// Each of these is of the whole game, or ties the zone to another.
constexpr auto kKeysOfTheGame = std::to_array<std::string_view>(
    {"classes", "conditions", "help", "part_of", "rules", "run", "skills", "socials"});

struct Power {
  SourcePosition at;
  std::string why_not;
};
/// By a text that is the same for the same power.
using Powers = std::map<std::string, Power>;

std::string in_full(const Node& node) {
  std::string text = fmt::format("{}={},{},{}(", string_literal(node.key), string_literal(node.text),
                                 node.integer, node.fraction);
  for (const Node& child : node.children) text += in_full(child);
  return text + ")";
}

Node document_of(const ZoneSource& source) {
  std::vector<Diagnostic> ignored;
  Findings findings{source.path, ignored};
  std::string text = plain_text(source.bytes, findings).value_or("");
  const bool is_json = lowercase(source.path).ends_with(".json");
  return (is_json ? parse_json(text, findings) : parse_toml(std::move(text), findings)).value_or(Node{});
}

Power beyond_the_zone(const Node& member) {
  return {member.key_at,
          fmt::format("{} reaches beyond this zone, so your rights cannot change it", in_quotes(member.key))};
}

/// It names only the zone's own rooms and containers, and attaches no trigger.
bool keeps_to_zone(const Node& reset, const Node& circle) {
  const Node* first = circle.find("first");
  const Node* last = circle.find("last");
  if (first == nullptr || last == nullptr) return false;
  return std::ranges::none_of(reset.children, [&](const Node& part) {
    const bool names_a_place = part.key == "room" || part.key == "into";
    const bool is_own = part.integer >= first->integer && part.integer <= last->integer;
    return (names_a_place && !is_own) || part.key == "trigger" || part.key == "variable";
  });
}

void add_circle_rules(const Node& circle, Powers& rules) {
  rules["circle"] = beyond_the_zone(circle);
  for (const Node& member : circle.children) {
    if (member.key != "resets" || member.type != Node::Type::list) {
      rules["circle." + in_full(member)] = beyond_the_zone(member);
      continue;
    }
    for (const Node& reset : member.children) {
      if (!keeps_to_zone(reset, circle))
        rules["reset " + in_full(reset)] = {
            reset.at,
            "a reset that names another zone's room or container, a trigger or a variable reaches beyond "
            "this zone, so your rights cannot change it"};
    }
  }
}

Powers rules_in(const Node& root) {
  Powers rules;
  for (const Node& member : root.children) {
    if (member.key == "circle") add_circle_rules(member, rules);
    if (std::ranges::count(kKeysOfTheGame, member.key) > 0) rules[in_full(member)] = beyond_the_zone(member);
    if (member.key != "spells") continue;
    for (const Node& spell : member.children) {
      if (spell.find("level") != nullptr || spell.find("classes") != nullptr ||
          spell.find("circle") != nullptr)
        rules[in_full(spell)] = {spell.key_at,
                                 "a spell that comes with a level or a class is one of the game's rules, so "
                                 "your rights cannot change it"};
    }
  }
  return rules;
}

/// DG Scripts cannot be confined.
void add_triggers(const Node& node, const std::string& path, Powers& powers) {
  for (const Node& member : node.children) {
    if (node.key == "circle" && member.key == "triggers")
      powers[path + in_full(member)] = {member.key_at,
                                        "a trigger can act in any zone, so your rights cannot attach one"};
    add_triggers(member, path + member.key + ".", powers);
  }
}

void add_outward_effects(const ZoneDef& zone, const std::string& owner, const Effects& effects,
                         Powers& powers) {
  const auto add_place = [&](const EffectDef& effect, std::string_view key, const PlaceRef& place) {
    if (place.zone != zone.id)
      powers[fmt::format("{} {} {}", owner, key, place.written)] = {
          effect.source,
          fmt::format("this {} reaches the zone {}; your rights allow only exits to lead there", key,
                      place.zone)};
  };
  for (const EffectDef& effect : effects) {
    if (const PlaceRef* place = effect.find<outcome::Teleport>()) add_place(effect, "teleport", *place);
    if (const DoorRef* door = effect.find<outcome::OpenDoor>()) add_place(effect, "open_door", door->at);
    if (const DoorRef* door = effect.find<outcome::CloseDoor>()) add_place(effect, "close_door", door->at);
    const std::string* line = effect.find<outcome::Act>();
    const std::string verb = line != nullptr ? lowercase(first_word(*line).first) : "";
    const auto is_meant = [&](std::string_view name) { return name.starts_with(verb); };
    if (verb.size() > 2 && std::ranges::any_of(kHeardAfar, is_meant))
      powers[owner + *line] = {effect.source,
                               "that would be heard beyond this zone, which your rights do not allow"};
  }
}

Powers outward_powers(const ZoneDef& zone, const Node& root) {
  Powers powers;
  add_triggers(root, "", powers);
  for (const EffectList& list : effect_lists_of(zone))
    add_outward_effects(zone, list.name(), *list.effects, powers);
  for (const TerrainDef& terrain : zone.terrain)
    add_outward_effects(zone, terrain.name, terrain.effects, powers);
  for (const auto& [id, quest] : zone.quests) {
    add_outward_effects(zone, quest->key, quest->reward, powers);
    if (quest->giver && !quest->giver->key.starts_with(zone.id + ":"))
      powers[quest->key + quest->giver->key] = {
          quest->giver->source, "with your rights, a quest's giver has to be a monster of this zone"};
  }
  return powers;
}

struct NumberInUse {
  SourcePosition at;
  std::string owner;  ///< The zone that has the number in play, if any has.
};

/// By what is numbered, and the number.
std::map<std::pair<std::string_view, circle::Vnum>, NumberInUse> numbers_in(const ZoneDef& zone,
                                                                            const circle::Index& live) {
  std::map<std::pair<std::string_view, circle::Vnum>, NumberInUse> numbers;
  const auto zone_of = [](const auto& def) { return def ? def->key.substr(0, def->key.find(':')) : ""; };
  for (const RoomDef& def : zone.rooms) {
    if (!def.circle) continue;
    const circle::Index::Room* room = live.room(def.circle->vnum);
    numbers[{"room", def.circle->vnum}] = {def.source, room != nullptr ? room->zone->id : ""};
  }
  for (const auto& [id, def] : zone.monsters) {
    if (def->circle)
      numbers[{"monster", def->circle->vnum}] = {def->source, zone_of(live.monster(def->circle->vnum))};
  }
  for (const auto& [id, def] : zone.items) {
    if (def->circle)
      numbers[{"item", def->circle->vnum}] = {def->source, zone_of(live.item(def->circle->vnum))};
  }
  return numbers;
}

void check_new_numbers(const ZoneDef& before, const ZoneDef& after, Role role, const WorldDefs& live,
                       Findings& findings) {
  const auto earlier = numbers_in(before, live.circle);
  for (const auto& [numbered, use] : numbers_in(after, live.circle)) {
    const auto [kind, vnum] = numbered;
    if (vnum == circle::kNoVnum || earlier.contains(numbered)) continue;
    if (!use.owner.empty() && use.owner != after.id) {
      findings.error(use.at, fmt::format("the zone {} has the {} {} already, and a number has one owner",
                                         use.owner, kind, vnum.value));
    } else if (role == Role::zone_builder && !circle::is_in_range_of(before, vnum)) {
      findings.error(use.at, fmt::format("{} is not among this zone's numbers, so your rights cannot use it",
                                         vnum.value));
    }
  }
}

}  // namespace

std::vector<Diagnostic> overreach(const ZoneVersion& before, const ZoneVersion& after, Role role,
                                  const WorldDefs& live) {
  std::vector<Diagnostic> mistakes;
  Findings findings{after.source.path, mistakes};
  check_new_numbers(before.zone, after.zone, role, live, findings);
  if (role == Role::admin) return mistakes;
  const Node root = document_of(after.source);
  if (before.zone.closed != after.zone.closed) {
    const Node* key = root.find("closed");
    findings.error(key != nullptr ? key->key_at : SourcePosition{},
                   R"(only an admin can open or close a zone, so "closed" has to stay as it was)");
  }
  if (role == Role::builder) return mistakes;

  const Node old_root = document_of(before.source);
  Powers old_powers = outward_powers(before.zone, old_root);
  Powers old_rules = rules_in(old_root);
  for (const auto& [text, power] : outward_powers(after.zone, root)) {
    if (!old_powers.contains(text)) findings.error(power.at, power.why_not);
  }
  const std::size_t earlier = mistakes.size();
  for (const auto& [text, rule] : rules_in(root)) {
    if (old_rules.erase(text) == 0) findings.error(rule.at, rule.why_not);
  }
  if (!old_rules.empty() && mistakes.size() == earlier) findings.error({}, old_rules.begin()->second.why_not);
  return mistakes;
}

}  // namespace riffle::world
