#pragma once

#include <string>
#include <string_view>

#include "world/boundary/outputs.hpp"

namespace riffle::server::http {

/// Gathers what the page is to be told into one JSON array of `[name, body]` pairs.
class PageBatch {
 public:
  void add(const world::Message& message);
  void ask(std::string_view question, bool secret);
  /// Empty if nothing was added.
  [[nodiscard]] std::string take();

 private:
  void add(std::string_view name, std::string_view json);

  std::string json_;
};

}  // namespace riffle::server::http
