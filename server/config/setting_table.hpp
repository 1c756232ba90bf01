#pragma once

#include <functional>
#include <string>
#include <vector>

#include "server/config/settings.hpp"
#include "world/content/documents/document.hpp"

namespace riffle::server {

/// A value on its way into the settings.
struct Offer {
  const world::Node& value;
  std::filesystem::path base;  ///< What a relative path is relative to.
};

struct Setting {
  std::string_view key;
  std::string expected;  ///< "a whole number from 1 to 10"
  std::function<bool(Settings&, const Offer&)> take;
};

const std::vector<Setting>& setting_table();

}  // namespace riffle::server
