#include "world/play/grammar/phrase.hpp"

#include <algorithm>
#include <array>

#include "world/base/units.hpp"
#include "world/base/words.hpp"
#include "world/base/work.hpp"

namespace riffle::world {
namespace {

bool is_plural_of(std::string_view word, std::string_view singular) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 9> kEndings{{{"s", ""},
                                                                                   {"es", ""},
                                                                                   {"ies", "y"},
                                                                                   {"ves", "f"},
                                                                                   {"ves", "fe"},
                                                                                   {"ves", "ff"},
                                                                                   {"men", "man"},
                                                                                   {"ice", "ouse"},
                                                                                   {"eeth", "ooth"}}};
  return std::ranges::any_of(kEndings, [&](const auto& ending) {
    const auto& [many, one] = ending;
    if (!word.ends_with(many) || !singular.ends_with(one)) return false;
    return word.substr(0, word.size() - many.size()) == singular.substr(0, singular.size() - one.size());
  });
}

Fit fit_of_word(const std::string& word, const std::vector<std::string>& keywords) {
  count_work(cost::kLookup, keywords.size());
  Fit best = Fit::none;
  for (const std::string& keyword : keywords) {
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

std::optional<std::int64_t> ordinal_in(std::string_view word) {
  constexpr std::array<std::string_view, 10> kOrdinals{"first", "second",  "third",  "fourth", "fifth",
                                                       "sixth", "seventh", "eighth", "ninth",  "tenth"};
  if (const auto* found = std::ranges::find(kOrdinals, word); found != kOrdinals.end())
    return found - kOrdinals.begin() + 1;
  const bool has_suffix =
      word.ends_with("st") || word.ends_with("nd") || word.ends_with("rd") || word.ends_with("th");
  return has_suffix ? parse_count(word.substr(0, word.size() - 2), kMostGold) : std::nullopt;
}

std::optional<std::int64_t> count_spelled(std::string_view word) {
  constexpr std::array<std::string_view, 10> kCounts{"one", "two",   "three", "four", "five",
                                                     "six", "seven", "eight", "nine", "ten"};
  const auto* found = std::ranges::find(kCounts, word);
  return found == kCounts.end() ? std::nullopt : std::optional{found - kCounts.begin() + 1};
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> links) {
  return std::ranges::count(links, lowercase(word)) > 0;
}

}  // namespace

Fit fit_of(std::span<const std::string> words, const std::vector<std::string>& keywords) {
  if (words.empty()) return Fit::none;
  Fit worst = Fit::word;
  for (const std::string& word : words) {
    worst = std::min(worst, fit_of_word(word, keywords));
    if (worst == Fit::none) break;
  }
  return worst;
}

bool fits(std::string_view text, const std::vector<std::string>& keywords) {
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

Phrase parse_phrase(std::string_view text) {
  using Quantity = Phrase::Quantity;
  const std::string typed = lowercase(trimmed(text));
  if (typed == "all" || typed == "everything") return {Quantity::all};
  if (const std::size_t dot = typed.find('.'); dot != std::string::npos) {
    const std::string head = typed.substr(0, dot);
    if (head == "all") return {Quantity::all, 1, typed.substr(dot + 1)};
    if (looks_like_a_number(head))
      return {Quantity::nth, parse_count(head, kMostGold).value_or(0), typed.substr(dot + 1)};
  }
  const auto [word, rest] = first_word(without_leading(typed, {"the"}));
  if (rest.empty()) return {Quantity::one, 1, typed};
  if (word == "all") return {Quantity::all, 1, std::string{rest}};
  if (looks_like_a_number(word))
    return {Quantity::count, parse_count(word, kMostGold).value_or(0), std::string{rest}};
  if (const auto count = count_spelled(word)) return {Quantity::count, *count, std::string{rest}};
  if (const auto ordinal = ordinal_in(word)) return {Quantity::nth, *ordinal, std::string{rest}};
  return {Quantity::one, 1, typed};
}

std::vector<Split> splits_at(std::string_view text, std::initializer_list<std::string_view> links) {
  const std::vector<std::string_view> words = split_words(text);
  std::vector<Split> splits;
  for (std::size_t index = 1; index + 1 < words.size() && index < kMostWordsInPhrase; ++index) {
    if (is_one_of(words[index], links))
      splits.push_back(
          {trimmed({text.begin(), words[index].begin()}), trimmed({words[index].end(), text.end()})});
  }
  return splits;
}

std::vector<Split> all_splits(std::string_view text, std::initializer_list<std::string_view> links) {
  std::vector<Split> splits = splits_at(text, links);
  const std::vector<std::string_view> words = split_words(text);
  for (std::size_t count = std::min(words.size(), kMostWordsInPhrase); count > 1; --count) {
    const std::string_view word = words[count - 1];
    splits.push_back({trimmed({text.begin(), word.begin()}), trimmed({word.begin(), text.end()})});
  }
  return splits;
}

std::string_view without_leading(std::string_view text, std::initializer_list<std::string_view> links) {
  const auto [word, rest] = first_word(text);
  return !rest.empty() && is_one_of(word, links) ? rest : text;
}

}  // namespace riffle::world
