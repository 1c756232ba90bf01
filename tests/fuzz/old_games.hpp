#pragma once

#include <string_view>

// These targets need no game, and so can be built from a few sources.

namespace riffle::test {

/// Feeds the bytes as each kind of file that an old game's players have.
void fuzz_old_players(std::string_view bytes);
/// Reads the bytes as a trigger file, and takes each line apart as running it would.
void fuzz_trigger_syntax(std::string_view bytes);

}  // namespace riffle::test
