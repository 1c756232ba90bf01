#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include <set>
#include "world/base/words.hpp"
#include "world/content/definitions/zone_def.hpp"

namespace riffle::world {

/// The game's own rules, gathered from all its zones; or those of one run.
struct Rulebook {
  const Ruleset* ruleset = &default_ruleset();
  RulesDef own;
  DefinitionsById<ClassDef> classes;
  std::set<std::string, std::less<>> run_classes;  ///< Those that are to be had only in a run.
  DefinitionsById<ConditionDef> conditions;
  DefinitionsById<Social> socials;
  DefinitionsById<HelpTopic> help;   ///< By each of their words, in lower case.
  DefinitionsById<SpellDef> skills;  ///< Spells too, by their ids without the zone's.
  /// The experience at which levels 2, 3 and so on are reached, by class and under "" for none. It is empty
  /// unless the rules have a formula for it.
  std::map<std::string, std::vector<std::int64_t>, std::less<>> thresholds;

  // These spare a game the search for what it does not have.
  bool has_bonuses = false;
  bool has_boosts = false;
  bool has_trainers = false;
  bool has_topics = false;
  std::multimap<std::string, std::shared_ptr<const QuestDef>, std::less<>> quests_by_giver;

  [[nodiscard]] const StatDef* stat(std::string_view id) const {
    const auto found = std::ranges::find(own.stats, id, &StatDef::id);
    return found == own.stats.end() ? nullptr : &*found;
  }

  /// The entry of that name in one part of a class's upbringing, or else of everyone's. Null if there is
  /// none.
  template <class Part>
  [[nodiscard]] const typename Part::mapped_type* entry(const ClassDef* class_def, Part Upbringing::* part,
                                                        std::string_view name) const {
    for (const Upbringing* upbringing : std::array<const Upbringing*, 2>{class_def, &own}) {
      if (upbringing == nullptr) continue;
      if (const auto found = (upbringing->*part).find(name); found != (upbringing->*part).end())
        return &found->second;
    }
    return nullptr;
  }
};

/// Null if there is none of that id.
template <class Definition>
const Definition* find_in(const DefinitionsById<Definition>& definitions, std::string_view id) {
  const auto found = definitions.find(id);
  return found == definitions.end() ? nullptr : found->second.get();
}

/// The one whose id a player typed, in any case and with or without its accents. Null if there is none.
template <class Definitions>
typename Definitions::mapped_type find_typed(const Definitions& definitions, std::string_view typed) {
  if (const auto exact = definitions.find(lowercase(typed)); exact != definitions.end()) return exact->second;
  const std::string wanted = folded(typed);
  for (const auto& [id, definition] : definitions) {
    if (folded(id) == wanted) return definition;
  }
  return nullptr;
}

/// The same for a skill, which is also typed by its `word`.
inline std::shared_ptr<const SpellDef> find_typed_skill(const Rulebook& rules, std::string_view typed) {
  if (auto by_id = find_typed(rules.skills, typed)) return by_id;
  for (const auto& [id, skill] : rules.skills) {
    if (!skill->word.empty() && folded(skill->word) == folded(typed)) return skill;
  }
  return nullptr;
}

}  // namespace riffle::world
