#pragma once

#include <span>

#include "world/base/embedded_file.hpp"

namespace riffle::server::http {

/// The files of server/http/page. The build writes this function: see cmake/embed_files.cmake.
std::span<const world::EmbeddedFile> page_files();
/// The files of server/http/page/workshop, and the system's CodeMirror.
std::span<const world::EmbeddedFile> workshop_files();

}  // namespace riffle::server::http
