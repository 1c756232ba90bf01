#pragma once

// The numbers of a game of CircleMUD's family. `world/rulesets/circle/mechanics` has the mechanisms that use
// them.

#include <optional>
#include <string>
#include <vector>

#include "world/base/boxed.hpp"
#include "world/base/enum_names.hpp"
#include "world/content/definitions/formula.hpp"
#include "world/rulesets/circle/content/terms.hpp"

namespace riffle::world::circle {

/// The stats that those mechanisms read or change. One that the rules lack counts as 0.
namespace stats {
inline constexpr std::string_view kAlignment = "alignment";
inline constexpr std::string_view kSex = "sex";
inline constexpr std::string_view kMoves = "moves";
inline constexpr std::string_view kMovesSpent = "moves_spent";
inline constexpr std::string_view kHunger = "hunger";
inline constexpr std::string_view kThirst = "thirst";
inline constexpr std::string_view kDrunk = "drunk";
inline constexpr std::string_view kDexterity = "dex";
inline constexpr std::string_view kCharisma = "cha";
inline constexpr std::string_view kArmorClass = "ac";
inline constexpr std::string_view kHitroll = "hitroll";
inline constexpr std::string_view kDamroll = "damroll";
}  // namespace stats

/// On a grid, a fight goes on, and a spell reaches, over this many cells.
inline constexpr int kFightingRange = 10;

/// What formulas may use under these rules, besides the usual and the names of affects.
inline constexpr auto kFormulaWords = std::to_array<std::string_view>({"position", "power"});

BOOST_DEFINE_FIXED_ENUM_CLASS(Target, std::uint8_t, creature, anyone, self_only, not_self, foe, carried, worn,
                              lying, anything);

BOOST_DEFINE_FIXED_ENUM_CLASS(Spread, std::uint8_t, one, group, room);

/// What a spell does that is more than a number.
BOOST_DEFINE_FIXED_ENUM_CLASS(SpellEffect, std::uint8_t, none, recall, teleport, summon, charm, sleep, clone,
                              animate, create_item, create_water, darken, detect_poison, identify, locate,
                              enchant, bless, curse, lift_curse, veil, poison, purify);

/// The `circle` of a spell or a skill.
struct Magic {
  int number = 0;
  int least_cost = 0;
  int cost_drop = 0;
  int lag = 1;
  Position position = Position::standing;
  EnumSet<Target> targets;
  Spread spread = Spread::one;
  bool violent = false;
  std::optional<Formula> works;
  std::optional<Formula> backfires;
  std::optional<Formula> damage;
  std::optional<Formula> heal;
  std::optional<Formula> hours;
  std::string condition;
  Formulas stats;
  Affects affects;
  bool timed_by_user = false;  ///< In `hours`, `power` is the level of an item's user, and not the item's.
  bool adds_hours = false;
  bool adds_stats = false;
  bool can_be_saved_against = false;
  EnumSet<MonsterFlag> immune;
  std::string cures;
  SpellEffect does = SpellEffect::none;
  Vnum makes = kNoVnum;
  Vnum needs = kNoVnum;
  StatValues starts;
};

struct Liquid {
  std::string name;
  int drunk = 0;
  int hunger = 0;
  int thirst = 0;
};

/// Those of one class, by level from 1.
struct Titles {
  std::vector<std::string> male;
  std::vector<std::string> female;
};

/// `[rules.circle]`
struct Rules {
  Vnum start_room = kNoVnum;
  std::vector<Vnum> donation_rooms;
  int falls_at = 0;
  int bleeds_at = 0;
  int dies_at = 0;
  int most_gain = 1'000'000'000;
  int stamp = 0;
  StatValues move_costs;
  StatValues armor_weights;
  std::vector<Liquid> liquids;
  std::map<std::string, Titles, std::less<>> titles;  ///< By class.

  Formula armor_class;
  Formula bare_hands;
  Formula harm{"blow"};
  Formula saves_against_spells;
  Formula saves_against_items;
  Formula blow_experience;
  Formula group_experience;
  Formula death_loss;
  Formula flight_loss;
  Formula alignment_shift;
  Formula hourly_health;
  Formula hourly_mana;
  Formula hourly_moves;
  Formula most_carried{"1000"};
  Formula most_wielded{"1000"};
  Formula most_charmed{"1"};
  Formula pet_price;
};

}  // namespace riffle::world::circle
