#pragma once

#include <boost/json/value.hpp>
#include <string>
#include <string_view>

#include "server/session/renderings.hpp"
#include "world/engine/boundary/outputs.hpp"

namespace riffle::server::http {

/// Gathers what the page is to be told into one JSON array of `[name, body]` pairs.
class PageBatch {
 public:
  explicit PageBatch(Renderings& renderings) : renderings_(renderings) {}

  void add(const world::Message& message);
  void add(std::string_view name, const boost::json::value& body);
  void ask(std::string_view question, bool secret);
  /// Empty if nothing was added.
  [[nodiscard]] std::string take();

 private:
  /// A line that many hear is serialized once, so the batch is put together from such pieces.
  void add_serialized(std::string_view name, std::string_view json);

  Renderings& renderings_;
  std::string json_;
};

}  // namespace riffle::server::http
