pile_test(sums pile_test_support pile_cli)
