#pragma once

#include <algorithm>
#include <optional>
#include <tuple>

#include "world/base/work.hpp"
#include "world/language/wording.hpp"
#include "world/play/grammar/phrase.hpp"

// Which of several things a phrase means: items, creatures, wares, doors, details and spells alike.
//
// A verb prefers what it can act on. Among those, a whole name beats a whole word, which beats a prefix.
// Among equals that differ, it asks if a wrong guess would cost something, and otherwise takes the first.

namespace riffle::world {

struct Candidate {
  std::string name;  ///< With its article. Two with the same name do not differ.
  SmallList<SmallString> keywords;
  std::int64_t units = 1;    ///< What a count counts: the pieces of a bundle, or coins.
  bool suits = true;         ///< The verb can act on things of its kind.
  int rank = 0;              ///< Among equals, a lower one is meant without asking.
  bool is_among_all = true;  ///< False for what `all` and plurals pass over.
};

enum class Stakes : std::uint8_t { none, costly };
enum class Number : std::uint8_t { one, several };

// For `Asking::missing`. The one slot has what was typed, in quotes, and is empty for "all".
inline constexpr Wording kNoneHere =
    wording<"missing.here", "You see no {words|empty=such thing|{words}} here.">;
inline constexpr Wording kNoneCarried =
    wording<"missing.carried", "You carry no {words|empty=such thing|{words}}.">;
inline constexpr Wording kNoneBeside =
    wording<"missing.beside", "You see no {words|empty=such thing|{words}} beside you.">;

struct Asking {
  Wording missing = kNoneHere;
  Stakes stakes = Stakes::none;
  Number number = Number::one;
};

/// How well a phrase named something, for weighing one reading of a line against another. 0 is not at all.
using Confidence = int;
inline constexpr Confidence kFullConfidence = 114;

struct Selection {
  struct Pick {
    std::size_t index = 0;
    std::optional<std::int64_t> units;  ///< Set where a count was typed.
  };
  std::vector<Pick> picks;
  bool is_all = false;  ///< By `all`, or by a plural.
  Confidence confidence = 0;
  std::string why_not;  ///< A refusal or a question, if nothing is picked.

  explicit operator bool() const { return !picks.empty(); }
  [[nodiscard]] std::size_t one() const { return picks.front().index; }
};

/// A phrase that names nothing gets its suggestions from the first so many candidates.
inline constexpr std::size_t kMostSuggestedFrom = 50;

Selection select(std::string_view text, std::span<const Candidate> candidates, const Asking& asking);

/// The refusal, and then "Did you mean ...?"
std::string with_suggestion(std::string_view refusal, std::string_view guess);
/// "Do you mean this or that?"
std::string which_of(const std::vector<std::string>& options);

/// The split with the highest score, or the first of those. There must be one. Among thousands of things that
/// all fit, it settles for the best of the first few, which are the likeliest.
template <class Score>
Split best_split(const std::vector<Split>& splits, const Score& score) {
  constexpr Work kMostWork{500'000};
  if (splits.size() == 1) return splits.front();
  const WorkMeter meter;
  Split best = splits.front();
  auto best_score = score(best);
  for (auto split = splits.begin() + 1; split != splits.end() && meter.reading() < kMostWork; ++split) {
    if (const auto its_score = score(*split); its_score > best_score)
      std::tie(best, best_score) = std::pair{*split, its_score};
  }
  return best;
}

}  // namespace riffle::world
