#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "world/base/enum_names.hpp"
#include "world/content/definitions/zone_def.hpp"
#include "world/rulesets/circle/content/terms.hpp"
#include "world/rulesets/circle/importing/remarks.hpp"

// A CircleMUD world as its files have it. Texts still hold their color codes, and a number may name nothing.

namespace riffle::world::circle_import {

/// Each kind of record has its own numbers, or "vnums".
using Vnum = int;
inline constexpr Vnum kNothing = -1;

struct Record {
  Origin origin;
};

/// A record that triggers and the server's own code can be bound to.
struct Owner : Record {
  std::vector<Vnum> triggers;
  circle::Special special = circle::Special::none;
};

struct Extra {
  std::string keywords;
  std::string text;
};

struct Exit : Record {
  std::string description;
  std::string keywords;
  bool has_door = false;
  bool pickproof = false;
  bool hidden = false;
  Vnum key = kNothing;
  Vnum target = kNothing;
};

struct Room : Owner {
  std::string name;
  std::string description;
  bool has_tba_layout = false;  ///< Four fields of flags in place of one.
  EnumSet<circle::RoomFlag> flags;
  circle::Sector sector = circle::Sector::inside;
  std::map<int, Exit> exits;  ///< By direction.
  std::vector<Extra> extras;
};

/// What mobs and objects have in common.
struct Described : Owner {
  std::string keywords;
  std::string name;
  std::string presence;
  circle::Affects affects;
  int level = 0;
};

struct Mob : Described {
  std::string description;
  EnumSet<circle::MonsterFlag> flags;
  Dice health;
  Dice damage;  ///< Its bonus is the stat `damroll`.
  int gold = 0;
  int experience = 0;
  circle::Position position = circle::Position::standing;
  circle::Position usual_position = circle::Position::standing;
  circle::Attack attack = circle::Attack::hit;
  std::map<std::string_view, std::int64_t> stats;  ///< Those that differ from the usual.
  bool is_trainer = false;
};

/// Whom an object or a shop can be barred to, in the order of a shop's bits.
BOOST_DEFINE_FIXED_ENUM_CLASS(Barred, std::uint8_t, good, evil, neutral, mage, cleric, thief, warrior);

/// The least level at which each can be done. 0 is the usual.
struct BoardLevels {
  int read = 0;
  int write = 0;
  int remove = 0;
};

struct Object : Described {
  BoardLevels board;
  std::string action;
  circle::ItemType type = circle::ItemType::other;
  EnumSet<circle::ItemFlag> flags;
  EnumSet<Barred> bars;
  EnumSet<Slot> wear;
  bool is_portable = false;
  circle::Values values{};
  int weight = 0;
  int cost = 0;
  int rent = 0;
  int timer = 0;
  std::vector<Extra> extras;
  std::map<std::string_view, std::int64_t> stats;
};

struct Shop : Record {
  struct Want {
    circle::ItemType type = circle::ItemType::other;
    std::string filter;
  };
  struct Hours {
    int open = 0;
    int close = 0;
  };
  static constexpr std::array<std::string_view, 7> kMessageNames{
      "unstocked", "not_carried", "unwanted", "cannot_pay", "unaffordable", "sold", "bought"};

  Vnum keeper = kNothing;
  std::vector<Vnum> rooms;
  std::vector<Vnum> products;
  std::vector<Want> wants;
  int markup = 0;  ///< Both in percent.
  int buyback = 0;
  std::array<std::string, kMessageNames.size()> messages;
  bool fights = false;
  bool has_endless_gold = false;
  EnumSet<Barred> bars;
  Hours early;
  Hours late;
};

struct Quest : Record {
  std::string name;
  std::string summary;
  std::string briefing;
  std::string done;
  std::string abandoned;
  int goal = 0;
  bool repeats = false;
  Vnum giver = kNothing;
  Vnum target = kNothing;
  Vnum receiver = kNothing;
  Vnum after = kNothing;
  Vnum next = kNothing;
  Vnum needs = kNothing;
  Vnum prize = kNothing;
  int points = 0;
  int penalty = 0;
  int min_level = 0;
  int max_level = 0;
  int hours = 0;
  int count = 0;
  int gold = 0;
  int experience = 0;
};

struct Trigger : Record {
  std::string name;
  std::string head;  ///< The line that says what it is for, and what sets it off.
  std::string argument;
  std::string script;
};

struct Reset : Record {
  /// Each is its letter in the file.
  enum class Kind : char {
    monster = 'M',
    item = 'O',
    give = 'G',
    equip = 'E',
    put = 'P',
    door = 'D',
    remove = 'R',
    trigger = 'T',
    variable = 'V',
  };

  Kind kind = Kind::monster;
  bool follows = false;
  Vnum what = kNothing;
  Vnum where = kNothing;  ///< A room, or for `put` a container.
  int limit = 1;
  Slot slot = Slot::held;
  int direction = 0;
  DoorState state = DoorState::open;
  circle::OwnerKind on = circle::OwnerKind::room;
  int context = 0;
  std::string variable;
  std::string value;
};

struct Zone : Record {
  std::string name;
  std::string builders;
  std::optional<Vnum> first;  ///< CircleMUD 3.0 does not write it.
  Vnum last = 0;
  int lifespan = 0;  ///< In minutes.
  ResetWhen when = ResetWhen::always;
  EnumSet<circle::ZoneFlag> flags;
  int min_level = 0;
  int max_level = 0;
  bool is_maze = false;
  std::vector<Reset> resets;
};

struct Realm {
  bool is_tba = false;  ///< Some room has tbaMUD's layout.
  std::map<Vnum, Zone> zones;
  std::map<Vnum, Room> rooms;
  std::map<Vnum, Mob> mobs;
  std::map<Vnum, Object> objects;
  std::map<Vnum, Shop> shops;
  std::map<Vnum, Quest> quests;
  std::map<Vnum, Trigger> triggers;
};

/// Null if there is none.
template <class Kind>
const Kind* find_record(const std::map<Vnum, Kind>& records, Vnum vnum) {
  const auto found = records.find(vnum);
  return found == records.end() ? nullptr : &found->second;
}

}  // namespace riffle::world::circle_import
