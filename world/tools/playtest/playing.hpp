#pragma once

#include <memory>
#include <string>
#include <vector>

#include <functional>
#include <optional>
#include "world/content/definitions/world_defs.hpp"
#include "world/content/loading/loader.hpp"
#include "world/engine/boundary/edits.hpp"
#include "world/engine/boundary/settings.hpp"
#include "world/tools/playtest/play_file.hpp"

namespace riffle::world {

struct PlayFailure {
  std::uint32_t line = 0;
  std::string why;
  std::vector<std::string> read;  ///< What was read instead.
  bool is_of_expectation = false;
};

enum class OnFailure : std::uint8_t { stop, go_on };

struct Playing {
  OnFailure on_failure = OnFailure::stop;
  std::function<bool()> is_out_of_time;  ///< If it is set, it is asked often.
  /// Whose test it is. It can reach no closed zone but theirs, and give nobody more rights than they have.
  Rights author{.role = Role::admin};
};

/// Plays the lines in a new world, with no socket and no sleep. It starts in the zone called `name`, or by
/// the part of that before a dash, unless the lines say otherwise. A handler's error fails the line that set
/// it off. At the end the world has to be sound, and to come back the same when it is saved and loaded.
std::vector<PlayFailure> play(const std::vector<PlayLine>& lines, std::string_view name,
                              std::shared_ptr<const WorldDefs> defs, GameSettings settings,
                              const Playing& how = {});

struct TestResult {
  std::vector<Diagnostic> mistakes;  ///< In the file, which was then not played.
  std::vector<PlayFailure> failures;
  int expectations = 0;

  [[nodiscard]] bool holds() const { return mistakes.empty() && failures.empty(); }
};

/// Reads a `.play` file, and plays it.
TestResult run_test(const ZoneSource& source, const std::shared_ptr<const WorldDefs>& defs,
                    const GameSettings& settings, const Playing& how = {});

struct ProvenTape {
  std::string text;
  int expectations = 0;
  int left_out = 0;
  std::string trouble;  ///< Why it fails all the same, if it does.
};

/// A recording, less the lines that it expects and that a new world does not show. If the game asks new
/// characters questions, it begins with answers to them.
ProvenTape prove_tape(std::string_view recording, const std::shared_ptr<const WorldDefs>& defs,
                      const GameSettings& settings);

}  // namespace riffle::world
