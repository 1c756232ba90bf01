riffle_suite(e2e_tests BATCHES 16 FOLDERS . LINK simulation SQLite::SQLite3)
# The path is from the project's root, where the tests run, so that it is the same in every clone.
file(RELATIVE_PATH program ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/riffle)
target_compile_definitions(e2e_tests PRIVATE RIFFLE_PROGRAM="${program}")
add_dependencies(e2e_tests riffle)
