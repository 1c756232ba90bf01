#pragma once

#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

#include "world/base/boxed.hpp"
#include "world/base/enum_names.hpp"
#include "world/base/geometry.hpp"
#include "world/base/shared_text.hpp"
#include "world/base/text.hpp"
#include "world/base/units.hpp"
#include "world/engine/boundary/edits.hpp"
#include "world/engine/boundary/scene.hpp"

namespace riffle::world {

struct ZoneDef;

/// A paragraph, to be wrapped. A line feed in it starts a new line. Copies share one text, by which the
/// server knows to render it once for each kind of client.
struct Prose {
  explicit Prose(Text paragraph) : text(std::move(paragraph)) {}
  explicit Prose(SharedText paragraph) : text(std::move(paragraph)) {}

  SharedText text;
};

/// Rows that already fit the window, and must not be wrapped.
struct Picture {
  std::vector<Text> rows;
  bool is_grid = false;
};

/// Ends with "> ". Each command gets one; a `repeat` follows news that no command asked for.
struct Prompt {
  SharedText text;
  bool repeat = false;
};

/// The whole screen in `keys` mode. The world sends no prose, pictures or prompts in that mode.
struct Frame {
  std::vector<Text> top;  ///< Paragraphs to wrap over the top rows, hiding the map: help, or a long answer.
  std::vector<Text> map;  ///< Rows of ASCII from the top of the screen, to be clipped.
  std::vector<Text> log;  ///< Paragraphs for the `log_rows` rows under the map. The last lines matter most.
  int log_rows = 0;
  Text status;                  ///< The bottom row.
  std::optional<Point> cursor;  ///< On the map. If unset, it is after the end of `status`.
};

/// Asks for single keys, or for lines again. Asking for keys must be answered with `KeysSettled`.
struct KeysWanted {
  bool on = false;
};

BOOST_DEFINE_FIXED_ENUM_CLASS(Choice, std::uint8_t, automatic, on, off);

/// The saved preferences that the link has to honor. Sent on joining, and when they change.
struct Display {
  Choice color = Choice::automatic;
  /// The player vouches that their terminal sends single keys without being asked, as netcat can.
  bool raw_keys = false;
  Choice unicode = Choice::automatic;
};

/// The character has left the game, and the link should close.
struct Farewell {
  std::string reason;
};

// The structured messages. Each is sent to clients that want its topic, when it changes.

struct Vitals {
  int health = 0;
  int max_health = 0;
  int mana = 0;
  int max_mana = 0;
  int level = 0;
  std::int64_t experience = 0;
  std::int64_t next_level_at = 0;
  Gold gold = 0;
  std::vector<std::pair<std::string, std::string>> fields;  ///< The prompt's own, by name, in its order.
  bool operator==(const Vitals&) const = default;
};

struct RoomInfo {
  struct Exit {
    std::string name;
    std::int64_t number = 0;  ///< Of the room beyond; 0 if the player has no way to know it.
    bool operator==(const Exit&) const = default;
  };
  std::int64_t number = 0;  ///< Positive, below 2^31, and the same after a restart.
  std::string title;
  std::string zone;
  std::string area;  ///< The zone's name.
  bool grid = false;
  std::vector<Exit> exits;
  std::string image;
  std::string image_text;
  bool operator==(const RoomInfo&) const = default;
};

/// What the player remembered of this zone is no longer true. Part of the `room` topic.
struct MapStale {
  std::string zone;
};

/// The window on a grid, or in a zone of rooms the map of those visited. Part of the `grid` topic.
struct MapView {
  bool grid = false;
  std::vector<Text> rows;
  Point you;
  bool operator==(const MapView&) const = default;
};

/// Copies share it, as with `Prose`.
struct Speech {
  struct Utterance {
    std::string channel;
    std::string talker;
    std::string line;
  };

  std::shared_ptr<const Utterance> said;
};

/// A GMCP message of a script's own. It is sent for every player, and the link knows whether its client wants
/// it.
struct ScriptGmcp {
  struct Body {
    std::string name;
    std::string json;  ///< Empty if the message has no value.
  };

  std::shared_ptr<const Body> body;
};

struct Inventory {
  struct Entry {
    std::string name;
    std::string slot;  ///< Empty if it is not worn.
    std::vector<std::string> contents;
    bool operator==(const Entry&) const = default;
  };
  std::vector<Entry> items;
  std::int64_t heft = 0;
  int strength = 0;
  bool operator==(const Inventory&) const = default;
};

struct GoalProgress {
  std::string text;  ///< Empty where there is no goal.
  std::int64_t done = 0;
  std::int64_t needed = 0;
  bool operator==(const GoalProgress&) const = default;
};

struct QuestLog {
  struct Entry {
    std::string id;
    std::string name;
    bool is_finished = false;
    std::string step;  ///< These three are of the current step.
    int done = 0;
    int needed = 0;

