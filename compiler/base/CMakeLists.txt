pile_layer(base)
# Header-only: one shared library fewer to load at every start.
target_link_libraries(pile_base PRIVATE fmt::fmt-header-only)
