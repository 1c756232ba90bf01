riffle_suite(server_tests BATCHES 8 FOLDERS . LINK simulation SQLite::SQLite3)
