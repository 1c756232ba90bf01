#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace riffle::world {

/// The commands that an alias stands for. `$*` is all that was typed after its name, `$1` to `$9` are single
/// words, and words that none of these takes go at the end. Nothing if one would be too long.
std::optional<std::vector<std::string>> expand_alias(std::string_view meaning, std::string_view args);
/// The parts between semicolons.
std::vector<std::string_view> commands_in(std::string_view meaning);
/// Whether `text` is nothing but such as `$*` and `$2`.
bool is_only_placeholders(std::string_view text);
/// Whether no alias may have this name. One must not hide the way to undo an alias, or to leave.
bool keeps_its_meaning(std::string_view word);

}  // namespace riffle::world
