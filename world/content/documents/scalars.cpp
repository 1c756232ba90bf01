#include "world/content/documents/scalars.hpp"

#include <cmath>

#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"

namespace riffle::world {

std::optional<std::int64_t> as_whole_number(const Node& node) {
  // From here on, a double no longer tells a whole number from its neighbors.
  constexpr double kFirstInexact = 0x1p53;
  if (node.type == Node::Type::integer) return node.integer;
  if (node.type != Node::Type::fraction) return std::nullopt;
  const bool is_whole = std::abs(node.fraction) < kFirstInexact && node.fraction == std::floor(node.fraction);
  if (!is_whole) return std::nullopt;
  return static_cast<std::int64_t>(node.fraction);
}

std::string as_keyword(const Node& node) {
  return lowercase(trimmed(replaced(node.text, kNoBreakSpace, " ")));
}

}  // namespace riffle::world
