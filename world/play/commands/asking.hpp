#pragma once

#include "world/play/commands/command_set.hpp"

// A script's question, from the player's side. While one is open, each line is an answer and no command.

namespace riffle::world {

inline constexpr std::size_t kMostOpenQuestions = 8;
inline constexpr std::size_t kMostOptions = 50;
inline constexpr std::size_t kLongestAnswerBytes = 500;
inline constexpr std::size_t kLongestEditedBytes = 8000;

/// What a line means from one who is being asked or created.
Intent interpret_answer(const CommandSet& commands, const Thing& player, const QueuedLine& line);
bool is_line_to_quit(std::string_view line);
/// Whether a line that is typed now will answer the open question, whatever is in the queue before it.
bool is_sure_to_be_an_answer(const Thing& player);
/// The command that `/back` gives.
const Command& backing_out();

/// For a player who `has_lost_a_question`. It holds the line back, unless that ends the hold.
Intent interpret_after_lost_question(const CommandSet& commands, const QueuedLine& line);

}  // namespace riffle::world
