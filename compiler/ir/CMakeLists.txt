pile_layer(ir pile_base)
