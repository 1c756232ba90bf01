#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "world/content/documents/diagnostic.hpp"
#include "world/engine/boundary/inputs.hpp"
#include "world/engine/boundary/outputs.hpp"
#include "world/engine/boundary/public_view.hpp"
#include "world/engine/boundary/rows.hpp"
#include "world/engine/boundary/settings.hpp"

namespace riffle::world {

struct World;

enum class Unsaved : std::uint8_t {
  nothing,
  routine,  ///< Positions, health, maps: save within a second.
  urgent,   ///< Someone is waiting to be told, or much has changed: save now.
};

struct GameCounts {
  std::size_t players = 0;  ///< In the world, with or without a link.
  std::size_t characters = 0;
  std::size_t things = 0;
  std::size_t zones = 0;
  std::size_t instances = 0;

  std::uint64_t commands = 0;  ///< These three count from start-up.
  std::uint64_t refusals = 0;
  std::uint64_t resets = 0;
};

/// Whether to pass on more of a player's lines and keys.
struct Readiness {
  bool has_room = true;  ///< In their queue. If not, there will be after their next prompt.
  Tick from;             ///< Until then they have used up their budget of work.
};

/// What the server has to know of a character to ban or delete them.
struct Profile {
  CharacterId id;
  bool is_guest = false;
  int level = 1;
  Origin last_origin;
  bool is_sanctioned = false;  ///< Muted or frozen.
};

/// Says why zones, which load, must not take the place of those in play.
using ZoneJudge = std::function<std::vector<Diagnostic>(const WorldDefs&)>;

/// The one way into the world. Its state is a function of the constructor's arguments and of the calls to
/// `advance_to` and `apply`; when the other functions are called makes no difference to it.
class Game {
 public:
  /// The things come from `more_things` if `saved` has none. Throws `UnreadableRow`.
  Game(GameSettings settings, std::shared_ptr<const WorldDefs> defs, const Rows& saved,
       const ThingReader& more_things = {});
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  ~Game();

  /// Throws `UnreadableRow` if the constructor would, whatever the zones.
  static void check_rows(const Rows& saved, const ThingReader& more_things = {});

  /// Runs what is due up to and including `tick`. Ticks with nothing due cost nothing, and what is too much
  /// for one tick goes on in the next.
  void advance_to(Tick tick);
  /// What to record and to apply in place of `input`, if that leads to a command with secret arguments.
  [[nodiscard]] std::optional<Input> without_secrets(const Input& input) const;
  /// Takes an input at the current tick, and runs at once whatever it makes ready.
  void apply(const Input& input);

  [[nodiscard]] Tick now() const;
  /// No call to `advance_to` is needed before this.
  [[nodiscard]] std::optional<Tick> next_due() const;

  /// Replaces `outbox` with all that was produced since the last call. Passing the same one saves memory.
  void take_output(Outbox& outbox);

  [[nodiscard]] Unsaved unsaved() const;
  /// Everything that changed since the last call, as one transaction. Serials count up from 1.
  [[nodiscard]] Changes take_changes();
  /// All that a database holds of this world. Take the changes first. It walks the whole world.
  [[nodiscard]] Rows lasting_rows() const;
  /// The serial that the next `take_changes` will have.
  [[nodiscard]] SaveSerial pending_serial() const;
  /// Lets the world stop tracking who has seen the changes up to this batch.
  void committed(SaveSerial serial);

  [[nodiscard]] Readiness readiness(CharacterId who) const;
  /// Lines and keys that wait their turn.
  [[nodiscard]] std::size_t queued(CharacterId who) const;
  /// Whether they are partway through a line in the full screen.
  [[nodiscard]] bool is_typing(CharacterId who) const;
  /// Whether every command of this player has had its prompt.
  [[nodiscard]] bool is_idle(CharacterId who) const;
  /// With or without a link.
  [[nodiscard]] bool is_in_game(CharacterId who) const;
  [[nodiscard]] Rights rights_of(CharacterId who) const;
  /// Whether the first is an admin whom the second does not outrank.
  [[nodiscard]] bool may_overrule(CharacterId staff, CharacterId player) const;
  [[nodiscard]] std::optional<Profile> profile_of(std::string_view name) const;
  /// To be asked before `Reloaded`. It goes by the world as it is now, and any thread may call it.
  [[nodiscard]] ZoneJudge zone_judge() const;
  /// Does the slow part of a reload beforehand. Any thread may call what this returns.
  [[nodiscard]] std::function<Reloaded(std::shared_ptr<const WorldDefs>)> reload_preparer() const;
  /// For `Rows::handover`, beside the rows as they are after one more `take_changes`.
  [[nodiscard]] std::string hand_over(const Links& links) const;
  /// It walks all the players.
  [[nodiscard]] PublicBoards public_boards() const;
  [[nodiscard]] Broadcast broadcast_of(std::string_view name) const;
  [[nodiscard]] GameCounts counts() const;
  /// Those in the game whom anyone may know of. It walks all the players.
  [[nodiscard]] std::size_t seen_players() const;
  /// Everyone's queued lines and keys. It walks all the players.
  [[nodiscard]] std::size_t all_queued() const;
  /// As of the last reload.
  [[nodiscard]] std::shared_ptr<const WorldDefs> defs() const;

  /// Equal for equal states. It walks the whole world.
  [[nodiscard]] std::uint64_t state_hash() const;
  /// A line for each invariant that does not hold. It walks the whole world.
  [[nodiscard]] std::vector<std::string> broken_invariants() const;
  /// Loads these rows into a second world, and gives a line for each way in which that differs from them.
  [[nodiscard]] std::vector<std::string> flaws_in_loading(const Rows& saved) const;
  /// For tests and tools that see everything.
  [[nodiscard]] World& world();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace riffle::world
