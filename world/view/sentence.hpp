#pragma once

#include <string_view>

#include "world/state/world.hpp"

namespace riffle::world {

/// From this each viewer gets their own sentence. In `pattern`, `$n` is the actor, `$t` the target, `$o` the
/// object and `$w` the words, and `$(take|takes)` agrees with the actor. Nothing that is filled in is read as
/// a pattern.
struct Sentence {
  std::string_view pattern;
  ThingId actor;
  ThingId target;
  std::string_view object;  ///< Those who cannot see the actor are told "something".
  std::string_view words;
  Place place;                        ///< Where the actor did it, if they are there no longer.
  Color target_color = Color::plain;  ///< Of the target's sentence.
  bool tells_actor = true;
};

std::string render(const World& world, const Sentence& sentence, const Thing& viewer);
/// To the actor, the target, and whoever witnesses either.
void tell_witnesses(World& world, const Sentence& sentence);

}  // namespace riffle::world
