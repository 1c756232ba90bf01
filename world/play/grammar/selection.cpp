#include "world/play/grammar/selection.hpp"

#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/language/nouns.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

using Quantity = Phrase::Quantity;

struct Match {
  std::size_t index;
  const Candidate* candidate;
  Fit fit;
  bool is_whole_name;
};
using Matches = std::vector<Match>;

/// Those that suit, if any does; and of those, the ones that fit best.
Matches best_matches(const std::vector<std::string>& words, std::span<const Candidate> candidates) {
  Matches matches;
  std::pair best{false, Fit::prefix};
  for (std::size_t index = 0; index < candidates.size(); ++index) {
    const Candidate& candidate = candidates[index];
    const Fit fit = fit_of(words, candidate.keywords);
    const std::pair merit{candidate.suits, fit};
    if (fit == Fit::none || merit < best) continue;
    if (merit > best) matches.clear();
    best = merit;
    matches.push_back({index, &candidate, fit, fit != Fit::prefix && is_whole_name(words, candidate.name)});
  }
  return matches;
}

Confidence confidence_in(const Matches& matches) {
  const bool is_whole_name = std::ranges::any_of(matches, &Match::is_whole_name);
  return 100 + (matches.front().candidate->suits ? 10 : 0) + static_cast<int>(matches.front().fit) +
         (is_whole_name ? 1 : 0);
}

std::string explain_miss(std::string_view name, std::span<const Candidate> candidates, Wording missing) {
  candidates = candidates.first(std::min(candidates.size(), kMostSuggestedFrom));
  std::string explanation = missing(in_quotes(name));
  std::vector<std::string_view> keywords;
  for (const Candidate& candidate : candidates)
    keywords.insert(keywords.end(), candidate.keywords.begin(), candidate.keywords.end());
  if (const auto near = nearest(name, keywords); near && *near != folded(name))
    return with_suggestion(explanation, in_quotes(*near));

  // Words may be left over after a name.
  const std::vector<std::string_view> typed = split_words(name);
  for (std::size_t count = typed.size(); count > 1 && count <= kMostWordsInPhrase; --count) {
    const std::string_view start{name.begin(), typed[count - 2].end()};
    const Matches matches = best_matches(keywords_of(start), candidates);
    if (!matches.empty() && matches.front().fit == Fit::word &&
        keywords_of(matches.front().candidate->name).size() <= count)
      return with_suggestion(explanation, in_quotes(start));
  }
  return explanation;
}

std::optional<std::string> question_among(const std::vector<std::string>& options) {
  constexpr std::size_t kMostOffered = 6;
  std::vector<std::string> different;
  for (const std::string& option : options) {
    if (different.size() < kMostOffered && std::ranges::count(different, option) == 0)
      different.push_back(option);
  }
  if (different.size() < 2) return std::nullopt;
  return which_of(different);
}

/// A prefix is ambiguous if it is short for two different words.
std::optional<std::string> question_of_prefix(const Matches& matches, const std::string& last_word) {
  std::vector<std::string> meanings;
  for (const Match& match : matches) {
    const SmallList<SmallString>& keywords = match.candidate->keywords;
    const auto meaning = std::ranges::find_if(
        keywords, [&](std::string_view keyword) { return keyword.starts_with(last_word); });
    if (match.fit == Fit::prefix && meaning != keywords.end()) meanings.push_back(*meaning);
  }
  return question_among(meanings);
}

std::optional<std::string> question_of_names(const Matches& matches) {
  std::vector<std::string> names;
  for (const Match& match : matches) names.push_back(match.candidate->name);
  return question_among(names);
}

std::int64_t units_in(const Matches& matches) {
  std::int64_t total = 0;
  for (const Match& match : matches) total = std::min(total + match.candidate->units, std::int64_t{1} << 60U);
  return total;
}

/// Drops the matches that fail `test`, if those that pass still make up the number.
template <class Test>
void prefer(Matches& matches, std::int64_t needed, const Test& test) {
  Matches preferred;
  std::ranges::copy_if(matches, std::back_inserter(preferred), test);
  if (!preferred.empty() && units_in(preferred) >= needed) matches = std::move(preferred);
}

std::string only_so_many(std::int64_t count) {
  return worded<"choosing.only_so_many", "There {count|one=is|are} only {count} of those.">(count);
}

Selection select_all(const Matches& matches) {
  Selection selection{.is_all = true};
  for (const Match& match : matches) {
    if (match.candidate->is_among_all) selection.picks.push_back({match.index});
  }
  return selection;
}

