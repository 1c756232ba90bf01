file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(FILTER entries EXCLUDE REGEX "\\.")  # Leaves the folders.

add_library(riffle_server STATIC)
riffle_defaults(riffle_server)
riffle_sources(riffle_server ${entries})
riffle_unit(server_files base log files config recording building)
riffle_unit(server_links control loop accounts session net telnet)
riffle_precompile(riffle_server)
target_compile_definitions(riffle_server PRIVATE RIFFLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(
  riffle_server
  PUBLIC riffle_world riffle_protocol Boost::json fmt::fmt Threads::Threads
  PRIVATE Boost::url CLI11::CLI11 ICU::i18n ICU::uc OpenSSL::SSL PkgConfig::crypt PkgConfig::sodium
          PkgConfig::utf8proc PkgConfig::xxhash spdlog::spdlog SQLite::SQLite3 ZLIB::ZLIB)
# The cache of compiled zones knows a build by it.
target_link_options(riffle_server INTERFACE LINKER:--build-id)

riffle_embed(riffle_server server/http/page_files.hpp riffle::server::http::page_files
             http/page/*.html http/page/*.css http/page/*.js http/page/*.svg)
riffle_embed(riffle_server server/http/page_files.hpp riffle::server::http::workshop_files http/page/workshop/*.html
             http/page/workshop/*.css http/page/workshop/*.js ${CODEMIRROR}/lib/codemirror.js ${CODEMIRROR}/lib/codemirror.css
             ${CODEMIRROR}/mode/lua/lua.js ${CODEMIRROR}/mode/toml/toml.js)
riffle_embed(riffle_server server/cli/new_game.hpp riffle::server::starter_files cli/starter/*.* cli/starter/gitignore
             cli/starter/help/* cli/starter/zones/*)
riffle_embed_folder(riffle_server server/files/pack_folders.hpp riffle::server::shipped_pack_files
                    ${PROJECT_SOURCE_DIR}/packs)

add_executable(riffle main.cpp)
riffle_defaults(riffle)
target_link_libraries(riffle PRIVATE riffle_server)
set_target_properties(riffle PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
