# A program of its own, since a ruleset has to be added before any zone is read.
riffle_suite(third_ruleset_tests BATCHES 1 FOLDERS . LINK test_support)
