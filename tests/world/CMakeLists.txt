riffle_suite(world_tests BATCHES 32 FOLDERS . LINK test_support)
