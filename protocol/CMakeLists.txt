add_library(riffle_protocol STATIC)
riffle_defaults(riffle_protocol)
riffle_sources(riffle_protocol .)
target_link_libraries(riffle_protocol PRIVATE PkgConfig::utf8proc ZLIB::ZLIB)
