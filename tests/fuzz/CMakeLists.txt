# libFuzzer comes with Clang. Other compilers only check that this still compiles.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer")
  add_executable(fuzz EXCLUDE_FROM_ALL fuzz.cpp ${PROJECT_SOURCE_DIR}/server/recording/codec.cpp
                                       ${PROJECT_SOURCE_DIR}/server/http/from_page.cpp
                                       ${PROJECT_SOURCE_DIR}/server/telnet/gmcp_modules.cpp)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_library(fuzz OBJECT EXCLUDE_FROM_ALL fuzz.cpp)
  add_dependencies(benchmarks fuzz)
endif()
riffle_defaults(fuzz)
target_link_libraries(fuzz PRIVATE test_support riffle_protocol)
