riffle_suite(world_tests FOLDERS . LINK test_support)
