#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/content/documents/diagnostic.hpp"

namespace riffle::world {

struct Token {
  enum class Kind : std::uint8_t { name, string, other };

  Kind kind = Kind::other;
  std::string text;  ///< Of a string, what it holds.
  SourcePosition at;

  [[nodiscard]] bool is(std::string_view sign) const { return kind != Kind::string && text == sign; }
};

/// The names, strings and signs of Lua source that compiles, without its comments. A number is one token, and
/// so are `..` and the comparisons.
std::vector<Token> tokens_of(std::string_view source);

}  // namespace riffle::world
