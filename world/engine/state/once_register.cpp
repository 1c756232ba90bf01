#include "world/engine/state/once_register.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "world/base/rng.hpp"
#include "world/content/definitions/zone_def.hpp"

namespace riffle::world {
namespace {

/// Beyond any position in a list, so that an effect added later takes no mark of format 1.
constexpr std::uint32_t kFirstAddedNumber = 1'000'000'000;

/// Format 1 marked an effect by its bearer and its index. Those marks are in use, so this must not change.
OnceMark numbered_mark(const EffectList& list, std::string_view place, std::uint32_t number) {
  using Owner = EffectList::Owner;
  std::string bearer = fmt::format("{}:{}", list.zone, list.id);
  if (list.owner == Owner::zone) bearer = list.zone;
  if (list.owner == Owner::room) bearer = fmt::format("{} {}", list.zone, list.id);
  if (list.owner == Owner::spell) bearer = "spell " + bearer;
  if (list.is_of_many_places()) bearer = fmt::format("{} {}", list.zone, place);
  return {stable_hash(fmt::format("{}#{}", bearer, number))};
}

/// The index that an effect had in format 1, if it was there.
std::optional<std::uint32_t> former_index(const Effects& effects, const EffectDef& effect,
                                          bool is_reordered) {
  if (effect.formerly) return static_cast<std::uint32_t>(*effect.formerly - 1);
  if (is_reordered) return std::nullopt;
  return static_cast<std::uint32_t>(&effect - effects.data());
}

/// The id by which a builder can name the effect of an entry, whatever has become of it.
std::string id_for(const OnceEntry& entry, std::size_t index) {
  return entry.id.empty() ? fmt::format("once-{}-{:04x}", index + 1, entry.mark.value & 0xFFFFU) : entry.id;
}

/// Pairs the `once` effects of a zone with the entries that it had before.
struct Pairing {
  struct Effect {
    const EffectList* list = nullptr;
    const EffectDef* def = nullptr;
    std::optional<std::uint32_t> former_index;
    std::optional<std::size_t> entry;
  };

  Pairing(const ZoneDef& zone, const std::vector<OnceEntry>& before)
      : lists(effect_lists_of(zone)), is_paired(before.size()) {
    for (const EffectList& list : lists) {
      const bool is_reordered =
          std::ranges::any_of(*list.effects, [](const EffectDef& def) { return def.formerly.has_value(); });
      for (const EffectDef& def : *list.effects) {
        if (def.once != Once::no)
          effects.push_back({&list, &def, former_index(*list.effects, def, is_reordered)});
      }
    }
    pair_by_id(before);
    pair_unchanged(before);
    for (std::size_t index = 0; index < before.size(); ++index) {
      if (is_paired[index] || !before[index].was_had) continue;
      (before[index].is_retired ? retired[before[index].list] : missing).push_back(index);
    }
  }

  [[nodiscard]] bool is_in_doubt(const Effect& effect) const {
    if (effect.entry || !effect.def->id.empty() || effect.def->once != Once::per_player) return false;
    return !missing.empty() || retired.contains(effect.list->name());
  }

  std::vector<EffectList> lists;
  std::vector<Effect> effects;
  std::vector<bool> is_paired;
  std::vector<std::size_t> missing;  ///< The entries that players have had, and that the zone had until now.
  /// Those that went at an earlier load, by their lists. A gift may be cut in one save, and pasted in the
  /// next.
  std::map<std::string, std::vector<std::size_t>> retired;

 private:
  void pair(Effect& effect, std::size_t index) {
    effect.entry = index;
    is_paired[index] = true;
  }

  void pair_by_id(const std::vector<OnceEntry>& before) {
    std::map<std::string, std::size_t> by_id;
    for (std::size_t index = 0; index < before.size(); ++index) by_id[id_for(before[index], index)] = index;
    for (Effect& effect : effects) {
      if (const auto found = by_id.find(effect.def->id); found != by_id.end()) pair(effect, found->second);
    }
  }

