#pragma once

#include <optional>
#include <string>
#include <variant>

#include "world/engine/state/world.hpp"
#include "world/language/wording.hpp"

// What a creature can do. Players and monsters propose the same actions, through `perform`. Each has a
// `check`, which sees a const world and no dice, so that a refusal changes nothing; and an `apply`, which
// follows in the same step, cannot refuse, and emits events.

namespace riffle::world {

struct Refusal {
  std::string why;  ///< A sentence for the one who tried.
};
using Objection = std::optional<Refusal>;

/// For a hook that has told the actor all that there is to tell.
inline Refusal already_told() { return {" "}; }
inline bool was_already_told(std::string_view why) { return why == already_told().why; }

/// So many out of a bundle or a pile. Unset, it is all of it.
using Portion = std::optional<std::int64_t>;

struct Go {
  Thing& actor;
  Way way;
  bool fleeing = false;
};
struct Recall {
  Thing& actor;
};
struct HandleDoor {
  Thing& actor;
  Way way;
  Handling how;
};
struct HandleContainer {
  Thing& actor;
  Thing& container;
  Handling how;
};

struct Take {
  Thing& actor;
  Thing& thing;
  Portion portion;
};
/// Drops, puts or gives, as `to` is a place, a container or a creature.
struct HandOver {
  Thing& actor;
  Thing& thing;
  Destination to;
  Portion portion;
};
struct Pay {
  Thing& actor;
  Gold amount;
  Destination to;
};
struct Wear {
  Thing& actor;
  Thing& item;
  std::optional<Slot> slot;  ///< If it is not to go where its kind usually does.
};
/// Only for an item that has one.
inline Slot slot_for(const Wear& wear) { return wear.slot ? *wear.slot : *wear.item.item->wear; }
struct Remove {
  Thing& actor;
  Thing& item;
};
struct Buy {
  Thing& actor;
  Thing& keeper;
  std::shared_ptr<const ItemDef> def;
  int count = 1;
  Thing* sample = nullptr;  ///< Where the keeper sells what it carries, one of those.
};
struct Sell {
  Thing& actor;
  Thing& keeper;
  Thing& item;
  Portion portion;
};

struct Strike {
  Thing& actor;
  Thing& target;
  bool is_unbidden = false;  ///< The rules have it struck, as in a round of a fight, and nobody asked for it.
  const SpellDef* skill = nullptr;  ///< That it is a part of.
};
struct Use {
  Thing& actor;
  Thing& item;
  Thing* target = nullptr;
  bool is_thrown = false;
  Thing* object = nullptr;  ///< An item that it is used on, where the ruleset has such uses.
  std::string_view words;   ///< That named what it is used on.
  bool is_taste = false;    ///< Only a little of it is wanted.
};
struct Cast {
  Thing& actor;
  std::shared_ptr<const SpellDef> spell;
  Thing* target = nullptr;
  Thing* object = nullptr;  ///< An item that it is cast on, where the ruleset has such spells.
  std::string_view words;   ///< That named what it is cast on, which may be neither of those.
};
struct Rest {
  Thing& actor;
  Thing* furniture = nullptr;  ///< To rest on, where the ruleset has any.
};
struct Pose {
  Thing& actor;
  Posture posture = Posture::standing;
  Thing* furniture = nullptr;  ///< To sit or sleep on, where the ruleset has any.
};
struct Search {
  Thing& actor;
};

struct Say {
  Thing& actor;
  std::string_view words;
};
struct Emote {
  Thing& actor;
  std::string_view words;
};
struct Gesture {
  Thing& actor;
  const Social& social;
  Thing* target = nullptr;
  Thing* object = nullptr;  ///< An item that it is made at, where the ruleset has such gestures.
  std::string_view part;    ///< Of the target's body.
};
struct Talk {
  Thing& actor;
  Thing& monster;
};
struct Ask {
  Thing& actor;
  Thing& monster;
  std::string_view topic;
};

struct ChooseClass {
  Thing& actor;
  const ClassDef& class_def;
};

/// One card of the hand that was dealt.
struct Keep {
  Thing& actor;
  std::shared_ptr<const ItemDef> card;
};

struct Practice {
  Thing& actor;
  std::shared_ptr<const SpellDef> spell;
};

/// With no leader, it stops.
struct Follow {
  Thing& actor;
  Thing* leader = nullptr;
};
/// Gives a command that the place, or a thing at hand, offers.
struct Invoke {
  Thing& actor;
  std::string_view line;
};

using Action = std::variant<Go, Recall, HandleDoor, HandleContainer, Take, HandOver, Pay, Wear, Remove, Buy,
                            Sell, Strike, Use, Cast, Rest, Search, Say, Emote, Gesture, Talk, Ask,
                            ChooseClass, Practice, Keep, Follow, Invoke, Pose>;

Thing& actor_of(const Action& action);

/// Stands against whatever would have to be saved at once.
inline Objection check_storage(const World& world) {
  if (!world.storage_stalled) return std::nullopt;
  return Refusal{worded<"action.cannot_save",
                        "The world cannot save just now, so that has to wait. Nothing is lost.">()};
}

/// For what a `before` hook, or anything else, has taken away since it was named.
inline Refusal no_longer_there() {
  return {worded<"action.out_of_reach", "That is no longer within your reach.">()};
}

}  // namespace riffle::world
