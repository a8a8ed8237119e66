pile_layer(solve PUBLIC pile_base pile_ir pile_analysis pile_exec
                 PRIVATE Boost::headers pile_vectors Threads::Threads)
