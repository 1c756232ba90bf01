#include "world/rulesets/circle/dg/blocks.hpp"

#include "world/base/work.hpp"
#include "world/rulesets/circle/dg/text.hpp"

namespace riffle::world::dg {
namespace {

constexpr std::array<std::pair<std::string_view, Keyword>, 11> kKeywords{{
    {"*", Keyword::comment},
    {"if ", Keyword::if_},
    {"elseif ", Keyword::elseif},
    {"else", Keyword::else_},
    {"end", Keyword::end},
    {"while ", Keyword::while_},
    {"switch ", Keyword::switch_},
    {"case", Keyword::case_},
    {"default", Keyword::default_},
    {"break", Keyword::break_},
    {"done", Keyword::done},
}};

Keyword keyword_on(const circle::TriggerDef& trigger, std::size_t line) {
  return read_statement(trigger.line(line)).keyword;
}
bool needs_done(Keyword keyword) { return keyword == Keyword::while_ || keyword == Keyword::switch_; }

}  // namespace

Statement read_statement(std::string_view line) {
  count_work(cost::kLookup);
  for (const auto& [word, keyword] : kKeywords) {
    if (begins_with(line, word)) return {keyword, line.substr(word.size())};
  }
  return {Keyword::none, line};
}

std::optional<std::size_t> find_end(const circle::TriggerDef& trigger, std::size_t line) {
  int depth = 1;
  while (++line < trigger.lines.size()) {
    const Keyword keyword = keyword_on(trigger, line);
    if (keyword == Keyword::if_) ++depth;
    if (keyword == Keyword::end && --depth == 0) return line;
  }
  return std::nullopt;
}

std::size_t find_done(const circle::TriggerDef& trigger, std::size_t line) {
  int depth = 1;
  while (++line < trigger.lines.size()) {
    const Keyword keyword = keyword_on(trigger, line);
    if (needs_done(keyword)) ++depth;
    if (keyword == Keyword::done && --depth == 0) return line;
  }
  return trigger.lines.size() - 1;
}

std::optional<std::size_t> find_while(const circle::TriggerDef& trigger, std::size_t done) {
  int depth = 1;
  for (std::size_t line = done; line-- > 0;) {
    const Keyword keyword = keyword_on(trigger, line);
    if (keyword == Keyword::done) ++depth;
    if (needs_done(keyword) && --depth == 0)
      return keyword == Keyword::while_ ? std::optional{line} : std::nullopt;
  }
  return std::nullopt;
}

}  // namespace riffle::world::dg
