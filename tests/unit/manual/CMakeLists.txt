pile_test(manual pile_cli)
