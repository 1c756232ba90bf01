#include "world/content/definitions/formula.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <optional>

#include "world/base/words.hpp"
#include "world/base/work.hpp"

namespace riffle::world {

struct Formula::Term {
  enum class Kind : std::uint8_t {
    number,
    name,
    lookup,
    either,
    both,
    negation,
    equal,
    unequal,
    at_most,
    at_least,
    less,
    more,
    plus,
    minus,
    times,
    over,
    remainder,
    roll,
    random,
    least,
    most,
    magnitude,
    choice,
    best,
    ranked,
  };

  Kind kind = Kind::number;
  std::int64_t number = 0;
  Name name;
  std::vector<Term> operands;
};

namespace {

using Term = Formula::Term;
using TermKind = Term::Kind;

constexpr std::int64_t kLargestValue = 1'000'000'000'000'000;
constexpr std::size_t kLongestFormula = 1000;
constexpr int kDeepestBrackets = 30;

struct Operator {
  std::string_view sign;
  TermKind kind;
  int binding;
};

/// A sign comes before any that it begins with.
constexpr std::array<Operator, 13> kOperators{{
    {"or", TermKind::either, 1},
    {"and", TermKind::both, 2},
    {"==", TermKind::equal, 3},
    {"!=", TermKind::unequal, 3},
    {"<=", TermKind::at_most, 3},
    {">=", TermKind::at_least, 3},
    {"<", TermKind::less, 3},
    {">", TermKind::more, 3},
    {"+", TermKind::plus, 4},
    {"-", TermKind::minus, 4},
    {"*", TermKind::times, 5},
    {"/", TermKind::over, 5},
    {"%", TermKind::remainder, 5},
}};
constexpr int kBindingOfNot = 3;
constexpr int kBindingOfSign = 6;

struct Function {
  std::string_view name;
  TermKind kind;
  std::size_t arguments;
};

constexpr std::array<Function, 8> kFunctions{{
    {"min", TermKind::least, 2},
    {"max", TermKind::most, 2},
    {"abs", TermKind::magnitude, 1},
    {"roll", TermKind::roll, 2},
    {"random", TermKind::random, 2},
    {"if", TermKind::choice, 3},
    {"best", TermKind::best, 3},
    {"ranked", TermKind::ranked, 2},
}};

class FormulaReader {
 public:
  explicit FormulaReader(std::string_view text) : rest_(text) {}

  Term whole() {
    Term term = expression(1);
    const std::string_view rest = trimmed(rest_);
    if (rest.starts_with('=')) throw Formula::Malformed("to compare, write ==");
    if (rest.starts_with('&') || rest.starts_with('|'))
      throw Formula::Malformed(R"(write "and" and "or" as words)");
    if (rest.starts_with('.'))
      throw Formula::Malformed("it has only whole numbers; for 1.5 * x, write 3 * x / 2");
    if (!rest.empty()) fail("an operator");
    return term;
  }

 private:
  [[noreturn]] void fail(std::string_view wanted) const {
    const std::string_view rest = trimmed(rest_);
    throw Formula::Malformed(rest.empty()
                                 ? fmt::format("it needs {} at its end", wanted)
                                 : fmt::format("it needs {} before \"{}\"", wanted, first_word(rest).first));
  }

  std::string_view next_word() {
    rest_ = trimmed(rest_);
    return leading_plain_word(rest_);
  }

  bool take(std::string_view sign) {
    const std::string_view word = next_word();
    if (word.empty() ? !rest_.starts_with(sign) : word != sign) return false;
    rest_.remove_prefix(sign.size());
    return true;
  }

  void expect(std::string_view sign) {
    if (!take(sign)) fail(fmt::format("\"{}\"", sign));
  }

  Term expression(int least_binding) {
    if (++depth_ > kDeepestBrackets) throw Formula::Malformed("it is nested too deeply");
    Term left = operand();
    while (const Operator* next = take_operator(least_binding))
      left = {.kind = next->kind, .operands = pair_of(std::move(left), expression(next->binding + 1))};
    --depth_;
    return left;
  }

  const Operator* take_operator(int least_binding) {
    for (const Operator& one : kOperators) {
      if (one.binding >= least_binding && take(one.sign)) return &one;
    }
    return nullptr;
  }

