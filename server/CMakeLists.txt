file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(FILTER entries EXCLUDE REGEX "\\.")  # Leaves the folders.

add_library(riffle_server STATIC)
riffle_defaults(riffle_server)
riffle_sources(riffle_server ${entries})
riffle_precompile(riffle_server)
target_compile_definitions(riffle_server PRIVATE RIFFLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(
  riffle_server
  PUBLIC riffle_world riffle_protocol fmt::fmt Threads::Threads
  PRIVATE Boost::headers Boost::json CLI11::CLI11 OpenSSL::SSL PkgConfig::sodium
          PkgConfig::utf8proc spdlog::spdlog SQLite::SQLite3 ZLIB::ZLIB)

file(GLOB page CONFIGURE_DEPENDS http/page/*)
add_custom_command(
  OUTPUT page_files.cpp
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/http/page -DOUTPUT=page_files.cpp -P
          ${PROJECT_SOURCE_DIR}/cmake/embed_page.cmake
  DEPENDS ${page} ${PROJECT_SOURCE_DIR}/cmake/embed_page.cmake)
target_sources(riffle_server PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)

add_executable(riffle main.cpp)
riffle_defaults(riffle)
target_link_libraries(riffle PRIVATE riffle_server)
set_target_properties(riffle PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
