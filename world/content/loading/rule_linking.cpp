#include "world/content/loading/rule_linking.hpp"

#include <fmt/format.h>

#include <algorithm>
#include "world/base/enum_names.hpp"
#include "world/base/words.hpp"
#include "world/content/loading/pack_linking.hpp"
#include "world/content/loading/zone_format.hpp"

namespace riffle::world {
namespace {

template <class Definition>
void gather(DefinitionsById<Definition>& all, DefinitionsById<Definition> ZoneDef::* table,
            std::string_view what, ParsedZone& file, const std::vector<ParsedZone>& files) {
  for (const auto& entry : (*file.zone).*table) {
    if (all.insert(entry).second) continue;
    const auto first = std::ranges::find_if(files, [&](const ParsedZone& other) {
      return other.zone && ((*other.zone).*table).contains(entry.first);
    });
    Findings{file.zone->file, file.diagnostics}.error(
        entry.second->source,
        fmt::format("another file has the {} {} too: {}", what, in_quotes(entry.first), first->zone->file));
  }
}

void note_what_is_used(Rulebook& rules, const ZoneDef& zone) {
  for (const auto& [id, item] : zone.items) rules.has_bonuses |= !item->stats.empty();
  for (const auto& [id, condition] : zone.conditions) rules.has_bonuses |= !condition->stats.empty();
  for (const auto& [id, item] : zone.items) rules.has_boosts |= !item->boosts.empty();
  for (const auto& [id, condition] : zone.conditions) rules.has_boosts |= !condition->boosts.empty();
  rules.has_bonuses |= rules.has_boosts || (zone.rules && zone.rules->ruleset != nullptr);
  if (zone.run) rules.run_classes.insert(zone.run->classes.begin(), zone.run->classes.end());
  for (const auto& [id, monster] : zone.monsters) {
    rules.has_trainers |= monster->trainer;
    rules.has_topics |= answers_to(monster->effects, EffectEvent::asked);
  }
  for (const auto& [id, quest] : zone.quests) {
    if (quest->giver) rules.quests_by_giver.emplace(quest->giver->key, quest);
  }
}

class LevelScope final : public Formula::Scope {
 public:
  LevelScope(const Rulebook& rules, const ClassDef* class_def, int level)
      : rules_(rules), class_def_(class_def), level_(level) {}

  [[nodiscard]] std::int64_t value(const Formula::Name& name) const override {
    if (name.word == "level") return level_;
    return class_def_ != nullptr && class_def_->id == name.word ? 1 : 0;
  }

  [[nodiscard]] std::span<const std::int64_t> table(const Formula::Name& name) const override {
    const std::vector<std::int64_t>* row = rules_.entry(class_def_, &Upbringing::tables, name.word);
    return row != nullptr ? *row : std::span<const std::int64_t>{};
  }

