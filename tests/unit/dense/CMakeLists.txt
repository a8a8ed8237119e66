pile_test(dense pile_test_support pile_query)
