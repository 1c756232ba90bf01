#pragma once

#include <span>

#include "world/language/lookup.hpp"
#include "world/scripting/sandbox/tokens.hpp"

namespace riffle::world {

// These two throw `ScriptError` if the catalog has no such message, or if it is not of that kind.
FoundMessage sentence_named(const Language& language, std::string_view id);
FoundMessage word_list_named(const Language& language, std::string_view id);

/// If the token at `index` begins a call of `sentence`, `word_list` or `is_word`, this reports an id or a
/// slot that is written out there and is wrong.
void check_call_of_catalog(const Language& language, std::span<const Token> tokens, std::size_t index,
                           Findings& findings);

}  // namespace riffle::world
