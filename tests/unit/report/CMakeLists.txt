pile_test(report pile_report pile_test_support)
