#include "world/state/once_register.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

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
std::optional<std::uint32_t> former_index(const Effects& effects, const EffectDef& effect) {
  if (effect.formerly) return static_cast<std::uint32_t>(*effect.formerly - 1);
  if (std::ranges::any_of(effects, [](const EffectDef& other) { return other.formerly.has_value(); }))
    return std::nullopt;
  return static_cast<std::uint32_t>(&effect - effects.data());
}

/// An effect that is looking for its entry.
struct Applicant {
  const EffectList* list;
  const EffectDef* effect;
  OnceEntry entry;
  bool is_recognized = false;
};

/// What an entry and an effect must share to be taken for the same. Nothing if this test is not for it.
using Resemblance = std::optional<std::string> (*)(const OnceEntry&);

template <class... Parts>
std::optional<std::string> provided(bool applies, const Parts&... parts) {
  if (!applies) return std::nullopt;
  return (fmt::format("{}|", parts) + ...);
}

/// From the surest to the least sure. In doubt, a gift stays spent.
constexpr std::array<Resemblance, 6> kResemblances{
    // It has the same id.
    [](const OnceEntry& one) { return provided(!one.id.empty(), one.id); },
    // It is as it was, wherever it stands in its list.
    [](const OnceEntry& one) { return provided(true, one.list, one.likeness.deed, one.likeness.words); },
    // Its room or its bearer was renamed.
    [](const OnceEntry& one) { return provided(!one.is_retired, one.likeness.deed, one.likeness.words); },
    // It says what it did, and its numbers were tuned.
    [](const OnceEntry& one) {
      return provided(!one.is_retired && one.likeness.words != 0, one.list, one.likeness.words);
    },
    // It was reworded.
    [](const OnceEntry& one) { return provided(!one.is_retired, one.list, one.likeness.deed); },
    // Both.
    [](const OnceEntry& one) { return provided(!one.is_retired, one.list, one.likeness.kinds); },
};

/// Pairs applicants with entries that no other has taken, and brings those entries up to date. What an entry
/// was before is added to `former_selves`, in case that effect comes back.
void match_by(Resemblance resemblance, std::vector<Applicant>& applicants, std::vector<OnceEntry>& entries,
              std::vector<bool>& is_taken, std::vector<OnceEntry>& former_selves) {
  std::multimap<std::string, std::size_t> free;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    if (is_taken[index]) continue;
    if (auto shared = resemblance(entries[index])) free.emplace(*std::move(shared), index);
  }
  for (Applicant& applicant : applicants) {
    const auto shared = resemblance(applicant.entry);
    if (applicant.is_recognized || !shared) continue;
    const auto [first, last] = free.equal_range(*shared);
    // Two different ids are the builder's word that these are two effects.
    const auto found = std::find_if(first, last, [&](const auto& candidate) {
      const std::string& id = entries[candidate.second].id;
      return id.empty() || applicant.entry.id.empty() || id == applicant.entry.id;
    });
    if (found == last) continue;
    OnceEntry& entry = entries[found->second];
    applicant.entry.number = entry.number;
    applicant.entry.mark = entry.mark;
    const bool is_a_guess = entry.id.empty() && (entry.likeness.deed != applicant.entry.likeness.deed ||
                                                 entry.likeness.words != applicant.entry.likeness.words);
    if (is_a_guess) former_selves.emplace_back(entry).is_retired = true;
    entry = applicant.entry;
    applicant.is_recognized = is_taken[found->second] = true;
    free.erase(found);
  }
}

/// If an effect is back beside the one that was taken for it, they are two after all, and the other is new.
void undo_wrong_guesses(const std::vector<OnceEntry>& before, std::vector<OnceEntry>& after,
                        std::vector<Applicant>& applicants) {
  for (std::size_t back = 0; back < before.size(); ++back) {
    if (!before[back].is_retired || after[back].is_retired) continue;
    for (std::size_t other = 0; other < before.size(); ++other) {
      OnceEntry& entry = after[other];
      const bool shares_its_mark = entry.list == after[back].list && entry.mark == after[back].mark;
      if (other == back || entry.is_retired || !shares_its_mark) continue;
      std::ranges::find(applicants, entry, &Applicant::entry)->is_recognized = false;
      // Nothing is to resemble it again.
      entry = {.number = entry.number, .is_retired = true};
    }
  }
}

}  // namespace

void OnceRegister::recognize(const ZoneDef& zone) {
  const std::vector<EffectList> lists = effect_lists_of(zone);
  std::vector<Applicant> applicants;
  for (const EffectList& list : lists) {
    for (const EffectDef& effect : *list.effects) {
      if (effect.once != Once::no)
        applicants.push_back({&list, &effect, {list.name(), effect.id, effect.likeness}});
    }
  }

  const std::vector<OnceEntry>* before = entries.find(zone.id);
  std::vector<OnceEntry> after = before != nullptr ? *before : std::vector<OnceEntry>{};
  std::vector<bool> is_taken(after.size());
  std::vector<OnceEntry> former_selves;
  for (const Resemblance resemblance : kResemblances)
    match_by(resemblance, applicants, after, is_taken, former_selves);
  for (std::size_t index = 0; index < after.size(); ++index) after[index].is_retired = !is_taken[index];
  if (before != nullptr) undo_wrong_guesses(*before, after, applicants);
  after.insert(after.end(), former_selves.begin(), former_selves.end());

  for (Applicant& applicant : applicants) {
    if (applicant.is_recognized) continue;
    const auto added = kFirstAddedNumber + static_cast<std::uint32_t>(after.size());
    const bool is_first_sight = before == nullptr;
    applicant.entry.number =
        is_first_sight ? former_index(*applicant.list->effects, *applicant.effect).value_or(added) : added;
    applicant.entry.mark = numbered_mark(*applicant.list, {}, applicant.entry.number);
    after.push_back(applicant.entry);
  }

  for (const OnceEntry& entry : after) {
    if (!entry.is_retired) index(zone.id, entry);
  }
  if (before != nullptr ? *before != after : !after.empty()) entries.put(zone.id, std::move(after));
}

void OnceRegister::index(const std::string& zone, const OnceEntry& entry) {
  known_[{zone, entry.list, entry.id, entry.likeness}] = {entry.number, entry.mark};
}

OnceMark OnceRegister::mark_of(const EffectList& list, const EffectDef& effect,
                               std::string_view place) const {
  const auto found = known_.find({list.zone, list.name(), effect.id, effect.likeness});
  // Only an item that lost its definition in the days of format 1 is unknown here.
  if (found == known_.end())
    return numbered_mark(list, place, static_cast<std::uint32_t>(&effect - list.effects->data()));
  const auto [number, mark] = found->second;
  return list.is_of_many_places() ? numbered_mark(list, place, number) : mark;
}

}  // namespace riffle::world
