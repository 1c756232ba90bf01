#pragma once

#include <span>
#include <string_view>

namespace riffle::server::http {

struct PageFile {
  std::string_view name;
  std::string_view bytes;
};

/// The files of server/http/page. The build writes this function: see cmake/embed_page.cmake.
std::span<const PageFile> page_files();

}  // namespace riffle::server::http
