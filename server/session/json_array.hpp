#pragma once

#include <boost/json.hpp>

namespace riffle::server {

template <class Items, class ToJson>
boost::json::array json_array(const Items& items, const ToJson& to_json) {
  boost::json::array array;
  array.reserve(std::size(items));
  for (const auto& item : items) array.emplace_back(to_json(item));
  return array;
}

template <class Strings>
boost::json::array json_array(const Strings& strings) {
  return json_array(strings, [](std::string_view text) { return text; });
}

}  // namespace riffle::server
