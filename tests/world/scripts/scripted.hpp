#pragma once

#include "tests/world/play/play.hpp"

namespace riffle::test {

inline constexpr const char* kChapel = R"(
entrance = 'nave'
spawn = [{ monster = 'monk', at = 'nave' }, { item = 'candle', at = 'nave' }, { monster = 'rat', at = 'yard' }]
items = { candle = {}, bead = {}, bag = { capacity = 50 } }
monsters.monk = { hostile = false, hp = 50, damage = 0 }
monsters.rat = { hostile = false, hp = 1, damage = 0, hittability = 100 }
rooms.nave = { title = 'The Nave', exits = { east = 'yard', north = { to = 'vestry', door = 'locked' } } }
rooms.yard = { title = 'The Yard', exits = { west = 'nave' } }
rooms.vestry = { title = 'The Vestry', exits = { south = 'nave' } }
)";

/// The zone `a`, with this script.
inline Zones chapel(const std::string& script, const std::string& more_keys = "") {
  return {{"a.toml", more_keys + "\n" + kChapel}, {"a.lua", script}};
}

/// A script whose command `try` has this body.
inline std::string trying(const std::string& body) {
  return "zone:command('try', function(e) " + body + " end)\n";
}

inline std::string script_log(Scenario& game) {
  std::string text;
  for (const world::LogLine& line : game.take_log()) text += line.text + "\n";
  return text;
}

/// What a player reads when a handler with this body runs, and then what is logged.
inline std::string outcome_of(const std::string& body, const std::string& args = "") {
  Scenario game{chapel(trying(body)), {}};
  const std::string read = game.join("Ada").does("try " + args);
  return read + script_log(game);
}

inline std::string value_of(const std::string& expression, const std::string& args = "") {
  return outcome_of("e.actor:tell(tostring(" + expression + "))", args);
}

/// Each as `FILE:LINE: MESSAGE`.
inline Lines findings_in(const Zones& zones) {
  Lines lines;
  for (const world::Diagnostic& found : load(zones).diagnostics)
    lines.push_back(fmt::format("{}:{}: {}", found.file, found.position.line, found.message));
  return lines;
}

/// Whatever they read while that much time passes.
inline Lines read_within(Scenario& game, Scenario::Player& player, Ticks span) {
  game.advance(span);
  return player.reads();
}

}  // namespace riffle::test
