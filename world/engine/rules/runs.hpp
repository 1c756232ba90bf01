#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "world/engine/state/books.hpp"
#include "world/engine/state/world.hpp"

namespace riffle::world {

/// One of a run's lists of scores.
struct Board {
  std::string zone;
  std::optional<Date> day;  ///< With none, it is of all time.
  bool is_of_groups = false;
};

/// The rules of runs. They are the default ruleset's in every game, since a run's door swaps the whole life.
class Runs {
 public:
  virtual ~Runs() = default;

  // The door. `move` calls these two, so there is no way round them.
  /// Ahead of a move to `to`. If that is outside the player's run, it ends, and they have their own life
  /// back.
  virtual void leave_run_for(World& world, Thing& player, Place to) const = 0;
  /// After a move. If it was into a run, their own life is put away, and they are given a fresh one.
  virtual void enter_run_here(World& world, Thing& player) const = 0;
  /// Whether a player of a group can still come into the run of that level.
  [[nodiscard]] virtual bool is_open_to(const World& world, const Level& level, const Thing& player,
                                        bool wants_daily) const = 0;
  /// For a player in a run who has been helped by a role.
  virtual void mark_as_aided(World& world, Thing& player) const = 0;

  // Levels and cards.
  /// Puts the next level in place of this one, and takes all its players there. All else in it is gone.
  virtual void descend(World& world, Level& level, const Thing* first) const = 0;
  /// A negative number brings the next deal nearer.
  virtual void delay_shuffle(World& world, Level& level, int turns) const = 0;
  /// The cards that a player has to choose from before they go on.
  [[nodiscard]] virtual std::vector<std::shared_ptr<const ItemDef>> hand_of(const World& world,
                                                                            const Thing& player) const = 0;

  // The one deal that everyone gets on a day.
  virtual void begin_day(World& world, const DateChanged& change) const = 0;
  [[nodiscard]] virtual Seed seed_of_day(const World& world, const ZoneDef& zone) const = 0;
  [[nodiscard]] virtual bool has_tried_today(const World& world, const Thing& player,
                                             std::string_view zone) const = 0;
  /// Notes that the player's address sees today's deal. Returns whether it had before.
  virtual bool note_sight_of_deal(World& world, const Thing& player, std::string_view zone) const = 0;

  // Scores.
  /// Best first.
  [[nodiscard]] virtual std::vector<NumberedEntry> read_board(const World& world,
                                                              const Board& board) const = 0;
  [[nodiscard]] virtual std::int64_t score_in_run(const World& world, const Thing& player) const = 0;
  /// The best that they have earned in any run. Empty if there is none.
  [[nodiscard]] virtual std::string title_of_player(const World& world, const Thing& player) const = 0;
  /// Sums up the player's run, unless that has been done, and enters it on the boards.
  virtual void conclude_run(World& world, Thing& player, std::string_view ending) const = 0;

  /// It hears each event after the effects of zone files have, and before scripts do.
  [[nodiscard]] virtual std::unique_ptr<Listener> make_listener() const = 0;
};

inline const Runs& runs() { return *default_ruleset().runs; }

}  // namespace riffle::world
