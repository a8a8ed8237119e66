pile_layer(analysis PUBLIC pile_base pile_ir)
