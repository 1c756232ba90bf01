#pragma once

#include "world/engine/state/world.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {

// The lines that are no answer to a script's question.
inline constexpr WordList kWordsToBackOut = word_list<"asking.words_to_back_out", "/back">;
inline constexpr WordList kWordsToQuit = word_list<"asking.words_to_quit", "/quit">;
inline constexpr WordList kWordsToClear = word_list<"asking.words_to_clear", "/clear">;

SharedText prompt_for(const World& world, const Thing& player);
/// The fields that the player's format or the game's has, with their text, for where no prompt is shown.
std::vector<std::pair<std::string, std::string>> prompt_fields_for(const World& world, const Thing& player);
Color health_color(const Thing& player);

/// What is wrong with a player's own format, if anything is.
std::optional<std::string> fault_in_prompt(std::string_view format);
/// "%h health, %H its most, ..."
std::string prompt_codes();

}  // namespace riffle::world
