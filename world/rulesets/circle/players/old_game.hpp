#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/rulesets/circle/importing/colors.hpp"
#include "world/rulesets/circle/importing/realm.hpp"
#include "world/rulesets/circle/importing/remarks.hpp"

// The players of a tbaMUD game, and all that is theirs, as its files have them. Texts are UTF-8 with line
// feeds, and still hold their color codes. A vnum or an id may name nothing.

namespace riffle::world::circle_import {

/// The number by which letters and houses refer to a character.
using OldId = std::int64_t;
inline constexpr OldId kNobody = -1;
/// Seconds since 1970, or 0 if the time is not known.
using UnixTime = std::int64_t;

inline constexpr int kLowestStaffLevel = 31;

/// The bits of `Act`.
BOOST_DEFINE_FIXED_ENUM_CLASS(OldFlag, std::uint8_t, killer, thief, frozen, npc, writing, mailing, unsaved,
                              site_ok, no_shout, no_title, deleted, load_room, no_wizlist, no_delete,
                              starts_invisible, cryo);

/// The bits of `Pref`, in order.
enum class OldPreference : std::uint8_t {
  brief,
  compact,
  no_shout,
  no_tell,
  shows_health,
  shows_mana,
  shows_moves,
  auto_exits,
  no_hassle,
  quest_channel,
  summonable,
  no_repeat,
  holy_light,
  color_low,
  color_high,
  no_wiznet,
  log_low,
  log_high,
  no_auction,
  no_gossip,
  no_grats,
  shows_vnums,
  shows_when_low,
  clears_screen,
  build_walk,
  afk,
  auto_loot,
  auto_gold,
  auto_split,
  auto_sacrifice,
  auto_assist,
  auto_map,
  auto_key,
  auto_door,
  zone_resets,
  verbose
};

struct OldPreferences {
  std::uint64_t bits = 0;
  [[nodiscard]] bool has(OldPreference one) const { return (bits >> static_cast<unsigned>(one) & 1U) != 0; }
};

/// What an item or a spell adds to a stat.
struct OldBonus {
  std::string_view stat;  ///< As zone files name it, such as `hitroll`. It is empty if nothing changes.
  int amount = 0;
};

/// An item. A field that is not set is as the prototype has it. tbaMUD writes `flags`, `bars`, `wear`,
/// `is_portable` and `affects` for every item, whether they have changed or not.
struct OldItem : Record {
  Vnum vnum = kNothing;  ///< An item with no prototype has `kNothing`, and its fields say all.
  /// tbaMUD's number of the place where it is worn, from 0 for the light to 17 for what is held.
  std::optional<int> wear_position;
  std::optional<Slot> worn_on;  ///< The slot of `wear_position`.
  std::optional<std::string> keywords;
  std::optional<std::string> name;
  std::optional<std::string> presence;
  std::optional<std::string> action;  ///< For a note or a letter, this is what is written on it.
  std::optional<circle::ItemType> type;
  std::optional<circle::Values> values;
  std::optional<EnumSet<circle::ItemFlag>> flags;
  std::optional<EnumSet<Barred>> bars;
  std::optional<EnumSet<Slot>> wear;
  std::optional<bool> is_portable;
  std::optional<circle::Affects> affects;
  std::optional<int> weight;  ///< A container's is without its contents, and a vessel's is with its drink.
  std::optional<int> cost;
  std::optional<int> rent;
  /// By the index of the prototype's `A` block that each replaces. An amount of 0 takes that block away.
  std::map<int, OldBonus> bonuses;
  std::vector<Extra> extras;  ///< If there are any, they replace all of the prototype's.
  /// In the order in which the old game lists them. The file does not say whether this is a container.
  std::vector<OldItem> contents;
};

/// Why the old game last saved a character's items.
enum class OldRentKind : std::uint8_t { none, crash, rented, cryo, forced, timed_out };

struct OldRent {
  OldRentKind kind = OldRentKind::none;
  UnixTime since = 0;
  int daily_cost = 0;  ///< The old game charges it at the next login, for `rented` and `timed_out` only.
};

/// One line of `Affs`. A spell that changes two stats has two.
struct OldAffect {
  int spell = 0;
  int hours = 0;  ///< It never ends if this is -1.
  OldBonus bonus;
  circle::Affects affects;
};

struct OldAlias {
  std::string name;
  std::string replacement;  ///< With `;`, `$1` and `$*` as the player typed them.
};

struct OldVariable {
  std::string name;
  std::int64_t context = 0;
  std::string value;
};

struct OldPool {
  int now = 0;
  int most = 0;
};

/// The numbers are the base ones, without what equipment and spells add.
struct OldCharacter : Record {
  OldId id = kNobody;
  std::string name;
  std::string password;  ///< A hash from `crypt`, or plain text. Its bytes are as the file has them.
  std::string title;
  std::string description;
  std::string poof_in;
  std::string poof_out;
  std::string host;

  UnixTime born = 0;
  UnixTime last_login = 0;
  UnixTime read_motd = 0;
  UnixTime read_news = 0;
  std::int64_t seconds_played = 0;

