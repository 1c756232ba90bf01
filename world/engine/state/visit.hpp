#pragma once

#include <list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <array>
#include <map>
#include "world/base/boxed.hpp"
#include "world/base/small_list.hpp"
#include "world/base/small_string.hpp"
#include "world/engine/boundary/inputs.hpp"
#include "world/engine/boundary/outputs.hpp"
#include "world/engine/state/allowance.hpp"
#include "world/engine/state/tape.hpp"
#include "world/engine/state/thing.hpp"
#include "world/space/layout/path_search.hpp"

// What a player has only while in the game. None of it is saved.

namespace riffle::world {

struct QueuedLine {
  std::string text;
  bool expanded = false;  ///< It did not come from the player's fingers, so aliases do not apply to it.
  bool from_key = false;
  bool continues =
      false;  ///< A later part of an alias, or an unfinished command, which gets no prompt of its own.
  ThingId procession;  ///< The head of the one that it makes the player walk in, if any.
  Secrecy secrecy = Secrecy::none;
  std::string secret;  ///< Only ever passed on.
};

/// Something that goes on by itself for several turns. Queued commands wait for it.
struct Walk {
  enum class Kind : std::uint8_t { steps, explore, travel, rest, follow };
  Kind kind = Kind::steps;
  std::vector<Direction> steps;  ///< These two are used from the back.
  std::vector<Spot> path;
  Level* level = nullptr;  ///< Only ever compared.
  DealNumber deal;
  int health = 0;
  int taken = 0;
  bool seeks_thing = false;
  std::vector<ThingId> seen_before;  ///< Sorted. Items that it does not stop for.
  ThingId leader;                    ///< Whom it is to catch up with.
  std::optional<Spot> stairs;        ///< By which they left, if they have.
};

/// A search that goes on from tick to tick. Queued commands wait for it.
struct LongSearch {
  std::string purpose;
  StayNumber stay;
  PathSearch paths;
  int slices = 0;
  /// Where what is sought was when the search began, in order. One that moves cannot slip behind it.
  std::optional<std::vector<Spot>> goals;
};

/// A letter, a notice or a note that a player is writing line by line.
struct Draft {
  enum class Kind : std::uint8_t { letter, notice, note, bug, idea, typo };
  Kind kind = Kind::letter;
  std::string heading;  ///< Of a letter, whom it is for.
  ThingId on;
  std::string text;
};
BOOST_DESCRIBE_ENUM(Draft::Kind, letter, notice, note, bug, idea, typo);

/// The client, and what it has asked for. It lasts as long as one link.
struct Connection {
  bool is_up = true;
  bool awaits_answer = false;  ///< From the server, or from a deal.
  bool awaits_keys = false;
  bool has_lost_a_question = false;  ///< What they type may still be meant as its answer, so it is not run.
  ClientTraits client;
  std::list<QueuedLine> queue;
  Boxed<Walk> walk;
  Boxed<Draft> draft;           ///< While there is one, each line goes into it.
  InstanceId awaited_instance;  ///< That is being dealt for them.
  std::unique_ptr<LongSearch> search;
  std::string last_line;         ///< For `!`.
  SmallString asked_about;       ///< The line that `yes` would now go ahead with.
  SmallString last_asked_about;  ///< The same, as it was before the line which is being run.
  bool has_said_yes = false;     ///< To that.
  bool told_of_slowing = false;
  int free_commands = 0;
  Tick free_commands_at;
  ThingId procession;  ///< That of the line which is being run.
  ThingId snooped;     ///< The player whose screen this one is shown.
};

/// The line that is being typed after the `:`.
struct Typing {
  std::string shown;     ///< With a star for each character of a password.
  std::string unmasked;  ///< As it was typed. It differs in a replay, so nothing may depend on it.
  bool has_lost_its_secret = false;  ///< To an upgrade. The rest of the line is masked too, and is not run.
};

/// A list that the typed command can be finished from.
struct Menu {
  struct Entry {
    std::string label;
    std::string words;  ///< That name it to the command.
  };
  std::string verb;
  std::vector<Entry> entries;
  std::size_t marked = 0;
};

/// The full-screen view.
struct KeysScreen {
  std::vector<Text> log;
  std::vector<Text> top;
  std::optional<Typing> typing;
  std::optional<Menu> menu;
};

/// What a client with topics was last told.
struct LastSent {
  std::optional<Vitals> vitals;
  std::optional<RoomInfo> room;
  std::optional<MapView> map;
  std::optional<Inventory> inventory;
  std::optional<GoalProgress> goal;
  std::optional<QuestLog> quests;
  std::optional<Tiles> tiles;
  std::optional<RoomGraph> graph;
  std::array<std::optional<Panel>, Panel::kKinds> panels;
  std::optional<Moment> moment;
  std::vector<ScriptPanel> script_panels;
};

/// What the player has been shown, and is about to be. It lasts as long as one link, and no rule reads it.
struct Screen {
  std::vector<Notice> pending;
  std::vector<Text> more;  ///< The pages that follow.
  bool owes_prompt = false;
  bool wants_picture = false;  ///< The player looked or moved.
  bool view_changed = false;   ///< Something else did, which only a live map shows.
  SaveSerial needs;

