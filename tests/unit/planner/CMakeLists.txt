pile_test(planner pile_test_support pile_cli)