  static std::vector<Term> pair_of(Term first, Term second) {
    std::vector<Term> both;
    both.push_back(std::move(first));
    both.push_back(std::move(second));
    return both;
  }

  Term operand() {
    if (take("not")) return {.kind = TermKind::negation, .operands = {expression(kBindingOfNot)}};
    if (take("-")) return {.kind = TermKind::minus, .operands = pair_of({}, expression(kBindingOfSign))};
    if (take("(")) {
      Term inner = expression(1);
      expect(")");
      return inner;
    }
    const bool is_of_target = take("target");
    if (is_of_target) expect(".");
    const std::string_view word = next_word();
    if (word.empty()) fail("a number or a name");
    if (word.front() >= '0' && word.front() <= '9') return number_or_dice(word);
    rest_.remove_prefix(word.size());
    if (!is_of_target && take("(")) return call_of(word);
    if (!take("[")) return {.kind = TermKind::name, .name = {std::string{word}, is_of_target}};
    Term lookup{.kind = TermKind::lookup,
                .name = {std::string{word}, is_of_target, true},
                .operands = {expression(1)}};
    expect("]");
    return lookup;
  }

  Term number_or_dice(std::string_view word) {
    const std::size_t d = word.find('d');
    const std::optional<std::int64_t> first = parse_count(word.substr(0, d), kLargestValue);
    const std::optional<std::int64_t> sides =
        d == std::string_view::npos ? 0 : parse_count(word.substr(d + 1), Dice::kMostSides);
    if (!first || !sides) fail("a number, or dice such as 2d6,");
    rest_.remove_prefix(word.size());
    if (d == std::string_view::npos) return {.number = *first};
    return {.kind = TermKind::roll, .operands = pair_of({.number = *first}, {.number = *sides})};
  }

  Term call_of(std::string_view name) {
    const auto* function = std::ranges::find(kFunctions, name, &Function::name);
    if (function == kFunctions.end())
      throw Formula::Malformed(fmt::format(
          "it has no function \"{}\", only min, max, abs, roll, random, if, best and ranked", name));
    Term call{.kind = function->kind};
    while (call.operands.size() < function->arguments) {
      if (!call.operands.empty()) expect(",");
      call.operands.push_back(expression(1));
    }
    while (call.kind == TermKind::ranked && take(",")) call.operands.push_back(expression(1));
    expect(")");
    return call;
  }

