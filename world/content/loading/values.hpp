#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "world/content/documents/document.hpp"
#include "world/content/loading/loader.hpp"

// The kinds of value that a key can have. Each one reads a node, and describes itself to builders and
// editors.

namespace riffle::world {

inline constexpr std::size_t kLongestText = 16'384;  ///< In bytes.

/// What is known while one file is read.
struct Reading {
  Findings findings;
  ParsedZone& parsed;
  std::set<std::string_view> own_spots;  ///< Written rooms, and names in the legend.
  bool has_cells = false;
  std::set<std::string_view> own_patterns;  ///< These are among `own_spots` too.

  /// Reports that `node` is not `what`. Returns nothing, for the caller to pass on.
  std::nullopt_t expected(const Node& node, std::string_view what);
};

struct ValueType {
  std::string words;   ///< "a number from 0 to 20"
  std::string schema;  ///< The inside of a JSON Schema object.
};

template <class Value>
struct ValueKind {
  ValueType type;
  std::function<std::optional<Value>(Reading&, const Node&)> read;
};

ValueKind<bool> truth();
ValueKind<int> number(int least, int most);
ValueKind<Gold> coins();
ValueKind<Chance> fraction();
ValueKind<Dice> dice();
ValueKind<Ticks> duration();
/// One line, as it is.
ValueKind<std::string> words();
/// Lines are joined into paragraphs, unless they are indented.
ValueKind<std::string> paragraphs();
/// Paragraphs with colors.
ValueKind<Text> prose();
ValueKind<char> glyph();
ValueKind<PlaceRef> place();
/// A place that must be in the zone that names it.
ValueKind<PlaceRef> own_place();
ValueKind<DefinitionRef> reference(DefinitionKind kind);
ValueKind<std::vector<Detail>> details();
/// The index of one of `names`, which are in lower case. It may be written in any case.
ValueKind<std::size_t> one_of(std::vector<std::string_view> names);

ValueKind<Hours> hours();
ValueKind<Formula> formula();
ValueKind<Amount> amount();
ValueKind<std::string> flag_name();
/// The id of a class or a condition.
ValueKind<std::string> rule_name(RuleKind kind);
/// The key of `node`, as a name that formulas and commands can use.
std::string rule_id_from(Reading& reading, const Node& node);

std::optional<Dice> parse_dice(std::string_view text);

/// An enumeration whose values are called `names`, in order.
template <class Enum>
ValueKind<Enum> choice(std::vector<std::string_view> names) {
  const auto index = one_of(std::move(names));
  return {index.type, [read = index.read](Reading& reading, const Node& node) -> std::optional<Enum> {
            const auto found = read(reading, node);
            return found ? std::optional{static_cast<Enum>(*found)} : std::nullopt;
          }};
}

/// An enumeration that has a `names_of`.
template <class Enum>
ValueKind<Enum> choice() {
  const auto& names = names_of(Enum{});
  return choice<Enum>({names.begin(), names.end()});
}

/// A lone value stands for a list of one.
template <class Value>
ValueKind<std::vector<Value>> list_of(const ValueKind<Value>& element) {
  const std::string& schema = element.type.schema;
  return {{"a list, each " + element.type.words,
           R"("anyOf": [{"type": "array", "items": {)" + schema + "}}, {" + schema + "}]"},
          [read = element.read](Reading& reading, const Node& node) {
            std::vector<Value> values;
            const auto add = [&](const Node& one) {
              if (auto value = read(reading, one)) values.push_back(*std::move(value));
            };
            if (node.type != Node::Type::list) add(node);
            if (node.type == Node::Type::list) std::ranges::for_each(node.children, add);
            return std::optional{std::move(values)};
          }};
}

/// A table whose keys are names of that kind among the rules, or with no kind, new ones.
template <class Value>
ValueKind<std::map<std::string, Value, std::less<>>> by_rule_name(const ValueKind<Value>& element,
                                                                  std::optional<RuleKind> kind) {
  using Table = std::map<std::string, Value, std::less<>>;
  return {{"a table by name, each " + element.type.words,
           R"("type": "object", "additionalProperties": {)" + element.type.schema + "}"},
          [read = element.read, kind](Reading& reading, const Node& node) -> std::optional<Table> {
            if (node.type != Node::Type::table) return reading.expected(node, "a table");
            Table table;
            for (const Node& member : node.children) {
              if (kind) reading.parsed.note_rule_name(*kind, member.key, member.key_at);
              if (auto value = read(reading, member))
                table.emplace(rule_id_from(reading, member), *std::move(value));
            }
            return table;
          }};
}

/// A table whose keys the builder chooses.
template <class Value>
ValueKind<std::vector<Value>> named(const ValueKind<Value>& element) {
  return {{"a table by name, each " + element.type.words,
           R"("type": "object", "additionalProperties": {)" + element.type.schema + "}"},
          [read = element.read](Reading& reading, const Node& node) -> std::optional<std::vector<Value>> {
            if (node.type != Node::Type::table) return reading.expected(node, "a table");
            std::vector<Value> values;
            values.reserve(node.children.size());
            for (const Node& member : node.children) {
              if (auto value = read(reading, member)) values.push_back(*std::move(value));
            }
            return values;
          }};
}

}  // namespace riffle::world