  /// An effect may be given an id, or lose its own. One that changes its id is another effect.
  void pair_unchanged(const std::vector<OnceEntry>& before) {
    std::multimap<std::pair<std::string, Digest>, std::size_t> free;
    for (std::size_t index = 0; index < before.size(); ++index) {
      Digest digest = before[index].digest;
      digest.twin = 0;
      if (!is_paired[index]) free.emplace(std::pair{before[index].list, digest}, index);
    }
    for (Effect& effect : effects) {
      if (effect.entry) continue;
      Digest digest = effect.def->digest;
      digest.twin = 0;
      const std::pair key{effect.list->name(), digest};
      const auto first = free.lower_bound(key);
      if (first == free.end() || first->first != key) continue;
      if (!before[first->second].id.empty() && !effect.def->id.empty()) continue;
      pair(effect, first->second);
      free.erase(first);
    }
  }
};

std::vector<Diagnostic> doubts_in(const Pairing& pairing, const ZoneDef& zone,
                                  const std::vector<OnceEntry>& before) {
  constexpr std::size_t kMostShown = 10;
  std::vector<Diagnostic> doubts;
  Findings findings{zone.file, doubts};
  for (const Pairing::Effect& effect : pairing.effects) {
    if (!pairing.is_in_doubt(effect) || doubts.size() == kMostShown) continue;
    std::vector<std::size_t> nearest_first = pairing.missing;
    if (const auto earlier = pairing.retired.find(effect.list->name()); earlier != pairing.retired.end())
      nearest_first.insert(nearest_first.end(), earlier->second.begin(), earlier->second.end());
    std::ranges::stable_partition(
        nearest_first, [&](std::size_t index) { return before[index].list == effect.list->name(); });
    nearest_first.resize(std::min(nearest_first.size(), kMostShown));
    std::vector<std::string> lines;
    lines.reserve(nearest_first.size());
    for (const std::size_t index : nearest_first)
      lines.push_back(
          fmt::format(R"(id = "{}" (for the one of {}))", id_for(before[index], index), before[index].list));
    findings.error(
        effect.def->source,
        fmt::format("this \"once\" effect is new or edited, and one that players have had is gone. If they "
                    "are the same, add {}. If this one is new to everyone, give it any other id",
                    fmt::join(lines, " or ")));
  }
  return doubts;
}

}  // namespace

std::vector<Diagnostic> OnceRegister::doubts_about(const ZoneDef& zone) const {
  const std::vector<OnceEntry>* before = entries.find(zone.id);
  if (before == nullptr) return {};
  return doubts_in(Pairing{zone, *before}, zone, *before);
}

std::vector<Diagnostic> OnceRegister::recognize(const ZoneDef& zone) {
  const bool is_first_sight = entries.find(zone.id) == nullptr;
  const std::vector<OnceEntry> before = is_first_sight ? std::vector<OnceEntry>{} : *entries.find(zone.id);
  const Pairing pairing{zone, before};
  std::vector<Diagnostic> doubts = doubts_in(pairing, zone, before);

  std::vector<OnceEntry> after = before;
  for (std::size_t index = 0; index < after.size(); ++index)
    after[index].is_retired = !pairing.is_paired[index];
  // The question has to be asked again at the next load.
  if (!doubts.empty()) {
    for (const std::size_t index : pairing.missing) after[index].is_retired = false;
  }

  for (const Pairing::Effect& effect : pairing.effects) {
    const std::string list = effect.list->name();
    std::optional<std::size_t> index = effect.entry;
    if (!index && !pairing.is_in_doubt(effect)) {
      index = after.size();
      const auto added = kFirstAddedNumber + static_cast<std::uint32_t>(after.size());
      const std::uint32_t number = is_first_sight ? effect.former_index.value_or(added) : added;
      after.push_back(
          {.number = number,
           .mark = numbered_mark(*effect.list, {}, number),
           .was_had = is_first_sight && has_unregistered_marks && effect.def->once == Once::per_player});
    }
    known_[key_of(zone.id, list, effect.def->id, effect.def->digest)] = index;
    if (!index) continue;
    after[*index].list = list;
    after[*index].id = effect.def->id;
    after[*index].digest = effect.def->digest;
  }
  if (after != before) entries.put(zone.id, std::move(after));
  return doubts;
}

OnceRegister::Key OnceRegister::key_of(const std::string& zone, const std::string& list,
                                       const std::string& id, const Digest& digest) {
  if (!id.empty()) return {zone, {}, id, {}};
  return {zone, list, {}, digest};
}

void OnceRegister::index(const std::string& zone, const std::vector<OnceEntry>& saved) {
  for (std::size_t index = 0; index < saved.size(); ++index)
    known_[key_of(zone, saved[index].list, saved[index].id, saved[index].digest)] = index;
}

std::optional<OnceMark> OnceRegister::mark_of(const EffectList& list, const EffectDef& effect,
                                              std::string_view place) const {
  const auto found = known_.find(key_of(list.zone, list.name(), effect.id, effect.digest));
  // An item can outlive its definition, and then its place in the list is all that an effect has.
  if (found == known_.end())
    return numbered_mark(list, place, static_cast<std::uint32_t>(&effect - list.effects->data()));
  if (!found->second) return std::nullopt;
  const OnceEntry& entry = entries.find(list.zone)->at(*found->second);
  return list.is_of_many_places() ? numbered_mark(list, place, entry.number) : entry.mark;
}

void OnceRegister::note_had(const EffectList& list, const EffectDef& effect) {
  const auto found = known_.find(key_of(list.zone, list.name(), effect.id, effect.digest));
  if (found == known_.end() || !found->second || entries.find(list.zone)->at(*found->second).was_had) return;
  entries.edit(list.zone).at(*found->second).was_had = true;
}

}  // namespace riffle::world
