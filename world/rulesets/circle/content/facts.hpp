#pragma once

// What the `circle` tables of a zone file add to a zone, and to its rooms, monsters and items. They refer to
// each other by number, and a number that names nothing is no more than a warning, as it is in tbaMUD.

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "world/base/boxed.hpp"
#include "world/base/enum_names.hpp"
#include "world/base/rng.hpp"
#include "world/base/small_list.hpp"
#include "world/base/text.hpp"
#include "world/content/definitions/door_def.hpp"
#include "world/content/definitions/rule_defs.hpp"
#include "world/content/definitions/slots.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/rulesets/circle/content/terms.hpp"

namespace riffle::world::circle {

struct RoomFacts {
  Vnum vnum = kNoVnum;
  EnumSet<RoomFlag> flags;
  Sector sector = Sector::inside;
  Special special = Special::none;
  SmallList<Vnum> triggers;
};

struct MonsterFacts {
  Vnum vnum = kNoVnum;
  SmallString aliases;  ///< Its `keywords`, as they were written.
  EnumSet<MonsterFlag> flags;
  Affects affects;
  Position position = Position::standing;
  Position usual_position = Position::standing;
  Attack attack = Attack::hit;
  Special special = Special::none;
  SmallList<Vnum> triggers;
};

struct ItemFacts {
  Vnum vnum = kNoVnum;
  SmallString aliases;
  ItemType type = ItemType::other;
  Special special = Special::none;
  Values values{};
  EnumSet<ItemFlag> flags;
  EnumSet<Slot> wear;
  Affects affects;
  int level = 0;
  int rent = 0;
  int timer = 0;
  SmallList<SmallString> bars;
  SmallString action;
  int read_level = 0;  ///< These three are a board's.
  int write_level = 0;
  int remove_level = 0;  ///< For the notices of others. With 0 it takes an admin.
  SmallList<Vnum> triggers;
};

/// Of a weapon.
inline Dice dice_of(const Values& values) {
  const int sides = std::clamp(values[2], 0, Dice::kMostSides);
  return {sides > 0 ? std::clamp(values[1], 0, Dice::kMostDice) : 0, sides};
}

/// The bits of a container's second value.
namespace lid {
inline constexpr int kCloses = 1;
inline constexpr int kPickproof = 2;
inline constexpr int kClosed = 4;
inline constexpr int kLocked = 8;
}  // namespace lid

/// One line of a zone's reset.
struct Reset {
  enum class Kind : std::uint8_t { none, monster, item, give, equip, put, door, remove, trigger, variable };
  struct Words {
    std::string name;  ///< Of an exit or a variable.
    std::string value;
  };

  Kind kind = Kind::none;
  bool follows = false;  ///< Written `then`.
  Slot slot = Slot::held;
  DoorState state = DoorState::open;
  OwnerKind on = OwnerKind::room;
  Vnum what = kNoVnum;
  Vnum where = kNoVnum;  ///< A room, or for `put` a container.
  int limit = 1;
  int context = 0;
  Boxed<Words> words;
  SourcePosition source;
};

struct Shop {
  struct Want {
    ItemType type = ItemType::other;
    std::string filter;
  };

  Vnum vnum = kNoVnum;  ///< Its id, if that is a number, and otherwise its keeper's.
  Vnum keeper = kNoVnum;
  std::vector<Vnum> rooms;
  std::vector<Vnum> produces;
  std::vector<Want> buys;
  int markup = 100;
  int buyback = 50;
  std::vector<int> hours;
  SmallList<SmallString> bars;
  bool fights = false;
  bool endless_gold = false;
  SmallString unstocked;
  SmallString not_carried;
  SmallString unwanted;
  SmallString cannot_pay;
  SmallString unaffordable;
  SmallString sold;
  SmallString bought;
  SourcePosition source;
};

struct Quest {
  enum class Goal : std::uint8_t { find_item, find_room, find_monster, kill, save, return_item, clear_room };

  Vnum vnum = kNoVnum;
  SmallString name;
  std::string summary;
  Text briefing;
  Text done;
  Text abandoned;
  Vnum giver = kNoVnum;
  Goal goal = Goal::find_room;
  Vnum target = kNoVnum;
  Vnum receiver = kNoVnum;
  int count = 1;
  int min_level = 0;
  int max_level = 1000;
  int hours = 0;
  bool repeats = false;
  Vnum after = kNoVnum;
  Vnum next = kNoVnum;
  Vnum needs = kNoVnum;
  int points = 0;
  int penalty = 0;
  int gold = 0;
  int experience = 0;
  Vnum prize = kNoVnum;
  SourcePosition source;
};
BOOST_DESCRIBE_ENUM(Quest::Goal, find_item, find_room, find_monster, kill, save, return_item, clear_room);

/// Each line is for `act`: `$n` is the actor, `$N` the target, `$p` an item and `$t` a part of the body.
struct Social : world::Social {
  struct Lines {
    SmallString actor;
    SmallString others;
    SmallString target;
  };

  std::string sorts_as;
  Position position = Position::resting;
  Position target_position = Position::dead;
  bool hidden = false;
  int level = 0;
  Lines when_alone;
  Lines when_aimed;
  Lines at_self;
  Lines at_part;
  Lines at_item;
  SmallString not_found;
};

/// One way to tell of an attack. Each line is for `act`: `$n` is the attacker, `$N` the victim and `$p` the
/// weapon.
struct FightMessage {
  struct Lines {
    Text attacker;
    Text victim;
    Text others;
  };
  /// The numbers of the kinds of `Attack` count from this one.
  static constexpr int kFirstAttack = 300;
  /// The number of bleeding to death.
  static constexpr int kSuffering = 399;

  int number = 0;  ///< That of a spell or a skill, or one of those above.
  Lines kill;
  Lines miss;
  Lines hit;
  Lines at_god;
};

struct ZoneFacts {
  Vnum first = kNoVnum;
  Vnum last = kNoVnum;
  EnumSet<ZoneFlag> flags;
  std::string builders;
  int min_level = 0;
  int max_level = 0;
  std::optional<RoomFacts> places;  ///< For each room or cell that has no table of its own.
  std::vector<Reset> resets;
  std::vector<Shop> shops;
  std::vector<Quest> quests;
  std::vector<Social> socials;
  std::vector<FightMessage> fight_messages;
};

}  // namespace riffle::world::circle
