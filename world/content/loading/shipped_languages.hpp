#pragma once

#include <span>
#include <string>
#include <string_view>

#include "world/base/embedded_file.hpp"
#include "world/language/compiling.hpp"

namespace riffle::world {

/// Those of world/language/shipped, and of each ruleset's `languages`. Each is a zone file that has only
/// words.
std::span<const EmbeddedFile> language_files();

/// What is shipped for the language of that tag: for "es-MX", that is Spanish. For most it is nothing.
LanguageSource shipped_language(std::string_view tag);

/// Every message, as a zone file. Those that are not shipped in that language are in English.
std::string catalog_as_toml(std::string_view tag);

}  // namespace riffle::world
