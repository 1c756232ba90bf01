#pragma once

#include <boost/json/object.hpp>
#include <string_view>

#include "server/building/zone_file_editor.hpp"
#include "server/http/json_message.hpp"

namespace riffle::server::http {

/// What the workshop's page can ask about files. Each is answered at a `ZoneFileEditor`, on another thread.
struct WorkshopRequest {
  std::string_view type;
  boost::json::object (*answer)(ZoneFileEditor&, const JsonMessage&) = nullptr;
  bool writes = false;
};

/// Null if there is none of that type.
const WorkshopRequest* workshop_request(std::string_view type);

}  // namespace riffle::server::http
