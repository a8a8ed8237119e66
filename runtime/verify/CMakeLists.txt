pile_layer(verify PUBLIC pile_base pile_ir pile_exec pile_solve PRIVATE pile_analysis Boost::headers)
