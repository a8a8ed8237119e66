pile_layer(ir PUBLIC pile_base PRIVATE Boost::headers)
