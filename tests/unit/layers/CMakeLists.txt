pile_test(layers)
