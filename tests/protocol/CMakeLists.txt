riffle_suite(protocol_tests FOLDERS . LINK riffle_protocol ZLIB::ZLIB)
