#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "world/base/enum_names.hpp"
#include "world/base/rng.hpp"
#include "world/content/definitions/formula.hpp"
#include "world/content/definitions/references.hpp"

// What an effect can do. A new outcome is a struct here and an entry in `Outcome`. The loader, the reference
// and the saved copies follow from its facts, and the compiler asks for the rest.

namespace riffle::world {

BOOST_DEFINE_FIXED_ENUM_CLASS(Stat, std::uint8_t, strength, hittability, damage, max_health, light);

/// `boost = { stat = "strength", by = 5, lasts = "2m" }`
struct Boost {
  Stat stat = Stat::strength;
  int by = 0;
  Ticks lasts = seconds(60);
};

/// `open_door = { at = "hall", exit = "north" }`. On a grid `at` is the doorway, and there is no `exit`.
struct DoorRef {
  PlaceRef at;
  std::string exit;
};

/// So much: a plain number or dice, or else a formula.
struct Amount {
  Dice dice;
  std::optional<Formula> formula;
};

/// The value of a key that is only ever `true`. Written `false`, it is as if the key were not there.
struct Yes {};

struct OutcomeFacts {
  /// At a reset, what falls on a creature happens to each player there, and the others happen once.
  enum class FallsOn : std::uint8_t { creature, place, bearer };

