pile_layer(verify pile_solve)
