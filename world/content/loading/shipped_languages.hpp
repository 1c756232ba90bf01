#pragma once

#include <span>
#include <string>
#include <string_view>

#include "world/base/embedded_file.hpp"
#include "world/content/definitions/world_defs.hpp"
#include "world/language/compiling.hpp"

namespace riffle::world {

/// Those of world/language/shipped, and of each ruleset's `languages`. Each is a zone file that has only
/// words.
std::span<const EmbeddedFile> language_files();

/// What is shipped for the language of that tag: for "es-MX", that is Spanish. For most it is nothing.
LanguageSource shipped_language(std::string_view tag);

/// Messages by the code of their language, and then by id.
using Translations = ByName<ByName<std::string>>;

/// "es" for "es-MX".
std::string_view without_region(std::string_view tag);
/// Adds those for the language of that tag which `messages` lacks. For "es-MX", its own come before "es".
void add_translations(ByName<std::string>& messages, const Translations& translations, std::string_view tag);

/// Every message, as a zone file, with those that `game` declares. One that has no translation into that
/// language is in English.
std::string catalog_as_toml(std::string_view tag, const WorldDefs& game = {});

}  // namespace riffle::world
