#include "world/play/grammar/phrase.hpp"

#include <algorithm>
#include <array>

#include "world/base/units.hpp"
#include "world/base/words.hpp"
#include "world/base/work.hpp"
#include "world/language/nouns.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

Fit fit_of_word(const std::string& word, const SmallList<SmallString>& keywords) {
  count_work(cost::kLookup, keywords.size());
  Fit best = Fit::none;
  for (const std::string_view keyword : keywords) {
    if (keyword == word) return Fit::word;
    if (is_plural_of(word, keyword)) best = Fit::plural;
    if (best == Fit::none && keyword.starts_with(word)) best = Fit::prefix;
  }
  return best;
}

bool looks_like_a_number(std::string_view word) {
  if (word.starts_with('-') || word.starts_with('+')) word.remove_prefix(1);
  return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

constexpr WordList kAll = small_word<"all">;

/// Its place in `numbers`, counted from 1.
std::optional<std::int64_t> number_among(std::span<const WordList> numbers, const std::string& word) {
  const auto found = std::ranges::find_if(
      numbers, [&](WordList number) { return std::ranges::count(number.accepted(), word) > 0; });
  return found == numbers.end() ? std::nullopt : std::optional{found - numbers.begin() + 1};
}

std::optional<std::int64_t> ordinal_in(const std::string& word) {
  static constexpr std::array kOrdinals{small_word<"first">,   small_word<"second">, small_word<"third">,
                                        small_word<"fourth">,  small_word<"fifth">,  small_word<"sixth">,
                                        small_word<"seventh">, small_word<"eighth">, small_word<"ninth">,
                                        small_word<"tenth">};
  if (const auto ordinal = number_among(kOrdinals, word)) return ordinal;
  const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
  const bool has_suffix = word_list<"parser.ordinal_endings", "st, nd, rd, th">.has(word.substr(digits));
  return has_suffix ? parse_count(word.substr(0, digits), kMostGold) : std::nullopt;
}

std::optional<std::int64_t> count_spelled(const std::string& word) {
  static constexpr std::array kCounts{
      small_word<"one">, small_word<"two">,   small_word<"three">, small_word<"four">, small_word<"five">,
      small_word<"six">, small_word<"seven">, small_word<"eight">, small_word<"nine">, small_word<"ten">};
  return number_among(kCounts, word);
}

bool is_one_of(std::string_view word, std::initializer_list<WordList> links) {
  return std::ranges::any_of(links, [&](WordList link) { return link.has(word); });
}

}  // namespace

Fit fit_of(std::span<const std::string> words, const SmallList<SmallString>& keywords) {
  if (words.empty()) return Fit::none;
  Fit worst = Fit::word;
  for (const std::string& word : words) {
    worst = std::min(worst, fit_of_word(word, keywords));
    if (worst == Fit::none) break;
  }
  return worst;
}

bool fits(std::string_view text, const SmallList<SmallString>& keywords) {
  return fit_of(keywords_of(text), keywords) != Fit::none;
}

bool mentions(std::string_view text, std::string_view topic) {
  const std::vector<std::string> said = keywords_of(text);
  const std::vector<std::string> wanted = keywords_of(topic);
  const auto is_said = [&](const std::string& word) {
    return std::ranges::any_of(said, [&](const std::string& one) {
      return fit_of({&one, 1}, {word}) >= Fit::plural || fit_of({&word, 1}, {one}) >= Fit::plural;
    });
  };
  return !wanted.empty() && std::ranges::all_of(wanted, is_said);
}

bool is_whole_name(std::span<const std::string> words, std::string_view name) {
  const std::vector<std::string> name_words = keywords_of(name);
  return words.size() == name_words.size() && fit_of(words, name_words) >= Fit::plural;
}

bool means_all(std::string_view text) { return kAll.has(text) || small_word<"everything">.has(text); }

Phrase parse_phrase(std::string_view text) {
  using Quantity = Phrase::Quantity;
  const std::string typed = lowercase(trimmed(text));
  if (means_all(typed)) return {Quantity::all};
  if (const std::size_t dot = typed.find('.'); dot != std::string::npos) {
    const std::string head = typed.substr(0, dot);
    if (kAll.has(head)) return {Quantity::all, 1, typed.substr(dot + 1)};
    if (looks_like_a_number(head))
      return {Quantity::nth, parse_count(head, kMostGold).value_or(0), typed.substr(dot + 1)};
  }
  const auto [word, rest] = first_word(without_leading(typed, {small_word<"the">}));
  if (rest.empty()) return {Quantity::one, 1, typed};
  if (kAll.has(word)) return {Quantity::all, 1, std::string{rest}};
  if (looks_like_a_number(word))
    return {Quantity::count, parse_count(word, kMostGold).value_or(0), std::string{rest}};
  if (const auto count = count_spelled(folded(word))) return {Quantity::count, *count, std::string{rest}};
  if (const auto ordinal = ordinal_in(folded(word))) return {Quantity::nth, *ordinal, std::string{rest}};
  return {Quantity::one, 1, typed};
}

std::vector<Split> splits_at(std::string_view text, std::initializer_list<WordList> links) {
  const std::vector<std::string_view> words = split_words(text);
  std::vector<Split> splits;
  for (std::size_t index = 1; index + 1 < words.size() && index < kMostWordsInPhrase; ++index) {
    if (is_one_of(words[index], links))
      splits.push_back(
          {trimmed({text.begin(), words[index].begin()}), trimmed({words[index].end(), text.end()})});
  }
  return splits;
}

std::vector<Split> all_splits(std::string_view text, std::initializer_list<WordList> links) {
  std::vector<Split> splits = splits_at(text, links);
  const std::vector<std::string_view> words = split_words(text);
  for (std::size_t count = std::min(words.size(), kMostWordsInPhrase); count > 1; --count) {
    const std::string_view word = words[count - 1];
    splits.push_back({trimmed({text.begin(), word.begin()}), trimmed({word.begin(), text.end()})});
  }
  return splits;
}

std::string_view without_leading(std::string_view text, std::initializer_list<WordList> links) {
  const auto [word, rest] = first_word(text);
  return !rest.empty() && is_one_of(word, links) ? rest : text;
}

}  // namespace riffle::world
