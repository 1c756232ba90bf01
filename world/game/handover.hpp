#pragma once

#include <string>
#include <vector>

#include "world/engine/state/world.hpp"

// What one world passes to the next in an upgrade, beside the rows that it has saved: who is in the game, and
// what they are in the middle of. A later release has to read what an earlier one wrote.

namespace riffle::world {

struct Handover {
  /// A player or any other thing, by a name that both worlds know. Blank for nobody.
  struct Ref {
    CharacterId player;
    ThingSerial thing;
    bool operator==(const Ref&) const = default;
  };

  struct Creature {
    Ref who;
    std::string spot;  ///< Of a monster on a grid, whose steps are not saved.
    Ref foe;
    Ref leader;
    Ref quarry;
    // These four are counted from now.
    std::optional<std::int64_t> last_blow;
    std::int64_t ready_in = 0;
    std::int64_t aged = 0;
    std::int64_t mending = 0;
    int turns_to_cool = 0;
    bool is_resting = false;
  };

  struct Draft {
    world::Draft draft;
    Ref on;
  };

  struct Stay {
    CharacterId who;
    bool keeps_link = false;
    Origin origin;
    Origin address;
    ClientTraits client;
    bool in_keys = false;
    std::optional<Typing> typing;  ///< With no password in it.
    std::optional<Menu> menu;
    /// In something that cannot be taken up, so what was queued is dropped too.
    bool was_interrupted = false;
    std::vector<QueuedLine> queue;
    std::string last_line;
    std::string asked_about;
    CharacterId reply_to;
    std::optional<Draft> draft;
    bool is_being_created = false;
    bool was_being_asked = false;
    std::string unfinished_text;  ///< Of a script's editor, whose handler cannot be passed on.
    std::vector<CharacterId> invited;
    std::vector<CharacterId> invited_by;
    CharacterId watched_player;
    std::string watched_zone;
    CharacterId snooped;
    std::vector<ScriptPanel> panels;
  };

  struct Said {
    std::string channel;
    Author author;
    Text line;
    std::int64_t ago = 0;
  };

  Rows guests;
  std::vector<Stay> stays;
  std::vector<Creature> creatures;
  std::vector<Ref> fighters;
  std::vector<Said> channels;
  std::vector<Said> script_channels;
};

std::string json_of(const Handover& handover);
/// That of `saved`, where empty text is a handover of nothing. Throws `UnreadableRow`.
Handover read_handover(const Rows& saved);

Handover hand_over(const World& world, const Links& links);
/// For a world that has just been restored, with the handover's guests.
void take_over(World& world, const Handover& handover);

}  // namespace riffle::world
