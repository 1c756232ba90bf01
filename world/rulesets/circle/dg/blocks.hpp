#pragma once

// The words that steer a trigger, and where each of its blocks ends.

#include <optional>

#include "world/rulesets/circle/content/trigger_def.hpp"

namespace riffle::world::dg {

enum class Keyword : std::uint8_t {
  none,
  comment,
  if_,
  elseif,
  else_,
  end,
  while_,
  switch_,
  case_,
  default_,
  break_,
  done
};

struct Statement {
  Keyword keyword = Keyword::none;
  std::string_view rest;
};

/// As in tbaMUD, some need only begin the line: `endif` is an `end`.
Statement read_statement(std::string_view line);

/// The `end` of the `if`, or of the branch, on this line.
std::optional<std::size_t> find_end(const circle::TriggerDef& trigger, std::size_t line);
/// The `done` of the loop or `switch` that begins on or holds this line. With none, the last line.
std::size_t find_done(const circle::TriggerDef& trigger, std::size_t line);
/// The `while` that a `done` closes.
std::optional<std::size_t> find_while(const circle::TriggerDef& trigger, std::size_t done);

}  // namespace riffle::world::dg
