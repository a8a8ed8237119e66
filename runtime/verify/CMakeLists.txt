pile_layer(verify PUBLIC pile_base pile_ir pile_exec pile_solve PRIVATE Boost::headers)