 private:
  const Rulebook& rules_;
  const ClassDef* class_def_;
  int level_;
};

/// They end where the formula stops rising, as it does at the end of a table.
std::vector<std::int64_t> thresholds_for(const Rulebook& rules, const ClassDef* class_def) {
  std::vector<std::int64_t> thresholds;
  Rng fixed;
  for (int level = 2; level <= rules.own.top_level; ++level) {
    const std::int64_t needed = rules.own.experience->evaluate(LevelScope{rules, class_def, level}, fixed);
    if (needed <= (thresholds.empty() ? 0 : thresholds.back())) break;
    thresholds.push_back(needed);
  }
  return thresholds;
}

void work_out_thresholds(Rulebook& rules, Findings& findings) {
  for (const Formula::Name& name : rules.own.experience->names()) {
    if (!name.is_table && name.word != "level" && !rules.classes.contains(name.word))
      findings.error(rules.own.source,
                     fmt::format(R"("experience" can use only level, tables and classes, and not {})",
                                 in_quotes(name.word)));
  }
  rules.thresholds[""] = thresholds_for(rules, nullptr);
  if (rules.classes.empty() && rules.thresholds[""].empty() && rules.own.top_level > 1)
    findings.warning(rules.own.source, R"(nobody can reach level 2, for "experience" is not above 0 there)");
  for (const auto& [id, class_def] : rules.classes)
    rules.thresholds[id] = thresholds_for(rules, class_def.get());
}

std::vector<std::string_view> names_for(const Rulebook& rules, RuleKind kind) {
  std::vector<std::string_view> names;
  const auto add_keys = [&](const auto& by_id) {
    for (const auto& entry : by_id) names.emplace_back(entry.first);
  };
  if (kind == RuleKind::value || kind == RuleKind::class_id) add_keys(rules.classes);
  if (kind == RuleKind::value || kind == RuleKind::condition) add_keys(rules.conditions);
  if (kind == RuleKind::class_id || kind == RuleKind::condition) return names;
  if (kind == RuleKind::table) {
    add_keys(rules.own.tables);
    for (const auto& [id, class_def] : rules.classes) add_keys(class_def->tables);
    return names;
  }

  for (const StatDef& stat : rules.own.stats) names.emplace_back(stat.id);
  if (kind == RuleKind::bonus || kind == RuleKind::growth)
    names.insert(names.end(), {growing::kHealth, growing::kMana});
  if (kind == RuleKind::growth) names.push_back(growing::kPractices);
  if (kind == RuleKind::value) {
    names.insert(names.end(), kFormulaWords.begin(), kFormulaWords.end());
    add_keys(rules.skills);
    std::ranges::copy(rules.ruleset->format.formula_words(), std::back_inserter(names));
  }
  return names;
}

}  // namespace

Rulebook gather_rules(std::vector<ParsedZone>& files) {
  Rulebook rules;
  ParsedZone* author = nullptr;
  for (ParsedZone& file : files) {
    if (!file.zone) continue;
    const ZoneDef& zone = *file.zone;
    Findings findings{zone.file, file.diagnostics};
    if (zone.rules && author != nullptr) {
      findings.error(zone.rules->source,
                     fmt::format("a game has one set of rules, and {} has them", author->zone->file));
    } else if (zone.rules) {
      author = &file;
      rules.own = *zone.rules;
      if (rules.own.ruleset != nullptr) rules.ruleset = rules.own.ruleset;
    }
    gather(rules.classes, &ZoneDef::classes, "class", file, files);
    gather(rules.conditions, &ZoneDef::conditions, "condition", file, files);
    gather(rules.socials, &ZoneDef::socials, "social", file, files);
    for (const auto& topic : zone.help) {
      for (const std::string& word : topic->words) rules.help.emplace(folded(word), topic);
    }
    for (const auto& [id, spell] : zone.spells) {
      const auto [entry, is_new] = rules.skills.emplace(id, spell);
      if (is_new || !spell->is_skill) continue;
      if (entry->second->is_skill)
        findings.error(spell->source, fmt::format("another file has the skill {} too", in_quotes(id)));
      entry->second = spell;
    }
    note_what_is_used(rules, zone);
  }
  for (const StatDef& stat : rules.own.stats) {
    if (rules.classes.contains(stat.id) || rules.conditions.contains(stat.id))
      Findings{author->zone->file, author->diagnostics}.error(
          rules.own.source,
          fmt::format(
              "the stat {} has the id of a class or a condition, and formulas could not tell them apart",
              in_quotes(stat.id)));
  }
  add_stats_of_files(rules, files);
  if (rules.own.experience) {
    Findings findings{author->zone->file, author->diagnostics};
    work_out_thresholds(rules, findings);
  }
  return rules;
}

std::map<std::string, Rulebook, std::less<>> gather_rules_of_runs(const Rulebook& game,
                                                                  std::vector<ParsedZone>& files) {
  std::map<std::string, Rulebook, std::less<>> by_zone;
  for (ParsedZone& file : files) {
    if (!file.zone || !file.zone->run) continue;
    const Boxed<RulesDef>& own = file.zone->run->rules;
    if (!own && game.ruleset == &default_ruleset()) continue;

    Rulebook& rules = by_zone[file.id] = game;
    rules.ruleset = &default_ruleset();
    rules.own = own ? *own : RulesDef{};
    rules.own.day = game.own.day;
    rules.thresholds.clear();
    std::erase_if(rules.skills, [](const auto& entry) { return entry.second->ruleset != nullptr; });
    for (const auto& [id, skill] : file.zone->spells) rules.skills.emplace(id, skill);
    Findings findings{file.zone->file, file.diagnostics};
    if (rules.own.experience) work_out_thresholds(rules, findings);
  }
  return by_zone;
}

void check_rule_names(const Rulebook& rules, const ParsedZone& file, Findings& findings) {
  std::map<RuleKind, std::vector<std::string_view>> known;
  for (const RuleName& name : file.rule_names) {
    if (findings.errors() > Findings::kMostErrors) return;
    if (!known.contains(name.kind)) known[name.kind] = names_for(rules, name.kind);
    const std::vector<std::string_view>& names = known[name.kind];
    if (std::ranges::count(names, name.word) > 0) continue;
    const std::string mistake = fmt::format("the rules have no {} {}{}", enum_name(name.kind),
                                            in_quotes(name.word), suggestion(name.word, names));
    for (const SourcePosition source : name.sources) findings.error(source, mistake);
  }
}

}  // namespace riffle::world
