riffle_suite(server_tests FOLDERS . LINK riffle_server Boost::json SQLite::SQLite3)
