pile_test(ir pile_ir)
