#pragma once

#include <memory>
#include <string>
#include <vector>

#include "world/boundary/settings.hpp"
#include "world/proving/play_file.hpp"
#include "world/zones/atlas.hpp"

namespace riffle::world {

struct PlayFailure {
  std::uint32_t line = 0;
  std::string why;
  std::vector<std::string> read;  ///< What was read instead.
  bool is_of_expectation = false;
};

enum class OnFailure : std::uint8_t { stop, go_on };

/// Plays the lines in a new world, with no socket and no sleep. It starts in the zone called `name`, or by
/// the part of that before a dash, unless the lines say otherwise. A handler's error fails the line that set
/// it off.
std::vector<PlayFailure> play(const std::vector<PlayLine>& lines, std::string_view name,
                              std::shared_ptr<const Atlas> atlas, GameSettings settings,
                              OnFailure on_failure = OnFailure::stop);

struct ProvenTape {
  std::string text;
  int expectations = 0;
  int left_out = 0;
  std::string trouble;  ///< Why it fails all the same, if it does.
};

/// A recording, less the lines that it expects and that a new world does not show.
ProvenTape prove_tape(std::string_view tape, const std::shared_ptr<const Atlas>& atlas,
                      const GameSettings& settings);

}  // namespace riffle::world
