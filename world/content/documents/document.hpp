#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/content/documents/diagnostic.hpp"

namespace riffle::world {

/// A value from a TOML or JSON file, which knows where it was written.
struct Node {
  enum class Type : std::uint8_t { other, boolean, integer, fraction, text, list, table };

  Type type = Type::other;
  SourcePosition at;
  std::string key;  ///< These two are set in the members of a table.
  SourcePosition key_at;

  std::int64_t integer = 0;  ///< Also holds a boolean.
  double fraction = 0;
  std::string text;
  std::vector<Node> children;  ///< In the file's order.

  [[nodiscard]] const Node* find(std::string_view name) const {
    for (const Node& child : children) {
      if (child.key == name) return &child;
    }
    return nullptr;
  }
};

inline constexpr int kDeepestNesting = 32;

// Both take `plain_text`. They go on past a key that is given twice, and give nothing after any other
// mistake.

std::optional<Node> parse_toml(std::string text, Findings& findings);
/// Allows comments and trailing commas.
std::optional<Node> parse_json(std::string_view text, Findings& findings);

/// As a string literal that both formats read.
std::string string_literal(std::string_view text);

}  // namespace riffle::world
