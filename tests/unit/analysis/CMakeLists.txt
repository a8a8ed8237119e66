pile_test(analysis pile_test_support)
