#pragma once

// Sentences in a world's own words, and in ours. Each waits for the narration of what came before it.

#include "world/engine/state/world.hpp"
#include "world/play/view/sentence.hpp"

namespace riffle::world::circle {

/// What the `$` codes of a world's text stand for.
struct Act {
  Thing* actor = nullptr;
  Thing* victim = nullptr;
  Thing* item = nullptr;
  std::string_view part;
  bool is_gesture = false;  ///< It counts as its actor's speech.
};

/// As the viewer can tell.
std::string name_seen_by(const Thing& thing, const Thing& viewer);
enum class Pronoun : std::uint8_t { he, him, his };
/// In English, as a trigger reads it.
std::string_view pronoun_for(const Thing& creature, Pronoun pronoun);
/// As a player reads it. With no creature, it is that of a thing.
std::string pronoun_in_words(const Thing* creature, Pronoun pronoun);

/// Reads `@r` and the like as colors.
Text colored(std::string_view text);
/// `$n`, `$e`, `$m` and `$s` are the actor, he, him and his. In capitals they are the victim's.
std::string with_codes_filled(std::string_view pattern, const Act& act, const Thing& viewer);
/// The same for a pattern that has its colors already, so that nothing in a name is read as one.
Text act_in_colors(const Text& pattern, const Act& act, const Thing& viewer);

/// The same without colors, as a monster's act triggers compare it in a game of any language.
std::string act_in_english(std::string_view pattern, const Act& act, const Thing& monster);

/// To one, even asleep. A monster's act triggers hear it.
void act_to(World& world, Thing& viewer, std::string_view pattern, const Act& act);
/// To those who are awake in the room, but not the actor or the victim.
void act_around(World& world, Place room, std::string_view pattern, const Act& act, bool needs_sight = false);

void say_to(World& world, Thing& creature, Text text);
/// The same for a line that many share.
void send_shared(World& world, Thing& creature, const Prose& line);
/// To all who are awake there.
void say_in(World& world, Place room, const Text& text);
void show(World& world, const Sentence& sentence);
/// `speaker` is the name by which the hearer knows them.
Text told_by(std::string_view speaker, std::string_view words);
/// A monster's `tell`.
void confide(World& world, const Thing& speaker, Thing& hearer, std::string_view words);

}  // namespace riffle::world::circle
