pile_test(exec pile_exec)
