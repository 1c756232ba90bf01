#pragma once

#include "world/engine/state/event_parts.hpp"

namespace riffle::world {

/// How a blow was struck, where the rules tell one kind from another.
struct Means {
  /// A narration of a hit, such as "{Actor} {actor|you=slash|slashes} {target}{force}.", if the ruleset has
  /// one.
  Wording blow;
  const SpellDef* spell = nullptr;
};
struct Missed {
  ThingId attacker;
  ThingId target;
  Means means;
  bool is_told = false;
};
struct Hit {
  ThingId attacker;
  ThingId target;
  ThingId weapon;
  int damage = 0;
  Means means;
  bool is_told = false;
};
struct AmmunitionRanOut {
  ThingId shooter;
};
struct SpellCast {
  ThingId caster;
  const SpellDef* spell = nullptr;
  ThingId target;
  bool is_told = false;
};
struct SpellFailed {
  ThingId caster;
  const SpellDef* spell = nullptr;
};

struct SpellLearned {
  ThingId player;
  const SpellDef* spell = nullptr;
};
struct Hurt {
  ThingId victim;
  int damage = 0;
  ThingId by;
};
/// Its listeners still find the victim and its things.
struct Killed {
  ThingId victim;
  ThingId killer;
  std::optional<Bearer> cause;  ///< The bearer of the effect that did it.
};
/// It is to be killed, unless a script spares it first.
struct Felled {
  Killed death;
};

struct Revived {
  ThingId player;
  bool kept_all = false;
  ThingId corpse;
};
struct CorpseCarriedHome {
  ThingId owner;
};

/// A hero who cannot die is sent back to the entrance.
struct Beaten {
  ThingId hero;
};
struct Seized {
  ThingId captor;
  ThingId captive;
};
struct ExperienceReceived {
  ThingId player;
  std::int64_t amount = 0;
};

struct ExperienceGained {
  ThingId player;
  std::optional<int> new_level;
};
struct BoostEnded {
  ThingId creature;
};
struct Posed {
  ThingId creature;
  Posture from = Posture::standing;
  Posture to = Posture::standing;
  bool is_told = false;
};
struct RestBegan {
  ThingId creature;
  bool is_told = false;
};
struct Rested {
  ThingId creature;
};

struct ConditionBegan {
  ThingId creature;
  const ConditionDef* condition = nullptr;
};

struct ConditionPulsed {
  ThingId creature;
  const ConditionDef* condition = nullptr;
  ThingId by;
};

struct ConditionEnded {
  ThingId creature;
  const ConditionDef* condition = nullptr;
};

struct ClassChosen {
  ThingId player;
  const ClassDef* class_def = nullptr;
};

struct Practiced {
  ThingId player;
  const SpellDef* spell = nullptr;
};

struct TurnTaken {
  ThingId player;
};

}  // namespace riffle::world
