#pragma once

#include <string_view>

namespace riffle::world {

/// Whether `%{name}` could stand for a field of this name, which has letters, digits and underscores.
bool is_prompt_field(std::string_view name);
/// The name in the `%{name}` that the text begins with, or else nothing.
std::string_view prompt_field_at(std::string_view text);
/// Whether each percent sign begins a code or a field.
bool is_prompt_format(std::string_view format);

}  // namespace riffle::world
