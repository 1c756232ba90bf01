#include "world/rulesets/circle/importing/table.hpp"

#include <fmt/ranges.h>

#include "world/content/documents/document.hpp"
#include "world/rulesets/circle/importing/scribe.hpp"
#include "world/rulesets/circle/importing/source.hpp"

namespace riffle::world::circle_import {
namespace {

std::string text_literal(std::string_view text) {
  if (text.find('\n') == std::string_view::npos) return string_literal(text);
  std::string literal = R"(""")";
  for (const std::string_view line : lines_in(text)) {
    const std::string escaped = string_literal(line);
    literal.append("\n").append(escaped, 1, escaped.size() - 2);
  }
  return literal + R"(""")";
}

}  // namespace

Table& Table::raw(std::string_view key, std::string_view literal) {
  pairs_.push_back(fmt::format("{} = {}", key, literal));
  return *this;
}

Table& Table::number(std::string_view key, std::int64_t value) { return raw(key, std::to_string(value)); }

Table& Table::number(std::string_view key, std::int64_t value, std::int64_t usual) {
  return value == usual ? *this : number(key, value);
}

Table& Table::flag(std::string_view key, bool is_set) { return is_set ? raw(key, "true") : *this; }

Table& Table::text(std::string_view key, std::string_view value) {
  return value.empty() ? *this : raw(key, text_literal(fitting_part(value)));
}

Table& Table::numbers(std::string_view key, const std::vector<int>& values) {
  return values.empty() ? *this : raw(key, fmt::format("[{}]", fmt::join(values, ", ")));
}

Table& Table::texts(std::string_view key, const std::vector<std::string>& values) {
  std::vector<std::string> literals;
  literals.reserve(values.size());
  for (const std::string& value : values) literals.push_back(string_literal(value));
  return values.empty() ? *this : raw(key, fmt::format("[{}]", fmt::join(literals, ", ")));
}

Table& Table::table(std::string_view key, const Table& inner) {
  return inner.empty() ? *this : raw(key, inner.in_braces());
}

std::string Table::in_braces() const {
  return empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(pairs_, ", "));
}

std::string Table::lines() const { return empty() ? "" : fmt::format("{}\n", fmt::join(pairs_, "\n")); }

std::string Table::section(std::string_view header) const {
  return fmt::format("\n[{}]\n{}", header, lines());
}

std::string as_key(std::string_view key) {
  const bool is_bare = !key.empty() && key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") ==
                                           std::string_view::npos;
  return is_bare ? std::string{key} : string_literal(key);
}

}  // namespace riffle::world::circle_import
