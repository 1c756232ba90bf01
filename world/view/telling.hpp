#pragma once

#include <string_view>

#include "world/state/world.hpp"

namespace riffle::world {

/// Has the player presented with whatever is new, at the end of the command or of the tick.
void touch(World& world, Thing& player);
/// These two do nothing for a monster, or for a player with no link.
void send(World& world, Thing& player, Message message);
void tell(World& world, Thing& player, Text text);
/// A screenful at a time, for a client that reports its height.
void tell_pages(World& world, Thing& player, std::vector<Text> lines);
void tell_everyone(World& world, const Text& text, Role from_role = Role::player);
/// Ends an order.
void answer(World& world, const Asker& asker, bool ok, std::vector<std::string> lines);

/// Something changed in `place`, which the live maps of those who see it should show.
void stir(World& world, Place place);

/// A fact, from which each viewer gets their own sentence. In `pattern`, `$n` is the actor, `$t` the target,
/// `$o` the object and `$w` the words, and `$(take|takes)` agrees with the actor. Nothing that is filled in
/// is read as a pattern.
struct Event {
  std::string_view pattern;
  Thing* actor = nullptr;
  Thing* target = nullptr;
  const Thing* object = nullptr;
  std::string_view words;
  Color target_color = Color::plain;  ///< Of the target's sentence.
  bool tells_actor = true;
};

std::string render(const Event& event, const Thing& viewer);
/// To the actor, the target, and whoever witnesses either.
void narrate(World& world, const Event& event);
/// A builder's text, with `$name` filled in after its colors have been read.
Text personalized(std::string_view markup, std::string_view name);

}  // namespace riffle::world
