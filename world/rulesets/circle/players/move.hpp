#pragma once

#include <map>
#include <set>

#include "world/engine/state/world.hpp"
#include "world/rulesets/circle/importing/scribe.hpp"
#include "world/rulesets/circle/players/move_report.hpp"
#include "world/rulesets/circle/players/old_game.hpp"
#include "world/rulesets/circle/players/prototype_bonuses.hpp"
#include "world/tools/importing/player_import.hpp"

namespace riffle::world::circle_import {

/// Nothing, if the time is not known.
inline std::optional<Date> day_of(UnixTime time) {
  constexpr UnixTime kSecondsPerDay = 86'400;
  constexpr UnixTime kLastDay = 1'000'000;
  if (time <= 0 || time / kSecondsPerDay > kLastDay) return std::nullopt;
  return Date{static_cast<std::int32_t>(time / kSecondsPerDay)};
}

/// One run of the import of players, as its parts share it.
struct Move {
  World& world;
  const OldGame& old;
  const PlayerImportRequest& request;
  MoveReport report;
  Scribe scribe{old.color_marks};
  /// Tells this old game from another whose players were moved into the same world.
  std::string game_mark;
  /// The old level from which a character is of the staff. It is not set if that cannot be told.
  std::optional<int> lowest_staff_level;
  std::map<OldId, Thing*> characters;  ///< Those who are here, by this run or by an earlier one.
  std::set<CharacterId> renewed;       ///< Those of them whom this run has made or replaced.
  std::optional<PrototypeBonuses> prototype_bonuses;  ///< They are read when an item first needs them.

  /// Null if nobody with that id is here.
  [[nodiscard]] Thing* character_with(OldId id) const {
    const auto found = characters.find(id);
    return found == characters.end() ? nullptr : found->second;
  }
  /// It is false for one who has played here, and is kept as they are.
  [[nodiscard]] bool is_renewed(const Thing& player) const { return renewed.contains(player.character->id); }
  /// An old text with its colors, and with its lines as they were.
  [[nodiscard]] Text text_of(std::string_view old_text) const {
    return parse_markup(scribe.verbatim(old_text));
  }
};

}  // namespace riffle::world::circle_import
