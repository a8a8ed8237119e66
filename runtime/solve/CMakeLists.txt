pile_layer(solve pile_exec)
target_link_libraries(pile_solve PRIVATE pile_vectors)
