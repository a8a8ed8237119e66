pile_test(cli pile_cli)
