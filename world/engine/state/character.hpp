#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "world/base/boxed.hpp"
#include "world/base/boxed_tree.hpp"
#include "world/base/prefetch.hpp"
#include "world/base/small_string.hpp"
#include "world/engine/state/alterations.hpp"
#include "world/engine/state/map_memory.hpp"
#include "world/engine/state/packed_inventory.hpp"
#include "world/engine/state/run_state.hpp"
#include "world/engine/state/visit.hpp"

namespace riffle::world {

struct Preferences {
  Choice color = Choice::automatic;
  Choice screen_reader = Choice::automatic;
  bool brief = false;
  bool health_in_prompt = true;
  bool paging = true;
  Choice unicode = Choice::automatic;
  bool refuses_followers = false;
  bool allows_watchers = false;
  BoxedTree<std::set<CharacterId>> ignored;  ///< Some may be no more.
  BoxedNames toggles;                        ///< Those of a game's own rules that are on.
  BoxedByName<std::string> aliases;
  SmallString prompt;  ///< Its format. Empty for the usual one.
  SmallString title;
  SmallString poof_in;  ///< These two are what others read when one of the staff comes and goes by `goto`.
  SmallString poof_out;
  std::uint64_t news_read = 0;  ///< A hash of the news, as they last read it.
  int wimpy = 0;
  BoxedNames left_channels;
  BoxedNames left_script_channels;  ///< They stay members, but hear nothing.
};

/// An attempt at a goal, from entering its adventure to leaving it.
struct Attempt {
  std::string adventure;
  Tally tally;
  Gold collected = 0;
  /// Collected, and then dropped or put in a bag. It counts again when it is taken back.
  Gold set_aside = 0;
  int deepest = 1;
  bool has_fought = false;
  bool was_at_risk = false;    ///< A creature has brought them down to three quarters of their health.
  bool has_had_gifts = false;  ///< Gold or experience, from effects that can be repeated.
  bool over = false;           ///< Won or lost, and summed up.
};

/// Where a player stood when their zone went missing, kept for when it is back.
struct Bookmark {
  SavedPlace place;
  Boxed<Attempt> attempt;
};

/// What a player has lately had from one adventure without earning it.
struct Habit {
  int easy_attempts = 0;  ///< That paid something, and held no risk.
  Tick since;             ///< From when the next of those is being forgiven.
  StatValues spoils;      ///< How many things of each spawn they carried off.
  Tick restocked_at;
};

/// A builder's stay in closed zones. They get back what they were, and their things wait in their stash.
struct Trial : BorrowedLife {
  BoxedTree<std::set<OnceMark>> spent_outside;
};

/// A mute or a freeze.
struct Sanction {
  std::optional<Tick> until;
  std::string reason;

  [[nodiscard]] bool holds_at(Tick now) const { return !until || now < *until; }
};

/// What a player has earned or been granted. Nobody is told of a change to it until that is on disk.
struct CharacterRecord : Achievements {
  BoxedNames zones;  ///< Where they may build, if not everywhere.
  Boxed<Sanction> mute;
  Origin last_origin;     ///< Of their last login, so that a mute or a ban can follow it to its guests.
  SmallString load_room;  ///< As ZONE:ROOM, if each of their logins is to begin there.
  Boxed<Attempt> attempt;
  Boxed<Bookmark> bookmark;
  BoxedTree<std::set<OnceMark>> spent_effects;
  BoxedByName<Habit> habits;  ///< By adventure.
  /// The keys of the channels of scripts that they are on, each with the zone that made it.
  BoxedByName<std::string> channels;
  BoxedByName<RunRecord> run_records;  ///< By zone.
  GroupId group;
  Boxed<Sanction> freeze;
  Boxed<Trial> trial;  ///< Never together with a run.
  Boxed<Run> run;
  Boxed<Alterations> altered;
  Role role = Role::player;
  bool is_junior = false;  ///< Of an admin who ranks below the other admins. See rank.hpp.
  bool is_unseen = false;  ///< These two are for staff.
  bool is_unharmed = false;
  bool has_fixed_title = false;  ///< The staff have barred them from changing it.
  bool awaits_creation = false;  ///< The handlers of `created` have not yet run to their end.
  bool leads_group = false;
};

/// What changes with every step.
struct Journey {
  std::int64_t turns = 0;
  SavedPlace away_at;
};

/// What a player has been told. It lasts until the server stops.
struct TellHistory {
  CharacterId reply_to;
  std::vector<Remark> missed;
  std::optional<Tick>
      cut_off_at;  ///< When their last link went dead, until they have been told what was said since.
};

/// What makes a thing a player. It stays in memory while the player is away.
struct Character {
  // What others in the room read of a player lies together: the end of the record, and the next five.
  Saved<CharacterRecord> record;
  std::unique_ptr<Visit> visit;  ///< Null while away.
  CharacterId id;
  std::string name;
  bool guest = false;

