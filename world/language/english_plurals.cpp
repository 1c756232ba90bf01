#include "world/language/english_plurals.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include "world/base/words.hpp"

namespace riffle::world {
namespace {

/// What follows one of these says more of the noun before it: "a potion of healing".
constexpr std::array<std::string_view, 12> kAfterTheNoun{"of", "in",   "on",  "with", "from",   "for",
                                                         "to", "that", "and", "made", "called", "named"};

std::optional<std::string> plural_of(std::string_view noun) {
  // In the order in which they are tried. With no ending, the plural cannot be told from the spelling.
  constexpr std::array<std::pair<std::string_view, std::string_view>, 20> kEndings{
      {{"ss", "sses"},   {"s", ""},        {"x", "xes"},      {"z", ""},      {"ch", "ches"},
       {"sh", "shes"},   {"ife", "ives"},  {"lf", "lves"},    {"af", "aves"}, {"rf", "rves"},
       {"ooth", "eeth"}, {"foot", "feet"}, {"mouse", "mice"}, {"man", ""},    {"o", ""},
       {"ay", "ays"},    {"ey", "eys"},    {"oy", "oys"},     {"y", "ies"},   {"ed", ""}}};
  if (noun.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") != std::string_view::npos) return std::nullopt;
  for (const auto& [one, many] : kEndings) {
    if (!noun.ends_with(one)) continue;
    if (many.empty()) return std::nullopt;
    return std::string{noun.substr(0, noun.size() - one.size())}.append(many);
  }
  return std::string{noun} + "s";
}

}  // namespace

std::optional<std::string> english_plural_of(std::string_view name) {
  const auto [article, rest] = first_word(name);
  if ((article != "a" && article != "an") || rest.empty()) return std::nullopt;
  const std::vector<std::string_view> words = split_words(rest);
  const std::string_view noun = *std::prev(
      std::find_first_of(words.begin() + 1, words.end(), kAfterTheNoun.begin(), kAfterTheNoun.end()));
  const std::optional<std::string> plural = plural_of(noun);
  if (!plural) return std::nullopt;
  return std::string{rest.begin(), noun.begin()}.append(*plural).append(noun.end(), rest.end());
}

}  // namespace riffle::world
