#pragma once

#include <string>

namespace riffle::world {

/// A JSON Schema of zone files, for editors.
std::string zone_schema();
/// Every key, in Markdown.
std::string zone_reference();

}  // namespace riffle::world
