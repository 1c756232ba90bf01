#pragma once

#include <optional>
#include <string>

#include "world/state/holding.hpp"

// What a creature can do with its turn. Players and monsters propose the same actions. `check` sees a const
// world and no dice, so a refusal changes nothing; `apply` follows in the same step and cannot refuse.

namespace riffle::world {

struct Refusal {
  std::string why;  ///< A sentence for the one who tried.
};
using Objection = std::optional<Refusal>;

struct Go {
  Thing& actor;
  Way way;
  bool fleeing = false;
};

enum class Handling : std::uint8_t { open, close, lock, unlock };
struct HandleDoor {
  Thing& actor;
  Way way;
  Handling how;
};
struct HandleLock {
  Thing& actor;
  Thing& container;
  bool lock;
};

struct Take {
  Thing& actor;
  Thing& thing;
};
/// Drops, puts or gives, as `to` is a place, a container or a player.
struct HandOver {
  Thing& actor;
  Thing& thing;
  Destination to;
};
struct Pay {
  Thing& actor;
  Gold amount;
  Destination to;
};
struct Wear {
  Thing& actor;
  Thing& item;
};
struct Remove {
  Thing& actor;
  Thing& item;
};
struct Buy {
  Thing& actor;
  Thing& keeper;
  std::shared_ptr<const ItemDef> def;
};
struct Sell {
  Thing& actor;
  Thing& keeper;
  Thing& item;
};

struct Strike {
  Thing& actor;
  Thing& target;
};
struct Use {
  Thing& actor;
  Thing& item;
  Thing* target = nullptr;
};
struct Cast {
  Thing& actor;
  std::shared_ptr<const SpellDef> spell;
  Thing* target = nullptr;
};

Objection check(const World& world, const Go& go);
Objection check(const World& world, const HandleDoor& handle);
Objection check(const World& world, const HandleLock& handle);
Objection check(const World& world, const Take& take);
Objection check(const World& world, const HandOver& hand);
Objection check(const World& world, const Pay& pay);
Objection check(const World& world, const Wear& wear);
Objection check(const World& world, const Remove& remove);
Objection check(const World& world, const Buy& buy);
Objection check(const World& world, const Sell& sell);
Objection check(const World& world, const Strike& strike);
Objection check(const World& world, const Use& use);
Objection check(const World& world, const Cast& cast);

void apply(World& world, const Go& go);
void apply(World& world, const HandleDoor& handle);
void apply(World& world, const HandleLock& handle);
void apply(World& world, const Take& take);
void apply(World& world, const HandOver& hand);
void apply(World& world, const Pay& pay);
void apply(World& world, const Wear& wear);
void apply(World& world, const Remove& remove);
void apply(World& world, const Buy& buy);
void apply(World& world, const Sell& sell);
void apply(World& world, const Strike& strike);
void apply(World& world, const Use& use);
void apply(World& world, const Cast& cast);

template <class Action>
Objection attempt(World& world, const Action& action) {
  Objection objection = check(world, action);
  if (!objection) apply(world, action);
  return objection;
}

/// Stands against whatever would have to be saved at once.
inline Objection check_storage(const World& world) {
  if (!world.storage_stalled) return std::nullopt;
  return Refusal{"The world cannot save just now, so that has to wait. Nothing is lost."};
}

}  // namespace riffle::world
