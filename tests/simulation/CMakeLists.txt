add_library(simulation STATIC EXCLUDE_FROM_ALL)
riffle_defaults(simulation)
riffle_sources(simulation .)
target_link_libraries(simulation PUBLIC test_support riffle_server)
