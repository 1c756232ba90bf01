#pragma once

#include "world/engine/rules/actions.hpp"

namespace riffle::world {

Objection check(const World& world, const Say& say);
Objection check(const World& world, const Emote& emote);
Objection check(const World& world, const Gesture& gesture);
Objection check(const World& world, const Talk& talk);
Objection check(const World& world, const Ask& ask);
Objection check(const World& world, const Invoke& invoke);
void apply(World& world, const Say& say);
void apply(World& world, const Emote& emote);
void apply(World& world, const Gesture& gesture);
void apply(World& world, const Talk& talk);
void apply(World& world, const Ask& ask);
void apply(World& world, const Invoke& invoke);

/// On a grid, speech carries this many cells.
inline constexpr int kEarshot = 20;
/// Those near enough to take what the speaker says as meant for them.
std::vector<Thing*> monsters_within_talk(const Thing& speaker);
/// What the asker could ask the monster about, each once.
std::vector<std::string> topics_of(const World& world, const Thing& asker, const Thing& monster);

/// Whether the creature may address others at all. One that speaks for a player may if that player may.
Objection check_voice(const World& world, const Thing& creature);

}  // namespace riffle::world
