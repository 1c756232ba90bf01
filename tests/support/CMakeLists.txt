add_library(test_support STATIC EXCLUDE_FROM_ALL)
riffle_defaults(test_support)
riffle_sources(test_support .)
target_link_libraries(test_support PUBLIC riffle_world GTest::gmock PkgConfig::lua)
