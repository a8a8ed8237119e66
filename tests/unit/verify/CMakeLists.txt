pile_test(verify pile_test_support pile_verify)
