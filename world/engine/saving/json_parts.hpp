#pragma once

#include <boost/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// For migrations and repairs, which work on JSON that may have any shape.

namespace riffle::world {

inline std::optional<boost::json::object> parse_object(const std::string& text) {
  boost::system::error_code error;
  boost::json::value parsed = boost::json::parse(text, error);
  if (error || !parsed.is_object()) return std::nullopt;
  return std::move(parsed.get_object());
}

/// The object under `key`, or each of the list of them.
inline std::vector<boost::json::object*> objects_at(boost::json::object& object, std::string_view key) {
  boost::json::value* value = object.if_contains(key);
  if (value == nullptr) return {};
  if (value->is_object()) return {&value->get_object()};
  std::vector<boost::json::object*> objects;
  if (boost::json::array* list = value->if_array()) {
    for (boost::json::value& element : *list) {
      if (element.is_object()) objects.push_back(&element.get_object());
    }
  }
  return objects;
}

/// Empty unless there is text under `key`.
inline std::string text_at(const boost::json::object& object, std::string_view key) {
  const boost::json::value* value = object.if_contains(key);
  return value != nullptr && value->is_string() ? std::string{value->get_string()} : "";
}

}  // namespace riffle::world
