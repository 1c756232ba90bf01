#include "server/http/json_message.hpp"

#include <boost/json/parse.hpp>

namespace riffle::server::http {

std::optional<JsonMessage> JsonMessage::parse(std::string_view json) {
  boost::system::error_code error;
  boost::json::value value = boost::json::parse(json, error);
  if (error || !value.is_object()) return std::nullopt;
  return JsonMessage{std::move(value.get_object())};
}

bool JsonMessage::has_text(std::string_view field) const {
  const auto* value = fields_.if_contains(field);
  return value != nullptr && value->is_string();
}

std::string JsonMessage::text(std::string_view field) const {
  return has_text(field) ? std::string{std::string_view{fields_.at(field).get_string()}} : "";
}

std::optional<std::int64_t> JsonMessage::number(std::string_view field) const {
  const auto* value = fields_.if_contains(field);
  return value != nullptr && value->is_int64() ? std::optional{value->get_int64()} : std::nullopt;
}

bool JsonMessage::is_true(std::string_view field) const {
  const auto* value = fields_.if_contains(field);
  return value != nullptr && value->is_bool() && value->get_bool();
}

}  // namespace riffle::server::http
