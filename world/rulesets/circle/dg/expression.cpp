#include "world/rulesets/circle/dg/expression.hpp"

#include <array>
#include <cctype>
#include <vector>

#include "world/base/words.hpp"
#include "world/base/work.hpp"
#include "world/rulesets/circle/dg/text.hpp"

namespace riffle::world::dg {
namespace {

/// The weakest comes first.
constexpr std::array<std::string_view, 14> kOperators{"||", "&&", "==", "!=", "<=", ">=", "<",
                                                      ">",  "/=", "-",  "+",  "/",  "*",  "!"};

bool is_alphanumeric(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0; }

/// Its offset, or that of the last character.
std::size_t closing_bracket(std::string_view text, std::size_t open) {
  int depth = 0;
  for (std::size_t at = open; at < text.size(); ++at) {
    if (text[at] == '"') {
      at = closing_quote(text, at);
    } else if (text[at] == '(') {
      ++depth;
    } else if (text[at] == ')' && --depth == 0) {
      return at;
    }
  }
  return text.size() - 1;
}

/// Where an operator could stand: outside brackets and quotes.
std::vector<std::size_t> open_places(std::string_view text) {
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '(') {
      at = closing_bracket(text, at);
    } else if (text[at] == '"') {
      at = closing_quote(text, at);
    } else if (text[at] != ' ' && !is_alphanumeric(text[at])) {
      places.push_back(at);
    }
  }
  return places;
}

std::string truth(bool holds) { return holds ? "1" : "0"; }

std::string compared(std::string_view sign, std::string_view left, std::string_view right) {
  const bool are_numbers = is_number(left) && is_number(right);
  const std::int64_t order = are_numbers ? to_number(left) - to_number(right) : compare(left, right);
  if (sign == "==") return truth(order == 0);
  if (sign == "!=") return are_numbers ? truth(order != 0) : std::to_string(order);
  if (sign == "<") return truth(order < 0);
  if (sign == ">") return truth(order > 0);
  // Of words, tbaMUD takes `>=` for `<=`.
  return truth(sign == ">=" && are_numbers ? order >= 0 : order <= 0);
}

std::string evaluated(char sign, std::int64_t left, std::int64_t right) {
  std::int64_t result = left * right;
  if (sign == '+') result = left + right;
  if (sign == '-') result = left - right;
  if (sign == '/') result = right != 0 ? left / right : 0;
  return std::to_string(static_cast<int>(result));
}

std::string applied(std::string_view sign, std::string_view left, std::string_view right) {
  if (sign == "||") return truth(is_true(left) || is_true(right));
  if (sign == "&&") return truth(is_true(left) && is_true(right));
  if (sign == "/=") return truth(find_in(left, right).has_value());
  if (sign == "!") return truth(is_number(right) ? to_number(right) == 0 : right.empty());
  if (sign.find_first_of("=<>") != std::string_view::npos) return compared(sign, left, right);
  return evaluated(sign.front(), to_int(left), to_int(right));
}

}  // namespace

std::string evaluate(std::string_view expression, const Substitute& substitute) {
  expression.remove_prefix(std::min(expression.find_first_not_of(' '), expression.size()));
  count_work(cost::kGlance, expression.size() + 1);
  const std::vector<std::size_t> places = open_places(expression);
  for (const std::string_view sign : kOperators) {
    for (const std::size_t at : places) {
      if (!expression.substr(at).starts_with(sign)) continue;
      const std::string left = evaluate(expression.substr(0, at), substitute);
      const std::string right = evaluate(expression.substr(at + sign.size()), substitute);
      return applied(sign, trimmed(left), trimmed(right));
    }
  }
  if (!expression.starts_with('(')) return substitute(expression);
  return evaluate(expression.substr(1, std::max<std::size_t>(closing_bracket(expression, 0), 1) - 1),
                  substitute);
}

bool are_equal(std::string_view one, std::string_view other) {
  return is_true(compared("==", trimmed(one), trimmed(other)));
}

}  // namespace riffle::world::dg
