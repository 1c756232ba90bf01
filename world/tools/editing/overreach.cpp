#include "world/tools/editing/overreach.hpp"

#include <fmt/format.h>

#include <map>

#include "world/base/words.hpp"
#include "world/content/definitions/effect_lists.hpp"
#include "world/content/documents/document.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/content/loading/zone_format.hpp"

namespace riffle::world {
namespace {

/// Each of these is of the whole game, or ties the zone to another.
constexpr auto kKeysOfTheGame = std::to_array<std::string_view>(
    {"classes", "commands", "conditions", "forms", "help", "messages", "packs", "part_of", "rules", "stats",
     "run", "sentences", "skills", "socials", "translations", "words"});

Node document_of(const ZoneSource& source) {
  std::vector<Diagnostic> ignored;
  Findings findings{source.path, ignored};
  std::string text = plain_text(source.bytes, findings).value_or("");
  const bool is_json = lowercase(source.path).ends_with(".json");
  return (is_json ? parse_json(text, findings) : parse_toml(std::move(text), findings)).value_or(Node{});
}

bool has_ruleset_table(const Node& node) {
  return std::ranges::any_of(all_rulesets(),
                             [&](const Ruleset* ruleset) { return node.find(ruleset->id) != nullptr; });
}

Powers rules_in(const Node& root) {
  Powers rules;
  for (const Node& member : root.children) {
    if (std::ranges::count(kKeysOfTheGame, member.key) > 0) rules[in_full(member)] = beyond_the_zone(member);
    if (member.key != "spells") continue;
    for (const Node& spell : member.children) {
      if (spell.find("level") != nullptr || spell.find("classes") != nullptr || has_ruleset_table(spell))
        rules[in_full(spell)] = {spell.key_at,
                                 "a spell that comes with a level or a class is one of the game's rules, so "
                                 "your rights cannot change it"};
    }
  }
  return rules;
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

Powers outward_powers(const ZoneDef& zone) {
  Powers powers;
  for (const EffectList& list : effect_lists_of(zone))
    add_outward_effects(zone, list.name(), *list.effects, powers);
  for (const TerrainDef& terrain : zone.terrain)
    add_outward_effects(zone, terrain.name, terrain.effects, powers);
  for (const auto& [id, quest] : zone.quests) {
    add_outward_effects(zone, quest->key, quest->reward, powers);
    if (quest->giver && !quest->giver->key.view().starts_with(zone.id + ":"))
      powers[quest->key + quest->giver->key] = {
          quest->giver->source, "with your rights, a quest's giver has to be a monster of this zone"};
  }
  return powers;
}

struct AllPowers {
  Powers rules;
  Powers outward;
};

AllPowers powers_of(const ZoneDef& zone, const Node& root) {
  AllPowers powers{rules_in(root), outward_powers(zone)};
  for (const Ruleset* ruleset : all_rulesets())
    ruleset->format.find_powers(root, powers.rules, powers.outward);
  return powers;
}

}  // namespace

std::vector<Diagnostic> overreach(const ZoneVersion& before, const ZoneVersion& after, Role role,
                                  const WorldDefs& live) {
  std::vector<Diagnostic> mistakes;
  Findings findings{after.source.path, mistakes};
  for (const Ruleset* ruleset : all_rulesets())
    ruleset->format.check_change(before.zone, after.zone, role, live, findings);
  if (role == Role::admin) return mistakes;
  const Node root = document_of(after.source);
  if (before.zone.closed != after.zone.closed) {
    const Node* key = root.find("closed");
    findings.error(key != nullptr ? key->key_at : SourcePosition{},
                   R"(only an admin can open or close a zone, so "closed" has to stay as it was)");
  }
  if (role == Role::builder) return mistakes;

  auto [old_rules, old_powers] = powers_of(before.zone, document_of(before.source));
  const AllPowers now = powers_of(after.zone, root);
  for (const auto& [text, power] : now.outward) {
    if (!old_powers.contains(text)) findings.error(power.at, power.why_not);
  }
  const std::size_t earlier = mistakes.size();
  for (const auto& [text, rule] : now.rules) {
    if (old_rules.erase(text) == 0) findings.error(rule.at, rule.why_not);
  }
  if (!old_rules.empty() && mistakes.size() == earlier) findings.error({}, old_rules.begin()->second.why_not);
  return mistakes;
}

}  // namespace riffle::world
