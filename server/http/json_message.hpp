#pragma once

#include <boost/json/object.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace riffle::server::http {

/// One message from a page. A field that is missing, or is of another type, reads as empty.
class JsonMessage {
 public:
  /// Nothing if it is no JSON object.
  static std::optional<JsonMessage> parse(std::string_view json);

  [[nodiscard]] bool has_text(std::string_view field) const;
  [[nodiscard]] std::string text(std::string_view field) const;
  [[nodiscard]] std::optional<std::int64_t> number(std::string_view field) const;
  [[nodiscard]] bool is_true(std::string_view field) const;

 private:
  explicit JsonMessage(boost::json::object fields) : fields_(std::move(fields)) {}

  boost::json::object fields_;
};

}  // namespace riffle::server::http
