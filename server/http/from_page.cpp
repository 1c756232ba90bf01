#include "server/http/from_page.hpp"

#include <algorithm>
#include <array>
#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parse.hpp>
#include <utility>

#include "protocol/text/utf8.hpp"

namespace riffle::server::http {
namespace {

using world::SpecialKey;

/// By their names in the browser's `KeyboardEvent.key`.
constexpr std::array<std::pair<std::string_view, SpecialKey>, 7> kNamedKeys{{
    {"ArrowUp", SpecialKey::up},
    {"ArrowDown", SpecialKey::down},
    {"ArrowLeft", SpecialKey::left},
    {"ArrowRight", SpecialKey::right},
    {"Enter", SpecialKey::enter},
    {"Backspace", SpecialKey::erase},
    {"Escape", SpecialKey::escape},
}};

std::optional<std::string_view> string_field(const boost::json::object& message, std::string_view name) {
  const auto* field = message.if_contains(name);
  if (field == nullptr || !field->is_string()) return std::nullopt;
  return field->get_string();
}

std::optional<int> count_field(const boost::json::object& message, std::string_view name) {
  const auto* field = message.if_contains(name);
  if (field == nullptr || !field->is_int64()) return std::nullopt;
  return static_cast<int>(std::clamp<std::int64_t>(field->get_int64(), 0, 0xFFFF));
}

std::optional<Key> key_named(std::string_view name) {
  for (const auto& [known, key] : kNamedKeys) {
    if (name == known) return key;
  }
  const auto starts_character = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
  if (std::ranges::count_if(name, starts_character) != 1 || protocol::cleaned(name) != name)
    return std::nullopt;
  return std::string{name};
}

}  // namespace

std::optional<PageInput> parse_page_input(std::string_view json) {
  std::array<unsigned char, 512> scratch{};
  boost::json::monotonic_resource memory{scratch.data(), scratch.size()};
  boost::json::error_code error;
  const boost::json::value value = boost::json::parse(json, error, &memory);
  if (error || !value.is_object()) return std::nullopt;

  const auto& message = value.get_object();
  const auto type = string_field(message, "type");
  if (type == "line") {
    if (const auto text = string_field(message, "text")) return PageLine{protocol::cleaned(*text)};
  } else if (type == "key") {
    if (auto key = key_named(string_field(message, "key").value_or(""))) return *std::move(key);
  } else if (type == "window") {
    const auto columns = count_field(message, "columns");
    const auto rows = count_field(message, "rows");
    if (columns && rows) return world::Size{*columns, *rows};
  }
  return std::nullopt;
}

}  // namespace riffle::server::http
