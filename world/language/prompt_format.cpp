#include "world/language/prompt_format.hpp"

#include <algorithm>

#include "world/language/measures.hpp"

namespace riffle::world {

bool is_prompt_field(std::string_view name) {
  return !name.empty() && std::ranges::all_of(name, [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
  });
}

std::string_view prompt_field_at(std::string_view text) {
  if (!text.starts_with("%{") || text.find('}') == std::string_view::npos) return {};
  const std::string_view name = text.substr(2, text.find('}') - 2);
  return is_prompt_field(name) ? name : std::string_view{};
}

bool is_prompt_format(std::string_view format) {
  for (auto at = format.find('%'); at != std::string_view::npos; at = format.find('%', at + 2)) {
    if (at + 1 == format.size()) return false;
    const bool is_code =
        format[at + 1] == '%' || kPromptLetters.find(format[at + 1]) != std::string_view::npos;
    if (!is_code && prompt_field_at(format.substr(at)).empty()) return false;
  }
  return true;
}

}  // namespace riffle::world
