riffle_suite(e2e_tests FOLDERS . LINK simulation SQLite::SQLite3)
target_compile_definitions(e2e_tests PRIVATE RIFFLE_PROGRAM="$<TARGET_FILE:riffle>")
add_dependencies(e2e_tests riffle)
