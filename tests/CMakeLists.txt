find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
find_library(RAPIDCHECK rapidcheck REQUIRED)
include(GoogleTest)

# Holds the one precompiled header that every suite shares.
add_library(test_main STATIC main.cpp)
riffle_defaults(test_main)
riffle_precompile(test_main <gmock/gmock.h> <gtest/gtest.h>)
target_link_libraries(test_main PUBLIC GTest::gmock fmt::fmt ${RAPIDCHECK})
target_compile_options(test_main PUBLIC -O0)  # Test code is slow to optimize and quick to run.

add_library(optimized_strings OBJECT optimized_strings.cpp)
riffle_defaults(optimized_strings)
target_compile_options(optimized_strings PRIVATE -O2)
if(RIFFLE_HOT_FLAGS)  # Then most of the server is unoptimized too.
  target_sources(riffle PRIVATE $<TARGET_OBJECTS:optimized_strings>)
endif()

add_custom_target(tests)
add_custom_target(benchmarks)

# A GoogleTest program made of the FOLDERS below the calling folder. It runs in the project's root.
# ctest knows each of its tests, with the label "alone". Given `-C Batches`, it also knows them as so many BATCHES.
function(riffle_suite name)
  cmake_parse_arguments(PARSE_ARGV 1 suite "" BATCHES "FOLDERS;LINK")
  add_executable(${name} EXCLUDE_FROM_ALL)
  riffle_defaults(${name})
  riffle_sources(${name} ${suite_FOLDERS})
  target_link_libraries(${name} PRIVATE optimized_strings test_main ${suite_LINK})
  if(RIFFLE_PCH)
    target_precompile_headers(${name} REUSE_FROM test_main)
  endif()
  gtest_discover_tests(${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DISCOVERY_MODE PRE_TEST
                       DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300 LABELS alone)
  foreach(batch RANGE 1 ${suite_BATCHES})
    add_test(NAME ${name}.${batch} CONFIGURATIONS Batches WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
             COMMAND ${PROJECT_SOURCE_DIR}/scripts/test-batch $<TARGET_FILE:${name}> ${batch} ${suite_BATCHES})
    set_tests_properties(${name}.${batch} PROPERTIES TIMEOUT 600)
  endforeach()
  add_dependencies(tests ${name})
endfunction()

# A program that measures, made of SOURCES.
function(riffle_benchmark name)
  cmake_parse_arguments(PARSE_ARGV 1 bench "" "" "SOURCES;LINK")
  add_executable(${name} EXCLUDE_FROM_ALL ${bench_SOURCES})
  riffle_defaults(${name})
  target_link_libraries(${name} PRIVATE ${bench_LINK})
  add_dependencies(benchmarks ${name})
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  get_filename_component(folder ${suite} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
