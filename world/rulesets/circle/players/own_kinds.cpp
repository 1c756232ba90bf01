#include "world/rulesets/circle/players/own_kinds.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/documents/document.hpp"
#include "world/content/loading/zone_format.hpp"
#include "world/engine/saving/details.hpp"
#include "world/engine/state/stats.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"

namespace riffle::world::circle_import {
namespace {

StatValues sum_of_bonuses(const std::vector<OldBonus>& bonuses) {
  StatValues sums;
  for (const OldBonus& bonus : bonuses) {
    int& sum = sums[bonus.stat];
    sum = within_growth(std::int64_t{sum} + bonus.amount);
  }
  sums.erase_if([](const auto& entry) { return entry.first.empty() || entry.second == 0; });
  return sums;
}

/// Null unless the old world's files have the item's prototype, with the bonuses that its zone gives it here.
const std::vector<OldBonus>* bonuses_of_prototype(Move& move, const OldItem& item, const StatValues& usual) {
  if (!move.prototype_bonuses) move.prototype_bonuses = read_prototype_bonuses(move.request);
  const auto found = move.prototype_bonuses->find(item.vnum);
  if (found == move.prototype_bonuses->end()) return nullptr;
  return sum_of_bonuses(found->second) == usual ? &found->second : nullptr;
}

/// The file numbers the prototype's bonuses, and a zone file has them by stat. So without the old world, the
/// one that is replaced is known only if it is of the same stat, or is the only one.
StatValues guess_stats_as_saved(Move& move, const OldItem& item, const StatValues& usual,
                                std::string_view whose) {
  StatValues kept = usual;
  std::vector<OldBonus> bonuses;
  for (const auto& [index, bonus] : item.bonuses) {
    bonuses.push_back(bonus);
    if (index >= std::ssize(usual) || kept.erase(bonus.stat)) continue;
    if (usual.size() == 1) {
      kept.clear();
    } else {
      move.report.remark("Items that keep a bonus of their kind, which the old game had taken away", whose);
    }
  }
  for (const auto& [stat, amount] : kept) bonuses.push_back({stat, amount});
  return sum_of_bonuses(bonuses);
}

StatValues stats_as_saved(Move& move, const OldItem& item, const StatValues& usual, std::string_view whose) {
  if (item.bonuses.empty()) return usual;
  const std::vector<OldBonus>* blocks = bonuses_of_prototype(move, item, usual);
  if (blocks == nullptr) return guess_stats_as_saved(move, item, usual, whose);
  std::vector<OldBonus> bonuses;
  for (int index = 0; const OldBonus& block : *blocks) {
    if (!item.bonuses.contains(index++)) bonuses.push_back(block);
  }
  for (const auto& [index, bonus] : item.bonuses) bonuses.push_back(bonus);
  return sum_of_bonuses(bonuses);
}

std::vector<Detail> details_as_saved(const Move& move, const std::vector<Extra>& extras) {
  std::vector<Detail> details;
  // Of two that answer to a word, the old game shows the later, and we the earlier.
  for (auto extra = extras.rbegin(); extra != extras.rend(); ++extra) {
    const std::string keywords = folded(move.scribe.plain(extra->keywords));
    const std::vector<std::string_view> words = split_words(keywords);
    if (!words.empty()) details.push_back({{words.begin(), words.end()}, move.text_of(extra->text)});
  }
  return details;
}

void take_saved_facts(const Move& move, const OldItem& item, circle::ItemFacts& facts) {
  facts.type = item.type.value_or(facts.type);
  facts.values = item.values.value_or(facts.values);
  facts.flags = item.flags.value_or(facts.flags);
  facts.wear = item.wear.value_or(facts.wear);
  facts.affects = item.affects.value_or(facts.affects);
  facts.rent = item.rent.value_or(facts.rent);
  if (item.action) facts.action = move.text_of(*item.action).chars;
  if (!item.bars) return;
  facts.bars.clear();
  for (const Barred barred : item.bars->members()) facts.bars.emplace_back(enum_name(barred));
}

/// Works out anew what follows from the `circle` table, as the loader of zones does.
void derive_from_facts(ItemDef& kind, Vnum vnum, const std::string& aliases) {
  kind.damage.reset();
  kind.wear.reset();
  kind.capacity = kind.light = 0;
  kind.ruleset = &circle::ruleset();
  kind.ruleset->format.finish_item(Node{.key = std::to_string(vnum)}, kind);
  kind.extensions.fill<circle::ItemFacts>().aliases = aliases;
  kind.keywords = keywords_of(kind.name + " " + aliases);
}

}  // namespace

ItemDef kind_as_saved(Move& move, const OldItem& item, const ItemDef* prototype, std::string_view whose) {
  constexpr int kHeaviest = 1'000'000;
  ItemDef kind = prototype != nullptr ? *prototype : ItemDef{};
  if (prototype == nullptr) {
    kind.heft = 0;
    kind.glyph = '%';
  }
  take_saved_facts(move, item, kind.extensions.fill<circle::ItemFacts>());
  if (std::string name = move.scribe.plain(item.name.value_or("")); !name.empty())
    kind.name = std::move(name);
  if (item.presence) kind.presence = capitalized(move.scribe.plain(*item.presence));
  if (item.weight) kind.heft = std::clamp(*item.weight, 0, kHeaviest);
  if (item.cost) kind.value = std::max(*item.cost, 0);
  if (item.is_portable.value_or(false)) kind.fixed = false;
  if (!item.extras.empty()) kind.details = details_as_saved(move, item.extras);
  kind.stats = stats_as_saved(move, item, StatValues{kind.stats}, whose);

  std::string aliases = move.scribe.plain(item.keywords.value_or(""));
  if (aliases.empty()) aliases = circle::table_of(kind)->aliases;
  if (kind.name.empty()) kind.name = aliases;
  derive_from_facts(kind, item.vnum, aliases.empty() ? kind.name.str() : aliases);
  return kind;
}

bool is_within_alterations(const ItemDef& saved, const ItemDef& prototype) {
  const circle::ItemFacts& own = *circle::table_of(saved);
  const circle::ItemFacts& usual = *circle::table_of(prototype);
  const bool keeps_bars = std::ranges::all_of(
      usual.bars, [&](const SmallString& barred) { return std::ranges::count(own.bars, barred) > 0; });
  const bool has_usual_details =
      std::ranges::equal(saved.details, prototype.details, {}, &Detail::text, &Detail::text);
  const bool has_usual_action = own.action == usual.action || own.type == circle::ItemType::note;
  return own.type == usual.type && own.wear == usual.wear && own.affects == usual.affects &&
         saved.capacity == prototype.capacity && saved.fixed == prototype.fixed && keeps_bars &&
         has_usual_details && has_usual_action;
}

ItemKind& own_kind_for(World& world, const ItemDef& saved) {
  std::string details = details_of(saved);
  // The id of no zone has a blank.
  const std::string key = fmt::format("old game:{:016x}", stable_hash(details));
  const auto [entry, is_new] = world.catalog.try_emplace(key);
  if (is_new) {
    // It is read back from its copy, so that it is the same before and after a restart.
    entry->second = {.def = std::make_shared<const ItemDef>(read_record(DefinitionRow{key, details})),
                     .is_orphan = true};
    world.definition_copies.put(key, std::move(details));
  }
  return entry->second;
}

}  // namespace riffle::world::circle_import
