add_library(riffle_world STATIC)
riffle_defaults(riffle_world)
riffle_sources(riffle_world .)
riffle_embed(riffle_world world/rulesets/circle/importing/data_files.hpp riffle::world::circle_import::data_files
             rulesets/circle/importing/*.toml rulesets/circle/importing/*.trg)
riffle_embed(riffle_world world/content/loading/shipped_languages.hpp riffle::world::language_files
             language/shipped/*.toml rulesets/*/languages/*.toml)
riffle_embed(riffle_world world/scripting/lua/own_modules.hpp riffle::world::module_files scripting/modules/*.lua)
riffle_unit(foundations base language content/documents content/definitions space)
riffle_unit(state engine/state engine/sight engine/ai)
riffle_unit(telling play/grammar play/view play/narration)
riffle_unit(running play/shows play/presence play/listeners play/turns scripting/effects game)
riffle_unit(circle_play rulesets/circle/mechanics rulesets/circle/triggers)
riffle_unit(circle_files rulesets/circle/content rulesets/circle/dg rulesets/circle/importing)
riffle_unit(tools tools)
riffle_hot_units(riffle_world foundations state world_play_commands world_scripting_lua world_scripting_sandbox)
riffle_precompile(riffle_world <fmt/ranges.h> engine/state/world.hpp)
target_link_libraries(riffle_world PUBLIC fmt::fmt Boost::headers PRIVATE Boost::json ICU::i18n ICU::uc
                      PkgConfig::lua PkgConfig::tomlplusplus PkgConfig::utf8proc)
