pile_test(proof pile_query pile_test_support fmt::fmt-header-only)
