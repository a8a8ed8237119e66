pile_test(spans pile_test_support pile_query)