Selection select_nth(const Matches& matches, std::int64_t ordinal) {
  if (ordinal == 0) return {.why_not = worded<"choosing.first_is_one", "The first of them is number 1.">()};
  if (ordinal > std::ssize(matches)) return {.why_not = only_so_many(std::ssize(matches))};
  return {{{matches[static_cast<std::size_t>(ordinal - 1)].index}}};
}

/// With no count, one of them whole.
Selection select_some(Matches matches, std::optional<std::int64_t> count, const std::string& last_word,
                      Stakes stakes) {
  if (count == 0) return {.why_not = worded<"choosing.bad_count", "A count is a whole number from 1.">()};
  if (count && *count > units_in(matches)) return {.why_not = only_so_many(units_in(matches))};
  const std::int64_t needed = count.value_or(0);
  prefer(matches, needed, [](const Match& match) { return match.is_whole_name; });
  if (auto question = question_of_prefix(matches, last_word)) return {.why_not = *std::move(question)};
  std::ranges::stable_sort(matches, {}, [](const Match& match) { return match.candidate->rank; });
  prefer(matches, needed, [lowest = matches.front().candidate->rank](const Match& match) {
    return match.candidate->rank == lowest;
  });
  if (stakes == Stakes::costly && count != units_in(matches)) {
    if (auto question = question_of_names(matches)) return {.why_not = *std::move(question)};
  }
  if (!count) return {{{matches.front().index}}};

  Selection selection;
  std::int64_t left = *count;
  for (const Match& match : matches) {
    if (left == 0) break;
    const std::int64_t units = std::min(left, match.candidate->units);
    selection.picks.push_back({match.index, units});
    left -= units;
  }
  return selection;
}

Selection select_everything(std::span<const Candidate> candidates, const Asking& asking) {
  Selection selection{.is_all = true, .confidence = kFullConfidence, .why_not = asking.missing("")};
  for (std::size_t index = 0; index < candidates.size(); ++index) {
    if (candidates[index].suits && candidates[index].is_among_all) selection.picks.push_back({index});
  }
  return selection;
}

/// A name may begin like a quantity: "second hand", "10 foot pole".
Phrase read_among(std::string_view text, std::span<const Candidate> candidates) {
  Phrase phrase = parse_phrase(text);
  if (phrase.quantity == Quantity::one || phrase.name.empty() || text.find('.') != std::string_view::npos)
    return phrase;
  const Matches literal = best_matches(keywords_of(text), candidates);
  const bool is_a_name = !literal.empty() && literal.front().fit == Fit::word;
  return is_a_name ? Phrase{.name = lowercase(trimmed(text))} : phrase;
}

}  // namespace

std::string with_suggestion(std::string_view refusal, std::string_view guess) {
  return worded<"choosing.did_you_mean", "{refusal} Did you mean {guess}?">(refusal, guess);
}

std::string which_of(const std::vector<std::string>& options) {
  return worded<"choosing.which", "Do you mean {options}?">(joined_by_or(options));
}

Selection select(std::string_view text, std::span<const Candidate> candidates, const Asking& asking) {
  if (split_words(text).size() > kMostWordsInPhrase) return {.why_not = asking.missing(in_quotes(text))};
  const Phrase phrase = read_among(text, candidates);
  const bool wants_several =
      phrase.quantity == Quantity::all || (phrase.quantity == Quantity::count && phrase.number > 1);
  const std::vector<std::string> words = keywords_of(phrase.name);
  const bool is_everything = phrase.quantity == Quantity::all && phrase.name.empty();
  const Matches matches = best_matches(words, candidates);
  if (matches.empty() && !is_everything)
    return {.why_not = explain_miss(phrase.name, candidates, asking.missing)};

  Selection selection;
  if (wants_several && asking.number == Number::one) {
    selection.why_not = worded<"choosing.one_at_a_time", "One at a time, please.">();
  } else if (is_everything) {
    return select_everything(candidates, asking);
  } else if (phrase.quantity == Quantity::nth) {
    selection = select_nth(matches, phrase.number);
  } else if (phrase.quantity == Quantity::count) {
    selection = select_some(matches, phrase.number, words.back(), asking.stakes);
  } else if (phrase.quantity == Quantity::all ||
             (matches.front().fit == Fit::plural && asking.number == Number::several)) {
    selection = select_all(matches);
  } else {
    selection = select_some(matches, std::nullopt, words.back(), asking.stakes);
  }
  selection.confidence = matches.empty() ? 0 : confidence_in(matches);
  return selection;
}

}  // namespace riffle::world
