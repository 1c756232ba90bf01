#pragma once

#include "world/engine/state/event_parts.hpp"

namespace riffle::world {

struct Taken {
  ThingId actor;
  Glimpse what;
  ThingId held;        ///< What it is part of now. Nobody for gold.
  ThingId container;   ///< Nobody, if it lay on the ground.
  bool is_new = true;  ///< Otherwise it came out of the actor's own bag.
  bool is_told = false;
};
/// A script has put what a player carried in a vault, or sent it to someone.
struct Deposited {
  ThingId actor;
  Glimpse what;
};
struct Dropped {
  ThingId actor;
  Glimpse what;
};
struct Put {
  ThingId actor;
  Glimpse what;
  ThingId container;
};
struct Given {
  ThingId actor;
  Glimpse what;
  ThingId receiver;
  ThingId held;  ///< What it is part of now. Nobody for gold.
};

struct GiftReturned {
  ThingId giver;
  ThingId receiver;
  std::string gift;
};
struct Worn {
  ThingId actor;
  Glimpse what;
};
struct TakenOff {
  ThingId actor;
  Glimpse what;
};
/// An item has dropped its disguise.
struct Revealed {
  ThingId bearer;
  ThingId item;
};
struct CurseTookHold {
  ThingId wearer;
};
struct CurseLifted {
  ThingId bearer;
  ThingId item;
};
struct Bought {
  ThingId actor;
  ThingId keeper;
  Glimpse what;
  int count = 1;
  Gold price = 0;
  bool is_told = false;
};
struct Sold {
  ThingId actor;
  ThingId keeper;
  Glimpse what;
  Gold price = 0;
  bool is_told = false;
};
struct GoldReceived {
  ThingId creature;
  Gold amount = 0;
};
struct GoldLost {
  ThingId creature;
  Gold amount = 0;
};
struct ItemReceived {
  ThingId creature;
  Glimpse what;
  bool fell = false;
  bool is_from_vault = false;  ///< Whoever handed it out has said what there is to say.
};
struct Used {
  ThingId actor;
  Glimpse what;
  ThingId target;
  bool is_last_use = false;
  bool is_thrown = false;
  bool is_told = false;
};
struct UsedUp {
  ThingId actor;
  Glimpse what;
};
struct LightBurnedLow {
  ThingId bearer;
  ThingId light;
  bool is_out = false;
};
struct Found {
  ThingId actor;
  ThingId thing;
};
struct Searched {
  ThingId actor;
  bool found_any = false;
};

struct Spawned {
  enum class By : std::uint8_t { effect, stealth, timer, builder };
  ThingId thing;
  By by = By::effect;
  ThingId builder;
};
struct Removed {
  enum class By : std::uint8_t { death, effect, gate, builder };
  ThingId thing;
  Place place;
  By by = By::effect;
  ThingId builder;
};

}  // namespace riffle::world
