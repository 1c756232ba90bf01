#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "world/content/documents/document.hpp"

// What a value means, apart from how a person or a spreadsheet happened to write it.

namespace riffle::world {

/// Of `20`, `20.0` or `2e1`. Nothing for `20.5`, or for what is no number.
std::optional<std::int64_t> as_whole_number(const Node& node);
/// Text in lower case and without the blanks around it, to compare with an enumerated value.
std::string as_keyword(const Node& node);

}  // namespace riffle::world
