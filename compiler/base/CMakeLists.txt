# Header-only: one shared library fewer to load at every start.
pile_layer(base PRIVATE fmt::fmt-header-only)
