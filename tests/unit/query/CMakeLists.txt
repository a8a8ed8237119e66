pile_test(query pile_query pile_test_support)