  Boxed<KeysScreen> keys;
  std::optional<Point> close_up;
  std::optional<Point> camera;
  std::vector<ThingId> noticed;  ///< What was in sight at the last look around.
  std::unique_ptr<LastSent> last_sent;
  Boxed<Text> ending;  ///< Of a run, until the scene has shown it.
};

/// The items that a player has seen lying on one deal of a grid, as they were then.
struct Sightings {
  struct Item {
    ThingId id;
    std::string name;
    char glyph = 0;
  };
  LevelKey level;
  DealNumber deal;
  std::multimap<Spot, Item> items;
};

/// The player who answers for some words, whoever voiced them. It is blank for a monster's own.
struct Author {
  CharacterId id;
  std::string name;  ///< As it was then.
};

/// A line that was said, numbered so that several lists can be merged.
struct Remark {
  std::uint64_t number = 0;
  Author author;
  Prose line;
  Tick at;
  bool is_private = false;
  CharacterId to;  ///< Whom a private one was for, if that was one player.
};

/// A player who stands in the world unannounced, until the handlers of `created` have ended.
struct Creation {
  StayNumber stay;
  bool awaits_start = false;  ///< They stand at home, because the start has to be dealt first.
};

/// From logging in to leaving the game, over any number of links.
struct Visit {
  // What is read to tell the player of any news comes first.
  bool is_to_be_presented = false;  ///< These two say that the player is in the world's lists of those names.
  bool was_told_this_step = false;
  std::optional<Creation> creation;
  Level* watching = nullptr;
  Thing* watched_player = nullptr;  ///< Whose run they watch. That one is online, and lists them in turn.
  SmallList<Thing*> spectators;
  SmallList<ThingId> snoopers;  ///< Some may since have stopped. Each one's own `snooped` decides.
  std::unique_ptr<Tape> tape;
  Booking redraw;  ///< For small news, or a live map that had to wait its turn.
  Screen screen;
  Connection connection;
  std::vector<Question> questions;  ///< Those that scripts wait on. The player's lines answer the first.
  Allowance allowance;
  Tick last_turn = kLongAgo;
  Tick speech_paid_until = kLongAgo;
  Booking refresh;  ///< For gauges that fill while the player does nothing.
  Booking link_timeout;
  Origin origin;
  Origin address;
  SmallList<Prose> broadcast_news;  ///< The latest of a run that anyone may watch.
  std::vector<Remark> heard;        ///< The latest that players have said to them, other than on a channel.
  SmallList<Remark> heard_on_former_channels;  ///< For reports, from channels that a script took them off.
  std::vector<ScriptPanel> panels;             ///< Those that are open. The one that changed last is last.
  Boxed<Sightings> sightings;
  std::vector<CharacterId> invited;     ///< To their group. The latest is last.
  std::vector<CharacterId> invited_by;  ///< The latest is last. Some may since have thought better of it.
  SmallList<ThingId> claimed;           ///< A guest's: these go when the guest does.

  [[nodiscard]] bool is_watching() const { return watching != nullptr || watched_player != nullptr; }
};

}  // namespace riffle::world
