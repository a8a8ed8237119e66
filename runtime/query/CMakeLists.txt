pile_layer(query PUBLIC pile_base pile_ir pile_analysis pile_exec pile_solve
                 PRIVATE pile_verify Boost::headers)
