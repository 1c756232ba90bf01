#pragma once

#include <string>
#include <vector>

#include "world/language/wording.hpp"

namespace riffle::server {

/// A sentence that is worded only when it is shown. So it can be kept across a reload, and can be given to a
/// player in the game's language or to the staff in English.
class Remark {
 public:
  /// It says nothing.
  Remark() = default;
  Remark(world::Wording wording,
         std::vector<std::string> fillings = {})  // NOLINT(google-explicit-constructor)
      : wording_(wording), fillings_(std::move(fillings)) {}

  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string in_english() const;

 private:
  world::Wording wording_;
  std::vector<std::string> fillings_;
};

}  // namespace riffle::server
