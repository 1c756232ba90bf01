# Each of these two is a way to give a saved type a second description, and passes by failing to build.
function(riffle_refused_build name test definition complaint)
  add_executable(${name} EXCLUDE_FROM_ALL second_description.cpp)
  riffle_defaults(${name})
  target_compile_definitions(${name} PRIVATE ${definition})
  target_link_libraries(${name} PRIVATE riffle_world)
  set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  add_test(NAME Descriptions.${test} COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target ${name})
  set_tests_properties(Descriptions.${test} PROPERTIES PASS_REGULAR_EXPRESSION ${complaint} RESOURCE_LOCK build)
endfunction()

riffle_refused_build(second_function ASecondOneDoesNotLink AS_A_FUNCTION "(multiple definition|duplicate symbol).*fields")
riffle_refused_build(second_template ATemplateDoesNotCompile AS_A_TEMPLATE "no matching function for call to .+fields")
