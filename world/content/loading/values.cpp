#include "world/content/loading/values.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "world/base/durations.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/content/documents/scalars.hpp"

namespace riffle::world {
namespace {

using NodeType = Node::Type;
constexpr const char* kStringSchema = R"("type": "string")";

/// Text such as "12" or "true" looks right in a message that asks for just that, so the quotes need naming.
std::nullopt_t expected_unquoted(Reading& reading, const Node& node, const std::string& what) {
  if (node.type == NodeType::text) return reading.expected(node, what + ", without quotes");
  return reading.expected(node, what);
}

template <class Number>
ValueKind<Number> whole_number(Number least, Number most) {
  ValueType type{fmt::format("a whole number from {} to {}", least, most),
                 fmt::format(R"("type": "integer", "minimum": {}, "maximum": {})", least, most)};
  return {type, [=](Reading& reading, const Node& node) -> std::optional<Number> {
            const auto value = as_whole_number(node);
            if (!value || *value < least || *value > most)
              return expected_unquoted(reading, node, type.words);
            return static_cast<Number>(*value);
          }};
}

std::string reflowed(std::string_view text) {
  std::string flowed;
  flowed.reserve(text.size());
  bool joins = false;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const bool flows = !line.empty() && line.front() != ' ' && line.front() != '\t';
    if (!flowed.empty()) flowed += joins && flows ? ' ' : '\n';
    flowed += printable(line);
    joins = flows;
  }
  flowed.erase(flowed.find_last_not_of(" \n") + 1);
  return flowed;
}

bool is_text(Reading& reading, const Node& node) {
  if (node.type == NodeType::text && node.text.size() <= kLongestText) return true;
  reading.expected(
      node, node.type == NodeType::text ? fmt::format("at most {} bytes", kLongestText) : "text in quotes");
  return false;
}

/// A name, which in worlds that number their rooms may be written without quotes.
std::optional<std::string> name_in(const Node& node) {
  if (const auto whole = as_whole_number(node)) return std::to_string(*whole);
  if (node.type != NodeType::text || node.text.empty()) return std::nullopt;
  return node.text;
}

bool looks_like_cell(std::string_view name) {
  return name.size() >= 4 && name[0] == 'x' && name[1] >= '0' && name[1] <= '9' &&
         name.find_first_not_of("xyz0123456789") == std::string_view::npos;
}

}  // namespace

std::nullopt_t Reading::expected(const Node& node, std::string_view what) {
  std::string message = fmt::format("{} must be {}", node.key.empty() ? "this" : in_quotes(node.key), what);
  if (node.type == NodeType::text) message += ", not " + in_quotes(node.text);
  if (node.type == NodeType::fraction) message += fmt::format(", not {}", node.fraction);
  findings.error(node.at, std::move(message));
  return std::nullopt;
}

ValueKind<bool> truth() {
  return {{"true or false", R"("type": "boolean")"},
          [](Reading& reading, const Node& node) -> std::optional<bool> {
            if (node.type != NodeType::boolean) return expected_unquoted(reading, node, "true or false");
            return node.integer != 0;
          }};
}

ValueKind<int> number(int least, int most) { return whole_number(least, most); }
ValueKind<Gold> coins() { return whole_number<Gold>(0, 1'000'000'000'000); }

ValueKind<Chance> fraction() {
  return {{"a fraction from 0 to 1", R"("type": "number", "minimum": 0, "maximum": 1)"},
          [](Reading& reading, const Node& node) -> std::optional<Chance> {
            const bool whole = node.type == NodeType::integer;
            const double value = whole ? static_cast<double>(node.integer) : node.fraction;
            if ((whole || node.type == NodeType::fraction) && value >= 0 && value <= 1) {
              return Chance{static_cast<std::uint32_t>(std::lround(value * Chance::kCertain))};
            }
            return expected_unquoted(reading, node, "a fraction from 0 to 1");
          }};
}

std::optional<Dice> parse_dice(std::string_view text) {
  constexpr std::int64_t kMostPlus = 1'000'000'000'000;
  const std::size_t d = text.find_first_of("dD");
  if (d == std::string_view::npos) {
    const auto plain = parse_count(text, kMostPlus);
    return plain ? std::optional{exactly(*plain)} : std::nullopt;
  }
  const std::size_t sign = text.find_first_of("+-", d);
  const auto count = d == 0 ? 1 : parse_count(text.substr(0, d), Dice::kMostDice);
  const auto sides = parse_count(trimmed(text.substr(0, sign).substr(d + 1)), Dice::kMostSides);
  const auto plus =
      sign == std::string_view::npos ? 0 : parse_count(trimmed(text.substr(sign + 1)), kMostPlus);
  if (!count || !sides || !plus || *count == 0 || *sides == 0) return std::nullopt;
  const bool minus = sign != std::string_view::npos && text[sign] == '-';
  return Dice{static_cast<int>(*count), static_cast<int>(*sides), minus ? -*plus : *plus};
}

ValueKind<Dice> dice() {
  return {{"a number, or dice", R"("type": ["integer", "string"])"},
          [](Reading& reading, const Node& node) -> std::optional<Dice> {
            if (const auto parsed = parse_dice(trimmed(name_in(node).value_or("")))) return parsed;
            return reading.expected(node, R"(a number from 0, or dice such as "1d4+1")");
          }};
}

