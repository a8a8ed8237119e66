pile_layer(query pile_solve)
