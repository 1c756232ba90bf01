#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "world/base/calendar.hpp"
#include "world/base/geometry.hpp"
#include "world/base/units.hpp"
#include "world/engine/boundary/settings.hpp"

// Everything that can happen to the world from outside. Text is valid UTF-8 with no control characters.

namespace riffle::world {

struct WorldDefs;
class Layout;

/// Which structured messages a client wants beside the prose. It pays for no others.
struct Topics {
  bool vitals = false;
  bool room = false;
  bool speech = false;
  bool grid = false;
  bool inventory = false;
  bool goal = false;
  bool quests = false;
  bool scene = false;

  [[nodiscard]] bool has_map() const { return grid || scene; }
  bool operator==(const Topics&) const = default;
};

struct ClientTraits {
  Size window{80, 24};  ///< Clamped to between 20x8 and 500x200.
  bool reports_height = false;
  bool screen_reader = false;
  bool map_panel = false;  ///< It shows `MapView` beside the log, and needs no pictures in it.
  Topics topics;
  bool operator==(const ClientTraits&) const = default;
};

/// What becomes of players' links in an upgrade. One that is in neither list drops, and may come back at
/// once.
struct Links {
  std::set<CharacterId> kept;
  std::set<CharacterId> ended;  ///< They will be a while, so their characters wait outside the world.
};

/// A link now drives this character: a new one, one that was away, or one that had another link.
struct Joined {
  CharacterId who;  ///< The server numbers accounts and guests, and reuses no number while it runs.
  std::string name;
  bool guest = false;
  ClientTraits client;
  Origin origin;
  Origin address;  ///< The same, but set even for an address that no limit applies to.
};

struct ClientChanged {
  CharacterId who;
  ClientTraits client;
};

/// What `Game::without_secrets` has done to a line.
enum class Secrecy : std::uint8_t {
  none,
  cut,       ///< The line gives a command with secret arguments. Any that it had are now in `secret`.
  withheld,  ///< It had a password where none can go. The rest of it is gone too, and it will be refused.
};

// No `secret` is ever recorded. The world only passes it on to the server, and nothing it does depends on it.

struct Typed {
  CharacterId who;
  std::string line;
  Secrecy secrecy = Secrecy::none;
  std::string secret;
};

enum class SpecialKey : std::uint8_t { up, down, left, right, enter, erase, escape, interrupt };

/// One key in `keys` mode: a special one, or one character.
struct Pressed {
  CharacterId who;
  std::variant<SpecialKey, std::string> key;
  std::string secret;  ///< The character of a password, for which `key` is a star.
};

/// Answers `KeysWanted{true}`, or reports that the client has left single-key mode by itself.
struct KeysSettled {
  CharacterId who;
  bool on = false;
  std::string why_not;  ///< Shown to the player, if `on` is false.
};

/// The player has closed one of the panels that scripts show.
struct PanelClosed {
  CharacterId who;
  std::string id;
};

struct LinkLost {
  CharacterId who;
  Ticks silence;  ///< How long it may have been dead already, as far as the server can tell.
};

/// An admin command from the control socket. A `Verdict` with the same ticket answers it.
struct Ordered {
  Ticket ticket;
  std::string line;
  std::string secret;
};

/// Ends a `HostRequest` or an `EditRequest`.
struct HostAnswered {
  Ticket ticket;
  bool ok = true;
  std::vector<std::string> lines;
};

/// Ends a `DealRequest`.
struct Dealt {
  Ticket ticket;
  std::shared_ptr<const Layout> layout;  ///< If null, as in a replay, the world deals it on the spot.
};

struct Reloaded {
  std::shared_ptr<const WorldDefs> defs;
  /// Of new zones that are slow to deal. The world deals any that is missing on the spot.
  std::map<std::string, std::shared_ptr<const Layout>, std::less<>> layouts;
};

/// While storage is stalled, fights pause and whatever would need saving at once is refused.
struct StorageChanged {
  bool stalled = false;
};

/// A line from the server to every player whose role is at least `to`.
struct Announced {
  std::string text;
  Role to = Role::player;
};

/// At the start, and when the UTC day changes.
struct DateChanged {
  Date date;
  Seed secret_seed;  ///< Random. A world keeps the first that it gets, and mixes it into each day's deal.
};

struct TextsChanged {
  Texts texts;
};

// The server has done the same to the account, and both are saved together.
struct Renamed {
  CharacterId character;
  std::string name;
};
struct Erased {
  CharacterId character;
  std::string farewell;
};

/// Puts a character out of the game at once, with or without a link.
struct Dismissed {
  CharacterId character;
};

using Input = std::variant<Joined, ClientChanged, Typed, Pressed, KeysSettled, LinkLost, Ordered,
                           HostAnswered, Dealt, Reloaded, StorageChanged, Announced, DateChanged,
                           TextsChanged, Renamed, Erased, Dismissed, PanelClosed>;

}  // namespace riffle::world
