#include "world/content/loading/pack_linking.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "world/base/words.hpp"
#include "world/content/loading/pack_options.hpp"

namespace riffle::world {
namespace {

using PacksByName = std::map<std::string, PackDef, std::less<>>;

std::string pack_or_game(const std::string& pack) {
  return pack.empty() ? "the game" : "the pack " + in_quotes(pack);
}

void check_needs_of_packs(std::vector<ParsedZone>& files) {
  std::set<std::string_view> present;
  for (const ParsedZone& file : files) present.insert(file.pack);
  for (ParsedZone& file : files) {
    if (!file.manifest) continue;
    for (const auto& [needed, at] : file.manifest->needs) {
      if (present.contains(needed)) continue;
      Findings{file.manifest->file, file.diagnostics}.error(
          at, fmt::format("the pack {} needs the pack {}; to add it: riffle add {}", in_quotes(file.pack),
                          in_quotes(needed), needed));
    }
  }
}

/// 3 for the game's language, 2 for the language that it is a dialect of, 1 for the default, and otherwise 0.
int nearness_of_topic(const PackTopic& topic, const std::string& language) {
  if (topic.language.empty()) return 1;
  if (topic.language == language) return 3;
  return language.starts_with(topic.language + "-") ? 2 : 0;
}

/// A translation may name its topics in its own language. The default ones then stay within reach, unlisted.
void link_topics_of_packs(WorldDefs& defs, PacksByName& packs, std::vector<ParsedZone>& files) {
  const std::string language = lowercase(defs.language->tag);
  const auto nearness = [&](const ParsedZone* file) { return nearness_of_topic(*file->topic, language); };
  std::map<std::string, const ParsedZone*> chosen;
  std::set<std::string> translated;
  for (ParsedZone& file : files) {
    if (!file.topic || nearness(&file) == 0) continue;
    if (nearness(&file) > 1) translated.insert(file.pack);
    const ParsedZone*& best = chosen.emplace(folded(file.topic->name), &file).first->second;
    if (best->pack != file.pack) {
      Findings{file.topic->file, file.diagnostics}.error(
          {}, fmt::format("the packs {} and {} both have the help topic {}", in_quotes(best->pack),
                          in_quotes(file.pack), in_quotes(file.topic->name)));
    } else if (nearness(&file) > nearness(best)) {
      best = &file;
    }
  }
  for (const auto& [word, file] : chosen) {
    // An imported game has pages for houses and auctions, which the pack's own should replace.
    defs.rules.help[word] =
        std::make_shared<const HelpTopic>(HelpTopic{.words = {word}, .text = file->topic->markup});
    defs.pack_topics.insert(word);
    const bool is_listed = nearness(file) > 1 || !translated.contains(file->pack);
    if (const auto pack = packs.find(file->pack); pack != packs.end() && is_listed)
      pack->second.topics.push_back(file->topic->name);
  }
}

}  // namespace

void scope_modules(std::vector<ParsedZone>& files) {
  std::multimap<std::string, std::string> packs_by_zone;
  for (const ParsedZone& file : files) {
    const bool is_zone_file = !file.script && !file.ruleset_file && !file.manifest && !file.topic;
    if (is_zone_file) packs_by_zone.emplace(file.id, file.pack);
  }
  for (ParsedZone& file : files) {
    if (!file.script) continue;
    const auto [first, last] = packs_by_zone.equal_range(file.id);
    if (std::any_of(first, last, [&](const auto& zone) { return zone.second == file.pack; })) continue;
    if (!file.pack.empty()) {
      file.id = fmt::format("{}/{}", file.pack, file.id);
    } else if (first != last) {
      Findings{file.script->file, file.diagnostics}.error(
          {}, fmt::format("the zone {} belongs to {}, so this file needs another name", in_quotes(file.id),
                          pack_or_game(first->second)));
      file.script = nullptr;
    }
  }
}

void link_packs(WorldDefs& defs, std::vector<ParsedZone>& files) {
  PacksByName packs;
  for (const ParsedZone& file : files) {
    if (file.manifest) packs.emplace(file.pack, *file.manifest);
  }
  for (const ParsedZone& file : files) {
    const auto pack = packs.find(file.pack);
    if (pack == packs.end()) continue;
    if (file.zone) pack->second.zones.insert(file.id);
    for (const StatDef& stat : file.stats) pack->second.stats.push_back(stat.id);
  }
  check_needs_of_packs(files);
  set_pack_options(packs, files);
  link_topics_of_packs(defs, packs, files);
  for (auto& [name, pack] : packs) defs.packs.emplace(name, std::make_shared<const PackDef>(std::move(pack)));
}

void add_stats_of_files(Rulebook& rules, std::vector<ParsedZone>& files) {
  std::map<std::string, const ParsedZone*> authors;
  for (const ParsedZone& file : files) {
    if (!file.zone || !file.zone->rules) continue;
    for (const StatDef& stat : file.zone->rules->stats) authors.emplace(stat.id, &file);
  }
  for (ParsedZone& file : files) {
    if (!file.zone) continue;
    for (const StatDef& stat : file.stats) {
      Findings findings{file.zone->file, file.diagnostics};
      const auto [first, is_new] = authors.emplace(stat.id, &file);
      if (!is_new) {
        findings.error(
            stat.source,
            fmt::format("{} has the stat {}, and so has {}, in {}", pack_or_game(file.pack),
                        in_quotes(stat.id), pack_or_game(first->second->pack), first->second->zone->file));
      } else if (rules.classes.contains(stat.id) || rules.conditions.contains(stat.id)) {
        findings.error(stat.source,
                       fmt::format("the stat {} has the id of a class or a condition", in_quotes(stat.id)));
      } else {
        rules.own.stats.push_back(stat);
      }
    }
  }
}

}  // namespace riffle::world
