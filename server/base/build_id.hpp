#pragma once

#include <string_view>

namespace riffle::server {

/// The linker's hash of this program, as raw bytes. It is empty if the linker left none.
std::string_view build_id();

}  // namespace riffle::server