  std::string_view key;
  std::string_view help;
  FallsOn falls_on = FallsOn::creature;
  bool needs_storage = false;  ///< The effect does not happen while storage is stalled.
};

namespace outcome {

struct Say {
  static constexpr OutcomeFacts kFacts{.key = "say",
                                       .help = "The monster with this effect says this aloud.",
                                       .falls_on = OutcomeFacts::FallsOn::bearer};
  static constexpr bool kIsProse = true;
  std::string value;
};

struct TakeGold {
  static constexpr OutcomeFacts kFacts{
      .key = "take_gold", .help = "Takes up to this much.", .needs_storage = true};
  Dice value;
};

struct GiveGold {
  static constexpr OutcomeFacts kFacts{.key = "give_gold", .help = "Gives this much.", .needs_storage = true};
  Dice value;
};

struct TakeItem {
  static constexpr OutcomeFacts kFacts{
      .key = "take_item", .help = "Takes one, if it is carried.", .needs_storage = true};
  static constexpr DefinitionKind kNames = DefinitionKind::item;
  DefinitionRef value;
};

struct GiveItem {
  static constexpr OutcomeFacts kFacts{.key = "give_item",
                                       .help = "Gives one. If it is too heavy, it lands on the ground.",
                                       .needs_storage = true};
  static constexpr DefinitionKind kNames = DefinitionKind::item;
  DefinitionRef value;
};

struct GiveLoot {
  static constexpr OutcomeFacts kFacts{
      .key = "give_loot", .help = "Gives what is drawn from a loot table.", .needs_storage = true};
  static constexpr DefinitionKind kNames = DefinitionKind::loot;
  DefinitionRef value;
};

struct GiveExperience {
  static constexpr OutcomeFacts kFacts{
      .key = "give_experience", .help = "Gives a player this much.", .needs_storage = true};
  Amount value;
};

struct ClearFlag {
  static constexpr OutcomeFacts kFacts{
      .key = "clear_flag", .help = "Takes a flag from a player.", .needs_storage = true};
  static constexpr bool kIsFlagName = true;
  std::string value;
};

struct SetFlag {
  static constexpr OutcomeFacts kFacts{.key = "set_flag",
                                       .help = "Gives a player a flag, for good. Any zone can test it.",
                                       .needs_storage = true};
  static constexpr bool kIsFlagName = true;
  std::string value;
};

struct AdvanceQuest {
  static constexpr OutcomeFacts kFacts{
      .key = "advance_quest", .help = "Counts one toward that quest's current step.", .needs_storage = true};
  static constexpr DefinitionKind kNames = DefinitionKind::quest;
  DefinitionRef value;
};

struct StartQuest {
  static constexpr OutcomeFacts kFacts{
      .key = "start_quest", .help = "Starts it, if its own conditions hold.", .needs_storage = true};
  static constexpr DefinitionKind kNames = DefinitionKind::quest;
  DefinitionRef value;
};

struct Heal {
  static constexpr OutcomeFacts kFacts{.key = "heal", .help = "Restores health."};
  Amount value;
};

struct RestoreMana {
  static constexpr OutcomeFacts kFacts{.key = "restore_mana", .help = "Restores mana."};
  Amount value;
};

struct Cure {
  static constexpr OutcomeFacts kFacts{.key = "cure", .help = "Ends a lasting condition."};
  static constexpr bool kIsCondition = true;
  std::string value;
};

struct ChangeStat {
  static constexpr OutcomeFacts kFacts{.key = "boost", .help = "Changes a stat for a while."};
  Boost value;
};

struct LiftCurse {
  static constexpr OutcomeFacts kFacts{
      .key = "lift_curse", .help = "Lifts the curse of all that is carried.", .needs_storage = true};
  Yes value;
};

struct Teach {
  static constexpr OutcomeFacts kFacts{
      .key = "teach", .help = "Teaches a spell for good.", .needs_storage = true};
  static constexpr DefinitionKind kNames = DefinitionKind::spell;
  DefinitionRef value;
};

struct OpenDoor {
  static constexpr OutcomeFacts kFacts{
      .key = "open_door", .help = "Unlocks and opens a door.", .falls_on = OutcomeFacts::FallsOn::place};
  DoorRef value;
};

struct CloseDoor {
  static constexpr OutcomeFacts kFacts{.key = "close_door",
                                       .help = "Closes a door, unless something stands in it.",
                                       .falls_on = OutcomeFacts::FallsOn::place};
  DoorRef value;
};

struct SpawnMonster {
  static constexpr OutcomeFacts kFacts{.key = "spawn_monster",
                                       .help = "Brings a monster, until the next reset.",
                                       .falls_on = OutcomeFacts::FallsOn::place};
  static constexpr DefinitionKind kNames = DefinitionKind::monster;
  DefinitionRef value;
};

struct SpawnItem {
  static constexpr OutcomeFacts kFacts{.key = "spawn_item",
                                       .help = "Puts an item on the ground, until the next reset.",
                                       .falls_on = OutcomeFacts::FallsOn::place};
  static constexpr DefinitionKind kNames = DefinitionKind::item;
  DefinitionRef value;
};

struct Follow {
  static constexpr OutcomeFacts kFacts{.key = "follow",
                                       .help = "The monster with this effect starts or stops following."};
  bool value = false;
};

struct Act {
  static constexpr OutcomeFacts kFacts{
      .key = "act",
      .help = "The monster with this effect gives this command, such as `give key to $name`.",
      .falls_on = OutcomeFacts::FallsOn::bearer};
  std::string value;
};

struct Damage {
  static constexpr OutcomeFacts kFacts{
      .key = "damage", .help = "Hurts, whatever the armor.", .needs_storage = true};
  Amount value;
};

struct Afflict {
  static constexpr OutcomeFacts kFacts{.key = "afflict",
                                       .help = "Brings on a lasting condition, or makes it last anew."};
  static constexpr bool kIsCondition = true;
  std::string value;
};

struct ForgetMap {
  static constexpr OutcomeFacts kFacts{.key = "forget_map",
                                       .help = "Wipes the player's memory of this zone."};
  Yes value;
};

struct Teleport {
  static constexpr OutcomeFacts kFacts{
      .key = "teleport",
      .help = "Moves the one affected. `*` is anywhere in the zone they are in.",
      .needs_storage = true};
  PlaceRef value;
};

struct Vanish {
  static constexpr OutcomeFacts kFacts{.key = "vanish",
                                       .help = "The monster or item with this effect is gone afterwards.",
                                       .falls_on = OutcomeFacts::FallsOn::bearer,
                                       .needs_storage = true};
  Yes value;
};

}  // namespace outcome

/// In the order in which they happen.
using Outcome =
    std::variant<outcome::Say, outcome::TakeGold, outcome::GiveGold, outcome::TakeItem, outcome::GiveItem,
                 outcome::GiveLoot, outcome::GiveExperience, outcome::ClearFlag, outcome::SetFlag,
                 outcome::AdvanceQuest, outcome::StartQuest, outcome::Heal, outcome::RestoreMana,
                 outcome::Cure, outcome::ChangeStat, outcome::LiftCurse, outcome::Teach, outcome::OpenDoor,
                 outcome::CloseDoor, outcome::SpawnMonster, outcome::SpawnItem, outcome::Follow, outcome::Act,
                 outcome::Damage, outcome::Afflict, outcome::ForgetMap, outcome::Teleport, outcome::Vanish>;

const OutcomeFacts& facts(const Outcome& outcome);

/// Calls `visit` with a blank of each kind of outcome, in order.
template <class Visit>
void for_each_kind_of_outcome(const Visit& visit) {
  [&]<class... Kinds>(const std::variant<Kinds...>&) { (visit(Kinds{}), ...); }(Outcome{});
}

}  // namespace riffle::world
