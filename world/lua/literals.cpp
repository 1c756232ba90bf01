#include "world/lua/literals.hpp"

#include "world/lua/tokens.hpp"

namespace riffle::world {
namespace {

bool takes_a_pattern(const Token& name) {
  return name.is("find") || name.is("match") || name.is("gmatch") || name.is("gsub") || name.is("format");
}

}  // namespace

void Literals::add(std::string_view source) {
  const std::vector<Token> tokens = tokens_of(source);
  const auto is_at = [&](std::size_t index, std::string_view sign) {
    return index < tokens.size() && tokens[index].is(sign);
  };
  std::vector<const Token*> callees;  // Whatever stands before each parenthesis that is open.
  for (std::size_t index = 1; index < tokens.size(); ++index) {
    const Token& token = tokens[index];
    const Token& before = tokens[index - 1];
    if (token.is("(")) callees.push_back(&before);
    if (token.is(")") && !callees.empty()) callees.pop_back();
    if (token.kind != Token::Kind::string) continue;

    std::set<int>& lines = lines_as_pattern_[token.text];
    const bool is_an_argument =
        (before.is("(") || before.is(",")) && (is_at(index + 1, ")") || is_at(index + 1, ","));
    if (is_an_argument && !callees.empty() && takes_a_pattern(*callees.back()))
      lines.insert(static_cast<int>(callees.back()->at.line));
    const bool is_formatted = is_at(index + 1, ")") && is_at(index + 2, ":") && is_at(index + 3, "format");
    if (is_formatted || takes_a_pattern(before)) lines.insert(static_cast<int>(token.at.line));
  }
}

bool Literals::is_pattern_on_line(std::string_view text, int line) const {
  const auto found = lines_as_pattern_.find(text);
  return found != lines_as_pattern_.end() && found->second.contains(line);
}

}  // namespace riffle::world
