pile_layer(query pile_verify)