  std::string_view rest_;
  int depth_ = 0;
};

std::int64_t within_bounds(std::int64_t value) { return std::clamp(value, -kLargestValue, kLargestValue); }

std::int64_t product_of(std::int64_t left, std::int64_t right) {
  if (left == 0 || std::abs(right) <= kLargestValue / std::abs(left)) return left * right;
  return (left < 0) == (right < 0) ? kLargestValue : -kLargestValue;
}

std::int64_t sum_of_dice(std::int64_t count, std::int64_t sides, Rng& rng) {
  if (count < 1 || sides < 1) return 0;
  const Dice dice{static_cast<int>(std::min<std::int64_t>(count, Dice::kMostDice)),
                  static_cast<int>(std::min<std::int64_t>(sides, Dice::kMostSides))};
  count_work(cost::kGlance * dice.count);
  return dice.roll(rng);
}

std::int64_t sum_of_best(std::int64_t kept, std::int64_t count, std::int64_t sides, Rng& rng) {
  std::vector<std::int64_t> rolls(
      static_cast<std::size_t>(std::clamp<std::int64_t>(count, 0, Dice::kMostDice)));
  for (std::int64_t& roll : rolls) roll = sum_of_dice(1, sides, rng);
  std::ranges::sort(rolls, std::greater{});
  return std::accumulate(rolls.begin(), rolls.begin() + std::clamp<std::int64_t>(kept, 0, std::ssize(rolls)),
                         std::int64_t{0});
}

std::int64_t combined(TermKind kind, std::int64_t left, std::int64_t right, Rng& rng) {
  switch (kind) {
    case TermKind::equal:
      return left == right ? 1 : 0;
    case TermKind::unequal:
      return left != right ? 1 : 0;
    case TermKind::at_most:
      return left <= right ? 1 : 0;
    case TermKind::at_least:
      return left >= right ? 1 : 0;
    case TermKind::less:
      return left < right ? 1 : 0;
    case TermKind::more:
      return left > right ? 1 : 0;
    case TermKind::plus:
      return within_bounds(left + right);
    case TermKind::minus:
      return within_bounds(left - right);
    case TermKind::times:
      return product_of(left, right);
    case TermKind::over:
      return right == 0 ? 0 : left / right;
    case TermKind::remainder:
      return right == 0 ? 0 : left % right;
    case TermKind::least:
      return std::min(left, right);
    case TermKind::most:
      return std::max(left, right);
    case TermKind::roll:
      return sum_of_dice(left, right, rng);
    case TermKind::random:
      return std::min(left, right) + sum_of_dice(1, std::abs(right - left) + 1, rng) - 1;
    default:
      throw std::logic_error("that term has not two operands");
  }
}

std::int64_t value_of(const Term& term, const Formula::Scope& scope, Rng& rng) {
  count_work(cost::kLookup);
  const auto operand = [&](std::size_t index) { return value_of(term.operands[index], scope, rng); };
  switch (term.kind) {
    case TermKind::number:
      return term.number;
    case TermKind::name:
      return within_bounds(scope.value(term.name));
    case TermKind::either:
      return operand(0) != 0 || operand(1) != 0 ? 1 : 0;
    case TermKind::both:
      return operand(0) != 0 && operand(1) != 0 ? 1 : 0;
    case TermKind::negation:
      return operand(0) == 0 ? 1 : 0;
    case TermKind::magnitude:
      return std::abs(operand(0));
    case TermKind::choice:
      return operand(operand(0) != 0 ? 1 : 2);
    case TermKind::best: {
      const std::int64_t kept = operand(0);
      const std::int64_t count = operand(1);
      return sum_of_best(kept, count, operand(2), rng);
    }
    case TermKind::ranked: {
      const std::int64_t rank = std::clamp<std::int64_t>(operand(0), 1, std::ssize(term.operands) - 1);
      std::vector<std::int64_t> values;
      for (std::size_t index = 1; index < term.operands.size(); ++index) values.push_back(operand(index));
      std::ranges::sort(values, std::greater{});
      return values[static_cast<std::size_t>(rank - 1)];
    }
    case TermKind::lookup: {
      const std::span<const std::int64_t> table = scope.table(term.name);
      if (table.empty()) return 0;
      return table[static_cast<std::size_t>(std::clamp<std::int64_t>(operand(0), 0, std::ssize(table) - 1))];
    }
    default: {
      // Two statements, so that dice are rolled from left to right.
      const std::int64_t left = operand(0);
      return combined(term.kind, left, operand(1), rng);
    }
  }
}

void gather_names(const Term& term, std::vector<Formula::Name>& names) {
  if (!term.name.word.empty()) names.push_back(term.name);
  for (const Term& operand : term.operands) gather_names(operand, names);
}

}  // namespace

Formula::Formula(std::string text) : text_(std::move(text)) {
  if (text_.size() > kLongestFormula)
    throw Malformed(fmt::format("it is longer than {} bytes", kLongestFormula));
  root_ = std::make_shared<const Term>(FormulaReader{lowercase(text_)}.whole());
}

std::int64_t Formula::evaluate(const Scope& scope, Rng& rng) const { return value_of(*root_, scope, rng); }

std::vector<Formula::Name> Formula::names() const {
  std::vector<Name> names;
  gather_names(*root_, names);
  return names;
}

std::string_view leading_plain_word(std::string_view text) {
  // Most scripts have no case, and some write their vowels as marks.
  constexpr std::array kLetters{UTF8PROC_CATEGORY_LL, UTF8PROC_CATEGORY_LO, UTF8PROC_CATEGORY_LM,
                                UTF8PROC_CATEGORY_MN, UTF8PROC_CATEGORY_MC};
  std::string_view rest = text;
  while (!rest.empty()) {
    utf8proc_int32_t point = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()), std::ssize(rest), &point);
    if (length <= 0) break;
    const bool is_digit = point >= '0' && point <= '9';
    if (!is_digit && point != '_' && std::ranges::count(kLetters, utf8proc_category(point)) == 0) break;
    rest.remove_prefix(static_cast<std::size_t>(length));
  }
  return text.substr(0, text.size() - rest.size());
}

}  // namespace riffle::world
