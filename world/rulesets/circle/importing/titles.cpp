#include "world/rulesets/circle/importing/titles.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/c_code.hpp"
#include "world/rulesets/circle/importing/data_files.hpp"
#include "world/tools/importing/importing.hpp"

namespace riffle::world::circle_import {
namespace {

constexpr int kTopMortalLevel = 30;
/// The levels above that, in their order.
constexpr std::array<std::string_view, 4> kImmortalLevels{"LVL_IMMORT", "LVL_GOD", "LVL_GRGOD", "LVL_IMPL"};
/// It stands for each level that has no `case`.
constexpr int kOtherLevels = 0;

std::optional<int> level_labeled(std::string_view label) {
  if (const auto level = parse_count(label, kTopMortalLevel); level > 0) return static_cast<int>(*level);
  const auto* immortal = std::ranges::find(kImmortalLevels, label);
  if (immortal == kImmortalLevels.end()) return std::nullopt;
  return kTopMortalLevel + 1 + static_cast<int>(immortal - kImmortalLevels.begin());
}

/// What a function that switches on the class, and then on the level, returns for one class.
std::map<int, std::string_view> literals_by_level(CTokens body, std::string_view class_label) {
  std::map<int, std::string_view> literals;
  std::vector<int> levels;
  // What comes before the first class holds for all.
  bool is_for_class = true;
  for (std::size_t at = 1; at < body.size(); ++at) {
    const std::string_view token = body[at];
    const std::string_view before = body[at - 1];
    const bool is_compared = before == "=" && at > 1 && body[at - 2] == "=";
    if (before == "case" && token.starts_with("CLASS_")) {
      is_for_class = token == class_label;
    } else if (before == "case" || is_compared) {
      if (const std::optional<int> level = level_labeled(token)) levels.push_back(*level);
    } else if (token == "default") {
      levels.push_back(kOtherLevels);
    } else if (before == "return") {
      for (const int level : std::exchange(levels, {})) {
        if (is_for_class && token.starts_with('"')) literals.emplace(level, token);
      }
    }
  }
  return literals;
}

/// From level 1. There are none unless the function has a title for that level.
std::vector<std::string> titles_in_function(CTokens body, std::string_view class_id, const Scribe& scribe) {
  std::string label = class_id == "mage" ? "magic_user" : std::string{class_id};
  std::ranges::transform(label, label.begin(),
                         [](char letter) { return static_cast<char>(std::toupper(letter)); });
  const std::map<int, std::string_view> literals = literals_by_level(body, "CLASS_" + label);
  std::vector<std::string> titles;
  for (int level = 1; level <= kTopMortalLevel + std::ssize(kImmortalLevels); ++level) {
    const auto literal = literals.find(literals.contains(level) ? level : kOtherLevels);
    std::string title = literal != literals.end() ? scribe.plain(text_of_c_literal(literal->second)) : "";
    if (title.empty() && titles.empty()) return {};
    titles.push_back(title.empty() ? titles.back() : std::move(title));
  }
  return titles;
}

std::string list_of_titles(std::string_view key, const std::vector<std::string>& titles) {
  std::string toml = fmt::format("{} = [\n", key);
  for (std::size_t index = 0; index < titles.size(); ++index)
    toml += fmt::format("  {},  # {}\n", string_literal(titles[index]), index + 1);
  return toml + "]\n";
}

}  // namespace

ImportedTitles import_titles(const Source& source, const Scribe& scribe) {
  const File code = source.file("../../src/class.c").value_or(File{});
  const std::vector<std::string_view> tokens = c_tokens_in(code.text);
  const Node ours = data_table("titles.toml");

  std::string toml;
  std::vector<std::string> classes_read;
  for (const Node& class_node : ours.children) {
    const std::string id{class_node.key};
    std::vector<std::string> male = titles_in_function(body_of_function(tokens, "title_male"), id, scribe);
    const std::vector<std::string> female =
        titles_in_function(body_of_function(tokens, "title_female"), id, scribe);
    if (male.empty()) {
      for (const Node& title : class_node.children) male.emplace_back(title.text);
    } else {
      classes_read.push_back(id);
    }
    toml += fmt::format("\n[rules.circle.titles.{}]\n{}", id, list_of_titles("male", male));
    if (!female.empty()) toml += list_of_titles("female", female);
  }
  if (classes_read.empty())
    return {
        toml,
        "The titles of levels in rules.toml are Riffle's own, since no src/class.c beside lib gives any."};
  return {toml, fmt::format("The titles of levels in rules.toml are from src/class.c for the {}.",
                            listed(classes_read))};
}

}  // namespace riffle::world::circle_import
