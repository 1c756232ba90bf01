#include "world/rulesets/circle/dg/machine.hpp"

#include <algorithm>

#include "world/base/words.hpp"
#include "world/base/work.hpp"
#include "world/rulesets/circle/dg/expression.hpp"
#include "world/rulesets/circle/dg/text.hpp"

namespace riffle::world::dg {
namespace {

constexpr int kLapsBetweenPauses = 30;
constexpr int kMostLoops = 100;
/// Of references that are filled in with more references.
constexpr int kDeepestFilling = 12;
constexpr std::string_view kNoEnd = R"(an "if" has no "end")";

/// It counts from 1. Part of a character that is not ASCII would be no text.
std::string letter_at(std::string_view text, std::int64_t place) {
  if (place < 1 || place > std::ssize(text)) return "";
  const char letter = text[static_cast<std::size_t>(place - 1)];
  return {static_cast<unsigned char>(letter) < 0x80 ? letter : '?'};
}

std::optional<std::string> field_of_text(const std::string& text, const Reference& reference) {
  const std::string field = folded(reference.field);
  const std::size_t blank = std::min(text.find(' '), text.size());
  if (field == "strlen") return std::to_string(text.size());
  if (field == "toupper") return capitalized(text);
  if (field == "trim") return std::string{trimmed(text)};
  if (field == "contains") return find_in(text, reference.argument) ? "1" : "0";
  if (field == "car") return text.substr(0, blank);
  if (field == "cdr") return text.substr(std::min(text.find_first_not_of(' ', blank), text.size()));
  if (field == "charat") return letter_at(text, to_number(reference.argument));
  return std::nullopt;
}

}  // namespace

Outcome Machine::run() {
  for (line_ = frame_.line; line_ < trigger_.lines.size() && !has_stopped_ && host_.may_go_on(); ++line_)
    run_line();
  frame_.line = static_cast<std::uint32_t>(line_);
  return outcome_;
}

std::uint32_t Machine::line_number() const {
  return line_ < trigger_.lines.size() ? trigger_.lines[line_].number : trigger_.first_line;
}

std::string Machine::evaluate(std::string_view expression) {
  return dg::evaluate(expression, [this](std::string_view text) { return filled_in(text); });
}

std::string Machine::filled_in(std::string_view text) {
  if (nesting_ >= kDeepestFilling) return "";
  ++nesting_;
  std::string filled = substitute(text, *this);
  --nesting_;
  return filled;
}

std::string Machine::look_up(const Reference& reference) {
  count_work(cost::kName);
  if (!host_.may_go_on()) return "";
  const Local* local = frame_.find(reference.name);
  const std::optional<std::string> value = local != nullptr ? local->value : host_.global(reference.name);
  if (value && reference.field.empty()) return *value;
  if (std::optional<std::string> part = value ? field_of_text(*value, reference) : std::nullopt)
    return *std::move(part);
  return host_.look_up(reference, value);
}

void Machine::keep_link(std::string_view value) { frame_.set(kLinkName, evaluate(value)); }

bool Machine::holds(std::string_view condition) { return is_true(trimmed(evaluate(condition))); }

void Machine::run_line() {
  const auto [keyword, rest] = read_statement(trigger_.line(line_));
  switch (keyword) {
    case Keyword::if_:
      if (!holds(rest)) return skip_to_branch();
      ++frame_.depth;
      return;
    case Keyword::elseif:
    case Keyword::else_:
      return skip_branches();
    case Keyword::end:
      if (frame_.depth == 1) return host_.complain(R"(an "end" has no "if")");
      --frame_.depth;
      return;
    case Keyword::while_:
      if (holds(rest)) return;
      laps_of(line_) = 0;
      [[fallthrough]];
    case Keyword::break_:
      line_ = find_done(trigger_, line_);
      return;
    case Keyword::switch_:
      return skip_to_case(rest);
    case Keyword::done:
      return go_round();
    case Keyword::none:
      return run_command(filled_in(rest));
    case Keyword::comment:
    case Keyword::case_:
    case Keyword::default_:
      return;
  }
}

void Machine::skip_to_branch() {
  while (++line_ < trigger_.lines.size()) {
    const auto [keyword, rest] = read_statement(trigger_.line(line_));
    if (keyword == Keyword::end) return;
    if (keyword == Keyword::if_) line_ = find_end(trigger_, line_).value_or(trigger_.lines.size());
    if (keyword == Keyword::else_ || (keyword == Keyword::elseif && holds(rest))) {
      ++frame_.depth;
      return;
    }
  }
  host_.complain(std::string{kNoEnd});
}

void Machine::skip_branches() {
  if (frame_.depth == 1) return host_.complain(R"(an "else" has no "if")");
  const std::optional<std::size_t> end = find_end(trigger_, line_);
  if (!end) host_.complain(std::string{kNoEnd});
  line_ = end.value_or(trigger_.lines.size());
  --frame_.depth;
}

void Machine::skip_to_case(std::string_view expression) {
  const std::string value = evaluate(expression);
  while (++line_ < trigger_.lines.size()) {
    const auto [keyword, rest] = read_statement(trigger_.line(line_));
    if (keyword == Keyword::while_ || keyword == Keyword::switch_) line_ = find_done(trigger_, line_);
    if (keyword == Keyword::default_ || keyword == Keyword::done) return;
    if (keyword == Keyword::case_ && rest.starts_with(' ') && are_equal(value, rest)) return;
  }
}

int& Machine::laps_of(std::size_t line) {
  const auto found = std::ranges::find(frame_.laps, line, &Lap::line);
  return (found != frame_.laps.end() ? *found
                                     : frame_.laps.emplace_back(Lap{static_cast<std::uint32_t>(line)}))
      .count;
}

void Machine::go_round() {
  const std::optional<std::size_t> head = find_while(trigger_, line_);
  if (!head || !holds(read_statement(trigger_.line(*head)).rest)) return;
  line_ = *head;
  ++frame_.loops;
  if (++laps_of(line_) == kLapsBetweenPauses) {
    laps_of(line_) = 0;
    outcome_.wait = "1";
    has_stopped_ = true;
  } else if (frame_.loops >= kMostLoops) {
    host_.complain("it has gone round 100 times, and was stopped");
    has_stopped_ = true;
  }
}

void Machine::run_command(std::string_view line) {
  std::string_view rest = line;
  const std::string verb = take_word(rest);
  const bool is_own = std::ranges::count(kOwnCommands, verb) > 0 && begins_with(line, verb + " ");
  if (begins_with(line, "halt")) {
    has_stopped_ = true;
  } else if (!is_own) {
    if (!verb.empty() && host_.may_go_on()) host_.obey(line);
  } else if (rest.empty() && verb != "nop") {
    host_.complain("nothing follows \"" + verb + "\"");
  } else if (verb == "wait") {
    outcome_.wait = rest;
    has_stopped_ = true;
  } else if (verb == "return") {
    outcome_.returned = to_int(rest);
  } else if (verb != "nop") {
    assign(verb, rest);
  }
}

void Machine::assign(std::string_view verb, std::string_view rest) {
  const std::string name = verb == "set" || verb == "eval" ? take_argument(rest) : take_word(rest);
  if (name.empty()) return host_.complain("a variable needs a name");
  if (verb == "set") return frame_.set(name, std::string{rest});
  if (verb == "eval") return frame_.set(name, evaluate(rest));

  const std::int64_t place = to_number(take_word(rest));
  if (place < 1) return host_.complain("words and letters are counted from 1");
  if (verb == "dg_letter") {
    if (place > std::ssize(rest)) return host_.complain("the text has not so many letters");
    return frame_.set(name, letter_at(rest, place));
  }
  for (std::int64_t skipped = 1; skipped < place && !rest.empty(); ++skipped) take_word(rest);
  frame_.set(name, take_word(rest));
}

}  // namespace riffle::world::dg
