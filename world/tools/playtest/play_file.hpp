#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/base/units.hpp"
#include "world/content/documents/diagnostic.hpp"

namespace riffle::world {

/// One line of a `.play` file that does something.
struct PlayLine {
  enum class Kind : std::uint8_t {
    seed,
    start,
    types,
    reads,
    does_not_read,
    has,
    is_at,
    joins,
    wait,
    restart
  };

  Kind kind = Kind::types;
  std::string who;
  std::string text;
  std::int64_t number = 0;  ///< A seed, or the ticks of a wait.
  std::uint32_t line = 0;
};

/// Stands for the control socket, in place of a player's name.
inline constexpr std::string_view kConsole = "console";

std::vector<PlayLine> parse_play(std::string_view text, Findings& findings);

}  // namespace riffle::world