ValueKind<Ticks> duration() {
  return {
      {"a duration", kStringSchema}, [](Reading& reading, const Node& node) -> std::optional<Ticks> {
        const std::int64_t ticks = parse_milliseconds(as_keyword(node)).value_or(0) * kTicksPerSecond / 1000;
        if (ticks > 0) return Ticks{ticks};
        return reading.expected(node, R"(a duration of a tick or more, such as "0.5s", "10m", "2h" or "1d")");
      }};
}

ValueKind<std::string> words() {
  return {{"text", kStringSchema}, [](Reading& reading, const Node& node) -> std::optional<std::string> {
            if (!is_text(reading, node)) return std::nullopt;
            return std::string{trimmed(printable(node.text))};
          }};
}

ValueKind<std::string> paragraphs() {
  return {{"prose", kStringSchema}, [](Reading& reading, const Node& node) {
            return is_text(reading, node) ? std::optional{reflowed(node.text)} : std::nullopt;
          }};
}

ValueKind<Text> prose() {
  return {{"prose", kStringSchema}, [](Reading& reading, const Node& node) -> std::optional<Text> {
            if (!is_text(reading, node)) return std::nullopt;
            std::string flowed = reflowed(node.text);
            if (flowed.find('{') == std::string::npos) return Text{std::move(flowed)};
            return parse_markup(flowed);
          }};
}

ValueKind<char> glyph() {
  return {{"one character", R"("type": "string", "minLength": 1, "maxLength": 1)"},
          [](Reading& reading, const Node& node) -> std::optional<char> {
            if (node.text.size() == 1 && node.text[0] > ' ' && node.text[0] <= '~') return node.text[0];
            return reading.expected(node, "one visible ASCII character");
          }};
}

ValueKind<PlaceRef> place() {
  return {{"a place", R"("type": ["string", "integer"])"},
          [](Reading& reading, const Node& node) -> std::optional<PlaceRef> {
            const auto name = name_in(node);
            if (!name) return reading.expected(node, R"(a place: "room", "zone" or "zone:room")");
            PlaceRef place{.written = *name, .source = node.at};
            if (*name == PlaceRef::kAnywhere || reading.own_spots.contains(*name) ||
                (reading.has_cells && looks_like_cell(*name))) {
              place.zone = reading.parsed.id;
              place.spot = *name;
            } else {
              const std::size_t colon = name->find(':');
              place.zone = lowercase(name->substr(0, colon));
              if (colon != std::string::npos) place.spot = name->substr(colon + 1);
            }
            const bool is_known = *name == PlaceRef::kAnywhere || reading.own_spots.contains(place.spot);
            // Linking refuses a pattern, as it does another zone's.
            if (place.zone != reading.parsed.id || !is_known || reading.own_patterns.contains(place.spot)) {
              reading.parsed.places.push_back(place);
            }
            return place;
          }};
}

ValueKind<PlaceRef> own_place() {
  return {{"a place in this zone", place().type.schema},
          [read = place().read](Reading& reading, const Node& node) {
            auto found = read(reading, node);
            if (found && found->zone != reading.parsed.id) {
              found->zone = reading.parsed.id;
              found->spot = found->written;
              reading.parsed.places.back() = *found;
            }
            return found;
          }};
}

ValueKind<DefinitionRef> reference(DefinitionKind kind) {
  constexpr std::array kWords{"an item's id", "a monster's id", "a spell's id", "a quest's id",
                              "a loot table's id"};
  const char* what = kWords.at(static_cast<std::size_t>(kind));
  return {{what, R"("type": ["string", "integer"])"},
          [=](Reading& reading, const Node& node) -> std::optional<DefinitionRef> {
            const auto name = name_in(node);
            if (!name) return reading.expected(node, what);
            const std::size_t colon = name->find(':');
            const DefinitionRef found{colon == std::string::npos
                                          ? fmt::format("{}:{}", reading.parsed.id, *name)
                                          : lowercase(name->substr(0, colon)) + name->substr(colon),
                                      node.at};
            reading.parsed.mentions.push_back({kind, found});
            return found;
          }};
}

ValueKind<std::vector<Detail>> details() {
  return named<Detail>({prose().type, [read = prose().read](Reading& reading, const Node& node) {
                          Detail detail{.text = read(reading, node).value_or(Text{})};
                          const std::string keywords = lowercase(printable(node.key));
                          for (const auto word : split_words(keywords)) {
                            detail.keywords.emplace_back(word);
                            // The word is shown as it is written, but what is typed is folded.
                            if (folded(word) != word) detail.keywords.push_back(folded(word));
                          }
                          return std::optional{std::move(detail)};
                        }});
}

ValueKind<std::size_t> one_of(std::vector<std::string_view> names) {
  ValueType type{fmt::format("one of `{}`", fmt::join(names, "`, `")),
                 fmt::format(R"("enum": ["{}"])", fmt::join(names, R"(", ")"))};
  return {std::move(type), [names = std::move(names)](Reading& reading, const Node& node) {
            const auto found = std::ranges::find(names, as_keyword(node));
            if (found != names.end()) return std::optional{static_cast<std::size_t>(found - names.begin())};
            reading.findings.error(
                node.at,
                fmt::format(
                    "{} must be one of {}{}", node.key.empty() ? "this" : in_quotes(node.key),
                    fmt::join(names, ", "),
                    node.text.empty() ? "" : ", not " + in_quotes(node.text) + suggestion(node.text, names)));
            return std::optional<std::size_t>{};
          }};
}

}  // namespace riffle::world
