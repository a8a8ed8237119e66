pile_test(explore pile_test_support)
