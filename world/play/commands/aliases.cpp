#include "world/play/commands/aliases.hpp"

#include <algorithm>

#include "world/base/words.hpp"
#include "world/base/work.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kLongestExpansion = 4096;

bool is_placeholder(std::string_view text) {
  return text.size() == 2 && text[0] == '$' && (text[1] == '*' || (text[1] >= '1' && text[1] <= '9'));
}

}  // namespace

std::vector<std::string_view> commands_in(std::string_view meaning) {
  std::vector<std::string_view> parts;
  while (!meaning.empty()) {
    parts.push_back(meaning.substr(0, meaning.find(';')));
    meaning.remove_prefix(std::min(parts.back().size() + 1, meaning.size()));
  }
  return parts;
}

std::optional<std::vector<std::string>> expand_alias(std::string_view meaning, std::string_view args) {
  const std::vector<std::string_view> words = split_words(args);
  std::size_t taken = 0;
  std::vector<std::string> lines;
  for (std::string_view rest : commands_in(meaning)) {
    std::string& line = lines.emplace_back();
    while (!rest.empty()) {
      const std::string_view next = rest.substr(0, 2);
      if (next == "$*") {
        line += args;
        taken = words.size();
      } else if (is_placeholder(next)) {
        const auto number = static_cast<std::size_t>(next[1] - '0');
        if (number <= words.size()) line += words[number - 1];
        taken = std::max(taken, number);
      } else {
        line += rest.front();
      }
      if (line.size() > kLongestExpansion) return std::nullopt;
      rest.remove_prefix(is_placeholder(next) || next == "$$" ? 2 : 1);
    }
  }
  for (const std::string& line : lines) count_work(cost::kName + cost::kGlance * std::ssize(line));
  if (taken < words.size() && !lines.empty())
    lines.back().append(" ").append(words[taken].begin(), args.end());
  return lines;
}

bool keeps_its_meaning(std::string_view word) {
  constexpr std::array kCommands{"alias", "unalias", "stop", "quit"};
  return std::ranges::any_of(kCommands, [&](std::string_view name) {
    return word == name || folded(word) == folded(word_for_command(name));
  });
}

bool is_only_placeholders(std::string_view text) {
  return std::ranges::all_of(split_words(text), is_placeholder);
}

}  // namespace riffle::world
