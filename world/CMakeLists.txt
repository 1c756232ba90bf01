add_library(riffle_world STATIC)
riffle_defaults(riffle_world)
riffle_sources(riffle_world .)
riffle_embed(riffle_world world/rulesets/circle/importing/data_files.hpp riffle::world::circle_import::data_files
             rulesets/circle/importing/*.toml rulesets/circle/importing/*.trg)
riffle_precompile(riffle_world)
target_link_libraries(riffle_world PUBLIC fmt::fmt PRIVATE Boost::json PkgConfig::lua PkgConfig::tomlplusplus PkgConfig::utf8proc)
