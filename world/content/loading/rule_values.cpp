#include <fmt/format.h>

#include "world/base/enum_names.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/scalars.hpp"
#include "world/content/loading/values.hpp"

// The kinds of value that quests and a game's own rules brought.

namespace riffle::world {
namespace {

std::optional<Hours> parse_hours(std::string_view text) {
  if (text == "day") return kDaytime;
  if (text == "night") return kNighttime;
  const std::size_t dash = text.find('-');
  if (dash == std::string_view::npos) return std::nullopt;
  const auto first = parse_count(trimmed(text.substr(0, dash)), kHoursInADay);
  const auto end = parse_count(trimmed(text.substr(dash + 1)), kHoursInADay);
  if (!first || !end) return std::nullopt;
  return hours_between(static_cast<int>(*first), static_cast<int>(*end));
}

bool is_plain_word(std::string_view word) {
  constexpr std::size_t kLongestWord = 64;
  const bool starts_with_letter = word.find_first_of("0123456789_") != 0;
  return !word.empty() && word.size() <= kLongestWord && starts_with_letter &&
         leading_plain_word(word) == word;
}

}  // namespace

ValueKind<Hours> hours() {
  const auto spans =
      list_of<Hours>({{R"(`day`, `night` or hours such as `9-17`)", R"("type": "string")"},
                      [](Reading& reading, const Node& node) -> std::optional<Hours> {
                        if (const auto parsed = parse_hours(as_keyword(node))) return parsed;
                        return reading.expected(node, R"("day", "night", or hours such as "9-17")");
                      }});
  return {spans.type, [read = spans.read](Reading& reading, const Node& node) {
            Hours all{0};
            for (const Hours span : read(reading, node).value_or(std::vector<Hours>{})) all.bits |= span.bits;
            return std::optional{all};
          }};
}

ValueKind<Formula> formula() {
  return {{"a [formula](rules.md#formulas)", R"("type": ["string", "integer"])"},
          [](Reading& reading, const Node& node) -> std::optional<Formula> {
            const std::optional<std::int64_t> whole = as_whole_number(node);
            if (!whole && node.type != Node::Type::text)
              return reading.expected(node, "a number, or a formula in quotes");
            try {
              Formula parsed{whole ? std::to_string(*whole) : node.text};
              for (const Formula::Name& name : parsed.names())
                reading.parsed.note_rule_name(name.is_table ? RuleKind::table : RuleKind::value, name.word,
                                              node.at);
              return parsed;
            } catch (const Formula::Malformed& mistake) {
              reading.findings.error(
                  node.at, fmt::format("{} is no formula: {}", in_quotes(node.text), mistake.what()));
              return std::nullopt;
            }
          }};
}

ValueKind<Amount> amount() {
  return {{"a number, dice or a [formula](rules.md#formulas)", dice().type.schema},
          [](Reading& reading, const Node& node) -> std::optional<Amount> {
            if (node.type != Node::Type::text || parse_dice(trimmed(node.text))) {
              const std::optional<Dice> plain = dice().read(reading, node);
              return plain ? std::optional{Amount{*plain}} : std::nullopt;
            }
            std::optional<Formula> evaluated = formula().read(reading, node);
            return evaluated ? std::optional{Amount{.formula = std::move(evaluated)}} : std::nullopt;
          }};
}

ValueKind<std::string> flag_name() {
  return {{"a flag's name", R"("type": "string")"},
          [](Reading& reading, const Node& node) -> std::optional<std::string> {
            if (is_plain_word(as_keyword(node))) return as_keyword(node);
            return reading.expected(node, R"(one word of letters, digits and _, such as "rang_bell")");
          }};
}

ValueKind<std::string> rule_name(RuleKind kind) {
  return {{fmt::format("the id of a {}", enum_name(kind)), R"("type": "string")"},
          [kind](Reading& reading, const Node& node) -> std::optional<std::string> {
            if (node.type != Node::Type::text) return reading.expected(node, "an id in quotes");
            reading.parsed.note_rule_name(kind, as_keyword(node), node.at);
            return as_keyword(node);
          }};
}

std::string rule_id_from(Reading& reading, const Node& node) {
  if (!is_plain_word(node.key))
    reading.findings.error(node.key_at, fmt::format("{} must be one word of lower-case letters, digits and _",
                                                    in_quotes(node.key)));
  return node.key;
}

}  // namespace riffle::world