    bool operator==(const Entry&) const = default;
  };

  std::vector<Entry> quests;

  bool operator==(const QuestLog&) const = default;
};

/// One of `Kinds`, like a variant. A crowd is sent tens of thousands of lines in a tick, so the large kinds
/// are kept on the heap, and do not make each line as large as they are.
template <class... Kinds>
class MessageOf {
 public:
  template <class Kind>
    requires(std::is_same_v<Kind, Kinds> || ...)
  MessageOf(Kind message)  // NOLINT(google-explicit-constructor)
      : kept_(std::in_place_type<Kept<Kind>>, std::move(message)) {}

  template <class Kind>
  [[nodiscard]] bool is() const {
    return std::holds_alternative<Kept<Kind>>(kept_);
  }
  /// Null if it is of another kind.
  template <class Kind>
  [[nodiscard]] const Kind* as() const {
    return is<Kind>() ? &unboxed(std::get<Kept<Kind>>(kept_)) : nullptr;
  }
  template <class Visitor>
  auto visit(const Visitor& visitor) const {
    return std::visit([&](const auto& kept) { return visitor(unboxed(kept)); }, kept_);
  }

 private:
  template <class Kind>
  using Kept = std::conditional_t<sizeof(Kind) <= sizeof(std::string), Kind, Boxed<Kind>>;

  template <class Kind>
  static const Kind& unboxed(const Kind& kept) {
    return kept;
  }
  template <class Kind>
  static const Kind& unboxed(const Boxed<Kind>& kept) {
    return *kept;
  }

  std::variant<Kept<Kinds>...> kept_;
};

using Message = MessageOf<Prose, Picture, Prompt, Frame, KeysWanted, Display, Farewell, Vitals, RoomInfo,
                          MapStale, MapView, Speech, Inventory, GoalProgress, QuestLog, Tiles, RoomGraph,
                          Panel, Moment, ScriptGmcp, ScriptPanel>;

/// The messages that wait on a player's screen for the end of the command, or of the tick.
using Notice = std::variant<Prose, Picture, Display, MapStale, Speech, ScriptGmcp>;

struct Delivery {
  CharacterId to;
  /// Told means saved: this message, and all after it to the same link, wait until that batch has committed.
  SaveSerial needs;
  Message message;
};

/// The answer to `Ordered`.
struct Verdict {
  Ticket ticket;
  SaveSerial needs;
  bool ok = true;
  std::vector<std::string> lines;
};

/// Someone with the right role gave one of the server's `HostCommand`s. They wait for `HostAnswered`.
struct HostRequest {
  Ticket ticket;
  std::optional<CharacterId> from;  ///< Unset for the control socket.
  std::string command;
  std::string arguments;
  std::string secret;  ///< The arguments that its record marks as secret.
};

/// The `command` of a request to keep what a builder has recorded. Its `arguments` are a name, a line feed
/// and the test.
inline constexpr const char* kKeepTest = "keep a test";

/// Asks for `lay_out(zone, seed)` to be run on another thread, and handed back in `Dealt`.
struct DealRequest {
  Ticket ticket;
  std::shared_ptr<const ZoneDef> zone;
  Seed seed;
};

/// A builder's or admin's command, for the audit log.
struct AuditEntry {
  std::string who;
  std::string line;
  bool allowed = true;
};

/// The end of a line that no command took. It may be a password, so it must not be written down.
struct UntakenWords {
  CharacterId from;  ///< Blank for the console.
  std::string words;
};

/// A line for the server's log.
struct LogLine {
  bool is_error = false;  ///< Otherwise it is a warning.
  std::string text;
  bool is_of_script = false;  ///< A handler has failed.
};

struct Outbox {
  std::vector<Delivery> deliveries;
  std::vector<Verdict> verdicts;
  std::vector<HostRequest> host_requests;
  std::vector<DealRequest> deal_requests;
  std::vector<EditRequest> edit_requests;
  std::vector<CharacterId> kicked;
  std::vector<AuditEntry> audit;
  std::vector<UntakenWords> untaken;
  std::vector<LogLine> log;
  /// Why the world's state can no longer be trusted. It takes no more input, and must not be saved.
  std::optional<std::string> breakdown;
  /// Big things that the world is done with, best freed on another thread.
  std::vector<std::shared_ptr<const void>> discarded;
};

}  // namespace riffle::world