  int sex = 0;           ///< 0 is neutral, 1 male and 2 female.
  int class_number = 0;  ///< 0 is the mage, 1 the cleric, 2 the thief and 3 the warrior. A fork has more.
  int level = 0;         ///< It is 0 for a character that was made, but never entered the game.
  int alignment = 0;
  int height = 0;
  int weight = 0;
  EnumSet<OldFlag> flags;
  OldPreferences preferences;
  circle::Affects affects;  ///< Those that no spell or item gives, such as hiding.

  OldPool health;
  OldPool mana;
  OldPool moves;
  int strength = 0;
  int strength_percent = 0;
  int intelligence = 0;
  int wisdom = 0;
  int dexterity = 0;
  int constitution = 0;
  int charisma = 0;
  int armor_class = 0;
  int hitroll = 0;
  int damroll = 0;
  std::array<int, 5> saving_throws{};  ///< Against paralysis, rods, petrification, breath and spells.

  std::int64_t gold = 0;
  std::int64_t bank = 0;
  std::int64_t experience = 0;
  int practices = 0;
  /// Each of these three is from 0 to 24, or -1 if it never changes, as for all staff. 24 is full.
  int hunger = 0;
  int thirst = 0;
  int drunkenness = 0;

  int wimpy = 0;
  Vnum load_room = kNothing;  ///< It holds for the next login, or with `OldFlag::load_room` for all.
  int frozen_by_level = 0;
  int invisibility_level = 0;
  int bad_passwords = 0;
  std::optional<int> olc_zone;  ///< The one zone that a builder may change.
  bool builds_everywhere = false;
  int page_length = 22;
  int screen_width = 80;

  int quest_points = 0;
  int quest_counter = 0;  ///< How many of the present quest's targets are left.
  Vnum quest = kNothing;
  std::vector<Vnum> finished_quests;

  std::map<int, int> skills;  ///< The percent for each number. It is empty for staff, who know everything.
  std::vector<OldAffect> spells;
  std::vector<OldAlias> aliases;
  std::vector<OldVariable> variables;
  std::vector<Vnum> triggers;

  OldRent rent;
  /// What is worn, and then what is carried in the order in which the old game lists it.
  std::vector<OldItem> items;
};

/// A character that has a file or a line in the index, and does not come over.
struct OldAbsentee : Record {
  enum class Cause : std::uint8_t { deleted, damaged, no_file, duplicate };

  std::string name;
  OldId id = kNobody;
  Cause cause = Cause::damaged;
  std::vector<OldItem> items;  ///< They are read only if the character's own file is damaged.
};

struct OldLetter : Record {
  OldId recipient = kNobody;
  OldId sender = kNobody;
  UnixTime sent = 0;
  std::string text;
};

struct OldNotice {
  std::string author;  ///< It is empty if the heading names nobody.
  int author_level = 0;
  UnixTime posted = 0;  ///< Noon in UTC of the heading's day, or 0 if the heading has no year.
  std::string subject;
  std::string text;
};

struct OldBoard : Record {
  std::string name;                ///< `mortal` for the file `board.mortal`.
  Vnum item = kNothing;            ///< A board that a fork has added has `kNothing`.
  std::vector<OldNotice> notices;  ///< The oldest is first.
  BoardLevels levels;
};

struct OldHouse : Record {
  Vnum room = kNothing;
  Vnum atrium = kNothing;
  int exit = 0;  ///< The direction from the house to its atrium, from 0 for north.
  OldId owner = kNobody;
  std::vector<OldId> guests;
  UnixTime built = 0;
  UnixTime last_paid = 0;
  /// tbaMUD saves what lay in a bag beside that bag, so these have no `contents` unless a fork wrote them.
  std::vector<OldItem> items;
};

struct OldBan : Record {
  /// `select` admits only characters with `OldFlag::site_ok`.
  enum class Kind : std::uint8_t { new_characters, select, all };

  Kind kind = Kind::all;
  std::string site;  ///< In lower case. It bans each host name or address that contains it.
  UnixTime since = 0;
  std::string by;
};

struct OldGame {
  std::vector<OldCharacter> characters;  ///< By id. No two share an id or a name.
  std::vector<OldAbsentee> absentees;
  std::vector<OldLetter> letters;  ///< The oldest is first.
  std::vector<OldBoard> boards;
  std::vector<OldHouse> houses;
  std::vector<OldBan> bans;
  std::vector<std::string> forbidden_names;  ///< In lower case. Each forbids every name that contains it.

  ColorMarks color_marks{.at_sign = true, .tab = true};  ///< For `as_markup` and `without_colors`.
  std::string encoding;                                  ///< It is empty if all was UTF-8.
  /// Each fault names what was lost by it. None of them keeps the rest from coming over.
  Remarks remarks;
};

/// How many there are, with all that is inside them.
inline std::int64_t count_items(const std::vector<OldItem>& items) {
  std::int64_t count = std::ssize(items);
  for (const OldItem& item : items) count += count_items(item.contents);
  return count;
}

}  // namespace riffle::world::circle_import
