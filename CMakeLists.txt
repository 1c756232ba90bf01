cmake_minimum_required(VERSION 3.25)
project(Riffle VERSION 0.3.0 DESCRIPTION "A MUD server whose mazes are dealt anew at each reset" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(RIFFLE_TESTS "Define the test and benchmark targets" ON)
option(RIFFLE_WERROR "Treat warnings as errors, as CI does" OFF)
option(RIFFLE_PCH "Precompile library headers, for quick rebuilds" OFF)
set(RIFFLE_HOT_FLAGS "" CACHE STRING "More flags for the units in which the tests spend most of their time")

include(cmake/dependencies.cmake)
include(cmake/rebuilding.cmake)
include(cmake/targets.cmake)

add_subdirectory(world)
add_subdirectory(protocol)
add_subdirectory(server)
include(cmake/install.cmake)

if(RIFFLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
