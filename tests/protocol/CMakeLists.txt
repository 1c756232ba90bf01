riffle_suite(protocol_tests BATCHES 1 FOLDERS . LINK riffle_protocol ZLIB::ZLIB)