  /// The ledger's notes on this player.
  struct Unsaved {
    bool row = false;
    bool position = false;
    bool maps = false;
    SaveSerial last_gain;  ///< The batch with the last change to what they own or have earned.
  } unsaved;

  Saved<Preferences> preferences;
  Saved<std::vector<MapMemory>> maps;  ///< The one in use comes first.
  Saved<Journey> journey;
  /// All that they carry, in the order of serials, until `unpack` is called.
  std::vector<PackedThing> packed_inventory;
  std::vector<Thing*> stash;  ///< What they carried, while they are in a run or a closed zone.
  TellHistory tell_history;
};

/// In the game, with or without a link.
inline bool is_online(const Thing& thing) { return thing.character && thing.character->visit; }

/// Monsters give players' commands too. To take one for a player is then a bug that is logged, and no crash.
[[noreturn, gnu::cold, gnu::noinline]] inline void throw_for_no_player() {
  throw std::logic_error("a monster was taken for a player");
}
[[gnu::always_inline]] inline Character& character_of(const Thing& player) {
  if (!player.character) throw_for_no_player();
  return *player.character;
}

inline const CharacterRecord& record_of(const Thing& player) { return *character_of(player).record; }
inline const Preferences& preferences_of(const Thing& player) { return *character_of(player).preferences; }
/// Whether their own life waits outside, and all that they have now is to be given up.
inline bool has_borrowed_life(const Thing& player) {
  return record_of(player).run || record_of(player).trial;
}
inline Rights rights_of(const Thing& player) {
  return {character_of(player).name, record_of(player).role, record_of(player).zones,
          character_of(player).id};
}
inline bool may_build(const Thing& player, std::string_view zone) {
  return record_of(player).role >= Role::builder || record_of(player).zones.contains(zone);
}
inline bool is_staff(const Thing& thing) { return thing.is_player() && is_staff(record_of(thing).role); }
/// Whether it is one of the staff who has gone unseen. No script, effect or count takes notice of such a one.
inline bool is_unseen_staff(const Thing& thing) { return thing.is_player() && record_of(thing).is_unseen; }

/// The same, unless the viewer is of the staff too.
inline bool is_unseen_staff(const Thing& thing, const Thing& viewer) {
  return is_unseen_staff(thing) && !is_staff(viewer);
}
/// Nobody's, for a monster.
inline Claim claim_of(const Thing& creature) {
  return creature.is_player() ? Claim{creature.character->id, creature.character->guest} : Claim{};
}

// Of a player who is online.
inline Visit& visit_of(const Thing& player) { return *character_of(player).visit; }
inline Connection& connection_of(const Thing& player) { return visit_of(player).connection; }
inline Screen& screen_of(const Thing& player) { return visit_of(player).screen; }

/// Among thousands of players, nothing of one is still in the cache from their last command.
inline void prefetch_player(const Thing& player) {
  prefetch_whole(player);
  prefetch_whole(*player.creature);
  const Character& character = character_of(player);
  prefetch_whole(character);
  if (!character.visit) return;
  prefetch_whole(*character.visit);
  if (!character.maps->empty()) prefetch_whole(character.maps->front());
  __builtin_prefetch(character.visit->screen.pending.data());
}

/// Whom it counts against, when a player leaves something behind: their address, or if that is exempt, them.
using Culprit = std::variant<Origin, CharacterId>;

inline Culprit culprit_of(const Thing& player) {
  const Origin origin = is_online(player) ? visit_of(player).origin : Origin{};
  return origin != Origin{} ? Culprit{origin} : Culprit{player.character->id};
}

/// Whether a script has asked them something, so that their lines are answers and no commands.
inline bool is_being_asked(const Thing& player) { return !visit_of(player).questions.empty(); }
inline bool is_being_created(const Thing& thing) { return is_online(thing) && visit_of(thing).creation; }

/// Whether their commands wait for the server, or for a deal.
inline bool is_kept_waiting(const Connection& connection) {
  return connection.awaits_answer || connection.awaited_instance != InstanceId{};
}

inline Display display_for(const Thing& player) {
  return {.color = preferences_of(player).color, .unicode = preferences_of(player).unicode};
}

inline bool uses_screen_reader(const Thing& player) {
  const Choice choice = preferences_of(player).screen_reader;
  return choice == Choice::on || (choice == Choice::automatic && connection_of(player).client.screen_reader);
}

}  // namespace riffle::world
