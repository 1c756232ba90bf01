#pragma once

#include "world/engine/state/world.hpp"

// The questions that scripts have put to a player. commands/asking.hpp reads the answers.

namespace riffle::world {

/// Returns the question's number. It waits behind any that are open, unless it `comes_first`.
std::uint64_t open_question(World& world, Thing& player, Question question, bool comes_first);
/// For a question whose handler will never go on.
void withdraw_question(World& world, Thing& player, std::uint64_t number);
/// For one whose question has ended before they answered it. They may be typing the answer still, so no line
/// is run until they show that they have noticed.
void hold_back_lines(World& world, Thing& player);

/// Shows the first of the open questions, if there is one.
void show_question(World& world, Thing& player);
/// Shows a text that the player was writing and that was not taken, so that they can use it again.
void return_unfinished_text(World& world, Thing& player, const std::string& text);

}  // namespace riffle::world
