#include "server/http/from_page.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "protocol/text/utf8.hpp"
#include "server/http/json_message.hpp"
#include "world/base/enum_names.hpp"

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

std::optional<Key> key_named(std::string_view name) {
  for (const auto& [known, key] : kNamedKeys) {
    if (name == known) return key;
  }
  const auto starts_character = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
  if (std::ranges::count_if(name, starts_character) != 1 || protocol::cleaned(name) != name)
    return std::nullopt;
  return std::string{name};
}

std::optional<PageInput> window_in(const JsonMessage& message) {
  const auto columns = message.number("columns");
  const auto rows = message.number("rows");
  if (!columns || !rows) return std::nullopt;
  const auto cells = [](std::int64_t count) {
    return static_cast<int>(std::clamp<std::int64_t>(count, 0, 0xFFFF));
  };
  return world::Size{cells(*columns), cells(*rows)};
}

LoginForm form_in(const JsonMessage& message, LoginForm::Kind kind) {
  return {kind, protocol::cleaned(message.text("name")), protocol::cleaned(message.text("password")),
          message.is_true("screen_reader"), message.is_true("asks_again")};
}

}  // namespace

std::optional<PageInput> parse_page_input(std::string_view json) {
  const std::optional<JsonMessage> message = JsonMessage::parse(json);
  if (!message) return std::nullopt;
  const std::string type = message->text("type");
  if (const auto kind = world::enum_named<PageLine::Kind>(type); kind && message->has_text("text"))
    return PageLine{protocol::cleaned(message->text("text")), *kind};
  if (type == "key") return key_named(message->text("key"));
  if (type == "window") return window_in(*message);
  if (type == "hello") return Hello{};
  if (type == "ping") return Ping{};
  if (type == "close_panel") return ClosePanel{protocol::cleaned(message->text("id"))};
  if (type == "connect") return form_in(*message, LoginForm::Kind::connect);
  if (type == "create") return form_in(*message, LoginForm::Kind::create);
  if (type == "guest") return form_in(*message, LoginForm::Kind::guest);
  if (type == "resume") return Resumption{message->text("token"), message->text("link")};
  return std::nullopt;
}

}  // namespace riffle::server::http
