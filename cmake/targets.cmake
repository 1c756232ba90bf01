# Gives TARGET the project's warnings and include root.
function(riffle_defaults target)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  # Designated initializers leave fields at their defaults on purpose.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wno-missing-field-initializers
                                           $<$<BOOL:${RIFFLE_WERROR}>:-Werror>)
endfunction()

# Adds every .cpp file below the given folders to TARGET. In a unity build each folder is one
# translation unit, so file-local names must be unique within their folder.
function(riffle_sources target)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
    target_sources(${target} PRIVATE ${sources})
    foreach(source IN LISTS sources)
      get_filename_component(home ${source} DIRECTORY)
      file(RELATIVE_PATH group ${PROJECT_SOURCE_DIR} ${home})
      string(MAKE_C_IDENTIFIER ${group} group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# Has a unity build compile the given folders, and those below them, as one translation unit. That
# spares parsing the same headers for each. File-local names must then be unique in all of them.
function(riffle_unit name)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${name})
  endforeach()
endfunction()

# Has a unity build compile the given units of TARGET with RIFFLE_HOT_FLAGS.
function(riffle_hot_units target)
  foreach(unit IN LISTS ARGN)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${unit}_cxx.cxx
                                PROPERTIES COMPILE_OPTIONS "${RIFFLE_HOT_FLAGS}")
  endforeach()
endfunction()

# Defines FUNCTION, which HEADER declares, to give the files that match the patterns after them.
function(riffle_embed target header function)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  riffle_embed_list(${target} ${header} ${function} "${files}" "")
endfunction()

# The same for all the files below FOLDER but hidden ones. Each is named by its path from there.
function(riffle_embed_folder target header function folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*)
  list(FILTER files EXCLUDE REGEX "(^|/)\\.|~$")
  list(TRANSFORM files PREPEND ${folder}/)
  riffle_embed_list(${target} ${header} ${function} "${files}" ${folder})
endfunction()

function(riffle_embed_list target header function files root)
  string(REGEX REPLACE ".*::" "" name ${function})
  set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed_files.cmake)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DHEADER=${header} -DFUNCTION=${function} -DOUTPUT=${output}
            "-DROOT=${root}" -P ${script}
    DEPENDS ${files} ${script}
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()

# With RIFFLE_PCH, precompiles the common standard headers and any others given.
function(riffle_precompile target)
  if(RIFFLE_PCH)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <chrono> <deque> <filesystem> <functional> <map>
                              <memory> <optional> <set> <span> <string> <unordered_map> <variant> <vector>
                              <fmt/format.h> ${ARGN})
  endif()
endfunction()
