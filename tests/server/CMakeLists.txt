riffle_suite(server_tests FOLDERS . LINK simulation SQLite::SQLite3)
