#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

// The events as scripts know them.

namespace riffle::world {

enum class ScriptEvent : std::uint8_t {
  entered,
  left,
  moved,
  met,
  created,
  logged_in,
  logged_out,
  renamed,
  deleted,
  loaded,
  described,
  prompted,
  hearing,
  turn,
  heard,
  talked_to,
  emoted,
  gestured,
  followed,
  picked_up,
  dropped,
  deposited,
  put,
  given,
  worn,
  removed,
  used,
  bought,
  sold,
  searched,
  opened,
  closed,
  locked,
  unlocked,
  hit,
  struck,
  missed,
  hurt,
  killed,
  cast,
  rested,
  afflicted,
  recovered,
  leveled,
  chose_class,
  quest_started,
  quest_finished,
  won,
  lost,
  descended,
  card_kept,
  run_ended,
  spawned,
  reset,
  dealt,
  hour,
};

struct ScriptEventFacts {
  enum class Before : std::uint8_t { can_refuse, cannot };

  std::string_view name;
  Before before;
  std::string_view things;  ///< Which hear it, besides its place, its zone and the world.
  std::string_view help;
};

inline constexpr std::size_t kScriptEventCount = static_cast<std::size_t>(ScriptEvent::hour) + 1;

/// In the order of `ScriptEvent`.
const std::array<ScriptEventFacts, kScriptEventCount>& all_script_events();
inline const ScriptEventFacts& facts(ScriptEvent event_kind) {
  return all_script_events()[static_cast<std::size_t>(event_kind)];
}
/// Throws `ScriptError`, which says what may have been meant.
ScriptEvent script_event_named(std::string_view name);

}  // namespace riffle::world
