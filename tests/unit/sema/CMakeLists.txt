pile_test(sema pile_sema pile_syntax)
