#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "world/boundary/inputs.hpp"
#include "world/boundary/outputs.hpp"
#include "world/state/thing.hpp"

namespace riffle::world {

struct QueuedLine {
  std::string text;
  bool expanded = false;  ///< It did not come from the player's fingers, so aliases do not apply to it.
  bool from_key = false;
  bool continues = false;  ///< A later part of an alias, which gets one prompt for all its parts.
};

/// Something that goes on by itself for several turns. Queued commands wait for it.
struct Walk {
  enum class Kind : std::uint8_t { steps, explore, travel, rest };
  Kind kind = Kind::steps;
  std::vector<Direction> steps;  ///< These two are used from the back.
  std::vector<Spot> path;
  Level* level = nullptr;  ///< Only ever compared.
  DealNumber deal;
  int health = 0;
  int taken = 0;
  bool seeks_gold = false;
};

/// The full-screen view.
struct KeysScreen {
  std::vector<Text> log;
  std::vector<Text> top;
  std::optional<std::string> typing;  ///< What follows the `:` so far.
};

/// What a client with topics was last told.
struct LastSent {
  std::optional<Vitals> vitals;
  std::optional<RoomInfo> room;
  std::optional<MapView> map;
  std::optional<Inventory> inventory;
  std::optional<GoalProgress> goal;
};

/// A player's presence in the world: the queue, the screen, and whatever ends with the visit.
struct Seat {
  bool linked = true;
  ClientTraits client;
  Booking link_timeout;

  std::vector<QueuedLine> queue;
  std::optional<Walk> walk;
  bool resting = false;        ///< In `realtime`, where the queue need not wait for it.
  bool awaits_answer = false;  ///< From the server, or from a deal.
  bool awaits_keys = false;
  Tick free_commands_at;
  int free_commands = 0;
  Tick speech_paid_until = kLongAgo;
  bool told_of_slowing = false;
  Tick last_turn = kLongAgo;

  std::vector<Message> pending;  ///< Waits for the end of the command, or of the tick.
  std::vector<Text> more;        ///< The pages that follow.
  bool owes_prompt = false;
  bool wants_picture = false;  ///< The player looked or moved.
  bool view_changed = false;   ///< Something else did, which only a live map shows.
  bool is_touched = false;
  bool is_addressed = false;
  SaveSerial needs;

  std::optional<KeysScreen> keys;
  std::optional<Point> close_up;
  std::optional<Point> camera;
  Level* watching = nullptr;
  std::vector<ThingId> noticed;  ///< What was in sight at the last look around.
  std::unique_ptr<LastSent> last_sent;
};

}  // namespace riffle::world
