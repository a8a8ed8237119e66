pile_layer(analysis pile_ir)
