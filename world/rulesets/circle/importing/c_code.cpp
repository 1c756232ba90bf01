#include "world/rulesets/circle/importing/c_code.hpp"

#include <algorithm>
#include <map>

#include "world/base/words.hpp"
#include "world/rulesets/circle/importing/fields.hpp"

namespace riffle::world::circle_import {
namespace {

/// A word, a number, a literal in its quotes, a comment or one sign.
std::size_t length_of_c_token(std::string_view code) {
  constexpr std::string_view kWordLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
  if (code.starts_with("//")) return code.find('\n');
  if (code.starts_with("/*")) return std::min(code.find("*/", 2), code.size()) + 2;
  if (code[0] != '"' && code[0] != '\'')
    return std::max<std::size_t>(code.find_first_not_of(kWordLetters), 1);
  std::size_t end = 1;
  while (end < code.size() && code[end] != code[0] && code[end] != '\n') end += code[end] == '\\' ? 2U : 1U;
  return end + 1;
}

bool starts_with_tokens(CTokens tokens, std::initializer_list<std::string_view> start) {
  return tokens.size() >= start.size() && std::equal(start.begin(), start.end(), tokens.begin());
}

std::vector<std::string_view> without_disabled_blocks(CTokens tokens) {
  std::vector<std::string_view> kept;
  int depth = 0;
  for (; !tokens.empty(); tokens = tokens.subspan(1)) {
    const std::string_view directive = tokens.size() > 1 && tokens[0] == "#" ? tokens[1] : "";
    if (depth == 0 && !starts_with_tokens(tokens, {"#", "if", "0"})) {
      kept.push_back(tokens[0]);
    } else if (directive.starts_with("if")) {
      ++depth;
    } else if (directive == "endif" || (depth == 1 && directive.starts_with("el"))) {
      --depth;
    }
  }
  return kept;
}

/// A decimal number, which may have a suffix as `1ULL` has.
std::optional<int> c_number(std::string_view token) {
  const std::optional<LeadingNumber> number = leading_number(token);
  if (!number || number->rest.find_first_not_of("uUlL") != std::string_view::npos) return std::nullopt;
  return number->value;
}

}  // namespace

std::vector<std::string_view> c_tokens_in(std::string_view code) {
  std::vector<std::string_view> tokens;
  while (!code.empty()) {
    const std::string_view token = code.substr(0, length_of_c_token(code));
    code.remove_prefix(token.size());
    if (!trimmed(token).empty() && !token.starts_with("//") && !token.starts_with("/*"))
      tokens.push_back(token);
  }
  return without_disabled_blocks(tokens);
}

CTokens body_of_function(CTokens tokens, std::string_view name) {
  for (auto at = tokens.begin(); (at = std::find(at, tokens.end(), name)) != tokens.end();) {
    at = std::find(at, tokens.end(), ")");
    if (tokens.end() - at < 2 || at[1] != "{") continue;
    int depth = 1;
    const auto closes_it = [&](std::string_view token) {
      if (token == "{") ++depth;
      return token == "}" && --depth == 0;
    };
    return {at + 2, std::find_if(at + 2, tokens.end(), closes_it)};
  }
  return {};
}

std::string text_of_c_literal(std::string_view literal) {
  std::string text;
  for (std::size_t at = 1; at + 1 < literal.size(); ++at) {
    if (literal[at] != '\\') {
      text += literal[at];
    } else if (literal[++at] == 't') {
      ++at;  // A tab and the letter after it are a color.
    } else if (std::string_view{R"("'\)"}.find(literal[at]) != std::string_view::npos) {
      text += literal[at];
    }
  }
  return text;
}

CTokens contents_of_array(CTokens tokens, std::string_view name) {
  for (auto at = tokens.begin(); at != tokens.end(); ++at) {
    if (!starts_with_tokens({at, tokens.end()}, {name, "["})) continue;
    at = std::find(at, tokens.end() - 1, "]");
    if (starts_with_tokens({at, tokens.end()}, {"]", "=", "{"}))
      return {at + 3, std::find(at, tokens.end(), ";")};
  }
  return {};
}

std::vector<std::vector<CTokens>> rows_of_array(CTokens tokens, std::string_view name) {
  const CTokens contents = contents_of_array(tokens, name);
  std::vector<std::vector<CTokens>> rows;
  bool is_in_row = false;
  auto field = contents.begin();
  for (auto at = contents.begin(); at != contents.end(); ++at) {
    if (*at == "{") {
      rows.emplace_back();
      is_in_row = true;
      field = at + 1;
    } else if (is_in_row && (*at == "," || *at == "}")) {
      rows.back().emplace_back(field, at);
      is_in_row = *at != "}";
      field = at + 1;
    }
  }
  return rows;
}

std::vector<Define> defines_in(CTokens tokens) {
  std::vector<Define> defines;
  std::map<std::string_view, int> values;
  for (; !tokens.empty(); tokens = tokens.subspan(1)) {
    if (tokens.size() < 4 || !starts_with_tokens(tokens, {"#", "define"})) continue;
    CTokens rest = tokens.subspan(3);
    if (rest.size() > 1 && rest[0] == "(") rest = rest.subspan(1);
    const bool is_shift = rest.size() > 3 && starts_with_tokens(rest.subspan(1), {"<", "<"});
    const std::string_view token = rest[is_shift ? 3 : 0];
    std::optional<int> value = c_number(token);
    if (const auto earlier = values.find(token); earlier != values.end()) value = earlier->second;
    if (value && values.emplace(tokens[2], *value).second) defines.push_back({tokens[2], *value});
  }
  return defines;
}

std::optional<int> value_of_c_token(std::string_view token, const std::vector<Define>& defines) {
  if (const std::optional<int> number = c_number(token)) return number;
  const auto define = std::ranges::find(defines, token, &Define::name);
  if (define == defines.end()) return std::nullopt;
  return define->value;
}

}  // namespace riffle::world::circle_import
