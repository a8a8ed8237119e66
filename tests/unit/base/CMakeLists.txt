pile_test(base pile_base)
