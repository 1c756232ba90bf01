riffle_suite(server_tests FOLDERS . LINK riffle_server test_support SQLite::SQLite3)
