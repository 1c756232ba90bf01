#include "world/language/nouns.hpp"

#include <set>

#include "world/base/words.hpp"
#include "world/base/work.hpp"
#include "world/language/english_plurals.hpp"
#include "world/language/language.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

struct KnownNoun {
  const Inflection* inflection = nullptr;
  std::string_view suffix;  ///< Such as " +1" or " (20)".
};

KnownNoun look_up(std::string_view name) {
  const ByName<Inflection>& nouns = language().nouns;
  if (nouns.empty()) return {};
  std::string_view stem = name;
  while (true) {
    if (const auto found = nouns.find(stem); found != nouns.end())
      return {&found->second, name.substr(stem.size())};
    const std::size_t mark = stem.find_last_of("(+-");
    if (mark == std::string_view::npos || mark == 0 || stem[mark - 1] != ' ') return {};
    stem = stem.substr(0, mark - 1);
  }
}

std::optional<std::string> given_form(std::string_view name, std::string_view form) {
  const KnownNoun noun = look_up(name);
  if (noun.inflection == nullptr) return std::nullopt;
  const auto found = noun.inflection->forms.find(form);
  if (found == noun.inflection->forms.end()) return std::nullopt;
  return std::string{found->second}.append(noun.suffix);
}

/// What `by_article` has for the first word of a longer name, or null.
const std::string* for_article_of(std::string_view name, const ByName<std::string>& by_article) {
  const auto [article, rest] = first_word(name);
  const auto found = rest.empty() ? by_article.end() : by_article.find(lowercase(article));
  return found == by_article.end() ? nullptr : &found->second;
}

}  // namespace

std::string in_form(std::string_view name, std::string_view form) {
  if (std::optional<std::string> given = given_form(name, form)) return *std::move(given);
  const std::string* article =
      form == kDefiniteForm ? for_article_of(name, language().definite_articles) : nullptr;
  return article != nullptr ? (*article + " ").append(first_word(name).second) : std::string{name};
}

std::string_view gender_of(std::string_view name) {
  const Inflection* inflection = look_up(name).inflection;
  if (inflection != nullptr && inflection->gender) return enum_name(*inflection->gender);
  const std::string* gender = for_article_of(name, language().genders_of_articles);
  return gender != nullptr ? *gender : std::string_view{};
}

bool is_of_gender(std::string_view gender, std::string_view key) {
  return key == enum_name(Gender::plural) ? gender.ends_with(key) : gender == key;
}

std::string so_many(std::int64_t count, std::string_view name) {
  if (count == 1) return std::string{name};
  const std::string_view category = language().plurals.category_of(count);
  std::optional<std::string> plural = given_form(name, category);
  if (!plural && category != "one") plural = given_form(name, "plural");
  if (!plural) plural = english_plural_of(name);
  return plural ? worded<"grammar.so_many", "{count} {things}">(count, *plural) : with_count(name, count);
}

std::string with_count(std::string_view name, std::int64_t count) {
  return worded<"grammar.times", "{name} (x{count})">(name, count);
}

std::vector<std::string> keywords_of(std::string_view name) {
  const std::vector<std::string>& articles = word_list<"grammar.articles", "a, an, the, some">.accepted();
  std::string plain = replaced(folded(name), "'s ", " ");
  std::ranges::replace_if(
      plain, [](char c) { return std::string_view{",.;:!?\"()"}.find(c) != std::string_view::npos; }, ' ');
  std::vector<std::string> keywords;
  // A name has a few words, but a line may have thousands, and is not to cost their square.
  constexpr std::size_t kFewWords = 16;
  std::set<std::string_view> later_words;
  for (const std::string_view word : split_words(plain)) {
    count_work(cost::kLookup * 2);
    if (std::ranges::count(articles, word) > 0) continue;
    if (std::ranges::count(std::span{keywords}.first(std::min(keywords.size(), kFewWords)), word) > 0)
      continue;
    if (keywords.size() < kFewWords || later_words.insert(word).second) keywords.emplace_back(word);
  }
  return keywords;
}

bool is_plural_of(std::string_view word, std::string_view singular) {
  return std::ranges::any_of(language().plural_endings, [&](const auto& ending) {
    const auto& [many, one] = ending;
    if (!word.ends_with(many) || !singular.ends_with(one)) return false;
    return word.substr(0, word.size() - many.size()) == singular.substr(0, singular.size() - one.size());
  });
}

}  // namespace riffle::world
