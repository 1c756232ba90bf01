#pragma once

#include "world/engine/state/event_parts.hpp"

namespace riffle::world {

struct Said {
  ThingId speaker;
  std::string words;
};
struct Emoted {
  ThingId actor;
  std::string words;
};
struct Gestured {
  ThingId actor;
  const Social* social = nullptr;
  ThingId target;
  bool is_told = false;
};
struct TalkedTo {
  ThingId actor;
  ThingId monster;
};
struct Asked {
  ThingId actor;
  ThingId monster;
  std::string topic;
};

/// A command that the place, or a thing at hand, offers.
struct Invoked {
  ThingId actor;
  std::string line;
};

struct CharacterRenamed {
  CharacterId id;
  std::string old_name;
  std::string name;
};
/// It was deleted, or was a guest and has left.
struct CharacterGone {
  CharacterId id;
  std::string name;
};

}  // namespace riffle::world
